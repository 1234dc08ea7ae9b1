/*
 * The search always works on the move that looks cheapest to prove. It stays below that move until
 * the estimate has passed the next move's, and so needs memory for only one path.
 */
#include "solver/methods.h"

enum { MOST_EMPTY_SPACES_DEPTH_FIRST = 64, STEPS_FOR_A_NODE = 100, STEPS_FOR_A_CHILD = 16 };

/* About as many as a processor can wait for at once. */
enum { LOOK_UPS_AT_ONCE = 16 };

/*
 * Estimates of the work left to show that the side to move succeeds, and that it fails. Once either
 * is shown, it is 0 and the other is TTT__INFINITE.
 */
struct proof_numbers {
    uint32_t proof;
    uint32_t disproof;
};

/* What is known of a position. */
struct proof_state {
    struct proof_numbers numbers;
    uint64_t defence_mask; /* once the defender is shown to succeed */
};

/* The kinds of entry: the first holds the two numbers, and the others the defence mask. */
enum { ENTRY_OF_NUMBERS = 1, ENTRY_PROVED = 2, ENTRY_DISPROVED = 3 };

/* Its numbers are from the view of the side that makes the move. */
struct proof_child {
    int32_t space;
    struct proof_numbers numbers;
};

struct proof_frame {
    uint64_t last_rank;    /* of this page of children */
    uint64_t defence_mask; /* of the defence found so far */
    uint64_t relevant;     /* an attack outside this is answered by a defence already found */
    int64_t nodes_before;
    struct proof_numbers limit; /* the search leaves the frame when either is reached */
    int32_t first, count;       /* in search->children */
    int32_t later;              /* moves that wait for another page */
    int32_t chosen;             /* the child that is being searched */
};

/* The search of one question, by one thread. */
struct proof_search {
    struct ttt__scanner *scanner;
    struct ttt__hash_table *table;
    struct ttt__question question;
    struct ttt__key key; /* of the current position and the question */
    uint32_t salt;
    bool is_depth_first; /* it stays below a move until that is settled */
    bool ran_out_of_depth;
    struct proof_frame *root, *deepest; /* the ends of the room for the path */
    struct proof_child *children;       /* of each frame in turn */
};

static void carve_path(struct proof_search *search, const struct ttt__shape *shape,
                       struct ttt__arena *arena)
{
    int space_count = shape->lines.space_count, most = ttt__most_proof_depth(shape);
    size_t children = 0;
    for (int depth = 0; depth < most; depth++)
        children += (size_t)ttt__min(ttt__max(space_count - depth, 1), TTT__PAGE_MOVES);
    search->root = ttt__carve(arena, (size_t)most * sizeof *search->root);
    search->children = ttt__carve(arena, children * sizeof *search->children);
}

static size_t bytes_of_path(const struct ttt__shape *shape)
{
    struct proof_search search;
    struct ttt__arena arena = {0};
    carve_path(&search, shape, &arena);
    return arena.used;
}

static struct proof_numbers settled_numbers(bool succeeds)
{
    return (struct proof_numbers){succeeds ? 0 : TTT__INFINITE, succeeds ? TTT__INFINITE : 0};
}

static enum ttt__verdict verdict_of(struct proof_numbers numbers)
{
    if (numbers.proof == 0)
        return TTT__SUCCEEDS;
    return numbers.disproof == 0 ? TTT__FAILS : TTT__UNSETTLED;
}

static inline bool recall_state(const struct proof_search *search, struct ttt__key key,
                                struct proof_state *state)
{
    struct ttt__entry entry = ttt__table_find(search->table, key);
    struct proof_numbers numbers = {(uint32_t)entry.contents, (uint32_t)(entry.contents >> 32)};
    if (entry.kind > ENTRY_OF_NUMBERS)
        numbers = settled_numbers(entry.kind == ENTRY_PROVED);
    *state = (struct proof_state){numbers, entry.contents};
    return entry.kind != 0;
}

static bool recall_settled(const struct proof_search *search, struct ttt__key key,
                           struct proof_state *state)
{
    return recall_state(search, key, state) && verdict_of(state->numbers) != TTT__UNSETTLED;
}

static void store_state(const struct proof_search *search, struct proof_state state, int64_t nodes)
{
    enum ttt__verdict verdict = verdict_of(state.numbers);
    struct ttt__entry entry = {state.defence_mask,
                               verdict == TTT__SUCCEEDS ? ENTRY_PROVED : ENTRY_DISPROVED,
                               ttt__worth_of_nodes(nodes)};
    if (verdict == TTT__UNSETTLED) {
        entry.contents = (uint64_t)state.numbers.disproof << 32 | state.numbers.proof;
        entry.kind = ENTRY_OF_NUMBERS;
    }
    ttt__table_store(search->table, search->key, entry);
}

