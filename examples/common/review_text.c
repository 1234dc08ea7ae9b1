#include "review_text.h"

#include "complaint.h"
#include "score.h"
#include <stdio.h>
#include <stdlib.h>

/* The chart has STEPS rows on each side of its middle, and fits 80 columns with its labels. */
enum { STEPS = 4, MOST_COLUMNS = 68, WIDEST_BAR = 3, LABEL_WIDTH = 6, TICK_GAP = 5 };

struct review review_of(const ttt_game *game, ttt_player *judge)
{
    int count = ttt_history(game, NULL, 0);
    struct review review = {.count = count,
                            .spaces = allocate(count, sizeof(int)),
                            .scores = allocate(count, sizeof(int)),
                            .best_spaces = allocate(count, sizeof(int)),
                            .best_scores = allocate(count, sizeof(int)),
                            .verdicts = allocate(count, 1)};
    ttt_history(game, review.spaces, count);
    checked(ttt_review(judge, game, review.verdicts, review.scores, review.best_spaces,
                       review.best_scores, count));
    return review;
}

void free_review(struct review *review)
{
    free(review->spaces);
    free(review->scores);
    free(review->best_spaces);
    free(review->best_scores);
    free(review->verdicts);
}

bool is_error(const struct review *review, int move)
{
    return review->verdicts[move] == TTT_VERDICT_MISTAKE ||
           review->verdicts[move] == TTT_VERDICT_TURNING_POINT;
}

static void print_verdict(struct view view, const struct review *review, int move)
{
    int space = review->spaces[move];
    printf("%4d. %c %-4s %4s", move + 1, letter_of(ttt_mark_at(view.game, space)),
           space_name(view, space).text, score_name(review->scores[move]).text);
    if (is_error(review, move))
        printf("   better: %s (%s)", space_name(view, review->best_spaces[move]).text,
               score_name(review->best_scores[move]).text);
    puts(review->verdicts[move] == TTT_VERDICT_TURNING_POINT ? "   the turning point" : "");
}

/* A short game has wide bars, and in a long one a bar shows the last of several moves. */
struct chart {
    const ttt_game *game;
    const struct review *review;
    int bars, moves_per_bar, bar_width;
};

/* Counting from 1. */
static int move_of_bar(struct chart chart, int bar)
{
    int move = (bar + 1) * chart.moves_per_bar;
    return move < chart.review->count ? move : chart.review->count;
}

/* From -STEPS, for a win by O, to STEPS. */
static int height_of_bar(struct chart chart, int bar)
{
    int move = move_of_bar(chart, bar) - 1, lead = chart.review->scores[move] - SCORE_DRAW;
    int mark = ttt_mark_at(chart.game, chart.review->spaces[move]);
    int height = (abs(lead) * STEPS + SCORE_DRAW / 2) / SCORE_DRAW;
    return (lead > 0) == (mark == TTT_X) ? height : -height;
}

static void print_chart_row(struct chart chart, int level)
{
    const char *label = level == STEPS ? "X wins" : "O wins";
    printf("%*s |", LABEL_WIDTH, abs(level) == STEPS ? label : level == 0 ? "even" : "");
    int blanks = 0;
    for (int column = 0; column < chart.bars * chart.bar_width; column++) {
        int height = height_of_bar(chart, column / chart.bar_width);
        if (level == 0) {
            putchar('-');
        } else if (level > 0 ? height >= level : height <= level) {
            printf("%*s%c", blanks, "", level > 0 ? 'X' : 'O');
            blanks = 0;
        } else {
            blanks++;
        }
    }
    putchar('\n');
}

static void print_move_numbers(struct chart chart)
{
    printf("%*s  ", LABEL_WIDTH, "move");
    for (int bar = 0, column = 0; bar < chart.bars; bar++) {
        int blanks = bar * chart.bar_width - column;
        bool is_tick = bar == 0 || chart.bar_width == WIDEST_BAR || (bar + 1) % TICK_GAP == 0;
        if (is_tick && (bar == 0 || blanks > 0))
            column += printf("%*s%d", blanks, "", move_of_bar(chart, bar));
    }
    putchar('\n');
}

static void print_chart(const ttt_game *game, const struct review *review)
{
    struct chart chart = {
        .game = game, .review = review, .moves_per_bar = (review->count - 1) / MOST_COLUMNS + 1};
    chart.bars = (review->count - 1) / chart.moves_per_bar + 1;
    chart.bar_width =
        MOST_COLUMNS / chart.bars < WIDEST_BAR ? MOST_COLUMNS / chart.bars : WIDEST_BAR;
    putchar('\n');
    for (int level = STEPS; level >= -STEPS; level--)
        print_chart_row(chart, level);
    print_move_numbers(chart);
}

void print_review(struct view view, const struct review *review)
{
    int first = 0;
    while (first < review->count && review->verdicts[first] == TTT_VERDICT_PENDING)
        first++;
    if (first == review->count)
        return;
    puts("\nScores are for the side that moved. A percentage is an estimate, not proved.");
    for (int move = first; move < review->count; move++)
        print_verdict(view, review, move);
    if (first == 0)
        print_chart(view.game, review);
}
