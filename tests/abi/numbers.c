/*
 * Every public number. Programs hold these in their own code, and the ABI dump cannot see them, so
 * a line here never changes. symbols.sh fails on a number that has no line.
 */
#include <ttt/ttt.h>

#define PIN(name, value) _Static_assert((name) == (value), #name " is renumbered")

_Static_assert(TTT_VERSION / 10000 == 1, "a new major version needs a new ABI");
_Static_assert(sizeof(int) == 4, "the interface's int has 32 bits");

/* base.h */
PIN(TTT_EMPTY, 0);
PIN(TTT_X, 1);
PIN(TTT_O, 2);
PIN(TTT_OK, 0);
PIN(TTT_ERR_ARGUMENT, -1);
PIN(TTT_ERR_MEMORY, -2);
PIN(TTT_ERR_SIZE, -3);
PIN(TTT_ERR_SPACE, -4);
PIN(TTT_ERR_MARK, -5);
PIN(TTT_ERR_TURN, -6);
PIN(TTT_ERR_OCCUPIED, -7);
PIN(TTT_ERR_GAME_OVER, -8);
PIN(TTT_ERR_NO_HISTORY, -9);
PIN(TTT_ERR_UNREACHABLE, -10);
PIN(TTT_ERR_SYNTAX, -11);
PIN(TTT_ERR_HOOK, -12);
PIN(TTT_ERR_UNSUPPORTED, -13);
PIN(TTT_ERR_ILLEGAL, -14);
PIN(TTT_OPTION_NODES, 1);
PIN(TTT_OPTION_MILLISECONDS, 2);
PIN(TTT_OPTION_MEMORY, 3);
PIN(TTT_OPTION_SKILL, 4);

/* game.h */
PIN(TTT_MAX_SIDE, 1024);
PIN(TTT_GAME_BYTES_3X3, 512);
PIN(TTT_RULE_O_STARTS, 1);
PIN(TTT_RULE_MISERE, 2);
PIN(TTT_RULE_EXACT, 4);
PIN(TTT_RULE_GRAVITY, 8);
PIN(TTT_RULE_RENJU, 16);
PIN(TTT_RULE_CUBE, 32);
PIN(TTT_IN_PROGRESS, 0);
PIN(TTT_X_WON, 1);
PIN(TTT_O_WON, 2);
PIN(TTT_DRAW, 3);

/* text.h */
PIN(TTT_NOTATION_INDEX, 0);
PIN(TTT_NOTATION_NUMBER, 1);
PIN(TTT_NOTATION_ROW_LETTER, 2);
PIN(TTT_NOTATION_COL_LETTER, 3);
PIN(TTT_STYLE_COMPACT, 0);
PIN(TTT_STYLE_GRID, 1);
PIN(TTT_STYLE_INDEXED, 2);

/* player.h */
PIN(TTT_PLAYER_BYTES_3X3, 2048);
PIN(TTT_PLAYER_RANDOM, 0);
PIN(TTT_PLAYER_RULES, 1);
PIN(TTT_PLAYER_BEST, 2);
PIN(TTT_PLAYER_MCTS, 3);

/* solver.h */
PIN(TTT_VALUE_UNKNOWN, 0);
PIN(TTT_VALUE_OCCUPIED, 1);
PIN(TTT_VALUE_LOSS, 2);
PIN(TTT_VALUE_DRAW, 3);
PIN(TTT_VALUE_WIN, 4);
