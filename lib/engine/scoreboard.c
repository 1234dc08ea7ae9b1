/* Keeps a position's report and the scores of its moves from contradicting each other. */
#include "engine/scoreboard.h"

/* The favourite's score. If the caller has no place for it, the report's stands in. */
static int score_of_favourite(const struct ttt__scoreboard *board)
{
    int space = board->report->line[0];
    return space < board->scores.count ? board->scores.by_space[space] : board->report->score;
}

int ttt__estimate_ceiling(const struct ttt__scoreboard *board)
{
    return ttt__estimate_below(score_of_favourite(board));
}

/* A position's proved value is that of its favourite, and in a lost one every move loses. */
static void enter_report(const struct ttt__scoreboard *board)
{
    const struct ttt__report *report = board->report;
    struct ttt__scores scores = board->scores;
    ttt__revise_score(scores, report->line[0], report->score);
    if (scores.plies != NULL && report->plies > 0)
        scores.plies[report->line[0]] = report->plies;
    for (int space = 0; report->value == TTT_VALUE_LOSS && space < scores.count; space++)
        ttt__revise_score(scores, space, TTT__PROVED_LOSS);
}

/* For a position that is not proved, although some of its moves may be. */
static void heed_proved_moves(const struct ttt__scoreboard *board)
{
    struct ttt__report *report = board->report;
    const int *scores = board->scores.by_space;
    /* What the favourite's search said of the other moves holds even once it has been overtaken. */
    int ceiling = ttt__estimate_below(report->score);
    int favourite = report->line[0], best = favourite, score = scores[favourite];
    bool is_all_proved = true;
    for (int space = 0; space < board->scores.count; space++) {
        bool is_estimate = ttt__is_estimate(scores[space]);
        int held = is_estimate ? ttt__min(scores[space], ceiling) : scores[space];
        is_all_proved &= !is_estimate;
        if (held > score || (held == score && best != favourite && scores[space] > scores[best])) {
            best = space;
            score = held;
        }
    }
    ttt__revise_score(board->scores, best, score);
    if (score != TTT__PROVED_WIN && !is_all_proved)
        score = ttt__as_estimate(score);
    const struct ttt__report *kept =
        board->ranking != NULL ? ttt__kept_report(board->ranking, best) : NULL;
    if (best != favourite && kept != NULL)
        ttt__copy_line(report, kept);
    else if (best != favourite)
        ttt__report_move(report, best, score, report->depth);
    report->score = (int16_t)score;
    report->value = (int16_t)ttt__value_of_score(score);
}

void ttt__publish(const struct ttt__scoreboard *board)
{
    enter_report(board);
    if (board->report->value == TTT_VALUE_UNKNOWN && board->has_every_space)
        heed_proved_moves(board);
    if (board->ranking != NULL)
        ttt__rank_moves(board);
}

void ttt__publish_finally(const struct ttt__scoreboard *board)
{
    ttt__publish(board);
    int ceiling = ttt__estimate_ceiling(board);
    for (int space = 0; space < board->scores.count; space++)
        if (space != board->report->line[0] && board->scores.by_space[space] > ceiling)
            ttt__revise_score(board->scores, space, ceiling);
}
