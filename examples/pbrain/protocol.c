#include "protocol.h"

#include "line.h"
#include "swap2.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES_IN_A_MESSAGE = 12 };

struct session {
    struct brain brain;
    FILE *in, *out;
    bool has_ended;
    char line[LONGEST_LINE + 1];
};

static int to_int(int64_t number)
{
    return number < 0 || number > INT32_MAX ? -1 : (int)number;
}

/* Reads X,Y and `count` - 2 more numbers, and gives the space or a negative status. */
static int read_space(const struct brain *brain, const char *text, int64_t *numbers, int count)
{
    if (!read_numbers(text, numbers, count))
        return TTT_ERR_SYNTAX;
    return ttt_space_at(brain->game, to_int(numbers[1]), to_int(numbers[0]));
}

static void say_space(const struct session *session, const char *before, int space)
{
    int width = ttt_cols(session->brain.game);
    fprintf(session->out, "%s%d,%d", before, space % width, space / width);
}

static void say_thoughts(const struct session *session)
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

static void say_moves(const struct session *session, const int *spaces, int count)
{
    for (int i = 0; i < count; i++)
        say_space(session, i > 0 ? " " : "", spaces[i]);
    fputc('\n', session->out);
}

/* From here on, a function that gives text gives the reason for an ERROR, or NULL. */

static const char *say_ok_unless(const struct session *session, const char *why)
{
    if (why == NULL)
        fputs("OK\n", session->out);
    return why;
}

static const char *move_on(struct session *session, uint8_t *owners)
{
    int space = 0;
    const char *why = brain_move(&session->brain, owners, &space);
    if (why == NULL) {
        say_thoughts(session);
        say_moves(session, &space, 1);
    }
    return why;
}

/* Yixin-Board gives the size twice, which is also the only sign that it is the manager. */
static const char *on_start(struct session *session, const char *text)
{
    int64_t size;
    const char *second = strchr(text, ' ');
    bool is_twice = second != NULL && after_word(text, second + 1) == second + 1;
    if (!read_numbers(is_twice ? second + 1 : text, &size, 1))
        return "expected START size";
    const char *why = brain_start(&session->brain, to_int(size), to_int(size));
    if (why == NULL)
        session->brain.serves_yixin = is_twice;
    return say_ok_unless(session, why);
}

static const char *on_rectstart(struct session *session, const char *text)
{
    int64_t sides[2];
    if (!read_numbers(text, sides, 2))
        return "expected RECTSTART width,height";
    return say_ok_unless(session, brain_start(&session->brain, to_int(sides[0]), to_int(sides[1])));
}

static const char *on_restart(struct session *session, const char *text)
{
    (void)text;
    brain_restart(&session->brain);
    return say_ok_unless(session, NULL);
}

static const char *on_begin(struct session *session, const char *text)
{
    (void)text;
    const struct brain *brain = &session->brain;
    for (int space = 0; space < ttt_space_count(brain->game); space++)
        if (brain->owners[space] != NOBODY)
            return "the game has already begun";
    return move_on(session, brain->owners);
}

static const char *on_turn(struct session *session, const char *text)
{
    uint8_t *owners = session->brain.owners;
    int64_t numbers[2];
    int space = read_space(&session->brain, text, numbers, 2);
    if (space < 0)
        return "expected X,Y on the board";
    if (owners[space] != NOBODY)
        return ttt_strerror(TTT_ERR_OCCUPIED);

    owners[space] = OPPONENT;
    const char *why = move_on(session, owners);
    if (why != NULL)
        owners[space] = NOBODY;
    return why;
}

