/* Runs a player's engine, for a move or for the score of every move. */
#include "game/playout.h"
#include "player/handle.h"

static size_t bytes_of_visits(int space_count)
{
    return ttt__aligned((size_t)space_count * sizeof(int32_t));
}

static struct ttt__needs needs_of_mcts_choice(const ttt_game *game)
{
    struct ttt__needs needs = ttt__mcts_needs(game);
    needs.working_bytes += bytes_of_visits(game->shape.lines.space_count);
    return needs;
}

size_t ttt__player_least_bytes(int kind, const ttt_game *game)
{
    return ttt__workspace_least_bytes(
        kind == TTT_PLAYER_MCTS
            ? needs_of_mcts_choice(game)
            : (struct ttt__needs){.working_bytes = ttt__best_needs(&game->shape).working_bytes});
}

static int64_t memory_option(const ttt_player *player)
{
    return player->resources != NULL ? player->resources->memory : 0;
}

static struct ttt__context begin_call(ttt_player *player, const ttt_game *game,
                                      struct ttt__budget *budget, struct ttt__random *random)
{
    ttt__budget_start(budget, &player->limits, TTT__PLAYER_STEPS);
    player->running = budget;
    return (struct ttt__context){
        .game = game, .budget = budget, .random = random, .report = &player->report};
}

static int end_call(ttt_player *player, int result)
{
    player->nodes = player->running->nodes;
    player->running = NULL;
    if (result < 0)
        ttt__player_clear_report(player);
    return result;
}

static int ask_hook(const ttt_player *player, const ttt_game *game)
{
    int space = player->choose(game, player->user);
    bool is_legal =
        ttt_mark_at(game, space) >= 0 && ttt__is_legal(&game->shape, game->position, space);
    return is_legal ? space : TTT_ERR_HOOK;
}

static int equip_best(ttt_player *player, struct ttt__context *context, struct ttt__tables *own)
{
    return ttt__equip(context, ttt__best_needs(&context->game->shape), &player->workspace,
                      player->resources, own);
}

static int choose_as_best(ttt_player *player, struct ttt__context context)
{
    struct ttt__tables own;
    if (player->level == TTT__TOP_LEVEL) {
        int status = equip_best(player, &context, &own);
        return status < 0 ? status : ttt__best_choose(context);
    }
    /* A level misjudges on purpose, so it neither reads the remembered tables nor adds to them. */
    int status =
        ttt__equip_for_one_call(&context, ttt__level_needs(&context.game->shape, player->level),
                                &player->workspace, memory_option(player), &own);
    return status < 0 ? status : ttt__level_choose(context, player->level);
}

static int choose_as_mcts(ttt_player *player, struct ttt__context context)
{
    int status = ttt__workspace_open(&player->workspace, needs_of_mcts_choice(context.game),
                                     memory_option(player), &context.arena);
    if (status < 0)
        return status;
    int32_t *visits = ttt__carve(&context.arena, bytes_of_visits(player->visit_count));
    int space = ttt__mcts_choose(context, player->mcts, visits);
    player->visits = space >= 0 ? visits : NULL;
    return space;
}

