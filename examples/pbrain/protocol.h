/* The Gomocup protocol: reads a manager's commands, and writes the brain's replies. */
#ifndef PBRAIN_PROTOCOL_H
#define PBRAIN_PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/*
 * Serves until END or the end of the input, and gives false if a reply could not be written.
 * No move takes more than `most_milliseconds`, whatever the manager allows.
 */
bool pbrain_serve(FILE *in, FILE *out, uint64_t seed, int64_t most_milliseconds);

#endif
