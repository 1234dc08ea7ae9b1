/*
 * What the network sees of a space: its place, and the class of each of its patterns in the
 * threat map. Each of those selects one row of the first layer's weights.
 */
#ifndef TTT_LIB_INPUTS_H
#define TTT_LIB_INPUTS_H

#include "threats/threat_map.h"

enum {
    TTT__PLACES = 5,
    TTT__PLACE_ROWS = 2 * TTT__PLACES, /* by whether the space is legal */
    TTT__PATTERN_CLASSES = 29,
    TTT__DIRECTION_KINDS = 2,
    TTT__PATTERN_ROWS = 2 * TTT__DIRECTION_KINDS * TTT__PATTERN_CLASSES
};

/* The network sees the empty spaces; but where threats force, only those on a live line. */
static inline bool ttt__is_seen(const struct ttt__threat_map *map, int space)
{
    if (!ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED))
        return map->position->marks[space] == TTT_EMPTY;
    return ttt__is_on_live_line(map, space);
}

/* A place is a distance from the edge; or in a stack a height, of which the parity matters most. */
static inline int ttt__place_of(const struct ttt__shape *shape, int row, int col)
{
    const struct ttt__lines *lines = &shape->lines;
    int height = lines->rows - 1 - row;
    if (!ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL))
        return height < TTT__PLACES ? height : TTT__PLACES - 1 - height % 2;
    int to_edge = ttt__min(ttt__min(row, height), ttt__min(col, lines->cols - 1 - col));
    return ttt__min(to_edge, TTT__PLACES - 1);
}

static inline int ttt__place_row(int place, bool is_legal)
{
    return place + (is_legal ? 0 : TTT__PLACES);
}

/*
 * Sorts a pattern by how many live lines it has with its fewest gaps, and with one gap more. Class
 * 0 has no live line, and its rows are zeros.
 */
static inline int ttt__class_of_pattern(int pattern)
{
    int two = ttt__min(2, ttt__live_lines(pattern, 2)), three = ttt__live_lines(pattern, 3);
    int four = ttt__min(4, ttt__live_lines(pattern, 4));
    if (ttt__live_lines(pattern, 1) > 0)
        return TTT__PATTERN_CLASSES - 1;
    if (two > 0)
        return 20 + 4 * (two - 1) + three;
    return 5 * three + four;
}

/* Side 0 is the one that starts, which matters under renju and wherever parity does. */
static inline int ttt__side_of(const struct ttt__shape *shape, int mark)
{
    return mark != shape->rules.first_turn;
}

/*
 * The row of class 0 for a side's patterns in one direction. Directions that play alike share their
 * rows: the diagonals differ from the rest, or where spaces form stacks, the columns do.
 */
static inline int ttt__first_pattern_row(const struct ttt__shape *shape, int mark, int direction)
{
    int kind = ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL) ? direction >= TTT__DIAGONAL
                                                                       : direction == TTT__COLUMN;
    return (ttt__side_of(shape, mark) * TTT__DIRECTION_KINDS + kind) * TTT__PATTERN_CLASSES;
}

#endif
