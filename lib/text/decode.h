/* Turns a caller's bytes into plain text, so that the readers meet one spelling of each thing. */
#ifndef TTT_LIB_DECODE_H
#define TTT_LIB_DECODE_H

#include "text/alphabets.h"
#include "text/writer.h"

/* Stands for any level piece of box drawing. */
#define TTT__STROKE "\x17"

/* A line end that parts nothing, and still counts for line numbers. Only tidying makes one. */
#define TTT__SOFT_BREAK '\v'

/*
 * Printable ASCII with capital letters, tabs, LF for every line end, the bytes that stand for
 * strokes and stones, and any other character as it came.
 */
struct ttt__plain {
    char *start, *end;
};

static inline void ttt__overwrite(struct ttt__plain text, const char *from, const char *to, char c)
{
    memset(text.start + (from - text.start), c, (size_t)(to - from));
}

/* Refuses, unread, text that is too long or in a wide encoding. */
int ttt__check_text(const char *text, size_t length, struct ttt__writer *why);

/* Whatever the status, the caller releases plain->start. */
int ttt__decode(const char *text, size_t length, struct ttt__plain *plain, struct ttt__writer *why);

/* Takes a character of UTF-8. A byte that starts none is Latin-1, as older editors save text. */
int ttt__take_character(struct ttt__span *rest);

/* Takes a letter of any script, if one comes next. */
bool ttt__take_letter(struct ttt__span *rest);

/* Names a piece of text in a reason: in quotes, or by its first code point that is not ASCII. */
void ttt__quote(struct ttt__writer *why, struct ttt__span text);

/* Counts from 1. */
int ttt__line_number(struct ttt__plain plain, const char *at);

#endif
