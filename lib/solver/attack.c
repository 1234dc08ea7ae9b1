/*
 * A depth-first search by proof numbers alone, on the threat map. The attacker plays the move that
 * looks cheapest to prove, and the defender the one that looks dearest, and the search stays below
 * them until the cost passes that of the attacker's next best move.
 */
#include "solver/attack_guide.h"

/* Costs are roughly in nodes. */
enum {
    MOVE_COST = 4,
    KILLER_DISCOUNT = 32 /* divides the guess for a move that won against another defence */
};

/*
 * A chain of threats that leads nowhere looks cheap at every step, so later attacks weigh more: at
 * the ply that is called the patience, twice as much. That takes a quarter off the usual time of a
 * hard renju puzzle. It slows long wins down, so the patience grows by a ply for so many nodes.
 */
enum { LEAST_PATIENCE = 24, NODES_FOR_PATIENCE = 1024 };

enum {
    MOST_MARKS_FOR_MIRRORS = 8,
    MOST_FULL_LISTS = 8, /* of defences after a pass, along one path */
    PASS = -1
};

#define MOST_COST (TTT__INFINITE - 1)

_Static_assert(sizeof(struct ttt__attack_move) == 32, "the same on every platform");

struct attack {
    struct ttt__threat_map map;
    struct ttt__guide guide;
    struct ttt__prover *prover;
    struct ttt__hash_table *table;
    struct ttt__ring *zones;
    struct ttt__zone zone; /* of the proof that is being finished */
    struct ttt__budget *budget;
    struct ttt__attack_move *moves; /* of each position on the path in turn */
    int most_moves;
    int64_t last_node;
    int64_t patience; /* in plies; see LEAST_PATIENCE */
    int attacker, defender;
    int16_t killers[TTT__MOST_PLIES + 1]; /* by the plies left: the last winning space, plus 1 */
};

/* What a position takes over from the path to it. */
struct attack_node {
    struct ttt__key key;
    struct ttt__last_attack last;
    struct ttt__attack_move *free_moves;
    int plies_left;
    uint32_t limit; /* the search returns once the cost reaches this */
};

static struct ttt__attack_result search_attack(struct attack *attack, struct attack_node node);

static struct ttt__attack_result unproved(uint64_t cost)
{
    return (struct ttt__attack_result){.cost = cost < MOST_COST ? (uint32_t)cost : MOST_COST};
}

static struct ttt__attack_result given_up(void)
{
    return (struct ttt__attack_result){.cost = TTT__INFINITE};
}

/* Starts the zone of a proof. It gets its number when the search leaves the position. */
static struct ttt__attack_result proved_with(struct attack *attack, int space)
{
    ttt__zone_clear(&attack->zone);
    return (struct ttt__attack_result){.space = space};
}

static void add_zone(struct attack *attack, uint64_t number, bool is_of_pass)
{
    ttt__zone_add_zone(&attack->zone, attack->zones, number, is_of_pass);
}

static bool may_search_on(const struct attack *attack, struct ttt__attack_result result,
                          uint32_t limit)
{
    return result.cost < limit && !attack->budget->spent &&
           attack->budget->nodes < attack->last_node;
}

static struct ttt__key key_after(const struct attack *attack, struct ttt__key key, int space)
{
    return space == PASS ? ttt__key_with_turn_passed(key)
                         : ttt__key_with_move(key, space, attack->map.position->turn);
}

/* The kinds of entry. */
enum { ENTRY_OF_COST = 1, ENTRY_OF_ZONE = 2 };

static struct ttt__attack_result recall_result(const struct attack *attack, struct ttt__key key,
                                               uint32_t guess)
{
    struct ttt__entry entry = ttt__table_find(attack->table, key);
    if (entry.kind == ENTRY_OF_ZONE)
        return (struct ttt__attack_result){.zone = entry.contents};
    return (struct ttt__attack_result){.cost = entry.kind != 0 ? (uint32_t)entry.contents : guess};
}

static void store_result(const struct attack *attack, struct ttt__key key,
                         struct ttt__attack_result result, int64_t nodes)
{
    bool is_proved = result.cost == 0;
    /* Another thread may have proved the position meanwhile. */
    if (is_proved || !ttt__is_shared(attack->table) || recall_result(attack, key, 1).cost != 0)
        ttt__table_store(attack->table, key,
                         (struct ttt__entry){is_proved ? result.zone : result.cost,
                                             is_proved ? ENTRY_OF_ZONE : ENTRY_OF_COST,
                                             ttt__worth_of_nodes(nodes)});
}

