/* pbrain-ttt: plays five in a row under a Gomocup manager such as Piskvork. */
#include "../common/flags.h"
#include "protocol.h"

#include <stdlib.h>
#include <time.h>

const char program_name[] = "pbrain-ttt";

static const char usage[] =
    "Usage: pbrain-ttt [flags]\n"
    "Plays five in a row for a Gomocup manager, such as Piskvork, c-gomoku-cli or\n"
    "Yixin-Board. It reads commands on standard input, and replies on standard output.\n"
    "\n"
    "  --threads N    search on N threads, unless the manager gives a number (default 1)\n"
    "  --nodes N      search at most N nodes for a move\n"
    "  --help         show this text\n"
    "  --version      show the version\n"
    "\n"
    "To try it, type START 15, then TURN 7,7, and at last END.\n";

int main(int argc, char **argv)
{
    struct settings settings = {.seed = (uint64_t)time(NULL)};
    struct flags flags = flags_start(argc, argv);
    while (flags_next(&flags)) {
        if (flag_is(&flags, "--threads"))
            settings.threads = (int)flag_number(&flags, 1, MOST_THREADS);
        else if (flag_is(&flags, "--nodes"))
            settings.most_nodes = (int64_t)flag_number(&flags, 1, INT64_MAX);
        else
            flag_about(&flags, usage); /* A manager may give every brain the same arguments. */
    }

    if (pbrain_serve(stdin, stdout, settings))
        return EXIT_SUCCESS;
    complain("cannot write a reply");
    return EXIT_FAILURE;
}
