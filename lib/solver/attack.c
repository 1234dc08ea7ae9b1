/*
 * A depth-first search by proof numbers alone, on the threat map. The attacker plays the move that
 * looks cheapest to prove, and the defender the one that looks dearest, and the search stays below
 * them until the cost passes that of the attacker's next best move.
 */
#include "solver/attack_moves.h"
#include "solver/proof_search.h"

/* Costs are roughly in nodes. */
enum {
    MOVE_COST = 4,
    /* Until a pass is refuted, the real defences are guessed at from its cost. */
    PASS_FACTOR = 16,
    PASS_COST = 200
};

enum {
    MOST_ATTACK_SPACES = 1024,
    MOST_MARKS_FOR_MIRRORS = 8,
    MOST_FULL_LISTS = 8, /* of defences after a pass, along one path */
    PASS = -1
};

#define MOST_COST (TTT__INFINITE - 1)

_Static_assert(sizeof(struct ttt__option) == 32, "the same on every platform");

struct attack {
    struct ttt__threat_map map;
    struct ttt__prover *prover;
    struct ttt__zone_ring *zones;
    struct ttt__budget *budget;
    struct ttt__option *options; /* of each position on the path in turn */
    int most_options;
    int64_t last_node;
    int attacker, defender;
};

/* What a position takes over from the path to it. */
struct attack_node {
    struct ttt__key key;
    struct ttt__last_attack last;
    struct ttt__option *free_options;
    int plies_left;
    uint32_t limit; /* the search returns once the cost reaches this */
};

static struct ttt__standing search_attack(struct attack *attack, struct attack_node node);

static struct ttt__standing unproved(uint64_t cost)
{
    return (struct ttt__standing){.cost = cost < MOST_COST ? (uint32_t)cost : MOST_COST};
}

static struct ttt__standing given_up(void)
{
    return (struct ttt__standing){.cost = TTT__INFINITE};
}

/* Starts the zone of a proof. */
static struct ttt__standing proved_with(struct attack *attack, int space)
{
    return (struct ttt__standing){.zone = ttt__start_zone(attack->zones), .space = space};
}

static bool may_search_on(const struct attack *attack, struct ttt__standing standing,
                          uint32_t limit)
{
    return standing.cost < limit && !attack->budget->spent &&
           attack->budget->nodes < attack->last_node;
}

/* A key's facts are four times a space plus a mark, which leaves 3, 7 and 11 for the attack. */
static struct ttt__key key_after(const struct attack *attack, struct ttt__key key, int space)
{
    return ttt__toggled(key, space == PASS ? 3 : 4 * (int64_t)space + attack->map.position->turn);
}

static struct ttt__standing look_up(const struct attack *attack, struct ttt__key key, int space,
                                    uint32_t guess)
{
    /* A foul is never played or stored, as another order of the same marks may be fair. And a mark
     * far off may lift it. */
    const struct ttt__position *position = attack->map.position;
    if (space != PASS && !ttt__is_safe(attack->map.shape, position, space, position->turn))
        return position->turn == attack->attacker
                   ? given_up()
                   : (struct ttt__standing){.zone = TTT__WHOLE_BOARD};
    struct ttt__proof_entry entry;
    if (!ttt__proof_table_find(&attack->prover->table, key_after(attack, key, space), &entry))
        return unproved(guess);
    return (struct ttt__standing){.zone = entry.zone, .cost = entry.numbers.proof};
}

static struct ttt__standing search_after(struct attack *attack, struct attack_node node, int space,
                                         uint32_t limit)
{
    struct ttt__undo undo;
    node.key = key_after(attack, node.key, space);
    node.plies_left--;
    node.limit = limit;
    if (space == PASS)
        attack->map.position->turn = (uint8_t)attack->attacker;
    else
        ttt__map_play(&attack->map, space, &undo);
    struct ttt__standing standing = search_attack(attack, node);
    if (space == PASS)
        attack->map.position->turn = (uint8_t)attack->defender;
    else
        ttt__map_take_back(&attack->map, &undo);
    return standing;
}

/* For a move without an alternative. */
static struct ttt__standing follow_move(struct attack *attack, struct attack_node node, int space,
                                        uint32_t limit)
{
    struct ttt__standing known = look_up(attack, node.key, space, 1);
    return known.cost == 0 || known.cost == TTT__INFINITE || attack->budget->spent
               ? known
               : search_after(attack, node, space, limit);
}

