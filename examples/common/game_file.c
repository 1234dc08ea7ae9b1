#include "game_file.h"

#include "labels.h"
#include "prose.h"
#include "record_text.h"
#include "whole_file.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_LINE_LENGTH = 5, USUAL_SIDE = 15 };

bool is_sgf_or_psq(int format)
{
    return format == TTT_FORMAT_SGF || format == TTT_FORMAT_PSQ;
}

/* A text that is being read. Each step gives a status, and with an error leaves a reason. */
struct reading {
    struct text text;
    const struct setup *setup;
    struct start start;
    char why[512];
};

static int explain(struct reading *reading, int status, const char *format, ...)
{
    size_t length = strlen(reading->why);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reading->why + length, sizeof reading->why - length, format, arguments);
    va_end(arguments);
    return status;
}

static int read_record(struct reading *reading, const ttt_game *like, int notation)
{
    struct start *start = &reading->start;
    ttt_record_free(start->record);
    int status = ttt_record_read(reading->text.bytes, reading->text.length, like, notation,
                                 &start->record, reading->why, sizeof reading->why);
    start->format =
        status == TTT_OK ? ttt_record_info(start->record, TTT_RECORD_FORMAT) : NO_FORMAT;
    return status;
}

/*
 * The flags give an SGF or a .psq its k and its rules whatever its size, so they need not make a
 * game of their own: --k 4 does not fit the default board. ttt_import() takes them in that sense,
 * and finds the size. `status` is that of a first reading, which stands if the text is neither
 * format.
 */
static int read_again_in_files_size(struct reading *reading, int status)
{
    int k = setup_line_length(reading->setup), rules = setup_rules(reading->setup);
    char why[sizeof reading->why];
    ttt_game *first, *like;
    int imported =
        ttt_import(reading->text.bytes, reading->text.length, k, rules, &first, why, sizeof why);
    if (imported == TTT_ERR_SYNTAX)
        return status;
    if (imported < 0) {
        memcpy(reading->why, why, sizeof why);
        if (k == 0 && (imported == TTT_ERR_SIZE || imported == TTT_ERR_GAME_OVER))
            explain(reading, imported,
                    " (a record is freestyle five in a row, unless it or a flag such as "
                    "--k or --game says otherwise)");
        return imported;
    }
    ttt_game_new_mnk(ttt_rows(first), ttt_cols(first), k > 0 ? k : USUAL_LINE_LENGTH, rules, &like);
    status = read_record(reading, like != NULL ? like : first, TTT_NOTATION_GOMOKU);
    ttt_game_free(first);
    ttt_game_free(like);
    return status;
}

/* Gives the root of a game that the record has, by its number from 1. */
static int root_of_game(const ttt_record *record, int number)
{
    int *roots = allocate(number, sizeof *roots);
    ttt_record_roots(record, roots, number);
    int root = roots[number - 1];
    free(roots);
    return root;
}

/*
 * With --pick, the flags are about that game, and need not fit the first. Any reading that succeeds
 * shows its size, and a last one then gives the flags to the games of that size.
 */
static int read_again_in_picked_size(struct reading *reading, int status)
{
    if (status < 0)
        status = read_again_in_files_size(reading, status);
    struct reading plain = {.text = reading->text};
    if (status < 0 && read_record(&plain, NULL, TTT_NOTATION_GOMOKU) == TTT_OK &&
        plain.start.format == TTT_FORMAT_SGF)
        status = read_record(reading, NULL, TTT_NOTATION_GOMOKU);
    ttt_record_free(plain.start.record);
    struct start *start = &reading->start;
    if (status < 0 || reading->setup->pick > ttt_record_roots(start->record, NULL, 0))
        return status;

    start->root = root_of_game(start->record, reading->setup->pick);
    char *size = shown_game_property(start, "SZ"), *rest = NULL;
    long cols = size != NULL ? strtol(size, &rest, 10) : USUAL_SIDE;
    long rows = rest != NULL && *rest == ':' ? strtol(rest + 1, NULL, 10) : cols;
    free(size);
    int k = setup_line_length(reading->setup);
    ttt_game *like;
    ttt_game_new_mnk((int)rows, (int)cols, k > 0 ? k : USUAL_LINE_LENGTH,
                     setup_rules(reading->setup), &like);
    if (like != NULL)
        status = read_record(reading, like, TTT_NOTATION_GOMOKU);
    ttt_game_free(like);
    return status;
}

static void explain_notation(struct reading *reading, int status, const ttt_game *game,
                             int notation)
{
    if (status == TTT_ERR_SPACE || status == TTT_ERR_SYNTAX)
        explain(reading, status, " (read as %s in %s notation; see --game and --notation)",
                shape_phrase(game).text, notation_names[notation]);
}

/* The flags decide how a list is read, so a reason about one names them. This changes `like`. */
static int check_as_list(struct reading *reading, int status, ttt_game *like, int notation)
{
    char why[sizeof reading->why];
    int as_list =
        ttt_parse_moves(like, notation, reading->text.bytes, reading->text.length, why, sizeof why);
    if (status < 0 && as_list < 0 && strstr(reading->why, why) != NULL &&
        strstr(why, "move") != NULL)
        explain_notation(reading, status, like, notation);
    if (status == TTT_OK && as_list == TTT_OK && ttt_history(like, NULL, 0) > 0)
        return explain(reading, TTT_ERR_SYNTAX,
                       "the numbers could be a board or moves, so use --moves, or X and O");
    return status;
}

