#include "score.h"

#include <stdio.h>

bool is_proved(int score)
{
    return score == SCORE_LOSS || score == SCORE_DRAW || score == SCORE_WIN;
}

struct name score_name(int score)
{
    static const struct name results[] = {{"loss"}, {"draw"}, {"win"}};
    if (is_proved(score))
        return results[score / SCORE_DRAW];
    /* Rounding must not make an estimate look certain. */
    int percent = (score + 5) / 10;
    struct name name;
    snprintf(name.text, sizeof name.text, "%d%%", percent + (percent == 0) - (percent == 100));
    return name;
}