static const char *on_takeback(struct session *session, const char *text)
{
    int64_t numbers[2];
    int space = read_space(&session->brain, text, numbers, 2);
    if (space < 0 || session->brain.owners[space] == NOBODY)
        return "expected the X,Y of a stone";
    session->brain.owners[space] = NOBODY;
    return say_ok_unless(session, NULL);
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

static bool read_stone_line(struct session *session)
{
    session->has_ended =
        !read_line(session->in, session->line) || after_word(session->line, "END") != NULL;
    return !session->has_ended && after_word(session->line, "DONE") == NULL;
}

/* The manager reads nothing before its DONE, so even a bad board is read to its end. */
static const char *refuse_board(struct session *session, const char *why)
{
    while (read_stone_line(session))
        continue;
    return session->has_ended ? NULL : why;
}

static const char *read_stones(struct session *session, uint8_t *owners)
{
    while (read_stone_line(session)) {
        const char *why = add_stone(session, owners);
        if (why != NULL)
            return refuse_board(session, why);
    }
    return NULL;
}

static const char *replace_board(struct session *session, bool wants_move)
{
    size_t spaces = (size_t)ttt_space_count(session->brain.game);
    uint8_t *owners = calloc(spaces, 1);
    if (owners == NULL)
        return refuse_board(session, ttt_strerror(TTT_ERR_MEMORY));
    const char *why = read_stones(session, owners);
    if (why == NULL && wants_move && !session->has_ended)
        why = move_on(session, owners);
    if (why == NULL)
        memcpy(session->brain.owners, owners, spaces);
    free(owners);
    return why;
}

static const char *on_board(struct session *session, const char *text)
{
    (void)text;
    return replace_board(session, true);
}

static const char *on_yxboard(struct session *session, const char *text)
{
    (void)text;
    return replace_board(session, false);
}

static const char *answer_swap2(struct session *session, int *stones, int count)
{
    if (count == 0) {
        const char *why = swap2_open(&session->brain, stones);
        if (why == NULL)
            say_moves(session, stones, OPENING_STONES);
        return why;
    }
    if (count != OPENING_STONES && count != LONG_OPENING_STONES)
        return "expected 0, 3 or 5 stones";
    int space = SWAP;
    const char *why = swap2_take_a_side(&session->brain, stones, count, &space);
    if (why != NULL)
        return why;
    say_thoughts(session);
    if (space == SWAP)
        fputs("SWAP\n", session->out);
    else
        say_moves(session, &space, 1);
    return NULL;
}

static const char *on_swap2board(struct session *session, const char *text)
{
    (void)text;
    int stones[LONG_OPENING_STONES], count = 0;
    while (read_stone_line(session)) {
        int64_t numbers[2];
        int space = read_space(&session->brain, session->line, numbers, 2);
        if (space < 0 || count == LONG_OPENING_STONES)
            return refuse_board(session, "expected at most five X,Y on the board, and DONE");
        for (int i = 0; i < count; i++)
            if (stones[i] == space)
                return refuse_board(session, "two stones are on one space");
        stones[count++] = space;
    }
    return session->has_ended ? NULL : answer_swap2(session, stones, count);
}

/* INFO never gets a reply. A limit that is no number stays as it was; such a rule is unknown. */
static const char *on_info(struct session *session, const char *text)
{
    struct limits *limits = &session->brain.limits;
    const struct {
        const char *key;
        int64_t *value;
    } keys[] = {{"TIMEOUT_TURN", &limits->timeout_turn},
                {"TIMEOUT_MATCH", &limits->timeout_match},
                {"TIME_LEFT", &limits->time_left},
                {"MAX_MEMORY", &limits->max_memory},
                {"RULE", &limits->rule}};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        const char *rest = after_word(text, keys[i].key);
        int64_t value;
        if (rest != NULL && read_numbers(rest, &value, 1))
            *keys[i].value = value;
        else if (rest != NULL && keys[i].value == &limits->rule)
            limits->rule = -1;
    }
    return NULL;
}

static const char *on_about(struct session *session, const char *text)
{
    (void)text;
    fprintf(session->out, "name=\"pbrain-ttt\", version=\"%s\"\n", ttt_version_string());
    return NULL;
}

static const char *on_end(struct session *session, const char *text)
{
    (void)text;
    session->has_ended = true;
    return NULL;
}

enum { NEEDS_BOARD = 1, STANDS_ALONE = 2, HAS_STONES = 4 };

static const struct command {
    const char *name;
    const char *(*run)(struct session *session, const char *text);
    int traits;
} commands[] = {
    {"START", on_start, 0},
    {"RECTSTART", on_rectstart, 0},
    {"RESTART", on_restart, NEEDS_BOARD | STANDS_ALONE},
    {"BEGIN", on_begin, NEEDS_BOARD | STANDS_ALONE},
    {"TURN", on_turn, NEEDS_BOARD},
    {"TAKEBACK", on_takeback, NEEDS_BOARD},
    {"BOARD", on_board, NEEDS_BOARD | STANDS_ALONE | HAS_STONES},
    {"YXBOARD", on_yxboard, NEEDS_BOARD | STANDS_ALONE | HAS_STONES},
    {"SWAP2BOARD", on_swap2board, NEEDS_BOARD | STANDS_ALONE | HAS_STONES},
    {"INFO", on_info, 0},
    {"ABOUT", on_about, STANDS_ALONE},
    {"END", on_end, STANDS_ALONE},
};

static const char *run_command(struct session *session, const struct command *command,
                               const char *text)
{
    const char *why;
    if ((command->traits & NEEDS_BOARD) && session->brain.game == NULL)
        why = "START must come first";
    else if ((command->traits & STANDS_ALONE) && *text != '\0')
        why = "expected the command alone on its line";
    else
        return command->run(session, text);
    return command->traits & HAS_STONES ? refuse_board(session, why) : why;
}

static void obey(struct session *session)
{
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        const char *text = after_word(session->line, commands[i].name);
        if (text == NULL)
            continue;
        const char *why = run_command(session, &commands[i], text);
        if (why != NULL)
            fprintf(session->out, "ERROR %s\n", why);
        return;
    }
    fputs("UNKNOWN command\n", session->out);
}

bool pbrain_serve(FILE *in, FILE *out, uint64_t seed, int64_t most_milliseconds)
{
    struct session session = {.brain = brain_make(seed, most_milliseconds), .in = in, .out = out};
    bool replied = true;
    while (replied && !session.has_ended && read_line(in, session.line)) {
        obey(&session);
        replied = fflush(out) == 0 && !ferror(out);
    }
    brain_free(&session.brain);
    return replied;
}
