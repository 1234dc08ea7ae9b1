#include "setup.h"

#include <stdio.h>

enum { DEFAULT_SIDE = 3, LARGEST_CUBE = 32, FIVE = 5, RENJU_SIDE = 15 };

/* A cube's rows are those of one layer. */
struct preset {
    const char *name;
    int rows, cols, k, rules;
};

static const struct preset presets[] = {
    {"tic-tac-toe", 3, 3, 3, 0},           {"misere", 3, 3, 3, TTT_RULE_MISERE},
    {"gomoku", 15, 15, 5, TTT_RULE_EXACT}, {"freestyle", 15, 15, 5, 0},
    {"renju", 15, 15, 5, TTT_RULE_RENJU},  {"four-in-a-row", 6, 7, 4, TTT_RULE_GRAVITY},
    {"qubic", 4, 4, 4, TTT_RULE_CUBE},
};

enum { PRESET_COUNT = sizeof presets / sizeof *presets };

static const struct preset *flag_preset(struct flags *flags)
{
    const char *names[PRESET_COUNT];
    for (int i = 0; i < PRESET_COUNT; i++)
        names[i] = presets[i].name;
    return &presets[flag_choice(flags, names, PRESET_COUNT)];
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
    } else {
        return flag_rule(flags, &setup->rules);
    }
    return true;
}

/* What holds where no flag says otherwise. */
static struct preset defaults_of(const struct setup *setup)
{
    if (setup->preset != NULL)
        return *setup->preset;
    if (setup->rules & TTT_RULE_RENJU)
        return (struct preset){.rows = RENJU_SIDE, .cols = RENJU_SIDE, .k = FIVE};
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

ttt_game *setup_new_game(const struct setup *setup)
{
    int rows = given_or(setup->rows, defaults_of(setup).rows);
    int cols = given_or(setup->cols, defaults_of(setup).cols);
    int shorter = rows < cols ? rows : cols, longer = rows + cols - shorter;
    int k = given_or(setup_line_length(setup), shorter), rules = setup_rules(setup);
    if (ttt_game_bytes(FIVE * FIVE, FIVE, FIVE, rules) == TTT_ERR_UNSUPPORTED)
        refuse("these rules do not combine: renju stands alone, and a cube takes only misere");
    if ((rules & TTT_RULE_RENJU) && (k != FIVE || longer < FIVE))
        refuse("renju is five in a row, so it needs --k 5 and a side of at least 5");
    if ((rules & TTT_RULE_CUBE) && (rows != cols || cols > LARGEST_CUBE))
        refuse("a cube needs one --size, from 2 to %d", LARGEST_CUBE);
    if (longer < 2)
        refuse("a 1x1 board has no room for a line");
    if (k < 2 || k > longer)
        refuse("a %dx%d board needs a --k from 2 to %d", rows, cols, longer);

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
           (extra == 0 || setup->preset == NULL);
}

int setup_notation(const struct setup *setup, const ttt_game *game, bool is_record)
{
    int rules = ttt_rules(game);
    bool has_gravity = rules & TTT_RULE_GRAVITY;
    if (setup->has_notation && setup->notation == TTT_NOTATION_COLUMN && !has_gravity)
        refuse("--notation column needs --gravity");
    if (setup->has_notation)
        return setup->notation;
    if (has_gravity)
        return TTT_NOTATION_COLUMN;

    /* Plain five in a row keeps its row letters unless --game names it: scripts rely on them. */
    bool is_gomoku = defaults_of(setup).k == FIVE ||
                     (ttt_line_length(game) == FIVE && (rules & (TTT_RULE_EXACT | TTT_RULE_RENJU)));
    return is_record || is_gomoku ? TTT_NOTATION_GOMOKU : TTT_NOTATION_ROW_LETTER;
}