static struct ttt__attack_result look_up(const struct attack *attack, struct ttt__key key,
                                         int space, uint32_t guess)
{
    /* A foul is never played or stored, as another order of the same marks may be fair. And a mark
     * far off may lift it. */
    const struct ttt__position *position = attack->map.position;
    if (space != PASS && !ttt__is_safe(attack->map.shape, position, space, position->turn))
        return position->turn == attack->attacker
                   ? given_up()
                   : (struct ttt__attack_result){.zone = TTT__WHOLE_BOARD};
    return recall_result(attack, key_after(attack, key, space), guess);
}

static bool is_settled(struct ttt__attack_result result)
{
    return result.cost == 0 || result.cost == TTT__INFINITE;
}

/* Takes in what other threads have found out about the moves, and which they are busy with. */
static void catch_up_with_others(const struct attack *attack, struct ttt__key key,
                                 struct ttt__attack_moves moves)
{
    for (struct ttt__attack_move *move = moves.list; move < moves.list + moves.count; move++) {
        if (is_settled(move->result))
            continue;
        struct ttt__key after = key_after(attack, key, move->space);
        move->result = recall_result(attack, after, move->result.cost);
        move->is_claimed = ttt__is_claimed(attack->table, after);
    }
}

static struct ttt__attack_result search_after(struct attack *attack, struct attack_node node,
                                              int space, uint32_t limit)
{
    struct ttt__undo undo;
    node.key = key_after(attack, node.key, space);
    node.plies_left--;
    node.limit = limit;
    if (space == PASS) {
        attack->map.position->turn = (uint8_t)attack->attacker;
        struct ttt__attack_result result = search_attack(attack, node);
        attack->map.position->turn = (uint8_t)attack->defender;
        return result;
    }
    bool has_network = TTT__HAS_NETWORK && attack->guide.network != NULL;
    ttt__map_play(&attack->map, space, &undo);
    if (has_network)
        ttt__network_play(attack->guide.network, space);
    struct ttt__attack_result result = search_attack(attack, node);
    ttt__map_take_back(&attack->map, &undo);
    if (has_network)
        ttt__network_take_back(attack->guide.network);
    return result;
}

/* For a move without an alternative. */
static struct ttt__attack_result follow_move(struct attack *attack, struct attack_node node,
                                             int space, uint32_t limit)
{
    struct ttt__attack_result known = look_up(attack, node.key, space, 1);
    return is_settled(known) || attack->budget->spent ? known
                                                      : search_after(attack, node, space, limit);
}

static TTT__NOINLINE void add_fork_to_zone(struct attack *attack, int space)
{
    struct ttt__supposed_mark fork = {attack->map.shape, attack->map.position, space,
                                      attack->attacker};
    struct ttt__winning_lines wins;
    wins.count = 0;
    ttt__add_wins_after(&fork, space, &wins);
    ttt__zone_add_space(&attack->zone, space);
    ttt__zone_add_wins(&attack->zone, &wins);
}

/* Adds what the attacker's win on a space depends on, and so which moves answer it. */
static TTT__NOINLINE void add_win_to_zone(struct attack *attack, int space)
{
    ttt__zone_add_space(&attack->zone, space);
    if (ttt__holds(attack->map.shape, attack->attacker, TTT__ONLY_GAPS_BLOCK))
        return;
    struct ttt__winning_lines wins;
    ttt__winning_lines_on_map(&attack->map, attack->attacker, &wins);
    ttt__zone_add_wins(&attack->zone, &wins);
}

/* Turns the result after one of the attacker's moves into the result before that move. */
static struct ttt__attack_result result_by_move(struct attack *attack, int space,
                                                struct ttt__attack_result after)
{
    if (after.cost != 0)
        return after;
    struct ttt__attack_result result = proved_with(attack, space);
    bool is_fair = ttt__stays_fair(&attack->map, attack->attacker, space);
    ttt__zone_add_space(&attack->zone, space);
    add_zone(attack, is_fair ? after.zone : TTT__WHOLE_BOARD, false);
    /* A line that the move spoils is in no later zone, yet further marks could fill it first. */
    if (!ttt__holds(attack->map.shape, attack->defender, TTT__ONLY_GAPS_BLOCK))
        ttt__zone_add_lines(&attack->zone, &attack->map, attack->defender, 0);
    return result;
}