static int choose_by_search(ttt_player *player, const ttt_game *game)
{
    struct ttt__budget budget;
    const ttt_game metered = ttt__metered_game(game, &budget);
    struct ttt__context context = begin_call(player, &metered, &budget, &player->random);
    if (player->limits.clock > 0)
        ttt__budget_plan(&budget, ttt__plan_time(&player->limits, game));
    return end_call(player, player->kind == TTT_PLAYER_BEST ? choose_as_best(player, context)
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

/* Gives the workspace beside the visits; on the heap, a new one if that is too small. */
static struct ttt__workspace beside_visits(const ttt_player *player, struct ttt__needs needs)
{
    size_t kept = bytes_of_visits(player->visit_count), left = player->workspace.bytes - kept;
    size_t least = ttt__workspace_least_bytes(needs);
    if (left < least)
        return (struct ttt__workspace){.resize = player->workspace.resize};
    /* The cap may have been lowered since the choice. */
    if (memory_option(player) > 0 && left - least > (uint64_t)memory_option(player))
        left = least + (size_t)memory_option(player);
    return (struct ttt__workspace){(unsigned char *)player->workspace.memory + kept, left, NULL};
}

/* Starts the report with a move that is sound however soon the budget ends. */
static void report_first_move(struct ttt__context context)
{
    const ttt_game *game = context.game;
    if (ttt__take_win(context) >= 0)
        return;
    int space = ttt__blocking_space(&game->shape, game->position, NULL);
    if (space < 0)
        space = ttt__next_safe_space(&game->shape, game->position, 0);
    ttt__report_move(context.report, space, ttt__as_estimate(TTT__PROVED_DRAW), 1);
}

static void start_scores(struct ttt__context context, struct ttt__scores scores)
{
    report_first_move(context);
    ttt__first_scores(context.game, scores, context.budget);
}

/* Makes the report agree with the scores, which may hold proofs that the search did not have. */
static void report_best_score(struct ttt__context context, struct ttt__scores scores)
{
    struct ttt__report *report = context.report;
    if (report->value != TTT_VALUE_UNKNOWN || report->line_length == 0 ||
        scores.count < context.game->shape.lines.space_count)
        return;
    int best = report->line[0];
    bool is_all_proved = true;
    for (int space = 0; space < scores.count; space++) {
        best = scores.by_space[space] > scores.by_space[best] ? space : best;
        is_all_proved &= !ttt__is_estimate(scores.by_space[space]);
    }
    int score = scores.by_space[best];
    if (score != TTT__PROVED_WIN && !is_all_proved)
        score = ttt__as_estimate(score);
    int16_t length = report->line_length;
    bool keeps_line = report->line[0] == best;
    ttt__report_move(report, best, score, report->depth);
    if (keeps_line)
        report->line_length = length;
}

static int score_as_best(ttt_player *player, struct ttt__context context, struct ttt__scores scores)
{
    struct ttt__tables own;
    int status = equip_best(player, &context, &own);
    if (status == TTT_OK) {
        start_scores(context, scores);
        ttt__best_scores(context, scores);
    }
    return status;
}

static int score_as_mcts(ttt_player *player, struct ttt__context context, struct ttt__scores scores)
{
    struct ttt__needs needs = ttt__mcts_needs(context.game);
    struct ttt__workspace spare = {0}, *workspace = &player->workspace;
    if (player->visits != NULL) {
        spare = beside_visits(player, needs);
        workspace = &spare;
    }
    int status = ttt__workspace_open(workspace, needs, memory_option(player), &context.arena);
    if (status == TTT_OK) {
        start_scores(context, scores);
        status = ttt__mcts_scores(context, player->mcts, scores);
    }
    if (spare.resize != NULL)
        spare.resize(&spare, 0);
    return status;
}

int ttt_player_scores(ttt_player *player, const ttt_game *game, int *scores, int capacity)
{
    if (player == NULL || game == NULL || !ttt__is_buffer(scores, capacity))
        return TTT_ERR_ARGUMENT;
    if (!ttt__kind_searches(player->kind))
        return TTT_ERR_UNSUPPORTED;
    if (game->position->outcome != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;
    int space_count = game->shape.lines.space_count;
    if (capacity == 0)
        return space_count;

    struct ttt__random random = player->random; /* a copy, so that later choices stay the same */
    struct ttt__budget budget;
    ttt__player_clear_report(player);
    const ttt_game metered = ttt__metered_game(game, &budget);
    struct ttt__context context = begin_call(player, &metered, &budget, &random);
    struct ttt__scores wanted = {scores, ttt__min(capacity, space_count)};
    int status = player->kind == TTT_PLAYER_BEST ? score_as_best(player, context, wanted)
                                                 : score_as_mcts(player, context, wanted);
    if (status == TTT_OK)
        report_best_score(context, wanted);
    return end_call(player, status < 0 ? status : space_count);
}
