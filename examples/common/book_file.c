#include "book_file.h"

#include "complaint.h"
#include "whole_file.h"
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

ttt_record *read_book_file(const char *path, const ttt_game *like, int notation)
{
    /* The programs take their moves or their commands from standard input. */
    if (strcmp(path, "-") == 0)
        refuse("--book needs a file, and cannot use standard input");
    size_t length;
    char *text = read_whole_file(path, &length), why[256];
    ttt_record *record;
    int status = ttt_record_read(text, length, like, notation, &record, why, sizeof why);
    free(text);
    if (status < 0)
        refuse("%s: %s", path, why);
    return record;
}

static bool is_of_kind(const ttt_record *record, int root, const ttt_game *game)
{
    ttt_game *other;
    bool is_same = ttt_record_game(record, root, &other) == TTT_OK &&
                   ttt_rows(other) == ttt_rows(game) && ttt_cols(other) == ttt_cols(game) &&
                   ttt_line_length(other) == ttt_line_length(game) &&
                   ttt_rules(other) == ttt_rules(game);
    ttt_game_free(other);
    return is_same;
}

ttt_record *read_book_for(const char *path, const ttt_game *game, int notation)
{
    ttt_record *record = read_book_file(path, game, notation);
    int count = ttt_record_roots(record, NULL, 0), *roots = allocate(count, sizeof *roots), i = 0;
    ttt_record_roots(record, roots, count);
    while (i < count && !is_of_kind(record, roots[i], game))
        i++;
    free(roots);
    if (i == count) {
        ttt_record_free(record);
        refuse("%s has no game of this size and these rules, so it cannot be the book", path);
    }
    return record;
}
