/* The file formats of other programs. Each is read from the bytes as they came. */
#ifndef TTT_LIB_RECORDS_H
#define TTT_LIB_RECORDS_H

#include "text/scan.h"
#include "text/writer.h"
#include <ttt/text.h>

struct ttt__import {
    struct ttt__span text;
    int k, rules;   /* the caller's */
    ttt_game *game; /* NULL until the size is known, and the caller's to free after a failure */
    struct ttt__writer why;
};

bool ttt__is_psq(struct ttt__span text);
int ttt__read_psq(struct ttt__import *import);
int ttt__write_psq(struct ttt__writer *out, const ttt_game *game);

bool ttt__is_sgf(struct ttt__span text);
int ttt__read_sgf(struct ttt__import *import);
int ttt__write_sgf(struct ttt__writer *out, const ttt_game *game);

#endif
