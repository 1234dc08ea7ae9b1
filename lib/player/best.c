/*
 * TTT_PLAYER_BEST's choice of a move.
 *
 * A quick proof comes first, and on most small boards it is all there is to do. If it fails, the
 * search finds a move. Where a longer proof has a chance, it then gets the rest of the budget: it
 * goes last so that there is a good move to fall back on, whenever the caller stops it.
 */
#include "player/best.h"

#include <limits.h>

enum { FORCED_MOVE_SHARE = 10, CONFIRMING_SHARE = 50, STEPS_FOR_A_LINE = 400000 };

struct ttt__engine_needs ttt__best_needs(const struct ttt__shape *shape)
{
    return ttt__needs_of_both(ttt__prover_needs(shape), ttt__search_needs(shape));
}

static struct ttt__finding try_proof(struct ttt__prover *prover, struct ttt__context context,
                                     int percent, int64_t most_steps)
{
    struct ttt__bounds wider = ttt__budget_narrow(context.budget, percent, most_steps);
    ttt__prover_init(prover, context);
    struct ttt__finding finding = ttt__find_value(prover, INT64_MAX);
    ttt__budget_widen(context.budget, wider);
    return finding;
}

void ttt__report_quickly(struct ttt__prover *prover, struct ttt__context context,
                         struct ttt__finding finding, int space)
{
    const struct ttt__report before = *context.report;
    bool had_line = before.line_length > 1 && before.line[0] == space;
    finding.space = space;
    struct ttt__bounds wider = ttt__budget_narrow(
        context.budget, 100, STEPS_FOR_A_LINE + ttt__steps_to_read(context.game));
    ttt__report_proof(prover, finding, context.report);
    context.report->plies = finding.plies;
    /* Where the proof's line is too hard to find, the search's says more than the move alone. */
    if (had_line && context.report->line_length == 1 && finding.plies == 0) {
        context.report->line_length = before.line_length;
        context.report->depth = before.depth;
    }
    ttt__budget_widen(context.budget, wider);
}

/* The value is proved, so the search is not needed and the budget can go on the distance. */
static int perfect_move(struct ttt__prover *prover, struct ttt__context context,
                        struct ttt__finding finding, int distance_share)
{
    int value = ttt__value_of(finding);
    if (value != TTT_VALUE_DRAW && finding.plies == 0) {
        ttt__report_move(context.report, ttt__move_of(prover, finding), ttt__score_of_value(value),
                         1);
        /* On a roomy board the distance is often out of reach, however generous the budget. */
        struct ttt__bounds wider =
            ttt__budget_narrow(context.budget, distance_share,
                               ttt__may_be_proved(context.game) ? INT64_MAX : TTT__PLAYER_STEPS);
        ttt__find_distance(prover, &finding, INT_MAX);
        ttt__budget_widen(context.budget, wider);
    }
    struct ttt__bounds wider =
        ttt__budget_narrow(context.budget, 100, ttt__quick_steps(context.game));
    int space = ttt__break_tie(prover, finding, context.random);
    ttt__budget_widen(context.budget, wider);
    ttt__report_quickly(prover, context, finding, space);
    return space;
}

static bool confirms_win(struct ttt__prover *prover, int space)
{
    struct ttt__bounds wider = ttt__take_share(prover->scanner.budget, CONFIRMING_SHARE);
    int value = ttt__value_of_move(prover, space, INT64_MAX);
    ttt__budget_widen(prover->scanner.budget, wider);
    return value == TTT_VALUE_WIN;
}

/* The search prunes, so the win that it sees may not be the fastest, or be one at all. That is
 * worth a built-in budget, but not all of a generous one. */
static int prove_fastest_win(struct ttt__context context, struct ttt__choice choice,
                             int distance_share)
{
    struct ttt__prover prover;
    struct ttt__finding finding = {.wins = TTT__SUCCEEDS, .space = -1};
    struct ttt__bounds wider = ttt__budget_narrow(context.budget, 100, TTT__PLAYER_STEPS);
    ttt__prover_init(&prover, context);
    if (!context.budget->spent && confirms_win(&prover, choice.space))
        ttt__report_quickly(&prover, context, finding, choice.space);
    ttt__budget_narrow(context.budget, distance_share, INT64_MAX);
    ttt__find_distance(&prover, &finding, choice.plies_to_win);
    ttt__budget_widen(context.budget, wider);
    return finding.plies > 0 ? perfect_move(&prover, context, finding, distance_share)
                             : choice.space;
}

