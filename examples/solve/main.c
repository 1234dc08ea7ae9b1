/* ttt-solve: proves what a position is worth. */
#include "report.h"
#include "watch.h"

#include <stdio.h>
#include <stdlib.h>

static void solve(const struct start *start, const struct options *options)
{
    report_position(start, options);
    fflush(stdout);
    if (ttt_outcome(start->game) != TTT_IN_PROGRESS)
        return;
    struct answer answer = find_answer(start->game, options);
    report_answer(start, options, &answer);
    free(answer.values);
}

int main(int argc, char **argv)
{
    struct options options = read_options(argc, argv);
    struct start start = read_start(options.path, &options.setup);
    catch_interruptions();
    solve(&start, &options);
    ttt_game_free(start.game);

    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    complain("cannot write the answer");
    return EXIT_FAILURE;
}
