#include "session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES_IN_A_MESSAGE = 12 };

int to_int(int64_t number)
{
    return number < 0 || number > INT32_MAX ? -1 : (int)number;
}

int read_space(const struct brain *brain, const char *text, int64_t *numbers, int count)
{
    if (!read_numbers(text, ',', numbers, count))
        return TTT_ERR_SYNTAX;
    return ttt_space_at(brain->game, to_int(numbers[1]), to_int(numbers[0]));
}

bool read_stone_line(struct session *session)
{
    session->has_ended =
        !read_line(&session->in, session->line) || after_word(session->line, "END") != NULL;
    return !session->has_ended && after_word(session->line, "DONE") == NULL;
}

void say_space(const struct session *session, const char *before, int space)
{
    int width = ttt_cols(session->brain.game);
    fprintf(session->out, "%s%d,%d", before, space % width, space / width);
}

void say_thoughts(const struct session *session)
{
    const ttt_player *player = session->brain.player;
    fprintf(session->out, "MESSAGE depth %" PRId64 " score %" PRId64 " nodes %" PRId64 " line",
            ttt_player_info(player, TTT_INFO_DEPTH), ttt_player_info(player, TTT_INFO_SCORE),
            ttt_player_info(player, TTT_INFO_NODES));
    int line[MOST_MOVES_IN_A_MESSAGE],
        length = ttt_player_line(player, line, MOST_MOVES_IN_A_MESSAGE);
    for (int i = 0; i < length && i < MOST_MOVES_IN_A_MESSAGE; i++)
        say_space(session, " ", line[i]);
    fputc('\n', session->out);
}

void say_moves(const struct session *session, const int *spaces, int count)
{
    for (int i = 0; i < count; i++)
        say_space(session, i > 0 ? " " : "", spaces[i]);
    fputc('\n', session->out);
}

const char *skip_stones(struct session *session, const char *why)
{
    while (read_stone_line(session))
        continue;
    return session->has_ended ? NULL : why;
}

const char *move_on(struct session *session, uint8_t *owners)
{
    int space = 0;
    const char *why = brain_move(&session->brain, owners, &space);
    if (why == NULL) {
        session->may_ponder = true;
        say_thoughts(session);
        say_moves(session, &space, 1);
    }
    return why;
}

static const char *add_stone(const struct session *session, uint8_t *owners)
{
    int64_t numbers[3];
    int space = read_space(&session->brain, session->line, numbers, 3);
    if (space < 0 || (numbers[2] != BRAIN && numbers[2] != OPPONENT))
        return "expected X,Y,1 or X,Y,2 on the board, or DONE";
    if (owners[space] != NOBODY)
        return "two stones are on one space";
    owners[space] = (uint8_t)numbers[2];
    return NULL;
}

static const char *read_stones(struct session *session, uint8_t *owners)
{
    while (read_stone_line(session)) {
        const char *why = add_stone(session, owners);
        if (why != NULL)
            return skip_stones(session, why);
    }
    return NULL;
}

const char *replace_board(struct session *session, bool wants_move)
{
    size_t spaces = (size_t)ttt_space_count(session->brain.game);
    uint8_t *owners = calloc(spaces, 1);
    if (owners == NULL)
        return skip_stones(session, ttt_strerror(TTT_ERR_MEMORY));
    const char *why = read_stones(session, owners);
    if (why == NULL && wants_move && !session->has_ended)
        why = move_on(session, owners);
    if (why == NULL) {
        memcpy(session->brain.owners, owners, spaces);
        session->brain.moved_last = wants_move;
    }
    free(owners);
    return why;
}
