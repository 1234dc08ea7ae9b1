#include "fuzz.h"

void holds(bool condition, const char *name)
{
    if (!condition) {
        fprintf(stderr, "Does not hold: %s\n", name);
        abort();
    }
}

void check_reason(int status, const char *why)
{
    HOLDS((status == TTT_OK) == (*why == '\0'));
    HOLDS(strlen(why) < WHY_CAPACITY - 1);
    for (; *why != '\0'; why++)
        HOLDS(*why >= ' ' && *why <= '~');
}

ttt_game *game_with_rules(int rows, int cols, uint8_t byte)
{
    int rules = byte % 128, k = rows > 2 || cols > 2 ? 3 : 2, space;
    if (rules & TTT_RULE_CUBE)
        rows = cols * cols;
    ttt_game *game;
    if (ttt_game_new_mnk(rows, cols, rules & TTT_RULE_RENJU ? 5 : k, rules, &game) != TTT_OK)
        return NULL;
    ttt_legal_spaces(game, &space, 1);
    HOLDS(ttt_mark_space(game, space, ttt_current_turn(game)) == TTT_OK);
    return game;
}

char *save_of(const ttt_game *game)
{
    int length = ttt_save(game, NULL, 0);
    char *text = malloc((size_t)length + 1);
    HOLDS(ttt_save(game, text, length + 1) == length && strlen(text) == (size_t)length);
    return text;
}

static void check_saves_as(const ttt_game *game, const char *save)
{
    char *again = save_of(game);
    HOLDS(strcmp(save, again) == 0);
    free(again);
}

/* What `write` writes in one of its forms, for free(); NULL if it has no such form of the game. */
static char *text_of(int (*write)(const ttt_game *, int, char *, int), const ttt_game *game,
                     int form)
{
    int length = write(game, form, NULL, 0);
    if (length == TTT_ERR_UNSUPPORTED)
        return NULL;
    char *text = malloc((size_t)length + 1);
    HOLDS(write(game, form, text, length + 1) == length && strlen(text) == (size_t)length);
    return text;
}

static void check_moves_and_records(const ttt_game *game, const char *save, ttt_game *copy)
{
    for (int notation = 0; notation <= TTT_NOTATION_COLUMN_FROM_0 && !strstr(save, "board=");
         notation++) {
        char *text = text_of(ttt_format_moves, game, notation);
        HOLDS(text == NULL ||
              ttt_parse_moves(copy, notation, text, strlen(text), NULL, 0) == TTT_OK);
        check_saves_as(copy, save);
        free(text);
    }
    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_PSQ; format++) {
        char *text = text_of(ttt_export, game, format);
        if (text == NULL)
            continue;
        ttt_game *imported;
        HOLDS(ttt_import(text, strlen(text), ttt_line_length(game), ttt_rules(game), &imported,
                         NULL, 0) == TTT_OK);
        check_saves_as(imported, save);
        ttt_game_free(imported);
        free(text);
    }
}

void check_round_trips(const ttt_game *game)
{
    char *save = save_of(game);
    ttt_game *copy;
    HOLDS(ttt_load(save, strlen(save), &copy, NULL, 0) == TTT_OK);
    HOLDS(ttt_outcome(copy) == ttt_outcome(game));
    check_saves_as(copy, save);

    /* Copying a huge board would use up the run. */
    if (ttt_space_count(game) <= 4096)
        check_moves_and_records(game, save, copy);
    free(save);
    ttt_game_free(copy);
}

void check_styles(const ttt_game *game)
{
    for (int style = 0; style <= TTT_STYLE_GOMOKU && ttt_space_count(game) <= 1024; style++) {
        char *text = text_of(ttt_format_board, game, style);
        ttt_game *copy;
        HOLDS(ttt_game_clone(game, &copy) == TTT_OK && ttt_reset(copy) == TTT_OK);
        HOLDS(ttt_parse_board(copy, text, strlen(text), NULL, 0) == TTT_OK);
        for (int space = 0; space < ttt_space_count(game); space++)
            HOLDS(ttt_mark_at(copy, space) == ttt_mark_at(game, space));
        free(text);
        ttt_game_free(copy);
    }
}
