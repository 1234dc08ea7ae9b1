/* The search as the solver's adviser. */
#include "search/root.h"

static void think_for_solver(struct ttt__context context)
{
    struct ttt__random random = ttt__random_from(context.key.signature);
    struct ttt__report unread = {0};
    context.random = &random;
    context.report = &unread;
    /* On a game's clock, only the search for the move itself says how long that may take. */
    int64_t extension = context.budget->extension;
    if (ttt__search_needs(&context.game->shape).working_bytes <= ttt__arena_left(&context.arena))
        ttt__search_choose(context, (struct ttt__handicap){.most_plies = TTT__ALL_PLIES});
    context.budget->extension = extension;
}

static struct ttt__advice recall_advice(struct ttt__tables *tables, struct ttt__key key)
{
    struct ttt__transposition known =
        ttt__recall_transposition(&tables->search, ttt__key_with_context(key, TTT__NETWORK));
    bool wins = (known.bound & TTT__LOWER_BOUND) && known.score >= TTT__DECIDED;
    bool loses = (known.bound & TTT__UPPER_BOUND) && known.score <= -TTT__DECIDED;
    return (struct ttt__advice){wins ? known.space : -1, loses};
}

const struct ttt__adviser ttt__search_adviser = {think_for_solver, recall_advice};
