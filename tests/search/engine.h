/* Runs the threat search by itself, since BEST would often prove the answer first. */
#ifndef TTT_TESTS_ENGINE_H
#define TTT_TESTS_ENGINE_H

#include "search/search.h"
#include "support.h"

struct trial {
    struct ttt__limits limits;
    int64_t steps; /* applies if the limits set neither nodes nor time */
    size_t table_bytes;
    uint64_t seed;
    struct ttt__budget budget; /* as the search left it */
};

/* Gives the search's choice, which must be legal. Its memory starts out dirty. */
int run_trial(const ttt_game *game, struct trial *trial);

/* The same, with a roomy table. */
int search_nodes(const ttt_game *game, int64_t nodes, uint64_t seed);

#endif
