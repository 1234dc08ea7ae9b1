/*
 * The book grows depth first, so that the solver's table still holds the proof of a move when the
 * replies to that move are proved. A run that resumes walks the same way, and proves nothing where
 * the file says that a move is finished.
 */
#include "book.h"

#include "../common/names.h"
#include "book_moves.h"
#include "watch.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SECONDS_BETWEEN_SAVES = 15 };

enum { REACHED, UNPROVED };

struct growth {
    struct book book;
    struct book_provers provers;
    struct position_map seen;  /* REACHED or UNPROVED, for the positions that need a move */
    struct node_stack waiting; /* moves whose replies are still to be looked at */
    int move_count, unproved_count;
    struct watch watch;
    time_t started, saved;
    bool is_interrupted;
};

static void save_now_and_then(struct growth *growth)
{
    time_t now = time(NULL);
    if (difftime(now, growth->saved) < SECONDS_BETWEEN_SAVES || !growth->book.has_changed)
        return;
    growth->saved = now;
    save_book(&growth->book);
    growth->is_interrupted |= end_watch(&growth->watch);
    printf("Saved after %.0f s. Moves: %d, of which %d wait for their replies\n",
           difftime(now, growth->started), growth->move_count, growth->waiting.count);
    flush_output("the progress");
}

static int watch_growth(int64_t nodes, void *user)
{
    struct growth *growth = user;
    save_now_and_then(growth);
    growth->is_interrupted |= show_progress(growth->provers.nodes + nodes, &growth->watch) != 0;
    return growth->is_interrupted;
}

/*
 * Puts the move for a position on the stack, after proving it if the book has none. The position is
 * that of `parent`, or follows it by `reply`. Says whether the position has its move now.
 */
static bool reach(struct growth *growth, ttt_game *game, int parent, int reply)
{
    int seen = map_get(&growth->seen, game), node = map_get(&growth->book.nodes, game);
    if (seen != NOT_IN_MAP)
        return seen == REACHED;
    if (node == NOT_IN_MAP) {
        struct proved_move move = prove_book_move(&growth->provers, &growth->book, game);
        if (growth->is_interrupted)
            return false;
        if (move.value == TTT_VALUE_UNKNOWN) {
            map_put(&growth->seen, game, UNPROVED);
            growth->unproved_count++;
            return false;
        }
        if (reply >= 0)
            parent = checked(ttt_record_add(growth->book.record, parent, reply));
        node = add_book_move(&growth->book, parent, move);
    }
    map_put(&growth->seen, game, REACHED);
    *push_nodes(&growth->waiting, 1) = node;
    growth->move_count++;
    return true;
}

/* Reaches the position after each reply, if it has a move or, with `adds_moves`, needs one. */
static void answer_replies(struct growth *growth, int node, bool adds_moves)
{
    ttt_game *game;
    checked(ttt_record_game(growth->book.record, node, &game));
    bool has_all = true;
    for (int reply = 0; reply < ttt_space_count(game) && !growth->is_interrupted; reply++) {
        if (ttt_mark_space(game, reply, ttt_current_turn(game)) < 0)
            continue;
        if (ttt_outcome(game) == TTT_IN_PROGRESS &&
            (map_get(&growth->book.nodes, game) != NOT_IN_MAP ||
             (adds_moves && needs_book_move(&growth->provers, game))))
            has_all &= reach(growth, game, node, reply);
        ttt_undo(game);
    }
    if (has_all && !growth->is_interrupted)
        mark_finished(&growth->book, node);
    ttt_game_free(game);
}

static void empty_the_stack(struct growth *growth)
{
    while (growth->waiting.count > 0 && !growth->is_interrupted) {
        int node = growth->waiting.nodes[--growth->waiting.count];
        answer_replies(growth, node, is_unfinished(&growth->book, node));
    }
}

static void report_growth(const struct growth *growth, const ttt_game *start)
{
    int node = map_get(&growth->book.nodes, start);
    int value = node != NOT_IN_MAP ? value_of_book_move(&growth->book, node) : TTT_VALUE_UNKNOWN;
    if (value == TTT_VALUE_DRAW)
        puts("Value: draw");
    else if (value != TTT_VALUE_UNKNOWN)
        printf("Value: %s for %c\n", value == TTT_VALUE_WIN ? "win" : "loss",
               letter_of(ttt_current_turn(start)));
    printf("Moves in the book: %d\n", growth->move_count);
    printf("Nodes: %" PRId64 "\n", growth->provers.nodes);
    if (growth->is_interrupted)
        puts("The book was interrupted. It is saved, and the same command goes on with it.");
    else if (growth->unproved_count > 0)
        printf("Positions not proved: %d. A larger --ms or --nodes goes on with them.\n",
               growth->unproved_count);
    else
        puts("The book is complete.");
}

void grow_book(const ttt_game *start, const struct options *options)
{
    if (ttt_outcome(start) != TTT_IN_PROGRESS)
        refuse("--book needs a position with a move to make");
    struct growth growth = {.book = open_book(options->book, start), .watch = start_watch()};
    growth.started = growth.saved = time(NULL);
    /* A file that cannot be written should say so before the work, and not after it. */
    save_book(&growth.book);
    growth.provers = start_provers(options, watch_growth, &growth);

    /* The file may have the position in another orientation. */
    ttt_game *game;
    checked(ttt_record_game(growth.book.record, growth.book.start, &game));
    reach(&growth, game, growth.book.start, -1);
    ttt_game_free(game);
    empty_the_stack(&growth);
    if (options->has_both_sides)
        answer_replies(&growth, growth.book.start, true);
    empty_the_stack(&growth);

    end_watch(&growth.watch);
    save_book(&growth.book);
    report_growth(&growth, start);
    end_provers(&growth.provers);
    close_book(&growth.book);
    map_free(&growth.seen);
    free(growth.waiting.nodes);
}
