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

static void write_number(struct ttt__writer *writer, int number, char conversion)
{
    char digits[10];
    int count = 0;
    do {
        /* Letters have no zero, so each place counts from 1. */
        number -= conversion != 'd';
        digits[count++] = (char)(conversion == 'd' ? '0' + number % 10 : conversion + number % 26);
        number /= conversion == 'd' ? 10 : 26;
    } while (number > 0);
    while (count > 0)
        ttt__write_char(writer, digits[--count]);
}

static void write_hexadecimal(struct ttt__writer *writer, int number)
{
    for (int shift = 28; shift >= 0; shift -= 4)
        if (shift < 16 || number >> shift != 0)
            ttt__write_char(writer, "0123456789ABCDEF"[number >> shift & 15]);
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
            write_hexadecimal(writer, va_arg(arguments, int));
        } else if (*format == 's') {
            for (const char *c = va_arg(arguments, const char *); *c != '\0'; c++)
                ttt__write_char(writer, *c);
        } else {
            number = va_arg(arguments, int);
            write_number(writer, number, *format);
        }
    }
    va_end(arguments);
}
