#include "protocol.h"

#include "brain.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 255 };

struct session {
    struct brain brain;
    FILE *in, *out;
    bool has_ended;
    char line[LONGEST_LINE + 1];
};

/* Reads the next line that is not blank, in upper case. Either of CR and LF ends a line. */
static bool read_line(struct session *session)
{
    int length = 0;
    for (int c; (c = getc(session->in)) != EOF;) {
        if ((c == '\r' || c == '\n') && length > 0)
            break;
        if (isspace(c) && (length == 0 || session->line[length - 1] == ' '))
            continue;
        /* A NUL or a cut must not leave a line that reads as a good one. */
        if (length == LONGEST_LINE)
            session->line[length - 1] = '?';
        else
            session->line[length++] = (char)(c == '\0' ? '?' : isspace(c) ? ' ' : toupper(c));
    }
    session->line[length] = '\0';
    return length > 0;
}

/* Gives what follows `word`, or NULL if the text starts with another word. */
static const char *after_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(text, word, length) != 0 || (text[length] != ' ' && text[length] != '\0'))
        return NULL;
    return text + length + (text[length] == ' ');
}

/* Reads exactly `count` numbers, split by commas. Huge ones are cut to what sums can hold. */
static bool read_numbers(const char *text, int64_t *numbers, int count)
{
    const int64_t most = INT64_MAX / 4;
    for (int i = 0; i < count; i++) {
        char *end;
        long long number = strtoll(text, &end, 10);
        if (end == text)
            return false;
        numbers[i] = number > most ? most : number < -most ? -most : number;
        text = end + (*end == ' ');
        if (*text++ != (i + 1 < count ? ',' : '\0'))
            return false;
    }
    return true;
}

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

/* From here on, a function that gives text gives the reason for an ERROR, or NULL. */

static const char *say_ok_unless(const struct session *session, const char *why)
{
    if (why == NULL)
        fputs("OK\n", session->out);
    return why;
}

static const char *move_on(struct session *session, uint8_t *owners)
{
    int space = 0, width = ttt_cols(session->brain.game);
    const char *why = brain_move(&session->brain, owners, &space);
    if (why == NULL)
        fprintf(session->out, "%d,%d\n", space % width, space / width);
    return why;
}

static const char *on_start(struct session *session, const char *text)
{
    int64_t size;
    if (!read_numbers(text, &size, 1))
        return "expected START size";
    return say_ok_unless(session, brain_start(&session->brain, to_int(size), to_int(size)));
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
    session->has_ended = !read_line(session) || after_word(session->line, "END") != NULL;
    return !session->has_ended && after_word(session->line, "DONE") == NULL;
}

/* The manager reads nothing before its DONE, so even a bad board is read to its end. */
static const char *refuse_board(struct session *session, const char *why)
{
    while (read_stone_line(session))
        continue;
    return session->has_ended ? NULL : why;
}

static const char *read_board_and_move(struct session *session, uint8_t *owners)
{
    while (read_stone_line(session)) {
        const char *why = add_stone(session, owners);
        if (why != NULL)
            return refuse_board(session, why);
    }
    const char *why = session->has_ended ? NULL : move_on(session, owners);
    if (why == NULL)
        memcpy(session->brain.owners, owners, (size_t)ttt_space_count(session->brain.game));
    return why;
}

static const char *on_board(struct session *session, const char *text)
{
    if (session->brain.game == NULL)
        return refuse_board(session, "START must come first");
    if (*text != '\0')
        return refuse_board(session, "expected the command alone on its line");
    uint8_t *owners = calloc((size_t)ttt_space_count(session->brain.game), 1);
    if (owners == NULL)
        return refuse_board(session, ttt_strerror(TTT_ERR_MEMORY));
    const char *why = read_board_and_move(session, owners);
    free(owners);
    return why;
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

static void obey(struct session *session)
{
    static const struct command {
        const char *name;
        const char *(*run)(struct session *session, const char *text);
        bool needs_board, stands_alone;
    } commands[] = {
        {"START", on_start, false, false},   {"RECTSTART", on_rectstart, false, false},
        {"RESTART", on_restart, true, true}, {"BEGIN", on_begin, true, true},
        {"TURN", on_turn, true, false},      {"TAKEBACK", on_takeback, true, false},
        {"BOARD", on_board, false, false},   {"INFO", on_info, false, false},
        {"ABOUT", on_about, false, true},    {"END", on_end, false, true},
    };
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        const struct command *command = &commands[i];
        const char *text = after_word(session->line, command->name), *why;
        if (text == NULL)
            continue;
        if (command->needs_board && session->brain.game == NULL)
            why = "START must come first";
        else if (command->stands_alone && *text != '\0')
            why = "expected the command alone on its line";
        else
            why = command->run(session, text);
        if (why != NULL)
            fprintf(session->out, "ERROR %s\n", why);
        return;
    }
    /* Its stones are part of the command, which gets one reply. */
    if (after_word(session->line, "SWAP2BOARD") == NULL || refuse_board(session, "") != NULL)
        fputs("UNKNOWN command\n", session->out);
}

bool pbrain_serve(FILE *in, FILE *out, uint64_t seed, int64_t most_milliseconds)
{
    struct session session = {.brain = brain_make(seed, most_milliseconds), .in = in, .out = out};
    bool replied = true;
    while (replied && !session.has_ended && read_line(&session)) {
        obey(&session);
        replied = fflush(out) == 0 && !ferror(out);
    }
    brain_free(&session.brain);
    return replied;
}
