#include "annotations.h"

#include "../common/complaint.h"
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* This is FNV-1a, from any start. */
static uint64_t hash_on(uint64_t hash, const char *bytes, int length)
{
    for (int i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static uint64_t checksum_of_property(const ttt_record *record, int node, const char *key)
{
    uint64_t sum = 0, start = hash_on(1, key, (int)strlen(key));
    for (int i = 0, length; (length = ttt_record_get(record, node, key, i, NULL, 0)) >= 0; i++) {
        char *value = allocate(length + 1, 1);
        ttt_record_get(record, node, key, i, value, length + 1);
        sum += length > 0 ? hash_on(start, value, length) : 0;
        free(value);
    }
    return sum;
}

/* Saving writes these itself, for a game to which nobody has added anything. */
static bool is_of_a_bare_game(const char *key)
{
    return strcmp(key, "CA") == 0 || strcmp(key, "RE") == 0;
}

static uint64_t checksum_of_node(const ttt_record *record, int node)
{
    uint64_t sum = 0;
    for (int i = 0, length; (length = ttt_record_key(record, node, i, NULL, 0)) >= 0; i++) {
        char *key = allocate(length + 1, 1);
        ttt_record_key(record, node, i, key, length + 1);
        sum += is_of_a_bare_game(key) ? 0 : checksum_of_property(record, node, key);
        free(key);
    }
    return sum;
}

/* Gives the children of all of these nodes for free(), and changes `count` to their number. */
static int *next_generation(const ttt_record *record, const int *nodes, int *count)
{
    int total = 0, listed = 0;
    for (int i = 0; i < *count; i++)
        total += ttt_record_children(record, nodes[i], NULL, 0);
    int *children = allocate(total + 1, sizeof *children);
    for (int i = 0; i < *count; i++)
        listed += ttt_record_children(record, nodes[i], children + listed, total - listed);
    *count = total;
    return children;
}

uint64_t annotation_checksum(const ttt_record *record)
{
    if (record == NULL)
        return NO_ANNOTATIONS;
    int count = ttt_record_roots(record, NULL, 0), *nodes = allocate(count, sizeof *nodes);
    ttt_record_roots(record, nodes, count);
    uint64_t sum = (uint64_t)count - 1; /* the further games */
    while (count > 0) {
        for (int i = 0; i < count; i++)
            sum += checksum_of_node(record, nodes[i]);
        int *parents = nodes;
        nodes = next_generation(record, parents, &count);
        free(parents);
    }
    free(nodes);
    return sum;
}
