#!/bin/sh
# Lets a copy of the solver take each shortcut where it is unsound, and sees a suite catch that.
. .ci/setup.sh
need_build_tools check
need_packages git

rm -rf build-unsound
mkdir build-unsound
cp -R meson.build meson_options.txt include lib pkgconfig tests build-unsound
cd build-unsound || exit
git init -q
git add .
meson setup build -Dexamples=disabled -Dtests=enabled -Doptimization=1 >/dev/null 2>&1

build_suite() {
    ninja -C build "tests/check-$suite" >output || { cat output && exit 1; }
}

# judged_by SUITE: chooses the suite, which must pass while nothing is changed.
judged_by() {
    git checkout -q .
    suite=$1
    build_suite
    "build/tests/check-$suite" >output 2>&1 || { cat output && exit 1; }
}

# caught TITLE FILE SED-SCRIPT
caught() {
    git checkout -q .
    sed -i -E "$3" "lib/$2"
    build_suite
    # Check logs each test as it ends, so the first failure closes the pipe and stops the suite.
    if git diff --quiet || ! CK_LOG_FILE_NAME=- "build/tests/check-$suite" 2>&1 | grep -q ':F:'; then
        echo "Not caught: $1" >&2
        exit 1
    fi
    echo "Caught: $1"
}

judged_by variant-values
caught 'forks under gravity' solver/shortcuts.h 's/(FORKS_NEED = )TTT__EMPTY_IS_LEGAL \|/\1/'
caught 'forks by fouls' solver/shortcuts.h 's/(FORKS_NEED = .*)TTT__NO_MOVE_LOSES/\1TTT__LINE_WINS/'
caught 'pairing and potential under misère' solver/shortcuts.h 's/(BLOCKING_NEEDS = ).*,/\1 0,/'
caught 'claimeven under misère' solver/shortcuts.h 's/(CLAIMEVEN_NEEDS = ).*,/\1 0,/'
caught 'the stack search under misère' solver/shortcuts.h 's/(SEARCH_NEEDS = )TTT__NO_MOVE_LOSES \|/\1/'
caught 'the stack search under exactly k' solver/shortcuts.h 's/(SEARCH_NEEDS = TTT__NO_MOVE_LOSES).*,/\1,/'
caught 'defence masks and dead spaces where marks hurt' solver/examine.c 's/TTT__DOMINANCE_NEEDS/0/'
caught 'strategy stealing where marks hurt' solver/value.c 's/TTT__DOMINANCE_NEEDS/0/'
caught 'every symmetry under gravity' rules/gravity.c '/breaks_symmetries/d'
caught 'a move to spare among fouls' solver/horizon.c 's/return wanted <= 0/return true/'

judged_by within
caught 'a pairing on spaces that may be fouls' solver/pairing.c 's/attempt->answers - 1/-1/'
caught 'an answer that makes no later one a foul' solver/pairing.c 's/attempt->answers - 1/0/'
caught 'slow moves that fail without a pairing' solver/horizon.c 's/(return is_paired)/\1 || true/'

judged_by caro
caught 'only gaps block under caro' rules/caro.c 's/ \| TTT__ONLY_GAPS_BLOCK//'
caught 'every line counts under caro' rules/caro.c 's/TTT__EVERY_LINE_COUNTS \| //'
caught 'dead spaces beside a line' solver/shortcuts.h 's/(DEAD_SPACES_NEED = ).*/\1 0/'
caught 'a fork that no spoiler answers' threats/forks.c 's/i < win->spoilers.count/false/'

judged_by attack
caught 'a fork that ignores counter-fours' solver/attack_moves.c 's/defences->forks.count > 0 &&/false \&\&/'
caught 'a fork that a mark could make a foul' threats/map_threats.c 's/mark, TTT__NO_FOULS\)/mark, 0)/'
caught 'a zone without the slower lines' solver/relevance.c 's/k - moves/k + 1 - moves/'
caught 'a zone without the spoilers' solver/relevance.c 's/i < win->spoilers.count/false/'
caught 'a zone without the lines that a move spoils' solver/attack.c 's/defender, TTT__ONLY_GAPS_BLOCK/defender, 0/'
caught 'two fours that are always a fork' threats/map_threats.c 's/is_in_doubt &&/false \&\&/'
caught 'a pass that uses up no level' solver/relevance.c 's/is_of_pass \? zone->words : 0/0/'
caught 'a foul that no mark could lift' solver/attack.c 's/\{.zone = TTT__WHOLE_BOARD\}/{.zone = ttt__ring_add(attack->zones, (struct ttt__zone){0}.bits)}/'
caught 'a spared defence where marks hurt' solver/attack.c 's/TTT__MARK_NEVER_HURTS/0/'
caught 'a zone that half the defences make' solver/attack.c 's/is_symmetric \? TTT__WHOLE_BOARD : //'
