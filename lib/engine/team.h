/*
 * The threads that help the calling one. An engine starts them for one job, does the same job
 * itself, and then dismisses them. They share the tables, and so each gains by the others' work.
 */
#ifndef TTT_LIB_TEAM_H
#define TTT_LIB_TEAM_H

#include "base/workspace.h"
#include "engine/context.h"

/* A helper's part of a job. Its context has no team, and a report that nobody reads. */
typedef void ttt__help_fn(struct ttt__context context, void *job);

struct ttt__team {
    struct ttt__workspace workspace; /* for the helpers, which outlives them */
    int most_helpers;

    /* For one call. */
    const ttt_game *game;
    struct ttt__budget *budget; /* the calling thread's */
    struct ttt__tables *tables;
    size_t helper_bytes; /* of each one's arena */

    /* For one job. */
    struct ttt__helper *helpers;
    int helper_count;
    struct ttt__tally tally;
    ttt_game view; /* the game, with a copy of the job's position and no history */
};

/* A target without threads then links none of the code for them. */
static inline bool ttt__has_helpers(const struct ttt__team *team)
{
    return TTT__HAS_THREADS && team != NULL;
}

/*
 * Starts as many helpers as memory and the system allow, which may be none. The position is copied,
 * but the job must last until they are dismissed.
 */
void ttt__team_start(struct ttt__team *team, const struct ttt__position *position,
                     struct ttt__key key, ttt__help_fn *help, void *job);

/* Stops the helpers and waits for them. The budget goes on, even if a helper had ended the job. */
void ttt__team_dismiss(struct ttt__team *team);

#endif
