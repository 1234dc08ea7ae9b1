#include "search/root.h"

enum { MOST_DEPTH = 60 * TTT__PLY };

static void carve_search(struct ttt__search *search, const struct ttt__shape *shape,
                         struct ttt__arena *arena)
{
    ttt__map_carve(&search->map, shape, arena);
    size_t plies = (size_t)ttt__min(shape->lines.space_count, TTT__MOST_PLIES);
    search->keys =
        ttt__carve(arena, (plies * (size_t)search->map.most_candidates + 1) * sizeof *search->keys);
}

struct ttt__engine_needs ttt__search_needs(const struct ttt__shape *shape)
{
    struct ttt__search search;
    struct ttt__arena arena = {0};
    carve_search(&search, shape, &arena);
    size_t weights = ttt__heaviest_space_bytes(shape);
    size_t least = arena.used > weights ? arena.used : weights;
    return (struct ttt__engine_needs){.working_bytes = least,
                                      .ample_bytes = least + ttt__network_bytes(shape) +
                                                     ttt__change_cache_bytes(shape),
                                      .search_table_bytes = ttt__table_bytes_of_use(shape)};
}

bool ttt__search_init(struct ttt__search *search, struct ttt__context context)
{
    *search = (struct ttt__search){.budget = context.budget,
                                   .salt = (uint32_t)ttt__random_bits(context.random)};
    carve_search(search, &context.game->shape, &context.arena);
    if (!ttt__map_fill(&search->map, context.game->position, context.budget))
        return false;
    if (!ttt__network_evaluator(&search->evaluator, &search->map, &context.arena, context.budget))
        search->evaluator = ttt__formula_evaluator(&search->map);
    ttt__map_use_cache(&search->map, &context.arena);
    search->table = ttt__roomier_table(context.tables, &context.tables->search, &search->own_table,
                                       context.arena);
    search->key = ttt__key_with_context(context.key, search->evaluator.number);
    return true;
}

void ttt__list_root_moves(struct ttt__search *search, struct ttt__top_threat danger,
                          struct ttt__root *root)
{
    const struct ttt__position *position = search->map.position;
    struct ttt__move_picker picker;
    ttt__list_moves(search, danger, &picker);
    root->count = 0;
    while (picker.count > 0 && root->count < TTT__MOST_ROOT_MOVES) {
        int space = ttt__pick_move(&picker);
        root->surprises[root->count] = (int16_t)ttt__surprise(&picker);
        if (ttt__is_safe(search->map.shape, position, space, position->turn))
            root->spaces[root->count++] = space;
        /* The rules may have taken long, and one move is enough to fall back on. */
        if (!ttt__budget_spend(search->budget, 0, 0) && root->count > 0)
            break;
    }
}

int ttt__index_in_root(const struct ttt__root *root, int space)
{
    int index = 0;
    while (index < root->count && root->spaces[index] != space)
        index++;
    return index;
}

void ttt__add_root_move(struct ttt__root *root, int space)
{
    if (ttt__index_in_root(root, space) < root->count)
        return;
    root->count = ttt__min(root->count + 1, TTT__MOST_ROOT_MOVES);
    root->spaces[root->count - 1] = space;
    root->surprises[root->count - 1] = 0;
}

int ttt__most_depth(const struct ttt__search *search)
{
    /* Twice the empty spaces reaches the end of the game in spite of reductions. */
    int empty = search->map.shape->lines.space_count - search->map.position->mark_count;
    return ttt__min(MOST_DEPTH, 2 * empty * TTT__PLY);
}

int ttt__static_score(struct ttt__search *search, int space)
{
    struct ttt__undo undo;
    ttt__search_enter(search, space, &undo);
    int score = -ttt__evaluate(search);
    ttt__search_undo(search, &undo);
    return score;
}

/* A win, an only block or a fork needs no entry in the table, and gets none. */
static int expected_move(const struct ttt__search *search)
{
    const struct ttt__threat_map *map = &search->map;
    struct ttt__top_threat own = ttt__top_threat_of(map, map->position->turn);
    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(map->position->turn));
    int space = ttt__recall_transposition(search->table, search->key).space;
    if (own.threat < TTT__WIN && danger.threat >= TTT__WIN) {
        struct ttt__blocks answers = ttt__answers_to(map, danger);
        return ttt__is_block(answers, space) ? space : answers.spaces[0];
    }
    if (own.threat >= TTT__FORK)
        return own.space;
    return space >= 0 && ttt__is_legal(map->shape, map->position, space) ? space : -1;
}

void ttt__report_line(struct ttt__search *search, int space, int score, int depth,
                      struct ttt__report *report)
{
    const struct ttt__threat_map *map = &search->map;
    struct ttt__undo undos[TTT__MOST_PLIES];
    int played = 0;
    ttt__report_move(report, space, ttt__expected_result(search, score), depth / TTT__PLY + 1);
    while (played < ttt__min(report->line_length, TTT__MOST_PLIES)) {
        ttt__search_enter(search, report->line[played], &undos[played]);
        played++;
        int next = map->position->outcome == TTT_IN_PROGRESS ? expected_move(search) : -1;
        if (next >= 0)
            ttt__report_next(report, next);
    }
    while (played > 0)
        ttt__search_undo(search, &undos[--played]);
}
