/* The learnt judgement of positions and moves, which follows one threat map. See weights.h. */
#ifndef TTT_LIB_NETWORK_H
#define TTT_LIB_NETWORK_H

#include "network/weights.h"

/* Log-odds and policies are natural logarithms, in these parts. */
enum { TTT__NAT = 1 << TTT__OUTPUT_BITS };

/* A small device can do without the network. Its callers ask first, so that none of it is linked.
 */
#ifdef TTT_WITHOUT_NETWORK
enum { TTT__HAS_NETWORK = 0 };
#else
enum { TTT__HAS_NETWORK = 1 };
#endif

struct ttt__network;

/* What it takes of an arena; 0 on a shape that it has not learnt to judge. */
size_t ttt__network_bytes(const struct ttt__shape *shape);

/* Starts on a map that has just been filled. NULL if the shape, the position or the room forbid. */
struct ttt__network *ttt__network_start(const struct ttt__threat_map *map, struct ttt__arena *arena,
                                        struct ttt__budget *budget);

/* These two follow ttt__map_play() and ttt__map_take_back(). */
void ttt__network_play(struct ttt__network *network, int space);
void ttt__network_take_back(struct ttt__network *network);

/* The log-odds that the side to move wins. */
int ttt__network_value(struct ttt__network *network);

/*
 * Gives the surprise of each of these different empty spaces: the logarithm of how much less likely
 * it is to be the best move than the likeliest of them. The array lasts until the next call.
 */
const int32_t *ttt__network_surprises(struct ttt__network *network, const int32_t *spaces,
                                      int count);

#endif
