/*
 * The search always works on the move that looks cheapest to prove. It stays below that move until
 * the estimate has passed the next move's, and so needs memory only for one path.
 */
#include "solver/prover.h"

enum { MOST_DEPTH = 256 };

/* Its effort is from the view of the side that makes the move. */
struct ttt__child {
    int32_t space;
    struct ttt__effort effort;
};

struct ttt__frame {
    uint64_t last_rank; /* of this batch of children */
    int64_t nodes_before;
    struct ttt__effort limit; /* the search leaves the frame when either is reached */
    int32_t first, count;     /* in prover->children */
    int32_t later;            /* moves that wait for another batch */
    int32_t chosen;           /* the child that is being searched */
};

static const struct ttt__effort proved = {0, TTT__NEVER}, refuted = {TTT__NEVER, 0};

static void lay_out(struct ttt__prover *prover, struct ttt__task *task)
{
    int space_count = task->game->shape.lines.space_count;
    size_t children = 0;
    *prover = (struct ttt__prover){.most_depth = ttt__min(space_count, MOST_DEPTH)};
    for (int depth = 0; depth < prover->most_depth; depth++)
        children += (size_t)ttt__min(space_count - depth, TTT__BATCH);
    ttt__survey_init(&prover->survey, task);
    prover->frames = ttt__carve(&task->arena, (size_t)prover->most_depth * sizeof *prover->frames);
    prover->children = ttt__carve(&task->arena, children * sizeof *prover->children);
}

struct ttt__needs ttt__prover_needs(const ttt_game *game)
{
    struct ttt__prover prover;
    struct ttt__task measure = {.game = game};
    lay_out(&prover, &measure);
    /* A proof visits far fewer than 2^spaces positions. */
    int bits = ttt__min(game->shape.lines.space_count, 32);
    return (struct ttt__needs){measure.arena.used, UINT64_C(128) << bits};
}

void ttt__prover_init(struct ttt__prover *prover, struct ttt__task task)
{
    lay_out(prover, &task);
    ttt__proof_table_init(&prover->table, &task.arena, task.budget);
    prover->salt = task.random != NULL ? (uint32_t)ttt__random_bits(task.random) : 0;
}

/* Adds a numbered fact to a key, or takes it out again. */
static struct ttt__key toggled(struct ttt__key key, int fact)
{
    struct ttt__random random = {ttt__mix((uint64_t)fact)};
    key.check ^= ttt__random_bits(&random);
    key.home ^= (uint32_t)ttt__random_bits(&random);
    return key;
}

static int fact_of_mark(int space, int mark)
{
    return 4 * space + mark;
}

static int fact_of_question(struct ttt__question question)
{
    return -(4 * question.horizon + question.attacker);
}

void ttt__prover_play(struct ttt__prover *prover, int space)
{
    struct ttt__survey *survey = &prover->survey;
    prover->key = toggled(prover->key, fact_of_mark(space, survey->position->turn));
    ttt__position_play(survey->shape, survey->position, space);
}

void ttt__prover_take_back(struct ttt__prover *prover, int space)
{
    struct ttt__survey *survey = &prover->survey;
    ttt__position_take_back(survey->shape, survey->position, space);
    prover->key = toggled(prover->key, fact_of_mark(space, survey->position->turn));
}

static struct ttt__effort for_other_side(struct ttt__effort effort)
{
    return (struct ttt__effort){effort.refute, effort.prove};
}

static uint32_t capped(uint64_t effort)
{
    return effort < TTT__NEVER ? (uint32_t)effort : TTT__NEVER - 1;
}

static struct ttt__effort first_guess(int i, bool attacks)
{
    return (struct ttt__effort){(uint32_t)(16 + (attacks ? 16 : 256) * i), 17};
}

/* Gives the frame its next batch of children. A settled position gets one that says so. */
static void expand(struct ttt__prover *prover, struct ttt__frame *frame)
{
    struct ttt__child *children = prover->children + frame->first;
    int mover = prover->survey.position->turn;
    bool attacks = mover == prover->question.attacker;
    struct ttt__moves moves;
    moves.below = frame->last_rank;
    moves.salt = prover->salt;
    enum ttt__verdict verdict = ttt__examine(&prover->survey, prover->question, &moves);
    if (verdict == TTT__UNSETTLED && frame == prover->frames + prover->most_depth - 1) {
        prover->ran_out_of_depth = true;
        verdict = attacks ? TTT__FAILS : TTT__SUCCEEDS;
    }

    frame->later = verdict == TTT__UNSETTLED ? moves.later : 0;
    frame->count = verdict == TTT__UNSETTLED ? moves.count : 1;
    if (verdict != TTT__UNSETTLED) {
        children[0].space = moves.count > 0 ? ttt__ranked_space(moves.ranks[0]) : -1;
        children[0].effort = verdict == TTT__SUCCEEDS ? proved : refuted;
        return;
    }
    frame->last_rank = moves.ranks[moves.count - 1];
    for (int i = 0; i < moves.count; i++) {
        struct ttt__effort known;
        children[i].space = ttt__ranked_space(moves.ranks[i]);
        struct ttt__key key = toggled(prover->key, fact_of_mark(children[i].space, mover));
        children[i].effort = ttt__proof_table_find(&prover->table, key, &known)
                                 ? for_other_side(known)
                                 : first_guess(i, attacks);
    }
    ttt__budget_spend(prover->survey.budget, 0, 16 * moves.count);
}