static uint64_t weighed_cost(const struct ttt__attack_move *move)
{
    uint64_t cost = move->result.cost;
    if (is_settled(move->result))
        return cost == 0 ? 0 : UINT64_MAX;
    return (cost + MOVE_COST) * move->weight / TTT__UNIT_WEIGHT;
}

static struct ttt__attack_result try_attacks(struct attack *attack, struct attack_node node,
                                             struct ttt__attack_moves moves)
{
    struct ttt__attack_move *end = node.free_moves = moves.list + moves.count;
    for (struct ttt__attack_move *move = moves.list; move < end; move++)
        ttt__table_prefetch(attack->table, key_after(attack, node.key, move->space));
    for (struct ttt__attack_move *move = moves.list; move < end; move++)
        move->result =
            recall_result(attack, key_after(attack, node.key, move->space), move->result.cost);
    for (;;) {
        if (ttt__is_shared(attack->table))
            catch_up_with_others(attack, node.key, moves);
        struct ttt__attack_move *best = NULL;
        uint64_t least = UINT64_MAX, second = UINT64_MAX;
        for (struct ttt__attack_move *move = moves.list; move < end; move++) {
            uint64_t cost = weighed_cost(move);
            if (cost < least) {
                second = least;
                least = cost;
                best = move;
            } else if (cost < second) {
                second = cost;
            }
        }
        if (best == NULL)
            return given_up();
        /* Most attacks are never tried, so only the chosen one is checked for a foul. */
        if (!ttt__is_safe(attack->map.shape, attack->map.position, best->space, attack->attacker)) {
            best->result = given_up();
            continue;
        }
        if (least == 0) {
            attack->killers[node.plies_left] = (int16_t)(best->space + 1);
            return result_by_move(attack, best->space, best->result);
        }
        if (!may_search_on(attack, unproved(least), node.limit))
            return unproved(least);
        /* Running on to twice the next move's cost spares many returns along the same path. */
        uint64_t limit = second <= node.limit / 2 ? 2 * second : node.limit;
        limit = (limit * TTT__UNIT_WEIGHT + best->weight - 1) / best->weight - MOVE_COST;
        node.last = (struct ttt__last_attack){
            moves, attack->map.cells[attack->attacker][best->space].threat >= TTT__FOUR};
        best->result = search_after(attack, node, best->space, (uint32_t)limit);
    }
}

static struct ttt__attack_result try_blocks(struct attack *attack, struct attack_node node,
                                            struct ttt__blocks blocks)
{
    if (blocks.count == 1)
        return result_by_move(attack, blocks.spaces[0],
                              follow_move(attack, node, blocks.spaces[0], node.limit));
    return try_attacks(attack, node, ttt__list_blocks(blocks, node.free_moves));
}

static struct ttt__advice advice_on(const struct attack *attack, struct attack_node node)
{
    const struct ttt__prover *prover = attack->prover;
    if (prover->adviser == NULL || attack->guide.network == NULL)
        return (struct ttt__advice){.winning_space = -1};
    /* Adding the question to a key once more takes it out. */
    return prover->adviser->recall(
        prover->tables,
        ttt__key_with_question(node.key, ttt__ever(prover, attack->attacker), TTT__ATTACK));
}

/* Neither side can win at once, nor the attacker fork. */
static struct ttt__attack_result attack_freely(struct attack *attack, struct attack_node node)
{
    struct ttt__advice advice = advice_on(attack, node);
    int ply = attack->map.position->mark_count - attack->prover->scanner.position->mark_count;
    /* The search tries fewer moves than the attack's root does, and so may be wrong there. */
    if (advice.is_lost && ply > 0)
        return given_up();
    struct ttt__attack_moves moves = {node.free_moves, 0};
    ttt__list_attacks(&attack->map, &moves);
    /* Two positions can share a key, so the advice may be another's. */
    bool is_advised =
        advice.winning_space >= 0 && ttt__listed_move(moves, advice.winning_space) != NULL;
    attack->guide.choose_attacks(&attack->guide, node.last, &moves);
    for (struct ttt__attack_move *move = moves.list; move < moves.list + moves.count; move++) {
        if (move->space + 1 == attack->killers[node.plies_left])
            move->result.cost = 1 + move->result.cost / KILLER_DISCOUNT;
        move->weight += (uint32_t)((int64_t)move->weight * ply / attack->patience);
    }
    if (is_advised)
        ttt__prefer_attack(&attack->map, moves, advice.winning_space);
    return try_attacks(attack, node, moves);
}

