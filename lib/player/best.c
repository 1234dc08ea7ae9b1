#include "player/best.h"

#include "search/search.h"

struct ttt__needs ttt__best_needs(const ttt_game *game)
{
    return ttt__search_needs(game);
}

int ttt__best_choose(struct ttt__task task)
{
    return ttt__search_choose(task);
}
