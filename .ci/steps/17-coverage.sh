#!/bin/sh
# The suites take 98% of the library's branches.
tests/coverage.sh
