/* Makes, copies and frees games. A game is one block of memory, the heap's or the caller's. */
#include "base/memory.h"
#include "game/handle.h"

enum { KNOWN_RULES = TTT_RULE_O_STARTS };

static int describe(ttt_game *plan, int rows, int cols, int k, int rules)
{
    if (rows < 1 || rows > TTT_MAX_SIDE || cols < 1 || cols > TTT_MAX_SIDE || k < 2 ||
        k > ttt__max(rows, cols))
        return TTT_ERR_SIZE;
    if ((rules & ~KNOWN_RULES) != 0)
        return TTT_ERR_UNSUPPORTED;
    *plan = (ttt_game){.rules = rules};
    ttt__shape_init(&plan->shape, rows, cols, k,
                    offsetof(struct ttt__position, marks) + (size_t)rows * (size_t)cols);
    return TTT_OK;
}

ttt_game ttt__game_carve(const ttt_game *game, struct ttt__arena *arena)
{
    ttt_game like = {.shape = game->shape, .rules = game->rules};
    like.position = ttt__position_carve(&game->shape, arena);
    like.moves = ttt__carve(arena, (size_t)game->shape.lines.space_count * sizeof *like.moves);
    return like;
}

static ttt_game *lay_out(const ttt_game *plan, struct ttt__arena *arena)
{
    ttt_game *game = ttt__carve(arena, sizeof *game);
    void *table = ttt__carve(arena, ttt__shape_table_bytes(&plan->shape));
    ttt_game carved = ttt__game_carve(plan, arena);
    if (game != NULL) {
        *game = carved;
        ttt__shape_tabulate(&game->shape, table);
        ttt_reset(game);
    }
    return game;
}

int ttt_game_bytes(int rows, int cols, int k, int rules)
{
    ttt_game plan;
    int status = describe(&plan, rows, cols, k, rules);
    if (status < 0)
        return status;
    struct ttt__arena measure = {0};
    lay_out(&plan, &measure);
    return (int)measure.used + TTT__ALIGNMENT_SLACK;
}

int ttt_game_init(void *memory, size_t bytes, int rows, int cols, int k, int rules, ttt_game **out)
{
    if (out != NULL)
        *out = NULL;
    if (out == NULL || memory == NULL)
        return TTT_ERR_ARGUMENT;
    ttt_game plan;
    int status = describe(&plan, rows, cols, k, rules);
    if (status < 0)
        return status;
    if (bytes < (size_t)ttt_game_bytes(rows, cols, k, rules))
        return TTT_ERR_MEMORY;

    struct ttt__arena arena = ttt__arena_over(memory, bytes);
    *out = lay_out(&plan, &arena);
    return TTT_OK;
}

int ttt_game_new_mnk(int rows, int cols, int k, int rules, ttt_game **out)
{
    if (out == NULL)
        return TTT_ERR_ARGUMENT;
    *out = NULL;
    int bytes = ttt_game_bytes(rows, cols, k, rules);
    if (bytes < 0)
        return bytes;
    void *memory = ttt__allocate((size_t)bytes);
    ttt_game_init(memory, (size_t)bytes, rows, cols, k, rules, out);
    if (*out == NULL)
        return TTT_ERR_MEMORY;
    (*out)->allocation = memory;
    return TTT_OK;
}

int ttt_game_new(int size, ttt_game **out)
{
    return ttt_game_new_mnk(size, size, size, 0, out);
}

int ttt_game_clone(const ttt_game *game, ttt_game **out)
{
    if (out != NULL)
        *out = NULL;
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    const struct ttt__lines *lines = &game->shape.lines;
    int status = ttt_game_new_mnk(lines->rows, lines->cols, lines->k, game->rules, out);
    return status < 0 ? status : ttt_game_copy(*out, game);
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
