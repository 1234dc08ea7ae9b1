#include "setups.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/game.h>

static const struct setup setups[] = {
    {"tic-tac-toe", 3, 3, 3, 0, 0, 0},
    {"freestyle", 15, 15, 5, 0, 5, 11},
    {"gomoku", 15, 15, 5, TTT_RULE_EXACT, 5, 11},
    {"renju", 15, 15, 5, TTT_RULE_RENJU, 5, 11},
    {"four-in-a-row", 6, 7, 4, TTT_RULE_GRAVITY, 4, 0},
    {"cube", 16, 4, 4, TTT_RULE_CUBE, 2, 0},
    {"misere", 6, 6, 4, TTT_RULE_MISERE, 2, 0},
};

enum { SETUP_COUNT = sizeof setups / sizeof *setups };

const struct setup *setup_named(const char *name)
{
    for (int i = 0; i < SETUP_COUNT; i++)
        if (strcmp(name, setups[i].name) == 0)
            return &setups[i];
    return NULL;
}

int explain_usage(const char *usage)
{
    fprintf(stderr, "%sgames:", usage);
    for (int i = 0; i < SETUP_COUNT; i++)
        fprintf(stderr, " %s", setups[i].name);
    fputc('\n', stderr);
    return 2;
}

int random_below(uint64_t *seed, int bound)
{
    *seed = *seed * UINT64_C(6364136223846793005) + 1;
    uint64_t bits = (*seed ^ *seed >> 29) * UINT64_C(0x9E3779B97F4A7C15);
    return (int)((bits >> 32) * (uint64_t)bound >> 32);
}

int random_opening_space(const struct setup *setup, uint64_t *seed)
{
    int width = setup->opening_width;
    if (width == 0)
        return random_below(seed, setup->rows * setup->cols);
    int row = (setup->rows - width) / 2 + random_below(seed, width);
    return row * setup->cols + (setup->cols - width) / 2 + random_below(seed, width);
}

static bool read_flag(const char *argument, const struct flag *flag)
{
    size_t length = strlen(flag->name);
    if (strncmp(argument, flag->name, length) != 0)
        return false;
    const char *rest = argument + length;
    long number = 1;
    if (rest[-1] == '=') {
        char *end;
        number = strtol(rest, &end, 10);
        rest = end;
    }
    *flag->value = (int)number;
    return *rest == '\0' && number > 0 && number < 1000000000;
}

bool read_flags(int count, char **arguments, const struct flag *flags)
{
    for (int i = 0; i < count; i++) {
        const struct flag *flag = flags;
        while (flag->name != NULL && !read_flag(arguments[i], flag))
            flag++;
        if (flag->name == NULL)
            return false;
    }
    return true;
}

void add_result(struct tally *tally, double result)
{
    tally->count++;
    tally->sum += result;
    tally->squares += result * result;
}

void print_tally(const struct tally *tally)
{
    double mean = tally->sum / tally->count;
    double variance = fmax(0, tally->squares / tally->count - mean * mean);
    printf("%5.1f%% +- %.1f\n", 100 * mean, 196 * sqrt(variance / tally->count));
    fflush(stdout);
}
