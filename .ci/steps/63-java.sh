#!/bin/sh
# The Java example passes Checkstyle's Google style, compiles as the Java 8 that Android takes, and
# plays.
. .ci/setup.sh
need_packages default-jdk-headless libjna-java checkstyle
use_installed_copy
PATH=/usr/bin:$PATH

mkdir -p build-java
# That style calls every finding a warning, which does not fail Checkstyle.
checkstyle -c /google_checks.xml examples/java >build-java/findings.txt
if grep -F '[WARN]' build-java/findings.txt; then
    exit 1
fi

jna=/usr/share/java/jna.jar
javac --release 8 -Xlint:all,-options -Werror -cp $jna -d build-java examples/java/*.java
tests/consumers/example_game.sh java -cp $jna:build-java Play
