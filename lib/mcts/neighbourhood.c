/*
 * Keeps rollouts near the marks. On a big board a uniform rollout is won by chance, far from the
 * game, and so tells one move from another no better than a coin.
 *
 * The neighbourhood is the empty spaces within k - 1 king's moves of a mark, which takes in every
 * line that holds one. A rollout that fills it is a draw. The tree's quiet moves keep to the nearer
 * half of that distance. A reply further off is never tried, so only forced moves prove anything.
 */
#include "mcts/search.h"

enum { STEPS_PER_DIRECTION = 4, SCANNED_SPACES_PER_STEP = 2 };

/* A breadth-first search outward from the marks. */
struct flood {
    const struct ttt__lines *lines;
    uint8_t *is_reached;
    int *queue;
    int count;
};

static void reach(struct flood *flood, int space)
{
    if (!flood->is_reached[space]) {
        flood->is_reached[space] = true;
        flood->queue[flood->count++] = space;
    }
}

static void reach_neighbours(struct flood *flood, int space)
{
    struct ttt__room room;
    ttt__room_around(flood->lines, space, &room);
    for (int direction = 0; direction < flood->lines->directions; direction++) {
        if (room.before[direction] > 0)
            reach(flood, space - flood->lines->stride[direction]);
        if (room.after[direction] > 0)
            reach(flood, space + flood->lines->stride[direction]);
    }
}

/* An empty board starts from its middle. */
static void reach_marks(struct flood *flood, const struct ttt__position *position)
{
    const struct ttt__lines *lines = flood->lines;
    memset(flood->is_reached, false, (size_t)lines->space_count);
    for (int space = 0; flood->count < position->mark_count; space++)
        if (position->marks[space] != TTT_EMPTY)
            reach(flood, space);
    if (flood->count == 0)
        reach(flood, ttt__middle_space(lines));
}

void ttt__mcts_keep_to_neighbourhood(struct ttt__mcts *search)
{
    const ttt_game *game = search->context.game;
    const struct ttt__lines *lines = &game->shape.lines;
    struct ttt__budget *budget = search->context.budget;
    /* Past this the neighbourhood saves little, and the whole board allows more proofs. */
    int most = lines->space_count / 2, mark_count = game->position->mark_count;
    if (search->deck.spaces == NULL || mark_count >= most ||
        !ttt__holds(&game->shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL | TTT__LINE_WINS))
        return;

    /* The array for the near spaces holds the flags until those are known. */
    struct flood flood = {lines, (uint8_t *)search->near_spaces, search->forest.spaces, 0};
    reach_marks(&flood, game->position);
    ttt__budget_spend(budget, 0, lines->space_count / SCANNED_SPACES_PER_STEP);
    int near_end = 0;
    for (int distance = 1, done = 0; distance < lines->k; distance++) {
        for (int ring_end = flood.count; done < ring_end; done++) {
            reach_neighbours(&flood, flood.queue[done]);
            if (flood.count > most ||
                !ttt__budget_spend(budget, 0, (int64_t)lines->directions * STEPS_PER_DIRECTION))
                return;
        }
        near_end = 2 * distance <= lines->k ? flood.count : near_end;
    }
    const int *empty = flood.queue + mark_count;
    search->deck.count = flood.count - mark_count;
    memcpy(search->deck.spaces, empty, (size_t)search->deck.count * sizeof *empty);
    search->forest.candidate_count = near_end - mark_count;
    search->forest.candidates =
        memcpy(search->near_spaces, empty, (size_t)search->forest.candidate_count * sizeof *empty);
}