static struct ttt__attack_result attackers_turn(struct attack *attack, struct attack_node node)
{
    const struct ttt__threat_map *map = &attack->map;
    struct ttt__top_threat own = ttt__top_threat_of(map, attack->attacker);
    if (own.threat >= TTT__WIN) {
        struct ttt__attack_result result = proved_with(attack, own.space);
        add_win_to_zone(attack, own.space);
        ttt__zone_add_lines(&attack->zone, map, attack->defender, 0);
        return result;
    }
    struct ttt__top_threat danger = ttt__top_threat_of(map, attack->defender);
    if (danger.is_unstoppable)
        return given_up();
    if (danger.threat >= TTT__WIN)
        return try_blocks(attack, node, ttt__answers_to(map, danger));
    if (own.threat >= TTT__FORK && ttt__is_sure_fork(map, attack->attacker, own.space)) {
        struct ttt__attack_result result = proved_with(attack, own.space);
        add_fork_to_zone(attack, own.space);
        ttt__zone_add_lines(&attack->zone, map, attack->defender, 1);
        return result;
    }
    return attack_freely(attack, node);
}

/* Where a mark never hurts, a refuted defence serves as a pass for those outside its zone. */
static TTT__NOINLINE void spare_defences(const struct attack *attack,
                                         struct ttt__attack_moves moves,
                                         const struct ttt__attack_move *refuted)
{
    if (refuted->result.cost != 0 || refuted->is_spared ||
        !ttt__holds(attack->map.shape, attack->defender, TTT__MARK_NEVER_HURTS))
        return;
    struct ttt__zone zone;
    ttt__zone_recall(&zone, attack->zones, refuted->result.zone);
    for (struct ttt__attack_move *move = moves.list; move < moves.list + moves.count; move++)
        if (move->result.cost != 0 && !ttt__zone_holds(&zone, move->space)) {
            move->result = refuted->result;
            move->is_spared = true;
        }
}

/* Every defence must be refuted, so one that another thread is busy with comes last. */
static bool comes_before(const struct ttt__attack_move *move, const struct ttt__attack_move *other)
{
    if (is_settled(move->result) || is_settled(other->result) ||
        move->is_claimed == other->is_claimed)
        return move->result.cost > other->result.cost;
    return other->is_claimed;
}

/* Once every defence is refuted, the new proof's zone starts as the union of their zones. */
static struct ttt__attack_result refute_defences(struct attack *attack, struct attack_node node,
                                                 struct ttt__attack_moves moves)
{
    struct ttt__attack_move *end = node.free_moves = moves.list + moves.count;
    attack->guide.guess_at_defences(&attack->guide, moves);
    for (struct ttt__attack_move *move = moves.list; move < end; move++) {
        move->result = look_up(attack, node.key, move->space, move->result.cost);
        move->is_spared = move->is_claimed = false;
    }
    for (bool has_news = true;; has_news = ttt__is_shared(attack->table)) {
        if (ttt__is_shared(attack->table))
            catch_up_with_others(attack, node.key, moves);
        for (const struct ttt__attack_move *move = moves.list; has_news && move < end; move++)
            spare_defences(attack, moves, move);
        struct ttt__attack_move *dearest = moves.list;
        uint64_t sum = 0;
        for (struct ttt__attack_move *move = moves.list; move < end; move++) {
            sum += move->result.cost;
            dearest = comes_before(move, dearest) ? move : dearest;
        }
        if (sum == 0)
            break;
        if (dearest->result.cost == TTT__INFINITE)
            return given_up();
        if (!may_search_on(attack, unproved(sum), node.limit))
            return unproved(sum);
        uint32_t others = (uint32_t)sum - dearest->result.cost;
        dearest->result = search_after(attack, node, dearest->space, node.limit - others);
        spare_defences(attack, moves, dearest);
    }
    struct ttt__attack_result result = proved_with(attack, PASS);
    for (const struct ttt__attack_move *move = moves.list; move < end; move++)
        add_zone(attack, move->result.zone, move->is_spared);
    return result;
}

/* Lists the empty spaces of a zone but for mirror images, and says whether there can be any. */
static TTT__NOINLINE bool list_defences(const struct attack *attack, uint64_t zone_number,
                                        struct ttt__attack_moves *moves)
{
    const struct ttt__lines *lines = &attack->map.shape->lines;
    struct ttt__scanner view = {
        .shape = attack->map.shape, .position = attack->map.position, .budget = attack->budget};
    struct ttt__symmetry_set symmetries = {.end = 0};
    if (view.position->mark_count <= MOST_MARKS_FOR_MIRRORS)
        symmetries = ttt__position_symmetries(&view);
    struct ttt__zone zone;
    ttt__zone_recall(&zone, attack->zones, zone_number);
    for (int space = 0; space < lines->space_count; space++)
        if (view.position->marks[space] == TTT_EMPTY && ttt__zone_holds(&zone, space) &&
            ttt__lowest_alike(lines, &symmetries, space) == space)
            moves->list[moves->count++].space = space;
    ttt__budget_spend(attack->budget, 0, 4 * lines->space_count + 32 * moves->count);
    return symmetries.end > 0;
}

