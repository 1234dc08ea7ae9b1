/*
 * The lines of a cube. A direction's slots follow the flat board's scheme with one more axis: the
 * first axis on which it moves counts fastest, and the others are taken relative to that one and
 * wrap round. So here too, the lines of one direction through a space are neighbours.
 */
#include "board/lines.h"

enum { AXES = 3 /* layer, row and column */ };

/* The order is public. The first four lie within a layer, as on a flat board. */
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
    return (point.on[0] * lines->cols + point.on[1]) * lines->cols + point.on[2];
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
    return direction_steps[direction][axis] != 0 ? lines->per_row : lines->cols;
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
    int lead = leading_axis(direction), starts = lines->per_row, offset = 0;
    for (int axis = 0; axis < AXES; axis++) {
        int coordinate = point.on[axis];
        if (direction_steps[direction][axis] != 0)
            coordinate = (coordinate + point.on[lead] * (starts - 1)) % starts;
        if (axis != lead)
            offset = offset * starts_on(lines, direction, axis) + coordinate;
    }
    return offset * starts + point.on[lead];
}

void ttt__cube_lines_init(struct ttt__lines *lines)
{
    lines->directions = TTT__MOST_DIRECTIONS;
    lines->per_column = lines->per_row;
    lines->count = 0;
    for (int direction = 0; direction < TTT__MOST_DIRECTIONS; direction++) {
        const int8_t *step = direction_steps[direction];
        lines->stride[direction] =
            (int16_t)space_of(lines, (struct point){{step[0], step[1], step[2]}});
        lines->first_slot[direction] = lines->count;
        lines->count += starts_on(lines, direction, 0) * starts_on(lines, direction, 1) *
                        starts_on(lines, direction, 2);
    }
}

int ttt__cube_line_start(const struct ttt__lines *lines, int direction, int offset)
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

int ttt__cube_offset_of_line(const struct ttt__lines *lines, int direction, int number)
{
    struct point point;
    for (int axis = AXES - 1; axis >= 0; axis--) {
        int starts = starts_on(lines, direction, axis), index = number % starts;
        point.on[axis] = direction_steps[direction][axis] < 0 ? starts - 1 - index : index;
        number /= starts;
    }
    return offset_of(lines, direction, point);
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
