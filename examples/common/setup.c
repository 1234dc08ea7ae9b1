#include "setup.h"

#include <stdio.h>
#include <string.h>

enum { DEFAULT_SIDE = 3, LARGEST_CUBE = 32, FIVE = 5, GOMOKU_SIDE = 15, MOST_NAMED_GAMES = 32 };

static struct preset flag_preset(struct flags *flags)
{
    int count = 0;
    const char *names[MOST_NAMED_GAMES];
    for (; count < MOST_NAMED_GAMES && ttt_known_game(count) != NULL; count++)
        names[count] = ttt_known_game(count);

    ttt_game *game;
    checked(ttt_game_new_named(names[flag_choice(flags, names, count)], &game));
    struct preset preset = {ttt_rows(game), ttt_cols(game), ttt_line_length(game), ttt_rules(game)};
    preset.rows = preset.rules & TTT_RULE_CUBE ? preset.cols : preset.rows;
    ttt_game_free(game);
    return preset;
}

static bool flag_rule(const struct flags *flags, int *rules)
{
    for (int bit = 0; bit < RULE_COUNT; bit++) {
        char flag[16];
        snprintf(flag, sizeof flag, "--%s", rule_names[bit]);
        if (flag_is_switch(flags, flag)) {
            *rules |= 1 << bit;
            return true;
        }
    }
    return false;
}

bool flag_setup(struct flags *flags, struct setup *setup)
{
    if (flag_is(flags, "--game")) {
        setup->preset = flag_preset(flags);
        setup->has_preset = true;
    } else if (flag_is(flags, "--size")) {
        setup->rows = setup->cols = (int)flag_number(flags, 2, TTT_MAX_SIDE);
    } else if (flag_is(flags, "--rows")) {
        setup->rows = (int)flag_number(flags, 1, TTT_MAX_SIDE);
    } else if (flag_is(flags, "--cols")) {
        setup->cols = (int)flag_number(flags, 1, TTT_MAX_SIDE);
    } else if (flag_is(flags, "--k")) {
        setup->k = (int)flag_number(flags, 2, TTT_MAX_SIDE);
    } else if (flag_is(flags, "--notation")) {
        setup->notation = flag_choice(flags, notation_names, NOTATION_COUNT);
        setup->has_notation = true;
    } else if (flag_is(flags, "--moves")) {
        setup->moves = flag_value(flags);
    } else if (flag_is(flags, "--pick")) {
        setup->pick = (int)flag_number(flags, 1, INT32_MAX);
    } else {
        return flag_rule(flags, &setup->rules);
    }
    return true;
}

/* What holds where no flag says otherwise. */
static struct preset defaults_of(const struct setup *setup)
{
    if (setup->has_preset)
        return setup->preset;
    if (setup->rules & (TTT_RULE_RENJU | TTT_RULE_CARO))
        return (struct preset){.rows = GOMOKU_SIDE, .cols = GOMOKU_SIDE, .k = FIVE};
    return (struct preset){.rows = DEFAULT_SIDE, .cols = DEFAULT_SIDE};
}

static int given_or(int given, int otherwise)
{
    return given > 0 ? given : otherwise;
}

int setup_line_length(const struct setup *setup)
{
    return given_or(setup->k, defaults_of(setup).k);
}

int setup_rules(const struct setup *setup)
{
    return setup->rules | defaults_of(setup).rules;
}

/* The game of the flags, with the default for each that was not given. */
static struct preset game_of_flags(const struct setup *setup)
{
    int rows = given_or(setup->rows, defaults_of(setup).rows);
    int cols = given_or(setup->cols, defaults_of(setup).cols);
    int k = given_or(setup_line_length(setup), rows < cols ? rows : cols);
    return (struct preset){rows, cols, k, setup_rules(setup)};
}

