/* The well-known games, by name. */
#include "game/handle.h"

/* The order is public, so a new game goes last. */
static const struct named_game {
    char name[16];
    int rows, cols, k, rules;
} named_games[] = {
    {"tic-tac-toe", 3, 3, 3, 0},           {"misere", 3, 3, 3, TTT_RULE_MISERE},
    {"gomoku", 15, 15, 5, TTT_RULE_EXACT}, {"freestyle", 15, 15, 5, 0},
    {"renju", 15, 15, 5, TTT_RULE_RENJU},  {"four-in-a-row", 6, 7, 4, TTT_RULE_GRAVITY},
    {"qubic", 16, 4, 4, TTT_RULE_CUBE},    {"caro", 15, 15, 5, TTT_RULE_CARO},
};

enum { NAMED_GAME_COUNT = sizeof named_games / sizeof *named_games };

/* This does without tolower(), whose answer depends on the locale. */
static bool spells_name(const char *text, const char *name)
{
    for (; *name != '\0'; text++, name++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *name)
            return false;
    return *text == '\0';
}

int ttt_game_new_named(const char *name, ttt_game **out)
{
    if (out != NULL)
        *out = NULL;
    if (name == NULL || out == NULL)
        return TTT_ERR_ARGUMENT;
    for (const struct named_game *it = named_games; it < named_games + NAMED_GAME_COUNT; it++)
        if (spells_name(name, it->name))
            return ttt_game_new_mnk(it->rows, it->cols, it->k, it->rules, out);
    return TTT_ERR_UNSUPPORTED;
}

const char *ttt_game_name(const ttt_game *game)
{
    if (game == NULL)
        return NULL;
    const struct ttt__lines *lines = &game->shape.lines;
    int rules = game->shape.rules.flags & ~TTT_RULE_O_STARTS;
    for (const struct named_game *it = named_games; it < named_games + NAMED_GAME_COUNT; it++)
        if (it->rows == lines->rows && it->cols == lines->cols && it->k == lines->k &&
            it->rules == rules)
            return it->name;
    return NULL;
}

const char *ttt_known_game(int index)
{
    return index >= 0 && index < NAMED_GAME_COUNT ? named_games[index].name : NULL;
}
