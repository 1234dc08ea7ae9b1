#define _POSIX_C_SOURCE 200809L
#include "terminal.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define KEYBOARD "CONIN$"

static void ask_system(struct terminal *terminal)
{
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (GetConsoleScreenBufferInfo(console, &screen)) {
        terminal->width = screen.srWindow.Right - screen.srWindow.Left + 1;
        terminal->height = screen.srWindow.Bottom - screen.srWindow.Top + 1;
    }
    DWORD mode;
    terminal->has_colour = terminal->has_colour && GetConsoleMode(console, &mode) &&
                           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
#else
#include <sys/ioctl.h>
#include <unistd.h>
#define KEYBOARD "/dev/tty"

static void ask_system(struct terminal *terminal)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
        terminal->width = size.ws_col;
        terminal->height = size.ws_row;
    }
}
#endif

struct terminal look_at_terminal(void)
{
    if (!isatty(fileno(stdout)))
        return (struct terminal){.width = 200, .height = 60};

    const char *no_colour = getenv("NO_COLOR"), *type = getenv("TERM");
    struct terminal terminal = {.is_watched = true, .width = 80, .height = 24};
    terminal.echoes = isatty(fileno(stdin));
    terminal.has_colour =
        (no_colour == NULL || *no_colour == '\0') && (type == NULL || strcmp(type, "dumb") != 0);
    ask_system(&terminal);
    return terminal;
}

void return_to_keyboard(void)
{
    struct terminal terminal = look_at_terminal();
    int keyboard = terminal.is_watched && !terminal.echoes ? open(KEYBOARD, O_RDONLY) : -1;
    if (keyboard >= 0) {
        dup2(keyboard, fileno(stdin));
        close(keyboard);
    }
    clearerr(stdin);
}
