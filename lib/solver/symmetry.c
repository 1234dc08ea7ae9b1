#include "solver/symmetry.h"

/* A symmetry is a sum of these. Only a square can be transposed. */
enum { FLIP_ROWS = 1, FLIP_COLS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

/* Beyond this, no search is long enough to repay the scans. */
enum { MOST_SPACES = 4096 };

static int image_of(const struct ttt__lines *lines, int symmetry, int space)
{
    int row = ttt__divide(space, lines->cols_reciprocal), col = space - row * lines->cols;
    row = symmetry & FLIP_ROWS ? lines->rows - 1 - row : row;
    col = symmetry & FLIP_COLS ? lines->cols - 1 - col : col;
    return symmetry & TRANSPOSE ? col * lines->cols + row : row * lines->cols + col;
}

unsigned ttt__symmetries_of(const struct ttt__survey *survey)
{
    const struct ttt__lines *lines = &survey->shape->lines;
    const uint8_t *marks = survey->position->marks;
    int end = lines->rows == lines->cols ? SYMMETRIES : TRANSPOSE;
    unsigned symmetries = 0;
    for (int symmetry = 1; symmetry < end && lines->space_count <= MOST_SPACES; symmetry++) {
        int space = 0;
        while (space < lines->space_count &&
               marks[space] == marks[image_of(lines, symmetry, space)])
            space++;
        if (space == lines->space_count)
            symmetries |= 1U << symmetry;
        ttt__budget_spend(survey->budget, 0, 3 * (int64_t)space);
    }
    return symmetries;
}

int ttt__lowest_alike(const struct ttt__lines *lines, unsigned symmetries, int space)
{
    int lowest = space;
    for (int symmetry = 1; symmetries >> symmetry != 0; symmetry++)
        if (symmetries >> symmetry & 1)
            lowest = ttt__min(lowest, image_of(lines, symmetry, space));
    return lowest;
}
