/* Shows the game: boxed where that fits, else denser, else only the part around one space. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "../common/names.h"

struct scene {
    struct view view;
    bool indexed;
    int last_move; /* or -1 */
    int focus;     /* the space to keep in sight */
};

void show_board(const struct scene *scene);

/* Prints "B2", or "B2 (4)" where the board shows indices. */
void show_space(const struct scene *scene, int space);

/* Prints the line or the foul that ended the game, if any, and then the result as the last line. */
void show_result(const struct scene *scene);

#endif
