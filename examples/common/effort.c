#include "effort.h"

enum { MOST_THREADS = 256 };

bool flag_effort(struct flags *flags, struct effort *effort)
{
    if (flag_is(flags, "--nodes"))
        effort->nodes = (int64_t)flag_number(flags, 1, INT64_MAX);
    else if (flag_is(flags, "--threads"))
        effort->threads = (int)flag_number(flags, 1, MOST_THREADS);
    else
        return false;
    return true;
}

/* A library that was built without threads refuses more than one. */
static void check_threads(int status, int threads)
{
    if (status < 0)
        refuse("--threads %d: %s", threads, ttt_strerror(status));
}

/* An engine that cannot remember is slower and no less right, so that refusal is let pass. */
void set_player_effort(ttt_player *player, struct effort effort)
{
    ttt_player_set(player, TTT_OPTION_REMEMBER, 1);
    checked(ttt_player_set(player, TTT_OPTION_NODES, effort.nodes));
    if (effort.threads > 1)
        check_threads(ttt_player_set(player, TTT_OPTION_THREADS, effort.threads), effort.threads);
}

void set_solver_effort(ttt_solver *solver, struct effort effort)
{
    ttt_solver_set(solver, TTT_OPTION_REMEMBER, 1);
    checked(ttt_solver_set(solver, TTT_OPTION_NODES, effort.nodes));
    if (effort.threads > 1)
        check_threads(ttt_solver_set(solver, TTT_OPTION_THREADS, effort.threads), effort.threads);
}
