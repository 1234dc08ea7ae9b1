#include "archive.h"

#include "../common/record_text.h"
#include "../common/save_file.h"
#include "../common/whole_file.h"
#include "annotations.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_READABLE_FILE = 32 << 20, NO_NODE = -1 };

static int *history_of(const ttt_game *game)
{
    int *spaces = allocate(ttt_history(game, NULL, 0) + 1, sizeof *spaces);
    ttt_history(game, spaces, ttt_history(game, NULL, 0));
    return spaces;
}

/* A root may have a move, and a set-up may share a node with one. No node comes before those. */
static bool is_start_of_history(const ttt_record *record, int node, const ttt_game *game)
{
    ttt_game *at_node, *start;
    int status = ttt_record_game(record, node, &at_node);
    if (status == TTT_ERR_MEMORY)
        checked(status);
    if (status < 0)
        return false;
    checked(ttt_game_clone(game, &start));
    while (ttt_undo(start) >= 0)
        continue;
    bool is_same = ttt_current_turn(at_node) == ttt_current_turn(start);
    for (int space = 0; space < ttt_space_count(game); space++)
        is_same = is_same && ttt_mark_at(at_node, space) == ttt_mark_at(start, space);
    ttt_game_free(at_node);
    ttt_game_free(start);
    return is_same;
}

/* Finds the nodes of a game's history, going up from the node of its position. */
static void follow_line_to(struct archive *archive, int node, const ttt_game *game)
{
    archive->length = ttt_history(game, archive->spaces, ttt_space_count(game));
    archive->nodes[archive->length] = node;
    for (int move = archive->length; move-- > 0;) {
        while (ttt_record_space(archive->record, node) == TTT_ERR_MISSING)
            node = ttt_record_parent(archive->record, node);
        archive->nodes[move] = node = ttt_record_parent(archive->record, node);
    }
    if (!is_start_of_history(archive->record, archive->nodes[0], game))
        archive->nodes[0] = NO_NODE;
}

/* A list of moves may have a game server's tags, or several games, and a save holds neither. */
static bool has_more_than_a_game(const ttt_record *record)
{
    return ttt_record_roots(record, NULL, 0) > 1 ||
           ttt_record_key(record, 0, 1, NULL, 0) != TTT_ERR_MISSING;
}

/* SGF has "?" for a result that is not known, and "Void" for a game that was suspended. */
static bool is_result(const char *text)
{
    return text != NULL && *text != '\0' && strcmp(text, "?") != 0 && !is_same_word(text, "Void");
}

struct archive open_archive(const struct start *start, const char *source)
{
    int space_count = ttt_space_count(start->game);
    struct archive archive = {.source = source,
                              .source_format = start->format,
                              .record = start->record,
                              .spaces = allocate(space_count, sizeof *archive.spaces),
                              .nodes = allocate(space_count + 1, sizeof *archive.nodes),
                              .length = -1,
                              .has_prose = start->has_prose,
                              .last_loaded_node = start->node,
                              .open_result_node = NO_NODE};
    if (start->record != NULL) {
        char *result = shown_game_property(start, "RE");
        archive.has_result = is_result(result);
        if (!archive.has_result)
            archive.open_result_node = node_of_game_property(start, "RE");
        archive.keeps_games = is_sgf_or_psq(start->format) || has_more_than_a_game(start->record);
        free(result);
        follow_line_to(&archive, start->node, start->game);
        archive.loaded_moves = archive.length;
    }
    return archive;
}

void close_archive(struct archive *archive)
{
    ttt_record_free(archive->record);
    free(archive->path);
    free(archive->spaces);
    free(archive->nodes);
}

static int format_by_extension(const char *path)
{
    const char *extension = strrchr(path, '.');
    if (extension != NULL && is_same_word(extension, ".sgf"))
        return TTT_FORMAT_SGF;
    return extension != NULL && is_same_word(extension, ".psq") ? TTT_FORMAT_PSQ : TTT_FORMAT_SAVE;
}

static bool can_hold_game(int format, const ttt_game *game)
{
    ttt_record *record;
    checked(ttt_record_new(game, &record));
    int status = ttt_record_write(record, format, NULL, 0);
    ttt_record_free(record);
    return status != TTT_ERR_UNSUPPORTED;
}

