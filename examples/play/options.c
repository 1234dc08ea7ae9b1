#include "options.h"

#include <string.h>
#include <time.h>

static const char usage[] =
    "Usage: " PROGRAM " [flags]\n"
    "Plays tic-tac-toe, or k in a row on any board. You are X unless flags say otherwise.\n"
    "\n" SHAPE_USAGE "\n"
    "  --x WHO        human (default), random, rules, best or mcts\n"
    "  --o WHO        the same (default: best)\n"
    "  --skill N      the percentage of moves that the computer thinks on (default 100)\n"
    "  --ms N         the computer's milliseconds for a move (default: a fixed effort)\n"
    "  --seed N       the same seed gives the same game (default: from the clock)\n"
    "\n"
    "  --indexed      empty spaces show their index\n"
    "  --load FILE    start from a save or a typed board; - is standard input\n"
    "  --save FILE    write a save after every move and undo\n"
    "  --help, --version\n"
    "\n"
    "At the prompt, type a space as A2 or as its index, or undo, hint, show, help or quit.\n"
    "Five in a row: " PROGRAM " --size 15 --k 5\n";

static const struct {
    const char *name;
    int kind;
} kinds[] = {{"human", HUMAN},
             {"random", TTT_PLAYER_RANDOM},
             {"rules", TTT_PLAYER_RULES},
             {"best", TTT_PLAYER_BEST},
             {"mcts", TTT_PLAYER_MCTS}};

const char *kind_name(int kind)
{
    size_t i = 0;
    while (kinds[i].kind != kind)
        i++;
    return kinds[i].name;
}

static int flag_kind(struct flags *flags, const char *flag)
{
    const char *name = flag_value(flags);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(name, kinds[i].name) == 0)
            return kinds[i].kind;
    refuse(PROGRAM, "%s takes human, random, rules, best or mcts, not '%s'", flag, name);
}

struct options read_options(int argc, char **argv)
{
    struct options options = {.kinds = {[TTT_X] = HUMAN, [TTT_O] = TTT_PLAYER_BEST}, .skill = 100};
    /* The processor time tells apart games that start within one second. */
    options.seed = (uint64_t)time(NULL) << 20 ^ (uint64_t)clock();

    struct flags flags = flags_start(PROGRAM, argc, argv);
    while (flags_next(&flags)) {
        if (flag_is(&flags, "--x"))
            options.kinds[TTT_X] = flag_kind(&flags, "--x");
        else if (flag_is(&flags, "--o"))
            options.kinds[TTT_O] = flag_kind(&flags, "--o");
        else if (flag_is(&flags, "--skill"))
            options.skill = (int)flag_number(&flags, 0, 100);
        else if (flag_is(&flags, "--ms"))
            options.milliseconds = (int64_t)flag_number(&flags, 0, INT64_MAX);
        else if (flag_is(&flags, "--seed"))
            options.seed = flag_number(&flags, 0, UINT64_MAX);
        else if (flag_is_switch(&flags, "--indexed"))
            options.indexed = true;
        else if (flag_is(&flags, "--load"))
            options.load = flag_value(&flags);
        else if (flag_is(&flags, "--save"))
            options.save = flag_value(&flags);
        else if (!flag_shape(&flags, &options.shape) && !flag_about(&flags, usage))
            flag_unknown(&flags);
    }
    if (options.save != NULL && strcmp(options.save, "-") == 0)
        refuse(PROGRAM, "--save takes the name of a file, not '-'");
    return options;
}
