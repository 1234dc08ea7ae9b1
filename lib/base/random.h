/* The one random generator: SplitMix64, which takes any seed and needs only 64-bit arithmetic. */
#ifndef TTT_LIB_RANDOM_H
#define TTT_LIB_RANDOM_H

#include "base/common.h"

struct ttt__random {
    uint64_t state;
};

/* Scrambles a number, one to one. It also serves as a hash. */
static inline uint64_t ttt__mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* Seeds that are close, such as 1, 2 and 3, start far apart in the generator's one cycle. */
static inline struct ttt__random ttt__random_from(uint64_t seed)
{
    return (struct ttt__random){ttt__mix(seed)};
}

static inline uint64_t ttt__random_bits(struct ttt__random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return ttt__mix(random->state);
}

/*
 * Gives 32 bits that are fair for `bound`: the high half of their product with it is exactly
 * uniform, because the few draws that would favour some results are made again (Lemire's method).
 */
static inline uint32_t ttt__random_fair_bits(struct ttt__random *random, uint32_t bound)
{
    for (;;) {
        uint32_t bits = (uint32_t)(ttt__random_bits(random) >> 32);
        uint32_t low = bits * bound;
        if (!TTT__UNLIKELY(low < bound) || low >= (0 - bound) % bound)
            return bits;
    }
}

/* Exactly uniform from 0 to bound - 1. */
static inline int ttt__random_below(struct ttt__random *random, int bound)
{
    uint64_t bits = ttt__random_fair_bits(random, (uint32_t)bound);
    return (int)(bits * (uint32_t)bound >> 32);
}

#endif
