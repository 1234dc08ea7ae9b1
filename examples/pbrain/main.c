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
    "  --help         show this text\n"
    "  --version      show the version\n"
    "\n"
    "To try it, type START 15, then TURN 7,7, and at last END.\n";

int main(int argc, char **argv)
{
    /* Any other argument is ignored, as a manager may give every brain the same ones. */
    struct flags flags = flags_start(argc, argv);
    while (flags_next(&flags))
        flag_about(&flags, usage);

    if (pbrain_serve(stdin, stdout, (uint64_t)time(NULL), INT64_MAX))
        return EXIT_SUCCESS;
    complain("cannot write a reply");
    return EXIT_FAILURE;
}
