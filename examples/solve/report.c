#include "report.h"

#include "../common/drawing.h"
#include "../common/foul.h"
#include "../common/record_text.h"
#include "../common/score.h"
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

enum { INDENT = 3, LAYERS_WIDTH = 80 };

struct picture {
    const ttt_game *game;
    const uint8_t *values; /* or NULL */
};

static void print_space(const void *user, int space, int width)
{
    static const char symbols[] = {[TTT_VALUE_UNKNOWN] = '?',
                                   [TTT_VALUE_OCCUPIED] = '.',
                                   [TTT_VALUE_LOSS] = 'l',
                                   [TTT_VALUE_DRAW] = 'd',
                                   [TTT_VALUE_WIN] = 'w'};
    const struct picture *picture = user;
    int mark = ttt_mark_at(picture->game, space);
    bool shows_value = mark == TTT_EMPTY && picture->values != NULL;
    printf("%*c", width, shows_value ? symbols[picture->values[space]] : letter_of(mark));
}

static void draw(const struct start *start, const uint8_t *values)
{
    struct picture picture = {start->game, values};
    draw_board(&(struct drawing){.view = {start->game, start->notation},
                                 .print_space = print_space,
                                 .user = &picture,
                                 .space_width = 1,
                                 .least_indent = INDENT,
                                 .width = INT_MAX,
                                 .height = INT_MAX,
                                 .layers_width = LAYERS_WIDTH});
}

static void report_ending(struct view view)
{
    int winner = ttt_winner(view.game);
    print_final_foul(view);
    if (winner == TTT_EMPTY)
        printf("The game is over: a draw\n");
    else
        printf("The game is over: %c wins\n", letter_of(winner));
}

/* A position that a person typed, or that another program wrote, is shown as it was understood. */
void report_position(const struct start *start, const struct options *options)
{
    const ttt_game *game = start->game;
    bool is_shown = start->format != NO_FORMAT && start->format != TTT_FORMAT_SAVE;
    print_record_notes(start);
    if (ttt_outcome(game) != TTT_IN_PROGRESS) {
        if (is_shown) {
            draw(start, NULL);
            putchar('\n');
        }
        report_ending((struct view){game, start->notation});
        return;
    }
    printf("%s, %d in a row%s, %c to move\n", shape_phrase(game).text, ttt_line_length(game),
           rules_phrase(game).text, letter_of(ttt_current_turn(game)));
    if (is_shown && !options->analyzes) {
        putchar('\n');
        draw(start, NULL);
        if (!options->reviews) /* a review starts with a blank line of its own */
            putchar('\n');
    }
}

static void report_in_own_labels(const struct start *start, int space)
{
    if (start->labels_notation != start->notation)
        printf("By your board's own labels %s is %s; --notation %s answers in them.\n",
               space_name((struct view){start->game, start->notation}, space).text,
               space_name((struct view){start->game, start->labels_notation}, space).text,
               notation_names[start->labels_notation]);
}

static void report_estimate(const struct start *start, const struct estimate *estimate)
{
    struct view view = {start->game, start->notation};
    int score = estimate->moves[0].score;
    printf("\nEstimate: %s for %c (%s)\n", score_name(score).text,
           letter_of(ttt_current_turn(view.game)),
           is_proved(score) ? "proved after all, by the search for an estimate" : "not proved");
    fputs("Likely moves:", stdout);
    for (int i = 0; i < estimate->move_count; i++)
        printf("%s %s (%s)", i > 0 ? "," : "", space_name(view, estimate->moves[i].space).text,
               score_name(estimate->moves[i].score).text);
    fputs("\nExpected line:", stdout);
    for (int i = 0; i < estimate->line_length; i++)
        printf(" %s", space_name(view, estimate->line[i]).text);
    putchar('\n');
    report_in_own_labels(start, estimate->moves[0].space);
}

void report_answer(const struct start *start, const struct options *options,
                   const struct answer *answer)
{
    struct view view = {start->game, start->notation};
    char mover = letter_of(ttt_current_turn(start->game));
    if (answer->values != NULL) {
        putchar('\n');
        draw(start, answer->values);
        printf("\nFor %c: w wins, d draws, l loses, ? is not proved.\n", mover);
    }

    const char *why = "not proved in time; try a larger --ms";
    if (answer->was_interrupted)
        why = "interrupted";
    else if (options->effort.nodes > 0 && answer->nodes >= options->effort.nodes)
        why = "not proved within the nodes; try a larger --nodes";
    if (answer->value == TTT_VALUE_UNKNOWN)
        printf("Value: unknown (%s)\n", why);
    else if (answer->value == TTT_VALUE_DRAW)
        printf("Value: draw\n");
    else
        printf("Value: %s for %c\n", answer->value == TTT_VALUE_WIN ? "win" : "loss", mover);

    if (answer->value != TTT_VALUE_UNKNOWN) {
        printf("Best move: %s\n", space_name(view, answer->space).text);
        report_in_own_labels(start, answer->space);
        if (answer->plies >= 0)
            printf("Plies: %d\n", answer->plies);
        else if (options->wants_plies)
            printf("Plies: unknown (%s)\n", why);
    }
    printf("Nodes: %" PRId64 "\n", answer->nodes);
    if (answer->value == TTT_VALUE_UNKNOWN)
        report_estimate(start, &answer->estimate);
}