static void add_fork_to_zone(struct attack *attack, int fork)
{
    int spaces[TTT__MOST_BLOCKS];
    int count = ttt__spaces_of_fork(&attack->map, attack->attacker, fork, spaces);
    for (int i = 0; i < count; i++)
        ttt__zone_add_space(attack->zones, spaces[i]);
}

/* Gives the attacker's standing by that after one of its moves. */
static struct ttt__standing standing_by(struct attack *attack, int space,
                                        struct ttt__standing after)
{
    if (after.cost != 0)
        return after;
    struct ttt__standing standing = proved_with(attack, space);
    bool is_fair = ttt__stays_fair(&attack->map, attack->attacker, space);
    ttt__zone_add_space(attack->zones, space);
    ttt__zone_add_zone(attack->zones, is_fair ? after.zone : TTT__WHOLE_BOARD, false);
    return standing;
}

static uint64_t weighed_cost(const struct ttt__option *option)
{
    uint64_t cost = option->standing.cost;
    return cost == TTT__INFINITE ? UINT64_MAX
                                 : (cost + MOVE_COST) * option->weight / TTT__UNIT_WEIGHT;
}

static struct ttt__standing try_attacks(struct attack *attack, struct attack_node node,
                                        struct ttt__options options)
{
    struct ttt__option *end = node.free_options = options.list + options.count;
    for (struct ttt__option *option = options.list; option < end; option++)
        option->standing = look_up(attack, node.key, option->space, option->standing.cost);
    for (;;) {
        struct ttt__option *best = NULL;
        uint64_t least = UINT64_MAX, second = UINT64_MAX;
        for (struct ttt__option *option = options.list; option < end; option++) {
            if (option->standing.cost == 0)
                return standing_by(attack, option->space, option->standing);
            uint64_t cost = weighed_cost(option);
            if (cost < least) {
                second = least;
                least = cost;
                best = option;
            } else if (cost < second) {
                second = cost;
            }
        }
        if (best == NULL)
            return given_up();
        if (!may_search_on(attack, unproved(least), node.limit))
            return unproved(least);
        /* Running on to twice the next move's cost spares many returns along the same path. */
        uint64_t limit = second <= node.limit / 2 ? 2 * second : node.limit;
        limit = (limit * TTT__UNIT_WEIGHT + best->weight - 1) / best->weight - MOVE_COST;
        node.last = (struct ttt__last_attack){
            options, attack->map.cells[attack->attacker][best->space].threat >= TTT__FOUR};
        best->standing = search_after(attack, node, best->space, (uint32_t)limit);
    }
}

static struct ttt__standing attackers_turn(struct attack *attack, struct attack_node node)
{
    const struct ttt__threat_map *map = &attack->map;
    struct ttt__top_threat own = ttt__top_threat_of(map, attack->attacker);
    if (own.threat >= TTT__WIN) {
        struct ttt__standing standing = proved_with(attack, own.space);
        ttt__zone_add_space(attack->zones, own.space);
        ttt__zone_add_lines(attack->zones, map, attack->defender, 0);
        return standing;
    }
    struct ttt__top_threat danger = ttt__top_threat_of(map, attack->defender);
    if (danger.wins_twice)
        return given_up();
    if (danger.threat >= TTT__WIN)
        return standing_by(attack, danger.space,
                           follow_move(attack, node, danger.space, node.limit));
    if (own.threat >= TTT__FORK && ttt__is_sure_fork(map, attack->attacker, own.space)) {
        struct ttt__standing standing = proved_with(attack, own.space);
        add_fork_to_zone(attack, own.space);
        ttt__zone_add_lines(attack->zones, map, attack->defender, 1);
        return standing;
    }
    struct ttt__options options = {node.free_options, 0};
    ttt__list_attacks(map, node.last, attack->prover->salt, &options);
    return try_attacks(attack, node, options);
}

/* Where a mark never hurts, a refuted defence serves as a pass for those outside its zone. */
static void spare_defences(const struct attack *attack, struct ttt__options options,
                           const struct ttt__option *refuted)
{
    if (refuted->standing.cost != 0 || refuted->is_spared ||
        !ttt__holds(attack->map.shape, attack->defender, TTT__MARK_NEVER_HURTS))
        return;
    for (struct ttt__option *option = options.list; option < options.list + options.count; option++)
        if (option != refuted && option->standing.cost != 0 &&
            !ttt__zone_holds(attack->zones, refuted->standing.zone, option->space)) {
            option->standing = refuted->standing;
            option->is_spared = true;
        }
}

