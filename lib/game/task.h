/* What an engine is given for one call. Engines keep nothing from one call to the next. */
#ifndef TTT_LIB_TASK_H
#define TTT_LIB_TASK_H

#include "base/budget.h"
#include "base/random.h"
#include "base/workspace.h"
#include "game/handle.h"

struct ttt__task {
    const ttt_game *game;    /* unfinished */
    struct ttt__arena arena; /* not cleared: the engine's working bytes, then room for tables */
    struct ttt__budget *budget;
    struct ttt__random *random; /* breaks ties */
};

#endif
