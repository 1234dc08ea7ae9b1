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

char *save_of(const ttt_game *game)
{
    int length = ttt_save(game, NULL, 0);
    char *text = malloc((size_t)length + 1);
    HOLDS(ttt_save(game, text, length + 1) == length && strlen(text) == (size_t)length);
    return text;
}

void check_round_trips(const ttt_game *game)
{
    char *save = save_of(game);
    ttt_game *copy;
    HOLDS(ttt_load(save, strlen(save), &copy, NULL, 0) == TTT_OK);
    char *again = save_of(copy);
    HOLDS(strcmp(save, again) == 0 && ttt_outcome(copy) == ttt_outcome(game));

    /* Drawing a huge board would use up the run. */
    for (int style = 0; style <= TTT_STYLE_INDEXED && ttt_space_count(game) <= 1024; style++) {
        int length = ttt_format_board(game, style, NULL, 0);
        char *text = malloc((size_t)length + 1);
        ttt_format_board(game, style, text, length + 1);
        ttt_reset(copy);
        HOLDS(ttt_parse_board(copy, text, (size_t)length, NULL, 0) == TTT_OK);
        for (int space = 0; space < ttt_space_count(game); space++)
            HOLDS(ttt_mark_at(copy, space) == ttt_mark_at(game, space));
        free(text);
    }
    free(again);
    free(save);
    ttt_game_free(copy);
}
