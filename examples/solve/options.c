#include "options.h"

#include "json.h"
#include <limits.h>
#include <string.h>

const char program_name[] = "ttt-solve";

static const char usage[] =
    "Usage: ttt-solve [flags] [FILE]\n"
    "Proves who wins with perfect play, from the empty board or from the board, save,\n"
    "SGF, .psq or list of moves in FILE (- for standard input).\n"
    "\n" SETUP_USAGE "\n"
    "  --analyze      draw the value of every move on the board\n"
    "  --plies        also prove how long the fastest win or slowest loss takes;\n"
    "                 with --analyze, for every move\n"
    "  --within N     find the moves that win or lose within N plies, and show how\n"
    "                 each win goes\n"
    "  --best N       list the best N moves, each with its score and its line\n"
    "  --review       score each move of the game, and show where one was better\n"
    "  --sgf FILE     with --review, write the game to a new FILE with the verdicts,\n"
    "                 and with the better lines as variations\n"
    "  --book FILE    grow an opening book in FILE, with a proved move for the side\n"
    "                 to move against every reply; it saves as it goes, and resumes\n"
    "  --both-sides   with --book, grow the other side's moves too\n"
    "  --json         answer as one JSON object, errors too\n"
    "  --ms N         give up after N milliseconds; 0 is never (default: some\n"
    "                 seconds); with --review, the time for each position\n" EFFORT_USAGE
    "  --memory N     use at most N MiB of tables (default 64)\n"
    "  --help         show this text\n"
    "  --version      show the version\n";

static void refuse_clashes(const struct options *options)
{
    bool asks_the_solver = options->analyzes || options->wants_plies;
    if (options->reviews && (asks_the_solver || options->best_count > 0))
        refuse("--review goes through the whole game, so it does not go with --analyze, --plies, "
               "--within or --best");
    if (options->best_count > 0 && asks_the_solver)
        refuse(
            "--best gives its own distances, and does not go with --analyze, --plies or --within");
    if (options->sgf != NULL && !options->reviews)
        refuse("--sgf writes a review, so it needs --review");
    if (options->book == NULL && options->has_both_sides)
        refuse("--both-sides says what a book is for, so it needs --book");
    if (options->book != NULL &&
        (asks_the_solver || options->best_count > 0 || options->reviews || options->wants_json))
        refuse(
            "--book writes its answer to a file, so it does not go with a flag for another answer");
}

struct options read_options(int argc, char **argv)
{
    struct options options = {0};
    /* Even a mistake in an earlier flag is then answered in JSON. */
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], "--json") == 0)
            copy_complaints_to(json_error);

    struct flags flags = flags_start(argc, argv);
    while (flags_next(&flags)) {
        if (flag_is_operand(&flags) && options.path == NULL) {
            options.path = flags.current;
        } else if (flag_is_switch(&flags, "--analyze")) {
            options.analyzes = true;
        } else if (flag_is_switch(&flags, "--plies")) {
            options.wants_plies = true;
        } else if (flag_is(&flags, "--within")) {
            options.most_plies = (int)flag_number(&flags, 1, INT_MAX);
            options.analyzes = options.wants_plies = true;
        } else if (flag_is(&flags, "--best")) {
            options.best_count = (int)flag_number(&flags, 1, INT_MAX);
        } else if (flag_is(&flags, "--sgf")) {
            options.sgf = flag_value(&flags);
        } else if (flag_is_switch(&flags, "--review")) {
            options.reviews = true;
        } else if (flag_is_switch(&flags, "--json")) {
            options.wants_json = true;
        } else if (flag_is(&flags, "--book")) {
            options.book = flag_value(&flags);
        } else if (flag_is_switch(&flags, "--both-sides")) {
            options.has_both_sides = true;
        } else if (flag_is(&flags, "--ms")) {
            int64_t milliseconds = (int64_t)flag_number(&flags, 0, INT64_MAX);
            options.milliseconds = milliseconds > 0 ? milliseconds : INT64_MAX;
        } else if (flag_is(&flags, "--memory")) {
            options.memory = (int64_t)flag_number(&flags, 1, INT64_MAX >> 20) << 20;
        } else if (!flag_setup(&flags, &options.setup) && !flag_effort(&flags, &options.effort) &&
                   !flag_about(&flags, usage)) {
            flag_unknown(&flags);
        }
    }
    refuse_clashes(&options);
    return options;
}
