#include "advice.h"

#include "../common/complaint.h"
#include "../common/review_text.h"
#include "../common/score.h"
#include <stdio.h>
#include <stdlib.h>

static int threat_at(const ttt_game *game, int mark, int space)
{
    uint8_t *threats = allocate(ttt_space_count(game), sizeof *threats);
    checked(ttt_threats(game, mark, threats, ttt_space_count(game)));
    int threat = threats[space];
    free(threats);
    return threat;
}

static void give_reason(struct view view, int space, int score)
{
    int mark = ttt_current_turn(view.game), threat = threat_at(view.game, mark, space);
    char opponent = letter_of(opponent_of(mark));
    if (threat == TTT_THREAT_WINS)
        puts("It wins.");
    else if (threat_at(view.game, opponent_of(mark), space) == TTT_THREAT_WINS)
        printf("It blocks %s, where %c would win.\n", space_name(view, space).text, opponent);
    else if (score == SCORE_LOSS)
        printf("Every move loses if %c plays well.\n", opponent);
    else if (threat == TTT_THREAT_DOUBLE)
        puts("It makes two threats.");
    else if (score == SCORE_WIN)
        puts("It leads to a forced win.");
    else if (score == SCORE_DRAW)
        puts("It holds the draw.");
    else
        printf("It scores %s for %c, as an estimate.\n", score_name(score).text, letter_of(mark));
}

void give_hint(const struct scene *scene, ttt_player *adviser)
{
    int space = checked(ttt_player_choose(adviser, scene->view.game));
    fputs("Hint: ", stdout);
    show_space(scene, space);
    putchar('\n');
    give_reason(scene->view, space, checked((int)ttt_player_info(adviser, TTT_INFO_SCORE)));
}

void give_review(const struct scene *scene, ttt_player *adviser)
{
    int count = ttt_history(scene->view.game, NULL, 0);
    if (count == 0) {
        puts("There is no move to review.");
        return;
    }
    /* The last move is judged first, so the table cannot grow as the work goes. */
    printf("Reviewing %d move%s...\n", count, count == 1 ? "" : "s");
    flush_output("the review");
    struct review review = review_of(scene->view.game, adviser);
    print_review(scene->view, &review);
    free_review(&review);
}
