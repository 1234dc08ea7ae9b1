#include "threats/threat_changes.h"

/* The plain way: each line near the move is read without it and with it. */

/* A move of the side whose turn it is, taken as played. A `space` of -1 is none. */
struct supposed_move {
    int space;
    bool is_on_line;
};

static bool is_last_spoiler(struct ttt__spoilers spoilers, int space)
{
    return spoilers.count == 1 && spoilers.spaces[0] == space;
}

static inline int pattern_supposing(const struct ttt__threat_map *map, int slot,
                                    struct ttt__line line, bool has_previous, int mark,
                                    struct supposed_move move)
{
    const struct ttt__shape *shape = map->shape;
    const struct ttt__position *position = map->position;
    bool is_own = mark == position->turn;
    int count = ttt__factors(shape, position, slot, mark) + (is_own && move.is_on_line);
    if (map->pattern_by_count[count] == 0 || (!is_own && move.is_on_line) ||
        ttt__factors(shape, position, slot, ttt__opponent(mark)) != 0)
        return 0;
    if (!is_own &&
        is_last_spoiler(ttt__spoilers_of(shape, position->marks, line, mark), move.space))
        return 0;
    int extra = is_own ? move.space : -1;
    int dropped = line.start - line.stride, added = dropped + shape->lines.k * line.stride;
    bool has_gaps_of_previous = has_previous &&
                                (position->marks[dropped] == mark || dropped == extra) &&
                                (position->marks[added] == mark || added == extra);
    return !has_gaps_of_previous && ttt__line_counts_with(shape, position->marks, extra, line, mark)
               ? map->pattern_by_count[count]
               : 0;
}

int ttt__pattern_of_line(const struct ttt__threat_map *map, int slot, struct ttt__line line,
                         bool has_previous, int mark)
{
    return pattern_supposing(map, slot, line, has_previous, mark,
                             (struct supposed_move){-1, false});
}

/* One side's changes in one direction. */
struct changes_along {
    int16_t offsets[TTT__CHANGES_IN_A_DIRECTION];
    uint8_t amounts[TTT__CHANGES_IN_A_DIRECTION];
    int16_t count;
};

static struct changes_along read_lines_near(const struct ttt__threat_map *map, int space,
                                            const struct ttt__room *room, int direction,
                                            struct ttt__run run, int mark)
{
    int k = map->shape->lines.k, stride = map->shape->lines.stride[direction];
    /* The move is next to the line before its run and the one after, and may stop them counting. */
    int before = ttt__min(room->before[direction], k), after = room->after[direction] >= k;
    int first_slot = run.first - (before == k), line_count = run.count + (before == k) + after;
    uint8_t amounts[TTT_MAX_SIDE], amount = 0;
    struct changes_along changes = {0};
    /* A space gets the amounts of the k lines that start on it or just before it. */
    for (int i = 0; run.count > 0 && i < line_count + k - 1; i++) {
        int offset = i - before;
        struct ttt__line line = {space + offset * stride, stride};
        if (i < line_count) {
            bool has_previous = -offset < room->before[direction];
            struct supposed_move move = {space, offset > -k && offset <= 0};
            amounts[i] =
                (uint8_t)(pattern_supposing(map, first_slot + i, line, has_previous, mark, move) -
                          ttt__pattern_of_line(map, first_slot + i, line, has_previous, mark));
            amount += amounts[i];
        }
        amount = (uint8_t)(amount - (i >= k ? amounts[i - k] : 0));
        if (amount != 0 && offset != 0 && map->position->marks[line.start] == TTT_EMPTY) {
            changes.offsets[changes.count] = (int16_t)offset;
            changes.amounts[changes.count++] = amount;
        }
    }
    return changes;
}

