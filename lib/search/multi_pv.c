/*
 * Scores every move. Each pass goes one ply deeper, and finds exact scores for fewer of the best
 * moves, its leaders. Any other move is only scouted, to show that it is no better than the last
 * leader, which is far cheaper.
 */
#include "search/root.h"

/* The same for every thread. */
struct scoring_job {
    struct ttt__root root;
    /* To which the root's first move, the favourite, was searched before; 0 if it was not. */
    int favourite_depth;
    int breadth;
};

/* Moves go by their index in the root. */
struct root_scores {
    int16_t scores[TTT__MOST_ROOT_MOVES];  /* an upper bound, for a move that is no leader */
    int16_t leaders[TTT__MOST_ROOT_MOVES]; /* of the latest pass, the best first */
    int leader_count;
};

struct scoring_pass {
    struct ttt__search *search;
    const struct ttt__root *root;
    struct root_scores *found;
    int depth;
    int width; /* the most leaders */
    bool is_done[TTT__MOST_ROOT_MOVES];
};

/* A safe space on no live line. All such are nearly a pass, so one stands for the rest. */
static int idle_space(const struct ttt__threat_map *map, struct ttt__budget *budget)
{
    for (int space = 0; space < map->shape->lines.space_count && ttt__budget_spend(budget, 0, 1);
         space++)
        if (map->cells[TTT_X][space].value == 0 && map->cells[TTT_O][space].value == 0 &&
            ttt__is_safe(map->shape, map->position, space, map->position->turn))
            return space;
    return -1;
}

/* With no live line on the board, the spaces with the most room are the ones to tell apart. */
static void list_middle(const struct ttt__threat_map *map, struct ttt__root *root,
                        struct ttt__budget *budget)
{
    enum { REACH = 7 };
    const struct ttt__lines *lines = &map->shape->lines;
    /* Ring by ring, since a tie goes to the move that is listed first. */
    for (int ring = 0; ring <= REACH; ring++) {
        for (int down = -ring; down <= ring; down++) {
            int row = lines->rows / 2 + down, step = down == -ring || down == ring ? 1 : 2 * ring;
            for (int col = lines->cols / 2 - ring; col <= lines->cols / 2 + ring; col += step)
                if (row >= 0 && row < lines->rows && col >= 0 && col < lines->cols &&
                    (ttt__budget_spend(budget, 0, 1) || root->count == 0) &&
                    ttt__is_safe(map->shape, map->position, row * lines->cols + col,
                                 map->position->turn))
                    root->spaces[root->count++] = row * lines->cols + col;
        }
    }
}

static int score_exactly(struct ttt__search *search, int space, int depth)
{
    int score;
    if (ttt__recall_score(search, space, depth, &score))
        return score;
    ttt__claim(search->table, ttt__key_after(search, space));
    score = ttt__score_move(search, space, depth, -TTT__WON, TTT__WON);
    ttt__end_claim(search->table, ttt__key_after(search, space));
    return score;
}

/* The score that a move must beat to become a leader. */
static int score_to_beat(const struct scoring_pass *pass)
{
    const struct root_scores *found = pass->found;
    return found->leader_count < pass->width ? -TTT__WON
                                             : found->scores[found->leaders[pass->width - 1]];
}

static void add_leader(struct scoring_pass *pass, int index)
{
    struct root_scores *found = pass->found;
    found->leader_count = ttt__min(found->leader_count + 1, pass->width);
    int place = found->leader_count - 1;
    for (; place > 0 && found->scores[found->leaders[place - 1]] < found->scores[index]; place--)
        found->leaders[place] = found->leaders[place - 1];
    found->leaders[place] = (int16_t)index;
}

/*
 * What a pass finds of a move has an entry of its own, since the search for the favourite writes
 * its bounds over the move's usual one. A later round or call so goes on where this one stopped.
 */
static struct ttt__key key_of_finding(const struct ttt__search *search, int space)
{
    enum { SCORING_CONTEXT = 1000 }; /* unlike any evaluator's number */
    return ttt__key_with_context(ttt__key_after(search, space), SCORING_CONTEXT);
}

/* Gives an exact score if that beats `to_beat`, and otherwise a bound no higher than the last. */
static int search_root_move(const struct scoring_pass *pass, int index, int to_beat)
{
    struct ttt__search *search = pass->search;
    struct ttt__late_move move = {pass->root->spaces[index], index, pass->root->surprises[index]};
    struct ttt__key key = key_of_finding(search, move.space);
    struct ttt__transposition known = ttt__recall_transposition(search->table, key);
    bool is_enough = known.bound == TTT__EXACT_SCORE || known.score <= to_beat;
    if (known.bound != 0 &&
        (known.depth > pass->depth || (known.depth == pass->depth && is_enough)))
        return known.score;

    int bound =
        to_beat > -TTT__WON ? ttt__scout_move(search, move, pass->depth, to_beat) : TTT__WON;
    known = bound > to_beat
                ? (struct ttt__transposition){TTT__EXACT_SCORE, -1,
                                              score_exactly(search, move.space, pass->depth),
                                              pass->depth, 0}
                : (struct ttt__transposition){TTT__UPPER_BOUND, -1,
                                              ttt__min(pass->found->scores[index], bound),
                                              pass->depth, 0};
    if (!search->budget->spent)
        ttt__store_transposition(search->table, key, known);
    return known.score;
}

