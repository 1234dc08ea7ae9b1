/* Makes, copies and frees games. A game is one block of memory, the heap's or the caller's. */
#include "game/handle.h"

ttt_game ttt__game_carve(const ttt_game *game, struct ttt__arena *arena)
{
    ttt_game like = {.shape = game->shape};
    like.shape.steps = NULL;
    like.position = ttt__position_carve(&game->shape, arena);
    like.moves = ttt__carve(arena, (size_t)game->shape.lines.space_count * sizeof *like.moves);
    return like;
}

/* A `model` that is only a shape gives an empty board, and has its table computed. */
ttt_game *ttt__game_clone_into(const ttt_game *model, struct ttt__arena *arena)
{
    size_t table_bytes = ttt__products_table_bytes(&model->shape);
    ttt_game *game = ttt__carve(arena, sizeof *game);
    void *table = ttt__carve(arena, table_bytes);
    ttt_game carved = ttt__game_carve(model, arena);
    if (game == NULL)
        return NULL;
    *game = carved;
    game->shape.table = table;
    if (model->position != NULL) {
        memcpy(table, model->shape.table, table_bytes);
        ttt_game_copy(game, model);
    } else {
        ttt__products_tabulate(&game->shape, table);
        ttt_reset(game);
    }
    return game;
}

static int clone_on_heap(const ttt_game *model, ttt_game **out)
{
    struct ttt__arena arena = {0};
    ttt__game_clone_into(model, &arena);
    void *memory = ttt__arena_allocate(&arena);
    *out = ttt__game_clone_into(model, &arena);
    if (*out == NULL)
        return TTT_ERR_MEMORY;
    (*out)->allocation = memory;
    return TTT_OK;
}

int ttt_game_bytes(int rows, int cols, int k, int rules)
{
    ttt_game model = {0};
    int status = ttt__shape_init(&model.shape, rows, cols, k, rules);
    if (status < 0)
        return status;
    struct ttt__arena measure = {0};
    ttt__game_clone_into(&model, &measure);
    return (int)measure.used + TTT__ALIGNMENT_SLACK;
}

int ttt_game_init(void *memory, size_t bytes, int rows, int cols, int k, int rules, ttt_game **out)
{
    if (out != NULL)
        *out = NULL;
    if (out == NULL || memory == NULL)
        return TTT_ERR_ARGUMENT;
    ttt_game model = {0};
    int status = ttt__shape_init(&model.shape, rows, cols, k, rules);
    if (status < 0)
        return status;
    if (bytes < (size_t)ttt_game_bytes(rows, cols, k, rules))
        return TTT_ERR_MEMORY;

    struct ttt__arena arena = ttt__arena_over(memory, bytes);
    *out = ttt__game_clone_into(&model, &arena);
    return TTT_OK;
}

int ttt_game_new_mnk(int rows, int cols, int k, int rules, ttt_game **out)
{
    if (out == NULL)
        return TTT_ERR_ARGUMENT;
    *out = NULL;
    ttt_game model = {0};
    int status = ttt__shape_init(&model.shape, rows, cols, k, rules);
    return status < 0 ? status : clone_on_heap(&model, out);
}

int ttt_game_new(int size, ttt_game **out)
{
    return ttt_game_new_mnk(size, size, size, 0, out);
}

int ttt_game_new_cube(int size, int k, int rules, ttt_game **out)
{
    int rows = size >= 0 && size <= TTT_MAX_SIDE ? size * size : 0;
    return ttt_game_new_mnk(rows, size, k, rules | TTT_RULE_CUBE, out);
}

int ttt_game_clone(const ttt_game *game, ttt_game **out)
{
    if (out != NULL)
        *out = NULL;
    return game != NULL && out != NULL ? clone_on_heap(game, out) : TTT_ERR_ARGUMENT;
}

int ttt_game_copy(ttt_game *to, const ttt_game *from)
{
    if (to == NULL || from == NULL)
        return TTT_ERR_ARGUMENT;
    if (!ttt__games_match(to, from))
        return TTT_ERR_SIZE;
    if (to != from) {
        size_t move_count = (size_t)(from->position->mark_count - from->set_count);
        ttt__position_copy(&to->shape, to->position, from->position);
        to->set_count = from->set_count;
        memcpy(to->moves + to->set_count, from->moves + to->set_count,
               move_count * sizeof *to->moves);
    }
    return TTT_OK;
}

void ttt_game_free(ttt_game *game)
{
    if (game != NULL)
        ttt__release(game->allocation);
}