static int read_any_format(struct reading *reading)
{
    struct phrase fault = setup_fault(reading->setup);
    ttt_game *like = *fault.text == '\0' ? setup_new_game(reading->setup) : NULL;
    /* Whether --notation fits is not known until the file has given its rules. */
    int notation = reading->setup->notation;
    if (like != NULL && !reading->setup->has_notation)
        notation = setup_notation(reading->setup, like, false);
    int status = read_record(reading, like, notation), format = reading->start.format;
    bool is_within_limit = reading->text.length < MOST_FILE_BYTES;
    if (is_sgf_or_psq(format) || (status < 0 && status != TTT_ERR_SYNTAX && is_within_limit))
        status = reading->setup->pick > 1 ? read_again_in_picked_size(reading, status)
                                          : read_again_in_files_size(reading, status);

    if (like == NULL && (format == TTT_FORMAT_BOARD || format == TTT_FORMAT_MOVES))
        status = explain(reading, TTT_ERR_SIZE, "%s", fault.text);
    else if (like == NULL && status == TTT_ERR_SYNTAX)
        explain(reading, status, " (the flags give no game for a board or a list: %s)", fault.text);
    else if (like != NULL && (status < 0 || (format == TTT_FORMAT_BOARD && !has_letters(notation))))
        status = check_as_list(reading, status, like, notation);
    ttt_game_free(like);
    return status;
}

/* Makes the position at the end of the main line of the game that --pick names. */
static int pick_game(struct reading *reading)
{
    struct start *start = &reading->start;
    int count = ttt_record_roots(start->record, NULL, 0);
    start->game_number = reading->setup->pick > 0 ? reading->setup->pick : 1;
    if (start->game_number > count)
        return explain(reading, TTT_ERR_ARGUMENT, "there is no game %d, for the file has %d",
                       start->game_number, count);
    start->root = start->node = root_of_game(start->record, start->game_number);
    while (ttt_record_children(start->record, start->node, &start->node, 1) > 0)
        continue;
    int status = ttt_record_game(start->record, start->node, &start->game);
    if (status < 0)
        return explain(reading, status, "game %d cannot be played through: %s", start->game_number,
                       ttt_strerror(status));

    const ttt_game *game = start->game;
    if (setup_fits(reading->setup, game))
        return TTT_OK;
    return explain(reading, TTT_ERR_SIZE,
                   "the flags do not fit this %s, which is %s, k = %d%s, %s first",
                   start->format == TTT_FORMAT_SAVE ? "save" : "record", shape_phrase(game).text,
                   ttt_line_length(game), rules_phrase(game).text,
                   ttt_rules(game) & TTT_RULE_O_STARTS ? "O" : "X");
}

/* An RU does not settle k, since release 1.1 wrote RU[Freestyle] for four in a row too. */
static bool assumes_k(const struct start *start, const struct setup *setup)
{
    char *stated = shown_game_property(start, "KR");
    bool is_given = stated != NULL || setup_line_length(setup) > 0;
    free(stated);
    int cols = ttt_cols(start->game);
    return !is_given && (cols < USUAL_SIDE || cols != ttt_rows(start->game));
}

static struct start read_file(const char *path, const struct setup *setup)
{
    size_t length;
    char *bytes = read_whole_file(path, &length);
    struct reading reading = {.text = {bytes, length}, .setup = setup};
    int status = read_any_format(&reading);
    if (status == TTT_OK)
        status = pick_game(&reading);
    struct start start = reading.start;
    start.labels_notation = status == TTT_OK && start.format == TTT_FORMAT_BOARD
                                ? notation_of_labels(reading.text, start.game)
                                : -1;
    start.has_prose = start.format == TTT_FORMAT_BOARD && has_prose(reading.text);
    start.assumes_k =
        status == TTT_OK && start.format == TTT_FORMAT_SGF && assumes_k(&start, setup);
    free(bytes);
    if (status < 0) {
        end_start(&start);
        refuse("%s: %s", name_of_file(path), reading.why);
    }
    return start;
}

static struct start read_flags_alone(const struct setup *setup)
{
    struct start start = {
        .game = setup_new_game(setup), .format = NO_FORMAT, .labels_notation = -1};
    if (setup->moves == NULL)
        return start;
    start.format = TTT_FORMAT_MOVES;
    struct reading reading = {0};
    int notation = setup_notation(setup, start.game, false);
    int status = ttt_parse_moves(start.game, notation, setup->moves, strlen(setup->moves),
                                 reading.why, sizeof reading.why);
    if (status < 0) {
        explain_notation(&reading, status, start.game, notation);
        end_start(&start);
        refuse("--moves: %s", reading.why);
    }
    return start;
}

struct start read_start(const char *path, const struct setup *setup)
{
    if (path != NULL && setup->moves != NULL)
        refuse("--moves starts from the empty board, so it does not go with a file");
    if (path == NULL && setup->pick > 0)
        refuse("--pick chooses one game of a file, so it needs a file");
    struct start start = path != NULL ? read_file(path, setup) : read_flags_alone(setup);
    start.notation = setup_notation(setup, start.game, is_sgf_or_psq(start.format));
    if (start.labels_notation < 0)
        start.labels_notation = start.notation;
    return start;
}

void end_start(struct start *start)
{
    ttt_game_free(start->game);
    ttt_record_free(start->record);
}
