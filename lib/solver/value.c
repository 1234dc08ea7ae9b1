#include "solver/value.h"
#include <limits.h>

int ttt__value_of(struct ttt__finding finding)
{
    if (finding.wins == TTT__SUCCEEDS)
        return TTT_VALUE_WIN;
    if (finding.holds == TTT__FAILS)
        return TTT_VALUE_LOSS;
    return finding.wins == TTT__FAILS && finding.holds == TTT__SUCCEEDS ? TTT_VALUE_DRAW
                                                                        : TTT_VALUE_UNKNOWN;
}

static void ask_if_it_wins(struct ttt__prover *prover, int horizon, struct ttt__finding *finding,
                           int64_t nodes)
{
    struct ttt__question question = {prover->scanner.position->turn, horizon};
    if (finding->wins == TTT__UNSETTLED && finding->holds != TTT__FAILS)
        finding->wins = ttt__prove(prover, question, nodes, &finding->space);
}

static void ask_if_it_holds(struct ttt__prover *prover, int horizon, struct ttt__finding *finding,
                            int64_t nodes)
{
    const struct ttt__position *position = prover->scanner.position;
    struct ttt__question question = {ttt__opponent(position->turn), horizon};
    /* Strategy stealing: if the first player cannot win, nor can the second, who starts a mark
     * behind. So any move holds. */
    if (position->mark_count == 0 &&
        ttt__holds(prover->scanner.shape, TTT__BOTH_SIDES, TTT__DOMINANCE_NEEDS))
        finding->holds = finding->wins == TTT__FAILS ? TTT__SUCCEEDS : TTT__UNSETTLED;
    else if (finding->holds == TTT__UNSETTLED && finding->wins != TTT__SUCCEEDS)
        finding->holds = ttt__prove(prover, question, nodes, &finding->space);
}

/* Where only attacks can settle the value, a win that seems far dearer gets fewer nodes. */
static int64_t nodes_for_win_of(const struct ttt__prover *prover, int attacker,
                                struct ttt__finding finding, int64_t nodes)
{
    enum { FAR_DEARER = 4, FEWER_NODES = 8 };
    uint64_t cost = prover->attack_costs[attacker];
    uint64_t rival = prover->attack_costs[ttt__opponent(attacker)];
    bool are_open = finding.wins == TTT__UNSETTLED && finding.holds == TTT__UNSETTLED;
    return are_open && rival > 0 && cost > FAR_DEARER * rival ? nodes / FEWER_NODES : nodes;
}

/* Either question may be far easier than the other and settle the value, so they take turns. */
static struct ttt__finding find_value_by(struct ttt__prover *prover, int horizon,
                                         int64_t most_nodes)
{
    const struct ttt__budget *budget = prover->scanner.budget;
    struct ttt__finding finding = {.space = -1};
    int64_t start = budget->nodes;
    int mover = prover->scanner.position->turn;
    ttt__forget_attack_costs(prover);
    /* Calls too short for both questions can still add up, if every other one starts with the
     * second. */
    if (prover->tables->unfinished_proofs % 2 == 1)
        ask_if_it_holds(prover, horizon, &finding, TTT__FEWEST_NODES_TO_ATTACK);

    /* No attack is tried within a horizon, so a round there can be as short as the caller asks. */
    bool is_short = horizon < prover->scanner.shape->lines.space_count &&
                    most_nodes < TTT__FEWEST_NODES_TO_ATTACK;
    for (int64_t nodes = is_short ? most_nodes : TTT__FEWEST_NODES_TO_ATTACK;; nodes *= 2) {
        int64_t before = budget->nodes;
        int64_t to_win = nodes_for_win_of(prover, mover, finding, nodes);
        int64_t to_hold = nodes_for_win_of(prover, ttt__opponent(mover), finding, nodes);
        ask_if_it_wins(prover, horizon, &finding, to_win);
        ask_if_it_holds(prover, horizon, &finding, to_hold);
        prover->tables->unfinished_proofs +=
            budget->spent && ttt__value_of(finding) == TTT_VALUE_UNKNOWN;
        int64_t fewest = to_win < to_hold ? to_win : to_hold;
        /* A round that ends early without an answer ran out of budget or of depth. */
        if (ttt__value_of(finding) != TTT_VALUE_UNKNOWN || budget->nodes - before < fewest ||
            budget->nodes - start >= most_nodes)
            return finding;
    }
}

struct ttt__finding ttt__find_value(struct ttt__prover *prover, int64_t most_nodes)
{
    return find_value_by(prover, prover->scanner.shape->lines.space_count, most_nodes);
}

