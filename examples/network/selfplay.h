/* One thread's games of the network against itself, and the latest lessons from them. */
#ifndef TTT_NETWORK_SELFPLAY_H
#define TTT_NETWORK_SELFPLAY_H

#include "lesson.h"

struct selfplay;

/* Takes over a game of at most MOST_SPACES that the network judges. NULL without the memory. */
struct selfplay *selfplay_new(ttt_game *game, int visits, int most_lessons, uint64_t seed);
void selfplay_free(struct selfplay *selfplay);

/* Plays one game, by the weights that ttt__weights_file() gives, and says how many lessons it had.
 */
int play_game(struct selfplay *selfplay);

/* Draws one of the later lessons, once there are any. */
const struct lesson *draw_lesson(struct selfplay *selfplay);

#endif
