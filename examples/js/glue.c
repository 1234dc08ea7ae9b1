/* What the JavaScript package needs beside the public interface. It is compiled with `lib`. */
#include "player/handle.h"

#ifdef __wasm__
__attribute__((import_module("host"), import_name("progress")))
#endif
int host_progress(int64_t nodes, void *user);

TTT_API ttt_progress_fn glue_progress_hook(void);
TTT_API void glue_release_tables(ttt_player *player);

/* Only C can take the address of an import. */
ttt_progress_fn glue_progress_hook(void)
{
    return host_progress;
}

/*
 * A player keeps its tables' memory for its next search, though not their contents. The garbage
 * collector cannot see those megabytes, so a loop that made players would soon run out of them.
 * The public interface frees them only with the player, and a new player for each search would
 * lose the random state by which a seed gives the moves that it gives in C.
 */
void glue_release_tables(ttt_player *player)
{
    player->workspace.resize(&player->workspace, 0);
    player->visits = NULL;
    player->visit_count = 0;
}
