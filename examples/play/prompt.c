#include "prompt.h"

#include "../common/complaint.h"
#include "../common/foul.h"
#include "terminal.h"
#include "typed_space.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char help[] = "  undo     go back to the last position where a person was to move\n"
                           "  redo     play again what undo took back\n"
                           "  hint     ask the computer for a move, and its reason\n"
                           "  review   score each move so far, and show where one was better\n"
                           "  new      start again from the empty board\n"
                           "  show     draw the board again; show %s draws the part around %s\n"
                           "  save     save game.sgf keeps the game in that file from now on\n"
                           "  quit     leave the game; so does q\n";

static const struct {
    const char *word;
    enum request_kind kind;
} commands[] = {{"undo", REQUEST_UNDO}, {"redo", REQUEST_REDO},     {"new", REQUEST_NEW},
                {"hint", REQUEST_HINT}, {"review", REQUEST_REVIEW}, {"quit", REQUEST_QUIT},
                {"q", REQUEST_QUIT},    {"exit", REQUEST_QUIT}};

/*
 * Reads a line of any length, as printable characters with single blanks between words. One that
 * is too long ends in "...", so that it can never pass for its beginning.
 */
static bool read_line(char line[static LINE_CAPACITY])
{
    int length = 0, c = getchar();
    if (c == EOF)
        return false;
    bool after_blank = false, is_cut = false;
    for (; c != '\n' && c != EOF; c = getchar()) {
        is_cut = is_cut || (!isspace(c) && length >= LINE_CAPACITY - 5);
        if (!isspace(c) && !is_cut) {
            if (after_blank && length > 0)
                line[length++] = ' ';
            line[length++] = (char)c;
        }
        after_blank = isspace(c);
        /* Windows puts a byte-order mark before piped text. */
        if (length == 3 && memcmp(line, "\xef\xbb\xbf", 3) == 0)
            length = 0;
    }
    for (int i = 0; i < length; i++)
        if (!isprint((unsigned char)line[i]))
            line[i] = '?';
    snprintf(line + length, (size_t)(LINE_CAPACITY - length), "%s", is_cut ? "..." : "");
    return true;
}

/* Gives what follows the command that the line starts with, or NULL. */
static const char *after_command(const char *line, const char *command)
{
    for (; *command != '\0'; command++)
        if (tolower((unsigned char)*line++) != *command)
            return NULL;
    if (*line == ' ')
        return line + 1;
    return *line == '\0' ? line : NULL;
}

/* Reads the answer to a prompt that has been printed. */
static bool read_answer(char line[static LINE_CAPACITY])
{
    flush_output("the game");
    if (!read_line(line)) {
        putchar('\n');
        return false;
    }
    /* Without an echo, the next thing printed would share the prompt's line. */
    if (!look_at_terminal().echoes)
        puts(line);
    return true;
}

static bool is_meant(const struct scene *scene, int space)
{
    const char *foul = foul_at(scene->view.game, space);
    if (foul == NULL)
        return true;
    show_space(scene, space);
    printf(" makes %s, which is a foul and loses at once. Play it anyway? (y/n) ", foul);
    char line[LINE_CAPACITY];
    return read_answer(line) && (is_same_word(line, "y") || is_same_word(line, "yes"));
}

static enum request_kind kind_of(const char *line)
{
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (is_same_word(line, commands[i].word))
            return commands[i].kind;
    return after_command(line, "show") != NULL ? REQUEST_SHOW : REQUEST_MOVE;
}

/* A typed line loses what is too long or not ASCII, and the rest must not pass for the name. */
static bool take_path(const char *name, struct request *request)
{
    if (*name == '\0' || strchr(name, '?') != NULL || strstr(name, "...") != NULL) {
        puts("Type save and a short name in ASCII, such as save game.sgf.");
        return false;
    }
    *request = (struct request){.kind = REQUEST_SAVE};
    snprintf(request->path, sizeof request->path, "%s", name);
    return true;
}

/* Says whether the line is a request. If not, it has answered the person itself. */
static bool understand(const struct scene *scene, const char *line, struct request *request)
{
    if (is_same_word(line, "help") || is_same_word(line, "?")) {
        struct name example = explain_typed_spaces(scene);
        printf(help, example.text, example.text);
        return false;
    }
    if (after_command(line, "save") != NULL)
        return take_path(after_command(line, "save"), request);
    *request = (struct request){.kind = kind_of(line), .space = scene->focus};
    bool is_over = ttt_outcome(scene->view.game) != TTT_IN_PROGRESS;
    if (is_over && (request->kind == REQUEST_MOVE || request->kind == REQUEST_HINT)) {
        puts("The game is over.");
        return false;
    }
    if (request->kind == REQUEST_MOVE) {
        request->space = read_typed_move(scene, line);
        return request->space >= 0 && is_meant(scene, request->space);
    }
    const char *to_show = after_command(line, "show");
    if (to_show != NULL && *to_show != '\0')
        request->space = read_typed_space(scene, to_show);
    return request->space >= 0;
}

struct request ask_person(const struct scene *scene)
{
    int mark = ttt_current_turn(scene->view.game);
    struct request request;
    char line[LINE_CAPACITY];
    do {
        if (mark != TTT_EMPTY)
            printf("%c to move: ", letter_of(mark));
        else
            fputs("Type review, undo, new or quit: ", stdout);
        if (!read_answer(line))
            return (struct request){.kind = REQUEST_QUIT};
    } while (!understand(scene, line, &request));
    return request;
}