/* Gives NULL, or the reason why a file that was not loaded must not be replaced. */
static const char *reason_to_keep(const struct archive *archive, const char *path, int format,
                                  const ttt_game *game)
{
    if (!is_regular_file(path) || !file_has_contents(path))
        return NULL;
    size_t length;
    char *text = read_whole_file(path, &length);
    ttt_record *record;
    /* A file that states no rules may be legal under those in play, or under the usual ones. */
    int status = ttt_record_read(text, length, game, TTT_NOTATION_GOMOKU, &record, NULL, 0);
    if (status < 0)
        status = ttt_record_read(text, length, NULL, TTT_NOTATION_GOMOKU, &record, NULL, 0);
    free(text);
    if (status == TTT_ERR_MEMORY)
        checked(status);
    bool is_record = is_sgf_or_psq(format);
    if (status < 0)
        return is_record ? "it cannot be read, so what it holds would be lost; delete it, or save "
                           "to another name"
                         : NULL;
    uint64_t checksum = annotation_checksum(record);
    ttt_record_free(record);
    /* A command that copies annotations to another file must work when it is run again. */
    if (checksum == NO_ANNOTATIONS ||
        (is_record && checksum == annotation_checksum(archive->record)))
        return NULL;
    return "that would lose its names, comments or other games; give it to --load as well, or save "
           "to another name";
}

const char *choose_save_file(struct archive *archive, const char *path, const ttt_game *game)
{
    int format = format_by_extension(path);
    bool is_source = archive->source != NULL && is_same_file(archive->source, path);
    if (is_source && is_sgf_or_psq(archive->source_format) && format != TTT_FORMAT_SGF)
        format = archive->source_format;
    if (is_source && archive->source_format == TTT_FORMAT_MOVES && format != TTT_FORMAT_SGF &&
        archive->keeps_games)
        return "that would lose the names and results in it; save to a name such as game.sgf";
    if (is_source && archive->has_prose)
        return "that would lose the text around its board; save to another name, such as game.ttt";
    const char *reason = is_source ? NULL : reason_to_keep(archive, path, format, game);
    if (reason != NULL)
        return reason;
    if (format == TTT_FORMAT_SGF && !can_hold_game(format, game))
        return "an SGF holds at most 52 spaces a side; save to a name such as game.ttt, which "
               "holds any game";
    if (format == TTT_FORMAT_PSQ && !can_hold_game(format, game))
        return "a .psq holds no typed board or set-up; save to a name such as game.ttt, which "
               "holds any game";

    free(archive->path);
    archive->path = allocate((int)strlen(path) + 1, 1);
    memcpy(archive->path, path, strlen(path) + 1);
    archive->format = format;
    archive->is_source = is_source;
    return NULL;
}

void forget_line(struct archive *archive)
{
    archive->length = -1;
}

/* A new game joins those of a file that held more than a game, and otherwise replaces the last. */
static void add_as_new_game(struct archive *archive, const ttt_game *game)
{
    int node = 0;
    if (archive->keeps_games) {
        node = checked(ttt_record_add_game(archive->record, game));
    } else {
        ttt_record_free(archive->record);
        checked(ttt_record_new(game, &archive->record));
    }
    while (ttt_record_children(archive->record, node, &node, 1) > 0)
        continue;
    follow_line_to(archive, node, game);
    archive->loaded_moves = 0;
    archive->has_result = false;
    archive->open_result_node = NO_NODE;
    archive->has_new_move = true;
}

/* A .psq holds no variation, so there the moves of this run that were taken back are dropped. */
static void drop_undone_moves(struct archive *archive, int kept)
{
    kept = kept > archive->loaded_moves ? kept : archive->loaded_moves;
    if (archive->format == TTT_FORMAT_PSQ && kept < archive->length) {
        checked(ttt_record_remove(archive->record, archive->nodes[kept + 1]));
        archive->length = kept;
    }
}

/* The line that is being played becomes the main line, which is the one that --load goes on with.
 */
static void promote_line(struct archive *archive, bool has_branched)
{
    if (!archive->has_result) {
        /* This is refused only if the file has an illegal move further down, and then no harm. */
        ttt_record_promote(archive->record, archive->nodes[archive->length]);
        /* The game has been resumed, and the writer gives it a result once it ends. */
        if (archive->open_result_node != NO_NODE)
            ttt_record_set(archive->record, archive->open_result_node, "RE", 0, NULL);
    } else if (has_branched && archive->format == TTT_FORMAT_SGF &&
               !archive->has_told_of_variation) {
        puts("The file's game has a result, so it stays the main line. These moves are a "
             "variation.");
        archive->has_told_of_variation = true;
    }
}

