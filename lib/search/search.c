/* The root of the threat search: its memory, its first moves, and ever deeper passes over them. */
#include "search/search.h"

#include "search/state.h"

enum {
    MOST_DEPTH = 60 * TTT__PLY,
    /* A block need not be among the listed spaces. */
    MOST_ROOT_MOVES = TTT__FIRST_LISTED + TTT__MOST_BLOCKS
};

/* The moves to choose from, the best so far first. */
struct root {
    int spaces[MOST_ROOT_MOVES];
    int count;
};

static void carve(struct ttt__search *search, const struct ttt__shape *shape,
                  struct ttt__arena *arena)
{
    ttt__map_carve(&search->map, shape, arena);
    size_t plies = (size_t)ttt__min(shape->lines.space_count, TTT__MOST_PLIES);
    search->keys =
        ttt__carve(arena, (plies * (size_t)search->map.most_candidates + 1) * sizeof *search->keys);
}

struct ttt__needs ttt__search_needs(const ttt_game *game)
{
    struct ttt__search search;
    struct ttt__arena arena = {0};
    carve(&search, &game->shape, &arena);
    ttt__carve(&arena, sizeof(struct ttt__tt_entry));
    size_t weights = ttt__heaviest_space_bytes(&game->shape);
    /* A small board has few positions to remember. */
    int doublings = ttt__min(game->shape.lines.space_count, 26);
    return (struct ttt__needs){arena.used > weights ? arena.used : weights,
                               (uint64_t)sizeof(struct ttt__tt_entry) << doublings};
}

static void put_first(struct root *root, int index)
{
    int space = root->spaces[index];
    memmove(root->spaces + 1, root->spaces, (size_t)index * sizeof space);
    root->spaces[0] = space;
}

/* Searches every move to one depth, as far as the budget goes, and gives the best score. */
static int search_root(struct ttt__search *search, struct root *root, int depth)
{
    int best = -TTT__WON;
    for (int i = 0; i < root->count && !search->budget->spent; i++) {
        int space = root->spaces[i];
        if (i > 0 &&
            (ttt__scout_move(search, space, depth, i, best) <= best || search->budget->spent))
            continue;
        /* If the budget ends now, a move that seems better is the one to play. */
        put_first(root, i);
        int score = ttt__score_move(search, space, depth, best, TTT__WON);
        if (score <= best && !search->budget->spent)
            put_first(root, 1);
        best = ttt__max(best, score);
    }
    return best;
}

static int deepen(struct ttt__search *search, struct root *root)
{
    /* Twice the empty spaces reaches the end of the game in spite of reductions. */
    int empty = search->map.shape->lines.space_count - search->map.position->mark_count;
    int most = ttt__min(MOST_DEPTH, 2 * empty * TTT__PLY);
    for (int depth = 0; depth < most && root->count > 1; depth += TTT__PLY) {
        int score = search_root(search, root, depth);
        if (search->budget->spent || ttt__is_decided(score))
            break;
    }
    return root->spaces[0];
}

/* Gives the map's choice, or -1 if it shows no live line or the budget ends before it can. */
static int search_threats(struct ttt__context context)
{
    struct ttt__search search = {.salt = (uint32_t)ttt__random_bits(context.random),
                                 .budget = context.budget};
    carve(&search, &context.game->shape, &context.arena);
    search.table = ttt__tt_over(&context.arena);
    if (!ttt__map_fill(&search.map, context.game->position, context.budget))
        return -1;

    int mover = context.game->position->turn;
    struct ttt__top_threat danger = ttt__top_threat_of(&search.map, ttt__opponent(mover));
    struct ttt__move_picker picker = ttt__empty_picker(&search);
    ttt__add_moves(&picker, danger);
    struct root root = {.count = 0};
    while (picker.count > 0 && root.count < MOST_ROOT_MOVES) {
        int space = ttt__pick_move(&picker);
        if (!ttt__is_safe(search.map.shape, search.map.position, space, mover))
            continue;
        /* Nobody can win at once, so nothing beats a fork. */
        if (search.map.cells[mover][space].threat >= TTT__FORK)
            return space;
        root.spaces[root.count++] = space;
    }
    if (root.count > 0)
        return deepen(&search, &root);
    /* With forks that no move spoils, the game is lost unless the opponent errs. */
    bool can_block = danger.space >= 0 &&
                     ttt__is_safe(search.map.shape, search.map.position, danger.space, mover);
    return can_block ? danger.space : -1;
}

/* For a budget too small to read the board: near the last move, or else near the middle. */
static int nearby_space(const ttt_game *game)
{
    const struct ttt__lines *lines = &game->shape.lines;
    int marks = game->position->mark_count;
    int space = marks > game->set_count ? game->moves[marks - 1]
                                        : lines->rows / 2 * lines->cols + lines->cols / 2;
    return ttt__next_safe_space(&game->shape, game->position, space);
}

int ttt__search_choose(struct ttt__context context)
{
    int space = ttt__urgent_space(&context.game->shape, context.game->position, context.random);
    if (space < 0)
        space = search_threats(context);
    if (space < 0)
        space = ttt__heaviest_space(context);
    return space >= 0 ? space : nearby_space(context.game);
}
