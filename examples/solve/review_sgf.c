#include "review_sgf.h"

#include "../common/save_file.h"
#include "../common/score.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 52, LONGEST_VARIATION = 256 };

void check_review_sgf(const struct start *start, const char *path)
{
    if (ttt_rows(start->game) > LONGEST_SIDE || ttt_cols(start->game) > LONGEST_SIDE)
        refuse("--sgf: an SGF holds at most %d spaces a side", LONGEST_SIDE);
    if (strcmp(path, "-") == 0)
        refuse("--sgf takes the name of a file, not '-'");
    /* A slip such as `--sgf *.sgf` would otherwise write one game over another. */
    if (file_has_contents(path))
        refuse("--sgf %s exists already; remove it, or give another name", path);
}

static bool has_property(const ttt_record *record, int node, const char *key)
{
    return ttt_record_get(record, node, key, 0, NULL, 0) >= 0;
}

/* A person's own comment stays, and a review of a reviewed game says nothing twice. */
static void add_comment(ttt_record *record, int node, const char *comment)
{
    int length = ttt_record_get(record, node, "C", 0, NULL, 0);
    length = length > 0 ? length : 0;
    int size = length + (int)strlen(comment) + 2;
    char *text = allocate(size, 1);
    ttt_record_get(record, node, "C", 0, text, length + 1);
    if (strstr(text, comment) == NULL && (int)strlen(text) == length) {
        snprintf(text + length, (size_t)(size - length), "%s%s", length > 0 ? "\n" : "", comment);
        checked(ttt_record_set(record, node, "C", 0, text));
    }
    free(text);
}

static void add_verdict(ttt_record *record, int node, struct view view, const struct review *review,
                        int move)
{
    bool is_turning_point = review->verdicts[move] == TTT_VERDICT_TURNING_POINT;
    struct phrase comment;
    snprintf(comment.text, sizeof comment.text, "%s: %s for %c. Better: %s (%s).",
             is_turning_point ? "The turning point" : "A mistake",
             score_name(review->scores[move]).text, letter_of(ttt_current_turn(view.game)),
             space_name(view, review->best_spaces[move]).text,
             score_name(review->best_scores[move]).text);
    add_comment(record, node, comment.text);
    /* SGF allows a move one mark of its worth, and a person's own comes first. */
    if (!has_property(record, node, "BM") && !has_property(record, node, "TE") &&
        !has_property(record, node, "DO") && !has_property(record, node, "IT"))
        checked(ttt_record_set(record, node, "BM", 0, is_turning_point ? "2" : "1"));
}

/* A node that holds a set-up beside its move has no parent from which another move could start. */
static bool has_position(const ttt_record *record, int node, const ttt_game *game)
{
    ttt_game *recorded;
    uint64_t hashes[2];
    if (ttt_record_game(record, node, &recorded) < 0)
        return false;
    checked(ttt_hash(recorded, 0, &hashes[0]));
    checked(ttt_hash(game, 0, &hashes[1]));
    ttt_game_free(recorded);
    return hashes[0] == hashes[1];
}

static void add_variation(ttt_record *record, int parent, ttt_game *game, int space,
                          ttt_player *judge)
{
    int node = checked(ttt_record_add(record, parent, space));
    int line[LONGEST_VARIATION], length = 0;
    checked(ttt_mark_space(game, space, ttt_current_turn(game)));
    if (judge != NULL && ttt_outcome(game) == TTT_IN_PROGRESS) {
        checked(ttt_player_rank(judge, game, line, 1));
        length = checked(ttt_player_rank_line(judge, 0, line, LONGEST_VARIATION));
    }
    for (int i = 0; i < length && i < LONGEST_VARIATION; i++)
        node = checked(ttt_record_add(record, node, line[i]));
    ttt_undo(game);
}

/* `node` is the end of the game's line in the record. */
static void annotate(ttt_record *record, int node, const struct start *start,
                     const struct review *review, ttt_player *judge)
{
    ttt_game *game;
    checked(ttt_game_clone(start->game, &game));
    for (int move = review->count - 1; move >= 0; move--) {
        while (ttt_record_space(record, node) != review->spaces[move])
            node = checked(ttt_record_parent(record, node));
        int parent = ttt_record_parent(record, node);
        ttt_undo(game);
        if (is_error(review, move)) {
            add_verdict(record, node, (struct view){game, start->notation}, review, move);
            if (has_position(record, parent, game))
                add_variation(record, parent, game, review->best_spaces[move], judge);
        }
        node = parent;
    }
    ttt_game_free(game);
}

void write_review_sgf(const struct start *start, const struct review *review, ttt_player *judge,
                      const char *path)
{
    ttt_record *record = start->record;
    int node = start->node;
    if (record == NULL) {
        checked(ttt_record_new(start->game, &record));
        for (node = 0; ttt_record_children(record, node, &node, 1) > 0;)
            continue;
    }
    annotate(record, node, start, review, judge);

    int length = checked(ttt_record_write(record, TTT_FORMAT_SGF, NULL, 0));
    char *text = allocate(length + 1, 1);
    checked(ttt_record_write(record, TTT_FORMAT_SGF, text, length + 1));
    const char *failure = write_save_file(path, text, (size_t)length);
    free(text);
    if (record != start->record)
        ttt_record_free(record);
    if (failure != NULL) {
        complain("cannot write %s: %s", path, failure);
        exit(EXIT_FAILURE);
    }
}
