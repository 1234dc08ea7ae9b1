/* A caller's opening book: the moves of a record, by the positions in which they are made. */
#ifndef TTT_LIB_BOOK_H
#define TTT_LIB_BOOK_H

#include "book/built_in.h"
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

/* Says whether the built-in book serves a game, beside the caller's `book`, which may be NULL. */
static inline bool ttt__built_in_book_applies(const struct ttt__book *book, const ttt_game *game)
{
    return ttt__built_in_book_is_for(game) && (book == NULL || !book->has_four_in_a_row);
}

#endif
