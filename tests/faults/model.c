/* Seeded sequences of calls, against a model that knows only a board and a list of moves. */
#include "referee.h"

#include <string.h>

enum { MOST_SPACES = 72 };

struct model {
    struct referee board;
    int first, turn;
    bool has_fouled; /* the last move */
    int moves[MOST_SPACES], move_count;
};

static int count_of(const struct model *model, int mark)
{
    int count = 0;
    for (int space = 0; space < model->board.rows * model->board.cols; space++)
        count += model->board.marks[space] == mark;
    return count;
}

static bool holds_a_line(const struct model *model, int mark)
{
    for (int space = 0; space < model->board.rows * model->board.cols; space++)
        if (model->board.marks[space] == mark &&
            referee_completes(&model->board, space, mark, NULL))
            return true;
    return false;
}

static int outcome_of(const struct model *model)
{
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        if (holds_a_line(model, mark))
            return model->board.rules & TTT_RULE_MISERE ? 3 - mark : mark;
    if (model->has_fouled)
        return 3 - model->first;
    return count_of(model, TTT_EMPTY) == 0 ? TTT_DRAW : TTT_IN_PROGRESS;
}

static int mark_model(struct model *model, int space, int mark)
{
    if (outcome_of(model) != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;
    if (mark != TTT_X && mark != TTT_O)
        return TTT_ERR_MARK;
    if (mark != model->turn)
        return TTT_ERR_TURN;
    if (space < 0 || space >= model->board.rows * model->board.cols)
        return TTT_ERR_SPACE;
    if (model->board.marks[space] != TTT_EMPTY)
        return TTT_ERR_OCCUPIED;
    if (!referee_allows(&model->board, space))
        return TTT_ERR_ILLEGAL;
    model->has_fouled = referee_winner_after(&model->board, space, mark) != TTT_EMPTY &&
                        !referee_completes(&model->board, space, mark, NULL);
    model->board.marks[space] = (uint8_t)mark;
    model->moves[model->move_count++] = space;
    model->turn = 3 - mark;
    return TTT_OK;
}

/* Says whether a mark lies in every line that its side holds. */
static bool explains_all_lines(const struct model *model, int space, int mark)
{
    struct model without = *model;
    without.board.marks[space] = TTT_EMPTY;
    for (int other = 0; other < model->board.rows * model->board.cols; other++) {
        /* Taking a mark from an overline may leave a line that was none before. */
        bool before[REFEREE_SPACES] = {false}, after[REFEREE_SPACES] = {false};
        if (without.board.marks[other] != mark ||
            !referee_completes(&model->board, other, mark, before) ||
            !referee_completes(&without.board, other, mark, after))
            continue;
        int shared = 0;
        for (int i = 0; i < model->board.rows * model->board.cols; i++)
            shared += before[i] && after[i];
        if (shared >= model->board.k)
            return false;
    }
    return true;
}

/* Gives TTT_EMPTY if the sides cannot have taken turns. */
static int turn_by_counts(const struct model *model)
{
    int lead = count_of(model, model->first) - count_of(model, 3 - model->first);
    if (lead == 0)
        return model->first;
    return lead == 1 ? 3 - model->first : TTT_EMPTY;
}

/* A board is reachable if a side is to move, no mark floats, and one move explains its lines. */
static bool is_reachable(struct model model)
{
    int last = 3 - model.turn, count = model.board.rows * model.board.cols;
    if (model.turn == TTT_EMPTY || holds_a_line(&model, 3 - last))
        return false;
    for (int space = 0; (model.board.rules & TTT_RULE_GRAVITY) && space + model.board.cols < count;
         space++)
        if (model.board.marks[space] != TTT_EMPTY &&
            model.board.marks[space + model.board.cols] == TTT_EMPTY)
            return false;
    for (int space = 0; space < count; space++)
        if (explains_all_lines(&model, space, last))
            return true;
    return false;
}

static void set_a_nearby_board(ttt_game *game, struct model *model, uint64_t *seed)
{
    struct model wanted = *model;
    int count = ttt_space_count(game), status;
    wanted.move_count = 0;
    wanted.has_fouled = false;
    for (int changes = seeded_below(seed, 8); changes > 0; changes--)
        wanted.board.marks[seeded_below(seed, count)] = (uint8_t)seeded_below(seed, 3);
    int way = seeded_below(seed, 3);
    wanted.turn = way == 0 ? TTT_X + seeded_below(seed, 2) : turn_by_counts(&wanted);
    if (way == 0) {
        status = ttt_set_position(game, wanted.board.marks, count, wanted.turn);
    } else if (way == 1) {
        status = ttt_set_board(game, wanted.board.marks, count);
    } else {
        char text[2 * MOST_SPACES];
        size_t length = 0;
        for (int space = 0; space < count; space++) {
            text[length++] = ".XO"[wanted.board.marks[space]];
            if (space % model->board.cols == model->board.cols - 1)
                text[length++] = '\n';
        }
        status = ttt_parse_board(game, text, length, NULL, 0);
    }
    REQUIRE(status == (is_reachable(wanted) ? TTT_OK : TTT_ERR_UNREACHABLE));
    if (status == TTT_OK)
        *model = wanted;
}

static ttt_game *duplicate(const ttt_game *game, uint64_t *seed)
{
    ttt_game *copy;
    char text[512];
    if (seeded_below(seed, 2))
        REQUIRE(ttt_game_clone(game, &copy) == TTT_OK);
    else
        REQUIRE(ttt_load(text, (size_t)ttt_save(game, text, sizeof text), &copy, NULL, 0) ==
                TTT_OK);
    return copy;
}

static void let_a_player_move(ttt_game *game, struct model *model, uint64_t *seed)
{
    ttt_player *player = new_player(seeded_below(seed, TTT_PLAYER_MCTS + 1), *seed);
    ttt_player_set(player, TTT_OPTION_NODES, 1 + seeded_below(seed, 60));
    ttt_player_set(player, TTT_OPTION_MEMORY, 1 + seeded_below(seed, 4000));
    int space = ttt_play_turn(game, player);
    REQUIRE(mark_model(model, space, model->turn) == (space < 0 ? TTT_ERR_GAME_OVER : TTT_OK));
    ttt_player_free(player);
}

static void ask_the_solver(const ttt_game *game, const struct model *model, uint64_t *seed)
{
    ttt_solver *solver;
    int space, plies;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ttt_solver_set(solver, TTT_OPTION_NODES, 1 + seeded_below(seed, 200));
    ttt_solver_set(solver, TTT_OPTION_MEMORY, 1 + seeded_below(seed, 4000));
    int value = ttt_solve(solver, game, &space, &plies);
    REQUIRE((value == TTT_ERR_GAME_OVER) == (outcome_of(model) != TTT_IN_PROGRESS));
    REQUIRE(value < 0 || space == -1 || referee_allows(&model->board, space));
    REQUIRE(value != TTT_VALUE_UNKNOWN || (space == -1 && plies == -1));
    ttt_solver_free(solver);
}

static void step_through_a_batch(ttt_game *game, struct model *model, int space)
{
    ttt_batch *batch;
    int result = ttt_batch_new(game, 1, &batch);
    if (result == TTT_OK) {
        ttt_batch_step(batch, &space, &result, 1);
        REQUIRE(ttt_batch_get(batch, 0, game) == TTT_OK);
    }
    int status = mark_model(model, space, model->turn);
    REQUIRE(result == (status < 0 ? status : outcome_of(model)));
    if (batch != NULL) {
        /* Only a foul stays in the history. */
        model->moves[0] = space;
        model->move_count = model->has_fouled;
    }
    ttt_batch_free(batch);
}

static ttt_game *make_a_call(ttt_game *game, struct model *model, uint64_t *seed)
{
    int call = seeded_below(seed, 40), space = seeded_below(seed, ttt_space_count(game) + 1);
    if (call < 16) {
        int mark = call < 4 ? call : model->turn;
        REQUIRE(ttt_mark_space(game, space, mark) == mark_model(model, space, mark));
    } else if (call < 22) {
        space = model->move_count > 0 ? model->moves[--model->move_count] : TTT_ERR_NO_HISTORY;
        REQUIRE(ttt_undo(game) == space);
        model->has_fouled = false;
        if (space >= 0) {
            model->turn = model->board.marks[space];
            model->board.marks[space] = TTT_EMPTY;
        }
    } else if (call < 28) {
        set_a_nearby_board(game, model, seed);
    } else if (call < 32) {
        let_a_player_move(game, model, seed);
    } else if (call < 36) {
        ttt_game *copy = duplicate(game, seed);
        ttt_game_free(game);
        return copy;
    } else if (call < 38) {
        ask_the_solver(game, model, seed);
    } else if (call < 39) {
        step_through_a_batch(game, model, space);
    } else {
        REQUIRE(ttt_reset(game) == TTT_OK);
        *model =
            (struct model){.board = referee_of(game), .first = model->first, .turn = model->first};
    }
    return game;
}

START_TEST(any_sequence_of_calls_agrees_with_the_model)
{
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 100; round++) {
        struct variant shape = {1 + seeded_below(&seed, 6), 2 + seeded_below(&seed, 5), 0,
                                seeded_below(&seed, 2)};
        shape.k = 2 + seeded_below(&seed, (shape.rows > shape.cols ? shape.rows : shape.cols) - 1);
        ttt_game *game = new_variant(round % 2 == 0 ? shape : variants[round / 2 % VARIANT_COUNT]);
        struct model model = {.board = referee_of(game)};
        model.first = model.turn = referee_first(&model.board);
        for (int call = 0; call < 200; call++) {
            game = make_a_call(game, &model, &seed);
            uint8_t marks[MOST_SPACES];
            int moves[MOST_SPACES], outcome = outcome_of(&model);
            REQUIRE(ttt_outcome(game) == outcome && ttt_winner(game) == outcome % TTT_DRAW);
            REQUIRE(ttt_current_turn(game) == (outcome ? TTT_EMPTY : model.turn));
            REQUIRE(memcmp(marks, model.board.marks,
                           (size_t)ttt_get_board(game, marks, MOST_SPACES)) == 0);
            REQUIRE(ttt_history(game, moves, MOST_SPACES) == model.move_count);
            REQUIRE(memcmp(moves, model.moves, (size_t)model.move_count * sizeof *moves) == 0);
        }
        ttt_game_free(game);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_sequence_of_calls_agrees_with_the_model, 0, 4);
}
