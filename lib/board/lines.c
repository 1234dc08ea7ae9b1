/*
 * Slots along three axes. A flat board is one layer, with the first four directions.
 *
 * Within a direction, the first axis on which it moves counts fastest, and the others are taken
 * relative to that one and wrap round. That makes the lines through a space neighbours.
 */
#include "board/lines.h"

enum { LAYER_AXIS, ROW_AXIS, COLUMN_AXIS, AXES };

/* The order is public. The first four lie within a layer. */
static const int8_t direction_steps[TTT__MOST_DIRECTIONS][AXES] = {
    {0, 0, 1}, {0, 1, 0},  {0, 1, 1}, {0, 1, -1}, {1, 0, 0},  {1, 0, 1},   {1, 0, -1},
    {1, 1, 0}, {1, -1, 0}, {1, 1, 1}, {1, 1, -1}, {1, -1, 1}, {1, -1, -1},
};

struct point {
    int on[AXES];
};

static struct point point_of(const struct ttt__lines *lines, int space)
{
    int row = ttt__divide(space, lines->cols_reciprocal);
    int layer = ttt__divide(row, lines->cols_reciprocal);
    return (struct point){{layer, row - layer * lines->cols, space - row * lines->cols}};
}

static int space_of(const struct ttt__lines *lines, struct point point)
{
    return (point.on[LAYER_AXIS] * lines->cols + point.on[ROW_AXIS]) * lines->cols +
           point.on[COLUMN_AXIS];
}

/* Mirrors a point so that the direction rises on every axis. Doing so twice undoes it. */
static struct point rising(const struct ttt__lines *lines, int direction, struct point point)
{
    for (int axis = 0; axis < AXES; axis++)
        if (direction_steps[direction][axis] < 0)
            point.on[axis] = lines->cols - 1 - point.on[axis];
    return point;
}

/* On how many coordinates of an axis a line can start. */
static int starts_on(const struct ttt__lines *lines, int direction, int axis)
{
    if (direction_steps[direction][axis] != 0)
        return axis == COLUMN_AXIS ? lines->per_row : lines->per_column;
    if (ttt__is_cube(lines) || axis == COLUMN_AXIS)
        return lines->cols;
    return axis == ROW_AXIS ? lines->rows : 1;
}

static int leading_axis(int direction)
{
    int axis = 0;
    while (direction_steps[direction][axis] == 0)
        axis++;
    return axis;
}

/* The slot, within its direction, of a line that starts on a point that has been made rising. */
static int offset_of(const struct ttt__lines *lines, int direction, struct point point)
{
    int lead = leading_axis(direction), offset = 0;
    for (int axis = 0; axis < AXES; axis++) {
        int coordinate = point.on[axis], starts = starts_on(lines, direction, axis);
        if (direction_steps[direction][axis] != 0)
            coordinate = (coordinate + point.on[lead] * (starts - 1)) % starts;
        if (axis != lead)
            offset = offset * starts + coordinate;
    }
    return offset * starts_on(lines, direction, lead) + point.on[lead];
}

static void lay_out_directions(struct ttt__lines *lines, int directions)
{
    lines->directions = (int16_t)directions;
    lines->count = 0;
    for (int direction = 0; direction < directions; direction++) {
        const int8_t *step = direction_steps[direction];
        lines->stride[direction] =
            (int16_t)space_of(lines, (struct point){{step[0], step[1], step[2]}});
        lines->first_slot[direction] = lines->count;
        lines->count += starts_on(lines, direction, LAYER_AXIS) *
                        starts_on(lines, direction, ROW_AXIS) *
                        starts_on(lines, direction, COLUMN_AXIS);
    }
}

static uint64_t reciprocal_of(int divisor)
{
    return (UINT64_C(1) << 32) / (uint64_t)ttt__max(1, divisor) + 1;
}

void ttt__lines_init(struct ttt__lines *lines, int rows, int cols, int k)
{
    *lines = (struct ttt__lines){.rows = rows, .cols = cols, .k = k, .space_count = rows * cols};
    lines->per_row = ttt__max(0, cols - k + 1);
    lines->per_column = ttt__max(0, rows - k + 1);
    lines->cols_reciprocal = reciprocal_of(cols);
    lines->per_row_reciprocal = reciprocal_of(lines->per_row);
    lay_out_directions(lines, TTT__FLAT_DIRECTIONS);
}

