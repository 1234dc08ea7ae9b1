#include "foul.h"

#include "complaint.h"
#include <stdio.h>

static const char *foul_name(int foul)
{
    static const char *const names[] = {[TTT_FOUL_NONE] = NULL,
                                        [TTT_FOUL_OVERLINE] = "an overline",
                                        [TTT_FOUL_TWO_FOURS] = "two fours",
                                        [TTT_FOUL_TWO_THREES] = "two threes"};
    return names[checked(foul)];
}

/* ttt_foul() answers for the side that starts, whoever is to move. */
const char *foul_at(const ttt_game *game, int space)
{
    int starter = ttt_rules(game) & TTT_RULE_O_STARTS ? TTT_O : TTT_X;
    return ttt_current_turn(game) == starter ? foul_name(ttt_foul(game, space)) : NULL;
}

/* Gives the foul that ended the game, and its space, or else NULL. */
static const char *find_final_foul(const ttt_game *game, int *space)
{
    for (*space = 0; *space < ttt_space_count(game); ++*space)
        if (ttt_mark_at(game, *space) != TTT_EMPTY && ttt_foul(game, *space) != TTT_FOUL_NONE)
            return foul_name(ttt_foul(game, *space));
    return NULL;
}

const char *final_foul(const ttt_game *game)
{
    int space;
    return find_final_foul(game, &space);
}

bool print_final_foul(struct view view)
{
    int space;
    const char *foul = find_final_foul(view.game, &space);
    if (foul != NULL)
        printf("Foul: %s makes %s\n", space_name(view, space).text, foul);
    return foul != NULL;
}
