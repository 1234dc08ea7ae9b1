/* ttt-solve: proves what a position is worth, or reviews the game that led to it. */
#include "../common/review_text.h"
#include "book.h"
#include "json.h"
#include "report.h"

#include <stdio.h>
#include <stdlib.h>

static void solve(const struct start *start, const struct options *options)
{
    if (ttt_outcome(start->game) != TTT_IN_PROGRESS) {
        if (options->wants_json)
            json_answer(start, NULL);
        return;
    }

    struct answer answer = find_answer(start->game, options);
    if (options->wants_json)
        json_answer(start, &answer);
    else
        report_answer(start, options, &answer);
    free(answer.values);
}

static void review_game(const struct start *start, const struct options *options)
{
    struct view view = {start->game, start->notation};
    struct watch watch = start_watch();
    ttt_player *judge = new_judge(options, &watch);
    struct review review = start_review(start->game, judge);
    bool was_interrupted = false;
    while (!was_interrupted && review_next(&review)) {
        was_interrupted = end_watch(&watch);
        if (was_interrupted)
            review.count--; /* that verdict had only part of its search */
        else if (!options->wants_json)
            print_verdict(view, &review);
        watch = start_watch();
    }

    if (options->wants_json) {
        json_review(start, &review, was_interrupted);
    } else {
        print_chart(&review);
        if (was_interrupted)
            puts("The review was interrupted.");
    }
    end_review(&review);
    ttt_player_free(judge);
}

int main(int argc, char **argv)
{
    struct options options = read_options(argc, argv);
    struct start start = read_start(options.path, &options.setup);
    if (options.reviews && ttt_history(start.game, NULL, 0) == 0) {
        end_start(&start);
        refuse("--review needs moves: a save, an SGF, a .psq, a list of moves or --moves");
    }
    catch_interruptions();
    if (!options.wants_json)
        report_position(&start, &options);
    flush_output("the answer");
    if (options.book != NULL)
        grow_book(start.game, &options);
    else if (options.reviews)
        review_game(&start, &options);
    else
        solve(&start, &options);
    end_start(&start);
    flush_output("the answer");
    return EXIT_SUCCESS;
}
