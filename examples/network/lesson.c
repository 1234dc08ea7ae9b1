#include "lesson.h"

static void list_patterns(const struct ttt__threat_map *map, struct lesson_space *seen)
{
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
            int pattern = *ttt__pattern_at(map, mark, seen->space, direction);
            if (pattern == 0)
                continue;
            int row = ttt__first_pattern_row(map->shape, mark, direction);
            seen->directions |= (uint16_t)(direction << 2 * seen->pattern_count);
            seen->pattern_rows[seen->pattern_count++] =
                (uint8_t)(row + ttt__class_of_pattern(pattern));
        }
    }
}

void write_lesson(const struct ttt__threat_map *map, const float *chances, struct lesson *lesson)
{
    const struct ttt__shape *shape = map->shape;
    lesson->side = (uint8_t)ttt__side_of(shape, map->position->turn);
    lesson->space_count = 0;
    for (int space = 0; space < shape->lines.space_count; space++) {
        if (!ttt__is_seen(map, space))
            continue;
        bool is_legal = ttt__is_legal(shape, map->position, space);
        int place = ttt__place_of(shape, space / shape->lines.cols, space % shape->lines.cols);
        struct lesson_space *seen = &lesson->spaces[lesson->space_count++];
        *seen = (struct lesson_space){.chance = (uint16_t)(chances[space] * CERTAIN),
                                      .space = (uint8_t)space,
                                      .place_row = (uint8_t)ttt__place_row(place, is_legal),
                                      .is_move = is_legal};
        list_patterns(map, seen);
    }
}