static void score_root_move(struct scoring_pass *pass, int index)
{
    int score = pass->found->scores[index], to_beat = score_to_beat(pass);
    if (!ttt__is_decided(score))
        score = search_root_move(pass, index, to_beat);
    if (pass->search->budget->spent)
        return;
    pass->is_done[index] = true;
    pass->found->scores[index] = (int16_t)score;
    if (score > to_beat)
        add_leader(pass, index);
}

/* Takes the last pass's leaders first. A move that another thread is searching is put off. */
static void make_scoring_pass(struct scoring_pass *pass, bool skips_favourite)
{
    struct root_scores *found = pass->found;
    const struct root_scores last = *found;
    found->leader_count = 0;
    if (skips_favourite) {
        pass->is_done[0] = true;
        add_leader(pass, 0);
    }
    for (int sweep = 0; sweep < 2; sweep++) {
        for (int i = 0; i < last.leader_count + pass->root->count; i++) {
            int index = i < last.leader_count ? last.leaders[i] : i - last.leader_count;
            if (!pass->is_done[index] && !pass->search->budget->spent &&
                (sweep > 0 ||
                 !ttt__is_being_scouted(pass->search, pass->root->spaces[index], pass->depth)))
                score_root_move(pass, index);
        }
    }
}

static void find_static_scores(struct ttt__search *search, const struct ttt__root *root,
                               struct root_scores *found)
{
    *found = (struct root_scores){0};
    for (int i = 0; i < root->count; i++)
        found->scores[i] = (int16_t)ttt__static_score(search, root->spaces[i]);
}

/* Revises every estimate, to no more than `most`. */
static void enter_scores(const struct ttt__search *search, const struct ttt__root *root,
                         const struct root_scores *found, int most, struct ttt__scores scores)
{
    /* A space that is not listed is taken to be as good as the last one that is. */
    int unlisted = ttt__min(most, ttt__expected_result(search, found->scores[root->count - 1]));
    for (int space = 0; space < scores.count; space++)
        ttt__revise_score(scores, space, unlisted);
    for (int i = 0; i < root->count; i++)
        ttt__revise_score(scores, root->spaces[i],
                          ttt__min(most, ttt__expected_result(search, found->scores[i])));
}

/* Enters the scores of a pass, and the lines of its leaders. There is one at least. */
static void publish_pass(const struct scoring_pass *pass, bool skips_favourite,
                         struct ttt__scoreboard *board)
{
    struct ttt__search *search = pass->search;
    const struct ttt__root *root = pass->root;
    const struct root_scores *found = pass->found;
    int last_leader = found->leaders[found->leader_count - 1];
    int most = ttt__estimate_below(ttt__expected_result(search, found->scores[last_leader]));
    enter_scores(search, root, found, most, board->scores);

    /* A favourite that was skipped keeps its own deeper score, which publishing enters again. */
    for (int place = skips_favourite; place < found->leader_count; place++) {
        int space = root->spaces[found->leaders[place]],
            score = found->scores[found->leaders[place]];
        ttt__revise_score(board->scores, space, ttt__expected_result(search, score));
        struct ttt__report *kept = ttt__report_for(board->ranking, space);
        if (kept != NULL)
            ttt__report_line(search, space, score, pass->depth, kept);
        if (place == 0 && board->report->value == TTT_VALUE_UNKNOWN)
            ttt__report_line(search, space, score, pass->depth, board->report);
    }
    ttt__publish(board);
}

/* Says whether a deeper pass could change the leaders or their scores. */
static bool can_change(const struct scoring_pass *pass, int breadth)
{
    const struct root_scores *found = pass->found;
    if (found->leader_count >= breadth &&
        found->scores[found->leaders[breadth - 1]] >= TTT__DECIDED)
        return false;
    for (int i = 0; i < pass->root->count; i++)
        if (!ttt__is_decided(found->scores[i]))
            return true;
    return false;
}

