/* The input is a byte for the rules, a digit for the rows, one for the columns, then a board. */
#include "fuzz.h"

static int side_of(uint8_t digit)
{
    static const int sides[16] = {10, 1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3, 3, 15, 28};
    return sides[digit % 16];
}

/* A title and line ends around a board leave it the same board. */
static void check_with_title(const ttt_game *game, const char *text, size_t length)
{
    static const char title[] = "\xef\xbb\xbfPuzzle 7: find the win\r\n\r\n";
    char *titled = malloc(sizeof title - 1 + length);
    memcpy(titled, title, sizeof title - 1);
    memcpy(titled + sizeof title - 1, text, length);
    ttt_game *copy;
    HOLDS(ttt_game_clone(game, &copy) == TTT_OK && ttt_reset(copy) == TTT_OK);
    HOLDS(ttt_parse_board(copy, titled, sizeof title - 1 + length, NULL, 0) == TTT_OK);
    for (int space = 0; space < ttt_space_count(game); space++)
        HOLDS(ttt_mark_at(copy, space) == ttt_mark_at(game, space));
    ttt_game_free(copy);
    free(titled);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ttt_game *game =
        size >= 3 ? game_with_rules(side_of(data[1]), side_of(data[2]), data[0]) : NULL;
    if (game == NULL)
        return 0;

    char why[WHY_CAPACITY], *before = save_of(game);
    const char *text = (const char *)data + 3;
    int status = ttt_parse_board(game, text, size - 3, why, sizeof why);
    char *after = save_of(game);
    check_reason(status, why);
    if (status == TTT_OK) {
        HOLDS(ttt_history(game, NULL, 0) == 0);
        check_round_trips(game);
        check_styles(game);
        check_with_title(game, text, size - 3);
    } else {
        HOLDS(status == TTT_ERR_SYNTAX || status == TTT_ERR_UNREACHABLE);
        HOLDS(strcmp(before, after) == 0);
    }
    free(before);
    free(after);
    ttt_game_free(game);
    return 0;
}
