/* The flags that say which game is played, and how its spaces are named. */
#ifndef EXAMPLES_SETUP_H
#define EXAMPLES_SETUP_H

#include "flags.h"
#include "names.h"

/* The lines of a --help text for the flags that flag_setup() takes. */
#define SETUP_USAGE                                                                                \
    "  --game NAME    tic-tac-toe (default), misere, gomoku, freestyle, renju,\n"                  \
    "                 four-in-a-row, qubic or caro; the flags below change it\n"                   \
    "  --size N       an N x N board (default 3, at most 1024)\n"                                  \
    "  --rows N       the board's height\n"                                                        \
    "  --cols N       the board's width\n"                                                         \
    "  --k N          how many in a row win (default: the shorter side)\n"                         \
    "  --o-starts     O moves first\n"                                                             \
    "  --misere       completing a line loses\n"                                                   \
    "  --exact        more than k in a row is no line\n"                                           \
    "  --gravity      marks drop to the bottom of a column\n"                                      \
    "  --renju        five in a row, and the first player can lose by a foul\n"                    \
    "  --cube         N layers of N x N\n"                                                         \
    "  --caro         k in a row between two opposing marks is no line\n"                          \
    "  --notation HOW row-letter (A2), col-letter (b1), gomoku (b3: row 1 is the\n"                \
    "                 bottom), column (2), column-from-0 (1), index (1) or number (2)\n"           \
    "  --moves LIST   start after these moves, such as \"h8 i9\"\n"                                \
    "  --pick N       which game of a file that has several (default 1)\n"

/* A cube's rows are those of one layer. */
struct preset {
    int rows, cols, k, rules;
};

/* What the flags said. It starts as all zeros, which stand for flags not given. */
struct setup {
    bool has_preset;
    struct preset preset; /* --game */
    int rows, cols, k;
    int rules;
    bool has_notation;
    int notation;
    const char *moves;
    int pick;
};

/* Takes one of those flags, and says whether the argument was one. */
bool flag_setup(struct flags *flags, struct setup *setup);

/* The line length and the rules that the flags and --game give together. `k` may be 0. */
int setup_line_length(const struct setup *setup);
int setup_rules(const struct setup *setup);

/* Says why the flags alone give no game. The text is empty if they do give one. */
struct phrase setup_fault(const struct setup *setup);

/* Starts the game that the flags give on an empty board, or refuses with their fault. */
ttt_game *setup_new_game(const struct setup *setup);

/* Says whether a game that brought its own shape and rules contradicts no flag. */
bool setup_fits(const struct setup *setup, const ttt_game *game);

/* The notation of --notation, or else the one that players of this game are used to. */
int setup_notation(const struct setup *setup, const ttt_game *game, bool is_sgf_or_psq);

#endif
