#include "engine/key.h"

enum { SPACES_BETWEEN_CHARGES = 4096 };

struct ttt__key ttt__key_of(const struct ttt__shape *shape, const struct ttt__position *position,
                            struct ttt__budget *budget)
{
    struct ttt__key key = {0};
    /* Each mark passes the turn, so this leaves the turn's feature in just where O is to move. */
    if ((position->mark_count % 2 != 0) != (position->turn == TTT_O))
        key = ttt__key_with_turn_passed(key);
    int space = 0, marks_left = position->mark_count;
    while (marks_left > 0) {
        int start = space, end = ttt__min(shape->lines.space_count, space + SPACES_BETWEEN_CHARGES);
        for (; space < end; space++) {
            if (position->marks[space] != TTT_EMPTY) {
                key = ttt__key_with_move(key, space, position->marks[space]);
                marks_left--;
            }
        }
        if (!ttt__budget_spend(budget, 0, end - start))
            break;
    }
    return key;
}
