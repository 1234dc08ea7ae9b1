/* Fills a caller's string as snprintf does: what fits is kept, and all of it is counted. */
#ifndef TTT_LIB_WRITER_H
#define TTT_LIB_WRITER_H

#include "base/common.h"

struct ttt__writer {
    char *text; /* always ends with a NUL, unless the capacity is 0 */
    int capacity;
    int length;
};

/* A NULL string only counts. */
struct ttt__writer ttt__writer_over(char *text, int capacity);

/* Takes back all that was written. */
static inline void ttt__erase(struct ttt__writer *writer)
{
    *writer = ttt__writer_over(writer->text, writer->capacity);
}

void ttt__write_char(struct ttt__writer *writer, char c);

/* Writes `c`, `count` times. */
void ttt__write_run(struct ttt__writer *writer, char c, int count);

/*
 * Knows %s and %d; %X, which writes at least four hexadecimal digits; %A and %a, which write 1 as A
 * and 27 as AA; and %p, the s of a plural after the last %d. No number is negative.
 */
void ttt__write(struct ttt__writer *writer, const char *format, ...);

/* Writes the reason for a failure, as ttt__write() does, and yields its status. */
#define TTT__REFUSE(why, status, ...) (ttt__write(why, __VA_ARGS__), (status))

/* The same where the status says all. */
static inline int ttt__refuse_plainly(struct ttt__writer *why, int status)
{
    return TTT__REFUSE(why, status, "%s", ttt_strerror(status));
}

#endif
