/* Equips an analysis, starts it with what is known, and hands it to the player's engine. */
#include "player/analysis.h"

#include "book/book.h"

enum {
    /* However few moves are asked for, so that ranks and scores come from the very same search. */
    LEAST_BREADTH = 5
};

int ttt__check_analysis(const ttt_player *player, const ttt_game *game, bool has_buffer)
{
    if (player == NULL || game == NULL || !has_buffer)
        return TTT_ERR_ARGUMENT;
    return ttt__kind_searches(player->kind) ? TTT_OK : TTT_ERR_UNSUPPORTED;
}

static size_t bytes_kept_for_visits(const ttt_player *player)
{
    return player->visits != NULL ? ttt__bytes_of_visits(player->visit_count) : 0;
}

int ttt__open_notes(ttt_player *player, struct ttt__arena *notes)
{
    ttt__player_clear_report(player);
    size_t bytes = notes->used + TTT__ALIGNMENT_SLACK;
    if (player->resources != NULL) {
        /* The heap is reached through the workspace's pointer, so that firmware links none. */
        struct ttt__workspace block = {.memory = player->notes};
        bool is_allocated = player->workspace.resize(&block, bytes);
        player->notes = block.memory;
        if (!is_allocated)
            return TTT_ERR_MEMORY;
        *notes = ttt__arena_over(block.memory, bytes);
        return TTT_OK;
    }
    /* The visits begin at the first aligned place. */
    if (bytes + TTT__ALIGNMENT_SLACK + bytes_kept_for_visits(player) > player->workspace.bytes)
        return TTT_ERR_MEMORY;
    unsigned char *end = (unsigned char *)player->workspace.memory + player->workspace.bytes;
    *notes = ttt__arena_over(end - bytes, bytes);
    return TTT_OK;
}

/* Gives the part of a workspace beside the visits; on the heap, a new one if that is too small. */
static struct ttt__workspace beside_visits(const ttt_player *player, struct ttt__workspace whole,
                                           struct ttt__needs needs)
{
    size_t kept = bytes_kept_for_visits(player), left = whole.bytes - kept;
    size_t least = ttt__workspace_least_bytes(needs);
    if (left < least)
        return (struct ttt__workspace){.resize = whole.resize};
    /* The cap may have been lowered since the choice. */
    if (ttt__memory_option(player) > 0 && left - least > (uint64_t)ttt__memory_option(player))
        left = least + (size_t)ttt__memory_option(player);
    return (struct ttt__workspace){(unsigned char *)whole.memory + kept, left, NULL};
}

int ttt__begin_analyses(struct ttt__analyst *analyst, ttt_player *player, const ttt_game *game,
                        size_t notes_bytes)
{
    *analyst = (struct ttt__analyst){.player = player, .random = player->random};
    analyst->metered = ttt__metered_game(game, &analyst->budget);
    ttt__player_clear_report(player);
    struct ttt__context *context = &analyst->context;
    *context = ttt__begin_call(player, &analyst->metered, &analyst->budget, &analyst->random);

    struct ttt__workspace *workspace = &player->workspace;
    if (player->resources == NULL && notes_bytes > 0) {
        analyst->spare = *workspace;
        analyst->spare.bytes -= notes_bytes + TTT__ALIGNMENT_SLACK;
        workspace = &analyst->spare;
    }
    if (player->kind == TTT_PLAYER_BEST)
        return ttt__equip(context, ttt__best_needs(&game->shape), workspace, player->resources,
                          &analyst->tables);
    struct ttt__needs needs = ttt__mcts_needs(game);
    if (player->visits != NULL) {
        analyst->spare = beside_visits(player, *workspace, needs);
        workspace = &analyst->spare;
    }
    return ttt__workspace_open(workspace, needs, ttt__memory_option(player), &context->arena);
}

int ttt__end_analyses(struct ttt__analyst *analyst, int result)
{
    if (analyst->spare.resize != NULL)
        analyst->spare.resize(&analyst->spare, 0);
    return ttt__end_call(analyst->player, result);
}

void ttt__turn_to_position(struct ttt__analyst *analyst)
{
    struct ttt__context *context = &analyst->context;
    ttt__player_clear_report(analyst->player);
    ttt__budget_renew(context->budget, TTT__PLAYER_STEPS);
    if (context->tables != NULL) {
        context->key = ttt__key_of(&context->game->shape, context->game->position, context->budget);
        ttt__table_age(&context->tables->search);
        ttt__table_age(&context->tables->proofs);
    }
}

