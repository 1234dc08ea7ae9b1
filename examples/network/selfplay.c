#include "selfplay.h"

#include "gumbel.h"

#include <math.h>
#include <stdlib.h>

enum {
    SIDE_LINE_PERCENT = 12,
    MOST_SIDE_LINE_PLIES = 3,
    /* Late in a long game the board is mostly dead, and would crowd out the positions that matter.
     * So some games stop early, and so do most once threats have decided them. */
    MARKS_OF_A_LONG_GAME = 60,
    PERCENT_THAT_STOP_WHEN_LONG = 4,
    PERCENT_THAT_STOP_WHEN_DECIDED = 60,
    FEWEST_LESSONS_TO_DRAW_FROM = 10000
};

struct selfplay {
    ttt_game *game;
    int visits;
    struct ttt__random random;
    struct ttt__workspace workspace;
    struct ttt__change_cache *cache; /* outlasts the searches, which are too short to fill one */
    struct ttt__tables tables;
    struct ttt__budget budget;
    struct ttt__search search;
    struct tree *tree;
    struct lesson *lessons; /* a ring */
    int64_t lesson_count, most_lessons;
};

struct selfplay *selfplay_new(ttt_game *game, int visits, int most_lessons, uint64_t seed)
{
    struct selfplay *selfplay = malloc(sizeof *selfplay);
    if (selfplay == NULL)
        return NULL;
    /* A cache of zeros is empty. */
    *selfplay = (struct selfplay){.game = game,
                                  .visits = visits,
                                  .random = ttt__random_from(seed),
                                  .workspace = ttt__workspace_on_heap(),
                                  .cache = calloc(1, ttt__change_cache_bytes(&game->shape)),
                                  .tree = tree_new(),
                                  .lessons = calloc((size_t)most_lessons, sizeof(struct lesson)),
                                  .most_lessons = most_lessons};
    if (selfplay->cache != NULL && selfplay->tree != NULL && selfplay->lessons != NULL)
        return selfplay;
    selfplay_free(selfplay);
    return NULL;
}

void selfplay_free(struct selfplay *selfplay)
{
    ttt_game_free(selfplay->game);
    ttt__release(selfplay->workspace.memory);
    free(selfplay->cache);
    free(selfplay->tree);
    free(selfplay->lessons);
    free(selfplay);
}

static bool happens(struct selfplay *selfplay, int percent)
{
    return ttt__random_below(&selfplay->random, 100) < percent;
}

static int play(struct selfplay *selfplay, int space)
{
    return ttt_mark_space(selfplay->game, space, ttt_current_turn(selfplay->game));
}

/* Says whether the game's position has any move to search. */
static bool start_search(struct selfplay *selfplay, struct verdict *verdict)
{
    static const struct ttt__limits no_limits = {0};
    const struct ttt__shape *shape = &selfplay->game->shape;
    if (ttt_outcome(selfplay->game) != TTT_IN_PROGRESS)
        return false;
    struct ttt__engine_needs needs = ttt__search_needs(shape);
    needs.ample_bytes -= ttt__change_cache_bytes(shape);
    needs.search_table_bytes = 0;
    struct ttt__context context = {
        .game = selfplay->game, .budget = &selfplay->budget, .random = &selfplay->random};
    ttt__budget_start(&selfplay->budget, &no_limits, INT64_MAX);
    if (ttt__equip_for_one_call(&context, needs, &selfplay->workspace, 0, &selfplay->tables) < 0)
        abort();
    ttt__search_init(&selfplay->search, context);
    selfplay->search.map.cache = selfplay->cache;
    judge(&selfplay->search, verdict);
    return verdict->move_count > 0;
}

/* Searches the game's position, and gives its lesson; or NULL if it has no move. */
static struct lesson *study(struct selfplay *selfplay, struct advice *advice)
{
    struct verdict verdict;
    if (!start_search(selfplay, &verdict))
        return NULL;
    advise(selfplay->tree, &selfplay->search, &verdict, selfplay->visits, &selfplay->random,
           advice);
    struct lesson *lesson = &selfplay->lessons[selfplay->lesson_count++ % selfplay->most_lessons];
    write_lesson(&selfplay->search.map, advice->chances, lesson);
    lesson->value = advice->value;
    lesson->has_value = !verdict.needs_fours;
    return lesson;
}

