#include "weights_file.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char heading[] = "/* Made by examples/network/run.sh. See network/weights.h. */\n";

static void pack_layer(struct packing *packing, float *units, int inputs, int outputs)
{
    int first = (int)(units - packing->units.all);
    for (int input = 0, i = 0; input < inputs; input++) {
        for (int output = 0; output < outputs; output++, i++) {
            packing->places[first + i] = first + (input / 2 * outputs + output) * 2 + input % 2;
            units[i] = 1 << TTT__LAYER_BITS;
        }
    }
}

void find_packing(struct packing *packing)
{
    union model *units = &packing->units;
    for (int i = 0; i < TTT__WEIGHT_COUNT; i++) {
        packing->places[i] = i;
        units->all[i] = 1 << TTT__FEATURE_BITS;
    }
    pack_layer(packing, units->region.weights, TTT__FEATURES, TTT__HIDDEN);
    for (struct float_head *head = units->heads; head < units->heads + 2; head++) {
        pack_layer(packing, head->hidden.weights, TTT__BOARD_SUMS, TTT__HIDDEN);
        pack_layer(packing, head->value_hidden.weights, TTT__HIDDEN, TTT__HIDDEN);
        pack_layer(packing, head->value_weights, TTT__HIDDEN, 1);
        pack_layer(packing, head->policy.weights, TTT__HIDDEN, TTT__FEATURES);
    }
}

void pack_weights(const struct packing *packing, const union model *model, int8_t *file)
{
    for (int i = 0; i < TTT__WEIGHT_COUNT; i++)
        file[packing->places[i]] = (int8_t)rintf(model->all[i] * packing->units.all[i]);
}

void unpack_weights(const struct packing *packing, const int8_t *file, union model *model)
{
    for (int i = 0; i < TTT__WEIGHT_COUNT; i++)
        model->all[i] = (float)file[packing->places[i]] / packing->units.all[i];
}

bool read_weights_file(const char *path, int8_t *file)
{
    FILE *stream = fopen(path, "r");
    if (stream == NULL)
        return false;
    char line[256];
    int count = 0;
    bool is_sound = fgets(line, sizeof line, stream) != NULL; /* the heading */
    while (is_sound && fgets(line, sizeof line, stream) != NULL) {
        for (char *at = line, *end; is_sound && *at != '\n'; at = end + 1) {
            long number = strtol(at, &end, 10);
            is_sound =
                end > at && *end == ',' && labs(number) <= INT8_MAX && count < TTT__WEIGHT_COUNT;
            if (is_sound)
                file[count++] = (int8_t)number;
        }
    }
    fclose(stream);
    return is_sound && count == TTT__WEIGHT_COUNT;
}

bool write_weights_file(const char *path, const int8_t *file)
{
    enum { NUMBERS_ON_A_LINE = 32 };
    char unfinished[FILENAME_MAX];
    snprintf(unfinished, sizeof unfinished, "%s.unfinished", path);
    FILE *stream = fopen(unfinished, "w");
    if (stream == NULL)
        return false;
    fputs(heading, stream);
    for (int i = 1; i <= TTT__WEIGHT_COUNT; i++)
        fprintf(stream, i % NUMBERS_ON_A_LINE == 0 || i == TTT__WEIGHT_COUNT ? "%d,\n" : "%d,",
                file[i - 1]);
    bool is_written = !ferror(stream);
    return fclose(stream) == 0 && is_written && rename(unfinished, path) == 0;
}