static struct ttt__key key_of_child(const struct proof_search *search, int space)
{
    return ttt__key_with_move(search->key, space, search->scanner->position->turn);
}

static struct proof_child *chosen_child(const struct proof_search *search,
                                        const struct proof_frame *frame)
{
    return &search->children[frame->first + frame->chosen];
}

static void play_chosen(struct proof_search *search, const struct proof_frame *frame)
{
    int space = chosen_child(search, frame)->space;
    search->key = key_of_child(search, space);
    ttt__play(search->scanner->shape, search->scanner->position, space);
}

static void take_back_chosen(struct proof_search *search, const struct proof_frame *frame)
{
    int space = chosen_child(search, frame)->space;
    ttt__position_take_back(search->scanner->shape, search->scanner->position, space);
    search->key = key_of_child(search, space);
}

/*
 * A path that is too deep counts for the defender, which may be wrong. So from then on the search
 * uses other keys, and no other question or thread will believe what it stores.
 */
static void run_out_of_depth(struct proof_search *search)
{
    if (!search->ran_out_of_depth)
        search->key = ttt__key_with_question(search->key, search->question, TTT__SEARCH_CUT_SHORT);
    search->ran_out_of_depth = true;
}

static bool is_attacking(const struct proof_search *search)
{
    return search->scanner->position->turn == search->question.attacker;
}

static struct proof_numbers for_other_side(struct proof_numbers numbers)
{
    return (struct proof_numbers){numbers.disproof, numbers.proof};
}

/* The more potential the attacker has, the longer a defence takes to prove. */
static uint32_t danger_of(const struct proof_search *search)
{
    const struct ttt__open_lines *attack = &search->scanner->open[search->question.attacker];
    int64_t sixteenths = attack->potential / (TTT__POTENTIAL_ONE / 16);
    return 1 + (uint32_t)(sixteenths < 127 ? sixteenths : 127);
}

/* The proof numbers of a move that has not been tried. A low rank makes it unlikely to work. */
static struct proof_numbers first_guess(bool attacks, uint32_t danger, int index)
{
    uint32_t rank = (uint32_t)index + 1;
    if (attacks)
        return (struct proof_numbers){4096 * rank * rank, 4 * danger * danger};
    return (struct proof_numbers){16 * danger * rank * rank * rank, 1024 / rank};
}

/* Takes in what is known of the position after a child's move. */
static void learn(const struct proof_search *search, struct proof_frame *frame,
                  struct proof_child *child, struct proof_state reply)
{
    child->numbers = for_other_side(reply.numbers);
    if (!is_attacking(search)) {
        if (child->numbers.proof == 0)
            frame->defence_mask = reply.defence_mask | ttt__bit_of(child->space);
    } else if (child->numbers.disproof == 0 && (frame->relevant & ttt__bit_of(child->space)) != 0) {
        frame->defence_mask |= reply.defence_mask;
        frame->relevant &= reply.defence_mask;
    }
}

static void add_children(struct proof_search *search, struct proof_frame *frame,
                         const struct ttt__move_page *moves)
{
    struct proof_child *children = search->children + frame->first;
    frame->count = moves->count;
    frame->later = moves->later;
    frame->last_rank = moves->ranks[moves->count - 1];
    bool attacks = is_attacking(search);
    uint32_t danger = danger_of(search);
    for (int first = 0; first < moves->count; first += LOOK_UPS_AT_ONCE) {
        struct ttt__key keys[LOOK_UPS_AT_ONCE];
        int end = ttt__min(moves->count, first + LOOK_UPS_AT_ONCE);
        for (int i = first; i < end; i++) {
            children[i] =
                (struct proof_child){ttt__move_at(moves, i), first_guess(attacks, danger, i)};
            keys[i - first] = key_of_child(search, children[i].space);
            ttt__table_prefetch(search->table, keys[i - first]);
        }
        for (int i = first; i < end; i++) {
            struct proof_state reply;
            if (recall_state(search, keys[i - first], &reply))
                learn(search, frame, &children[i], reply);
        }
    }
}

/*
 * Gives the frame its next page of children; a settled position gets one that says so. Returns
 * false if the budget ended with the position half examined.
 */
