/* The Gomocup protocol: reads a manager's commands, and writes the brain's replies. */
#ifndef PBRAIN_PROTOCOL_H
#define PBRAIN_PROTOCOL_H

#include "allowance.h"

#include <stdbool.h>
#include <stdio.h>

/* Serves until END or the end of the input, and gives false if a reply could not be written. */
bool pbrain_serve(FILE *in, FILE *out, struct settings settings);

#endif
