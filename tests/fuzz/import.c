/* The input is a byte for the rules, a digit for k, then an SGF or a .psq file. */
#include "fuzz.h"

/* Both formats put their moves in playing order, so a cut can lose moves but never change one. */
static void check_cuts(const ttt_game *game, const char *text, size_t length, int k, int rules)
{
    int move_count = ttt_history(game, NULL, 0), moves[2][512];
    ttt_history(game, moves[0], 512);
    for (size_t kept = 0; kept < length; kept += 1 + length / 16) {
        ttt_game *cut;
        if (ttt_import(text, kept, k, rules, &cut, NULL, 0) != TTT_OK)
            continue;
        int count = ttt_history(cut, moves[1], 512);
        HOLDS(count <= move_count && count <= 512 && ttt_cols(cut) == ttt_cols(game));
        /* A last line without a time may have lost a digit, which nothing can show. */
        for (int move = 0; move < count - 1; move++)
            HOLDS(moves[0][move] == moves[1][move]);
        ttt_game_free(cut);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    const char *text = (const char *)data + 2;
    int rules = data[0] % 128, k = data[1] % 8;
    char why[WHY_CAPACITY];
    ttt_game *game;
    int status = ttt_import(text, size - 2, k, rules, &game, why, sizeof why);
    check_reason(status, why);
    HOLDS((status == TTT_OK) == (game != NULL) && status != TTT_ERR_ARGUMENT);
    /* Making a huge board again and again would use up the run. */
    if (status == TTT_OK && ttt_space_count(game) <= 4096) {
        check_round_trips(game);
        check_cuts(game, text, size - 2, k, rules);
    }
    ttt_game_free(game);
    return 0;
}
