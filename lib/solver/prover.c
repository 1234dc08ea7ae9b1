/* The one place that chooses a method of proof, and that gives it helpers. */
#include "solver/methods.h"

#include "network/network.h"
#include "solver/relevance.h"

/* Starting a thread takes about as long as a few hundred nodes. */
enum { NODES_TO_SHARE = 1024 };

/*
 * An attack's parts of a question's nodes grow with the attacker's potential. On an open board it
 * gets nearly all, which saves an eighth of the time. Draws are proved below that potential.
 */
enum {
    PARTS_OF_A_QUESTION = 64,
    FEWEST_PARTS = 4,
    PARTS_WHERE_ONLY_ATTACKS_HAVE_HOPE = 60,
    PARTS_ON_AN_OPEN_BOARD = 63,
    POTENTIAL_OF_AN_OPEN_BOARD = 8
};

static bool suits_stack_search(const struct ttt__shape *shape)
{
    return ttt__stack_search().bytes(shape) > 0;
}

/* The method that settles every question, given the time. */
static struct ttt__proof_method complete_method(bool is_stacked)
{
    return is_stacked ? ttt__stack_search() : ttt__proof_number_search();
}

struct ttt__engine_needs ttt__prover_needs(const struct ttt__shape *shape)
{
    struct ttt__scanner scanner;
    struct ttt__arena arena = {0};
    ttt__scanner_carve(&scanner, shape, &arena);
    size_t least = complete_method(suits_stack_search(shape)).bytes(shape),
           attack = ttt__attack().bytes(shape);
    uint64_t table_bytes = ttt__table_bytes_of_use(shape);
    size_t network = attack > 0 ? ttt__network_bytes(shape) : 0;
    if (attack > 0)
        attack += network + ttt__change_cache_bytes(shape);
    return (struct ttt__engine_needs){.working_bytes = arena.used + least,
                                      .ample_bytes = arena.used + (attack > least ? attack : least),
                                      .search_table_bytes = network > 0 ? table_bytes : 0,
                                      .proof_table_bytes = table_bytes,
                                      .zone_words = attack > 0 ? ttt__zone_words(shape) : 0};
}

static bool has_room_to_attack(const struct ttt__prover *prover)
{
    return prover->tables->zones.capacity > 0 &&
           ttt__attack().bytes(prover->scanner.shape) <= ttt__arena_left(&prover->room);
}

void ttt__prover_init(struct ttt__prover *prover, struct ttt__context context)
{
    *prover = (struct ttt__prover){
        .key = context.key,
        .room = context.arena,
        .tables = context.tables,
        .team = context.team,
        .adviser = context.adviser,
        .salt = context.random != NULL ? (uint32_t)ttt__random_bits(context.random) : 0,
        .most_depth = ttt__most_proof_depth(&context.game->shape),
        .nodes_to_share = NODES_TO_SHARE,
        .is_stacked = suits_stack_search(&context.game->shape)};
    ttt__scanner_carve(&prover->scanner, &context.game->shape, &prover->room);
    struct ttt__arena rest = prover->room;
    ttt__carve(&rest, has_room_to_attack(prover)
                          ? ttt__arena_left(&rest)
                          : complete_method(prover->is_stacked).bytes(prover->scanner.shape));
    prover->table =
        ttt__roomier_table(context.tables, &context.tables->proofs, &prover->own_table, rest);
    prover->is_ready = ttt__scanner_read(&prover->scanner, context.game->position, context.budget);
}

/* One question, as the helpers get it. */
struct proof_job {
    struct ttt__proof_method method;
    struct ttt__question question;
    const struct ttt__adviser *adviser;
    uint32_t salt; /* the same for all, so that they try the same defence and not one each */
    struct ttt__lock
        answered; /* the first helper with an answer takes it, and never gives it back */
    enum ttt__verdict verdict;
    int space;
};

