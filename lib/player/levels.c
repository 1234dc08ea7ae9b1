/*
 * TTT_PLAYER_BEST below its top level. It errs as a person does: it looks less far ahead, misjudges
 * what it sees, and now and then plays a likely move without looking at all. The numbers were tuned
 * by the ladder in tests/bench/selfplay.c.
 */
#include "player/engines.h"
#include "search/search.h"

struct level {
    uint8_t blocks;  /* percent of the losses in one that it notices */
    uint8_t hasty;   /* percent of its moves that it makes on impulse */
    uint8_t impulse; /* this and the next two: see struct ttt__handicap */
    uint8_t most_plies;
    uint8_t noise;
    int32_t steps;
};

static const struct level levels[TTT__TOP_LEVEL - 1] = {
    {50, 100, 24, 1, 0, 100000},   /* level 1 */
    {85, 100, 38, 1, 0, 100000},   /* level 2 */
    {100, 92, 50, 1, 90, 100000},  /* level 3 */
    {100, 52, 55, 1, 65, 100000},  /* level 4 */
    {100, 28, 55, 2, 70, 200000},  /* level 5 */
    {100, 16, 55, 3, 60, 400000},  /* level 6 */
    {100, 8, 55, 4, 45, 1000000},  /* level 7 */
    {100, 4, 60, 6, 25, 3000000},  /* level 8 */
    {100, 1, 60, 0, 10, 12000000}, /* level 9 */
};

struct ttt__engine_needs ttt__level_needs(const struct ttt__shape *shape, int level)
{
    /* A node takes 500 steps or so, and makes the table about one bucket longer. */
    enum { STEPS_FOR_A_TABLE_BYTE = 500 / TTT__BUCKET_BYTES };
    struct ttt__engine_needs needs = ttt__search_needs(shape);
    uint64_t bytes = (uint64_t)levels[level - 1].steps / STEPS_FOR_A_TABLE_BYTE;
    needs.search_table_bytes = bytes < needs.search_table_bytes ? bytes : needs.search_table_bytes;
    return needs;
}

int ttt__level_choose(struct ttt__context context, int level)
{
    const struct level *habits = &levels[level - 1];
    bool is_hasty = ttt__random_below(context.random, 100) < habits->hasty;
    struct ttt__handicap handicap = {
        .most_plies = habits->most_plies,
        .noise = habits->noise,
        .impulse = is_hasty ? habits->impulse : 0,
        .overlooks_block = is_hasty && ttt__random_below(context.random, 100) >= habits->blocks,
    };
    /* Reading the board comes on top, so that a level sees as far on a large one. */
    struct ttt__bounds wider =
        ttt__budget_narrow(context.budget, 100, habits->steps + ttt__steps_to_read(context.game));
    int space = ttt__search_choose(context, handicap).space;
    ttt__budget_widen(context.budget, wider);
    return space;
}
