#!/bin/sh
# Plays a whole game with the C++, C#, Java or Go example: example_game.sh COMMAND...
set -eu
transcript=$(mktemp)
trap 'rm -f "$transcript"' EXIT

fail() {
    cat "$transcript"
    echo "$*" >&2
    exit 1
}

# Four of the first lines are refused. The hint's search has no bound, so the game goes on only if
# that search is cancelled. Then X tries every space in turn, until the game is over.
typed_lines() {
    printf 'h8\nh8\nz99\nnonsense\na1\0junk\nhint\n'
    for row in $(seq 15); do
        printf "%s$row\n" a b c d e f g h i j k l m n o
    done
}

typed_lines | timeout 120 "$@" >"$transcript" || fail "The game ended with status $?."

space='[a-o][0-9]+'
# What the example says in reply follows its prompt, on the same line.
replies=$(sed -n 's/^Your move, such as h8, or hint: //p' "$transcript" | head -n 6 |
    sed -E "s/ $space\$/ SPACE/")
[ "$replies" = 'O marks SPACE
Refused: that space is taken
Refused: that space is not on the board
Refused: the text cannot be read
Refused: the text cannot be read
Try SPACE' ] || fail "These are not the right replies: $replies"
tail -n 1 "$transcript" | grep -Ex '[XO] wins|Draw' || fail 'The game has no result.'

# The end of the input is no error.
timeout 120 "$@" </dev/null >"$transcript" || fail "Without input, it ended with status $?."
