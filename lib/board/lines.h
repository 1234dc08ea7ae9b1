/*
 * Which lines a board has, computed from rows, cols and k.
 *
 * Inside the library a line is known by its slot. Slots are dense, and are ordered so that within
 * one direction the lines through any space are neighbours. Each slot is drawn here on its line's
 * lowest space, for 4x4 with k = 3:
 *
 *      rows          columns         diagonals      anti-diagonals
 *     0 1 . .      8 10 12 14       16 18 . .        . . 22 20
 *     2 3 . .      9 11 13 15       19 17 . .        . . 21 23
 *     4 5 . .      .  .  .  .        .  . . .        . .  .  .
 *     6 7 . .      .  .  .  .        .  . . .        . .  .  .
 *
 * A diagonal that runs off the right of its block goes on from the left, which leaves no gaps.
 * Anti-diagonals are the diagonals of the mirrored board. A cube adds a third axis.
 */
#ifndef TTT_LIB_LINES_H
#define TTT_LIB_LINES_H

#include "base/common.h"
#include <string.h>

enum { TTT__ROW, TTT__COLUMN, TTT__DIAGONAL, TTT__ANTI_DIAGONAL, TTT__FLAT_DIRECTIONS };
enum { TTT__MOST_DIRECTIONS = 13 /* those of a cube */ };

struct ttt__lines {
    int rows, cols, k;
    int space_count;
    int count;
    int per_row, per_column;              /* how many lines fit in one row, and in one column */
    int first_slot[TTT__MOST_DIRECTIONS]; /* of each direction */
    int16_t stride[TTT__MOST_DIRECTIONS]; /* from one space of a line to the next */
    int16_t directions;
    uint64_t cols_reciprocal, per_row_reciprocal;
};

/* The line's spaces are start, start + stride, and so on. */
struct ttt__line {
    int start;
    int stride;
};

/*
 * The lines of one direction through one space: slots first to first + count - 1. The first one's
 * lowest space is `start`, and each later one lies a stride further on. The count may be 0.
 */
struct ttt__run {
    int first;
    int count;
    int start;
};

/* How many spaces lie before and after a space, in each direction. */
struct ttt__room {
    int before[TTT__MOST_DIRECTIONS], after[TTT__MOST_DIRECTIONS];
};

/* Of a flat board. The shape is within the limits. */
void ttt__lines_init(struct ttt__lines *lines, int rows, int cols, int k);

/* A direction has the same range of slots as of public numbers. */
int ttt__direction_of(const struct ttt__lines *lines, int slot);

struct ttt__line ttt__line_in_slot(const struct ttt__lines *lines, int slot);

/* Converts a line's public number. */
int ttt__slot_of_line(const struct ttt__lines *lines, int line);

/* Turns the lines of a flat board, with cols * cols rows, into those of a cube. */
void ttt__cube_lines_init(struct ttt__lines *lines);

/* The cube's halves of ttt__room_around() and ttt__lines_through(). */
void ttt__cube_room_around(const struct ttt__lines *lines, int space, struct ttt__room *room);
void ttt__cube_lines_through(const struct ttt__lines *lines, int space, struct ttt__run *runs);

static inline bool ttt__is_cube(const struct ttt__lines *lines)
{
    return lines->directions > TTT__FLAT_DIRECTIONS;
}

/* A space with the most room round it. A cube's rows run on through its layers. */
static inline int ttt__middle_space(const struct ttt__lines *lines)
{
    int row = ttt__is_cube(lines) ? lines->cols / 2 * (lines->cols + 1) : lines->rows / 2;
    return row * lines->cols + lines->cols / 2;
}

/* Exact while number * divisor < 2^32, and several times faster than a division. */
static inline int ttt__divide(int number, uint64_t reciprocal)
{
    return (int)(((uint64_t)(unsigned)number * reciprocal) >> 32);
}

