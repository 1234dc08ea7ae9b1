/* A reason to refuse a text, held back until it is known to be the one worth telling. */
#ifndef TTT_LIB_FAULT_H
#define TTT_LIB_FAULT_H

#include "text/decode.h"

struct ttt__fault {
    bool is_set;
    struct ttt__span line; /* what the sentence is about, or NULL for the whole text */
    int row;               /* counts from 1, or is 0 for a line that is no row */
    char predicate[112];
    struct ttt__writer writer;
};

/* Sets a fault, unless it is set already, and gives the writer for its predicate. */
struct ttt__writer *ttt__fault_at(struct ttt__fault *fault, struct ttt__span line, int row);

/* Replaces the reason by the fault's sentence, with its line's number, and gives TTT_ERR_SYNTAX. */
int ttt__tell_fault(const struct ttt__fault *fault, struct ttt__plain plain,
                    struct ttt__writer *why);

/* The same for a predicate that is told at once. */
int ttt__refuse_line(struct ttt__writer *why, struct ttt__plain plain, const char *at,
                     const char *predicate);

#endif
