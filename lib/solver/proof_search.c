/*
 * The search always works on the move that looks cheapest to prove. It stays below that move until
 * the estimate has passed the next move's, and so needs memory for only one path.
 */
#include "solver/proof_search.h"

enum {
    MOST_PROOF_DEPTH = 256,
    MOST_EMPTY_SPACES_DEPTH_FIRST = 64,
    STEPS_FOR_A_NODE = 100,
    STEPS_FOR_A_CHILD = 16
};

/* Its numbers are from the view of the side that makes the move. */
struct ttt__child {
    int32_t space;
    struct ttt__proof_numbers numbers;
};

struct ttt__frame {
    uint64_t last_rank; /* of this page of children */
    uint64_t zone;      /* of the defence found so far */
    uint64_t relevant;  /* an attack outside this is answered by a defence already found */
    int64_t nodes_before;
    struct ttt__proof_numbers limit; /* the search leaves the frame when either is reached */
    int32_t first, count;            /* in prover->children */
    int32_t later;                   /* moves that wait for another page */
    int32_t chosen;                  /* the child that is being searched */
};

static void lay_out(struct ttt__prover *prover, struct ttt__context *context)
{
    int space_count = context->game->shape.lines.space_count;
    size_t children = 0;
    /* Where the last move may be a foul, the search goes on to the full board. */
    int depths = space_count + !ttt__holds(&context->game->shape, TTT__BOTH_SIDES, TTT__NO_FOULS);
    *prover = (struct ttt__prover){.most_depth = ttt__min(depths, MOST_PROOF_DEPTH)};
    for (int depth = 0; depth < prover->most_depth; depth++)
        children += (size_t)ttt__min(ttt__max(space_count - depth, 1), TTT__PAGE_MOVES);
    ttt__scanner_init(&prover->scanner, context);
    ttt__stack_search_init(&prover->stacks, context);
    prover->frames =
        ttt__carve(&context->arena, (size_t)prover->most_depth * sizeof *prover->frames);
    prover->children = ttt__carve(&context->arena, children * sizeof *prover->children);
}

struct ttt__needs ttt__prover_needs(const ttt_game *game)
{
    struct ttt__prover prover;
    struct ttt__context measure = {.game = game};
    lay_out(&prover, &measure);
    /* A proof visits far fewer than 2^spaces positions. */
    int bits = ttt__min(game->shape.lines.space_count, 32);
    return (struct ttt__needs){measure.arena.used + TTT__BUCKET_BYTES,
                               (uint64_t)TTT__BUCKET_BYTES << bits};
}

void ttt__prover_init(struct ttt__prover *prover, struct ttt__context context)
{
    lay_out(prover, &context);
    if (ttt__suits_attack(&context.game->shape))
        prover->attack = ttt__attack_memory_from(&context.arena, &context.game->shape);
    ttt__proof_table_init(&prover->table, &context.arena, context.budget);
    /* Where threats do not force the play, proof numbers foretell little, and a small board is best
     * searched one move at a time: 4x4 misère then takes a twentieth of the nodes. */
    prover->is_depth_first =
        ttt__empty_count(context.game) <= MOST_EMPTY_SPACES_DEPTH_FIRST &&
        !ttt__holds(&context.game->shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL | TTT__LINE_WINS);
    prover->salt = context.random != NULL ? (uint32_t)ttt__random_bits(context.random) : 0;
}

static struct ttt__key key_with_move(const struct ttt__prover *prover, int space)
{
    return ttt__toggled(prover->key, 4 * (int64_t)space + prover->scanner.position->turn);
}

static struct ttt__key key_with_question(const struct ttt__prover *prover)
{
    return ttt__toggled(prover->key,
                        -4 * (int64_t)prover->question.horizon - prover->question.attacker);
}

void ttt__prover_play(struct ttt__prover *prover, int space)
{
    prover->key = key_with_move(prover, space);
    ttt__play(prover->scanner.shape, prover->scanner.position, space);
}

void ttt__prover_take_back(struct ttt__prover *prover, int space)
{
    ttt__position_take_back(prover->scanner.shape, prover->scanner.position, space);
    prover->key = key_with_move(prover, space);
}

static bool is_attacking(const struct ttt__prover *prover)
{
    return prover->scanner.position->turn == prover->question.attacker;
}

static struct ttt__proof_numbers for_other_side(struct ttt__proof_numbers numbers)
{
    return (struct ttt__proof_numbers){numbers.disproof, numbers.proof};
}

