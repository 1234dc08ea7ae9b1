#include "setups.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/game.h>

enum { MOST_SETUPS = 32, LARGE_BOARD = 15 * 15 };

/* Small boards are solved, so misère is measured and trained on one that has no name. */
static const struct setup large_misere = {"misere-6x6", 6, 6, 4, TTT_RULE_MISERE, 2, 0};

/* The library's named games, each with an opening that suits its board. */
static struct setup setup_of_named_game(const char *name)
{
    ttt_game *game;
    if (ttt_game_new_named(name, &game) < 0)
        exit(EXIT_FAILURE);
    struct setup setup = {name, ttt_rows(game), ttt_cols(game), ttt_line_length(game),
                          .rules = ttt_rules(game)};
    if (setup.rules & TTT_RULE_GRAVITY) {
        setup.opening_moves = 4;
    } else if (ttt_space_count(game) >= LARGE_BOARD) {
        setup.opening_moves = 5;
        setup.opening_width = 11;
    } else if (setup.rules & TTT_RULE_CUBE) {
        setup.opening_moves = 2;
    }
    ttt_game_free(game);
    return setup;
}

const struct setup *setup_named(const char *name)
{
    static struct setup setups[MOST_SETUPS];
    for (int i = 0; i < MOST_SETUPS && ttt_known_game(i) != NULL; i++)
        if (strcmp(name, ttt_known_game(i)) == 0) {
            if (setups[i].name == NULL)
                setups[i] = setup_of_named_game(ttt_known_game(i));
            return &setups[i];
        }
    return strcmp(name, large_misere.name) == 0 ? &large_misere : NULL;
}

int explain_usage(const char *usage)
{
    fprintf(stderr, "%sgames:", usage);
    for (int i = 0; ttt_known_game(i) != NULL; i++)
        fprintf(stderr, " %s", ttt_known_game(i));
    fprintf(stderr, " %s\n", large_misere.name);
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

double mean_of(const struct tally *tally)
{
    return tally->sum / tally->count;
}

double variance_of(const struct tally *tally)
{
    return fmax(0, tally->squares / tally->count - mean_of(tally) * mean_of(tally));
}

void print_tally(const struct tally *tally)
{
    printf("%5.1f%% +- %.1f\n", 100 * mean_of(tally),
           196 * sqrt(variance_of(tally) / tally->count));
    fflush(stdout);
}
