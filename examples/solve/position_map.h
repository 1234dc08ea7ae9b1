/* A number for each of some positions. Symmetric positions are one, as are transpositions. */
#ifndef SOLVE_POSITION_MAP_H
#define SOLVE_POSITION_MAP_H

#include <ttt/ttt.h>

enum { NOT_IN_MAP = -1 };

/* It starts as all zeros. */
struct position_map {
    struct position_slot *slots;
    int count, capacity;
};

/* What the map tells positions apart by. It includes the shape and the rules. */
uint64_t hash_of(const ttt_game *game);

/* Gives the position's number, or NOT_IN_MAP. */
int map_get(const struct position_map *map, const ttt_game *game);

/* The number is at least 0. */
void map_put(struct position_map *map, const ttt_game *game, int number);

void map_free(struct position_map *map);

#endif