/* A move that the record has already is the file's own again, and must never be dropped. */
static void extend_line(struct archive *archive, int space)
{
    int move = archive->length++, parent = archive->nodes[move];
    int children = ttt_record_children(archive->record, parent, NULL, 0);
    archive->spaces[move] = space;
    archive->nodes[move + 1] = checked(ttt_record_add(archive->record, parent, space));
    if (ttt_record_children(archive->record, parent, NULL, 0) == children)
        archive->loaded_moves = archive->length;
    else
        archive->has_new_move = true;
}

/* A move after the end of a main line would be on it, and so contradict the game's result. */
static void play_on_as_new_game(struct archive *archive, const ttt_game *game)
{
    add_as_new_game(archive, game);
    if (archive->format == TTT_FORMAT_SGF)
        printf("The file's game has a result, so it stays as it ended. This one is saved after it, "
               "and --pick %d loads it.\n",
               ttt_record_roots(archive->record, NULL, 0));
}

static int count_shared_moves(const struct archive *archive, const ttt_game *game)
{
    int count = ttt_history(game, NULL, 0), *spaces = history_of(game), shared = 0;
    while (shared < count && shared < archive->length && spaces[shared] == archive->spaces[shared])
        shared++;
    free(spaces);
    return shared;
}

/* Puts the game's moves in the record, as a variation from where they leave its line. */
static void record_game(struct archive *archive, const ttt_game *game)
{
    int count = ttt_history(game, NULL, 0), *spaces = history_of(game);
    int shared = count_shared_moves(archive, game);
    drop_undone_moves(archive, shared);
    if (archive->length < 0 || (shared < count && archive->nodes[shared] == NO_NODE)) {
        add_as_new_game(archive, game);
    } else if (shared < count) {
        bool has_branched = shared < archive->length;
        archive->length = shared;
        archive->loaded_moves = shared < archive->loaded_moves ? shared : archive->loaded_moves;
        while (
            archive->length < count &&
            !(archive->has_result && archive->nodes[archive->length] == archive->last_loaded_node))
            extend_line(archive, spaces[archive->length]);
        if (archive->length < count)
            play_on_as_new_game(archive, game);
        else
            promote_line(archive, has_branched);
    }
    free(spaces);
}

static const char *write_record(const struct archive *archive, const ttt_record *record, int length)
{
    if (length > LONGEST_READABLE_FILE)
        return "it would pass 32 MiB, which cannot be loaded again. It is left as it was; type "
               "'save game.ttt' to keep this game";
    char *text = length >= 0 ? malloc((size_t)length + 1) : NULL;
    int status =
        text != NULL ? ttt_record_write(record, archive->format, text, length + 1) : length;
    const char *failure = ttt_strerror(status < 0 ? status : TTT_ERR_MEMORY);
    if (text != NULL && status >= 0)
        failure = write_save_file(archive->path, text, (size_t)length);
    free(text);
    return failure;
}

static const char *write_ttt1_save(const char *path, const ttt_game *game)
{
    int length = ttt_save(game, NULL, 0);
    char *text = malloc((size_t)length + 1);
    if (text == NULL)
        return ttt_strerror(TTT_ERR_MEMORY);
    ttt_save(game, text, length + 1);
    text[length] = '\n';
    const char *failure = write_save_file(path, text, (size_t)length + 1);
    free(text);
    return failure;
}

const char *save_game(struct archive *archive, const ttt_game *game)
{
    if (archive->format != TTT_FORMAT_SAVE)
        record_game(archive, game);
    else if (count_shared_moves(archive, game) < ttt_history(game, NULL, 0))
        archive->has_new_move = true;
    /* Writing states the rules, which any file but a save may have left to a guess. */
    if (archive->is_source && archive->source_format != TTT_FORMAT_SAVE && !archive->has_new_move)
        return NULL;
    if (archive->format == TTT_FORMAT_SAVE)
        return write_ttt1_save(archive->path, game);
    int length = ttt_record_write(archive->record, archive->format, NULL, 0);
    if (length != TTT_ERR_UNSUPPORTED)
        return write_record(archive, archive->record, length);
    if (archive->is_source)
        return "its format cannot hold this game beside what the file has, so it is left as it "
               "was. Type 'save game.sgf' to keep both, or 'save game.ttt' for this game";

    /* The rest is still in the file that was loaded. */
    ttt_record *alone;
    checked(ttt_record_new(game, &alone));
    const char *failure =
        write_record(archive, alone, ttt_record_write(alone, archive->format, NULL, 0));
    ttt_record_free(alone);
    return failure;
}
