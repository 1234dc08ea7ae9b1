/*
 * What an analysis knows of each move of one position. Engines revise its scores as they go, and
 * then publish them, which brings the position's report and the caller's ranks into line.
 *
 * The report's first move is the favourite: the move that the player would choose. It has had the
 * deepest search, which found no other move better, so no other estimate may outrank it.
 */
#ifndef TTT_LIB_SCOREBOARD_H
#define TTT_LIB_SCOREBOARD_H

#include "base/memory.h"
#include "engine/report.h"

/* A listed move, as it stood when the scores were last published. */
struct ttt__rank {
    int32_t space, score, plies;
};

/* What ttt_player_rank() needs beyond the scores. */
struct ttt__ranking {
    struct ttt__rank *ranks; /* the best first */
    int count, capacity;
    uint64_t *keys;              /* scratch for sorting: one for each rank */
    struct ttt__report *reports; /* hold the lines and the depths of the moves that have any */
    int report_count, report_capacity;
    int32_t *report_of; /* by space: an index in `reports`, or -1 */
};

struct ttt__scoreboard {
    struct ttt__scores scores;
    bool has_every_space;         /* a caller may ask for the scores of the first few alone */
    struct ttt__report *report;   /* the position's */
    struct ttt__ranking *ranking; /* NULL unless the caller wants ranks */
    int breadth;                  /* how many of the best moves are worth a deep search */
};

/* Lays out an empty ranking, and a plies and a score for each space. NULL if it only measures. */
struct ttt__ranking *ttt__ranking_carve(struct ttt__arena *arena, struct ttt__scores *scores,
                                        int capacity, int line_capacity);

/* Gives the report that holds a move's line, or NULL if there is none. */
static inline struct ttt__report *ttt__kept_report(const struct ttt__ranking *ranking, int space)
{
    return ranking->report_of[space] >= 0 ? &ranking->reports[ranking->report_of[space]] : NULL;
}

/* The same, but it starts a report while there is room. `ranking` may be NULL. */
struct ttt__report *ttt__report_for(struct ttt__ranking *ranking, int space);

/* Lists the best moves anew. */
void ttt__rank_moves(const struct ttt__scoreboard *board);

/* The greatest estimate that a move other than the favourite may keep. */
int ttt__estimate_ceiling(const struct ttt__scoreboard *board);

/*
 * Enters the favourite's score, and picks another favourite if a proof has overtaken it. It then
 * ranks the moves, if the caller wants that. The report has a move.
 */
void ttt__publish(const struct ttt__scoreboard *board);

/* Publishes for the last time, and holds the estimates to their ceiling. */
void ttt__publish_finally(const struct ttt__scoreboard *board);

#endif
