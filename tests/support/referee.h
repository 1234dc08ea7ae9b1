/* Every rule as a plain program, which walks the board and knows nothing of line products. */
#ifndef TTT_TESTS_REFEREE_H
#define TTT_TESTS_REFEREE_H

#include "support.h"

#include <stdbool.h>

enum { REFEREE_SPACES = 1024 };

struct referee {
    int rows, cols, k, rules;
    uint8_t marks[REFEREE_SPACES];
};

/* Shapes and rules that between them have every rule and every combination. */
struct variant {
    int rows, cols, k, rules;
};
extern const struct variant variants[];
enum { VARIANT_COUNT = 25 };

ttt_game *new_variant(struct variant variant);

/* Of a game's present board. */
struct referee referee_of(const ttt_game *game);

int referee_first(const struct referee *referee);
int referee_directions(const struct referee *referee);

/* The space so many steps away, or -1 off the board. Directions are in the library's order. */
int referee_step(const struct referee *referee, int space, int direction, int steps);

bool referee_allows(const struct referee *referee, int space);

/* Says whether a mark on the space, there or not, lies in a line that counts. Notes its spaces. */
bool referee_completes(const struct referee *referee, int space, int mark, bool *in_line);

/* The TTT_FOUL_ number of a mark of the first side on a space. The board is left as it was. */
int referee_foul(struct referee *referee, int space);

/* Who wins if `mark` takes an empty space, or TTT_EMPTY. The board is left as it was. */
int referee_winner_after(struct referee *referee, int space, int mark);

#endif
