/*
 * A brain: a board, the manager's limits, and a player that keeps to them.
 *
 * A function that can fail gives the reason, or NULL, and changes nothing when it fails.
 */
#ifndef PBRAIN_BRAIN_H
#define PBRAIN_BRAIN_H

#include "allowance.h"

#include <stdbool.h>
#include <ttt/ttt.h>

/*
 * The protocol's numbers. It never says who began, so the brain learns its mark by counting: with
 * as many stones as its opponent it is X, the side that renju restricts.
 */
enum owner { NOBODY, BRAIN, OPPONENT };

/* The protocol's rules that the brain plays. */
enum {
    RULE_FREESTYLE = 0,
    RULE_EXACTLY_FIVE = 1,
    RULE_RENJU = 4,
    RULE_CARO = 8,
    RULE_RENJU_FOR_YIXIN = 2
};

/* A generous limit is no request: the table is reserved whole. */
enum { MOST_TABLE_BITS = 29 };

/* Asked during a search, unless it is NULL. On a yes, the brain plays the best move so far. */
struct interruption {
    bool (*is_wanted)(void *user);
    void *user;
};

struct brain {
    struct limits limits;
    struct settings settings;
    int64_t time_used; /* less any increments, since the game began or time_left last came */
    uint64_t seed;
    bool serves_yixin;
    bool moved_last;
    struct interruption interruption;
    ttt_game *game; /* NULL until the brain has started */
    ttt_player *player;
    uint8_t *owners; /* by space */
    uint8_t *marks;  /* room to turn owners into X and O */
};

struct brain brain_make(struct settings settings);
void brain_free(struct brain *brain);

const char *brain_start(struct brain *brain, int width, int height);

/* Empties the board of a brain that has started. */
void brain_restart(struct brain *brain);

/* Drops all that the brain's searches have learnt. */
void brain_forget(struct brain *brain);

/* What the next move may spend. */
struct allowance brain_allowance(const struct brain *brain);

/* Chooses a space on the board `owners`. */
const char *brain_choose(struct brain *brain, const uint8_t *owners, struct allowance allowance,
                         int *space);

/* Chooses a space in a move's whole time, and makes it the brain's there. */
const char *brain_move(struct brain *brain, uint8_t *owners, int *space);

/* Lists the brain's best `*count` moves on its own board, and lowers that if fewer are legal. */
const char *brain_rank(struct brain *brain, int *spaces, int *count);

/* Gives ttt_threats() of the side that began, on the brain's own board. */
const char *brain_threats_of_black(struct brain *brain, uint8_t *threats);

/*
 * Searches the opponent's position after the brain's move, so that the next search starts from what
 * it learns. It goes on until `stop` says so, or until there is nothing more to learn.
 */
void brain_ponder(struct brain *brain, ttt_progress_fn stop, void *user);

#endif
