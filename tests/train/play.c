/*
 * Plays the games from which the search's network learns, and prints each on a line:
 *
 *     GAME WINNER  PLAYED BEST SCORE  PLAYED BEST SCORE ...
 *
 * BEST and SCORE are what the search made of the position before that move, or -1 if there is
 * nothing to learn from it. WINNER is -1 for a side line, which is not played to the end.
 */
#include "search/search.h"
#include "setups.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_OPENING_LEAD = 250,
    /* Later the board is mostly dead, and its positions would crowd out those that matter. */
    MOST_PLIES = 100,
    MOVES_FOR_A_SIDE_LINE = 3,
    SIDE_LINE_PLIES = 6,
    MOST_SIDE_LINE_LEAD = 470,
    IMPULSE = 35,
    TABLE_BYTES = 1 << 20
};

struct turn {
    int played, best, score;
};

struct trainer {
    const struct setup *setup;
    ttt_game *game;
    struct ttt__workspace workspace;
    struct ttt__random random;
    struct ttt__limits limits;
};

static struct turn search(struct trainer *trainer, struct ttt__handicap handicap)
{
    struct ttt__budget budget;
    struct ttt__report report = {0};
    ttt__budget_start(&budget, &trainer->limits, INT64_MAX);
    struct ttt__context context = {
        .game = trainer->game, .budget = &budget, .random = &trainer->random, .report = &report};
    struct ttt__tables tables;
    if (ttt__equip_for_one_call(&context, ttt__search_needs(&trainer->game->shape),
                                &trainer->workspace, TABLE_BYTES, &tables) < 0)
        exit(EXIT_FAILURE);
    int best = ttt__search_choose(context, handicap).space;
    return (struct turn){best, best, report.score};
}

/* Openings vary in length and in spread, from a huddle in the middle to the whole board. */
static int play_opening(struct trainer *trainer, struct turn *turns)
{
    struct setup setup = *trainer->setup;
    uint64_t seed = ttt__random_bits(&trainer->random);
    int count = 1 + random_below(&seed, 2 * setup.k - 2); /* too few to end the game */
    if (setup.opening_width > 0)
        setup.opening_width = 5 + 2 * random_below(&seed, (setup.cols - 3) / 2);
    ttt_reset(trainer->game);
    for (int i = 0; i < count;) {
        turns[i] = (struct turn){random_opening_space(&setup, &seed), -1, -1};
        i += ttt_mark_space(trainer->game, turns[i].played, ttt_current_turn(trainer->game)) >= 0;
    }
    return count;
}

/* Only the turns from `first` on are printed with what the search made of them. */
static void print_game(const struct trainer *trainer, int winner, const struct turn *turns,
                       int first, int count)
{
    printf("%s %d", trainer->setup->name, winner);
    for (int i = 0; i < count; i++)
        printf("  %d %d %d", turns[i].played, i < first ? -1 : turns[i].best,
               i < first ? -1 : turns[i].score);
    putchar('\n');
    fflush(stdout);
}

static bool is_open(struct turn turn, int most_lead)
{
    return abs(turn.score - TTT__PROVED_DRAW) <= most_lead;
}

/* A search judges far worse moves than it plays, so side lines show what such moves lead to. */
static void play_side_line(struct trainer *trainer, struct turn *turns, int first)
{
    ttt_game *game = trainer->game;
    int last = first;
    while (last < first + SIDE_LINE_PLIES && is_open(turns[last], MOST_SIDE_LINE_LEAD)) {
        turns[last].played = search(trainer, (struct ttt__handicap){.impulse = IMPULSE}).best;
        ttt_mark_space(game, turns[last].played, ttt_current_turn(game));
        if (ttt_outcome(game) != TTT_IN_PROGRESS) {
            ttt_undo(game);
            break;
        }
        turns[++last] = search(trainer, (struct ttt__handicap){0});
    }
    if (last > first)
        print_game(trainer, -1, turns, first + 1, last + 1);
    for (; last > first; last--)
        ttt_undo(game);
    turns[first].played = turns[first].best;
}

/* Gives false, and prints nothing, if the opening is lopsided. */
static bool play_game(struct trainer *trainer)
{
    ttt_game *game = trainer->game;
    struct turn turns[MOST_PLIES + SIDE_LINE_PLIES];
    int opening = play_opening(trainer, turns), count = opening;
    for (; count < MOST_PLIES && ttt_outcome(game) == TTT_IN_PROGRESS; count++) {
        turns[count] = search(trainer, (struct ttt__handicap){0});
        if (count == opening && !is_open(turns[count], MOST_OPENING_LEAD))
            return false;
        if (ttt__random_below(&trainer->random, MOVES_FOR_A_SIDE_LINE) == 0)
            play_side_line(trainer, turns, count);
        ttt_mark_space(game, turns[count].played, ttt_current_turn(game));
    }
    print_game(trainer, ttt_winner(game), turns, opening, count);
    return true;
}

int main(int argc, char **argv)
{
    int games = 1000, nodes = 2500, seed = 1;
    const struct flag flags[] = {
        {"--games=", &games}, {"--nodes=", &nodes}, {"--seed=", &seed}, {NULL, NULL}};
    const struct setup *setup = argc > 1 ? setup_named(argv[1]) : NULL;
    if (setup == NULL || (setup->rules & TTT_RULE_CUBE) != 0 ||
        !read_flags(argc - 2, argv + 2, flags))
        return explain_usage("usage: ttt-train-play GAME [--games=N] [--nodes=N] [--seed=N]\n"
                             "GAME is flat\n");

    struct trainer trainer = {.setup = setup, .random = {(uint64_t)seed}, .limits.nodes = nodes};
    if (ttt_game_new_mnk(setup->rows, setup->cols, setup->k, setup->rules, &trainer.game) < 0)
        return EXIT_FAILURE;
    trainer.workspace = ttt__workspace_on_heap();
    for (int played = 0; played < games;)
        played += play_game(&trainer);
    ttt__release(trainer.workspace.memory);
    ttt_game_free(trainer.game);
    return EXIT_SUCCESS;
}
