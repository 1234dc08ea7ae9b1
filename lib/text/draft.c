#include "text/draft.h"

#include "base/memory.h"

int ttt__read_into(ttt_game *game, int (*read)(struct ttt__draft *), const void *options,
                   const char *text, size_t length, char *why, int capacity)
{
    struct ttt__draft draft = {.options = options, .why = ttt__writer_over(why, capacity)};
    if (game == NULL || text == NULL || capacity < 0)
        return ttt__refuse_plainly(&draft.why, TTT_ERR_ARGUMENT);

    int status = ttt__decode(text, length, &draft.plain, &draft.why);
    if (status == TTT_OK && ttt_game_clone(game, &draft.game) < 0)
        status = ttt__refuse_plainly(&draft.why, TTT_ERR_MEMORY);
    if (status == TTT_OK)
        status = read(&draft);
    if (status == TTT_OK)
        ttt_game_copy(game, draft.game);
    ttt_game_free(draft.game);
    ttt__release(draft.plain.start);
    return status;
}