/* Publishes each whole pass, and what there is of the first. A helper has no scoreboard. */
static void deepen_best(struct ttt__search *search, const struct scoring_job *job,
                        struct ttt__scoreboard *board)
{
    const struct ttt__root *root = &job->root;
    struct root_scores found;
    find_static_scores(search, root, &found);
    for (int depth = 0, width = root->count; depth < ttt__most_depth(search); depth += TTT__PLY) {
        struct scoring_pass pass = {search, root, &found, depth, width, {false}};
        bool skips_favourite = job->favourite_depth > 0 && depth <= job->favourite_depth;
        if (skips_favourite)
            found.scores[0] = TTT__DECIDED - 1;
        make_scoring_pass(&pass, skips_favourite);
        if (search->budget->spent && (depth > 0 || found.leader_count == 0))
            return;
        if (board != NULL)
            publish_pass(&pass, skips_favourite, board);
        if (!can_change(&pass, job->breadth))
            return;
        width = ttt__max(job->breadth, width / 4);
    }
}

/* A mark that spoils a line need not lie on a live one, and is then not among the map's moves. */
static void list_spoiling_defences(const struct ttt__threat_map *map, struct ttt__root *root)
{
    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(map->position->turn));
    if (danger.threat >= TTT__WIN) {
        struct ttt__blocks answers = ttt__answers_to(map, danger);
        for (int i = 0; i < answers.count; i++)
            ttt__add_root_move(root, answers.spaces[i]);
        return;
    }
    struct ttt__defences defences;
    ttt__defences_on_map(map, false, &defences);
    for (int i = 0; i < defences.blocks.count; i++)
        ttt__add_root_move(root, defences.blocks.spaces[i]);
}

/* Lists every move that needs a score of its own. */
static void list_scored_moves(struct ttt__search *search, struct ttt__root *root)
{
    ttt__list_root_moves(search, (struct ttt__top_threat){.space = -1}, root);
    bool lists_all = !ttt__holds(search->map.shape, TTT__BOTH_SIDES, TTT__THREATS_NEED);
    if (root->count == 0 && !lists_all)
        list_middle(&search->map, root, search->budget);
    if (!ttt__holds(search->map.shape, TTT__BOTH_SIDES, TTT__ONLY_GAPS_BLOCK))
        list_spoiling_defences(&search->map, root);
    int idle = lists_all ? -1 : idle_space(&search->map, search->budget);
    if (idle >= 0 && root->count < TTT__MOST_ROOT_MOVES)
        root->spaces[root->count++] = idle;
}

/* The last move stays, since it stands for the spaces that are not listed. */
static void leave_out_proved_moves(struct ttt__root *root, struct ttt__scores scores)
{
    int count = 0;
    for (int i = 0; i < root->count; i++) {
        int space = root->spaces[i];
        if (i == root->count - 1 || space >= scores.count ||
            ttt__is_estimate(scores.by_space[space]))
            root->spaces[count++] = space;
    }
    root->count = count;
}

/* Lists the favourite first, and leaves the last move last. */
static void put_favourite_first(struct ttt__root *root, int favourite)
{
    int index = ttt__index_in_root(root, favourite);
    if (index >= root->count - 1) {
        bool has_room = root->count < TTT__MOST_ROOT_MOVES;
        index = has_room ? root->count++ : root->count - 2;
    }
    memmove(root->spaces + 1, root->spaces, (size_t)index * sizeof favourite);
    root->spaces[0] = favourite;
}

void ttt__score_statically(struct ttt__context context, struct ttt__scores scores)
{
    struct ttt__search search;
    struct ttt__root root;
    struct root_scores found;
    if (!ttt__search_init(&search, context))
        return;
    list_scored_moves(&search, &root);
    if (root.count == 0)
        return;
    find_static_scores(&search, &root, &found);
    enter_scores(&search, &root, &found, TTT__PROVED_WIN, scores);
}

static void help_to_score(struct ttt__context context, void *job)
{
    struct ttt__search search;
    if (ttt__search_init(&search, context))
        deepen_best(&search, job, NULL);
}

void ttt__search_scores(struct ttt__context context, struct ttt__scoreboard *board)
{
    struct ttt__search search;
    struct scoring_job job = {.breadth = board->breadth};
    if (!ttt__search_init(&search, context))
        return;
    list_scored_moves(&search, &job.root);
    if (job.root.count == 0)
        return;
    leave_out_proved_moves(&job.root, board->scores);
    if (board->report->value == TTT_VALUE_UNKNOWN && board->report->depth > 1) {
        job.favourite_depth = (board->report->depth - 1) * TTT__PLY;
        put_favourite_first(&job.root, board->report->line[0]);
    }

    if (ttt__has_helpers(context.team))
        ttt__team_start(context.team, context.game->position, context.key, help_to_score, &job);
    deepen_best(&search, &job, board);
    if (ttt__has_helpers(context.team))
        ttt__team_dismiss(context.team);
}
