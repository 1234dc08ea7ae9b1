/*
 * Prints seeded games, proofs and playouts. Every platform must print the same text. Node counts
 * and visits are in it because they show a difference long before it changes a move.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/ttt.h>

enum { MOST_SPACES = 1024, MOST_MOVES = 12, SMALL_MEMORY = 8192, BATCH_GAMES = 4 };

/* Between them they take every rule and every path of the line products, and counters of both
 * widths. */
static const struct shape {
    int rows, cols, k, rules;
} shapes[] = {
    {3, 3, 3, 0},
    {4, 4, 3, TTT_RULE_O_STARTS},
    {1, 9, 3, 0},
    {5, 5, 4, 0},
    {6, 7, 4, 0},
    {9, 9, 5, TTT_RULE_O_STARTS},
    {15, 15, 5, 0},
    {20, 24, 18, 0},
    {2, 300, 260, 0},
    {4, 5, 3, TTT_RULE_MISERE},
    {7, 7, 4, TTT_RULE_EXACT},
    {6, 7, 4, TTT_RULE_GRAVITY},
    {8, 8, 5, TTT_RULE_RENJU},
    {16, 4, 4, TTT_RULE_CUBE},
    {5, 6, 3, TTT_RULE_GRAVITY | TTT_RULE_EXACT | TTT_RULE_MISERE},
};

