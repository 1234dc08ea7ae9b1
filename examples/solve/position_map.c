#include "position_map.h"

#include "../common/complaint.h"
#include <stdbool.h>
#include <stdlib.h>

struct position_slot {
    uint64_t hash;
    int number;
    bool is_used;
};

uint64_t hash_of(const ttt_game *game)
{
    uint64_t hash;
    checked(ttt_hash(game, TTT_SYMMETRY_CANONICAL, &hash));
    return hash;
}

/* Gives the slot that has the hash, or else the free one in which it belongs. */
static struct position_slot *slot_for(const struct position_map *map, uint64_t hash)
{
    int i = (int)(hash % (uint64_t)map->capacity);
    while (map->slots[i].is_used && map->slots[i].hash != hash)
        i = (i + 1) % map->capacity;
    return &map->slots[i];
}

int map_get(const struct position_map *map, const ttt_game *game)
{
    const struct position_slot *slot = map->count > 0 ? slot_for(map, hash_of(game)) : NULL;
    return slot != NULL && slot->is_used ? slot->number : NOT_IN_MAP;
}

static void enlarge(struct position_map *map)
{
    struct position_map old = *map;
    map->capacity = 2 * old.capacity + 64;
    map->slots = allocate(map->capacity, sizeof *map->slots);
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].is_used)
            *slot_for(map, old.slots[i].hash) = old.slots[i];
    map_free(&old);
}

void map_put(struct position_map *map, const ttt_game *game, int number)
{
    if (2 * map->count >= map->capacity)
        enlarge(map);
    uint64_t hash = hash_of(game);
    struct position_slot *slot = slot_for(map, hash);
    map->count += !slot->is_used;
    *slot = (struct position_slot){hash, number, true};
}

void map_free(struct position_map *map)
{
    free(map->slots);
}
