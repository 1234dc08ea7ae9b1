/* ttt-play: a game in the terminal, between people and the library's players in any mix. */
#include "../common/game_file.h"
#include "options.h"
#include "prompt.h"
#include "save_file.h"
#include "save_format.h"
#include "terminal.h"
#include "typed_space.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct match {
    struct options options;
    ttt_game *game;
    ttt_player *players[TTT_O + 1]; /* by mark; NULL for a person */
    ttt_player *adviser;
    struct scene scene;
    int *history;
    bool is_unsaved; /* the last write failed */
};

static ttt_player *new_player(const struct options *options, int kind, int mark, int skill)
{
    ttt_player *player;
    /* Each of the three players has its own seed, so that a hint changes no later move. */
    checked(ttt_player_new(kind, options->seed * 3 + (uint64_t)mark, &player));
    checked(ttt_player_set(player, TTT_OPTION_SKILL, skill));
    if (options->milliseconds > 0)
        checked(ttt_player_set(player, TTT_OPTION_MILLISECONDS, options->milliseconds));
    return player;
}

static void look_at(struct match *match, int last_move)
{
    const ttt_game *game = match->game;
    match->scene.last_move = last_move;
    match->scene.focus =
        last_move >= 0 ? last_move : ttt_space_at(game, ttt_rows(game) / 2, ttt_cols(game) / 2);
}

static int last_move_of(const struct match *match)
{
    int count = ttt_history(match->game, match->history, ttt_space_count(match->game));
    return count > 0 ? match->history[count - 1] : -1;
}

/* A failed write is told once, and the game goes on, so that a later one can still keep it. */
static void after_change(struct match *match, int last_move)
{
    look_at(match, last_move);
    if (match->options.save == NULL)
        return;
    const char *failure = write_save_file(match->options.save, match->game);
    if (failure != NULL && !match->is_unsaved)
        complain("cannot save to %s: %s", match->options.save, failure);
    match->is_unsaved = failure != NULL;
}

static void computer_turn(struct match *match, int mark)
{
    fflush(stdout);
    int space = checked(ttt_play_turn(match->game, match->players[mark]));
    after_change(match, space);
    printf("%c plays ", ".XO"[mark]);
    show_space(&match->scene, space);
    putchar('\n');
}

static bool undo(struct match *match, int mark)
{
    int count = match->players[TTT_X + TTT_O - mark] == NULL ? 1 : 2;
    if (ttt_history(match->game, NULL, 0) < count) {
        puts("There is no move of yours to undo.");
        return false;
    }
    while (count-- > 0)
        ttt_undo(match->game);
    after_change(match, last_move_of(match));
    return true;
}

/* Goes on until the position changes, and gives false if the person leaves instead. */
static bool person_turn(struct match *match, int mark)
{
    show_board(&match->scene);
    for (;;) {
        struct request request = ask_person(&match->scene);
        switch (request.kind) {
        case REQUEST_MOVE:
            checked(ttt_mark_space(match->game, request.space, mark));
            after_change(match, request.space);
            return true;
        case REQUEST_UNDO:
            if (undo(match, mark))
                return true;
            break;
        case REQUEST_HINT:
            request.space = checked(ttt_player_choose(match->adviser, match->game));
            fputs("Hint: ", stdout);
            show_space(&match->scene, request.space);
            putchar('\n');
            break;
        case REQUEST_SHOW:
            match->scene.focus = request.space;
            show_board(&match->scene);
            break;
        case REQUEST_QUIT:
            return false;
        }
    }
}

static void play(struct match *match)
{
    const ttt_game *game = match->game;
    bool has_person = match->players[TTT_X] == NULL || match->players[TTT_O] == NULL;
    printf("%s, %d in a row%s. X: %s, O: %s.\n", shape_phrase(game).text, ttt_line_length(game),
           rules_phrase(game).text, kind_name(match->options.kinds[TTT_X]),
           kind_name(match->options.kinds[TTT_O]));
    if (has_person && ttt_outcome(game) == TTT_IN_PROGRESS)
        printf("Type %s, or undo, hint, help or quit.\n", what_to_type(&match->scene).text);

    bool shows_each_move = !has_person && look_at_terminal().is_watched;
    for (int mark; (mark = ttt_current_turn(game)) != TTT_EMPTY;) {
        if (shows_each_move)
            show_board(&match->scene);
        if (match->players[mark] != NULL)
            computer_turn(match, mark);
        else if (!person_turn(match, mark))
            return;
    }
    show_board(&match->scene);
    show_result(&match->scene);
}

int main(int argc, char **argv)
{
    struct match match = {.options = read_options(argc, argv)};
    const struct options *options = &match.options;
    struct start start = read_start(options->load, &options->setup);
    match.game = start.game;
    if (options->indexed && !has_letters(start.notation))
        start.notation = TTT_NOTATION_ROW_LETTER;
    if (options->save != NULL)
        check_save_format(options->save, match.game);
    if (options->load != NULL && strcmp(options->load, "-") == 0)
        return_to_keyboard();

    for (int mark = TTT_X; mark <= TTT_O; mark++)
        if (options->kinds[mark] != HUMAN)
            match.players[mark] = new_player(options, options->kinds[mark], mark, options->skill);
    match.adviser = new_player(options, TTT_PLAYER_BEST, TTT_EMPTY, 100);
    match.history = allocate(ttt_space_count(match.game), sizeof *match.history);
    match.scene = (struct scene){.view = {match.game, start.notation}, .indexed = options->indexed};
    look_at(&match, last_move_of(&match));

    play(&match);

    free(match.history);
    ttt_player_free(match.adviser);
    ttt_player_free(match.players[TTT_X]);
    ttt_player_free(match.players[TTT_O]);
    ttt_game_free(match.game);
    return match.is_unsaved ? EXIT_FAILURE : EXIT_SUCCESS;
}
