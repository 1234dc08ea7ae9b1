#include "samples.h"

#include "search/move_picker.h"
#include "setups.h"

#include <stdlib.h>

enum { MOST_LINE_BYTES = 4096, SURELY_LOST = 10 };

/* How far a position's target lies from the search's score towards the game's result. */
static const float result_share = 0.25F;

static void *or_exit(void *memory)
{
    if (memory == NULL) {
        fputs("ttt-train-fit: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static struct input input_at(const struct ttt__threat_map *map, int space, int first_mark)
{
    struct input input = {.row_count = 1};
    int cols = map->shape->lines.cols;
    input.rows[0] = (uint8_t)ttt__place_row(map->shape, space / cols, space % cols);
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
            int pattern = *ttt__pattern_at(map, mark, space, direction);
            if (pattern != 0)
                input.rows[input.row_count++] =
                    (uint8_t)(ttt__first_pattern_row(mark != first_mark) +
                              ttt__class_of_pattern(pattern));
        }
    }
    return input;
}

/* A position in which threats dictate the move is never evaluated, so it is left out. */
static void add_position(struct samples *samples, const struct ttt__threat_map *map, int best,
                         float result)
{
    int mover = map->position->turn;
    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(mover));
    if (danger.threat >= TTT__WIN || ttt__top_threat_of(map, mover).threat >= TTT__FORK ||
        map->candidates.count == 0)
        return;
    uint32_t keys[MOST_SPACES + 1];
    bool is_move[MOST_SPACES] = {false};
    struct ttt__move_picker picker = {.map = map, .keys = keys};
    ttt__add_moves(&picker, danger);
    for (int i = 0; i < picker.count; i++)
        is_move[ttt__space_of_key(keys[i], 0)] = true;

    /* Where it makes no difference who started, each side's weights learn from the games of both.
     */
    bool swaps = ttt__holds(map->shape, TTT_X, TTT__THREATS_NEED | TTT__NO_FOULS) &&
                 samples->count / 2 % 2 == 1;
    int first_mark = swaps ? TTT_O : TTT_X;
    struct input inputs[MOST_SPACES];
    struct sample sample = {.best = -1, .side = (int8_t)(mover != first_mark), .result = result};
    for (int space = 0; space < map->shape->lines.space_count; space++) {
        if (!map->is_candidate[space] && !is_move[space])
            continue;
        if (space == best && is_move[space])
            sample.best = sample.input_count;
        inputs[sample.input_count] = input_at(map, space, first_mark);
        inputs[sample.input_count++].is_move = is_move[space];
    }
    size_t bytes = (size_t)sample.input_count * sizeof *inputs;
    sample.inputs = memcpy(or_exit(malloc(bytes + 1)), inputs, bytes);
    if (samples->count == samples->capacity) {
        samples->capacity = 2 * samples->capacity + 1;
        samples->list = or_exit(realloc(samples->list, (size_t)samples->capacity * sizeof sample));
    }
    samples->list[samples->count++] = sample;
}

static float target_of(int score, int mover, int winner)
{
    float expected = (float)score / TTT__PROVED_WIN;
    float result = winner == TTT_EMPTY ? 0.5F : (float)(winner == mover);
    return winner < 0 ? expected : expected + result_share * (result - expected);
}

static bool read_number(const char **text, int *number)
{
    char *end;
    long read = strtol(*text, &end, 10);
    bool is_number = end != *text && labs(read) <= TTT__PROVED_WIN;
    *number = (int)read;
    *text = is_number ? end : *text;
    return is_number;
}

static bool add_moves(struct samples *samples, ttt_game *game, int winner, const char *text)
{
    struct ttt__threat_map map;
    struct ttt__arena arena = {0};
    ttt__map_carve(&map, &game->shape, &arena);
    void *memory = or_exit(ttt__arena_allocate(&arena));
    struct ttt__limits limits = {0};
    struct ttt__budget budget;
    ttt__budget_start(&budget, &limits, INT64_MAX);

    bool is_valid = true;
    for (int played, best, score; is_valid && read_number(&text, &played);) {
        int mover = ttt_current_turn(game);
        is_valid = read_number(&text, &best) && read_number(&text, &score) && mover != TTT_EMPTY;
        if (is_valid && score >= 0) {
            arena.used = 0;
            ttt__map_carve(&map, &game->shape, &arena);
            ttt__map_fill(&map, game->position, &budget);
            add_position(samples, &map, score > SURELY_LOST ? best : -1,
                         target_of(score, mover, winner));
        }
        is_valid = is_valid && ttt_mark_space(game, played, mover) >= 0;
    }
    ttt__release(memory);
    return is_valid && *text == '\n';
}

bool read_samples(FILE *file, struct samples *samples)
{
    char line[MOST_LINE_BYTES];
    bool is_valid = true;
    while (is_valid && fgets(line, sizeof line, file) != NULL) {
        size_t name_length = strcspn(line, " \n");
        const char *text = line + name_length + (line[name_length] != '\0');
        line[name_length] = '\0';
        const struct setup *setup = setup_named(line);
        int winner;
        ttt_game *game = NULL;
        is_valid =
            setup != NULL && (setup->rules & TTT_RULE_CUBE) == 0 && read_number(&text, &winner) &&
            ttt_game_new_mnk(setup->rows, setup->cols, setup->k, setup->rules, &game) == TTT_OK &&
            add_moves(samples, game, winner, text);
        ttt_game_free(game);
    }
    return is_valid;
}

void free_samples(struct samples *samples)
{
    for (int i = 0; i < samples->count; i++)
        free(samples->list[i].inputs);
    free(samples->list);
}
