/* ttt-play: a game in the terminal, between people and the library's players in any mix. */
#include "advice.h"
#include "match.h"
#include "prompt.h"
#include "terminal.h"
#include "typed_space.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_LONG_LINE = 5 };

static bool has_person(const struct match *match)
{
    return match->players[TTT_X] == NULL || match->players[TTT_O] == NULL;
}

static void introduce_side(const struct options *options, int mark)
{
    printf(" %c: %s", letter_of(mark), kind_name(options->kinds[mark]));
    if (options->kinds[mark] == TTT_PLAYER_BEST && options->level > 0)
        printf(" at level %d", options->level);
}

static void introduce(const struct match *match)
{
    const struct options *options = match->options;
    const ttt_game *game = match->game;
    int k = ttt_line_length(game);
    printf("%s, %d in a row%s.", shape_phrase(game).text, k, rules_phrase(game).text);
    introduce_side(options, TTT_X);
    putchar(',');
    introduce_side(options, TTT_O);
    puts(".");
    if (k > USUAL_LONG_LINE && setup_line_length(&options->setup) == 0 && options->load == NULL)
        printf("A line takes all %d spaces here. For five in a row, add --k 5.\n", k);
    if (has_person(match) && ttt_outcome(game) == TTT_IN_PROGRESS)
        printf("Type %s, or undo, hint, help or quit.\n", what_to_type(&match->scene).text);
}

static void computer_turn(struct match *match, int mark)
{
    flush_output("the game");
    int space = checked(ttt_player_choose(match->players[mark], match->game));
    make_move(match, space);
    printf("%c plays ", letter_of(mark));
    show_space(&match->scene, space);
    putchar('\n');
}

/* Goes on until the position changes, and gives false if the person leaves instead. */
static bool serve_person(struct match *match)
{
    for (;;) {
        struct request request = ask_person(&match->scene);
        switch (request.kind) {
        case REQUEST_MOVE:
            make_move(match, request.space);
            return true;
        case REQUEST_UNDO:
            if (undo_turn(match))
                return true;
            puts("There is no move of yours to undo.");
            break;
        case REQUEST_REDO:
            if (redo_turn(match))
                return true;
            puts("There is no move to redo.");
            break;
        case REQUEST_NEW:
            start_again(match);
            return true;
        case REQUEST_HINT:
            give_hint(&match->scene, match->adviser);
            break;
        case REQUEST_REVIEW:
            give_review(&match->scene, match->adviser);
            break;
        case REQUEST_SHOW:
            match->scene.focus = request.space;
            show_board(&match->scene);
            break;
        case REQUEST_SAVE:
            save_as(match, request.path);
            break;
        case REQUEST_QUIT:
            return false;
        }
    }
}

static bool is_dead(const ttt_game *game)
{
    return ttt_open_lines(game, TTT_X) == 0 && ttt_open_lines(game, TTT_O) == 0;
}

/* Gives false if a person leaves before the end. */
static bool play_to_the_end(struct match *match)
{
    bool shows_each_move = !has_person(match) && look_at_terminal().is_watched, was_dead = false;
    for (int mark; (mark = ttt_current_turn(match->game)) != TTT_EMPTY;) {
        bool is_person = match->players[mark] == NULL;
        if (is_person || shows_each_move)
            show_board(&match->scene);
        if (!is_person) {
            computer_turn(match, mark);
            continue;
        }
        bool is_dead_now = is_dead(match->game);
        if (is_dead_now && !was_dead)
            puts("Nobody can win any more. Play on to the draw, or type new or quit.");
        was_dead = is_dead_now;
        if (!serve_person(match))
            return false;
    }
    show_board(&match->scene);
    show_result(&match->scene);
    return true;
}

/* Scripts wait for the program to end with the game, so it stays only where none can be waiting. */
static bool stays_after_a_game(const struct match *match)
{
    const struct options *options = match->options;
    bool has_newer_flag = options->setup.has_preset || options->level > 0;
    return options->stays || (has_newer_flag && has_person(match) && look_at_terminal().echoes);
}

int main(int argc, char **argv)
{
    struct options options = read_options(argc, argv);
    struct match match = start_match(&options);
    introduce(&match);
    while (play_to_the_end(&match) && stays_after_a_game(&match) && serve_person(&match))
        continue;
    end_match(&match);
    flush_output("the game");
    return match.is_unsaved ? EXIT_FAILURE : EXIT_SUCCESS;
}
