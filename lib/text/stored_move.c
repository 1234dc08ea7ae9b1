/*
 * A stored game must open whole in every release. Under renju, release 1.1 let play go on after a
 * move that only made a set board's overline longer, so a text may go on after that one foul.
 */
#include "text/stored_move.h"

#include "game/handle.h"

static bool starts_overline(const ttt_game *game, int space, int stride, int room)
{
    const uint8_t *marks = game->position->marks;
    int length = 0;
    while (length < room && marks[space + (length + 1) * stride] == marks[space])
        length++;
    return length > game->shape.lines.k;
}

static bool ended_by_longer_overline(const ttt_game *game)
{
    if (!ttt__ended_by_foul(&game->shape, game->position))
        return false;
    int space = game->moves[game->position->mark_count - 1];
    struct ttt__room room;
    ttt__room_around(&game->shape.lines, space, &room);
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
        int stride = game->shape.lines.stride[direction];
        if (starts_overline(game, space, -stride, room.before[direction]) ||
            starts_overline(game, space, stride, room.after[direction]))
            return true;
    }
    return false;
}

int ttt__play_stored_move(ttt_game *game, int space, int mark)
{
    if (ended_by_longer_overline(game))
        game->position->outcome = TTT_IN_PROGRESS;
    return ttt_mark_space(game, space, mark);
}
