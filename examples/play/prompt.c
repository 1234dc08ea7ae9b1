#include "prompt.h"

#include "../common/foul.h"
#include "terminal.h"
#include "typed_space.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LINE_CAPACITY = 48 };

static const char help[] = "  undo     go back to the last position where a person was to move\n"
                           "  hint     ask the computer for a move\n"
                           "  show     draw the board again; show %s draws the part around %s\n"
                           "  quit     leave the game\n";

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
    fflush(stdout);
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

/* Says whether the line is a request. If not, it has answered the person itself. */
static bool understand(const struct scene *scene, const char *line, struct request *request)
{
    const char *to_show = after_command(line, "show");
    *request = (struct request){REQUEST_MOVE, scene->focus};
    if (is_same_word(line, "undo")) {
        request->kind = REQUEST_UNDO;
    } else if (is_same_word(line, "hint")) {
        request->kind = REQUEST_HINT;
    } else if (is_same_word(line, "quit") || is_same_word(line, "exit")) {
        request->kind = REQUEST_QUIT;
    } else if (is_same_word(line, "help") || is_same_word(line, "?")) {
        struct name example = explain_typed_spaces(scene);
        printf(help, example.text, example.text);
        return false;
    } else if (to_show != NULL) {
        request->kind = REQUEST_SHOW;
        if (*to_show != '\0')
            request->space = read_typed_space(scene, to_show);
    } else {
        request->space = read_typed_move(scene, line);
        return request->space >= 0 && is_meant(scene, request->space);
    }
    return request->space >= 0;
}

struct request ask_person(const struct scene *scene)
{
    struct request request;
    char line[LINE_CAPACITY];
    do {
        printf("%c to move: ", letter_of(ttt_current_turn(scene->view.game)));
        if (!read_answer(line))
            return (struct request){.kind = REQUEST_QUIT};
    } while (!understand(scene, line, &request));
    return request;
}
