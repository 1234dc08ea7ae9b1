#include "match.h"

#include "../common/book_file.h"
#include "../common/record_text.h"
#include "../common/save_file.h"
#include "terminal.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static ttt_player *new_player(const struct options *options, int kind, int mark)
{
    ttt_player *player;
    /* Each of the three players has its own seed, so that a hint changes no later move. */
    checked(ttt_player_new(kind, options->seed * 3 + (uint64_t)mark, &player));
    if (options->milliseconds > 0)
        checked(ttt_player_set(player, TTT_OPTION_MILLISECONDS, options->milliseconds));
    set_player_effort(player, options->effort);
    return player;
}

static ttt_player *new_opponent(const struct options *options, int mark, const ttt_record *book)
{
    ttt_player *player = new_player(options, options->kinds[mark], mark);
    checked(ttt_player_set(player, TTT_OPTION_SKILL, options->skill));
    if (options->level > 0)
        checked(ttt_player_set(player, TTT_OPTION_LEVEL, options->level));
    if (options->kinds[mark] == TTT_PLAYER_BEST)
        checked(ttt_player_set_book(player, book));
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

/* As choose_save_file(). Only a file that was loaded keeps what it held, so a book would be lost.
 */
static const char *save_beside_book(const struct options *options, struct archive *archive,
                                    const char *path, const ttt_game *game)
{
    if (options->book != NULL && is_same_file(options->book, path) &&
        (options->load == NULL || !is_same_file(options->load, path)))
        return "that would replace the book; save to another name";
    return choose_save_file(archive, path, game);
}

struct match start_match(const struct options *options)
{
    struct start start = read_start(options->load, &options->setup);
    ttt_record *book =
        options->book != NULL ? read_book_for(options->book, start.game, start.notation) : NULL;
    struct archive archive = open_archive(&start, options->load);
    const char *fault = options->save != NULL
                            ? save_beside_book(options, &archive, options->save, start.game)
                            : NULL;
    if (fault != NULL) {
        ttt_record_free(book);
        close_archive(&archive);
        ttt_game_free(start.game);
        refuse("cannot save to %s: %s", options->save, fault);
    }
    if (options->load != NULL && strcmp(options->load, "-") == 0)
        return_to_keyboard();
    if (options->indexed && !has_letters(start.notation))
        start.notation = TTT_NOTATION_ROW_LETTER;

    struct match match = {
        .options = options,
        .game = start.game,
        .archive = archive,
        .adviser = new_player(options, TTT_PLAYER_BEST, TTT_EMPTY),
        .scene = {.view = {start.game, start.notation}, .indexed = options->indexed},
        .moves = allocate(ttt_space_count(start.game), sizeof *match.moves)};
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        if (options->kinds[mark] != HUMAN)
            match.players[mark] = new_opponent(options, mark, book);
    ttt_record_free(book);
    match.move_count = ttt_history(match.game, match.moves, ttt_space_count(match.game));
    look_at_last_move(&match);
    print_record_notes(&start);
    return match;
}

void end_match(struct match *match)
{
    close_archive(&match->archive);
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
    if (match->archive.path == NULL)
        return;
    const char *failure = save_game(&match->archive, match->game);
    if (failure != NULL && !match->is_unsaved)
        complain("cannot save to %s: %s", match->archive.path, failure);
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
    forget_line(&match->archive);
    look_at_last_move(match);
}

void save_as(struct match *match, const char *path)
{
    const char *present = match->archive.path;
    bool is_present = present != NULL && is_same_file(present, path);
    const char *failure = "a file has that name already";
    if (is_present || !file_exists(path)) {
        failure = save_beside_book(match->options, &match->archive, path, match->game);
        if (failure == NULL) {
            failure = save_game(&match->archive, match->game);
            match->is_unsaved = failure != NULL;
        }
    }
    if (failure != NULL)
        printf("Cannot save to %s: %s.\n", path, failure);
    else
        printf("Saved to %s, as every move will be from now on.\n", path);
}
