/* Between a model and the bytes that the library holds of it, in lib/network/weights. */
#ifndef TTT_NETWORK_WEIGHTS_FILE_H
#define TTT_NETWORK_WEIGHTS_FILE_H

#include "model.h"

/* For each weight of a model: its place in the file, and how many the file counts for 1. */
struct packing {
    int32_t places[TTT__WEIGHT_COUNT];
    union model units;
};

void find_packing(struct packing *packing);

/* Every weight must fit a byte. */
void pack_weights(const struct packing *packing, const union model *model, int8_t *file);
void unpack_weights(const struct packing *packing, const int8_t *file, union model *model);

/* These say whether they succeeded. A failure to write leaves the old file whole. */
bool read_weights_file(const char *path, int8_t *file);
bool write_weights_file(const char *path, const int8_t *file);

#endif
