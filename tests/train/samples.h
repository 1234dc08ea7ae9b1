/* Positions to learn from, as the network sees them. */
#ifndef TTT_TRAIN_SAMPLES_H
#define TTT_TRAIN_SAMPLES_H

#include "search/weights.h"

#include <stdio.h>

enum { MOST_SPACES = 225 };

/* An empty space that is on a live line, or is a move. */
struct input {
    bool is_move; /* the search would consider it */
    uint8_t row_count;
    uint8_t rows[1 + 2 * TTT__FLAT_DIRECTIONS];
};

struct sample {
    struct input *inputs;
    int16_t input_count;
    int16_t best; /* the input that the search chose, or -1 if that teaches nothing */
    int8_t side;  /* to move */
    float result; /* that it can expect, from 0 to 1 */
};

struct samples {
    struct sample *list;
    int count, capacity;
};

/* Adds the games that ttt-train-play printed. False if the text is anything else. */
bool read_samples(FILE *file, struct samples *samples);

void free_samples(struct samples *samples);

#endif
