/*
 * TTT_PLAYER_BEST.
 *
 * A quick proof comes first, and on most small boards it is all there is to do. If it fails, the
 * search finds a move. Where a longer proof has a chance, it then gets the rest of the budget: it
 * goes last so that there is a good move to fall back on, whenever the caller stops it.
 */
#include "player/engines.h"
#include "search/search.h"
#include "solver/value.h"

enum {
    MOST_EMPTY_SPACES_FOR_HOPE = 64,
    /* Shares of what is left of the budget. */
    HOPELESS_PROOF_PERCENT = 2,
    QUICK_PROOF_PERCENT = 30,
    SEARCH_PERCENT = 40,
    LONG_PROOF_PERCENT = 85,
    /* A few milliseconds, and enough for a few nodes on any board. */
    QUICK_STEPS = 4000000,
    QUICK_STEPS_FOR_A_SPACE = 32,
    /* Where only the hook can end the work, the search must still leave the proof its turn. */
    UNBOUNDED_SEARCH_STEPS = 100000000
};

struct ttt__needs ttt__best_needs(const ttt_game *game)
{
    struct ttt__needs proof = ttt__prover_needs(game), search = ttt__search_needs(game);
    return (struct ttt__needs){
        proof.working_bytes > search.working_bytes ? proof.working_bytes : search.working_bytes,
        proof.table_bytes > search.table_bytes ? proof.table_bytes : search.table_bytes};
}

static int64_t quick_steps(const ttt_game *game)
{
    return QUICK_STEPS + QUICK_STEPS_FOR_A_SPACE * (int64_t)game->shape.lines.space_count;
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

/* The value is proved, so the search is not needed and the whole budget can go on the distance. */
static int perfect_move(struct ttt__prover *prover, struct ttt__context context,
                        struct ttt__finding finding)
{
    if (ttt__value_of(finding) != TTT_VALUE_DRAW)
        ttt__find_distance(prover, &finding);
    struct ttt__bounds wider = ttt__budget_narrow(context.budget, 100, quick_steps(context.game));
    int space = ttt__break_tie(prover, finding, context.random);
    ttt__budget_widen(context.budget, wider);
    return space;
}

static int search_and_leave_some(struct ttt__context context)
{
    const struct ttt__bounds *bounds = &context.budget->bounds;
    bool is_unbounded = bounds->nodes == INT64_MAX && bounds->steps == INT64_MAX &&
                        bounds->microseconds == INT64_MAX;
    struct ttt__bounds wider = ttt__budget_narrow(
        context.budget, SEARCH_PERCENT, is_unbounded ? UNBOUNDED_SEARCH_STEPS : INT64_MAX);
    int space = ttt__search_choose(context);
    ttt__budget_widen(context.budget, wider);
    return space;
}

/* `finding` is what the quick proof left. */
static int search_then_prove(struct ttt__context context, struct ttt__finding finding)
{
    int searched = search_and_leave_some(context);
    struct ttt__prover prover;
    struct ttt__finding more = try_proof(&prover, context, LONG_PROOF_PERCENT, INT64_MAX);
    if (ttt__value_of(more) != TTT_VALUE_UNKNOWN)
        return perfect_move(&prover, context, more);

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

int ttt__best_choose(struct ttt__context context)
{
    const ttt_game *game = context.game;
    int urgent = ttt__urgent_space(&game->shape, game->position, context.random);
    if (urgent >= 0)
        return urgent;

    bool has_hope =
        ttt__empty_count(game) <= MOST_EMPTY_SPACES_FOR_HOPE || ttt__is_safe_by_potential(game);
    struct ttt__prover prover;
    struct ttt__finding finding =
        try_proof(&prover, context, has_hope ? QUICK_PROOF_PERCENT : HOPELESS_PROOF_PERCENT,
                  quick_steps(game));
    if (ttt__value_of(finding) != TTT_VALUE_UNKNOWN)
        return perfect_move(&prover, context, finding);
    if (has_hope || finding.holds == TTT__SUCCEEDS)
        return search_then_prove(context, finding);
    return ttt__search_choose(context);
}