/* Sums up the children, chooses the cheapest to prove, and sets the limit for a search of it. */
static struct ttt__effort choose(const struct ttt__prover *prover, struct ttt__frame *frame,
                                 struct ttt__effort *limit)
{
    const struct ttt__child *children = prover->children + frame->first;
    uint64_t refute = (uint64_t)frame->later * 16;
    uint32_t least = TTT__NEVER, second = TTT__NEVER;
    frame->chosen = 0;
    for (int i = 0; i < frame->count; i++) {
        uint32_t prove = children[i].effort.prove;
        refute += children[i].effort.refute;
        if (prove < least) {
            second = least;
            least = prove;
            frame->chosen = i;
        } else if (prove < second) {
            second = prove;
        }
    }
    if (least == 0)
        return proved;

    struct ttt__effort effort = {least, capped(refute)};
    uint64_t prove_limit = (uint64_t)second + (uint64_t)second * (uint64_t)4 / 16 + 1;
    limit->prove = prove_limit < frame->limit.prove ? (uint32_t)prove_limit : frame->limit.prove;
    limit->refute = frame->limit.refute - effort.refute + children[frame->chosen].effort.refute;
    return effort;
}

static void enter(struct ttt__prover *prover, struct ttt__frame *frame, int first,
                  struct ttt__effort limit)
{
    struct ttt__budget *budget = prover->survey.budget;
    *frame = (struct ttt__frame){
        .last_rank = UINT64_MAX, .nodes_before = budget->nodes, .limit = limit, .first = first};
    expand(prover, frame);
    ttt__budget_spend(budget, 1, 64);
}

/* Returns with the root's position on the board, however it ends. */
static struct ttt__effort search(struct ttt__prover *prover, int64_t most_nodes)
{
    struct ttt__budget *budget = prover->survey.budget;
    struct ttt__frame *root = prover->frames, *frame = root;
    enter(prover, root, 0, (struct ttt__effort){TTT__NEVER, TTT__NEVER});
    for (;;) {
        struct ttt__effort limit = {0}, effort = choose(prover, frame, &limit);
        struct ttt__child *child = &prover->children[frame->first + frame->chosen];
        if (budget->spent) {
            /* The last position may be half examined, so nothing more is believed or stored. */
            effort = (struct ttt__effort){1, 1};
        } else if (effort.prove == TTT__NEVER && frame->later > 0) {
            expand(prover, frame);
            continue;
        } else if (effort.prove < frame->limit.prove && effort.refute < frame->limit.refute &&
                   budget->nodes - root->nodes_before < most_nodes) {
            ttt__prover_play(prover, child->space);
            enter(prover, frame + 1, frame->first + frame->count, for_other_side(limit));
            frame++;
            continue;
        } else {
            effort = effort.refute == 0 ? refuted : effort;
            ttt__proof_table_store(&prover->table, prover->key, effort,
                                   budget->nodes - frame->nodes_before);
        }
        if (frame == root)
            return effort;
        frame--;
        child = &prover->children[frame->first + frame->chosen];
        child->effort = for_other_side(effort);
        ttt__prover_take_back(prover, child->space);
    }
}

enum ttt__verdict ttt__prove(struct ttt__prover *prover, struct ttt__question question,
                             int64_t most_nodes, int *space)
{
    if (prover->survey.budget->spent)
        return TTT__UNSETTLED;
    prover->question = question;
    prover->key = toggled(prover->key, fact_of_question(question));
    struct ttt__effort effort = search(prover, most_nodes);
    prover->key = toggled(prover->key, fact_of_question(question));

    if (effort.prove != 0 && effort.refute != 0)
        return TTT__UNSETTLED;
    /* A path that was too deep counted for the defender, so only a win is still proved. */
    bool attacker_wins =
        (effort.prove == 0) == (prover->survey.position->turn == question.attacker);
    if (prover->ran_out_of_depth && !attacker_wins)
        return TTT__UNSETTLED;
    if (effort.prove != 0)
        return TTT__FAILS;
    *space = prover->children[prover->frames->chosen].space;
    return TTT__SUCCEEDS;
}