/* If it refutes them all, the latest zone is theirs. */
static struct ttt__standing refute_defences(struct attack *attack, struct attack_node node,
                                            struct ttt__options options)
{
    struct ttt__option *end = node.free_options = options.list + options.count;
    for (struct ttt__option *option = options.list; option < end; option++) {
        option->standing = look_up(attack, node.key, option->space,
                                   ttt__guess_for_defence(&attack->map, option->space));
        option->is_spared = false;
    }
    for (const struct ttt__option *option = options.list; option < end; option++)
        spare_defences(attack, options, option);
    for (;;) {
        struct ttt__option *dearest = options.list;
        uint64_t sum = 0;
        for (struct ttt__option *option = options.list; option < end; option++) {
            sum += option->standing.cost;
            dearest = option->standing.cost > dearest->standing.cost ? option : dearest;
        }
        if (sum == 0)
            break;
        if (dearest->standing.cost == TTT__INFINITE)
            return given_up();
        if (!may_search_on(attack, unproved(sum), node.limit))
            return unproved(sum);
        uint32_t others = (uint32_t)sum - dearest->standing.cost;
        dearest->standing = search_after(attack, node, dearest->space, node.limit - others);
        spare_defences(attack, options, dearest);
    }
    struct ttt__standing standing = proved_with(attack, PASS);
    for (const struct ttt__option *option = options.list; option < end; option++)
        ttt__zone_add_zone(attack->zones, option->standing.zone, option->is_spared);
    return standing;
}

/* Lists the empty spaces of a zone but for mirror images, and says whether there can be any. */
static TTT__NOINLINE bool list_defences(const struct attack *attack, uint64_t zone,
                                        struct ttt__options *options)
{
    const struct ttt__lines *lines = &attack->map.shape->lines;
    struct ttt__scanner view = {
        .shape = attack->map.shape, .position = attack->map.position, .budget = attack->budget};
    struct ttt__symmetry_set symmetries = {.end = 0};
    if (view.position->mark_count <= MOST_MARKS_FOR_MIRRORS)
        symmetries = ttt__position_symmetries(&view);
    for (int space = 0; space < lines->space_count; space++)
        if (view.position->marks[space] == TTT_EMPTY &&
            ttt__zone_holds(attack->zones, zone, space) &&
            ttt__lowest_alike(lines, &symmetries, space) == space)
            options->list[options->count++].space = space;
    ttt__budget_spend(attack->budget, 0, 4 * lines->space_count + 32 * options->count);
    return symmetries.end > 0;
}

/* The attacker threatens neither a win nor a fork, so it must first win with a move to spare. */
static struct ttt__standing refute_after_pass(struct attack *attack, struct attack_node node)
{
    uint32_t limit = node.limit > PASS_COST ? (node.limit - PASS_COST) / PASS_FACTOR + 1 : 1;
    struct ttt__standing pass = follow_move(attack, node, PASS, limit);
    if (pass.cost != 0)
        return pass.cost == TTT__INFINITE ? pass
                                          : unproved((uint64_t)pass.cost * PASS_FACTOR + PASS_COST);

    struct ttt__options options = {node.free_options, 0};
    bool is_symmetric = list_defences(attack, pass.zone, &options);
    struct ttt__standing standing = refute_defences(attack, node, options);
    /* A further mark would break the symmetry. */
    if (standing.cost == 0)
        ttt__zone_add_zone(attack->zones, is_symmetric ? TTT__WHOLE_BOARD : pass.zone, true);
    return standing;
}

static struct ttt__standing defenders_turn(struct attack *attack, struct attack_node node)
{
    const struct ttt__threat_map *map = &attack->map;
    if (ttt__top_threat_of(map, attack->defender).threat >= TTT__WIN)
        return given_up();
    struct ttt__top_threat danger = ttt__top_threat_of(map, attack->attacker);
    if (danger.threat >= TTT__WIN) {
        struct ttt__standing block = follow_move(attack, node, danger.space, node.limit);
        if (block.cost != 0)
            return block;
        struct ttt__standing standing = proved_with(attack, PASS);
        ttt__zone_add_space(attack->zones, danger.space);
        ttt__zone_add_zone(attack->zones, block.zone, false);
        ttt__zone_add_lines(attack->zones, map, attack->defender, 1);
        return standing;
    }

    struct ttt__fork_list forks;
    struct ttt__options options = {node.free_options, 0};
    ttt__list_fork_answers(map, &forks, &options);
    if (forks.count == 0)
        return refute_after_pass(attack, node);
    struct ttt__standing standing = refute_defences(attack, node, options);
    if (standing.cost != 0)
        return standing;
    for (int i = 0; i < forks.count; i++)
        add_fork_to_zone(attack, forks.spaces[i]);
    ttt__zone_add_lines(attack->zones, map, attack->defender, 2);
    return standing;
}

