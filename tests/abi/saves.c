/*
 * Prints saves, each with all that its game holds, so that two releases can be compared. `play`
 * prints games under every rule that the library knows, and `load` those that standard input saves.
 * It is compiled against every release, so it keeps to the interface of 1.0.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/ttt.h>

enum { MOST_SPACES = 1200, LONGEST_SAVE = 16 * MOST_SPACES, RULE_SETS = 1 << 10, GAMES = 40 };

static const struct shape {
    int rows, cols, k;
} shapes[] = {{3, 3, 3}, {1, 7, 2}, {6, 7, 4}, {16, 4, 4}, {15, 15, 5}, {30, 40, 8}};

static int must(int result, const char *context)
{
    if (result < 0) {
        fprintf(stderr, "%s: %s\n", context, ttt_strerror(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

static void print_position(const ttt_game *game)
{
    printf("  outcome %d, turn %d, %d winning spaces, marks", ttt_outcome(game),
           ttt_current_turn(game), ttt_winning_spaces(game, NULL, 0));
    for (int space = 0; space < ttt_space_count(game); space++)
        if (ttt_mark_at(game, space) != TTT_EMPTY)
            printf(" %c%d", ttt_mark_at(game, space) == TTT_X ? 'X' : 'O', space);
    putchar('\n');
}

/* This takes back every move, to show the history and the board that it started from. */
static void print_game(const char *save, ttt_game *game)
{
    printf("%s\n  %dx%d, k %d, rules %d\n", save, ttt_rows(game), ttt_cols(game),
           ttt_line_length(game), ttt_rules(game));
    print_position(game);
    fputs("  undone", stdout);
    for (int space; (space = ttt_undo(game)) >= 0;)
        printf(" %d", space);
    putchar('\n');
    print_position(game);
}

static void play_up_to(ttt_game *game, ttt_player *player, int moves)
{
    while (moves-- > 0 && ttt_outcome(game) == TTT_IN_PROGRESS)
        must(ttt_play_turn(game, player), "a move");
}

/* The games run from empty to finished, and every other one goes on from a board that was set. */
static void print_games_on(ttt_game *game, ttt_player *player)
{
    static char save[LONGEST_SAVE];
    uint8_t marks[MOST_SPACES];
    for (int round = 0; round < GAMES; round++) {
        int moves = ttt_space_count(game) * round / GAMES;
        ttt_reset(game);
        play_up_to(game, player, moves / 2);
        if (round % 2 == 1 && ttt_outcome(game) == TTT_IN_PROGRESS)
            must(ttt_set_board(game, marks, ttt_get_board(game, marks, MOST_SPACES)), "a board");
        play_up_to(game, player, moves);
        must(ttt_save(game, save, sizeof save), "a save");
        print_game(save, game);
    }
}

static void print_played_games(void)
{
    ttt_player *player;
    must(ttt_player_new(TTT_PLAYER_RANDOM, 1, &player), "a player");
    for (int rules = 0; rules < RULE_SETS; rules++) {
        for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
            ttt_game *game;
            if (ttt_game_new_mnk(shapes[i].rows, shapes[i].cols, shapes[i].k, rules, &game) >= 0)
                print_games_on(game, player);
            ttt_game_free(game);
        }
    }
    ttt_player_free(player);
}

/* It skips indented lines, so it can read what it prints. */
static void print_loaded_games(void)
{
    static char line[LONGEST_SAVE];
    while (fgets(line, sizeof line, stdin) != NULL) {
        if (line[0] == ' ')
            continue;
        ttt_game *game;
        line[strcspn(line, "\n")] = '\0';
        must(ttt_load(line, strlen(line), &game, NULL, 0), line);
        print_game(line, game);
        ttt_game_free(game);
    }
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "play") == 0) {
        print_played_games();
    } else if (argc == 2 && strcmp(argv[1], "load") == 0) {
        print_loaded_games();
    } else {
        fputs("Usage: saves play | saves load <FILE\n", stderr);
        return EXIT_FAILURE;
    }
    return fflush(stdout) != 0;
}
