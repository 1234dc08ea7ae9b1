#include "brain.h"

#include "stopwatch.h"
#include <stdlib.h>
#include <string.h>

enum {
    FIVE = 5,
    /* The program's code, its stack and the C library. */
    PROCESS_BYTES = 4 << 20,
    MOST_TABLE_BYTES = 1 << MOST_TABLE_BITS
};

static int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t at_least(int64_t least, int64_t value)
{
    return value > least ? value : least;
}

struct brain brain_make(struct settings settings)
{
    return (struct brain){.limits = limits_unset(), .settings = settings, .seed = settings.seed};
}

void brain_free(struct brain *brain)
{
    ttt_game_free(brain->game);
    ttt_player_free(brain->player);
    free(brain->owners);
    free(brain->marks);
}

const char *brain_start(struct brain *brain, int width, int height)
{
    struct brain started = *brain;
    int status = ttt_game_new_mnk(height, width, FIVE, 0, &started.game);
    if (status < 0)
        return status == TTT_ERR_MEMORY ? ttt_strerror(status)
                                        : "a side must be from 1 to 1024, and one at least 5";

    size_t spaces = (size_t)ttt_space_count(started.game);
    started.owners = calloc(spaces, 1);
    started.marks = malloc(spaces);
    status = ttt_player_new(TTT_PLAYER_BEST, started.seed++, &started.player);
    if (status == TTT_OK)
        status = ttt_player_set_book(started.player, brain->settings.book);
    if (status < 0 || started.owners == NULL || started.marks == NULL) {
        brain_free(&started);
        return ttt_strerror(status < 0 ? status : TTT_ERR_MEMORY);
    }
    if (brain->serves_yixin && brain->player != NULL) {
        /* That manager sends START before each BOARD of one game, so the old player stays. */
        ttt_player *unused = started.player;
        started.player = brain->player;
        brain->player = unused;
    } else {
        ttt_player_set(started.player, TTT_OPTION_REMEMBER, 1);
    }
    brain_restart(&started);
    brain_free(brain);
    *brain = started;
    return NULL;
}

void brain_restart(struct brain *brain)
{
    memset(brain->owners, NOBODY, (size_t)ttt_space_count(brain->game));
    brain->time_used = 0;
    brain->moved_last = false;
}

void brain_forget(struct brain *brain)
{
    /* Setting the option forgets, even where it is set already. */
    if (brain->player != NULL)
        ttt_player_set(brain->player, TTT_OPTION_REMEMBER, 1);
}

struct allowance brain_allowance(const struct brain *brain)
{
    return allowance_for_move(&brain->limits, &brain->settings, brain->time_used,
                              ttt_space_count(brain->game));
}

/* A manager may name the rule before or after START, and change it between moves. */
static const char *keep_to_rule(struct brain *brain)
{
    int64_t rule = brain->limits.rule;
    if (rule == RULE_RENJU_FOR_YIXIN && brain->serves_yixin)
        rule = RULE_RENJU;
    int rules = rule == RULE_EXACTLY_FIVE               ? TTT_RULE_EXACT
                : rule == RULE_RENJU                    ? TTT_RULE_RENJU
                : rule == RULE_CARO                     ? TTT_RULE_CARO
                : rule == RULE_CARO + RULE_EXACTLY_FIVE ? TTT_RULE_CARO | TTT_RULE_EXACT
                                                        : 0;
    if (rules == 0 && rule != RULE_FREESTYLE && rule != UNSET)
        return "the rule must be 0 (freestyle), 1 (exactly five), 4 (renju), or 8 or 9 (caro)";
    if (rules == ttt_rules(brain->game))
        return NULL;

    ttt_game *game;
    int status = ttt_game_new_mnk(ttt_rows(brain->game), ttt_cols(brain->game), FIVE, rules, &game);
    if (status < 0)
        return ttt_strerror(status);
    ttt_game_free(brain->game);
    brain->game = game;
    return NULL;
}

static const char *keep_to_memory(const struct brain *brain, int threads)
{
    const ttt_game *game = brain->game;
    int64_t table_bytes = 0, most = MOST_TABLE_BYTES; /* 0 is the default */
    if (brain->limits.hash_size > 0)
        table_bytes = most = lesser(brain->limits.hash_size, MOST_TABLE_BYTES / 1024) * 1024;
    if (brain->limits.max_memory > 0) {
        int64_t needed = ttt_game_bytes(ttt_rows(game), ttt_cols(game), FIVE, ttt_rules(game));
        needed += (int64_t)threads * ttt_player_bytes(TTT_PLAYER_BEST, game);
        needed += 3 * (int64_t)ttt_space_count(game);
        if (needed + PROCESS_BYTES > brain->limits.max_memory)
            return "max_memory is too small for this board";
        table_bytes = at_least(1, (brain->limits.max_memory - needed - PROCESS_BYTES) / 4 * 3);
        table_bytes = lesser(table_bytes, most);
    }
    ttt_player_set(brain->player, TTT_OPTION_MEMORY, table_bytes);
    return NULL;
}

/* How many more stones the opponent has. */
static int stones_behind(const struct brain *brain, const uint8_t *owners)
{
    int spaces = ttt_space_count(brain->game), behind = 0;
    for (int space = 0; space < spaces; space++)
        behind += (owners[space] == OPPONENT) - (owners[space] == BRAIN);
    return behind;
}

