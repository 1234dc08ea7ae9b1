/*
 * Claimeven, as Allis named it for four in a row. Where each mark unlocks one more space, the empty
 * spaces form chains: the columns, under gravity. Pair each chain off from its far end. A defender
 * who answers the nearer space of each pair with the further one gets all the further ones. A chain
 * of odd length has its first space left over; if the empty spaces are even in number, so are
 * those, and the defender answers one with another. So an attacker who is to move completes no line
 * that needs a further space.
 */
#include "solver/shortcuts.h"

/* The further spaces are those with an even number after them in their chain. */
static bool is_claimed(const struct ttt__scanner *scanner, int space)
{
    return scanner->position->marks[space] == TTT_EMPTY &&
           ttt__spaces_after(scanner->shape, space) % 2 == 0 &&
           !ttt__is_legal(scanner->shape, scanner->position, space);
}

bool ttt__claimeven_blocks(struct ttt__scanner *scanner, const struct ttt__open_lines *open)
{
    const struct ttt__shape *shape = scanner->shape;
    int k = shape->lines.k, space_count = shape->lines.space_count;
    if (!open->is_whole || (space_count - scanner->position->mark_count) % 2 != 0)
        return false;
    for (int i = 0; i < open->count; i++) {
        int place = 0;
        while (place < k &&
               !is_claimed(scanner, open->lines[i].start + place * open->lines[i].stride))
            place++;
        if (place == k || !ttt__budget_spend(scanner->budget, 0, 4 * (int64_t)place + 4))
            return false;
    }
    return true;
}
