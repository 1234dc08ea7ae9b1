/* The player handle: its options and hooks, and which engine moves. */
#include "game/playout.h"
#include "mcts/mcts.h"
#include "player/engines.h"
#include <ttt/player.h>

enum {
    KIND_CUSTOM = -1,
    FULL_SKILL = 100,
    /* The built-in budget: a few tenths of a second at most. */
    DEFAULT_STEPS = 100000000,
    /* The handle's share of the caller's memory, the same on every platform. */
    HANDLE_BYTES = 192
};

struct ttt_player {
    int kind;
    int skill;
    struct ttt__random random;
    struct ttt__limits limits;
    struct ttt__workspace workspace;
    ttt_choose_fn choose;
    void *user;
    struct ttt__evaluator evaluator;
    const int32_t *visits; /* in the workspace; NULL if the last choice did not search */
    int visit_count;
};

_Static_assert(sizeof(ttt_player) + TTT__ALIGNMENT_SLACK <= HANDLE_BYTES, "the handle must fit");

static bool is_built_in(int kind)
{
    return kind >= TTT_PLAYER_RANDOM && kind <= TTT_PLAYER_MCTS;
}

static bool is_on_heap(const ttt_player *player)
{
    return player->workspace.resize != NULL;
}

static ttt_player fresh(int kind, uint64_t seed, struct ttt__workspace workspace)
{
    return (ttt_player){.kind = kind,
                        .skill = FULL_SKILL,
                        .random = ttt__random_from(seed),
                        .workspace = workspace};
}

static int new_on_heap(int kind, uint64_t seed, ttt_player **out)
{
    *out = ttt__allocate(sizeof **out);
    if (*out == NULL)
        return TTT_ERR_MEMORY;
    **out = fresh(kind, seed, ttt__workspace_on_heap());
    return TTT_OK;
}

int ttt_player_new(int kind, uint64_t seed, ttt_player **out)
{
    if (out == NULL)
        return TTT_ERR_ARGUMENT;
    *out = NULL;
    return is_built_in(kind) ? new_on_heap(kind, seed, out) : TTT_ERR_UNSUPPORTED;
}

int ttt_player_new_custom(ttt_choose_fn choose, void *user, uint64_t seed, ttt_player **out)
{
    if (out != NULL)
        *out = NULL;
    if (out == NULL || choose == NULL)
        return TTT_ERR_ARGUMENT;
    if (new_on_heap(KIND_CUSTOM, seed, out) < 0)
        return TTT_ERR_MEMORY;
    (*out)->choose = choose;
    (*out)->user = user;
    return TTT_OK;
}

static struct ttt__needs needs_of(int kind, const ttt_game *game)
{
    return kind == TTT_PLAYER_BEST ? ttt__best_needs(game) : ttt__mcts_needs(game);
}

int ttt_player_bytes(int kind, const ttt_game *game)
{
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    if (!is_built_in(kind))
        return TTT_ERR_UNSUPPORTED;
    if (kind == TTT_PLAYER_RANDOM || kind == TTT_PLAYER_RULES)
        return HANDLE_BYTES;
    return HANDLE_BYTES + (int)ttt__workspace_least_bytes(needs_of(kind, game));
}

int ttt_player_init(void *memory, size_t bytes, int kind, uint64_t seed, ttt_player **out)
{
    if (out != NULL)
        *out = NULL;
    if (out == NULL || memory == NULL)
        return TTT_ERR_ARGUMENT;
    if (!is_built_in(kind))
        return TTT_ERR_UNSUPPORTED;
    if (bytes < HANDLE_BYTES)
        return TTT_ERR_MEMORY;

    struct ttt__arena handle = ttt__arena_over(memory, HANDLE_BYTES);
    struct ttt__workspace rest = {(unsigned char *)memory + HANDLE_BYTES, bytes - HANDLE_BYTES,
                                  NULL};
    *out = ttt__carve(&handle, sizeof **out);
    **out = fresh(kind, seed, rest);
    return TTT_OK;
}

