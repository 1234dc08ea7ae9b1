/* pbrain-ttt: plays five in a row under a Gomocup manager such as Piskvork. */
#include "../common/book_file.h"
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
    "  --book FILE    take opening moves from an SGF or a .psq\n"
    "  --help         show this text\n"
    "  --version      show the version\n"
    "\n"
    "To try it, type START 15, then TURN 7,7, and at last END.\n";

int main(int argc, char **argv)
{
    struct settings settings = {.seed = (uint64_t)time(NULL)};
    const char *book_path = NULL;
    struct flags flags = flags_start(argc, argv);
    while (flags_next(&flags)) {
        if (flag_is(&flags, "--threads"))
            settings.threads = (int)flag_number(&flags, 1, MOST_THREADS);
        else if (flag_is(&flags, "--nodes"))
            settings.most_nodes = (int64_t)flag_number(&flags, 1, INT64_MAX);
        else if (flag_is(&flags, "--book"))
            book_path = flag_value(&flags);
        else
            flag_about(&flags, usage); /* A manager may give every brain the same arguments. */
    }

    ttt_record *book =
        book_path != NULL ? read_book_file(book_path, NULL, TTT_NOTATION_GOMOKU) : NULL;
    settings.book = book;
    bool has_replied = pbrain_serve(stdin, stdout, settings);
    ttt_record_free(book);
    if (has_replied)
        return EXIT_SUCCESS;
    complain("cannot write a reply");
    return EXIT_FAILURE;
}