static void help_to_prove(struct ttt__context context, void *argument)
{
    struct proof_job *job = argument;
    struct ttt__prover prover;
    ttt__prover_init(&prover, context);
    prover.adviser = job->adviser;
    prover.salt = job->salt;
    int space = -1;
    enum ttt__verdict verdict = prover.is_ready
                                    ? job->method.prove(&prover, job->question, INT64_MAX, &space)
                                    : TTT__UNSETTLED;
    if (verdict != TTT__UNSETTLED && ttt__try_lock(&job->answered)) {
        job->verdict = verdict;
        job->space = space;
        ttt__tally_end(context.budget->tally);
    }
}

static enum ttt__verdict prove_by(struct ttt__proof_method method, struct ttt__prover *prover,
                                  struct ttt__question question, int64_t most_nodes, int *space)
{
    if (!ttt__has_helpers(prover->team) || most_nodes <= prover->nodes_to_share)
        return method.prove(prover, question, most_nodes, space);
    const struct ttt__budget *budget = prover->scanner.budget;
    int64_t before = budget->nodes;
    enum ttt__verdict verdict = method.prove(prover, question, prover->nodes_to_share, space);
    if (verdict != TTT__UNSETTLED || budget->nodes - before < prover->nodes_to_share ||
        budget->spent)
        return verdict;

    struct proof_job job = {
        .method = method, .question = question, .adviser = prover->adviser, .salt = prover->salt};
    ttt__team_start(prover->team, prover->scanner.position, prover->key, help_to_prove, &job);
    if (!budget->spent)
        verdict = method.prove(prover, question, most_nodes - prover->nodes_to_share, space);
    ttt__team_dismiss(prover->team);
    if (verdict == TTT__UNSETTLED && job.verdict == TTT__SUCCEEDS)
        *space = job.space;
    return verdict != TTT__UNSETTLED ? verdict : job.verdict;
}

/* The more open lines the attacker has, the less a search of every move can hope to settle. */
static int parts_for_attack(struct ttt__prover *prover, struct ttt__question question,
                            int64_t most_nodes)
{
    const struct ttt__shape *shape = prover->scanner.shape;
    if (most_nodes < TTT__FEWEST_NODES_TO_ATTACK || most_nodes == INT64_MAX ||
        question.horizon < shape->lines.space_count || !has_room_to_attack(prover))
        return 0;
    int64_t sixteenths =
        ttt__scan_open_lines(&prover->scanner, question.attacker, shape->lines.k)->potential /
        (TTT__POTENTIAL_ONE / 16);
    if (sixteenths / 16 >= POTENTIAL_OF_AN_OPEN_BOARD)
        return PARTS_ON_AN_OPEN_BOARD;
    return ttt__min(FEWEST_PARTS + (int)sixteenths, PARTS_WHERE_ONLY_ATTACKS_HAVE_HOPE);
}

/*
 * The search often sees a win that looks dear to an attack. The dearer, the longer it may look.
 * This takes a fifth off the usual time of a hard renju puzzle.
 */
static void seek_advice(struct ttt__prover *prover, int attacker, int64_t most_nodes)
{
    enum { COST_FOR_A_NODE = 8, STEPS_FOR_A_SEARCH_NODE = 1200 };
    const struct ttt__scanner *scanner = &prover->scanner;
    uint32_t cost = prover->attack_costs[attacker];
    int64_t nodes = cost != TTT__INFINITE ? cost / COST_FOR_A_NODE : 0;
    nodes = nodes < most_nodes ? nodes : most_nodes;
    if (prover->adviser == NULL || !prover->attacks_by_network ||
        nodes < TTT__FEWEST_NODES_TO_ATTACK)
        return;
    const ttt_game view = {.shape = *scanner->shape,
                           .position = scanner->position,
                           .set_count = scanner->position->mark_count};
    struct ttt__bounds wider =
        ttt__budget_narrow(scanner->budget, 100, nodes * STEPS_FOR_A_SEARCH_NODE);
    prover->adviser->think((struct ttt__context){.game = &view,
                                                 .arena = prover->room,
                                                 .budget = scanner->budget,
                                                 .key = prover->key,
                                                 .tables = prover->tables,
                                                 .team = prover->team});
    ttt__budget_widen(scanner->budget, wider);
}