/* Asks about each length in turn, shortest first, and gives each question `most_nodes`. */
static void find_plies(struct ttt__prover *prover, struct ttt__finding *finding, int most_plies,
                       int64_t most_nodes)
{
    const struct ttt__position *position = prover->scanner.position;
    bool wins = finding->wins == TTT__SUCCEEDS;
    int winner = wins ? position->turn : ttt__opponent(position->turn);
    int step = ttt__plies_between_wins(prover, winner);
    for (int plies = wins ? 1 : step; plies <= most_plies; plies += step) {
        struct ttt__question question = {winner, position->mark_count + plies};
        int space = -1;
        enum ttt__verdict verdict = ttt__prove(prover, question, most_nodes, &space);
        /* Lasting for one ply is no more than any safe move does. */
        if (space >= 0 && (wins || plies > 1))
            finding->space = space;
        if (verdict == TTT__UNSETTLED)
            return;
        if ((verdict == TTT__SUCCEEDS) == wins) {
            finding->plies = plies;
            return;
        }
    }
}

void ttt__find_distance(struct ttt__prover *prover, struct ttt__finding *finding, int most_plies)
{
    find_plies(prover, finding, most_plies, INT64_MAX);
}

static bool allows_win_in_one(struct ttt__prover *prover, int space)
{
    const struct ttt__position *position = prover->scanner.position;
    ttt__prover_play(prover, space);
    bool allows =
        ttt__wins_in_one(prover->scanner.shape, position, position->turn, NULL).space >= 0;
    ttt__prover_take_back(prover, space);
    return allows;
}

int ttt__move_of(struct ttt__prover *prover, struct ttt__finding finding)
{
    const struct ttt__shape *shape = prover->scanner.shape;
    const struct ttt__position *position = prover->scanner.position;
    int space = finding.space >= 0 ? finding.space : ttt__urgent_space(shape, position, NULL);
    if (space >= 0)
        return space;
    struct ttt__move_page moves;
    ttt__rank_all(&prover->scanner, prover->salt, &moves);
    for (int i = 0; i < moves.count; i++)
        if (!allows_win_in_one(prover, ttt__move_at(&moves, i)))
            return ttt__move_at(&moves, i);
    /* The budget may have left no ranking. */
    for (space = 0; moves.count == 0 && space < ttt__min(shape->lines.space_count, TTT_MAX_SIDE);
         space++)
        if (ttt__is_safe(shape, position, space, position->turn) &&
            !allows_win_in_one(prover, space))
            return space;
    return moves.count > 0 ? ttt__move_at(&moves, 0) : ttt__next_safe_space(shape, position, 0);
}

bool ttt__move_succeeds(struct ttt__prover *prover, struct ttt__question question, int space)
{
    const struct ttt__position *position = prover->scanner.position;
    int mover = position->turn;
    ttt__prover_play(prover, space);
    bool succeeds = position->outcome == TTT_IN_PROGRESS
                        ? ttt__prove(prover, question, INT64_MAX, NULL) == TTT__FAILS
                        : (position->outcome == question.attacker) == (mover == question.attacker);
    ttt__prover_take_back(prover, space);
    return succeeds;
}

int ttt__value_of_move_by(struct ttt__prover *prover, int space, int horizon, int64_t most_nodes)
{
    int mover = prover->scanner.position->turn, reply = TTT_VALUE_DRAW;
    ttt__prover_play(prover, space);
    int outcome = prover->scanner.position->outcome;
    if (outcome == TTT_IN_PROGRESS)
        reply = ttt__value_of(find_value_by(prover, horizon, most_nodes));
    else if (outcome != TTT_DRAW)
        reply = outcome == mover ? TTT_VALUE_LOSS : TTT_VALUE_WIN;
    ttt__prover_take_back(prover, space);
    if (reply == TTT_VALUE_DRAW && horizon < prover->scanner.shape->lines.space_count)
        return TTT_VALUE_UNDECIDED;
    return reply == TTT_VALUE_UNKNOWN ? reply : TTT_VALUE_WIN + TTT_VALUE_LOSS - reply;
}

int ttt__plies_of_move(struct ttt__prover *prover, int space, bool wins, int64_t most_nodes)
{
    struct ttt__finding reply = {.wins = wins ? TTT__FAILS : TTT__SUCCEEDS};
    ttt__prover_play(prover, space);
    bool goes_on = prover->scanner.position->outcome == TTT_IN_PROGRESS;
    if (goes_on)
        find_plies(prover, &reply, INT_MAX, most_nodes);
    ttt__prover_take_back(prover, space);
    return goes_on && reply.plies == 0 ? -1 : 1 + reply.plies;
}
