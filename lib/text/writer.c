#include "text/writer.h"

#include <stdarg.h>

struct ttt__writer ttt__writer_over(char *text, int capacity)
{
    if (text == NULL || capacity <= 0)
        return (struct ttt__writer){0};
    text[0] = '\0';
    return (struct ttt__writer){text, capacity, 0};
}

void ttt__write_char(struct ttt__writer *writer, char c)
{
    if (++writer->length < writer->capacity) {
        writer->text[writer->length - 1] = c;
        writer->text[writer->length] = '\0';
    }
}

void ttt__write_run(struct ttt__writer *writer, char c, int count)
{
    for (int i = 0; i < count; i++)
        ttt__write_char(writer, c);
}

static void write_digits(struct ttt__writer *writer, int number, int base, int least_digits)
{
    if (number >= base || least_digits > 1)
        write_digits(writer, number / base, base, least_digits - 1);
    ttt__write_char(writer, "0123456789ABCDEF"[number % base]);
}

/* Letters have no zero, so each place counts from 1. */
static void write_letters(struct ttt__writer *writer, int number, char first_letter)
{
    if (number > 26)
        write_letters(writer, (number - 1) / 26, first_letter);
    ttt__write_char(writer, (char)(first_letter + (number - 1) % 26));
}

void ttt__write(struct ttt__writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (int number = 0; *format != '\0'; format++) {
        if (*format != '%') {
            ttt__write_char(writer, *format);
        } else if (*++format == 'p') {
            ttt__write_run(writer, 's', number != 1);
        } else if (*format == 'X') {
            write_digits(writer, va_arg(arguments, int), 16, 4);
        } else if (*format == 's') {
            for (const char *c = va_arg(arguments, const char *); *c != '\0'; c++)
                ttt__write_char(writer, *c);
        } else if (*format == 'd') {
            number = va_arg(arguments, int);
            write_digits(writer, number, 10, 1);
        } else {
            write_letters(writer, va_arg(arguments, int), *format);
        }
    }
    va_end(arguments);
}
