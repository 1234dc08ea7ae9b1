/* Finds the board in a table: which lines are its rows, which cells its columns, what they mean. */
#ifndef TTT_LIB_READINGS_H
#define TTT_LIB_READINGS_H

#include "text/board_reader/table.h"

/* The boards that a text has been read as, under all the layouts so far. */
struct ttt__readings {
    const struct ttt__lines *shape;
    struct ttt__span text;
    uint8_t *marks;   /* the best reading */
    uint8_t *scratch; /* as many again */
    int rank;         /* of the best reading, or 0 for none */
    int disputed;     /* a space where another of that rank differs from it, or -1 */
};

/* Adds each reading of a table, and sets the table's fault to why there might be none. */
void ttt__add_readings(struct ttt__table *table, struct ttt__readings *readings);

#endif
