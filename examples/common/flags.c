#include "flags.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SIDE = 3 };

static void print_complaint(const char *program, const char *format, va_list arguments)
{
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    /* A message repeats what was typed, and must stay one harmless line. */
    for (char *c = message; *c != '\0'; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", program, message);
}

void complain(const char *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_complaint(program, format, arguments);
    va_end(arguments);
}

_Noreturn void refuse(const char *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_complaint(program, format, arguments);
    va_end(arguments);
    exit(EXIT_USAGE);
}

struct flags flags_start(const char *program, int argc, char **argv)
{
    return (struct flags){program, NULL, argv + (argc > 0), argv + argc};
}

bool flags_next(struct flags *flags)
{
    if (flags->rest == flags->end)
        return false;
    flags->current = *flags->rest++;
    return true;
}

static int name_length(const struct flags *flags)
{
    return (int)strcspn(flags->current, "=");
}

bool flag_is(const struct flags *flags, const char *name)
{
    size_t length = strlen(name);
    return (size_t)name_length(flags) == length && strncmp(flags->current, name, length) == 0;
}

bool flag_is_switch(const struct flags *flags, const char *name)
{
    if (flag_is(flags, name) && strcmp(flags->current, name) != 0)
        refuse(flags->program, "%s takes no value", name);
    return flag_is(flags, name);
}

bool flag_is_operand(const struct flags *flags)
{
    return flags->current[0] != '-' || flags->current[1] == '\0';
}

const char *flag_value(struct flags *flags)
{
    const char *value = strchr(flags->current, '=');
    if (value != NULL)
        value++;
    else if (flags->rest != flags->end && strncmp(*flags->rest, "--", 2) != 0)
        value = *flags->rest++;
    if (value == NULL || *value == '\0')
        refuse(flags->program, "%.*s needs a value", name_length(flags), flags->current);
    return value;
}

uint64_t flag_number(struct flags *flags, uint64_t least, uint64_t most)
{
    const char *value = flag_value(flags);
    errno = 0;
    uint64_t number = strtoull(value, NULL, 10);
    /* strtoull alone would take blanks, a sign or a tail. */
    if (value[strspn(value, "0123456789")] != '\0' || errno != 0 || number < least || number > most)
        refuse(flags->program,
               "%.*s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
               name_length(flags), flags->current, least, most, value);
    return number;
}

bool flag_shape(struct flags *flags, struct shape_flags *shape)
{
    if (flag_is(flags, "--size"))
        shape->rows = shape->cols = (int)flag_number(flags, 2, TTT_MAX_SIDE);
    else if (flag_is(flags, "--rows"))
        shape->rows = (int)flag_number(flags, 1, TTT_MAX_SIDE);
    else if (flag_is(flags, "--cols"))
        shape->cols = (int)flag_number(flags, 1, TTT_MAX_SIDE);
    else if (flag_is(flags, "--k"))
        shape->k = (int)flag_number(flags, 2, TTT_MAX_SIDE);
    else if (flag_is_switch(flags, "--o-starts"))
        shape->rules |= TTT_RULE_O_STARTS;
    else
        return false;
    return true;
}

bool flag_about(const struct flags *flags, const char *usage)
{
    if (flag_is_switch(flags, "--help") || flag_is_switch(flags, "-h"))
        fputs(usage, stdout);
    else if (flag_is_switch(flags, "--version"))
        printf("%s %s\n", flags->program, ttt_version_string());
    else
        return false;
    exit(EXIT_SUCCESS);
}

_Noreturn void flag_unknown(const struct flags *flags)
{
    refuse(flags->program, "%s '%s' (try --help)",
           flag_is_operand(flags) ? "unexpected argument" : "unknown flag", flags->current);
}

ttt_game *shape_new_game(const char *program, const struct shape_flags *shape)
{
    int rows = shape->rows > 0 ? shape->rows : DEFAULT_SIDE;
    int cols = shape->cols > 0 ? shape->cols : DEFAULT_SIDE;
    int shorter = rows < cols ? rows : cols, longer = rows + cols - shorter;
    int k = shape->k > 0 ? shape->k : shorter;
    if (longer < 2)
        refuse(program, "a 1x1 board has no room for a line");
    if (k < 2 || k > longer)
        refuse(program, "a %dx%d board needs a --k from 2 to %d", rows, cols, longer);

    ttt_game *game;
    int status = ttt_game_new_mnk(rows, cols, k, shape->rules, &game);
    if (status < 0)
        refuse(program, "cannot start a %dx%d game: %s", rows, cols, ttt_strerror(status));
    return game;
}
