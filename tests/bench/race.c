#define _POSIX_C_SOURCE 200809L

#include "race.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "ttt-bench: wrong result: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

void *zeroed(int count, size_t size)
{
    void *memory = calloc((size_t)count, size);
    require(memory != NULL, "memory");
    return memory;
}

ttt_game *game_of(struct shape shape)
{
    ttt_game *game;
    require(ttt_game_new_mnk(shape.rows, shape.cols, shape.k, 0, &game) == TTT_OK, "a new game");
    return game;
}

static double nanoseconds_per_unit(struct runner runner, clockid_t clock)
{
    struct timespec start, end;
    clock_gettime(clock, &start);
    double units = runner.run(runner.job);
    clock_gettime(clock, &end);
    return (1e9 * (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec)) /
           units;
}

static int ascending(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

void print_heading(const char *unit, const char *first, const char *second)
{
    printf("\n%-34s %12s %12s %9s\n", unit, first, second, "ratio");
}

void race(struct settings settings, const char *unit, struct shape shape, struct runner first,
          struct runner second)
{
    int rounds = settings.rounds;
    clockid_t clock = settings.by_wall_clock ? CLOCK_MONOTONIC : CLOCK_PROCESS_CPUTIME_ID;
    double *firsts = zeroed(3 * rounds, sizeof *firsts), *seconds = firsts + rounds;
    double *ratios = seconds + rounds;
    for (int round = 0; round < rounds; round++) {
        firsts[round] = nanoseconds_per_unit(first, clock);
        seconds[round] = nanoseconds_per_unit(second, clock);
        ratios[round] = firsts[round] / seconds[round];
    }
    printf("%-18s %4dx%-4d k%-4d %12.1f %12.1f %9.2f\n", unit, shape.rows, shape.cols, shape.k,
           median(firsts, rounds), median(seconds, rounds), median(ratios, rounds));
    fflush(stdout);
    free(firsts);
}
