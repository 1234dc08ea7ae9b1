#include "swap2.h"

#include "stopwatch.h"
#include <stdlib.h>
#include <string.h>

enum {
    EVEN_SCORE = 500,
    MOST_CANDIDATES = 16,
    UNTIMED_MILLISECONDS = 800,
    /* An opening's stones lie this near to one space, so that they bear on each other. */
    REACH = 2
};

static int random_below(uint64_t *state, int bound)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)((*state >> 33) % (uint64_t)bound);
}

static int random_near(uint64_t *state, int middle)
{
    return middle - REACH + random_below(state, 2 * REACH + 1);
}

/* One side is at least five long, so even a corner has three spaces within reach. */
static void draw_opening(struct brain *brain, int stones[static OPENING_STONES])
{
    int row = random_below(&brain->seed, ttt_rows(brain->game));
    int col = random_below(&brain->seed, ttt_cols(brain->game));
    for (int count = 0; count < OPENING_STONES;) {
        int near_row = random_near(&brain->seed, row);
        int space = ttt_space_at(brain->game, near_row, random_near(&brain->seed, col));
        bool is_new = space >= 0;
        for (int i = 0; i < count; i++)
            is_new = is_new && stones[i] != space;
        if (is_new)
            stones[count++] = space;
    }
}

static void lay_stones(uint8_t *owners, const int *stones, int count, enum owner black)
{
    for (int i = 0; i < count; i++)
        owners[stones[i]] = (uint8_t)(i % 2 == 0 ? black : BRAIN + OPPONENT - black);
}

/* Finds white's move and score, and leaves the brain's own board as it is. */
static const char *think_as_white(struct brain *brain, const int *stones, int count,
                                  struct allowance allowance, int *space, int *score)
{
    uint8_t *owners = calloc((size_t)ttt_space_count(brain->game), 1);
    if (owners == NULL)
        return ttt_strerror(TTT_ERR_MEMORY);
    lay_stones(owners, stones, count, OPPONENT);
    const char *why = brain_choose(brain, owners, allowance, space);
    *score = (int)ttt_player_info(brain->player, TTT_INFO_SCORE);
    free(owners);
    return why;
}

/* A limit that is set stays set, since 0 would lift it. */
static int64_t candidates_share(int64_t milliseconds)
{
    return (milliseconds + MOST_CANDIDATES - 1) / MOST_CANDIDATES;
}

const char *swap2_open(struct brain *brain, int stones[static OPENING_STONES])
{
    struct allowance whole = brain_allowance(brain);
    if (whole.milliseconds == 0 && whole.clock == 0)
        whole.milliseconds = UNTIMED_MILLISECONDS;
    struct allowance each = {whole.nodes, candidates_share(whole.milliseconds),
                             candidates_share(whole.clock), whole.increment / MOST_CANDIDATES};
    /* Setting up a board takes time too, so the shares alone do not keep to the limits. */
    int64_t most_time = whole.clock > 0 ? whole.clock / 2 : whole.milliseconds;
    if (whole.milliseconds > 0 && whole.milliseconds < most_time)
        most_time = whole.milliseconds;

    int least_lead = EVEN_SCORE + 1, tried = 0;
    int64_t started = stopwatch_now(), spent;
    do {
        int candidate[OPENING_STONES], space, score = EVEN_SCORE;
        draw_opening(brain, candidate);
        const char *why = think_as_white(brain, candidate, OPENING_STONES, each, &space, &score);
        if (why != NULL)
            return why;
        if (abs(score - EVEN_SCORE) < least_lead) {
            least_lead = abs(score - EVEN_SCORE);
            memcpy(stones, candidate, sizeof candidate);
        }
        tried++;
        spent = stopwatch_now() - started + 1;
    } while (tried < MOST_CANDIDATES && spent + spent / tried < most_time);
    return NULL;
}

const char *swap2_take_a_side(struct brain *brain, const int *stones, int count, int *space)
{
    int score = EVEN_SCORE;
    const char *why = think_as_white(brain, stones, count, brain_allowance(brain), space, &score);
    if (why != NULL)
        return why;
    memset(brain->owners, NOBODY, (size_t)ttt_space_count(brain->game));
    lay_stones(brain->owners, stones, count, score < EVEN_SCORE ? BRAIN : OPPONENT);
    brain->moved_last = true; /* either way, the opponent is to move */
    if (score < EVEN_SCORE)
        *space = SWAP;
    else
        brain->owners[*space] = BRAIN;
    return NULL;
}

const char *swap2_prefers_black(struct brain *brain, bool *prefers_black)
{
    int space;
    const char *why = brain_choose(brain, brain->owners, brain_allowance(brain), &space);
    *prefers_black = ttt_player_info(brain->player, TTT_INFO_SCORE) < EVEN_SCORE;
    return why;
}
