/*
 * A turn or a mirror that keeps the rules and the position swaps spaces that have the same value.
 * Trying one of each saves three quarters of the nodes on 7x7 with five in a row.
 */
#include "board/symmetry.h"
#include "solver/shortcuts.h"

/* Beyond this, no search is long enough to repay the scans. */
enum { MOST_SPACES = 4096 };

uint64_t ttt__position_symmetries(const struct ttt__scanner *scanner)
{
    const struct ttt__lines *lines = &scanner->shape->lines;
    const uint8_t *marks = scanner->position->marks;
    uint64_t allowed = lines->space_count <= MOST_SPACES ? ttt__symmetries(scanner->shape) : 0;
    uint64_t kept = 0;
    for (int symmetry = 1; allowed >> symmetry != 0; symmetry++) {
        int space = 0;
        while ((allowed >> symmetry & 1) && space < lines->space_count &&
               marks[space] == marks[ttt__image_of(lines, symmetry, space)])
            space++;
        if (space == lines->space_count)
            kept |= UINT64_C(1) << symmetry;
        ttt__budget_spend(scanner->budget, 0, 3 * (int64_t)space);
    }
    return kept;
}

int ttt__lowest_alike(const struct ttt__lines *lines, uint64_t symmetries, int space)
{
    int lowest = space;
    for (int symmetry = 1; symmetries >> symmetry != 0; symmetry++)
        if (symmetries >> symmetry & 1)
            lowest = ttt__min(lowest, ttt__image_of(lines, symmetry, space));
    return lowest;
}
