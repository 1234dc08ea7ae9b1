/* ttt-solve: proves what a position is worth, ranks its moves, or reviews the game that led to it.
 */
#include "../common/review_text.h"
#include "book.h"
#include "json.h"
#include "report.h"
#include "review_sgf.h"

#include <stdio.h>
#include <stdlib.h>

static void list_best_moves(const struct start *start, const struct options *options)
{
    struct ranking ranking = find_ranking(start->game, options->best_count, options);
    if (options->wants_json)
        json_ranking(start, &ranking);
    else
        report_ranking(start, &ranking);
    free(ranking.moves);
}

static void solve(const struct start *start, const struct options *options)
{
    if (ttt_outcome(start->game) != TTT_IN_PROGRESS) {
        if (options->wants_json)
            json_answer(start, NULL);
        return;
    }
    if (options->best_count > 0) {
        list_best_moves(start, options);
        return;
    }
    struct answer answer = find_answer(start->game, options);
    if (options->wants_json)
        json_answer(start, &answer);
    else
        report_answer(start, options, &answer);
    free_answer(&answer);
}

static void review_game(const struct start *start, const struct options *options)
{
    struct watch watch = start_watch();
    ttt_player *judge = new_judge(options, &watch);
    struct review review = review_of(start->game, judge);
    bool was_interrupted = end_watch(&watch);
    if (!options->wants_json) {
        print_review((struct view){start->game, start->notation}, &review);
        if (was_interrupted)
            puts("The review was interrupted.");
        flush_output("the review");
    }
    if (options->sgf != NULL) {
        watch = start_watch();
        write_review_sgf(start, &review, was_interrupted ? NULL : judge, options->sgf);
        was_interrupted |= end_watch(&watch);
    }
    /* This comes last, since a file that cannot be written makes the one object an error. */
    if (options->wants_json)
        json_review(start, &review, was_interrupted);
    free_review(&review);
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
    if (options.sgf != NULL)
        check_review_sgf(&start, options.sgf);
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
