/* What the search keeps in its table. */
#ifndef TTT_LIB_TRANSPOSITIONS_H
#define TTT_LIB_TRANSPOSITIONS_H

#include "engine/table.h"

enum { TTT__LOWER_BOUND = 1, TTT__UPPER_BOUND = 2, TTT__EXACT_SCORE = 3 };

/*
 * The bound is the entry's kind, and its contents are:
 *
 *     | space + 1: 21 bits | depth: 11 | score: 16 | static score: 16 |
 */
struct ttt__transposition {
    int bound; /* what the score is of the true one; 0 if nothing is known */
    int space; /* the best move, or -1 */
    int score;
    int depth;        /* not negative */
    int static_score; /* the evaluator's, which is worth keeping; 0 if it is not known */
};

static inline struct ttt__transposition ttt__recall_transposition(struct ttt__hash_table *table,
                                                                  struct ttt__key key)
{
    struct ttt__entry entry = ttt__table_find(table, key);
    return (struct ttt__transposition){
        entry.kind, (int)(entry.contents >> 43) - 1, (int16_t)(entry.contents >> 16),
        (int)((entry.contents >> 32) % (1 << 11)), (int16_t)entry.contents};
}

static inline void ttt__store_transposition(struct ttt__hash_table *table, struct ttt__key key,
                                            struct ttt__transposition known)
{
    enum { DEPTH_THAT_DOUBLES_THE_WORK = 8 };
    uint64_t contents = (uint64_t)(known.space + 1) << 43 | (uint64_t)known.depth << 32 |
                        (uint32_t)(uint16_t)known.score << 16 | (uint16_t)known.static_score;
    int worth =
        ttt__min((known.depth + DEPTH_THAT_DOUBLES_THE_WORK - 1) / DEPTH_THAT_DOUBLES_THE_WORK,
                 TTT__MOST_WORTH);
    ttt__table_store(table, key,
                     (struct ttt__entry){contents, (uint8_t)known.bound, (uint8_t)worth});
}

#endif
