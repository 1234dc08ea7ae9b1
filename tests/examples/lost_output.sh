#!/bin/sh
# A program whose output cannot be written exits with 1: lost_output.sh PROGRAM...
set -u
failed=0

# must_fail PROGRAM [FLAG...]: with its output closed, and then on a full disk.
must_fail() {
    echo ABOUT | "$@" >&-
    statuses=$?
    if [ -c /dev/full ]; then
        echo ABOUT | "$@" >/dev/full
    else
        false
    fi
    statuses="$statuses $?"
    if [ "$statuses" != '1 1' ]; then
        echo "$* exited with $statuses"
        failed=1
    fi
}

for program in "$@"; do
    must_fail "$program"
    case $program in
    */ttt-play) must_fail "$program" --moves 'a1 b1 a2 b2 a3' && must_fail "$program" --x best ;;
    */ttt-solve) must_fail "$program" --json && must_fail "$program" --review --moves b2 ;;
    */pbrain-ttt) ;;
    *) continue ;;
    esac
    must_fail "$program" --help
    must_fail "$program" --version
done
exit $failed
