/* Asks a person what to do, until the answer makes sense. */
#ifndef PLAY_PROMPT_H
#define PLAY_PROMPT_H

#include "screen.h"

enum { LINE_CAPACITY = 48 };

enum request_kind {
    REQUEST_MOVE,
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_NEW,
    REQUEST_HINT,
    REQUEST_REVIEW,
    REQUEST_SHOW,
    REQUEST_SAVE,
    REQUEST_QUIT
};

struct request {
    enum request_kind kind;
    int space;                /* a legal one to mark, or any to show */
    char path[LINE_CAPACITY]; /* to save to */
};

/* The end of the input is REQUEST_QUIT. Once the game is over there is no move and no hint. */
struct request ask_person(const struct scene *scene);

#endif
