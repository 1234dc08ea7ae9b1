/* What each side threatens, where it would foul, and which lines it can still complete. */
#include "game/handle.h"
#include "threats/forks.h"

/*
 * A mark takes one space that wins, and can spoil a line on either flank in each direction. So of
 * this many, two are left.
 */
enum { PLENTY_OF_WINS = 1 + 2 * TTT__FLAT_DIRECTIONS + 2 };

struct outlook {
    const struct ttt__shape *shape;
    const struct ttt__position *position;
    int mark;
    int wins[PLENTY_OF_WINS], win_count; /* legal spaces that complete a line already */
};

/* The public names count winning spaces, whether or not one block would stop them all. */
static int threat_of_lines(const struct ttt__winning_lines *wins)
{
    for (int i = 1; i < wins->count; i++)
        if (wins->lines[i].gap != wins->lines[0].gap)
            return TTT_THREAT_DOUBLE;
    return wins->count > 0 ? TTT_THREAT_SINGLE : TTT_THREAT_NONE;
}

static int threat_of_move(const struct outlook *outlook, int move)
{
    const struct ttt__shape *shape = outlook->shape;
    if (!ttt__is_legal(shape, outlook->position, move))
        return TTT_THREAT_NONE;
    int winner = ttt__winner_after(shape, outlook->position, move, outlook->mark, true);
    if (winner != TTT_EMPTY)
        return winner == outlook->mark ? TTT_THREAT_WINS : TTT_THREAT_LOSES;
    if (!ttt__holds(shape, outlook->mark, TTT__LINE_WINS))
        return TTT_THREAT_NONE;

    struct ttt__supposed_mark supposed = {shape, outlook->position, move, outlook->mark};
    struct ttt__winning_lines wins;
    wins.count = 0;
    ttt__add_wins_after(&supposed, move, &wins);
    int unlocked = ttt__unlocked_by(shape, move);
    if (unlocked >= 0)
        ttt__add_wins_after(&supposed, unlocked, &wins);
    for (int i = 0; i < outlook->win_count && threat_of_lines(&wins) != TTT_THREAT_DOUBLE; i++)
        ttt__add_wins_after(&supposed, outlook->wins[i], &wins);
    return threat_of_lines(&wins);
}

static int check_side(const ttt_game *game, int mark)
{
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    return mark == TTT_X || mark == TTT_O ? TTT_OK : TTT_ERR_MARK;
}

int ttt_threats(const ttt_game *game, int mark, uint8_t *threats, int capacity)
{
    int status = ttt__is_buffer(threats, capacity) ? check_side(game, mark) : TTT_ERR_ARGUMENT;
    if (status < 0)
        return status;
    const struct ttt__position *position = game->position;
    struct outlook outlook = {.shape = &game->shape, .position = position, .mark = mark};
    int count = game->shape.lines.space_count;
    bool looks = position->outcome == TTT_IN_PROGRESS && capacity > 0;
    for (int space = 0; looks && space < count && outlook.win_count < PLENTY_OF_WINS; space++)
        if (ttt__is_legal(&game->shape, position, space) &&
            ttt__lines_completed(&game->shape, position, position->marks, space, mark) > 0)
            outlook.wins[outlook.win_count++] = space;
    for (int space = 0; space < ttt__min(count, capacity); space++)
        threats[space] = (uint8_t)(looks ? threat_of_move(&outlook, space) : TTT_THREAT_NONE);
    return count;
}

int ttt_foul(const ttt_game *game, int space)
{
    int mark = ttt_mark_at(game, space);
    if (mark < 0)
        return mark;
    const struct ttt__shape *shape = &game->shape;
    const struct ttt__position *position = game->position;
    bool lost_here =
        ttt__ended_by_foul(shape, position) && game->moves[position->mark_count - 1] == space;
    if (mark != TTT_EMPTY && !lost_here)
        return TTT_FOUL_NONE;
    return ttt__foul_by(shape, position, space, shape->rules.first_turn);
}

int ttt_open_lines(const ttt_game *game, int mark)
{
    int status = check_side(game, mark);
    if (status < 0 || game->position->outcome != TTT_IN_PROGRESS)
        return status;
    const struct ttt__shape *shape = &game->shape;
    int turns = (ttt__empty_count(game) + (mark == game->position->turn)) / 2, count = 0;
    for (int slot = 0; slot < shape->lines.count; slot++)
        count += ttt__factors(shape, game->position, slot, ttt__opponent(mark)) == 0 &&
                 shape->lines.k - ttt__factors(shape, game->position, slot, mark) <= turns;
    return count;
}
