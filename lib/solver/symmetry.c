/*
 * A turn or a mirror that keeps the rules and the position swaps spaces that have the same value.
 * Trying one of each saves three quarters of the nodes on 7x7 with five in a row.
 */
#include "board/symmetry.h"
#include "solver/shortcuts.h"

/* Beyond this, no search is long enough to repay the scans. */
enum { MOST_SPACES = 4096 };

/*
 * Along a line that spans a cube, each coordinate stays, rises or falls through all its values. So
 * lines are also kept by renumbering the values, if opposite ones stay opposite: bit 0 mirrors the
 * two that are next to the faces, and bit 1 swaps those with the faces' own.
 */
static int renumbered(const struct ttt__lines *lines, int renumbering, int space)
{
    int side = lines->cols, image = 0;
    for (int place = 1; place < lines->space_count; place *= side) {
        int value = space / place % side, depth = ttt__min(value, side - 1 - value);
        bool is_far = (value != depth) != (depth == 1 && (renumbering & 1) != 0);
        depth ^= depth < 2 && (renumbering & 2) != 0;
        image += place * (is_far ? side - 1 - depth : depth);
    }
    return image;
}

/* `number` counts through the board's symmetries, for each renumbering in turn. */
static int image_under(const struct ttt__lines *lines, int number, int space)
{
    space = ttt__image_of(lines, number % TTT__MOST_SYMMETRIES, space);
    return number < TTT__MOST_SYMMETRIES ? space
                                         : renumbered(lines, number / TTT__MOST_SYMMETRIES, space);
}

static bool has_symmetry(const uint64_t *sets, int number)
{
    return (sets[number / 64] >> number % 64 & 1) != 0;
}

struct ttt__symmetry_set ttt__position_symmetries(const struct ttt__scanner *scanner)
{
    const struct ttt__lines *lines = &scanner->shape->lines;
    const uint8_t *marks = scanner->position->marks;
    uint64_t allowed = lines->space_count <= MOST_SPACES ? ttt__symmetries(scanner->shape) : 0;
    bool renumbers = ttt__is_cube(lines) && lines->k == lines->cols && lines->k >= 4;
    struct ttt__symmetry_set kept = {.end = 0};
    for (int number = 1; number < (renumbers ? 4 : 1) * TTT__MOST_SYMMETRIES; number++) {
        if (!has_symmetry(&allowed, number % TTT__MOST_SYMMETRIES))
            continue;
        int space = 0;
        while (
            space < lines->space_count &&
            (marks[space] == TTT_EMPTY || marks[space] == marks[image_under(lines, number, space)]))
            space++;
        if (space == lines->space_count) {
            kept.bits[number / 64] |= UINT64_C(1) << number % 64;
            kept.end = number + 1;
        }
        ttt__budget_spend(scanner->budget, 0, 3 * (int64_t)space);
    }
    return kept;
}

int ttt__lowest_alike(const struct ttt__lines *lines, const struct ttt__symmetry_set *symmetries,
                      int space)
{
    int lowest = space;
    for (int number = 1; number < symmetries->end; number++)
        if (has_symmetry(symmetries->bits, number))
            lowest = ttt__min(lowest, image_under(lines, number, space));
    return lowest;
}
