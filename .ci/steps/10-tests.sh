#!/bin/sh
# The README's test command.
tests/run.sh
