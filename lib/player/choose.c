/* Runs a player's engine, for a move or for the score of every move. */
#include "game/playout.h"
#include "player/handle.h"

static struct ttt__needs engine_needs(int kind, const ttt_game *game)
{
    return kind == TTT_PLAYER_BEST ? ttt__best_needs(game) : ttt__mcts_needs(game);
}

static size_t bytes_of_visits(int space_count)
{
    return ttt__aligned((size_t)space_count * sizeof(int32_t));
}

struct ttt__needs ttt__player_needs(int kind, const ttt_game *game)
{
    struct ttt__needs needs = engine_needs(kind, game);
    if (kind == TTT_PLAYER_MCTS)
        needs.working_bytes += bytes_of_visits(game->shape.lines.space_count);
    return needs;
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

static int run_engine(ttt_player *player, struct ttt__context context)
{
    int status =
        ttt__workspace_open(&player->workspace, ttt__player_needs(player->kind, context.game),
                            player->limits.memory, &context.arena);
    if (status < 0)
        return status;
    if (player->kind == TTT_PLAYER_BEST)
        return player->level < TTT__TOP_LEVEL ? ttt__level_choose(context, player->level)
                                              : ttt__best_choose(context);
    int32_t *visits = ttt__carve(&context.arena, bytes_of_visits(player->visit_count));
    int space = ttt__mcts_choose(context, player->mcts, visits);
    player->visits = space >= 0 ? visits : NULL;
    return space;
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
    struct ttt__budget budget;
    const ttt_game metered = ttt__metered_game(game, &budget);
    switch (thinks ? player->kind : TTT_PLAYER_RANDOM) {
    case TTT_PLAYER_RANDOM:
        return ttt__random_space(game, &player->random);
    case TTT_PLAYER_RULES:
        return ttt__rules_player_choose(game, &player->random);
    case TTT__KIND_CUSTOM:
        return ask_hook(player, game);
    default:
        return end_call(player,
                        run_engine(player, begin_call(player, &metered, &budget, &player->random)));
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
    if (player->limits.memory > 0 && left - least > (uint64_t)player->limits.memory)
        left = least + (size_t)player->limits.memory;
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

static int run_scores(ttt_player *player, struct ttt__context context, struct ttt__scores scores)
{
    struct ttt__needs needs = engine_needs(player->kind, context.game);
    struct ttt__workspace spare = {0}, *workspace = &player->workspace;
    if (player->visits != NULL) {
        spare = beside_visits(player, needs);
        workspace = &spare;
    }
    int status = ttt__workspace_open(workspace, needs, player->limits.memory, &context.arena);
    if (status == TTT_OK) {
        report_first_move(context);
        ttt__first_scores(context.game, scores, context.budget);
        if (player->kind == TTT_PLAYER_BEST)
            ttt__best_scores(context, scores);
        else
            status = ttt__mcts_scores(context, player->mcts, scores);
    }
    if (status == TTT_OK)
        report_best_score(context, scores);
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
    int status =
        run_scores(player, context, (struct ttt__scores){scores, ttt__min(capacity, space_count)});
    return end_call(player, status < 0 ? status : space_count);
}