void ttt_player_free(ttt_player *player)
{
    if (player != NULL && is_on_heap(player)) {
        ttt__release(player->workspace.memory);
        ttt__release(player);
    }
}

int ttt_player_set(ttt_player *player, int option, int64_t value)
{
    if (player == NULL)
        return TTT_ERR_ARGUMENT;
    if (option == TTT_OPTION_MEMORY && !is_on_heap(player))
        return TTT_ERR_UNSUPPORTED;
    if (option != TTT_OPTION_SKILL)
        return ttt__limits_set(&player->limits, option, value);
    if (value < 0 || value > FULL_SKILL)
        return TTT_ERR_ARGUMENT;
    player->skill = (int)value;
    return TTT_OK;
}

int ttt_player_set_progress(ttt_player *player, ttt_progress_fn progress, void *user)
{
    if (player == NULL)
        return TTT_ERR_ARGUMENT;
    player->limits.progress = progress;
    player->limits.user = user;
    return TTT_OK;
}

int ttt_player_set_evaluator(ttt_player *player, ttt_evaluate_fn evaluate, void *user)
{
    if (player == NULL)
        return TTT_ERR_ARGUMENT;
    if (player->kind != TTT_PLAYER_MCTS)
        return TTT_ERR_UNSUPPORTED;
    player->evaluator = (struct ttt__evaluator){evaluate, user};
    return TTT_OK;
}

int ttt_player_visits(const ttt_player *player, int *visits, int capacity)
{
    if (player == NULL || !ttt__is_buffer(visits, capacity))
        return TTT_ERR_ARGUMENT;
    if (player->kind != TTT_PLAYER_MCTS)
        return TTT_ERR_UNSUPPORTED;
    for (int space = 0; space < ttt__min(player->visit_count, capacity); space++)
        visits[space] = player->visits != NULL ? player->visits[space] : 0;
    return player->visit_count;
}

static int ask_hook(const ttt_player *player, const ttt_game *game)
{
    int space = player->choose(game, player->user);
    bool is_legal =
        ttt_mark_at(game, space) >= 0 && ttt__is_legal(&game->shape, game->position, space);
    return is_legal ? space : TTT_ERR_HOOK;
}

static int run_engine(ttt_player *player, const ttt_game *game)
{
    struct ttt__budget budget;
    struct ttt__context context = {.game = game, .budget = &budget, .random = &player->random};
    ttt__budget_start(&budget, &player->limits, DEFAULT_STEPS);
    int status = ttt__workspace_open(&player->workspace, needs_of(player->kind, game),
                                     player->limits.memory, &context.arena);
    if (status < 0)
        return status;
    if (player->kind == TTT_PLAYER_BEST)
        return ttt__best_choose(context);
    return ttt__mcts_choose(context, player->evaluator, &player->visits);
}

int ttt_player_choose(ttt_player *player, const ttt_game *game)
{
    if (player == NULL || game == NULL)
        return TTT_ERR_ARGUMENT;
    if (game->position->outcome != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;

    player->visits = NULL;
    player->visit_count = game->shape.lines.space_count;
    bool thinks = player->skill == FULL_SKILL ||
                  ttt__random_below(&player->random, FULL_SKILL) < player->skill;
    switch (thinks ? player->kind : TTT_PLAYER_RANDOM) {
    case TTT_PLAYER_RANDOM:
        return ttt__random_space(game, &player->random);
    case TTT_PLAYER_RULES:
        return ttt__rules_player_choose(game, &player->random);
    case KIND_CUSTOM:
        return ask_hook(player, game);
    default:
        return run_engine(player, game);
    }
}

int ttt_play_turn(ttt_game *game, ttt_player *player)
{
    int space = ttt_player_choose(player, game);
    if (space < 0)
        return space;
    int status = ttt_mark_space(game, space, ttt_current_turn(game));
    return status < 0 ? status : space;
}
