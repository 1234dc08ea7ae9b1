/*
 * A pairing reserves two empty spaces in each of a side's open lines, with no space in two pairs.
 * An opponent who answers each of them with its partner blocks every line, even moving second.
 * That gains 22 times in nodes on 5x5 k4, and over 290 on 7x6 k5.
 */
#ifndef TTT_LIB_PAIRING_H
#define TTT_LIB_PAIRING_H

#include "solver/survey.h"

/* Says whether it found one, and gives its spaces as a zone. It may miss one. */
bool ttt__find_pairing(struct ttt__survey *survey, const struct ttt__open_lines *open,
                       uint64_t *zone);

#endif
