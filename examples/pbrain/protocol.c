#include "protocol.h"

#include "session.h"
#include "swap2.h"
#include "yixin.h"
#include <string.h>

/* A function that gives text gives the reason for an ERROR, or NULL. */

static const char *say_ok_unless(const struct session *session, const char *why)
{
    if (why == NULL)
        fputs("OK\n", session->out);
    return why;
}

/* The original Yixin-Board gives a width and a height, which is the sign that it is the manager. */
static const char *on_start(struct session *session, const char *text)
{
    int64_t sides[2];
    bool is_yixin = read_numbers(text, ' ', sides, 2);
    if (!is_yixin && !read_numbers(text, ',', sides, 1))
        return "expected START size";
    const char *why =
        brain_start(&session->brain, to_int(sides[is_yixin ? 1 : 0]), to_int(sides[0]));
    if (why == NULL && is_yixin)
        yixin_recognise(session);
    return say_ok_unless(session, why);
}

static const char *on_rectstart(struct session *session, const char *text)
{
    int64_t sides[2];
    if (!read_numbers(text, ',', sides, 2))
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
    session->brain.moved_last = session->brain.owners[space] == OPPONENT;
    session->brain.owners[space] = NOBODY;
    return say_ok_unless(session, NULL);
}

static const char *on_board(struct session *session, const char *text)
{
    (void)text;
    return replace_board(session, true);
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
            return skip_stones(session, "expected at most five X,Y on the board, and DONE");
        for (int i = 0; i < count; i++)
            if (stones[i] == space)
                return skip_stones(session, "two stones are on one space");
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
    } keys[] = {
        {"TIMEOUT_TURN", &limits->timeout_turn},
        {"TIMEOUT_MATCH", &limits->timeout_match},
        {"TIME_LEFT", &limits->time_left},
        {"MAX_MEMORY", &limits->max_memory},
        {"MAX_NODE", &limits->max_node},
        {"MAX_DEPTH", &limits->max_depth},
        {"HASH_SIZE", &limits->hash_size},
        {"RULE", &limits->rule},
        {"THREAD_NUM", &limits->thread_num},
        {"PONDERING", &limits->pondering},
        {"TIME_INCREMENT", &limits->time_increment},
    };
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        const char *rest = after_word(text, keys[i].key);
        int64_t value;
        if (rest != NULL && read_numbers(rest, ',', &value, 1)) {
            *keys[i].value = value;
            if (keys[i].value == &limits->time_left)
                session->brain.time_used = 0;
        } else if (rest != NULL && keys[i].value == &limits->rule) {
            limits->rule = -1;
        }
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

static const struct command gomocup_commands[] = {
    {"START", on_start, 0},
    {"RECTSTART", on_rectstart, 0},
    {"RESTART", on_restart, NEEDS_BOARD | STANDS_ALONE},
    {"BEGIN", on_begin, NEEDS_BOARD | STANDS_ALONE},
    {"TURN", on_turn, NEEDS_BOARD},
    {"TAKEBACK", on_takeback, NEEDS_BOARD},
    {"BOARD", on_board, NEEDS_BOARD | STANDS_ALONE | HAS_STONES},
    {"SWAP2BOARD", on_swap2board, NEEDS_BOARD | STANDS_ALONE | HAS_STONES},
    {"INFO", on_info, 0},
    {"ABOUT", on_about, STANDS_ALONE},
    {"END", on_end, STANDS_ALONE},
    {NULL, NULL, 0},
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
    return command->traits & HAS_STONES ? skip_stones(session, why) : why;
}

/* Says whether the line is one of these commands. */
static bool obey(struct session *session, const struct command *commands)
{
    for (const struct command *command = commands; command->name != NULL; command++) {
        const char *text = after_word(session->line, command->name);
        if (text == NULL)
            continue;
        const char *why = run_command(session, command, text);
        if (why != NULL)
            fprintf(session->out, "ERROR %s\n", why);
        return true;
    }
    return false;
}

static int has_input(int64_t nodes, void *input)
{
    (void)nodes;
    return !input_is_quiet(input);
}

/* Any input ends the pondering. After a command that leaves the board as it is, it starts again. */
static bool ponder_and_read(struct session *session)
{
    struct brain *brain = &session->brain;
    if (brain->limits.pondering > 0 && session->may_ponder && brain->moved_last &&
        input_is_quiet(&session->in)) {
        brain_ponder(brain, has_input, &session->in);
        session->may_ponder = !input_is_quiet(&session->in);
    }
    return read_line(&session->in, session->line);
}

bool pbrain_serve(FILE *in, FILE *out, struct settings settings)
{
    struct session session = {.brain = brain_make(settings), .in = {.file = in}, .out = out};
    bool replied = true;
    while (replied && !session.has_ended && ponder_and_read(&session)) {
        session.is_scripted = session.brain.serves_yixin && yixin_has_moved_on(&session);
        if (!obey(&session, gomocup_commands) && !obey(&session, yixin_commands) &&
            !yixin_decline(&session))
            fputs("UNKNOWN command\n", out);
        replied = fflush(out) == 0 && !ferror(out);
    }
    brain_free(&session.brain);
    return replied;
}
