/*
 * Plays two builds of the library against each other, to test a change. Each opening is played from
 * both sides, and the interval takes such a pair as one result, since its games are not
 * independent.
 */
#define _POSIX_C_SOURCE 200809L

#include "setups.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <ttt/ttt.h>

enum { FIRST, SECOND, SIDES };

/* An opening is level if a short search scores it this near to even. */
enum { NODES_TO_JUDGE = 5000, EVEN = 500, MOST_LEAD = 170 };

/* One build. This program links none itself, or a build's calls of its own would end up there. */
struct side {
    int (*game_new)(int, int, int, int, ttt_game **);
    void (*game_free)(ttt_game *);
    int (*reset)(ttt_game *);
    int (*mark_space)(ttt_game *, int, int);
    int (*current_turn)(const ttt_game *);
    int (*winner)(const ttt_game *);
    int (*player_new)(int, uint64_t, ttt_player **);
    void (*player_free)(ttt_player *);
    int (*player_set)(ttt_player *, int, int64_t);
    int (*player_choose)(ttt_player *, const ttt_game *);
    int64_t (*player_info)(const ttt_player *, int);
    ttt_game *game;
    ttt_player *player;
    double clock; /* in milliseconds */
    int losses_on_time;
};

struct options {
    const struct setup *setup;
    int games, seed, milliseconds, nodes, odds, is_against_mcts, takes_any_opening;
    int threads, remembering_sides, clock, increment, gain;
};

static void give_up(const char *why)
{
    fprintf(stderr, "ttt-match: %s\n", why);
    exit(EXIT_FAILURE);
}

static int must(int result)
{
    if (result < 0)
        give_up("a build refused a call");
    return result;
}

/* ISO C has no cast from dlsym()'s result to a function pointer, but POSIX makes them alike. */
static void find(void *library, const char *name, void *function)
{
    void *address = dlsym(library, name);
    if (address == NULL)
        give_up(dlerror());
    memcpy(function, &address, sizeof address);
}

static void load(struct side *side, const char *path, const struct setup *setup)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (library == NULL)
        give_up(dlerror());
    find(library, "ttt_game_new_mnk", &side->game_new);
    find(library, "ttt_game_free", &side->game_free);
    find(library, "ttt_reset", &side->reset);
    find(library, "ttt_mark_space", &side->mark_space);
    find(library, "ttt_current_turn", &side->current_turn);
    find(library, "ttt_winner", &side->winner);
    find(library, "ttt_player_new", &side->player_new);
    find(library, "ttt_player_free", &side->player_free);
    find(library, "ttt_player_set", &side->player_set);
    find(library, "ttt_player_choose", &side->player_choose);
    find(library, "ttt_player_info", &side->player_info);
    must(side->game_new(setup->rows, setup->cols, setup->k, setup->rules, &side->game));
    side->player = NULL;
    side->losses_on_time = 0;
}

static void seat_player(struct side *side, int kind, uint64_t seed, int64_t milliseconds,
                        int64_t nodes)
{
    side->player_free(side->player);
    must(side->player_new(kind, seed, &side->player));
    must(side->player_set(side->player, TTT_OPTION_MILLISECONDS, milliseconds));
    must(side->player_set(side->player, TTT_OPTION_NODES, nodes));
}

static int play(struct side *side, int space)
{
    return side->mark_space(side->game, space, side->current_turn(side->game));
}

static void play_opening(struct side *side, const struct setup *setup, uint64_t seed)
{
    must(side->reset(side->game));
    for (int played = 0; played < setup->opening_moves;)
        played += play(side, random_opening_space(setup, &seed)) >= 0;
}

static bool is_level(struct side *judge, const struct setup *setup, uint64_t opening)
{
    play_opening(judge, setup, opening);
    seat_player(judge, TTT_PLAYER_BEST, opening, 0, NODES_TO_JUDGE);
    must(judge->player_choose(judge->player, judge->game));
    return llabs(judge->player_info(judge->player, TTT_INFO_SCORE) - EVEN) <= MOST_LEAD;
}

static double milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

/* The first build shares its clock out by itself, and the second takes a twentieth of it. */
static int choose_on_the_clock(struct side *side, bool is_first, const struct options *options)
{
    int64_t allowed = (int64_t)(is_first ? side->clock : side->clock / 20);
    must(side->player_set(side->player, is_first ? TTT_OPTION_CLOCK : TTT_OPTION_MILLISECONDS,
                          allowed > 1 ? allowed : 1));
    if (is_first)
        must(side->player_set(side->player, TTT_OPTION_INCREMENT, options->increment));
    double start = milliseconds_now();
    int space = must(side->player_choose(side->player, side->game));
    side->clock -= milliseconds_now() - start;
    side->clock += side->clock >= 0 ? options->increment : 0;
    return space;
}

