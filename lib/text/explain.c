/* Makes the game that a text describes, sets its board and plays its moves, or says why not. */
#include "text/explain.h"

#include "game/handle.h"

static void explain_size(int rows, int cols, int k, struct ttt__writer *why)
{
    ttt__write(why, "rows and cols go from 1 to %d, and k from 2 to the longer side", TTT_MAX_SIDE);
    if (ttt__max(rows, cols) < TTT__HUGE && k >= 0 && k < TTT__HUGE)
        ttt__write(why, ", which %d by %d with k = %d does not fit", rows, cols, k);
}

int ttt__new_or_explain(struct ttt__draft *draft, int rows, int cols, int k, int rules)
{
    int status = ttt_game_new_mnk(rows, cols, k, rules, &draft->game);
    const char *refusal = status < 0 ? ttt__refusal_by_rules(rows, cols, k, rules) : NULL;
    if (refusal != NULL)
        ttt__write(&draft->why, "%s", refusal);
    else if (status == TTT_ERR_SIZE)
        explain_size(rows, cols, k, &draft->why);
    else if (status < 0)
        ttt__refuse_plainly(&draft->why, status);
    return status;
}

int ttt__compose_or_explain(struct ttt__draft *draft, const uint8_t *marks, int turn)
{
    ttt_game *game = draft->game;
    struct ttt__writer *why = &draft->why;
    enum ttt__reach reach = ttt__game_set_position(game, marks, turn);
    if (reach == TTT__REACHABLE)
        return TTT_OK;

    int counts[TTT_O + 1] = {0};
    for (int space = 0; space < ttt_space_count(game); space++)
        counts[marks[space]]++;
    bool line_wins = ttt__holds(&game->shape, TTT__BOTH_SIDES, TTT__LINE_WINS);
    ttt__write(why, "no game reaches this board: ");
    if (reach == TTT__WRONG_COUNTS)
        ttt__write(why, "it has %d X and %d O, and the sides take turns with %s first",
                   counts[TTT_X], counts[TTT_O], game->shape.rules.first_turn == TTT_X ? "X" : "O");
    else if (reach == TTT__FLOATING_MARK)
        ttt__write(why, "a mark floats above an empty space");
    else if (reach == TTT__BOTH_WON)
        ttt__write(why, "both sides have a line");
    else if (reach == TTT__PLAYED_ON && turn != ttt__turn_by_counts(&game->shape, marks))
        ttt__write(why, "%s is to move, and has a line already", turn == TTT_X ? "X" : "O");
    else if (reach == TTT__PLAYED_ON)
        ttt__write(why, "the %s moved after the game was won", line_wins ? "loser" : "winner");
    else
        ttt__write(why, "the %s's lines share no space, so no one move made them all",
                   line_wins ? "winner" : "loser");
    return TTT_ERR_UNREACHABLE;
}

int ttt__set_or_explain(struct ttt__draft *draft, const uint8_t *marks)
{
    return ttt__compose_or_explain(draft, marks, ttt__turn_by_counts(&draft->game->shape, marks));
}

int ttt__play_or_explain(struct ttt__draft *draft, int space, int mark, struct ttt__span name)
{
    /* As in ttt_mark_space(), that the game is over comes before any fault of the space. */
    bool is_over = ttt_outcome(draft->game) != TTT_IN_PROGRESS;
    int status = space >= 0 || is_over ? ttt_mark_space(draft->game, space, mark) : space;
    if (status == TTT_OK)
        return status;
    ttt__write(&draft->why, "move %d, ", ttt_history(draft->game, NULL, 0) + 1);
    ttt__quote(&draft->why, name);
    return TTT__REFUSE(&draft->why, status, ", is illegal: %s", ttt_strerror(status));
}