static int set_marks(const struct brain *brain, const uint8_t *owners, bool is_black)
{
    int spaces = ttt_space_count(brain->game);
    const uint8_t mark_of[] = {[NOBODY] = TTT_EMPTY,
                               [BRAIN] = is_black ? TTT_X : TTT_O,
                               [OPPONENT] = is_black ? TTT_O : TTT_X};
    for (int space = 0; space < spaces; space++)
        brain->marks[space] = mark_of[owners[space]];
    return ttt_set_board(brain->game, brain->marks, spaces);
}

static const char *set_board(const struct brain *brain, const uint8_t *owners)
{
    int behind = stones_behind(brain, owners);
    if (behind != 0 && behind != 1)
        return "the numbers of stones do not make it the brain's turn";
    /* With these counts, only a line that is already complete makes a board unreachable. */
    return set_marks(brain, owners, behind == 0) < 0 ? ttt_strerror(TTT_ERR_GAME_OVER) : NULL;
}

/* Sets the brain's own board, whoever is to move on it, and gives a status. */
static int set_own_board(const struct brain *brain)
{
    int behind = stones_behind(brain, brain->owners);
    return set_marks(brain, brain->owners, behind == 0 ? !brain->moved_last : behind < 0);
}

const char *brain_threats_of_black(struct brain *brain, uint8_t *threats)
{
    const char *why = keep_to_rule(brain);
    if (why != NULL)
        return why;
    int status = set_own_board(brain);
    if (status >= 0)
        status = ttt_threats(brain->game, TTT_X, threats, ttt_space_count(brain->game));
    return status < 0 ? ttt_strerror(status) : NULL;
}

static bool is_interrupted(const struct brain *brain)
{
    const struct interruption *interruption = &brain->interruption;
    return interruption->is_wanted != NULL && interruption->is_wanted(interruption->user);
}

static int should_stop(int64_t nodes, void *user)
{
    (void)nodes;
    const struct brain *brain = user;
    int64_t max_depth = brain->limits.max_depth;
    return (max_depth > 0 && ttt_player_info(brain->player, TTT_INFO_DEPTH) >= max_depth) ||
           is_interrupted(brain);
}

/* Gives the player the rule and every limit. A target without threads goes on with one. */
static const char *prepare_player(struct brain *brain, struct allowance allowance)
{
    int threads = threads_allowed(&brain->limits, &brain->settings);
    const char *why = keep_to_rule(brain);
    if (why == NULL)
        why = keep_to_memory(brain, threads);
    ttt_player_set(brain->player, TTT_OPTION_THREADS, threads);
    ttt_player_set(brain->player, TTT_OPTION_NODES, allowance.nodes);
    ttt_player_set(brain->player, TTT_OPTION_MILLISECONDS, allowance.milliseconds);
    ttt_player_set(brain->player, TTT_OPTION_CLOCK, allowance.clock);
    ttt_player_set(brain->player, TTT_OPTION_INCREMENT, allowance.increment);
    ttt_player_set_progress(brain->player, should_stop, brain);
    return why;
}

/* The best move is searched first, so its depth says nothing of how far the others have come. */
static int should_stop_ranking(int64_t nodes, void *user)
{
    const struct brain *brain = user;
    int64_t second_depth = ttt_player_rank_info(brain->player, 1, TTT_INFO_DEPTH);
    bool is_second_proved = ttt_player_rank_info(brain->player, 1, TTT_INFO_VALUE) > 0;
    return second_depth >= brain->limits.max_depth || is_second_proved ? should_stop(nodes, user)
                                                                       : is_interrupted(brain);
}

const char *brain_rank(struct brain *brain, int *spaces, int *count)
{
    const char *why = prepare_player(brain, brain_allowance(brain));
    if (why == NULL)
        why = set_board(brain, brain->owners);
    if (why != NULL)
        return why;
    if (*count > 1)
        ttt_player_set_progress(brain->player, should_stop_ranking, brain);
    int legal_count = ttt_player_rank(brain->player, brain->game, spaces, *count);
    if (legal_count < 0)
        return ttt_strerror(legal_count);
    *count = legal_count < *count ? legal_count : *count;
    return NULL;
}

const char *brain_choose(struct brain *brain, const uint8_t *owners, struct allowance allowance,
                         int *space)
{
    int64_t started = stopwatch_now();
    const char *why = prepare_player(brain, allowance);
    if (why == NULL)
        why = set_board(brain, owners);
    if (why != NULL)
        return why;
    *space = ttt_player_choose(brain->player, brain->game);
    if (*space < 0)
        return ttt_strerror(*space);
    /* The extra millisecond is for the pipes, which the manager's clock counts too. */
    brain->time_used += stopwatch_now() - started + 1 - allowance.increment;
    return NULL;
}

const char *brain_move(struct brain *brain, uint8_t *owners, int *space)
{
    const char *why = brain_choose(brain, owners, brain_allowance(brain), space);
    if (why == NULL) {
        owners[*space] = BRAIN;
        brain->moved_last = true;
    }
    return why;
}

void brain_ponder(struct brain *brain, ttt_progress_fn stop, void *user)
{
    struct allowance endless = {.nodes = INT64_MAX};
    if (prepare_player(brain, endless) != NULL || set_own_board(brain) < 0)
        return;
    ttt_player_set_progress(brain->player, stop, user);
    ttt_player_choose(brain->player, brain->game);
}
