/* The one analysis behind ttt_player_scores(), ttt_player_rank() and ttt_review(). */
#ifndef TTT_LIB_PLAYER_ANALYSIS_H
#define TTT_LIB_PLAYER_ANALYSIS_H

#include "player/call.h"

/* What a call owns while it analyses one position, or several of one game. It must not move. */
struct ttt__analyst {
    ttt_player *player;
    struct ttt__context context;
    struct ttt__budget budget;
    struct ttt__random random; /* a copy of the player's, so that later choices stay the same */
    ttt_game metered;
    struct ttt__tables tables;   /* unless the player remembers */
    struct ttt__workspace spare; /* stands in for the player's workspace, where that must */
};

/* Gives TTT_OK, or the status with which a public call refuses these arguments. */
int ttt__check_analysis(const ttt_player *player, const ttt_game *game, bool has_buffer);

/*
 * Gives an arena that has measured a block to carve: a new one on the heap, which takes the last
 * one's place, or else the end of the caller's memory. Returns TTT_OK or TTT_ERR_MEMORY.
 */
int ttt__open_notes(ttt_player *player, struct ttt__arena *notes);

/*
 * Starts a call on a game, whose position may then change between analyses. `notes_bytes` are the
 * size of the arena from ttt__open_notes(), or 0. Whatever the status, the call must be ended.
 */
int ttt__begin_analyses(struct ttt__analyst *analyst, ttt_player *player, const ttt_game *game,
                        size_t notes_bytes);
int ttt__end_analyses(struct ttt__analyst *analyst, int result);

/* Turns to the game's present position with a new budget. What the tables hold is kept. */
void ttt__turn_to_position(struct ttt__analyst *analyst);

/* What a caller wants of one position. */
struct ttt__request {
    struct ttt__scores scores;
    struct ttt__ranking *ranking; /* or NULL */
    /* For a review, which wants only the best move and the one that was played. */
    bool is_for_review;
    int played, played_value; /* the value is TTT_VALUE_UNKNOWN unless it is proved */
};

/* Fills in the scores, the ranking and the player's report. Returns TTT_OK or TTT_ERR_HOOK. */
int ttt__analyze_position(struct ttt__analyst *analyst, struct ttt__request request);

/* TTT_PLAYER_BEST's part, which revises first scores. */
void ttt__best_scores(struct ttt__context context, struct ttt__scoreboard *board,
                      bool is_for_review);

/* Proves the distances that the order of the ranks depends on, and the lines of proved ranks. */
void ttt__measure_ranks(struct ttt__context context, const struct ttt__scoreboard *board);

#endif
