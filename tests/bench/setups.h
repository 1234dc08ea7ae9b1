/* What the self-play programs share: the games that they know, and how they read their flags. */
#ifndef TTT_BENCH_SETUPS_H
#define TTT_BENCH_SETUPS_H

#include <stdbool.h>
#include <stdint.h>

struct setup {
    const char *name;
    int rows, cols, k, rules;
    int opening_moves; /* random ones, which keep the games apart */
    int opening_width; /* of the square in the middle that they fall in; 0 for anywhere */
};

/* NULL if there is none of that name. */
const struct setup *setup_named(const char *name);

/* Prints a usage text and the names of the games, and gives the exit status for that. */
int explain_usage(const char *usage);

/* Any space that an opening may use. It need not be legal. */
int random_opening_space(const struct setup *setup, uint64_t *seed);

int random_below(uint64_t *seed, int bound);

/* "--name=" takes a positive number, and "--name" alone gives 1. A null name ends a list. */
struct flag {
    const char *name;
    int *value;
};

bool read_flags(int count, char **arguments, const struct flag *flags);

/* Results between 0 and 1, each independent of the others. */
struct tally {
    int count;
    double sum, squares;
};

void add_result(struct tally *tally, double result);
double mean_of(const struct tally *tally);
double variance_of(const struct tally *tally);

/* Prints the mean in percent, and how far its 95% interval reaches to either side. */
void print_tally(const struct tally *tally);

#endif