void ttt__cube_lines_init(struct ttt__lines *lines)
{
    lines->per_column = lines->per_row;
    lay_out_directions(lines, TTT__MOST_DIRECTIONS);
}

int ttt__direction_of(const struct ttt__lines *lines, int slot)
{
    int direction = lines->directions - 1;
    while (slot < lines->first_slot[direction])
        direction--;
    return direction;
}

/* Undoes offset_of() in a cube, and gives the space. */
static int start_in_cube(const struct ttt__lines *lines, int direction, int offset)
{
    int lead = leading_axis(direction), starts = lines->per_row;
    struct point point;
    point.on[lead] = offset % starts;
    offset /= starts;
    for (int axis = AXES - 1; axis >= 0; axis--) {
        if (axis == lead)
            continue;
        point.on[axis] = offset % starts_on(lines, direction, axis);
        offset /= starts_on(lines, direction, axis);
        if (direction_steps[direction][axis] != 0)
            point.on[axis] = (point.on[axis] + point.on[lead]) % starts;
    }
    return space_of(lines, rising(lines, direction, point));
}

struct ttt__line ttt__line_in_slot(const struct ttt__lines *lines, int slot)
{
    int direction = ttt__direction_of(lines, slot), offset = slot - lines->first_slot[direction];
    if (ttt__is_cube(lines))
        return (struct ttt__line){start_in_cube(lines, direction, offset),
                                  lines->stride[direction]};
    /* Engines ask for many lines of a flat board, so that case is written out. */
    int row, col;
    if (direction == TTT__ROW) {
        row = offset / lines->per_row;
        col = offset % lines->per_row;
    } else {
        row = offset % lines->per_column;
        col = offset / lines->per_column;
        if (direction != TTT__COLUMN)
            col = (col + row) % lines->per_row;
        if (direction == TTT__ANTI_DIAGONAL)
            col = lines->cols - 1 - col;
    }
    return (struct ttt__line){row * lines->cols + col, lines->stride[direction]};
}

int ttt__slot_of_line(const struct ttt__lines *lines, int line)
{
    int direction = ttt__direction_of(lines, line), number = line - lines->first_slot[direction];
    struct point point;
    for (int axis = AXES - 1; axis >= 0; axis--) {
        int starts = starts_on(lines, direction, axis), index = number % starts;
        point.on[axis] = direction_steps[direction][axis] < 0 ? starts - 1 - index : index;
        number /= starts;
    }
    return lines->first_slot[direction] + offset_of(lines, direction, point);
}

void ttt__cube_room_around(const struct ttt__lines *lines, int space, struct ttt__room *room)
{
    struct point point = point_of(lines, space);
    for (int direction = 0; direction < TTT__MOST_DIRECTIONS; direction++) {
        struct point risen = rising(lines, direction, point);
        int lowest = lines->cols, highest = 0;
        for (int axis = 0; axis < AXES; axis++) {
            if (direction_steps[direction][axis] != 0) {
                lowest = ttt__min(lowest, risen.on[axis]);
                highest = ttt__max(highest, risen.on[axis]);
            }
        }
        room->before[direction] = lowest;
        room->after[direction] = lines->cols - 1 - highest;
    }
}

void ttt__cube_lines_through(const struct ttt__lines *lines, int space, struct ttt__run *runs)
{
    struct ttt__room room;
    struct point point = point_of(lines, space);
    ttt__cube_room_around(lines, space, &room);
    for (int direction = 0; direction < TTT__MOST_DIRECTIONS; direction++) {
        struct ttt__places places = {ttt__max(0, lines->k - 1 - room.after[direction]),
                                     ttt__min(lines->k - 1, room.before[direction])};
        int offset = places.high < places.low
                         ? 0
                         : offset_of(lines, direction, rising(lines, direction, point));
        runs[direction] = ttt__run_of(lines, direction, space, offset, places);
    }
}