/* A failure that every platform shared would pass for agreement, so any failure is the end. */
static int must(int result)
{
    if (result < 0) {
        fprintf(stderr, "%s\n", ttt_strerror(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

/* A node takes longer on a bigger board, and an emulator is slow. */
static int nodes_for(const ttt_game *game)
{
    return 50000 / ttt_space_count(game);
}

static void mix_in(uint32_t *hash, int64_t number)
{
    *hash = (*hash ^ (uint32_t)number) * UINT32_C(16777619);
}

static int hash_progress(int64_t nodes, void *hash)
{
    mix_in(hash, nodes);
    return 0;
}

static int last_legal_space(const ttt_game *game, void *user)
{
    (void)user;
    int spaces[MOST_SPACES];
    return spaces[must(ttt_legal_spaces(game, spaces, MOST_SPACES)) - 1];
}

/* Its floats fill their 24 bits, so that any rounding shows, yet need no rounding here. */
static int evaluate_by_hash(const ttt_game *game, float *priors, int count, float *value,
                            void *user)
{
    (void)user;
    uint32_t hash = 1;
    for (int space = 0; space < count; space++)
        mix_in(&hash, ttt_mark_at(game, space));
    for (int space = 0; space < count; space++) {
        mix_in(&hash, space);
        priors[space] = (float)(hash >> 8) / 1024;
    }
    *value = (float)(hash >> 8) / (1 << 23) - 1;
    return 0;
}

/* Lets a player take both sides from the empty board, then frees it. */
static void print_game(const char *name, ttt_game *game, ttt_player *player, int nodes, int moves)
{
    uint32_t work = 0;
    must(ttt_player_set(player, TTT_OPTION_NODES, nodes));
    must(ttt_player_set_progress(player, hash_progress, &work));
    must(ttt_reset(game));
    printf("  %s:", name);
    for (; moves > 0 && ttt_outcome(game) == TTT_IN_PROGRESS; moves--) {
        printf(" %d", must(ttt_play_turn(game, player)));
        int visits[MOST_SPACES];
        for (int i = ttt_player_visits(player, visits, MOST_SPACES); i > 0; i--)
            mix_in(&work, visits[i - 1]);
        mix_in(&work, ttt_player_info(player, TTT_INFO_SCORE));
        mix_in(&work, ttt_player_line(player, NULL, 0));
    }
    printf(", outcome %d, work %08" PRIx32 "\n", ttt_outcome(game), work);
    ttt_player_free(player);
}

static void print_games_of_kind(ttt_game *game, int kind, uint64_t seed)
{
    ttt_player *player;
    printf(" kind %d\n", kind);
    must(ttt_player_new(kind, seed, &player));
    print_game("on the heap", game, player, nodes_for(game), MOST_MOVES);

    must(ttt_player_new(kind, seed, &player));
    must(ttt_player_set(player, TTT_OPTION_MEMORY, SMALL_MEMORY));
    must(ttt_player_set(player, TTT_OPTION_SKILL, 60));
    print_game("small and unskilled", game, player, nodes_for(game), MOST_MOVES);

    size_t bytes = (size_t)must(ttt_player_bytes(kind, game)) + SMALL_MEMORY;
    unsigned char *memory = malloc(bytes + 1);
    must(memory == NULL ? TTT_ERR_MEMORY : ttt_player_init(memory + 1, bytes, kind, seed, &player));
    print_game("in the caller's memory", game, player, nodes_for(game), MOST_MOVES);
    free(memory);
}

static void print_games_with_hooks(ttt_game *game, uint64_t seed)
{
    ttt_player *player;
    printf(" hooks\n");
    must(ttt_player_new(TTT_PLAYER_MCTS, seed, &player));
    must(ttt_player_set_evaluator(player, evaluate_by_hash, NULL));
    print_game("evaluator", game, player, nodes_for(game) / 8, MOST_MOVES);

    must(ttt_player_new_custom(last_legal_space, NULL, seed, &player));
    must(ttt_player_set(player, TTT_OPTION_SKILL, 50));
    print_game("custom", game, player, 0, MOST_SPACES);
}

static void print_opinions(ttt_game *game, uint64_t seed)
{
    uint64_t hash;
    uint32_t mixed = 0;
    int scores[MOST_SPACES];
    ttt_player *player;
    must(ttt_player_new(TTT_PLAYER_BEST, seed, &player));
    must(ttt_player_set(player, TTT_OPTION_LEVEL, 5));
    print_game("level 5", game, player, 0, MOST_MOVES);
    must(ttt_undo(game));
    must(ttt_hash(game, TTT_SYMMETRY_CANONICAL, &hash));
    for (int kind = TTT_PLAYER_BEST; kind <= TTT_PLAYER_MCTS; kind++) {
        must(ttt_player_new(kind, seed, &player));
        must(ttt_player_set(player, TTT_OPTION_NODES, nodes_for(game)));
        for (int i = must(ttt_player_scores(player, game, scores, MOST_SPACES)); i > 0; i--)
            mix_in(&mixed, scores[i - 1]);
        ttt_player_free(player);
    }
    printf(" hash %016" PRIx64 ", scores %08" PRIx32 "\n", hash, mixed);
}

static void print_proofs(ttt_game *game)
{
    ttt_solver *solver;
    must(ttt_solver_new(&solver));
    must(ttt_solver_set(solver, TTT_OPTION_NODES, 5 * (int64_t)nodes_for(game)));
    for (int memory = 0; memory <= SMALL_MEMORY; memory += SMALL_MEMORY) {
        int space, plies;
        uint8_t values[MOST_SPACES];
        must(ttt_solver_set(solver, TTT_OPTION_MEMORY, memory));
        int value = must(ttt_solve(solver, game, &space, &plies));
        printf(" value %d by %d in %d plies, %" PRId64 " nodes; spaces ", value, space, plies,
               ttt_solver_nodes(solver));
        int count = must(ttt_analyze(solver, game, values, MOST_SPACES));
        for (int i = 0; i < count; i++)
            printf("%d", values[i]);
        printf(", %" PRId64 " nodes\n", ttt_solver_nodes(solver));
    }
    ttt_solver_free(solver);
}

/* Ends with a save, which takes the text code through every platform too. */
static void print_playouts_and_batch(ttt_game *game, uint64_t seed)
{
    int tally[4], spaces[BATCH_GAMES], results[BATCH_GAMES];
    must(ttt_playouts(game, nodes_for(game), seed, tally, 4));
    printf(" playouts %d %d %d; batch", tally[TTT_X_WON], tally[TTT_O_WON], tally[TTT_DRAW]);

    ttt_batch *batch;
    ttt_player *player;
    must(ttt_batch_new(game, BATCH_GAMES, &batch));
    must(ttt_player_new(TTT_PLAYER_RULES, seed, &player));
    for (int move = 0; move < MOST_MOVES; move++) {
        must(ttt_batch_choose(batch, player, spaces, BATCH_GAMES));
        must(ttt_batch_step(batch, spaces, results, BATCH_GAMES));
        printf(" %d/%d", spaces[move % BATCH_GAMES], must(ttt_batch_restart(batch)));
    }
    char save[2 * MOST_SPACES];
    must(ttt_batch_get(batch, 0, game));
    must(ttt_save(game, save, (int)sizeof save));
    printf("\n %s\n", save);
    ttt_player_free(player);
    ttt_batch_free(batch);
}

/* Self-play with a model that hashes the planes. The bits of every float that comes out count. */
static void print_trees(ttt_game *game, uint64_t seed)
{
    enum { SIMULATIONS = 40, STEPS = 4, ROOM = BATCH_GAMES * MOST_SPACES };
    static uint8_t planes[3 * ROOM];
    static float floats[ROOM + BATCH_GAMES];
    int each = ttt_space_count(game), total = BATCH_GAMES * each;
    int spaces[BATCH_GAMES], results[BATCH_GAMES];
    ttt_batch *batch;
    ttt_trees *trees;
    ttt_player *player;
    must(ttt_reset(game));
    must(ttt_batch_new(game, BATCH_GAMES, &batch));
    must(ttt_trees_new(batch, SIMULATIONS, seed, &trees));
    must(ttt_player_new(TTT_PLAYER_RULES, seed, &player));
    printf(" trees");
    for (int step = 0; step < STEPS; step++) {
        uint32_t hash = 1;
        must(ttt_trees_set(trees, TTT_OPTION_EXPLORATION, (int64_t)step * 777));
        must(ttt_trees_start(trees, batch));
        for (int count; (count = must(ttt_trees_ask(trees, planes, 3 * ROOM, NULL))) > 0;) {
            for (int i = 0; i < 3 * each * count; i++) {
                mix_in(&hash, planes[i] + i);
                floats[i / 3] = (float)(hash >> 8) / 1024;
                floats[total + i / 3 / each] = (float)(hash >> 8) / (1 << 23) - 1;
            }
            must(ttt_trees_tell(trees, floats, floats + total, count));
        }
        must(ttt_trees_policies(trees, floats, total));
        must(ttt_trees_values(trees, floats + total, BATCH_GAMES));
        for (int i = 0; i < total + BATCH_GAMES; i++) {
            uint32_t bits;
            memcpy(&bits, &floats[i], sizeof bits);
            mix_in(&hash, bits);
        }
        printf(" %08" PRIx32, hash);
        must(ttt_batch_choose(batch, player, spaces, BATCH_GAMES));
        must(ttt_batch_step(batch, spaces, results, BATCH_GAMES));
    }
    printf("\n");
    ttt_player_free(player);
    ttt_trees_free(trees);
    ttt_batch_free(batch);
}

/* The built-in budget counts work, so it too ends at the same node. The clock only has to run. */
static void print_other_budgets(uint64_t seed)
{
    ttt_game *game;
    ttt_player *player;
    must(ttt_game_new_mnk(9, 9, 5, 0, &game));
    for (int kind = TTT_PLAYER_BEST; kind <= TTT_PLAYER_MCTS; kind++) {
        must(ttt_player_new(kind, seed, &player));
        print_game("built-in budget", game, player, 0, 2);
        must(ttt_player_new(kind, seed, &player));
        must(ttt_player_set(player, TTT_OPTION_MILLISECONDS, 20));
        must(ttt_player_choose(player, game));
        ttt_player_free(player);
    }
    ttt_game_free(game);
}

int main(void)
{
    uint64_t seed = UINT64_C(0xFEDCBA9876543210);
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++, seed++) {
        struct shape shape = shapes[i];
        ttt_game *game;
        must(ttt_game_new_mnk(shape.rows, shape.cols, shape.k, shape.rules, &game));
        printf("%dx%d, k = %d\n", shape.rows, shape.cols, shape.k);
        print_proofs(game);
        print_playouts_and_batch(game, seed);
        for (int kind = TTT_PLAYER_RANDOM; kind <= TTT_PLAYER_MCTS; kind++)
            print_games_of_kind(game, kind, seed);
        print_games_with_hooks(game, seed);
        print_opinions(game, seed);
        print_trees(game, seed);
        ttt_game_free(game);
    }
    print_other_budgets(seed);
    return EXIT_SUCCESS;
}
