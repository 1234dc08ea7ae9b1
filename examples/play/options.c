#include "options.h"

#include <string.h>
#include <time.h>

const char program_name[] = "ttt-play";

static const char usage[] =
    "Usage: ttt-play [flags]\n"
    "Plays tic-tac-toe, or k in a row on any board. You are X by default.\n"
    "\n" SETUP_USAGE "\n"
    "  --x WHO        human (default), random, rules, best or mcts\n"
    "  --o WHO        the same (default: best)\n"
    "  --level N      how well best plays, from 1 for a child to 10 (default)\n"
    "  --book FILE    opening moves for best at level 10, from an SGF or a .psq\n"
    "  --skill N      the percentage of its moves that are not random (default 100)\n"
    "  --ms N         its milliseconds for a move (default: a fixed effort)\n" EFFORT_USAGE
    "  --seed N       the same seed gives the same game (default: from the clock)\n"
    "\n"
    "  --indexed      empty spaces show their index\n"
    "  --load FILE    start from a save, a board, an SGF, a .psq or a list of moves;\n"
    "                 - is standard input\n"
    "  --save FILE    write a save after every move and undo; FILE.sgf and FILE.psq\n"
    "                 get those formats, and keep all that was loaded\n"
    "  --stay         keep the prompt after the game, for review, undo and new\n"
    "  --help, --version\n"
    "\n"
    "At the prompt, type a space, undo, redo, hint, review, new, show, save FILE,\n"
    "help or quit.\n"
    "Five in a row: ttt-play --game gomoku --level 3\n";

/* From HUMAN on, in the order of the kinds' numbers. */
static const char *const kind_names[] = {"human", "random", "rules", "best", "mcts"};

const char *kind_name(int kind)
{
    return kind_names[kind - HUMAN];
}

static int flag_kind(struct flags *flags)
{
    return HUMAN + flag_choice(flags, kind_names, sizeof kind_names / sizeof *kind_names);
}

static void refuse_clashes(const struct options *options)
{
    if (options->save != NULL && strcmp(options->save, "-") == 0)
        refuse("--save takes the name of a file, not '-'");
    if (options->indexed && options->setup.has_notation && !has_letters(options->setup.notation))
        refuse(
            "--indexed gives numbers a meaning of its own, so it needs a --notation with letters");
    bool has_best =
        options->kinds[TTT_X] == TTT_PLAYER_BEST || options->kinds[TTT_O] == TTT_PLAYER_BEST;
    if (!has_best && (options->level > 0 || options->book != NULL))
        refuse("%s is for best, which plays neither side here",
               options->level > 0 ? "--level" : "--book");
    if (options->book != NULL && options->level > 0 && options->level < 10)
        refuse("--book is for level 10, and a lower level plays without one");
}

struct options read_options(int argc, char **argv)
{
    struct options options = {.kinds = {[TTT_X] = HUMAN, [TTT_O] = TTT_PLAYER_BEST}, .skill = 100};
    /* The processor time tells apart games that start within one second. */
    options.seed = (uint64_t)time(NULL) << 20 ^ (uint64_t)clock();

    struct flags flags = flags_start(argc, argv);
    while (flags_next(&flags)) {
        if (flag_is(&flags, "--x"))
            options.kinds[TTT_X] = flag_kind(&flags);
        else if (flag_is(&flags, "--o"))
            options.kinds[TTT_O] = flag_kind(&flags);
        else if (flag_is(&flags, "--skill"))
            options.skill = (int)flag_number(&flags, 0, 100);
        else if (flag_is(&flags, "--level"))
            options.level = (int)flag_number(&flags, 1, 10);
        else if (flag_is_switch(&flags, "--stay"))
            options.stays = true;
        else if (flag_is(&flags, "--ms"))
            options.milliseconds = (int64_t)flag_number(&flags, 0, INT64_MAX);
        else if (flag_is(&flags, "--seed"))
            options.seed = flag_number(&flags, 0, UINT64_MAX);
        else if (flag_is_switch(&flags, "--indexed"))
            options.indexed = true;
        else if (flag_is(&flags, "--load"))
            options.load = flag_value(&flags);
        else if (flag_is(&flags, "--book"))
            options.book = flag_value(&flags);
        else if (flag_is(&flags, "--save"))
            options.save = flag_value(&flags);
        else if (!flag_setup(&flags, &options.setup) && !flag_effort(&flags, &options.effort) &&
                 !flag_about(&flags, usage))
            flag_unknown(&flags);
    }
    refuse_clashes(&options);
    return options;
}