static bool expand_frame(struct proof_search *search, struct proof_frame *frame)
{
    struct proof_state before;
    bool is_known = recall_state(search, search->key, &before) && before.numbers.disproof != 0;
    struct ttt__move_page moves;
    uint64_t defence_mask;
    ttt__move_page_init(&moves, frame->last_rank, search->salt);
    enum ttt__verdict verdict =
        ttt__examine(search->scanner, search->question, is_known, &moves, &defence_mask);
    if (search->scanner->budget->spent)
        return false;
    if (verdict == TTT__UNSETTLED && frame == search->deepest) {
        run_out_of_depth(search);
        verdict = is_attacking(search) ? TTT__FAILS : TTT__SUCCEEDS;
    }

    frame->defence_mask |= defence_mask;
    if (verdict == TTT__UNSETTLED) {
        add_children(search, frame, &moves);
    } else {
        search->children[frame->first] =
            (struct proof_child){moves.count > 0 ? ttt__move_at(&moves, 0) : -1,
                                 settled_numbers(verdict == TTT__SUCCEEDS)};
        frame->count = 1;
        frame->later = 0;
    }
    ttt__budget_spend(search->scanner->budget, 1,
                      STEPS_FOR_A_NODE + STEPS_FOR_A_CHILD * (int64_t)moves.count);
    return true;
}

/*
 * Where every move is expected to fail, threads do best to take one each. So a move that another
 * thread is searching gives way to the next cheapest, if that is within the frame's limit.
 */
static void avoid_claimed(const struct proof_search *search, struct proof_frame *frame,
                          uint32_t *next_cheapest)
{
    const struct proof_child *children = search->children + frame->first;
    if (!ttt__is_claimed(search->table, key_of_child(search, children[frame->chosen].space)))
        return;
    uint32_t least = frame->limit.proof, second = TTT__INFINITE;
    for (int i = 0; i < frame->count; i++) {
        uint32_t proof = children[i].numbers.proof;
        if (proof >= second || (frame->relevant & ttt__bit_of(children[i].space)) == 0 ||
            ttt__is_claimed(search->table, key_of_child(search, children[i].space)))
            continue;
        second = proof < least ? least : proof;
        if (proof < least) {
            least = proof;
            frame->chosen = i;
        }
        *next_cheapest = least < frame->limit.proof ? second : *next_cheapest;
    }
}

