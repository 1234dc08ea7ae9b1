/*
 * Equips a call of the search or the solver with working memory, tables and helpers, as the options
 * MEMORY, REMEMBER and THREADS say.
 */
#ifndef TTT_LIB_RESOURCES_H
#define TTT_LIB_RESOURCES_H

#include "engine/team.h"

/* What engines ask for, on one shape. */
struct ttt__engine_needs {
    size_t working_bytes; /* the least in which a thread can run */
    size_t ample_bytes;   /* the most that is of use to a thread: with its caches and its network */
    uint64_t search_table_bytes, proof_table_bytes; /* the most that are of use */
    int zone_words;                                 /* of a record in the ring, or 0 for no ring */
};

/* For engines that take turns in one call. */
struct ttt__engine_needs ttt__needs_of_both(struct ttt__engine_needs a, struct ttt__engine_needs b);

/* A table for a board whose positions are far fewer than 2^spaces, as an engine visits them. */
static inline uint64_t ttt__table_bytes_of_use(const struct ttt__shape *shape)
{
    return (uint64_t)TTT__BUCKET_BYTES << ttt__min(shape->lines.space_count, 32);
}

/* What a player or a solver on the heap owns, beside its workspace. */
struct ttt__resources {
    int64_t memory; /* as TTT_OPTION_MEMORY */
    bool remembers;
    struct ttt__workspace remembered; /* holds the tables; has no block until they hold something */
    struct ttt__tables tables;
    struct ttt__shape shape;  /* of the games that the tables are about; only compared */
    struct ttt__key last_key; /* of the position of the last call */
    struct ttt__team team;
};

void ttt__resources_init(struct ttt__resources *resources);
void ttt__resources_release(struct ttt__resources *resources);

static inline bool ttt__is_resource_option(int option)
{
    return option == TTT_OPTION_MEMORY || option == TTT_OPTION_REMEMBER ||
           option == TTT_OPTION_THREADS;
}

/* Sets one of those options, and returns a status. NULL stands for the caller's memory. */
int ttt__resources_set(struct ttt__resources *resources, int option, int64_t value);

/*
 * Fills in the arena, the key and the tables of a context that has its game and its budget. The
 * tables are `own`, lie in the workspace, and last for this call. Returns TTT_OK or TTT_ERR_MEMORY.
 */
int ttt__equip_for_one_call(struct ttt__context *context, struct ttt__engine_needs needs,
                            struct ttt__workspace *workspace, int64_t memory_option,
                            struct ttt__tables *own);

/* The same, but with the remembered tables and the helpers that `resources` has, if any. */
int ttt__equip(struct ttt__context *context, struct ttt__engine_needs needs,
               struct ttt__workspace *workspace, struct ttt__resources *resources,
               struct ttt__tables *own);

#endif
