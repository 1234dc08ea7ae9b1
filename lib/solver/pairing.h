/* Two arguments, without search, that the side to move can never complete a line. */
#ifndef TTT_LIB_PAIRING_H
#define TTT_LIB_PAIRING_H

#include "solver/survey.h"

bool ttt__potential_holds(struct ttt__survey *survey);
bool ttt__pairing_holds(struct ttt__survey *survey);

#endif