/* Starts the report with a move that is sound however soon the budget ends. */
static void report_first_move(struct ttt__context context)
{
    const ttt_game *game = context.game;
    /* The engine is to draw the very random numbers that it would for a choice. */
    struct ttt__random copy = *context.random;
    context.random = &copy;
    if (ttt__take_win(context) >= 0)
        return;
    int space = ttt__blocking_space(&game->shape, game->position, NULL);
    if (space < 0)
        space = ttt__next_safe_space(&game->shape, game->position, 0);
    ttt__report_move(context.report, space, ttt__as_estimate(TTT__PROVED_DRAW), 0);
}

/*
 * Enters a value that was proved before this analysis. `is_best` says that no other move is better,
 * which makes the value the position's too.
 */
static void enter_proved_move(const struct ttt__scoreboard *board, int space, int value,
                              bool is_best)
{
    int score = ttt__score_of_value(value);
    ttt__revise_score(board->scores, space, score);
    if ((is_best || value == TTT_VALUE_WIN) && board->report->value == TTT_VALUE_UNKNOWN)
        ttt__report_move(board->report, space, score, 1);
}

/* The book's own move comes first, so that it is the favourite, as it would be the choice. */
static void enter_book_values(struct ttt__context context, const struct ttt__scoreboard *board)
{
    const ttt_game *game = context.game;
    struct ttt__random copy = *context.random;
    struct ttt__proved_move move = ttt__built_in_move(game, &copy);
    if (move.space >= 0)
        enter_proved_move(board, move.space, move.value, true);
    for (int space = 0; space < game->shape.lines.space_count; space++) {
        int value = ttt__is_legal(&game->shape, game->position, space)
                        ? ttt__built_in_value_of_move(game, space)
                        : TTT_VALUE_UNKNOWN;
        if (value != TTT_VALUE_UNKNOWN)
            enter_proved_move(board, space, value, false);
    }
}

/* Every value that is known beforehand enters here, and no engine then revises it. */
static void enter_known_values(const struct ttt__analyst *analyst,
                               const struct ttt__scoreboard *board, struct ttt__request request)
{
    if (analyst->player->kind == TTT_PLAYER_BEST &&
        ttt__built_in_book_applies(ttt__book_of(analyst->player), analyst->context.game))
        enter_book_values(analyst->context, board);
    if (request.played_value != TTT_VALUE_UNKNOWN)
        enter_proved_move(board, request.played, request.played_value, false);
}

/* A tree proves no distances. The prover can, in the memory that the tree has finished with. */
static void measure_after_tree(struct ttt__context context, const struct ttt__scoreboard *board)
{
    struct ttt__workspace workspace = {context.arena.base, context.arena.size, NULL};
    struct ttt__tables tables;
    if (!context.budget->spent &&
        ttt__equip_for_one_call(&context, ttt__best_needs(&context.game->shape), &workspace, 0,
                                &tables) == TTT_OK)
        ttt__measure_ranks(context, board);
}

int ttt__analyze_position(struct ttt__analyst *analyst, struct ttt__request request)
{
    struct ttt__context context = analyst->context;
    struct ttt__scoreboard board = {
        .scores = request.scores,
        .has_every_space = request.scores.count == context.game->shape.lines.space_count,
        .report = context.report,
        .ranking = request.ranking,
        .breadth =
            ttt__max(LEAST_BREADTH, request.ranking != NULL ? request.ranking->capacity : 0)};
    report_first_move(context);
    ttt__first_scores(context.game, board.scores, context.budget);
    enter_known_values(analyst, &board, request);

    if (analyst->player->kind == TTT_PLAYER_BEST) {
        ttt__best_scores(context, &board, request.is_for_review);
    } else if (!request.is_for_review || context.report->value == TTT_VALUE_UNKNOWN) {
        if (ttt__mcts_scores(context, analyst->player->mcts, &board) < 0)
            return TTT_ERR_HOOK;
        if (board.ranking != NULL)
            measure_after_tree(context, &board);
    }
    context.report->depth = ttt__max(1, context.report->depth);
    ttt__publish_finally(&board);
    return TTT_OK;
}

int ttt_player_scores(ttt_player *player, const ttt_game *game, int *scores, int capacity)
{
    int status = ttt__check_analysis(player, game, ttt__is_buffer(scores, capacity));
    if (status < 0)
        return status;
    if (game->position->outcome != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;
    int space_count = game->shape.lines.space_count;
    if (capacity == 0)
        return space_count;

    struct ttt__analyst analyst;
    struct ttt__request request = {.scores = {scores, ttt__min(capacity, space_count), NULL}};
    status = ttt__begin_analyses(&analyst, player, game, 0);
    if (status == TTT_OK)
        status = ttt__analyze_position(&analyst, request);
    return ttt__end_analyses(&analyst, status < 0 ? status : space_count);
}
