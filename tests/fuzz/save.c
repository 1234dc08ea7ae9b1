/* The input is a save. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = size > 0 ? (const char *)data : "";
    char why[WHY_CAPACITY];
    ttt_game *game, *cut;
    int status = ttt_load(text, size, &game, why, sizeof why);
    check_reason(status, why);
    HOLDS((status == TTT_OK) == (game != NULL) && status != TTT_ERR_ARGUMENT);
    if (status != TTT_OK)
        return 0;

    check_round_trips(game);
    char *whole = save_of(game);
    /* A drawing does not show the side to move. */
    if (strstr(whole, "turn=") == NULL)
        check_styles(game);
    /* Only what comes after the closing semicolon may be lost. */
    for (size_t length = 0; length < size; length += 1 + size / 64) {
        if (ttt_load(text, length, &cut, NULL, 0) != TTT_OK)
            continue;
        char *part = save_of(cut);
        HOLDS(strcmp(part, whole) == 0);
        free(part);
        ttt_game_free(cut);
    }
    free(whole);
    ttt_game_free(game);
    return 0;
}