/*
 * The proof numbers of a move that has not been tried. The lower it ranks, the less likely it is to
 * work; and the more potential the attacker has, the longer a defence takes to prove.
 */
static struct ttt__proof_numbers first_guess(const struct ttt__prover *prover, int index)
{
    const struct ttt__open_lines *attack = &prover->scanner.open[prover->question.attacker];
    int64_t sixteenths = attack->potential / (TTT__POTENTIAL_ONE / 16);
    uint32_t danger = 1 + (uint32_t)(sixteenths < 127 ? sixteenths : 127);
    uint32_t rank = (uint32_t)index + 1;
    if (is_attacking(prover))
        return (struct ttt__proof_numbers){4096 * rank * rank, 4 * danger * danger};
    return (struct ttt__proof_numbers){16 * danger * rank * rank * rank, 1024 / rank};
}

/* Takes in what is known of the position after a child's move. */
static void learn(const struct ttt__prover *prover, struct ttt__frame *frame,
                  struct ttt__child *child, struct ttt__proof_entry reply)
{
    child->numbers = for_other_side(reply.numbers);
    if (!is_attacking(prover)) {
        if (child->numbers.proof == 0)
            frame->zone = reply.zone | ttt__zone_of(child->space);
    } else if (child->numbers.disproof == 0 &&
               (frame->relevant & ttt__zone_of(child->space)) != 0) {
        frame->zone |= reply.zone;
        frame->relevant &= reply.zone;
    }
}

static void add_children(struct ttt__prover *prover, struct ttt__frame *frame,
                         const struct ttt__move_page *moves)
{
    struct ttt__child *children = prover->children + frame->first;
    frame->count = moves->count;
    frame->later = moves->later;
    frame->last_rank = moves->ranks[moves->count - 1];
    for (int i = 0; i < moves->count; i++) {
        children[i] = (struct ttt__child){ttt__move_at(moves, i), first_guess(prover, i)};
        ttt__proof_table_prefetch(&prover->table, key_with_move(prover, children[i].space));
    }
    for (int i = 0; i < moves->count; i++) {
        struct ttt__proof_entry reply;
        if (ttt__proof_table_find(&prover->table, key_with_move(prover, children[i].space), &reply))
            learn(prover, frame, &children[i], reply);
    }
}

/*
 * Gives the frame its next page of children; a settled position gets one that says so. Returns
 * false if the budget ended with the position half examined.
 */
static bool expand_frame(struct ttt__prover *prover, struct ttt__frame *frame)
{
    struct ttt__proof_entry before;
    bool is_known =
        ttt__proof_table_find(&prover->table, prover->key, &before) && before.numbers.disproof != 0;
    struct ttt__move_page moves;
    uint64_t zone;
    ttt__move_page_init(&moves, frame->last_rank, prover->salt);
    enum ttt__verdict verdict =
        ttt__examine(&prover->scanner, prover->question, is_known, &moves, &zone);
    if (prover->scanner.budget->spent)
        return false;
    if (verdict == TTT__UNSETTLED && frame == prover->frames + prover->most_depth - 1) {
        prover->ran_out_of_depth = true;
        verdict = is_attacking(prover) ? TTT__FAILS : TTT__SUCCEEDS;
    }

    frame->zone |= zone;
    if (verdict == TTT__UNSETTLED) {
        add_children(prover, frame, &moves);
    } else {
        prover->children[frame->first] = (struct ttt__child){
            moves.count > 0 ? ttt__move_at(&moves, 0) : -1, ttt__settled(verdict == TTT__SUCCEEDS)};
        frame->count = 1;
        frame->later = 0;
    }
    ttt__budget_spend(prover->scanner.budget, 1,
                      STEPS_FOR_A_NODE + STEPS_FOR_A_CHILD * (int64_t)moves.count);
    return true;
}

/* Sums up the children, chooses the cheapest to prove, and gives the limit for a search of it. */
static struct ttt__proof_numbers select_most_proving(const struct ttt__prover *prover,
                                                     struct ttt__frame *frame,
                                                     struct ttt__proof_numbers *limit)
{
    const struct ttt__child *children = prover->children + frame->first;
    uint64_t disproof = (uint64_t)frame->later;
    uint32_t least = TTT__INFINITE, second = TTT__INFINITE;
    frame->chosen = 0;
    for (int i = 0; i < frame->count; i++) {
        if ((frame->relevant & ttt__zone_of(children[i].space)) == 0)
            continue;
        uint32_t proof = children[i].numbers.proof;
        disproof += children[i].numbers.disproof;
        if (proof < least) {
            second = least;
            least = proof;
            frame->chosen = i;
        } else if (proof < second) {
            second = proof;
        }
    }
    if (least == 0)
        return ttt__settled(true);

