#include "game_file.h"

#include "sniff.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One byte more than the library takes, so that it refuses a longer file, even an endless one. */
enum { MOST_BYTES = (32 << 20) + 1 };

/* Gives the bytes for free(), or NULL with errno set. */
static char *read_all(FILE *file, size_t *length)
{
    char *text = NULL;
    size_t capacity = 0;
    for (*length = 0; *length == capacity && capacity < MOST_BYTES;) {
        capacity = capacity < MOST_BYTES / 2 ? 2 * capacity + 4096 : MOST_BYTES;
        char *grown = realloc(text, capacity);
        if (grown != NULL) {
            text = grown;
            *length += fread(text + *length, 1, capacity - *length, file);
        }
        if (grown == NULL || ferror(file)) {
            free(text);
            return NULL;
        }
    }
    return text;
}

/* A text that is being read. Each reader gives a status, and with an error leaves a reason. */
struct reading {
    struct text text;
    const struct setup *setup;
    struct start start;
    char why[320];
};

static void add_to_reason(struct reading *reading, const char *more)
{
    size_t length = strlen(reading->why);
    snprintf(reading->why + length, sizeof reading->why - length, "%s", more);
}

static int check_flags_fit(struct reading *reading)
{
    const ttt_game *game = reading->start.game;
    if (setup_fits(reading->setup, game))
        return TTT_OK;
    snprintf(reading->why, sizeof reading->why,
             "the flags do not fit this %s, which is %s, k = %d%s, %s first",
             reading->start.source == FROM_SAVE ? "save" : "record", shape_phrase(game).text,
             ttt_line_length(game), rules_phrase(game).text,
             ttt_rules(game) & TTT_RULE_O_STARTS ? "O" : "X");
    return TTT_ERR_SIZE;
}

static int read_record(struct reading *reading)
{
    const struct setup *setup = reading->setup;
    int k = setup_line_length(setup);
    reading->start.source = FROM_RECORD;
    int status = ttt_import(reading->text.bytes, reading->text.length, k, setup_rules(setup),
                            &reading->start.game, reading->why, sizeof reading->why);
    if (k == 0 && (status == TTT_ERR_SIZE || status == TTT_ERR_GAME_OVER))
        add_to_reason(reading, " (a record is freestyle five in a row, unless it or a flag such as "
                               "--k or --game says otherwise)");
    return status < 0 ? status : check_flags_fit(reading);
}

static int read_moves(struct reading *reading, ttt_game *game)
{
    int notation = setup_notation(reading->setup, game, false);
    int status = ttt_parse_moves(game, notation, reading->text.bytes, reading->text.length,
                                 reading->why, sizeof reading->why);
    if (status == TTT_ERR_SPACE || status == TTT_ERR_SYNTAX) {
        char setting[160];
        snprintf(setting, sizeof setting, " (read as %s in %s notation; see --game and --notation)",
                 shape_phrase(game).text, notation_names[notation]);
        add_to_reason(reading, setting);
    }
    return status;
}

/* Neither has a header, so both readers try, and the text's looks only choose between reasons. */
static int read_board_or_moves(struct reading *reading)
{
    struct text text = reading->text;
    ttt_game *board = setup_new_game(reading->setup), *moves = setup_new_game(reading->setup);
    int notation = setup_notation(reading->setup, board, false);
    struct reading as_moves = *reading;
    int moves_status = read_moves(&as_moves, moves);
    bool is_moves = moves_status == TTT_OK && ttt_history(moves, NULL, 0) > 0;
    int status =
        ttt_parse_board(board, text.bytes, text.length,
                        may_be_a_cut_save(text) ? NULL : reading->why, sizeof reading->why);

    if (status == TTT_OK && is_moves && !has_letters(notation)) {
        snprintf(reading->why, sizeof reading->why,
                 "the numbers could be a board or moves, so use --moves, or X and O");
        status = TTT_ERR_SYNTAX;
        is_moves = false;
    } else if (status == TTT_OK || may_be_a_cut_save(text)) {
        is_moves = false;
    } else if (is_moves || (moves_status < 0 && looks_like_moves(text, notation))) {
        memcpy(reading->why, as_moves.why, sizeof reading->why);
        status = moves_status;
    }
    reading->start.game = is_moves ? moves : board;
    reading->start.source = is_moves ? FROM_MOVES : FROM_BOARD;
    ttt_game_free(is_moves ? board : moves);
    return status;
}

/* A damaged save or record must not pass for a board. */
static int read_any_kind(struct reading *reading)
{
    struct text text = reading->text;
    reading->start.source = FROM_SAVE;
    int status =
        ttt_load(text.bytes, text.length, &reading->start.game, reading->why, sizeof reading->why);
    if (status == TTT_OK)
        return check_flags_fit(reading);
    if (looks_like_a_record(text))
        return read_record(reading);
    return looks_like_a_save(text) ? status : read_board_or_moves(reading);
}

static struct start read_file(const char *path, const struct setup *setup)
{
    bool is_input = strcmp(path, "-") == 0;
    const char *name = is_input ? "standard input" : path;
    FILE *file = is_input ? stdin : fopen(path, "rb");
    size_t length = 0;
    char *bytes = file != NULL ? read_all(file, &length) : NULL;
    if (bytes == NULL)
        refuse("cannot read %s: %s", name, strerror(errno));
    if (!is_input)
        fclose(file);

    struct reading reading = {.text = {bytes, length}, .setup = setup};
    int status = read_any_kind(&reading);
    struct start start = reading.start;
    start.labels_notation = status == TTT_OK && start.source == FROM_BOARD
                                ? notation_of_labels(reading.text, start.game)
                                : -1;
    free(bytes);
    if (status < 0) {
        ttt_game_free(start.game);
        refuse("%s: %s", name, reading.why);
    }
    return start;
}

static struct start read_flags_alone(const struct setup *setup)
{
    struct start start = {.game = setup_new_game(setup), .labels_notation = -1};
    if (setup->moves == NULL)
        return start;
    start.source = FROM_MOVES;
    struct reading reading = {.text = {setup->moves, strlen(setup->moves)}, .setup = setup};
    if (read_moves(&reading, start.game) < 0) {
        ttt_game_free(start.game);
        refuse("--moves: %s", reading.why);
    }
    return start;
}

struct start read_start(const char *path, const struct setup *setup)
{
    if (path != NULL && setup->moves != NULL)
        refuse("--moves starts from the empty board, so it does not go with a file");
    struct start start = path != NULL ? read_file(path, setup) : read_flags_alone(setup);
    start.notation = setup_notation(setup, start.game, start.source == FROM_RECORD);
    if (start.labels_notation < 0)
        start.labels_notation = start.notation;
    return start;
}
