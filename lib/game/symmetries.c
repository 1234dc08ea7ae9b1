/* A game's symmetries as callers number them, and the hash of a position under each. */
#include "base/random.h"
#include "board/symmetry.h"
#include "game/handle.h"

/* Lists the symmetries that the rules keep, in their public order, and counts them. */
static int list_symmetries(const ttt_game *game, int symmetries[TTT__MOST_SYMMETRIES])
{
    uint64_t kept = ttt__symmetries(&game->shape);
    int count = 0;
    for (int symmetry = 0; symmetry < TTT__MOST_SYMMETRIES; symmetry++)
        if (kept >> symmetry & 1)
            symmetries[count++] = symmetry;
    return count;
}

int ttt_symmetry_count(const ttt_game *game)
{
    int symmetries[TTT__MOST_SYMMETRIES];
    return game != NULL ? list_symmetries(game, symmetries) : TTT_ERR_ARGUMENT;
}

int ttt_symmetry_spaces(const ttt_game *game, int symmetry, int *spaces, int capacity)
{
    int symmetries[TTT__MOST_SYMMETRIES];
    if (game == NULL || !ttt__is_buffer(spaces, capacity) || symmetry < 0 ||
        symmetry >= list_symmetries(game, symmetries))
        return TTT_ERR_ARGUMENT;
    const struct ttt__lines *lines = &game->shape.lines;
    for (int space = 0; space < ttt__min(lines->space_count, capacity); space++)
        spaces[space] = ttt__image_of(lines, symmetries[symmetry], space);
    return lines->space_count;
}

/* A Zobrist hash, with computed keys. People store these numbers, so it never changes. */
static uint64_t hash_under(const ttt_game *game, int symmetry, bool is_composed)
{
    const struct ttt__lines *lines = &game->shape.lines;
    uint64_t seed = ttt__mix((uint64_t)game->shape.rules.flags << 33 | (uint64_t)lines->k << 22 |
                             (uint64_t)lines->cols << 11 | (uint64_t)lines->rows);
    uint64_t hash = seed;
    /* The side to move has the key that its mark would have on a space past the last. */
    if (is_composed)
        hash ^= ttt__mix(seed + 4 * (uint64_t)lines->space_count + game->position->turn);
    for (int space = 0; space < lines->space_count; space++) {
        uint64_t mark = game->position->marks[space];
        if (mark != TTT_EMPTY)
            hash ^= ttt__mix(seed + 4 * (uint64_t)ttt__image_of(lines, symmetry, space) + mark);
    }
    return hash;
}

int ttt_hash(const ttt_game *game, int symmetry, uint64_t *hash)
{
    int symmetries[TTT__MOST_SYMMETRIES];
    if (game == NULL || hash == NULL)
        return TTT_ERR_ARGUMENT;
    int count = list_symmetries(game, symmetries), used = ttt__max(symmetry, 0);
    if (symmetry < TTT_SYMMETRY_CANONICAL || used >= count)
        return TTT_ERR_ARGUMENT;
    bool is_composed = ttt__is_composed(&game->shape, game->position);
    *hash = hash_under(game, symmetries[used], is_composed);
    for (int other = 1; symmetry == TTT_SYMMETRY_CANONICAL && other < count; other++) {
        uint64_t others = hash_under(game, symmetries[other], is_composed);
        if (others < *hash) {
            *hash = others;
            used = other;
        }
    }
    return used;
}
