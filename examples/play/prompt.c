#include "prompt.h"

#include "terminal.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LINE_CAPACITY = 48 };

static const char help[] = "  A2       mark row A, column 2\n"
                           "  0        mark a space by its index, from 0 at the top left\n"
                           "  undo     go back to the last position where a person was to move\n"
                           "  hint     ask the computer for a move\n"
                           "  show     draw the board again; show A2 draws the part around A2\n"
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

/* Gives the space that `text` names, or explains and gives a status. */
static int read_space(const ttt_game *game, const char *text)
{
    int notation = isdigit((unsigned char)*text) ? TTT_NOTATION_INDEX : TTT_NOTATION_ROW_LETTER;
    int space = ttt_parse_space(game, notation, text), last = ttt_space_count(game) - 1;
    if (space >= 0)
        return space;

    char name[8];
    ttt_format_space(game, TTT_NOTATION_ROW_LETTER, last, name, sizeof name);
    if (space == TTT_ERR_SPACE)
        printf("%s is not on the board. ", text);
    else if (*text != '\0')
        printf("'%s' is not a space or a command. ", text);
    printf("Type A1 to %s, 0 to %d, or help.\n", name, last);
    return space;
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

static bool is_command(const char *line, const char *command)
{
    const char *rest = after_command(line, command);
    return rest != NULL && *rest == '\0';
}

/* Says whether the line is a request. If not, it has answered the person itself. */
static bool understand(const struct scene *scene, const char *line, struct request *request)
{
    const char *to_show = after_command(line, "show");
    *request = (struct request){REQUEST_MOVE, scene->focus};
    if (is_command(line, "undo")) {
        request->kind = REQUEST_UNDO;
    } else if (is_command(line, "hint")) {
        request->kind = REQUEST_HINT;
    } else if (is_command(line, "quit") || is_command(line, "exit")) {
        request->kind = REQUEST_QUIT;
    } else if (is_command(line, "help") || is_command(line, "?")) {
        fputs(help, stdout);
        return false;
    } else if (to_show != NULL) {
        request->kind = REQUEST_SHOW;
        if (*to_show != '\0')
            request->space = read_space(scene->game, to_show);
    } else {
        request->space = read_space(scene->game, line);
        int mark = ttt_mark_at(scene->game, request->space);
        if (mark > TTT_EMPTY) {
            show_space(scene, request->space);
            printf(" is taken by %c.\n", ".XO"[mark]);
            return false;
        }
    }
    return request->space >= 0;
}

struct request ask_person(const struct scene *scene)
{
    struct request request;
    char line[LINE_CAPACITY];
    do {
        printf("%c to move: ", ".XO"[ttt_current_turn(scene->game)]);
        fflush(stdout);
        if (!read_line(line)) {
            putchar('\n');
            return (struct request){.kind = REQUEST_QUIT};
        }
        /* Without an echo, the next thing printed would share the prompt's line. */
        if (!look_at_terminal().echoes)
            puts(line);
    } while (!understand(scene, line, &request));
    return request;
}