static struct ttt__standing search_attack(struct attack *attack, struct attack_node node)
{
    const struct ttt__lines *lines = &attack->map.shape->lines;
    const struct ttt__position *position = attack->map.position;
    int64_t before = attack->budget->nodes;
    ttt__budget_spend(attack->budget, 1, 400 + 16 * lines->directions * lines->k);
    struct ttt__standing standing = given_up();
    if (position->outcome == TTT_IN_PROGRESS && node.plies_left > 0 &&
        node.free_options - attack->options + lines->space_count <= attack->most_options)
        standing = position->turn == attack->attacker ? attackers_turn(attack, node)
                                                      : defenders_turn(attack, node);
    ttt__proof_table_store(&attack->prover->table, node.key,
                           (struct ttt__proof_entry){{standing.cost, 1}, standing.zone},
                           attack->budget->nodes - before);
    return standing;
}

static void carve_attack(struct attack *attack, const struct ttt__shape *shape,
                         struct ttt__arena *arena)
{
    attack->most_options =
        TTT__MOST_PLIES * TTT__MOST_ATTACKS + MOST_FULL_LISTS * shape->lines.space_count;
    attack->options = ttt__carve(arena, (size_t)attack->most_options * sizeof *attack->options);
    ttt__map_carve(&attack->map, shape, arena);
}

/* With fewer lines, the potential bound and pairings soon bite, and most games are drawn. */
bool ttt__suits_attack(const struct ttt__shape *shape)
{
    const struct ttt__lines *lines = &shape->lines;
    /* The map shows no line without a mark, so such a line must be more than a four away. */
    return ttt__holds(shape, TTT__BOTH_SIDES, TTT__THREATS_NEED) && lines->k >= 3 &&
           lines->space_count <= MOST_ATTACK_SPACES && lines->count >> ttt__min(lines->k, 30) >= 4;
}

TTT__NOINLINE struct ttt__attack_memory ttt__attack_memory_from(struct ttt__arena *arena,
                                                                const struct ttt__shape *shape)
{
    struct attack attack;
    struct ttt__arena work = {0};
    carve_attack(&attack, shape, &work);
    size_t bytes = ttt__arena_left(arena) / 3;
    if (bytes < 2 * work.used)
        return (struct ttt__attack_memory){.work.base = NULL};
    size_t with_cache = work.used + 2 * ttt__change_cache_bytes(shape);
    size_t work_bytes = bytes < 2 * with_cache ? work.used : with_cache;
    work = (struct ttt__arena){ttt__carve(arena, work_bytes), work_bytes, 0};
    return (struct ttt__attack_memory){
        work, ttt__carve_zone_ring(arena, bytes - work.size, shape->lines.space_count)};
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

/* The map shows nothing on an empty board, so the attack opens with the most promising move. */
static struct ttt__standing open_attack(struct attack *attack, struct attack_node root)
{
    struct ttt__move_page moves;
    ttt__rank_all(&attack->prover->scanner, attack->prover->salt, &moves);
    if (attack->budget->spent)
        return given_up();
    int space = ttt__move_at(&moves, 0);
    return standing_by(attack, space, follow_move(attack, root, space, root.limit));
}

/* Inlined, its map would be on the stack of proofs that have no attack. */
TTT__NOINLINE struct ttt__standing ttt__attack(struct ttt__prover *prover, int attacker,
                                               int64_t most_nodes)
{
    const struct ttt__scanner *scanner = &prover->scanner;
    struct ttt__arena work = prover->attack.work;
    struct attack attack = {.prover = prover,
                            .zones = &prover->attack.zones,
                            .budget = scanner->budget,
                            .last_node = scanner->budget->nodes + most_nodes,
                            .attacker = attacker,
                            .defender = ttt__opponent(attacker)};
    carve_attack(&attack, scanner->shape, &work);
    ttt__map_use_cache(&attack.map, &work);
    struct attack_node root = {.key = ttt__toggled(prover->key, 4 * attacker + 3),
                               .free_options = attack.options,
                               .plies_left =
                                   ttt__min(scanner->shape->lines.space_count, TTT__MOST_PLIES),
                               .limit = MOST_COST};
    if (!ttt__map_fill(&attack.map, scanner->position, scanner->budget) ||
        !lists_every_four(&attack.map))
        return given_up();
    bool opens = scanner->position->turn == attacker && scanner->position->mark_count == 0;
    return opens ? open_attack(&attack, root) : search_attack(&attack, root);
}
