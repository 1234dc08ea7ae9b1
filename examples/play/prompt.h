/* Asks a person what to do, until the answer makes sense. */
#ifndef PLAY_PROMPT_H
#define PLAY_PROMPT_H

#include "screen.h"

struct request {
    enum { REQUEST_MOVE, REQUEST_UNDO, REQUEST_HINT, REQUEST_SHOW, REQUEST_QUIT } kind;
    int space; /* a legal one to mark, or any to show */
};

/* The end of the input is REQUEST_QUIT. */
struct request ask_person(const struct scene *scene);

#endif