/*
 * Asks for ever longer wins. A short one is soon found, however unlikely its moves look to an
 * attack and to the search.
 */
static enum ttt__verdict prove_short_win(struct ttt__prover *prover, int attacker,
                                         int64_t most_nodes, int *space)
{
    enum { MORE_THAN_A_FORK = 5 }; /* in plies */
    const struct ttt__position *position = prover->scanner.position;
    const struct ttt__budget *budget = prover->scanner.budget;
    bool is_to_move = position->turn == attacker;
    struct ttt__question question = {attacker,
                                     position->mark_count + MORE_THAN_A_FORK + !is_to_move};
    for (int64_t end = budget->nodes + most_nodes;
         budget->nodes < end && !budget->spent &&
         question.horizon < ttt__ever(prover, attacker).horizon;
         question.horizon += 2) {
        int first_move = -1;
        enum ttt__verdict verdict = prove_by(ttt__proof_number_search(), prover, question,
                                             end - budget->nodes, &first_move);
        if (verdict == TTT__UNSETTLED)
            break;
        if ((verdict == TTT__SUCCEEDS) == is_to_move) {
            *space = is_to_move ? first_move : *space;
            return verdict;
        }
    }
    return TTT__UNSETTLED;
}

/* On an open board, the search goes before the attack, and the short wins after it. */
static enum ttt__verdict prove_by_threats(struct ttt__prover *prover, struct ttt__question question,
                                          int64_t nodes, int parts, int *space)
{
    if (parts == PARTS_ON_AN_OPEN_BOARD)
        seek_advice(prover, question.attacker, nodes);
    enum ttt__verdict verdict = prove_by(ttt__attack(), prover, question, nodes, space);
    if (parts < PARTS_WHERE_ONLY_ATTACKS_HAVE_HOPE)
        prover->attack_costs[question.attacker] = 0;
    if (parts == PARTS_ON_AN_OPEN_BOARD && verdict == TTT__UNSETTLED)
        verdict = prove_short_win(prover, question.attacker, nodes / PARTS_OF_A_QUESTION, space);
    return verdict;
}

enum ttt__verdict ttt__prove(struct ttt__prover *prover, struct ttt__question question,
                             int64_t most_nodes, int *space)
{
    const struct ttt__budget *budget = prover->scanner.budget;
    if (!prover->is_ready || budget->spent)
        return TTT__UNSETTLED;
    int unwanted, parts = parts_for_attack(prover, question, most_nodes);
    space = space != NULL ? space : &unwanted;
    struct ttt__proof_method complete = complete_method(prover->is_stacked);
    if (parts == 0)
        return prove_by(complete, prover, question, most_nodes, space);

    /* Calls too short for both methods can still add up, if the methods take turns to go first. */
    int64_t before = budget->nodes, attack_nodes = most_nodes / PARTS_OF_A_QUESTION * parts;
    enum ttt__verdict verdict = TTT__UNSETTLED;
    if (prover->tables->unfinished_proofs / 2 % 2 == 1)
        verdict = prove_by(complete, prover, question, most_nodes - attack_nodes, space);
    if (verdict == TTT__UNSETTLED && !budget->spent)
        verdict = prove_by_threats(prover, question, attack_nodes, parts, space);
    /* The complete method gets what is left, and its own share however much the others took. */
    int64_t spent = budget->nodes - before;
    if (verdict == TTT__UNSETTLED && !budget->spent)
        verdict = prove_by(complete, prover, question,
                           most_nodes - (spent < attack_nodes ? spent : attack_nodes), space);
    return verdict;
}
