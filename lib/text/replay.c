/* Makes the game that a text describes and plays its moves, or says in words why not. */
#include "rules/rules.h"
#include "text/board_text.h"
#include "text/decode.h"

static void explain_rules(int rules, struct ttt__writer *why)
{
    if (rules & ~ttt__known_flags())
        ttt__write(why, "the game has a rule that this release does not know");
    else if (rules & TTT_RULE_RENJU)
        ttt__write(why, "renju goes with no other rule but that O starts");
    else
        ttt__write(why, "a cube goes with no other rule but misere and that O starts");
}

static void explain_shape(int rows, int cols, int k, int rules, struct ttt__writer *why)
{
    int longer_side = ttt__max(rows, cols);
    if (ttt__min(rows, cols) < 1 || longer_side > TTT_MAX_SIDE || k < 2 || k > longer_side) {
        ttt__write(why, "rows and cols go from 1 to %d, and k from 2 to the longer side",
                   TTT_MAX_SIDE);
        if (longer_side < TTT__HUGE && k >= 0 && k < TTT__HUGE)
            ttt__write(why, ", which %d by %d with k = %d does not fit", rows, cols, k);
    } else if (rules & TTT_RULE_CUBE) {
        ttt__write(why, "a cube has cols times cols rows, and a k of at most cols");
    } else {
        ttt__write(why, "renju needs a k of 5");
    }
}

int ttt__new_or_explain(int rows, int cols, int k, int rules, ttt_game **out,
                        struct ttt__writer *why)
{
    int status = ttt_game_new_mnk(rows, cols, k, rules, out);
    if (status == TTT_ERR_UNSUPPORTED)
        explain_rules(rules, why);
    else if (status == TTT_ERR_SIZE)
        explain_shape(rows, cols, k, rules, why);
    else if (status < 0)
        ttt__refuse_plainly(why, status);
    return status;
}

int ttt__play_or_explain(ttt_game *game, int space, int mark, struct ttt__span name,
                         struct ttt__writer *why)
{
    bool is_over = ttt_outcome(game) != TTT_IN_PROGRESS;
    int status = space >= 0 || is_over ? ttt_mark_space(game, space, mark) : space;
    if (status == TTT_OK)
        return status;
    ttt__write(why, "move %d, ", ttt_history(game, NULL, 0) + 1);
    ttt__quote(why, name);
    return TTT__REFUSE(why, status, ", is illegal: %s", ttt_strerror(status));
}