/* `finding` is what the quick proof left. */
static int search_then_prove(struct ttt__context context, struct ttt__finding finding,
                             int distance_share)
{
    struct ttt__bounds wider = ttt__take_share(context.budget, TTT__SEARCH_SHARE);
    int searched = ttt__search_choose(context, (struct ttt__handicap){0}).space;
    ttt__budget_widen(context.budget, wider);
    struct ttt__prover prover;
    struct ttt__finding more = try_proof(&prover, context, TTT__LONG_PROOF_SHARE, INT64_MAX);
    if (ttt__value_of(more) != TTT_VALUE_UNKNOWN)
        return perfect_move(&prover, context, more, distance_share);

    /* A move that is proved not to lose beats one that only looks good. */
    if (more.holds == TTT__SUCCEEDS)
        finding = more;
    if (finding.holds != TTT__SUCCEEDS || finding.space < 0)
        return ttt__keep_safe_by_potential(context.game, searched);
    struct ttt__question loses = ttt__ever(&prover, ttt__opponent(context.game->position->turn));
    /* A prover that proved nothing may not even have had the time to copy the position. */
    bool is_safe = more.holds == TTT__SUCCEEDS && ttt__move_succeeds(&prover, loses, searched);
    return is_safe ? searched : finding.space;
}

static int think(struct ttt__context context, int distance_share)
{
    bool has_hope = ttt__may_be_proved(context.game);
    struct ttt__prover prover;
    struct ttt__finding finding =
        try_proof(&prover, context, has_hope ? TTT__QUICK_PROOF_SHARE : TTT__HOPELESS_PROOF_SHARE,
                  ttt__quick_steps(context.game));
    if (ttt__value_of(finding) != TTT_VALUE_UNKNOWN)
        return perfect_move(&prover, context, finding, distance_share);
    if (has_hope || finding.holds == TTT__SUCCEEDS)
        return search_then_prove(context, finding, distance_share);
    struct ttt__choice choice = ttt__search_choose(context, (struct ttt__handicap){0});
    return choice.plies_to_win > 0 ? prove_fastest_win(context, choice, distance_share)
                                   : choice.space;
}

/* Gives the one move that stops the opponent's win in one, or a try at it; or else -1. */
static int only_block(struct ttt__context context)
{
    const ttt_game *game = context.game;
    int space = ttt__blocking_space(&game->shape, game->position, context.random);
    int other = ttt__opponent(game->position->turn);
    return space >= 0 &&
                   ttt__wins_in_one(&game->shape, game->position, other, NULL).blocks.count <= 1
               ? space
               : -1;
}

/* Thinks, and makes the report's line start with the chosen move: `forced`, unless that is -1. */
static int think_and_report(struct ttt__context context, int forced, int distance_share)
{
    struct ttt__report *report = context.report;
    int space = think(context, distance_share);
    space = forced >= 0 ? forced : space;
    if (report->line_length == 0 || report->line[0] != space) {
        /* The score and the distance are the position's, whichever move is played. */
        int plies = report->plies;
        ttt__report_move(report, space, report->score, report->depth);
        report->plies = plies;
    }
    return space;
}

int ttt__best_think(struct ttt__context context, int distance_share)
{
    return think_and_report(context, only_block(context), distance_share);
}

int ttt__report_forced_move(struct ttt__context context, int space)
{
    struct ttt__bounds wider =
        ttt__budget_narrow(context.budget, FORCED_MOVE_SHARE, ttt__quick_steps(context.game));
    think_and_report(context, space, 100);
    ttt__budget_widen(context.budget, wider);
    return space;
}

int ttt__best_choose(struct ttt__context context)
{
    int win = ttt__take_win(context);
    if (win >= 0)
        return win;
    int block = only_block(context);
    return block >= 0 ? ttt__report_forced_move(context, block)
                      : think_and_report(context, -1, 100);
}
