/* Runs a player's engine, for a move. */
#include "game/playout.h"
#include "player/call.h"

static struct ttt__needs needs_of_mcts_choice(const ttt_game *game)
{
    struct ttt__needs needs = ttt__mcts_needs(game);
    needs.working_bytes += ttt__bytes_of_visits(game->shape.lines.space_count);
    return needs;
}

size_t ttt__player_least_bytes(int kind, const ttt_game *game)
{
    return ttt__workspace_least_bytes(
        kind == TTT_PLAYER_MCTS
            ? needs_of_mcts_choice(game)
            : (struct ttt__needs){.working_bytes = ttt__best_needs(&game->shape).working_bytes});
}

static int ask_hook(const ttt_player *player, const ttt_game *game)
{
    int space = player->choose(game, player->user);
    bool is_legal =
        ttt_mark_at(game, space) >= 0 && ttt__is_legal(&game->shape, game->position, space);
    return is_legal ? space : TTT_ERR_HOOK;
}

static int choose_as_best(ttt_player *player, struct ttt__context context)
{
    struct ttt__tables own;
    if (player->level == TTT__TOP_LEVEL) {
        int status = ttt__equip(&context, ttt__best_needs(&context.game->shape), &player->workspace,
                                player->resources, &own);
        return status < 0 ? status : ttt__choose_with_books(context, ttt__book_of(player));
    }
    /* A level misjudges on purpose, so it neither reads the remembered tables nor adds to them. */
    int status =
        ttt__equip_for_one_call(&context, ttt__level_needs(&context.game->shape, player->level),
                                &player->workspace, ttt__memory_option(player), &own);
    return status < 0 ? status : ttt__level_choose(context, player->level);
}

static int choose_as_mcts(ttt_player *player, struct ttt__context context)
{
    int status = ttt__workspace_open(&player->workspace, needs_of_mcts_choice(context.game),
                                     ttt__memory_option(player), &context.arena);
    if (status < 0)
        return status;
    int32_t *visits = ttt__carve(&context.arena, ttt__bytes_of_visits(player->visit_count));
    int space = ttt__mcts_choose(context, player->mcts, visits);
    player->visits = space >= 0 ? visits : NULL;
    return space;
}

static int choose_by_search(ttt_player *player, const ttt_game *game)
{
    struct ttt__budget budget;
    const ttt_game metered = ttt__metered_game(game, &budget);
    struct ttt__context context = ttt__begin_call(player, &metered, &budget, &player->random);
    if (player->limits.clock > 0)
        ttt__budget_plan(&budget, ttt__plan_time(&player->limits, game));
    return ttt__end_call(player, player->kind == TTT_PLAYER_BEST ? choose_as_best(player, context)
                                                                 : choose_as_mcts(player, context));
}

int ttt_player_choose(ttt_player *player, const ttt_game *game)
{
    if (player == NULL || game == NULL)
        return TTT_ERR_ARGUMENT;
    if (game->position->outcome != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;

    player->visits = NULL;
    player->visit_count = game->shape.lines.space_count;
    ttt__player_clear_report(player);
    bool thinks = player->skill == TTT__FULL_SKILL ||
                  ttt__random_below(&player->random, TTT__FULL_SKILL) < player->skill;
    switch (thinks ? player->kind : TTT_PLAYER_RANDOM) {
    case TTT_PLAYER_RANDOM:
        return ttt__random_space(game, &player->random);
    case TTT_PLAYER_RULES:
        return ttt__rules_player_choose(game, &player->random);
    case TTT__KIND_CUSTOM:
        return ask_hook(player, game);
    default:
        return choose_by_search(player, game);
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