/* The library says why it refuses a game when it is asked to load a save of one. */
static struct phrase fault_by_library(struct preset game)
{
    struct phrase save, fault = {""};
    int rows = game.rules & TTT_RULE_CUBE ? game.cols * game.cols : game.rows;
    if (ttt_game_bytes(rows, game.cols, game.k, game.rules) >= 0)
        return fault;
    snprintf(save.text, sizeof save.text, "ttt1 rows=%d cols=%d k=%d rules=%d moves=;", rows,
             game.cols, game.k, game.rules);
    ttt_game *none;
    ttt_load(save.text, strlen(save.text), &none, fault.text, sizeof fault.text);
    return fault;
}

/* A size that is wrong is put in terms of the flags, and the rest is in the library's words. */
struct phrase setup_fault(const struct setup *setup)
{
    struct preset game = game_of_flags(setup);
    int longer = game.rows > game.cols ? game.rows : game.cols;
    bool takes_any_k = ttt_game_bytes(2 * 2, 2, 2, game.rules) >= 0;
    struct phrase fault = {""};
    if ((game.rules & TTT_RULE_CUBE) && (game.rows != game.cols || game.cols > LARGEST_CUBE))
        snprintf(fault.text, sizeof fault.text, "a cube needs one --size, from 2 to %d",
                 LARGEST_CUBE);
    else if (longer < 2)
        snprintf(fault.text, sizeof fault.text, "a 1x1 board has no room for a line");
    else if (takes_any_k && (game.k < 2 || game.k > longer))
        snprintf(fault.text, sizeof fault.text, "a %dx%d board needs a --k from 2 to %d", game.rows,
                 game.cols, longer);
    else
        fault = fault_by_library(game);
    return fault;
}

ttt_game *setup_new_game(const struct setup *setup)
{
    struct phrase fault = setup_fault(setup);
    if (*fault.text != '\0')
        refuse("%s", fault.text);
    struct preset flags = game_of_flags(setup);
    int rows = flags.rows, cols = flags.cols, k = flags.k, rules = flags.rules;
    ttt_game *game;
    int status = rules & TTT_RULE_CUBE ? ttt_game_new_cube(cols, k, rules, &game)
                                       : ttt_game_new_mnk(rows, cols, k, rules, &game);
    if (status < 0)
        refuse("cannot start a %dx%d game: %s", rows, cols, ttt_strerror(status));
    return game;
}

/* --game names the rules in full, but not the size: gomoku is played on many. */
bool setup_fits(const struct setup *setup, const ttt_game *game)
{
    int rules = ttt_rules(game), cols = ttt_cols(game), k = ttt_line_length(game);
    int rows = rules & TTT_RULE_CUBE ? cols : ttt_rows(game);
    int missing = setup_rules(setup) & ~rules;
    int extra = rules & ~setup_rules(setup) & ~TTT_RULE_O_STARTS;
    return given_or(setup->rows, rows) == rows && given_or(setup->cols, cols) == cols &&
           given_or(setup_line_length(setup), k) == k && missing == 0 &&
           (extra == 0 || !setup->has_preset);
}

int setup_notation(const struct setup *setup, const ttt_game *game, bool is_sgf_or_psq)
{
    int rules = ttt_rules(game);
    bool has_gravity = rules & TTT_RULE_GRAVITY;
    if (setup->has_notation && names_columns(setup->notation) && !has_gravity)
        refuse("--notation %s needs --gravity", notation_names[setup->notation]);
    if (setup->has_notation)
        return setup->notation;
    if (has_gravity)
        return TTT_NOTATION_COLUMN;

    bool is_large =
        ttt_rows(game) >= GOMOKU_SIDE && ttt_cols(game) >= GOMOKU_SIDE && !(rules & TTT_RULE_CUBE);
    bool is_gomoku =
        defaults_of(setup).k == FIVE || (ttt_line_length(game) == FIVE &&
                                         (is_large || (rules & (TTT_RULE_EXACT | TTT_RULE_RENJU))));
    return is_sgf_or_psq || is_gomoku ? TTT_NOTATION_GOMOKU : TTT_NOTATION_ROW_LETTER;
}