/* Gives the first build's half points. */
static int play_game(struct side sides[SIDES], const struct options *options, uint64_t opening,
                     int mark_of_first)
{
    for (int i = FIRST; i < SIDES; i++) {
        int kind = i == SECOND && options->is_against_mcts ? TTT_PLAYER_MCTS : TTT_PLAYER_BEST;
        int64_t times = i == FIRST ? options->odds : 1;
        play_opening(&sides[i], options->setup, opening);
        seat_player(&sides[i], kind, opening + (uint64_t)mark_of_first,
                    times * options->milliseconds, times * options->nodes);
        sides[i].clock = options->clock;
        /* An older build has neither option, so they are set only on request. */
        if (i < options->remembering_sides)
            must(sides[i].player_set(sides[i].player, TTT_OPTION_REMEMBER, 1));
    }
    if (options->threads > 1)
        must(sides[FIRST].player_set(sides[FIRST].player, TTT_OPTION_THREADS, options->threads));
    for (int turn; (turn = sides->current_turn(sides->game)) != TTT_EMPTY;) {
        struct side *mover = &sides[turn == mark_of_first ? FIRST : SECOND];
        int space = options->clock > 0 ? choose_on_the_clock(mover, mover == sides, options)
                                       : must(mover->player_choose(mover->player, mover->game));
        if (mover->clock < 0) {
            mover->losses_on_time++;
            return mover == sides ? 0 : 2;
        }
        for (int i = FIRST; i < SIDES; i++)
            must(play(&sides[i], space));
    }
    int winner = sides->winner(sides->game);
    return winner == TTT_EMPTY ? 1 : 2 * (winner == mark_of_first);
}

enum conclusion { UNDECIDED, GAINS, GAINS_NOTHING };

/*
 * Wald's sequential test of "the first is `gain` Elo stronger" against "it is no stronger", with
 * the pairs' results taken as normal. Each wrong conclusion has a chance of 5%.
 */
static enum conclusion conclusion_so_far(const struct tally *pairs, int gain)
{
    enum { PAIRS_FOR_A_VARIANCE = 16 };
    const double bound = log(0.95 / 0.05), least_variance = 0.01;
    if (gain == 0 || pairs->count < PAIRS_FOR_A_VARIANCE)
        return UNDECIDED;
    double hoped = 1 / (1 + pow(10, -gain / 400.0)), mean = mean_of(pairs);
    double variance = fmax(least_variance, variance_of(pairs));
    double log_ratio = pairs->count * (hoped - 0.5) * (mean - (hoped + 0.5) / 2) / variance;
    return log_ratio >= bound ? GAINS : log_ratio <= -bound ? GAINS_NOTHING : UNDECIDED;
}

static void play_match(struct side sides[SIDES], const struct options *options)
{
    struct tally pairs = {0};
    int games_by_half_points[3] = {0};
    enum conclusion conclusion = UNDECIDED;
    for (uint64_t opening = (uint64_t)options->seed << 32;
         2 * pairs.count < options->games && conclusion == UNDECIDED; opening++) {
        if (!options->takes_any_opening && !is_level(&sides[SECOND], options->setup, opening))
            continue;
        int as_x = play_game(sides, options, opening, TTT_X);
        int as_o = play_game(sides, options, opening, TTT_O);
        games_by_half_points[as_x]++;
        games_by_half_points[as_o]++;
        add_result(&pairs, (as_x + as_o) / 4.0);
        conclusion = conclusion_so_far(&pairs, options->gain);
    }
    printf("won %d, lost %d, drew %d: ", games_by_half_points[2], games_by_half_points[0],
           games_by_half_points[1]);
    print_tally(&pairs);
    static const char *const words[] = {"undecided: it needs more games", "the first is stronger",
                                        "the first falls short of that gain"};
    if (options->gain > 0)
        printf("%s\n", words[conclusion]);
    if (options->clock > 0)
        printf("lost on time: the first %d, the second %d\n", sides[FIRST].losses_on_time,
               sides[SECOND].losses_on_time);
}

int main(int argc, char **argv)
{
    struct options options = {.games = 200, .seed = 1, .odds = 1};
    const struct flag flags[] = {{"--games=", &options.games},
                                 {"--seed=", &options.seed},
                                 {"--ms=", &options.milliseconds},
                                 {"--nodes=", &options.nodes},
                                 {"--odds=", &options.odds},
                                 {"--gain=", &options.gain},
                                 {"--threads=", &options.threads},
                                 {"--remember=", &options.remembering_sides},
                                 {"--clock=", &options.clock},
                                 {"--increment=", &options.increment},
                                 {"--mcts", &options.is_against_mcts},
                                 {"--any-opening", &options.takes_any_opening},
                                 {NULL, NULL}};
    options.setup = argc > 3 ? setup_named(argv[1]) : NULL;
    if (options.setup == NULL || !read_flags(argc - 4, argv + 4, flags))
        return explain_usage(
            "usage: ttt-match GAME FIRST.so SECOND.so [--games=N] [--seed=N] [--ms=N] [--nodes=N]\n"
            "  --odds=N       the first gets N times the time or nodes\n"
            "  --gain=ELO     stop once it is clear whether the first gains that much or nothing\n"
            "  --threads=N    the first uses N threads\n"
            "  --remember=N   the first remembers with 1, and both do with 2\n"
            "  --clock=MS     each has a clock, of which the second takes a twentieth for a move\n"
            "  --increment=MS what each clock gains with a move\n"
            "  --mcts         the second plays as MCTS, not as BEST\n"
            "  --any-opening  keep the random openings that are not level\n");

    struct side sides[SIDES];
    for (int i = FIRST; i < SIDES; i++)
        load(&sides[i], argv[2 + i], options.setup);
    play_match(sides, &options);
    for (int i = FIRST; i < SIDES; i++) {
        sides[i].player_free(sides[i].player);
        sides[i].game_free(sides[i].game);
    }
    return 0;
}
