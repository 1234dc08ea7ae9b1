#include "flags.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/ttt.h>

struct flags flags_start(int argc, char **argv)
{
    return (struct flags){NULL, argv + (argc > 0), argv + argc};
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
        refuse("%s takes no value", name);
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
        refuse("%.*s needs a value", name_length(flags), flags->current);
    return value;
}

uint64_t flag_number(struct flags *flags, uint64_t least, uint64_t most)
{
    const char *value = flag_value(flags);
    errno = 0;
    uint64_t number = strtoull(value, NULL, 10);
    /* strtoull alone would take blanks, a sign or a tail. */
    if (value[strspn(value, "0123456789")] != '\0' || errno != 0 || number < least || number > most)
        refuse("%.*s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
               name_length(flags), flags->current, least, most, value);
    return number;
}

int flag_choice(struct flags *flags, const char *const *names, int count)
{
    const char *value = flag_value(flags);
    char list[256] = "";
    for (int i = 0; i < count; i++) {
        if (strcmp(value, names[i]) == 0)
            return i;
        size_t length = strlen(list);
        const char *separator = i + 1 < count ? ", " : " or ";
        snprintf(list + length, sizeof list - length, "%s%s", i > 0 ? separator : "", names[i]);
    }
    refuse("%.*s takes %s, not '%s'", name_length(flags), flags->current, list, value);
}

bool flag_about(const struct flags *flags, const char *usage)
{
    if (flag_is_switch(flags, "--help") || flag_is_switch(flags, "-h"))
        fputs(usage, stdout);
    else if (flag_is_switch(flags, "--version"))
        printf("%s %s\n", program_name, ttt_version_string());
    else
        return false;
    flush_output("the answer");
    exit(EXIT_SUCCESS);
}

_Noreturn void flag_unknown(const struct flags *flags)
{
    refuse("%s '%s' (try --help)", flag_is_operand(flags) ? "unexpected argument" : "unknown flag",
           flags->current);
}
