/* The root of the threat search: its memory, its first moves, and ever deeper passes over them. */
#include "search/search.h"

#include "game/threats.h"
#include "search/tree.h"
#include "search/weight.h"

enum { MOST_DEPTH = 60 * TTT__PLY };

/* The moves to choose from, the best so far first. */
struct root {
    int spaces[TTT__FIRST_LISTED + TTT__MOST_BLOCKS]; /* a block need not be among the listed */
    int count;
};

static void carve(struct ttt__walk *walk, const struct ttt__shape *shape, struct ttt__arena *arena)
{
    ttt__map_carve(&walk->map, shape, arena);
    size_t plies = (size_t)ttt__min(shape->lines.space_count, TTT__MOST_PLIES);
    walk->keys =
        ttt__carve(arena, (plies * (size_t)walk->map.most_candidates + 1) * sizeof *walk->keys);
}

struct ttt__needs ttt__search_needs(const ttt_game *game)
{
    struct ttt__walk walk;
    struct ttt__arena arena = {0};
    carve(&walk, &game->shape, &arena);
    ttt__carve(&arena, sizeof(struct ttt__note));
    size_t potential = ttt__weightiest_space_bytes(&game->shape);
    /* A small board has few positions to keep notes on. */
    int doublings = ttt__min(game->shape.lines.space_count, 26);
    return (struct ttt__needs){arena.used > potential ? arena.used : potential,
                               (uint64_t)sizeof(struct ttt__note) << doublings};
}

static void put_first(struct root *root, int place)
{
    int space = root->spaces[place];
    memmove(root->spaces + 1, root->spaces, (size_t)place * sizeof space);
    root->spaces[0] = space;
}

/* Searches every move to one depth, as far as the budget goes, and gives the best score. */
static int pass_over(struct ttt__walk *walk, struct root *root, int depth)
{
    int best = -TTT__WON;
    for (int i = 0; i < root->count && !walk->budget->spent; i++) {
        int space = root->spaces[i];
        if (i > 0 && (ttt__scout_move(walk, space, depth, i, best) <= best || walk->budget->spent))
            continue;
        /* If the budget ends now, a move that seems better is the one to play. Without: 46%. */
        put_first(root, i);
        int score = ttt__score_move(walk, space, depth, best, TTT__WON);
        if (score <= best && !walk->budget->spent)
            put_first(root, 1);
        best = ttt__max(best, score);
    }
    return best;
}

static int deepen(struct ttt__walk *walk, struct root *root)
{
    /* Twice the empty spaces reaches the end of the game in spite of reductions. */
    int empty = walk->map.shape->lines.space_count - walk->map.position->mark_count;
    int most = ttt__min(MOST_DEPTH, 2 * empty * TTT__PLY);
    for (int depth = 0; depth < most && root->count > 1; depth += TTT__PLY) {
        int score = pass_over(walk, root, depth);
        if (walk->budget->spent || ttt__is_decided(score))
            break;
    }
    return root->spaces[0];
}

/* Gives the map's choice, or -1 if it shows no chance at all or the budget ends before it can. */
static int search_threats(struct ttt__task task)
{
    struct ttt__walk walk = {.salt = (uint32_t)ttt__random_bits(task.random),
                             .budget = task.budget};
    carve(&walk, &task.game->shape, &task.arena);
    walk.notes = ttt__notes_over(&task.arena);
    if (!ttt__map_survey(&walk.map, task.game->position, task.budget))
        return -1;

    int mover = task.game->position->turn;
    struct ttt__peak danger = ttt__peak_of(&walk.map, ttt__opponent(mover));
    struct ttt__choices choices = ttt__no_choices(&walk);
    ttt__choose_moves(&choices, danger);
    struct root root = {.count = 0};
    while (choices.count > 0) {
        int space = ttt__next_choice(&choices);
        /* Nobody can win at once, so nothing beats a fork. */
        if (walk.map.spots[mover][space].sum.threat >= TTT__FORK)
            return space;
        root.spaces[root.count++] = space;
    }
    /* With forks that no move spoils, the game is lost unless the opponent errs. */
    return root.count > 0 ? deepen(&walk, &root) : danger.space;
}

/* For a budget too small to read the board: near the last move, or else near the middle. */
static int nearby_space(const ttt_game *game)
{
    const struct ttt__lines *lines = &game->shape.lines;
    int marks = game->position->mark_count;
    int space = marks > game->set_count ? game->moves[marks - 1]
                                        : lines->rows / 2 * lines->cols + lines->cols / 2;
    while (game->position->marks[space] != TTT_EMPTY)
        space = space + 1 < lines->space_count ? space + 1 : 0;
    return space;
}

int ttt__search_choose(struct ttt__task task)
{
    int space = ttt__urgent_space(&task.game->shape, task.game->position, task.random);
    if (space < 0)
        space = search_threats(task);
    if (space < 0)
        space = ttt__weightiest_space(task);
    return space >= 0 ? space : nearby_space(task.game);
}
