#!/bin/sh
# The library matches the committed ABI dump.
tests/abi/dump.sh
