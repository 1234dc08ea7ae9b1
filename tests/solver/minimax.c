#include "minimax.h"

#include <stdlib.h>

enum { MOST_SPACES = 100 };

struct tree {
    ttt_game *game;
    int spaces[MOST_EMPTY_SPACES], count;
    /* By what lies on those spaces, in base 3: a score plus MINIMAX_WIN, or 0 if not yet known. */
    uint8_t *known;
};

static int score_position(struct tree *tree, int code, int *scores);

static int score_move(struct tree *tree, int code, int space, int place_value)
{
    int mark = ttt_current_turn(tree->game);
    if (ttt_mark_space(tree->game, space, mark) != TTT_OK)
        return UNPLAYABLE;
    int outcome = ttt_outcome(tree->game), score = outcome == mark ? MINIMAX_WIN : -MINIMAX_WIN;
    if (outcome == TTT_DRAW)
        score = 0;
    if (outcome == TTT_IN_PROGRESS)
        score = -score_position(tree, code + mark * place_value, NULL);
    ttt_undo(tree->game);
    return score - (score > 0) + (score < 0);
}

static int score_position(struct tree *tree, int code, int *scores)
{
    if (tree->known[code] != 0)
        return tree->known[code] - MINIMAX_WIN;
    int best = -MINIMAX_WIN;
    for (int i = 0, place_value = 1; i < tree->count; i++, place_value *= 3) {
        int score = score_move(tree, code, tree->spaces[i], place_value);
        best = score > best ? score : best;
        if (scores != NULL)
            scores[tree->spaces[i]] = score;
        else if (best == MINIMAX_WIN - 1)
            break;
    }
    tree->known[code] = (uint8_t)(best + MINIMAX_WIN);
    return best;
}

static int count_empty(const ttt_game *game)
{
    int count = 0;
    for (int space = 0; space < ttt_space_count(game); space++)
        count += ttt_mark_at(game, space) == TTT_EMPTY;
    return count;
}

int score_moves(ttt_game *game, int *scores)
{
    struct tree tree = {.game = game};
    size_t codes = 1;
    REQUIRE(count_empty(game) <= MOST_EMPTY_SPACES);
    for (int space = 0; space < ttt_space_count(game); space++) {
        scores[space] = UNPLAYABLE;
        if (ttt_mark_at(game, space) == TTT_EMPTY)
            tree.spaces[tree.count++] = space;
    }
    for (int i = 0; i < tree.count; i++)
        codes *= 3;
    tree.known = calloc(codes, 1);
    int best = score_position(&tree, 0, scores);
    free(tree.known);
    return best;
}

int value_of_score(int score)
{
    if (score == 0)
        return TTT_VALUE_DRAW;
    return score > 0 ? TTT_VALUE_WIN : TTT_VALUE_LOSS;
}

static void require_analysis_within(ttt_solver *solver, const ttt_game *game, const int *scores,
                                    int most_plies)
{
    uint8_t values[MOST_SPACES];
    int plies[MOST_SPACES], empty_count = count_empty(game);
    bool has_horizon = most_plies > 0 && most_plies < empty_count;
    REQUIRE(ttt_analyze_within(solver, game, most_plies, values, plies, MOST_SPACES) ==
            ttt_space_count(game));
    for (int space = 0; space < ttt_space_count(game); space++) {
        int distance = scores[space] == 0 ? empty_count : MINIMAX_WIN - abs(scores[space]);
        if (scores[space] == UNPLAYABLE)
            REQUIRE(values[space] == TTT_VALUE_OCCUPIED && plies[space] == -1);
        else if (has_horizon && distance > most_plies)
            REQUIRE(values[space] == TTT_VALUE_UNDECIDED && plies[space] == -1);
        else
            REQUIRE(values[space] == value_of_score(scores[space]) && plies[space] == distance);
    }
}

void require_agreement_with_minimax(ttt_solver *solver, ttt_game *game)
{
    enum { LOSS_IN_TWO = 2 - MINIMAX_WIN };
    int scores[MOST_SPACES] = {0}, best = score_moves(game, scores), space, plies;
    REQUIRE(ttt_solve(solver, game, &space, NULL) == value_of_score(best));
    REQUIRE(space >= 0 && scores[space] != UNPLAYABLE);
    REQUIRE(value_of_score(scores[space]) == value_of_score(best));
    /* Even without its distance, a lost game is not given up at once. */
    REQUIRE(scores[space] > LOSS_IN_TWO || scores[space] == best);

    REQUIRE(ttt_solve(solver, game, &space, &plies) == value_of_score(best));
    REQUIRE(space >= 0 && scores[space] == best);
    REQUIRE(plies == (best == 0 ? count_empty(game) : MINIMAX_WIN - abs(best)));

    uint8_t values[MOST_SPACES];
    REQUIRE(ttt_analyze(solver, game, values, MOST_SPACES) == ttt_space_count(game));
    for (space = 0; space < ttt_space_count(game); space++)
        REQUIRE(values[space] ==
                (scores[space] != UNPLAYABLE ? value_of_score(scores[space]) : TTT_VALUE_OCCUPIED));
    for (int most_plies = 0; most_plies <= count_empty(game); most_plies++)
        require_analysis_within(solver, game, scores, most_plies);
}

/* How many lines lack only one mark of the same side. */
static int count_threats(const ttt_game *game)
{
    int count = 0, one_short = ttt_line_length(game) - 1;
    for (int line = 0; line < ttt_line_count(game); line++)
        count += ttt_line_factors(game, line, TTT_EMPTY) == 1 &&
                 ttt_line_factors(game, line, TTT_X) % one_short == 0;
    return count;
}

bool fill_at_random(ttt_game *game, int empty_count, uint64_t *seed)
{
    ttt_reset(game);
    /* A position with a win in one tests little, so a move that leaves one is seldom kept. */
    for (int tries = 0, restarts = 0; count_empty(game) > empty_count;) {
        play_at_random(game, seed);
        if (ttt_outcome(game) == TTT_IN_PROGRESS && (tries > 6 || count_threats(game) == 0)) {
            tries = 0;
        } else if (++tries < 30) {
            ttt_undo(game);
        } else if (++restarts > 100) {
            return false;
        } else {
            ttt_reset(game);
            empty_count += empty_count < MOST_EMPTY_SPACES - 1;
            tries = 0;
        }
    }
    return true;
}
