#include "foul.h"

#include "complaint.h"
#include <stdio.h>

enum { FIVE = 5 };

/* The spaces through a mark in one direction, counted in steps from that mark. */
struct ray {
    const ttt_game *game;
    int space, mark;
    int down, right;
};

/* Off the board this gives a status, which is neither a mark nor empty. */
static int mark_along(struct ray ray, int steps)
{
    int cols = ttt_cols(ray.game);
    return ttt_mark_at(ray.game, ttt_space_at(ray.game, ray.space / cols + steps * ray.down,
                                              ray.space % cols + steps * ray.right));
}

/* Counts the side's marks in a row after the space at `steps`, going on by `step`. */
static int run_after(struct ray ray, int steps, int step)
{
    int run = 0;
    while (mark_along(ray, steps + (run + 1) * step) == ray.mark)
        run++;
    return run;
}

static int run_length(struct ray ray)
{
    return run_after(ray, 0, -1) + 1 + run_after(ray, 0, 1);
}

static int count_fours(struct ray ray)
{
    int length = run_length(ray), fours = 0;
    for (int step = -1; step <= 1; step += 2) {
        int gap = (run_after(ray, 0, step) + 1) * step;
        fours +=
            mark_along(ray, gap) == TTT_EMPTY && length + 1 + run_after(ray, gap, step) == FIVE;
    }
    /* Both ends of an unbroken four complete the same four marks. */
    return length == FIVE - 1 ? fours > 0 : fours;
}

/* `game` is the position before the foul. */
static const char *name_foul(const ttt_game *game, int space)
{
    static const int directions[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int fours = 0;
    for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
        struct ray ray = {game, space, ttt_current_turn(game), directions[i][0], directions[i][1]};
        if (run_length(ray) > FIVE)
            return "an overline";
        fours += count_fours(ray);
    }
    return fours > 1 ? "two fours" : "two threes";
}

static bool was_lost_by_a_foul(const ttt_game *game)
{
    return ttt_winner(game) != TTT_EMPTY && ttt_winning_spaces(game, NULL, 0) == 0;
}

const char *foul_at(const ttt_game *game, int space)
{
    if (!(ttt_rules(game) & TTT_RULE_RENJU))
        return NULL;
    ttt_game *after;
    checked(ttt_game_clone(game, &after));
    ttt_mark_space(after, space, ttt_current_turn(after));
    bool is_foul = was_lost_by_a_foul(after);
    ttt_game_free(after);
    return is_foul ? name_foul(game, space) : NULL;
}

/* Gives the foul that ended the game, and its space, or else NULL. */
static const char *find_final_foul(const ttt_game *game, int *space)
{
    if (!was_lost_by_a_foul(game))
        return NULL;
    ttt_game *before;
    checked(ttt_game_clone(game, &before));
    *space = ttt_undo(before);
    const char *foul = name_foul(before, *space);
    ttt_game_free(before);
    return foul;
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
