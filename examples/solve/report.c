#include "report.h"

#include "../common/drawing.h"
#include "../common/foul.h"
#include "../common/record_text.h"
#include "../common/score.h"
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { INDENT = 3, LAYERS_WIDTH = 80 };

struct picture {
    const ttt_game *game;
    const struct answer *answer; /* with a value for each space, or NULL */
};

/* A mark, or an empty space's value and the distance of a win or a loss: "w3". */
static struct name symbol_of(const struct picture *picture, int space)
{
    static const char symbols[] = {
        [TTT_VALUE_UNKNOWN] = '?', [TTT_VALUE_OCCUPIED] = '.', [TTT_VALUE_LOSS] = 'l',
        [TTT_VALUE_DRAW] = 'd',    [TTT_VALUE_WIN] = 'w',      [TTT_VALUE_UNDECIDED] = '-'};
    const struct answer *answer = picture->answer;
    int mark = ttt_mark_at(picture->game, space);
    if (mark != TTT_EMPTY || answer == NULL)
        return (struct name){{letter_of(mark)}};
    int value = answer->values[space];
    struct name name = {{symbols[value]}};
    if (answer->distances != NULL && answer->distances[space] > 0 && value != TTT_VALUE_DRAW)
        snprintf(name.text + 1, sizeof name.text - 1, "%d", answer->distances[space]);
    return name;
}

static void print_space(const void *picture, int space, int width)
{
    printf("%*s", width, symbol_of(picture, space).text);
}

static void draw(const struct start *start, const struct answer *answer)
{
    struct picture picture = {start->game, answer};
    int widest = 1;
    for (int space = 0; space < ttt_space_count(start->game); space++) {
        int width = (int)strlen(symbol_of(&picture, space).text);
        widest = width > widest ? width : widest;
    }
    draw_board(&(struct drawing){.view = {start->game, start->notation},
                                 .print_space = print_space,
                                 .user = &picture,
                                 .space_width = widest,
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

static void print_line(struct view view, const struct line *line)
{
    for (int i = 0; i < line->length; i++)
        printf(" %s", space_name(view, line->spaces[i]).text);
    putchar('\n');
}

static void report_estimate(const struct start *start, const struct ranking *estimate)
{
    struct view view = {start->game, start->notation};
    printf("\nEstimate: %s for %c (not proved)\n", score_name(estimate->score).text,
           letter_of(ttt_current_turn(view.game)));
    fputs("Likely moves:", stdout);
    for (int i = 0; i < estimate->count; i++)
        printf("%s %s (%s)", i > 0 ? "," : "", space_name(view, estimate->moves[i].space).text,
               score_name(estimate->moves[i].score).text);
    fputs("\nExpected line:", stdout);
    print_line(view, &estimate->moves[0].line);
    report_in_own_labels(start, estimate->moves[0].space);
}

static void print_ranked_moves(struct view view, const struct ranking *ranking)
{
    for (int i = 0; i < ranking->count; i++) {
        const struct ranked_move *move = &ranking->moves[i];
        struct phrase score;
        snprintf(score.text, sizeof score.text, move->plies > 0 ? "%s in %d" : "%s",
                 score_name(move->score).text, move->plies);
        printf("%4d. %-4s %-10s ", i + 1, space_name(view, move->space).text, score.text);
        print_line(view, &move->line);
    }
}

void report_ranking(const struct start *start, const struct ranking *ranking)
{
    printf("Scores are for %c, and distances in plies. A percentage is an estimate.\n",
           letter_of(ttt_current_turn(start->game)));
    print_ranked_moves((struct view){start->game, start->notation}, ranking);
    report_in_own_labels(start, ranking->moves[0].space);
    printf("Nodes: %" PRId64 "\n", ranking->nodes);
    if (ranking->was_interrupted)
        puts("The search was interrupted.");
}

static void report_values(const struct start *start, const struct options *options,
                          const struct answer *answer)
{
    int wins = 0, draws = 0, unknown = 0;
    for (int space = 0; space < ttt_space_count(start->game); space++) {
        wins += answer->values[space] == TTT_VALUE_WIN;
        draws += answer->values[space] == TTT_VALUE_DRAW;
        unknown += answer->values[space] == TTT_VALUE_UNKNOWN;
    }
    putchar('\n');
    draw(start, answer);
    printf("\nFor %c: w wins, %s, l loses, ? is not proved.\n",
           letter_of(ttt_current_turn(start->game)),
           options->most_plies > 0 && draws == 0 ? "- does neither in time" : "d draws");
    if (answer->distances != NULL)
        puts("A number is the plies to the end, the move itself included.");
    if (options->most_plies > 0) {
        printf("Moves that win within %d: %s%d\n", options->most_plies,
               unknown > 0 ? "at least " : "", wins);
        print_ranked_moves((struct view){start->game, start->notation}, &answer->solutions);
    }
}

void report_answer(const struct start *start, const struct options *options,
                   const struct answer *answer)
{
    struct view view = {start->game, start->notation};
    char mover = letter_of(ttt_current_turn(start->game));
    if (answer->values != NULL)
        report_values(start, options, answer);

    const char *why = "not proved in time; try a larger --ms";
    if (answer->was_interrupted)
        why = "interrupted";
    else if (options->effort.nodes > 0 && answer->nodes >= options->effort.nodes)
        why = "not proved within the nodes; try a larger --nodes";
    if (answer->value == TTT_VALUE_UNKNOWN)
        printf("Value: unknown (%s)\n", why);
    else if (answer->value == TTT_VALUE_UNDECIDED)
        printf("Value: undecided (neither side can force a win within %d)\n", options->most_plies);
    else if (answer->value == TTT_VALUE_DRAW)
        printf("Value: draw\n");
    else
        printf("Value: %s for %c\n", answer->value == TTT_VALUE_WIN ? "win" : "loss", mover);

    if (answer->space >= 0) {
        printf("Best move: %s\n", space_name(view, answer->space).text);
        report_in_own_labels(start, answer->space);
        if (answer->plies >= 0)
            printf("Plies: %d\n", answer->plies);
        else if (options->wants_plies)
            printf("Plies: unknown (%s)\n", why);
    }
    printf("Nodes: %" PRId64 "\n", answer->nodes);
    if (answer->value == TTT_VALUE_UNKNOWN && answer->estimate.count > 0)
        report_estimate(start, &answer->estimate);
}