static void read_direction(const struct ttt__threat_map *map, int space,
                           const struct ttt__room *room, int direction,
                           struct changes_along sides[2])
{
    struct ttt__run runs[TTT__MOST_DIRECTIONS];
    ttt__lines_through(&map->shape->lines, space, runs);
    int mover = map->position->turn;
    sides[0] = read_lines_near(map, space, room, direction, runs[direction], mover);
    sides[1] = read_lines_near(map, space, room, direction, runs[direction], ttt__opponent(mover));
}

/*
 * The fast way. The changes in a direction depend only on the marks within reach of the move, and a
 * search meets the same few thousand rows of marks again and again. So it remembers them.
 */
enum { CACHE_BITS = 12, LONGEST_CACHED_K = 14 };

struct ttt__change_cache {
    uint64_t keys[1 << CACHE_BITS]; /* 0 where unused */
    struct changes_along changes[1 << CACHE_BITS][2];
};

size_t ttt__change_cache_bytes(const struct ttt__shape *shape)
{
    return shape->lines.k <= LONGEST_CACHED_K ? sizeof(struct ttt__change_cache) : 0;
}

void ttt__map_use_cache(struct ttt__threat_map *map, struct ttt__arena *arena)
{
    map->cache = ttt__carve_if_room(arena, ttt__change_cache_bytes(map->shape));
    if (map->cache != NULL)
        memset(map->cache->keys, 0, sizeof map->cache->keys);
}

/*
 * Packs the marks on one side of a space, two bits for each. The mover's mark goes in front, which
 * also tells a short ray at the edge of the board from a long one that starts with empty spaces.
 */
static inline uint32_t key_of_ray(const struct ttt__position *position, int space, int stride,
                                  int length)
{
    uint32_t key = position->turn;
    for (int i = 1; i <= length; i++)
        key = 4 * key + position->marks[space + i * stride];
    return key;
}

static inline const struct changes_along *recall_direction(const struct ttt__threat_map *map,
                                                           int space, const struct ttt__room *room,
                                                           int direction)
{
    const struct ttt__shape *shape = map->shape;
    int reach = shape->lines.k + !ttt__holds(shape, TTT__BOTH_SIDES, TTT__EVERY_LINE_COUNTS);
    int stride = shape->lines.stride[direction];
    uint64_t key =
        (uint64_t)key_of_ray(map->position, space, -stride,
                             ttt__min(reach, room->before[direction]))
            << 32 |
        key_of_ray(map->position, space, stride, ttt__min(reach, room->after[direction]));
    size_t index = (size_t)((key ^ key >> 19) * UINT64_C(0x9E3779B97F4A7C15) >> (64 - CACHE_BITS));
    if (TTT__UNLIKELY(map->cache->keys[index] != key)) {
        map->cache->keys[index] = key;
        read_direction(map, space, room, direction, map->cache->changes[index]);
    }
    return map->cache->changes[index];
}

/* Copies the whole arrays, which takes no branch. */
static inline void append_changes(struct ttt__pattern_changes *to, const struct changes_along *from,
                                  int direction)
{
    int count = to->count;
    memcpy(&to->offsets[count], from->offsets, sizeof from->offsets);
    memcpy(&to->amounts[count], from->amounts, sizeof from->amounts);
    memset(&to->directions[count], direction, TTT__CHANGES_IN_A_DIRECTION);
    to->count = count + from->count;
}

void ttt__find_changes(const struct ttt__threat_map *map, int space,
                       struct ttt__pattern_changes changes[2])
{
    struct ttt__room room;
    ttt__room_around(&map->shape->lines, space, &room);
    changes[0].count = changes[1].count = 0;
    for (int direction = 0; direction < map->shape->lines.directions; direction++) {
        struct changes_along read[2];
        const struct changes_along *sides = read;
        if (map->cache != NULL)
            sides = recall_direction(map, space, &room, direction);
        else
            read_direction(map, space, &room, direction, read);
        append_changes(&changes[0], &sides[0], direction);
        append_changes(&changes[1], &sides[1], direction);
    }
}
