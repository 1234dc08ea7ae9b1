#include "book_moves.h"

#include <stdlib.h>

enum {
    /* In four in a row the built-in budget gives the solver about 200,000 nodes. The rest is a
     * margin, since a later position of the game can be harder than the one that was tried. */
    QUICK_NODES = 8000,
    SHORT_WIN_PLIES = 9,
    VALUE_COUNT = TTT_VALUE_WIN + 1
};

/* Says whether the solver has its fast search for the game: see Gravity in docs/solver.md. */
static bool is_searched_over_masks(const ttt_game *game)
{
    return (ttt_rules(game) & ~TTT_RULE_O_STARTS) == TTT_RULE_GRAVITY && ttt_rows(game) > 1 &&
           ttt_space_count(game) <= 64;
}

struct book_provers start_provers(const struct options *options, ttt_progress_fn progress,
                                  void *user)
{
    struct book_provers provers = {.progress = progress, .user = user};
    checked(ttt_solver_new(&provers.quick));
    checked(ttt_solver_set(provers.quick, TTT_OPTION_NODES, QUICK_NODES));
    checked(ttt_solver_new(&provers.deep));
    checked(ttt_solver_set(provers.deep, TTT_OPTION_MILLISECONDS,
                           options->milliseconds > 0 ? options->milliseconds : INT64_MAX));
    checked(ttt_solver_set(provers.deep, TTT_OPTION_MEMORY, options->memory));
    set_solver_effort(provers.deep, options->effort);
    ttt_solver_set_progress(provers.quick, progress, user);
    ttt_solver_set_progress(provers.deep, progress, user);
    return provers;
}

void end_provers(struct book_provers *provers)
{
    ttt_solver_free(provers->quick);
    ttt_solver_free(provers->deep);
    map_free(&provers->quick_proofs);
}

static struct proved_move solve_with(struct book_provers *provers, ttt_solver *solver,
                                     const ttt_game *game, int *plies)
{
    struct proved_move move;
    move.value = checked(ttt_solve(solver, game, &move.space, plies));
    provers->nodes += ttt_solver_nodes(solver);
    return move;
}

struct trial {
    const struct book_provers *provers;
    ttt_player *player;
};

static bool has_value(const ttt_player *player)
{
    return ttt_player_info(player, TTT_INFO_VALUE) != TTT_VALUE_UNKNOWN;
}

static int stop_at_value(int64_t nodes, void *user)
{
    const struct trial *trial = user;
    return has_value(trial->player) || trial->provers->progress(nodes, trial->provers->user);
}

static bool best_proves(struct book_provers *provers, const ttt_game *game)
{
    struct trial trial = {provers, NULL};
    checked(ttt_player_new(TTT_PLAYER_BEST, 0, &trial.player));
    ttt_player_set_progress(trial.player, stop_at_value, &trial);
    checked(ttt_player_choose(trial.player, game));
    bool proves = has_value(trial.player);
    provers->nodes += ttt_player_info(trial.player, TTT_INFO_NODES);
    ttt_player_free(trial.player);
    return proves;
}

/*
 * Gives the value if the built-in budget is enough for it. Over masks every node costs about the
 * same, and no seed changes their number. Elsewhere only the player itself can tell.
 */
static int quick_value(struct book_provers *provers, const ttt_game *game)
{
    int value = map_get(&provers->quick_proofs, game);
    if (value != NOT_IN_MAP)
        return value;
    value = solve_with(provers, provers->quick, game, NULL).value;
    if (value != TTT_VALUE_UNKNOWN && !is_searched_over_masks(game) && !best_proves(provers, game))
        value = TTT_VALUE_UNKNOWN;
    map_put(&provers->quick_proofs, game, value);
    return value;
}

static bool has_hard_reply(struct book_provers *provers, ttt_game *game)
{
    bool has_one = false;
    for (int space = 0; !has_one && space < ttt_space_count(game); space++) {
        if (ttt_mark_space(game, space, ttt_current_turn(game)) < 0)
            continue;
        has_one =
            ttt_outcome(game) == TTT_IN_PROGRESS && quick_value(provers, game) == TTT_VALUE_UNKNOWN;
        ttt_undo(game);
    }
    return has_one;
}

bool needs_book_move(struct book_provers *provers, ttt_game *game)
{
    int value = quick_value(provers, game);
    if (value == TTT_VALUE_UNKNOWN || value == TTT_VALUE_WIN)
        return value == TTT_VALUE_UNKNOWN;
    /* The proof of a win covers every reply. That of a draw or a loss does not say how much a bad
     * reply gives away, and finding that out can be far harder. */
    int space = solve_with(provers, provers->quick, game, NULL).space;
    if (ttt_mark_space(game, space, ttt_current_turn(game)) < 0)
        return true;
    bool needs_one = has_hard_reply(provers, game);
    ttt_undo(game);
    return needs_one;
}

/* Notes a move of each value that leads to a position whose replies the book has already. */
static void find_transpositions(const struct book *book, ttt_game *game, int spaces[VALUE_COUNT])
{
    for (int space = 0; space < ttt_space_count(game); space++) {
        if (ttt_mark_space(game, space, ttt_current_turn(game)) < 0)
            continue;
        int value = map_get(&book->results, game);
        if (value != NOT_IN_MAP)
            spaces[value] = space;
        ttt_undo(game);
    }
}

/* Gives the move of the fastest win if that is short, and otherwise -1. */
static int short_win(struct book_provers *provers, const ttt_game *game)
{
    int count = ttt_space_count(game), *plies = allocate(count, sizeof *plies), best = -1;
    uint8_t *values = allocate(count, sizeof *values);
    checked(ttt_analyze_within(provers->quick, game, SHORT_WIN_PLIES, values, plies, count));
    provers->nodes += ttt_solver_nodes(provers->quick);
    for (int space = 0; space < count; space++)
        if (values[space] == TTT_VALUE_WIN && plies[space] > 0 &&
            (best < 0 || plies[space] < plies[best]))
            best = space;
    free(plies);
    free(values);
    return best;
}

/*
 * Of equally good moves, a short win and a transposition add the fewest lines. Otherwise the
 * solver's own move is the cheapest, since its table holds the proofs of the replies. Looking for
 * the move with the smallest proof took a quarter more nodes, and made the book no smaller.
 */
struct proved_move prove_book_move(struct book_provers *provers, const struct book *book,
                                   ttt_game *game)
{
    int spaces[VALUE_COUNT] = {[TTT_VALUE_DRAW] = -1, [TTT_VALUE_WIN] = -1};
    find_transpositions(book, game, spaces);
    int win = short_win(provers, game);
    if (win >= 0 || spaces[TTT_VALUE_WIN] >= 0)
        return (struct proved_move){win >= 0 ? win : spaces[TTT_VALUE_WIN], TTT_VALUE_WIN};

    struct proved_move move = solve_with(provers, provers->deep, game, NULL);
    if (move.value == TTT_VALUE_DRAW && spaces[TTT_VALUE_DRAW] >= 0)
        move.space = spaces[TTT_VALUE_DRAW];
    if (move.value != TTT_VALUE_LOSS)
        return move;
    /* Any move keeps a loss, but the one that lasts longest gives the opponent most time to err. */
    int plies;
    struct proved_move slowest = solve_with(provers, provers->deep, game, &plies);
    return slowest.value == TTT_VALUE_LOSS ? slowest : move;
}
