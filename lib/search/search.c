#include "search/search.h"

#include "game/playout.h"
#include "game/threats.h"

struct ttt__needs ttt__search_needs(const ttt_game *game)
{
    (void)game;
    return (struct ttt__needs){0};
}

int ttt__search_choose(struct ttt__task task)
{
    int urgent = ttt__urgent_space(&task.game->shape, task.game->position, task.random);
    return urgent >= 0 ? urgent : ttt__random_space(task.game, task.random);
}
