/* Lists the best moves of a scoreboard in order, and keeps their lines. */
#include "engine/engine.h"

enum {
    /* Well above the number of moves that a search lists. Any further move's line is itself. */
    MOST_KEPT_LINES = 1024,
    /* These structs hold pointers, and take the same room on every platform. */
    RANKING_BYTES = 64,
    REPORT_BYTES = 24,
    SCORE_BITS = 10,
    PLIES_BITS = TTT__SPACE_BITS + 1
};

_Static_assert(sizeof(struct ttt__ranking) <= RANKING_BYTES, "a ranking must fit");
_Static_assert(sizeof(struct ttt__report) <= REPORT_BYTES, "a report must fit");

struct ttt__ranking *ttt__ranking_carve(struct ttt__arena *arena, struct ttt__scores *scores,
                                        int capacity, int line_capacity)
{
    size_t spaces = (size_t)scores->count;
    struct ttt__ranking *place = ttt__carve(arena, RANKING_BYTES);
    struct ttt__ranking ranking = {.capacity = capacity,
                                   .report_capacity = ttt__min(scores->count, MOST_KEPT_LINES)};
    scores->by_space = ttt__carve(arena, spaces * sizeof *scores->by_space);
    scores->plies = ttt__carve(arena, spaces * sizeof *scores->plies);
    ranking.ranks = ttt__carve(arena, (size_t)capacity * sizeof *ranking.ranks);
    ranking.keys = ttt__carve(arena, (size_t)capacity * sizeof *ranking.keys);
    ranking.report_of = ttt__carve(arena, spaces * sizeof *ranking.report_of);
    ranking.reports = ttt__carve(arena, (size_t)ranking.report_capacity * REPORT_BYTES);
    int32_t *lines =
        ttt__carve(arena, (size_t)ranking.report_capacity * (size_t)line_capacity * sizeof *lines);
    if (place == NULL)
        return NULL;

    for (int space = 0; space < scores->count; space++)
        ranking.report_of[space] = scores->plies[space] = -1;
    for (int i = 0; i < ranking.report_capacity; i++, lines += line_capacity)
        ranking.reports[i] =
            (struct ttt__report){.line = lines, .line_capacity = (int16_t)line_capacity};
    *place = ranking;
    return place;
}

struct ttt__report *ttt__report_for(struct ttt__ranking *ranking, int space)
{
    if (ranking == NULL)
        return NULL;
    if (ranking->report_of[space] < 0 && ranking->report_count < ranking->report_capacity) {
        ranking->report_of[space] = ranking->report_count;
        ttt__report_move(&ranking->reports[ranking->report_count++], space,
                         ttt__as_estimate(TTT__PROVED_DRAW), 1);
    }
    return ttt__kept_report(ranking, space);
}

static struct ttt__rank rank_of(const struct ttt__scoreboard *board, int space, int ceiling)
{
    int score = board->scores.by_space[space];
    if (ttt__is_estimate(score) && space != board->report->line[0])
        score = ttt__min(score, ceiling);
    return (struct ttt__rank){space, score, ttt__max(0, board->scores.plies[space])};
}

/*
 * A better move has a greater key. From its highest bits down, a key holds the score; the distance;
 * whether the move is the favourite; the estimate before the ceiling cut it; and the space.
 */
static uint64_t key_of_rank(const struct ttt__scoreboard *board, struct ttt__rank rank)
{
    enum { FURTHEST = (1 << PLIES_BITS) - 1 };
    const struct ttt__report *report = board->report;
    /* Short distances are the first to be proved, so one that is not is taken to be long. But no
     * loss is slower than the position's own. */
    int plies = rank.plies > 0 ? rank.plies : FURTHEST;
    if (report->value == TTT_VALUE_LOSS && report->plies > 0)
        plies = ttt__min(plies, report->plies);
    uint64_t key = (uint64_t)rank.score << PLIES_BITS |
                   (uint64_t)(rank.score == TTT__PROVED_WIN ? FURTHEST - plies : plies);
    key = key << 1 | (rank.space == report->line[0]);
    key = key << SCORE_BITS | (uint64_t)board->scores.by_space[rank.space];
    return ttt__move_key(key, rank.space, TTT__SPACE_MASK);
}

/* Puts a key in the place of the least, in a heap that has its least key first. */
static void replace_least(uint64_t *heap, int count, uint64_t key)
{
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= key)
            break;
        heap[at] = heap[child];
    }
    heap[at] = key;
}

/* The ranks are no more than the legal spaces, so every place in the heap gets a real key. */
static void list_best_moves(const struct ttt__scoreboard *board)
{
    struct ttt__ranking *ranking = board->ranking;
    uint64_t *heap = ranking->keys;
    int ceiling = ttt__estimate_ceiling(board);
    ranking->count = ranking->capacity;
    memset(heap, 0, (size_t)ranking->count * sizeof *heap);
    for (int space = 0; space < board->scores.count; space++) {
        if (board->scores.by_space[space] == TTT__UNPLAYABLE)
            continue;
        uint64_t key = key_of_rank(board, rank_of(board, space, ceiling));
        if (key > heap[0])
            replace_least(heap, ranking->count, key);
    }
    for (int left = ranking->count - 1; left >= 0; left--) {
        ranking->ranks[left] = rank_of(board, ttt__space_of_key(heap[0], TTT__SPACE_MASK), ceiling);
        replace_least(heap, left, heap[left]);
    }
}

void ttt__rank_moves(const struct ttt__scoreboard *board)
{
    struct ttt__ranking *ranking = board->ranking;
    struct ttt__report *report = board->report;
    struct ttt__report *kept = ttt__report_for(ranking, report->line[0]);
    if (kept != NULL)
        ttt__copy_line(kept, report);
    list_best_moves(board);
    for (int i = 0; i < ranking->count; i++)
        ttt__report_for(ranking, ranking->ranks[i].space);

    /* Of two proved moves with one value, the distances may since have put the other first. */
    int first = ranking->ranks[0].space;
    kept = ttt__kept_report(ranking, first);
    if (kept != NULL)
        ttt__copy_line(report, kept);
    else if (first != report->line[0])
        ttt__report_move(report, first, report->score, 1);
}
