/* Writes a save in the ttt1 format. */
#include "text/write_game.h"

/* The board that was set is the present one, less the moves since. Rubbing them out needs no
 * memory. */
static void write_set_board(struct ttt__writer *out, const ttt_game *game)
{
    int start = out->length;
    ttt__draw_compact(out, game);
    for (int move = 0, count = ttt_history(game, NULL, 0); move < count; move++) {
        int space = ttt__history_at(game, move), slashes = space / game->shape.lines.cols;
        if (start + space + slashes < out->capacity - 1)
            out->text[start + space + slashes] = '.';
    }
}

int ttt_save(const ttt_game *game, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (game == NULL || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;

    const struct ttt__lines *shape = &game->shape.lines;
    ttt__write(&out, "ttt1 rows=%d cols=%d k=%d rules=%d", shape->rows, shape->cols, shape->k,
               ttt_rules(game));
    if (ttt__was_set(game)) {
        ttt__write(&out, " board=");
        write_set_board(&out, game);
        if (ttt__is_composed(&game->shape, game->position))
            ttt__write(&out, " turn=%s", ttt__starting_turn(game) == TTT_X ? "X" : "O");
    }
    ttt__write(&out, " moves=");
    for (int move = 0, count = ttt_history(game, NULL, 0); move < count; move++)
        ttt__write(&out, move > 0 ? ",%d" : "%d", ttt__history_at(game, move));
    ttt__write_char(&out, ';');
    return out.length;
}
