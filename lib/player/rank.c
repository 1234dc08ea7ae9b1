/* The best few moves of a position, in order: ttt_player_rank(), and the proofs of their order. */
#include "player/analysis.h"
#include "player/best.h"

#include <limits.h>

/* Shares of what is left of the budget, in percent. The lines get the rest. */
enum { POSITION_DISTANCE_SHARE = 50, MOVE_DISTANCES_SHARE = 80 };

static struct ttt__finding finding_of(int score, int space, int plies)
{
    return (struct ttt__finding){.wins = score == TTT__PROVED_WIN ? TTT__SUCCEEDS : TTT__FAILS,
                                 .holds = score == TTT__PROVED_LOSS ? TTT__FAILS : TTT__SUCCEEDS,
                                 .space = space,
                                 .plies = plies};
}

static bool is_win_or_loss(int score)
{
    return score == TTT__PROVED_WIN || score == TTT__PROVED_LOSS;
}

/* The fastest win may begin with a move that nothing has proved yet. */
static void measure_position(struct ttt__prover *prover, struct ttt__context context,
                             const struct ttt__scoreboard *board)
{
    const struct ttt__report *report = board->report;
    if (!is_win_or_loss(report->score) || report->plies > 0)
        return;
    struct ttt__finding finding = finding_of(report->score, -1, 0);
    struct ttt__bounds wider = ttt__take_share(context.budget, POSITION_DISTANCE_SHARE);
    ttt__find_distance(prover, &finding, INT_MAX);
    /* Of the moves that last as long, the favourite is the one that a choice would take. */
    if (finding.plies > 0 && report->value == TTT_VALUE_LOSS &&
        ttt__plies_of_move(prover, report->line[0], false, INT64_MAX) == finding.plies)
        finding.space = report->line[0];
    ttt__budget_widen(context.budget, wider);
    if (finding.plies > 0) {
        ttt__report_quickly(prover, context, finding, ttt__move_of(prover, finding));
        ttt__publish(board);
    }
}

/* Leaves out the moves that have no distance, and those whose score keeps them off the list. */
static int value_if_it_contends(const void *scoreboard, int space)
{
    const struct ttt__scoreboard *board = scoreboard;
    int score = board->scores.by_space[space];
    return is_win_or_loss(score) && score >= board->ranking->ranks[board->ranking->count - 1].score
               ? ttt__value_of_score(score)
               : TTT_VALUE_OCCUPIED;
}

static void keep_value(void *scoreboard, int space, int value)
{
    (void)scoreboard, (void)space, (void)value;
}

/* The search's line of a move that has since been proved may not be a perfect one. */
static void report_proved_lines(struct ttt__prover *prover, struct ttt__context context,
                                const struct ttt__scoreboard *board)
{
    const struct ttt__ranking *ranking = board->ranking;
    for (int i = 0; i < ranking->count && !context.budget->spent; i++) {
        struct ttt__rank rank = ranking->ranks[i];
        bool is_favourite = rank.space == board->report->line[0];
        bool has_line = is_favourite && rank.plies == board->report->plies &&
                        board->report->line_length >= ttt__max(2, rank.plies);
        context.report = ttt__kept_report(ranking, rank.space);
        if (ttt__is_estimate(rank.score) || has_line || context.report == NULL)
            continue;
        ttt__report_quickly(prover, context, finding_of(rank.score, rank.space, rank.plies),
                            rank.space);
        if (is_favourite)
            ttt__copy_line(board->report, context.report);
    }
}

void ttt__measure_ranks(struct ttt__context context, const struct ttt__scoreboard *board)
{
    struct ttt__scoreboard readable = *board;
    struct ttt__prover prover;
    ttt__prover_init(&prover, context);
    if (!prover.is_ready)
        return;
    measure_position(&prover, context, board);
    struct ttt__bounds wider = ttt__take_share(context.budget, MOVE_DISTANCES_SHARE);
    ttt__analyze(&prover, (struct ttt__analysis){.values = &readable,
                                                 .count = board->scores.count,
                                                 .get = value_if_it_contends,
                                                 .set = keep_value,
                                                 .plies = board->scores.plies});
    ttt__budget_widen(context.budget, wider);
    ttt__publish(board);
    report_proved_lines(&prover, context, board);
}

int ttt_player_rank(ttt_player *player, const ttt_game *game, int *spaces, int capacity)
{
    int status = ttt__check_analysis(player, game, ttt__is_buffer(spaces, capacity));
    if (status < 0)
        return status;
    if (game->position->outcome != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;
    int legal_count = ttt_legal_spaces(game, NULL, 0), count = ttt__min(capacity, legal_count);
    if (count == 0)
        return legal_count;

    struct ttt__request request = {.scores.count = game->shape.lines.space_count};
    int longest_line = ttt__min(player->report.line_capacity, ttt__empty_count(game));
    struct ttt__arena notes = {0};
    ttt__ranking_carve(&notes, &request.scores, count, longest_line);
    status = ttt__open_notes(player, &notes);
    if (status < 0)
        return status;

    struct ttt__analyst analyst;
    status = ttt__begin_analyses(&analyst, player, game, notes.size);
    if (status == TTT_OK) {
        player->ranking = request.ranking =
            ttt__ranking_carve(&notes, &request.scores, count, longest_line);
        status = ttt__analyze_position(&analyst, request);
    }
    for (int i = 0; status == TTT_OK && i < count; i++)
        spaces[i] = request.ranking->ranks[i].space;
    return ttt__end_analyses(&analyst, status < 0 ? status : legal_count);
}
