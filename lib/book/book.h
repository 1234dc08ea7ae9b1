/* A caller's opening book: the moves of a record, by the positions in which they are made. */
#ifndef TTT_LIB_BOOK_H
#define TTT_LIB_BOOK_H

#include "game/handle.h"
#include <ttt/record.h>

struct ttt__book_entry {
    uint64_t key;  /* of the position, in the orientation in which the record has it */
    int32_t space; /* -1 in a free slot */
};

/*
 * A hash table with linear probing, in which a position has one entry for each of its moves. It is
 * one block of the heap, which a player owns until it is freed or gets another book.
 */
struct ttt__book {
    uint32_t capacity; /* at least one slot stays free */
    int most_marks;    /* of its positions */
    bool has_four_in_a_row;
    struct ttt__book_entry entries[];
};

/* Gives a book for ttt__release(). Returns TTT_OK, TTT_ERR_MEMORY or TTT_ERR_SIZE. */
int ttt__book_new(const ttt_record *record, struct ttt__book **out);

/* Calls `visit` with each of the book's moves for a position, under each of its symmetries. */
void ttt__visit_book_moves(const struct ttt__book *book, const ttt_game *game,
                           void (*visit)(void *user, int space), void *user);

/* Says whether a game is the one that the built-in book is for, whichever side starts. */
static inline bool ttt__is_four_in_a_row(int rows, int cols, int k, int rules)
{
    return rows == 6 && cols == 7 && k == 4 && (rules & ~TTT_RULE_O_STARTS) == TTT_RULE_GRAVITY;
}

#endif
