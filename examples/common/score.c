#include "score.h"

#include <stdio.h>

bool is_proved(int score)
{
    return score == SCORE_LOSS || score == SCORE_DRAW || score == SCORE_WIN;
}

int best_scored(const int *scores, int count)
{
    int best = 0;
    for (int space = 0; space < count; space++)
        if (scores[space] > scores[best])
            best = space;
    return best;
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
