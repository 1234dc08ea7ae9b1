/* Times two pieces of work in alternation, so that a noisy machine slows both alike. */
#ifndef TTT_BENCH_RACE_H
#define TTT_BENCH_RACE_H

#include <stdbool.h>
#include <stddef.h>
#include <ttt/ttt.h>

struct shape {
    int rows, cols, k;
};

/* `run` does some work, and returns how many units that was. */
struct runner {
    double (*run)(void *job);
    void *job;
};

struct settings {
    int rounds;
    int work;           /* about how many moves a round should cost */
    bool by_wall_clock; /* rather than by processor time */
};

/* Prints each one's median time for a unit, and the median of the first's time over the second's.
 */
void race(struct settings settings, const char *unit, struct shape shape, struct runner first,
          struct runner second);

void print_heading(const char *unit, const char *first, const char *second);

/* These end the program on failure: a wrong result is not worth timing. */
void require(bool condition, const char *what);
void *zeroed(int count, size_t size);
ttt_game *game_of(struct shape shape);

/* The sections that have a file of their own. */
void time_rules(struct settings settings);
void time_growth(struct settings settings);
void time_threads(struct settings settings);
void time_cores(struct settings settings);
void time_budgets(struct settings settings);
void show_memory(struct settings settings);
void time_records(struct settings settings);
void time_training(struct settings settings);
void play_rollouts(struct settings settings);
void solve_openings(struct settings settings);
void solve_games_in_turn(struct settings settings);
void analyze_within(struct settings settings);

#endif
