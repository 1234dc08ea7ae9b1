/* The input is a byte that picks the game, one that picks the notation, then a list of moves. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int sides[][2] = {{3, 3}, {6, 7}, {15, 15}, {4, 28}};
    if (size < 2)
        return 0;
    const int *shape = sides[data[1] / 8 % 4];
    ttt_game *game = game_with_rules(shape[0], shape[1], data[0]);
    if (game == NULL)
        return 0;

    char why[WHY_CAPACITY], *before = save_of(game);
    int status =
        ttt_parse_moves(game, data[1] % 8, (const char *)data + 2, size - 2, why, sizeof why);
    char *after = save_of(game);
    check_reason(status, why);
    if (status == TTT_OK) {
        check_round_trips(game);
    } else {
        HOLDS(status != TTT_ERR_ARGUMENT && status != TTT_ERR_TURN && status != TTT_ERR_MARK);
        HOLDS(strcmp(before, after) == 0);
    }
    free(before);
    free(after);
    ttt_game_free(game);
    return 0;
}
