#include "engine/resources.h"

enum { MOST_THREADS = 256, PROOF_BYTES_FOR_A_ZONE_BYTE = 4 };

static uint64_t more_bytes(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

struct ttt__engine_needs ttt__needs_of_both(struct ttt__engine_needs a, struct ttt__engine_needs b)
{
    return (struct ttt__engine_needs){(size_t)more_bytes(a.working_bytes, b.working_bytes),
                                      (size_t)more_bytes(a.ample_bytes, b.ample_bytes),
                                      a.search_table_bytes + b.search_table_bytes,
                                      a.proof_table_bytes + b.proof_table_bytes,
                                      ttt__max(a.zone_words, b.zone_words)};
}

void ttt__resources_init(struct ttt__resources *resources)
{
    *resources = (struct ttt__resources){.remembered = ttt__workspace_on_heap(),
                                         .team.workspace = ttt__workspace_on_heap()};
}

static void give_back(struct ttt__workspace *workspace)
{
    workspace->resize(workspace, 0);
}

void ttt__resources_release(struct ttt__resources *resources)
{
    give_back(&resources->remembered);
    give_back(&resources->team.workspace);
}

static int set_memory(struct ttt__resources *resources, int64_t bytes)
{
    if (resources == NULL)
        return TTT_ERR_UNSUPPORTED;
    if (bytes < 0)
        return TTT_ERR_ARGUMENT;
    if (bytes != resources->memory)
        give_back(&resources->remembered);
    resources->memory = bytes;
    return TTT_OK;
}

static int set_remember(struct ttt__resources *resources, int64_t remembers)
{
    if (remembers != 0 && remembers != 1)
        return TTT_ERR_ARGUMENT;
    if (resources == NULL)
        return remembers ? TTT_ERR_UNSUPPORTED : TTT_OK;
    give_back(&resources->remembered);
    resources->remembers = remembers;
    return TTT_OK;
}

static int set_threads(struct ttt__resources *resources, int64_t threads)
{
    if (threads < 1 || threads > MOST_THREADS)
        return TTT_ERR_ARGUMENT;
    if (resources == NULL || !TTT__HAS_THREADS)
        return threads > 1 ? TTT_ERR_UNSUPPORTED : TTT_OK;
    give_back(&resources->team.workspace);
    resources->team.most_helpers = (int)threads - 1;
    return TTT_OK;
}

int ttt__resources_set(struct ttt__resources *resources, int option, int64_t value)
{
    if (option == TTT_OPTION_MEMORY)
        return set_memory(resources, value);
    return option == TTT_OPTION_REMEMBER ? set_remember(resources, value)
                                         : set_threads(resources, value);
}

/* What a thread gets beyond its working bytes, out of `spare`. The tables keep at least half. */
static size_t bytes_for_caches(struct ttt__engine_needs needs, uint64_t spare)
{
    size_t wanted = ttt__aligned(needs.ample_bytes) - ttt__aligned(needs.working_bytes);
    return wanted < spare / 2 ? wanted : (size_t)spare / 2 / TTT__ALIGNMENT * TTT__ALIGNMENT;
}

static uint64_t spare_bytes_of_use(struct ttt__engine_needs needs)
{
    size_t caches = bytes_for_caches(needs, UINT64_MAX);
    return caches + more_bytes(caches, needs.search_table_bytes + needs.proof_table_bytes);
}

/* Shares out what is left of the arena: in halves, where both engines run. */
static void start_tables(struct ttt__tables *tables, struct ttt__engine_needs needs,
                         struct ttt__arena *arena)
{
    *tables = (struct ttt__tables){0};
    size_t search_bytes = needs.search_table_bytes > 0 ? ttt__arena_left(arena) : 0;
    ttt__table_init(&tables->search, arena, search_bytes / (needs.proof_table_bytes > 0 ? 2 : 1));
    ttt__ring_init(&tables->zones, arena, ttt__arena_left(arena) / PROOF_BYTES_FOR_A_ZONE_BYTE,
                   needs.zone_words);
    ttt__table_init(&tables->proofs, arena, ttt__arena_left(arena));
}

int ttt__equip_for_one_call(struct ttt__context *context, struct ttt__engine_needs needs,
                            struct ttt__workspace *workspace, int64_t memory_option,
                            struct ttt__tables *own)
{
    struct ttt__arena whole;
    struct ttt__needs block = {needs.working_bytes, spare_bytes_of_use(needs)};
    int status = ttt__workspace_open(workspace, block, memory_option, &whole);
    if (status < 0)
        return status;
    size_t bytes = ttt__aligned(needs.working_bytes);
    bytes += bytes_for_caches(needs, whole.size - bytes);
    context->arena = (struct ttt__arena){ttt__carve(&whole, bytes), bytes, 0};
    context->key = ttt__key_of(&context->game->shape, context->game->position, context->budget);
    context->tables = own;
    start_tables(own, needs, &whole);
    own->are_private = true;
    return TTT_OK;
}

static int start_remembered(struct ttt__resources *resources, const struct ttt__shape *shape,
                            struct ttt__engine_needs needs, uint64_t table_bytes)
{
    struct ttt__arena arena;
    int status = ttt__workspace_open(&resources->remembered, (struct ttt__needs){0, table_bytes},
                                     INT64_MAX, &arena);
    if (status == TTT_OK) {
        start_tables(&resources->tables, needs, &arena);
        resources->shape = *shape;
    }
    return status;
}

static int equip_to_remember(struct ttt__context *context, struct ttt__engine_needs needs,
                             struct ttt__workspace *workspace, struct ttt__resources *resources)
{
    const ttt_game *game = context->game;
    uint64_t spare = spare_bytes_of_use(needs);
    uint64_t allowed = ttt__table_bytes_allowed(resources->memory);
    spare = spare < allowed ? spare : allowed;
    size_t caches = bytes_for_caches(needs, spare);
    int status = ttt__workspace_open(workspace, (struct ttt__needs){needs.working_bytes, caches},
                                     INT64_MAX, &context->arena);
    bool is_fresh =
        resources->remembered.memory == NULL || !ttt__shapes_match(&resources->shape, &game->shape);
    if (status == TTT_OK && is_fresh)
        status = start_remembered(resources, &game->shape, needs, spare - caches);
    if (status < 0)
        return status;

    context->key = ttt__key_of(&game->shape, game->position, context->budget);
    context->tables = &resources->tables;
    /* Calls on one position add up to one long call, so only a new position ages the entries. */
    if (context->key.signature != resources->last_key.signature) {
        ttt__table_age(&resources->tables.search);
        ttt__table_age(&resources->tables.proofs);
    }
    resources->last_key = context->key;
    return TTT_OK;
}

int ttt__equip(struct ttt__context *context, struct ttt__engine_needs needs,
               struct ttt__workspace *workspace, struct ttt__resources *resources,
               struct ttt__tables *own)
{
    if (resources == NULL)
        return ttt__equip_for_one_call(context, needs, workspace, 0, own);
    int status = resources->remembers
                     ? equip_to_remember(context, needs, workspace, resources)
                     : ttt__equip_for_one_call(context, needs, workspace, resources->memory, own);
    struct ttt__team *team = &resources->team;
    if (TTT__HAS_THREADS && status == TTT_OK && team->most_helpers > 0) {
        team->game = context->game;
        team->budget = context->budget;
        team->tables = context->tables;
        team->helper_bytes = context->arena.size;
        context->team = team;
        context->tables->are_private = false;
    }
    return status;
}