/* The attacker threatens neither a win nor a fork, so it must first win with a move to spare. */
static struct ttt__attack_result refute_after_pass(struct attack *attack, struct attack_node node)
{
    uint32_t guess = attack->guide.guess_at_quiet_defences(&attack->guide);
    uint32_t factor = attack->guide.pass_factor;
    uint32_t limit = node.limit > guess ? (node.limit - guess) / factor + 1 : 1;
    struct ttt__attack_result pass = follow_move(attack, node, PASS, limit);
    if (pass.cost != 0)
        return pass.cost == TTT__INFINITE ? pass : unproved((uint64_t)pass.cost * factor + guess);

    struct ttt__attack_moves moves = {node.free_moves, 0};
    bool is_symmetric = list_defences(attack, pass.zone, &moves);
    struct ttt__attack_result result = refute_defences(attack, node, moves);
    /* A further mark would break the symmetry. */
    if (result.cost == 0)
        add_zone(attack, is_symmetric ? TTT__WHOLE_BOARD : pass.zone, true);
    return result;
}

/* As refute_defences(), for the answers to a four. */
static struct ttt__attack_result refute_blocks(struct attack *attack, struct attack_node node,
                                               struct ttt__blocks blocks)
{
    if (blocks.count > 1)
        return refute_defences(attack, node, ttt__list_blocks(blocks, node.free_moves));
    struct ttt__attack_result block = follow_move(attack, node, blocks.spaces[0], node.limit);
    if (block.cost != 0)
        return block;
    struct ttt__attack_result result = proved_with(attack, PASS);
    add_zone(attack, block.zone, false);
    return result;
}

static struct ttt__attack_result defenders_turn(struct attack *attack, struct attack_node node)
{
    const struct ttt__threat_map *map = &attack->map;
    if (ttt__top_threat_of(map, attack->defender).threat >= TTT__WIN)
        return given_up();
    struct ttt__top_threat danger = ttt__top_threat_of(map, attack->attacker);
    if (danger.threat >= TTT__WIN) {
        struct ttt__attack_result result =
            refute_blocks(attack, node, ttt__answers_to(map, danger));
        if (result.cost != 0)
            return result;
        add_win_to_zone(attack, danger.space);
        ttt__zone_add_lines(&attack->zone, map, attack->defender, 1);
        return result;
    }

    struct ttt__defences defences;
    struct ttt__attack_moves moves = {node.free_moves, 0};
    ttt__list_fork_answers(map, &defences, &moves);
    if (defences.forks.count == 0)
        return refute_after_pass(attack, node);
    struct ttt__attack_result result = refute_defences(attack, node, moves);
    if (result.cost != 0)
        return result;
    for (int i = 0; i < defences.forks.count; i++)
        add_fork_to_zone(attack, defences.forks.spaces[i]);
    ttt__zone_add_lines(&attack->zone, map, attack->defender, 2);
    return result;
}

static struct ttt__attack_result search_attack(struct attack *attack, struct attack_node node)
{
    const struct ttt__lines *lines = &attack->map.shape->lines;
    const struct ttt__position *position = attack->map.position;
    int64_t before = attack->budget->nodes;
    ttt__budget_spend(attack->budget, 1, 400 + 16 * lines->directions * lines->k);
    ttt__claim(attack->table, node.key);
    struct ttt__attack_result result = given_up();
    if (position->outcome == TTT_IN_PROGRESS && node.plies_left > 0 &&
        node.free_moves - attack->moves + lines->space_count <= attack->most_moves)
        result = position->turn == attack->attacker ? attackers_turn(attack, node)
                                                    : defenders_turn(attack, node);
    if (result.cost == 0)
        result.zone = ttt__ring_add(attack->zones, attack->zone.bits);
    store_result(attack, node.key, result, attack->budget->nodes - before);
    ttt__end_claim(attack->table, node.key);
    return result;
}

