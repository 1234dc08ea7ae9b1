/* What the libFuzzer targets share. A broken property aborts, and libFuzzer keeps the input. */
#ifndef TTT_TESTS_FUZZ_H
#define TTT_TESTS_FUZZ_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/ttt.h>

#define HOLDS(condition) holds(condition, #condition)

/* text.h promises that 160 bytes hold any reason. One more shows a longer one. */
enum { WHY_CAPACITY = 161 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void holds(bool condition, const char *name);

/* A reason is empty on success, and otherwise printable ASCII that fits. */
void check_reason(int status, const char *why);

/*
 * A game with the rules in a byte's low six bits, and one move played, or NULL if there is no such
 * game. A cube takes its size from `cols`.
 */
ttt_game *game_with_rules(int rows, int cols, uint8_t byte);

/* The game's save, for free(). Two games are the same if their saves are. */
char *save_of(const ttt_game *game);

/* The game comes back from its save, its move lists and its records. */
void check_round_trips(const ttt_game *game);

/* Its board comes back from each style. This is slow, so only the targets that set boards ask. */
void check_styles(const ttt_game *game);

#endif
