/*
 * The key by which a table knows a position: the exclusive or of a random number for each mark, and
 * of one more while O is to move. It does not depend on the moves that led to the position, so what
 * one call stores another can find.
 */
#ifndef TTT_LIB_KEY_H
#define TTT_LIB_KEY_H

#include "base/budget.h"
#include "base/random.h"
#include "board/position.h"

struct ttt__key {
    uint64_t signature; /* is compared */
    uint32_t home;      /* picks the place in a table */
};

/* Adds a numbered feature to a key, or takes it out again. */
static inline struct ttt__key ttt__toggled(struct ttt__key key, int64_t feature)
{
    struct ttt__random random = {(uint64_t)feature};
    uint64_t bits = ttt__random_bits(&random);
    key.signature ^= bits;
    key.home ^= (uint32_t)(bits * bits >> 32);
    return key;
}

/* Feature 0 is the turn, the positive ones are marks, and the negative ones are contexts. */
static inline struct ttt__key ttt__key_with_turn_passed(struct ttt__key key)
{
    return ttt__toggled(key, 0);
}

/* Gives the key after a move, or before it if the key is that of the position after it. */
static inline struct ttt__key ttt__key_with_move(struct ttt__key key, int space, int mark)
{
    return ttt__key_with_turn_passed(ttt__toggled(key, 2 * (int64_t)space + mark));
}

/* Keeps apart the entries of one position that answer different questions, numbered from 0. */
static inline struct ttt__key ttt__key_with_context(struct ttt__key key, int64_t context)
{
    return ttt__toggled(key, -1 - context);
}

/* Reads the whole board. The key means nothing if the budget ends first. */
struct ttt__key ttt__key_of(const struct ttt__shape *shape, const struct ttt__position *position,
                            struct ttt__budget *budget);

#endif