static void carve_attack(struct attack *attack, const struct ttt__shape *shape,
                         struct ttt__arena *arena)
{
    attack->most_moves =
        TTT__MOST_PLIES * TTT__MOST_ATTACKS + MOST_FULL_LISTS * shape->lines.space_count;
    attack->moves = ttt__carve(arena, (size_t)attack->most_moves * sizeof *attack->moves);
    ttt__map_carve(&attack->map, shape, arena);
}

/* With fewer lines, the potential bound and pairings soon bite, and most games are drawn. */
static bool suits_attack(const struct ttt__shape *shape)
{
    const struct ttt__lines *lines = &shape->lines;
    /* The map shows no line without a mark, so such a line must be more than a four away. */
    return ttt__holds(shape, TTT__BOTH_SIDES, TTT__THREATS_NEED) && lines->k >= 3 &&
           lines->space_count <= TTT__MOST_ZONE_SPACES &&
           lines->count >> ttt__min(lines->k, 30) >= 4;
}

static size_t bytes_of_attack(const struct ttt__shape *shape)
{
    struct attack attack;
    struct ttt__arena arena = {0};
    if (suits_attack(shape))
        carve_attack(&attack, shape, &arena);
    return arena.used;
}

/* On a crowded board the map lists only some, and the others would be missed as defences. */
static bool lists_every_four(const struct ttt__threat_map *map)
{
    int unlisted = -map->fours[TTT_X].count - map->fours[TTT_O].count;
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        for (int space = 0; space < map->shape->lines.space_count; space++)
            unlisted += map->cells[mark][space].threat >= TTT__FOUR;
    return unlisted == 0;
}

/*
 * The map shows nothing on an empty board, so the attack opens in the middle. That space lies on
 * the most lines, and has the fewest distinct replies.
 */
static struct ttt__attack_result open_attack(struct attack *attack, struct attack_node root)
{
    int space = ttt__middle_space(&attack->map.shape->lines);
    return result_by_move(attack, space, follow_move(attack, root, space, root.limit));
}

struct ttt__attack_result ttt__attack_for(struct ttt__prover *prover, int attacker,
                                          int64_t most_nodes)
{
    const struct ttt__scanner *scanner = &prover->scanner;
    struct ttt__arena work = prover->room;
    int64_t nodes = scanner->budget->nodes;
    struct attack attack = {
        .prover = prover,
        .table = prover->table,
        .zones = &prover->tables->zones,
        .zone.words = ttt__zone_words(scanner->shape) / 2,
        .budget = scanner->budget,
        .last_node = most_nodes < INT64_MAX - nodes ? nodes + most_nodes : INT64_MAX,
        .patience = LEAST_PATIENCE + ttt__budget_nodes(scanner->budget) / NODES_FOR_PATIENCE,
        .attacker = attacker,
        .defender = ttt__opponent(attacker)};
    carve_attack(&attack, scanner->shape, &work);
    struct attack_node root = {
        .key = ttt__key_with_question(prover->key, ttt__ever(prover, attacker), TTT__ATTACK),
        .free_moves = attack.moves,
        .plies_left = ttt__min(scanner->shape->lines.space_count, TTT__MOST_PLIES),
        .limit = MOST_COST};
    if (!ttt__map_fill(&attack.map, scanner->position, scanner->budget) ||
        !lists_every_four(&attack.map))
        return given_up();
    struct ttt__network *network =
        TTT__HAS_NETWORK ? ttt__network_start(&attack.map, &work, attack.budget) : NULL;
    prover->attacks_by_network = network != NULL;
    attack.guide = network != NULL ? ttt__guide_by_network(&attack.map, network, prover->salt)
                                   : ttt__guide_by_formula(&attack.map, prover->salt);
    ttt__map_use_cache(&attack.map, &work);
    bool opens = scanner->position->turn == attacker && scanner->position->mark_count == 0;
    return opens ? open_attack(&attack, root) : search_attack(&attack, root);
}

static enum ttt__verdict prove_by_attack(struct ttt__prover *prover, struct ttt__question question,
                                         int64_t most_nodes, int *space)
{
    struct ttt__attack_result result = ttt__attack_for(prover, question.attacker, most_nodes);
    prover->attack_costs[question.attacker] = result.cost;
    if (result.cost != 0)
        return TTT__UNSETTLED;
    if (prover->scanner.position->turn != question.attacker)
        return TTT__FAILS;
    *space = result.space;
    return TTT__SUCCEEDS;
}

struct ttt__proof_method ttt__attack(void)
{
    return (struct ttt__proof_method){bytes_of_attack, prove_by_attack};
}
