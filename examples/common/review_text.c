#include "review_text.h"

#include "complaint.h"
#include "score.h"
#include <stdio.h>
#include <stdlib.h>

/* The chart has STEPS rows on each side of its middle, and fits 80 columns with its labels. */
enum { STEPS = 4, MOST_COLUMNS = 68, WIDEST_BAR = 3, LABEL_WIDTH = 6, TICK_GAP = 5 };

void print_verdict(struct view view, const struct review *review)
{
    const struct verdict *verdict = &review->verdicts[review->count - 1];
    if (review->count == 1)
        puts("\nScores are for the side that moved. A percentage is an estimate, not proved.");
    printf("%4d. %c %-4s %4s", review->count, letter_of(verdict->mark),
           space_name(view, verdict->space).text, score_name(verdict->score).text);
    if (verdict->better_space >= 0)
        printf("   better: %s (%s)", space_name(view, verdict->better_space).text,
               score_name(verdict->better_score).text);
    putchar('\n');
    flush_output("the review");
}

/* A short game has wide bars, and in a long one a bar shows the last of several moves. */
struct chart {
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
    const struct verdict *verdict = &chart.review->verdicts[move_of_bar(chart, bar) - 1];
    int lead = verdict->score - SCORE_DRAW;
    int height = (abs(lead) * STEPS + SCORE_DRAW / 2) / SCORE_DRAW;
    return (lead > 0) == (verdict->mark == TTT_X) ? height : -height;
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

void print_chart(const struct review *review)
{
    if (review->count == 0)
        return;
    struct chart chart = {.review = review,
                          .moves_per_bar = (review->count - 1) / MOST_COLUMNS + 1};
    chart.bars = (review->count - 1) / chart.moves_per_bar + 1;
    chart.bar_width =
        MOST_COLUMNS / chart.bars < WIDEST_BAR ? MOST_COLUMNS / chart.bars : WIDEST_BAR;
    putchar('\n');
    for (int level = STEPS; level >= -STEPS; level--)
        print_chart_row(chart, level);
    print_move_numbers(chart);
}
