#include "complaint.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <ttt/ttt.h>

static void (*complaint_listener)(const char *message);

void copy_complaints_to(void (*listener)(const char *message))
{
    complaint_listener = listener;
}

static void print_complaint(const char *format, va_list arguments)
{
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    /* A message repeats what was typed, and must stay one harmless line. */
    for (char *c = message; *c != '\0'; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    if (complaint_listener != NULL)
        complaint_listener(message);
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", program_name, message);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
}

_Noreturn void refuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
    exit(EXIT_USAGE);
}

int checked(int status)
{
    if (status < 0) {
        complain("%s", ttt_strerror(status));
        exit(EXIT_FAILURE);
    }
    return status;
}

void flush_output(const char *what)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write %s", what);
        exit(EXIT_FAILURE);
    }
}

void *allocate(int count, size_t size)
{
    void *memory = calloc(count > 0 ? (size_t)count : 1, size);
    if (memory == NULL)
        checked(TTT_ERR_MEMORY);
    return memory;
}