/* The slot, within its direction, that the diagonal through a space has on the top row. */
static inline int ttt__diagonal_offset(const struct ttt__lines *lines, int row, int col)
{
    int shifted = col + row * (lines->per_row - 1); /* col - row, modulo per_row */
    int wrapped = shifted - ttt__divide(shifted, lines->per_row_reciprocal) * lines->per_row;
    return wrapped * lines->per_column;
}

/* The places in a line, counted from its lowest space, that a row or a column can have. */
struct ttt__places {
    int low, high;
};

static inline struct ttt__places ttt__places_along(int coordinate, int starts, int k)
{
    return (struct ttt__places){ttt__max(0, coordinate - starts + 1), ttt__min(k - 1, coordinate)};
}

static inline struct ttt__places ttt__places_in_both(struct ttt__places a, struct ttt__places b)
{
    return (struct ttt__places){ttt__max(a.low, b.low), ttt__min(a.high, b.high)};
}

/* `offset` is the slot, within the direction, of a line that would start on the space itself. */
static inline struct ttt__run ttt__run_of(const struct ttt__lines *lines, int direction, int space,
                                          int offset, struct ttt__places places)
{
    if (places.high < places.low)
        return (struct ttt__run){0, 0, 0};
    return (struct ttt__run){lines->first_slot[direction] + offset - places.high,
                             places.high - places.low + 1,
                             space - places.high * lines->stride[direction]};
}

static TTT__ALWAYS_INLINE void ttt__flat_lines_through(const struct ttt__lines *lines, int space,
                                                       struct ttt__run runs[TTT__FLAT_DIRECTIONS])
{
    int row = ttt__divide(space, lines->cols_reciprocal), col = space - row * lines->cols;
    int mirrored_col = lines->cols - 1 - col;
    struct ttt__places down = ttt__places_along(row, lines->per_column, lines->k);
    struct ttt__places right = ttt__places_along(col, lines->per_row, lines->k);
    struct ttt__places left = ttt__places_along(mirrored_col, lines->per_row, lines->k);

    runs[TTT__ROW] = ttt__run_of(lines, TTT__ROW, space, row * lines->per_row + col, right);
    runs[TTT__COLUMN] = ttt__run_of(lines, TTT__COLUMN, space, col * lines->per_column + row, down);
    runs[TTT__DIAGONAL] =
        ttt__run_of(lines, TTT__DIAGONAL, space, ttt__diagonal_offset(lines, row, col) + row,
                    ttt__places_in_both(down, right));
    runs[TTT__ANTI_DIAGONAL] = ttt__run_of(lines, TTT__ANTI_DIAGONAL, space,
                                           ttt__diagonal_offset(lines, row, mirrored_col) + row,
                                           ttt__places_in_both(down, left));
}

/* Gives the run of each direction, and returns how many directions there are. */
static inline int ttt__lines_through(const struct ttt__lines *lines, int space,
                                     struct ttt__run runs[TTT__MOST_DIRECTIONS])
{
    if (ttt__is_cube(lines)) {
        ttt__cube_lines_through(lines, space, runs);
        return TTT__MOST_DIRECTIONS;
    }
    ttt__flat_lines_through(lines, space, runs);
    return TTT__FLAT_DIRECTIONS;
}

static inline void ttt__room_around(const struct ttt__lines *lines, int space,
                                    struct ttt__room *room)
{
    if (ttt__is_cube(lines)) {
        ttt__cube_room_around(lines, space, room);
        return;
    }
    int up = ttt__divide(space, lines->cols_reciprocal), left = space - up * lines->cols;
    int down = lines->rows - 1 - up, right = lines->cols - 1 - left;
    const int before[] = {left, up, ttt__min(up, left), ttt__min(up, right)};
    const int after[] = {right, down, ttt__min(down, right), ttt__min(down, left)};
    memcpy(room->before, before, sizeof before);
    memcpy(room->after, after, sizeof after);
}

#endif
