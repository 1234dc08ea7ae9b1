#include "match.h"

#include "../common/game_file.h"
#include "save_file.h"
#include "save_format.h"
#include "terminal.h"
#include <stdlib.h>
#include <string.h>

static ttt_player *new_player(const struct options *options, int kind, int mark)
{
    ttt_player *player;
    /* Each of the three players has its own seed, so that a hint changes no later move. */
    checked(ttt_player_new(kind, options->seed * 3 + (uint64_t)mark, &player));
    if (options->milliseconds > 0)
        checked(ttt_player_set(player, TTT_OPTION_MILLISECONDS, options->milliseconds));
    return player;
}

static ttt_player *new_opponent(const struct options *options, int mark)
{
    ttt_player *player = new_player(options, options->kinds[mark], mark);
    checked(ttt_player_set(player, TTT_OPTION_SKILL, options->skill));
    if (options->level > 0)
        checked(ttt_player_set(player, TTT_OPTION_LEVEL, options->level));
    return player;
}

static int moves_played(const struct match *match)
{
    return ttt_history(match->game, NULL, 0);
}

static void look_at_last_move(struct match *match)
{
    const ttt_game *game = match->game;
    int played = moves_played(match);
    match->scene.last_move = played > 0 ? match->moves[played - 1] : -1;
    match->scene.focus = played > 0 ? match->scene.last_move
                                    : ttt_space_at(game, ttt_rows(game) / 2, ttt_cols(game) / 2);
}

struct match start_match(const struct options *options)
{
    struct start start = read_start(options->load, &options->setup);
    if (options->load != NULL && strcmp(options->load, "-") == 0)
        return_to_keyboard();
    if (options->save != NULL)
        check_save_format(options->save, start.game);
    if (options->indexed && !has_letters(start.notation))
        start.notation = TTT_NOTATION_ROW_LETTER;

    struct match match = {
        .options = options,
        .game = start.game,
        .adviser = new_player(options, TTT_PLAYER_BEST, TTT_EMPTY),
        .scene = {.view = {start.game, start.notation}, .indexed = options->indexed},
        .moves = allocate(ttt_space_count(start.game), sizeof *match.moves)};
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        if (options->kinds[mark] != HUMAN)
            match.players[mark] = new_opponent(options, mark);
    match.move_count = ttt_history(match.game, match.moves, ttt_space_count(match.game));
    look_at_last_move(&match);
    return match;
}

void end_match(struct match *match)
{
    free(match->moves);
    ttt_player_free(match->adviser);
    ttt_player_free(match->players[TTT_X]);
    ttt_player_free(match->players[TTT_O]);
    ttt_game_free(match->game);
}

/* A failed write is told once, and the game goes on, so that a later one can still keep it. */
static void after_change(struct match *match)
{
    look_at_last_move(match);
    if (match->options->save == NULL)
        return;
    const char *failure = write_save_file(match->options->save, match->game);
    if (failure != NULL && !match->is_unsaved)
        complain("cannot save to %s: %s", match->options->save, failure);
    match->is_unsaved = failure != NULL;
}

static void play_listed_move(struct match *match)
{
    int space = match->moves[moves_played(match)];
    checked(ttt_mark_space(match->game, space, ttt_current_turn(match->game)));
}

void make_move(struct match *match, int space)
{
    match->move_count = moves_played(match);
    match->moves[match->move_count++] = space;
    play_listed_move(match);
    after_change(match);
}

static bool is_computers_turn(const struct match *match)
{
    return match->players[ttt_current_turn(match->game)] != NULL;
}

bool undo_turn(struct match *match)
{
    int played = moves_played(match);
    while (ttt_undo(match->game) >= 0) {
        if (!is_computers_turn(match)) {
            after_change(match);
            return true;
        }
    }
    while (moves_played(match) < played)
        play_listed_move(match);
    return false;
}

bool redo_turn(struct match *match)
{
    if (moves_played(match) == match->move_count)
        return false;
    do
        play_listed_move(match);
    while (moves_played(match) < match->move_count && is_computers_turn(match));
    after_change(match);
    return true;
}

void start_again(struct match *match)
{
    ttt_reset(match->game);
    match->move_count = 0;
    look_at_last_move(match);
}
