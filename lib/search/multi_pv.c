/* Scores every move. All get a shallow look, and each deeper pass takes fewer of the best. */
#include "search/root.h"

/* The same for every thread. */
struct scoring_job {
    struct ttt__root root;
    /* To which the root's first move, the favourite, was searched before; 0 if it was not. */
    int favourite_depth;
    int breadth;
};

/* By the index of a root move. */
struct root_scores {
    int16_t scores[TTT__MOST_ROOT_MOVES];
    int16_t depths[TTT__MOST_ROOT_MOVES]; /* of the last search; -1 for none */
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

/* The best move that awaits this depth, or -1 once the best `width` of all have had it. */
static int next_to_search(const struct root_scores *root_scores, int count, int depth, int width)
{
    int next = -1, ahead = 0;
    for (int i = 0; i < count; i++)
        if (root_scores->depths[i] < depth && !ttt__is_decided(root_scores->scores[i]) &&
            (next < 0 || root_scores->scores[i] > root_scores->scores[next]))
            next = i;
    for (int i = 0; next >= 0 && i < count; i++)
        ahead +=
            root_scores->depths[i] >= depth && root_scores->scores[i] >= root_scores->scores[next];
    return ahead < width ? next : -1;
}

/* As next_to_search(), but while there is another, not a move that another thread is searching. */
static int next_unclaimed(const struct ttt__search *search, const struct ttt__root *root,
                          struct root_scores root_scores, int depth, int width)
{
    int first = next_to_search(&root_scores, root->count, depth, width), next = first;
    while (next >= 0 &&
           ttt__is_claimed(search->table, ttt__key_after(search, root->spaces[next]))) {
        root_scores.depths[next] = (int16_t)depth;
        next = next_to_search(&root_scores, root->count, depth, width);
    }
    return next >= 0 ? next : first;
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

static int best_of(const struct root_scores *root_scores, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = root_scores->scores[i] > root_scores->scores[best] ? i : best;
    return best;
}

/* Enters the scores of a pass at `depth`, and the lines of the moves that it searched. */
static void publish_pass(struct ttt__search *search, const struct scoring_job *job,
                         const struct root_scores *root_scores, int depth,
                         struct ttt__scoreboard *board)
{
    const struct ttt__root *root = &job->root;
    /* A space that is not listed is taken to be as good as the last one that is. */
    int unlisted = ttt__expected_result(search, root_scores->scores[root->count - 1]);
    for (int space = 0; space < board->scores.count; space++)
        ttt__revise_score(board->scores, space, unlisted);
    for (int i = 0; i < root->count; i++) {
        int space = root->spaces[i], score = root_scores->scores[i];
        ttt__revise_score(board->scores, space, ttt__expected_result(search, score));
        struct ttt__report *kept =
            root_scores->depths[i] == depth ? ttt__report_for(board->ranking, space) : NULL;
        if (kept != NULL)
            ttt__report_line(search, space, score, depth, kept);
    }
    /* A shallower pass leaves the favourite its own score, which publishing enters again. */
    if (depth > job->favourite_depth && board->report->value == TTT_VALUE_UNKNOWN) {
        int best = best_of(root_scores, root->count);
        ttt__report_line(search, root->spaces[best], root_scores->scores[best],
                         ttt__max(0, root_scores->depths[best]), board->report);
    }
    board->searched_depth = depth;
    ttt__publish(board);
}

/* Publishes each whole pass, and what there is of the first. A helper has no scoreboard. */
static void deepen_best(struct ttt__search *search, const struct scoring_job *job,
                        struct ttt__scoreboard *board)
{
    const struct ttt__root *root = &job->root;
    struct root_scores root_scores = {0};
    for (int i = 0; i < root->count; i++) {
        root_scores.scores[i] = (int16_t)ttt__static_score(search, root->spaces[i]);
        root_scores.depths[i] = -1;
    }
    /* The side that moves last in a line looks better, so only depths two plies apart compare. */
    int first_depth = TTT__PLY;
    if (job->favourite_depth > 0) {
        first_depth = job->favourite_depth % (2 * TTT__PLY);
        root_scores.scores[0] = TTT__DECIDED - 1;
        root_scores.depths[0] = (int16_t)job->favourite_depth;
    }
    for (int depth = first_depth, width = root->count; depth < ttt__most_depth(search);
         depth += 2 * TTT__PLY) {
        int i, searched = 0;
        while ((i = next_unclaimed(search, root, root_scores, depth, width)) >= 0) {
            int score = score_exactly(search, root->spaces[i], depth);
            if (search->budget->spent)
                break;
            root_scores.scores[i] = (int16_t)score;
            root_scores.depths[i] = (int16_t)depth;
            searched++;
        }
        if (depth > first_depth &&
            (search->budget->spent || (searched == 0 && depth > job->favourite_depth)))
            return;
        if (board != NULL && depth >= board->searched_depth)
            publish_pass(search, job, &root_scores, depth, board);
        width = ttt__max(job->breadth, width / 3);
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