/* Sums up the children, chooses the cheapest to prove, and gives the limit for a search of it. */
static struct proof_numbers select_most_proving(const struct proof_search *search,
                                                struct proof_frame *frame,
                                                struct proof_numbers *limit)
{
    const struct proof_child *children = search->children + frame->first;
    uint64_t disproof = (uint64_t)frame->later;
    uint32_t least = TTT__INFINITE, second = TTT__INFINITE;
    frame->chosen = 0;
    for (int i = 0; i < frame->count; i++) {
        if ((frame->relevant & ttt__bit_of(children[i].space)) == 0)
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
        return settled_numbers(true);

    struct proof_numbers numbers = {least, disproof < TTT__INFINITE ? (uint32_t)disproof
                                                                    : TTT__INFINITE - 1};
    if (ttt__is_shared(search->table) && is_attacking(search))
        avoid_claimed(search, frame, &second);
    /* Running on past the next move's estimate spares many returns to examine the same path. */
    uint64_t threshold = search->is_depth_first ? TTT__INFINITE : (uint64_t)second + second / 8 + 1;
    limit->proof = threshold < frame->limit.proof ? (uint32_t)threshold : frame->limit.proof;
    limit->disproof =
        frame->limit.disproof - numbers.disproof + children[frame->chosen].numbers.disproof;
    return numbers;
}

static bool enter(struct proof_search *search, struct proof_frame *frame, int first,
                  struct proof_numbers limit)
{
    *frame = (struct proof_frame){.last_rank = UINT64_MAX,
                                  .relevant = TTT__EVERYWHERE,
                                  .nodes_before = search->scanner->budget->nodes,
                                  .limit = limit,
                                  .first = first};
    ttt__claim(search->table, search->key);
    return expand_frame(search, frame);
}

/* Says whether another thread has settled the chosen move since it was last looked up. */
static bool learns_of_chosen(const struct proof_search *search, struct proof_frame *frame)
{
    struct proof_child *child = chosen_child(search, frame);
    struct proof_state reply;
    if (!ttt__is_shared(search->table) ||
        !recall_settled(search, key_of_child(search, child->space), &reply))
        return false;
    learn(search, frame, child, reply);
    return true;
}

/* Makes the search return to the highest frame on its path that another thread has settled. */
static void look_up_the_path(const struct proof_search *search, struct proof_frame *last)
{
    struct ttt__key key = search->key;
    int mark = search->scanner->position->turn;
    struct proof_frame *settled = last + 1;
    for (struct proof_frame *frame = last; frame > search->root; frame--) {
        struct proof_state state;
        if (!ttt__is_claimed(search->table, key)) {
            ttt__claim(search->table, key);
            settled = recall_settled(search, key, &state) ? frame : settled;
        }
        mark = ttt__opponent(mark);
        key = ttt__key_with_move(key, chosen_child(search, frame - 1)->space, mark);
    }
    for (; settled <= last; settled++)
        settled->limit = (struct proof_numbers){0, 0};
}

/* Stores what the frame has found, unless another thread has settled its position meanwhile. */
static struct proof_state leave(const struct proof_search *search, const struct proof_frame *frame,
                                struct proof_numbers numbers)
{
    struct proof_state state = {numbers, frame->defence_mask}, settled;
    if (ttt__is_shared(search->table) && verdict_of(numbers) == TTT__UNSETTLED &&
        recall_settled(search, search->key, &settled))
        state = settled;
    store_state(search, state, search->scanner->budget->nodes - frame->nodes_before);
    ttt__end_claim(search->table, search->key);
    return state;
}

/* Returns with the root's position on the board, however it ends. */
static enum ttt__verdict search_from_root(struct proof_search *search, int64_t most_nodes)
{
    const struct ttt__budget *budget = search->scanner->budget;
    struct proof_frame *root = search->root, *frame = root;
    bool is_sound = enter(search, root, 0, (struct proof_numbers){TTT__INFINITE, TTT__INFINITE});
    while (is_sound) {
        struct proof_numbers limit = {0}, numbers = select_most_proving(search, frame, &limit);
        if (numbers.proof == TTT__INFINITE && frame->later > 0) {
            is_sound = expand_frame(search, frame);
        } else if (numbers.proof < frame->limit.proof && numbers.disproof < frame->limit.disproof &&
                   budget->nodes - root->nodes_before < most_nodes && !budget->spent) {
            if (learns_of_chosen(search, frame))
                continue;
            play_chosen(search, frame);
            is_sound = enter(search, frame + 1, frame->first + frame->count, for_other_side(limit));
            frame++;
            if (ttt__is_shared(search->table) &&
                budget->nodes % TTT__NODES_BETWEEN_LOOKS_UP_THE_PATH == 0)
                look_up_the_path(search, frame);
        } else {
            struct proof_state state = leave(search, frame, numbers);
            /* The root's verdict must come with its move, which only this thread's numbers give. */
            if (frame == root)
                return verdict_of(numbers);
            take_back_chosen(search, --frame);
            learn(search, frame, chosen_child(search, frame), state);
        }
    }
    /* Nothing that rests on a half-examined position is believed or stored. */
    while (frame > root)
        take_back_chosen(search, --frame);
    return TTT__UNSETTLED;
}

static enum ttt__verdict prove_by_numbers(struct ttt__prover *prover, struct ttt__question question,
                                          int64_t most_nodes, int *space)
{
    const struct ttt__shape *shape = prover->scanner.shape;
    int empty_count = shape->lines.space_count - prover->scanner.position->mark_count;
    struct proof_search search = {
        .scanner = &prover->scanner,
        .table = prover->table,
        .question = question,
        .key = ttt__key_with_question(prover->key, question, TTT__FULL_SEARCH),
        .salt = prover->salt,
        /* Where threats do not force the play, proof numbers foretell little, and a small board is
         * best searched one move at a time: 4x4 misère then takes a twentieth of the nodes. */
        .is_depth_first =
            empty_count <= MOST_EMPTY_SPACES_DEPTH_FIRST &&
            !ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL | TTT__LINE_WINS)};
    struct ttt__arena room = prover->room;
    carve_path(&search, shape, &room);
    search.deepest = search.root + prover->most_depth - 1;
    enum ttt__verdict verdict = search_from_root(&search, most_nodes);

    /* A path that was too deep counted for the defender, so only a win is still proved. */
    if (search.ran_out_of_depth && verdict != (is_attacking(&search) ? TTT__SUCCEEDS : TTT__FAILS))
        return TTT__UNSETTLED;
    if (verdict == TTT__SUCCEEDS)
        *space = chosen_child(&search, search.root)->space;
    return verdict;
}

struct ttt__proof_method ttt__proof_number_search(void)
{
    return (struct ttt__proof_method){bytes_of_path, prove_by_numbers};
}