    struct ttt__proof_numbers numbers = {least, disproof < TTT__INFINITE ? (uint32_t)disproof
                                                                         : TTT__INFINITE - 1};
    /* Running on past the next move's estimate spares many returns to examine the same path. */
    uint64_t threshold = prover->is_depth_first ? TTT__INFINITE : (uint64_t)second + second / 8 + 1;
    limit->proof = threshold < frame->limit.proof ? (uint32_t)threshold : frame->limit.proof;
    limit->disproof =
        frame->limit.disproof - numbers.disproof + children[frame->chosen].numbers.disproof;
    return numbers;
}

static bool enter(struct ttt__prover *prover, struct ttt__frame *frame, int first,
                  struct ttt__proof_numbers limit)
{
    *frame = (struct ttt__frame){.last_rank = UINT64_MAX,
                                 .relevant = TTT__EVERYWHERE,
                                 .nodes_before = prover->scanner.budget->nodes,
                                 .limit = limit,
                                 .first = first};
    return expand_frame(prover, frame);
}

static struct ttt__child *chosen_child(const struct ttt__prover *prover,
                                       const struct ttt__frame *frame)
{
    return &prover->children[frame->first + frame->chosen];
}

static enum ttt__verdict verdict_of(struct ttt__proof_numbers numbers)
{
    if (numbers.proof == 0)
        return TTT__SUCCEEDS;
    return numbers.disproof == 0 ? TTT__FAILS : TTT__UNSETTLED;
}

/* Returns with the root's position on the board, however it ends. */
static enum ttt__verdict search(struct ttt__prover *prover, int64_t most_nodes)
{
    const struct ttt__budget *budget = prover->scanner.budget;
    struct ttt__frame *root = prover->frames, *frame = root;
    bool is_sound =
        enter(prover, root, 0, (struct ttt__proof_numbers){TTT__INFINITE, TTT__INFINITE});
    while (is_sound) {
        struct ttt__proof_numbers limit = {0}, numbers = select_most_proving(prover, frame, &limit);
        if (numbers.proof == TTT__INFINITE && frame->later > 0) {
            is_sound = expand_frame(prover, frame);
        } else if (numbers.proof < frame->limit.proof && numbers.disproof < frame->limit.disproof &&
                   budget->nodes - root->nodes_before < most_nodes && !budget->spent) {
            ttt__prover_play(prover, chosen_child(prover, frame)->space);
            is_sound = enter(prover, frame + 1, frame->first + frame->count, for_other_side(limit));
            frame++;
        } else {
            struct ttt__proof_entry entry = {numbers, frame->zone};
            ttt__proof_table_store(&prover->table, prover->key, entry,
                                   budget->nodes - frame->nodes_before);
            if (frame == root)
                return verdict_of(numbers);
            frame--;
            ttt__prover_take_back(prover, chosen_child(prover, frame)->space);
            learn(prover, frame, chosen_child(prover, frame), entry);
        }
    }
    /* Nothing that rests on a half-examined position is believed or stored. */
    while (frame > root)
        ttt__prover_take_back(prover, chosen_child(prover, --frame)->space);
    return TTT__UNSETTLED;
}

enum ttt__verdict ttt__prove(struct ttt__prover *prover, struct ttt__question question,
                             int64_t most_nodes, int *space)
{
    if (prover->scanner.budget->spent)
        return TTT__UNSETTLED;
    if (prover->stacks.nodes != NULL)
        return ttt__prove_on_stacks(&prover->stacks, &prover->scanner, &prover->table, question,
                                    most_nodes, space);
    prover->question = question;
    prover->key = key_with_question(prover);
    enum ttt__verdict verdict = search(prover, most_nodes);
    prover->key = key_with_question(prover);

    /* A path that was too deep counted for the defender, so only a win is still proved. */
    if (prover->ran_out_of_depth && verdict != (is_attacking(prover) ? TTT__SUCCEEDS : TTT__FAILS))
        return TTT__UNSETTLED;
    if (verdict == TTT__SUCCEEDS && space != NULL)
        *space = chosen_child(prover, prover->frames)->space;
    return verdict;
}
