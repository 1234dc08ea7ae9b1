/* Turns a caller's bytes into plain text, so that the readers meet one spelling of each thing. */
#ifndef TTT_LIB_DECODE_H
#define TTT_LIB_DECODE_H

#include "text/scan.h"
#include "text/writer.h"

/* Stands for any character that has no ASCII look-alike. */
#define TTT__FOREIGN '\x7f'

/* A line end that parts nothing, and still counts for line numbers. Only tidying makes one. */
#define TTT__SOFT_BREAK '\v'

/* Printable ASCII with capital letters, tabs, LF for every line end, and TTT__FOREIGN. */
struct ttt__plain {
    char *start, *end;
};

/* Whatever the status, the caller releases plain->start. */
int ttt__decode(const char *text, size_t length, struct ttt__plain *plain, struct ttt__writer *why);

/* Counts from 1. */
int ttt__line_number(struct ttt__plain plain, const char *at);

#endif