static int random_near_middle(struct selfplay *selfplay, int length, int width)
{
    width = ttt__min(width, length);
    return (length - width) / 2 + ttt__random_below(&selfplay->random, width);
}

/* Openings vary in length and in spread, from a huddle in the middle to the whole board. */
static void play_opening(struct selfplay *selfplay)
{
    const struct ttt__shape *shape = &selfplay->game->shape;
    bool has_stacks = !ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL);
    int width = has_stacks ? TTT_MAX_SIDE : 5 + 2 * ttt__random_below(&selfplay->random, 6);
    /* That is too few moves to end the game. */
    int count = 1 + ttt__random_below(&selfplay->random, 2 * shape->lines.k - 2);
    ttt_reset(selfplay->game);
    while (count > 0) {
        int row = random_near_middle(selfplay, shape->lines.rows, width);
        int col = random_near_middle(selfplay, shape->lines.cols, width);
        count -= play(selfplay, row * shape->lines.cols + col) >= 0;
    }
}

/* A lopsided game teaches little, so few of them are played. */
static bool keeps_opening(struct selfplay *selfplay)
{
    struct verdict verdict;
    if (!start_search(selfplay, &verdict))
        return false;
    float value = tanhf((float)ttt__evaluate(&selfplay->search) / (2 * TTT__NAT));
    return happens(selfplay, 10 + (int)(90 * powf(1 - value * value, 3)));
}

/* The library's search judges far worse moves than it plays, so side lines show where those lead.
 */
static void play_side_line(struct selfplay *selfplay, int space, int plies)
{
    struct advice advice;
    play(selfplay, space);
    if (study(selfplay, &advice) != NULL && plies > 1 && fabsf(advice.value) < 1)
        play_side_line(selfplay, advice.careless_space, plies - 1);
    ttt_undo(selfplay->game);
}

static bool stops_early(struct selfplay *selfplay, float value)
{
    if (fabsf(value) >= 1)
        return happens(selfplay, PERCENT_THAT_STOP_WHEN_DECIDED);
    return selfplay->game->position->mark_count > MARKS_OF_A_LONG_GAME &&
           happens(selfplay, PERCENT_THAT_STOP_WHEN_LONG);
}

/* TD(lambda): each open position's value is drawn towards those that followed it. */
static void learn_from_hindsight(struct lesson *const *line, int count)
{
    const float lambda = 0.75F;
    for (int i = count - 2; i >= 0; i--)
        if (fabsf(line[i]->value) < 1)
            line[i]->value = (1 - lambda) * line[i]->value - lambda * line[i + 1]->value;
}

int play_game(struct selfplay *selfplay)
{
    struct lesson *line[MOST_SPACES + 1];
    struct advice advice;
    int64_t lessons_before = selfplay->lesson_count;
    int count = 0;
    do
        play_opening(selfplay);
    while (!keeps_opening(selfplay));
    while ((line[count] = study(selfplay, &advice)) != NULL) {
        count++;
        if (stops_early(selfplay, advice.value))
            break;
        if (advice.careless_space != advice.best_space && happens(selfplay, SIDE_LINE_PERCENT))
            play_side_line(selfplay, advice.careless_space,
                           1 + ttt__random_below(&selfplay->random, MOST_SIDE_LINE_PLIES));
        play(selfplay, advice.best_space);
    }
    learn_from_hindsight(line, count);
    return (int)(selfplay->lesson_count - lessons_before);
}

/* The earliest lessons came from weaker weights, so the window keeps to the later half. */
const struct lesson *draw_lesson(struct selfplay *selfplay)
{
    int64_t count = selfplay->lesson_count, window = FEWEST_LESSONS_TO_DRAW_FROM + count / 2;
    window = window < count ? window : count;
    window = window < selfplay->most_lessons ? window : selfplay->most_lessons;
    int64_t age = ttt__random_below(&selfplay->random, (int)window);
    return &selfplay->lessons[(count - 1 - age) % selfplay->most_lessons];
}
