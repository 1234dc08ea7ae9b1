/* The players that are not a folder of their own. The game is unfinished, and a space is legal. */
#ifndef TTT_LIB_ENGINES_H
#define TTT_LIB_ENGINES_H

#include "engine/engine.h"
#include "engine/resources.h"

enum {
    TTT__TOP_LEVEL = 10,
    TTT__LONGEST_LINE = 256,
    TTT__PLAYER_STEPS = 100000000 /* the built-in budget: a few tenths of a second */
};

/* TTT_PLAYER_RULES, which looks one move ahead. */
int ttt__rules_player_choose(const ttt_game *game, struct ttt__random *random);

/* TTT_PLAYER_BEST. Its needs depend on the shape alone. */
struct ttt__engine_needs ttt__best_needs(const struct ttt__shape *shape);
int ttt__best_choose(struct ttt__context context);

/* The same, but with the caller's book, which may be NULL, and the built-in one. */
struct ttt__book;
int ttt__choose_with_books(struct ttt__context context, const struct ttt__book *book);

/* The same below its top level, where little work needs little memory. */
struct ttt__engine_needs ttt__level_needs(const struct ttt__shape *shape, int level);
int ttt__level_choose(struct ttt__context context, int level);

/* How long a move may take, for a player whose clock is set. */
struct ttt__time_plan ttt__plan_time(const struct ttt__limits *limits, const ttt_game *game);

/* Enough for an engine to read the board, and to begin. */
static inline int64_t ttt__steps_to_read(const ttt_game *game)
{
    return 8 * (int64_t)game->shape.lines.directions * game->shape.lines.space_count;
}

#endif
