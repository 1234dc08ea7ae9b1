/* ttt-solve: proves what a position is worth. */
#include "../common/game_file.h"
#include "watch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char program[] = "ttt-solve";

static const char usage[] =
    "Usage: ttt-solve [flags] [FILE]\n"
    "Proves who wins with perfect play, from the empty board or from the board or\n"
    "save in FILE (- for standard input).\n"
    "\n" SHAPE_USAGE "  --analyze      draw the value of every move on the board\n"
    "  --plies        also prove how long the fastest win or slowest loss takes\n"
    "  --ms N         give up after N milliseconds; 0 is never (default: some seconds)\n"
    "  --memory N     use at most N MiB of tables (default 64)\n"
    "  --help         show this text\n"
    "  --version      show the version\n";

struct options {
    struct shape_flags shape;
    const char *path;
    bool analyzes, wants_plies;
    int64_t milliseconds, memory; /* as the solver takes them */
};

struct answer {
    int value;
    int space, plies;
};

static struct options read_options(int argc, char **argv)
{
    struct options options = {0};
    struct flags flags = flags_start(program, argc, argv);
    while (flags_next(&flags)) {
        if (flag_is_operand(&flags) && options.path == NULL) {
            options.path = flags.current;
        } else if (flag_is_switch(&flags, "--analyze")) {
            options.analyzes = true;
        } else if (flag_is_switch(&flags, "--plies")) {
            options.wants_plies = true;
        } else if (flag_is(&flags, "--ms")) {
            int64_t milliseconds = (int64_t)flag_number(&flags, 0, INT64_MAX);
            options.milliseconds = milliseconds > 0 ? milliseconds : INT64_MAX;
        } else if (flag_is(&flags, "--memory")) {
            options.memory = (int64_t)flag_number(&flags, 1, INT64_MAX >> 20) << 20;
        } else if (!flag_shape(&flags, &options.shape) && !flag_about(&flags, usage)) {
            flag_unknown(&flags);
        }
    }
    if (options.analyzes && options.wants_plies)
        refuse(program, "--analyze gives values only, so it does not go with --plies");
    return options;
}

static char letter_of(int mark)
{
    return mark == TTT_X ? 'X' : 'O';
}

/* A position is worth its best move, which is certain if that wins or no move is unknown. */
static struct answer best_of(const uint8_t *values, int count)
{
    int best = 0;
    for (int space = 0; space < count; space++)
        if (values[space] > values[best])
            best = space;
    if (values[best] != TTT_VALUE_WIN && memchr(values, TTT_VALUE_UNKNOWN, (size_t)count) != NULL)
        return (struct answer){TTT_VALUE_UNKNOWN, -1, -1};
    return (struct answer){values[best], best, -1};
}

static void draw_values(const ttt_game *game, const uint8_t *values)
{
    static const char symbols[] = {[TTT_VALUE_UNKNOWN] = '?',
                                   [TTT_VALUE_LOSS] = 'l',
                                   [TTT_VALUE_DRAW] = 'd',
                                   [TTT_VALUE_WIN] = 'w'};
    int cols = ttt_cols(game), width = snprintf(NULL, 0, " %d", cols);
    printf("\n   ");
    for (int col = 1; col <= cols; col++)
        printf("%*d", width, col);
    for (int space = 0; space < ttt_space_count(game); space++) {
        if (space % cols == 0) {
            char name[16];
            int length = ttt_format_space(game, TTT_NOTATION_ROW_LETTER, space, name, sizeof name);
            printf("\n%3.*s", length - 1, name);
        }
        int mark = ttt_mark_at(game, space);
        printf("%*c", width, mark != TTT_EMPTY ? letter_of(mark) : symbols[values[space]]);
    }
    printf("\n\nFor %c: w wins, d draws, l loses, ? is not proved.\n",
           letter_of(ttt_current_turn(game)));
}

static void print_answer(const ttt_game *game, struct answer answer, const struct options *options,
                         bool was_interrupted)
{
    const char *why = was_interrupted ? "interrupted" : "not proved in time; try a larger --ms";
    char name[16];
    if (answer.value == TTT_VALUE_UNKNOWN) {
        printf("Value: unknown (%s)\n", why);
        return;
    }
    if (answer.value == TTT_VALUE_DRAW)
        printf("Value: draw\n");
    else
        printf("Value: %s for %c\n", answer.value == TTT_VALUE_WIN ? "win" : "loss",
               letter_of(ttt_current_turn(game)));
    ttt_format_space(game, TTT_NOTATION_ROW_LETTER, answer.space, name, sizeof name);
    printf("Best move: %s\n", name);
    if (answer.plies >= 0)
        printf("Plies: %d\n", answer.plies);
    else if (options->wants_plies)
        printf("Plies: unknown (%s)\n", why);
}

/* `values` has room for every space. Returns a status. */
static int solve(ttt_solver *solver, const ttt_game *game, const struct options *options,
                 uint8_t *values)
{
    int status = ttt_solver_set(solver, TTT_OPTION_MILLISECONDS, options->milliseconds);
    if (status < 0 || (status = ttt_solver_set(solver, TTT_OPTION_MEMORY, options->memory)) < 0)
        return status;

    struct watch watch;
    start_watch(&watch, solver);
    printf("%dx%d, %d in a row, %c to move\n", ttt_rows(game), ttt_cols(game),
           ttt_line_length(game), letter_of(ttt_current_turn(game)));
    fflush(stdout);

    struct answer answer = {.plies = -1};
    if (options->analyzes) {
        status = ttt_analyze(solver, game, values, ttt_space_count(game));
        answer = status < 0 ? answer : best_of(values, status);
    } else {
        status =
            ttt_solve(solver, game, &answer.space, options->wants_plies ? &answer.plies : NULL);
        answer.value = status;
    }
    bool was_interrupted = end_watch(&watch);
    if (status < 0)
        return status;

    if (options->analyzes)
        draw_values(game, values);
    print_answer(game, answer, options, was_interrupted);
    printf("Nodes: %" PRId64 "\n", ttt_solver_nodes(solver));
    return TTT_OK;
}

int main(int argc, char **argv)
{
    struct options options = read_options(argc, argv);
    ttt_game *game = options.path != NULL ? read_game_file(program, options.path, &options.shape)
                                          : shape_new_game(program, &options.shape);
    uint8_t *values = malloc((size_t)ttt_space_count(game));
    ttt_solver *solver = NULL;
    int status = values != NULL ? ttt_solver_new(&solver) : TTT_ERR_MEMORY;

    if (ttt_outcome(game) == TTT_DRAW)
        printf("The game is over: a draw\n");
    else if (ttt_outcome(game) != TTT_IN_PROGRESS)
        printf("The game is over: %c wins\n", letter_of(ttt_winner(game)));
    else if (status == TTT_OK)
        status = solve(solver, game, &options, values);

    ttt_solver_free(solver);
    free(values);
    ttt_game_free(game);
    if (status < 0)
        complain(program, "%s", ttt_strerror(status));
    else if (fflush(stdout) != 0)
        complain(program, "cannot write the answer");
    return status < 0 || ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
