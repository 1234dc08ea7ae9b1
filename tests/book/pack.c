/*
 * ttt-pack-book FILE: prints a complete book of four in a row, from `ttt-solve --book FILE
 * --both-sides`, as the numbers that lib/book/built_in.c reads.
 *
 * It goes by positions and not by the file's lines, so the file may be joined from several.
 */
#include "../../examples/common/complaint.h"
#include "../../examples/common/save_file.h"
#include "../../examples/solve/book_record.h"
#include <stdio.h>

enum { COLUMNS = 7, NUMBERS_IN_A_LINE = 16 };

const char program_name[] = "ttt-pack-book";

struct packing {
    struct book book;
    struct position_map packed;
    ttt_game *game;
};

static int drop(ttt_game *game, int column)
{
    int spaces[COLUMNS], count = ttt_legal_spaces(game, spaces, COLUMNS);
    for (int i = 0; i < count; i++)
        if (spaces[i] % COLUMNS + 1 == column)
            return ttt_mark_space(game, spaces[i], ttt_current_turn(game));
    return TTT_ERR_ILLEGAL;
}

/* Makes a node's move, or its mirror image, and gives its column. */
static int drop_as_in(const struct packing *packing, int node)
{
    ttt_game *after;
    checked(ttt_record_game(packing->book.record, node, &after));
    int column = ttt_record_space(packing->book.record, node) % COLUMNS + 1;
    if (drop(packing->game, column) == TTT_OK && hash_of(packing->game) != hash_of(after))
        ttt_undo(packing->game);
    if (hash_of(packing->game) != hash_of(after)) {
        column = COLUMNS + 1 - column;
        checked(drop(packing->game, column));
    }
    ttt_game_free(after);
    return column;
}

static void pack_replies(struct packing *packing);

static void pack_position(struct packing *packing, int reply)
{
    int node = map_get(&packing->book.nodes, packing->game);
    if (node == NOT_IN_MAP || map_get(&packing->packed, packing->game) != NOT_IN_MAP)
        return;
    if (is_unfinished(&packing->book, node))
        refuse("%s is not complete", packing->book.path);
    int marks = ttt_history(packing->game, NULL, 0);
    int value = value_of_book_move(&packing->book, node) - TTT_VALUE_LOSS;
    if (packing->packed.count % NUMBERS_IN_A_LINE == 0)
        putchar('\n');
    map_put(&packing->packed, packing->game, 0);
    printf("%d,", 1000 * marks + 100 * reply + 10 * drop_as_in(packing, node) + value);
    pack_replies(packing);
    ttt_undo(packing->game);
}

static void pack_replies(struct packing *packing)
{
    for (int reply = 1; reply <= COLUMNS; reply++) {
        if (drop(packing->game, reply) < 0)
            continue;
        pack_position(packing, reply);
        ttt_undo(packing->game);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2 || !file_exists(argv[1]))
        refuse("give the one file of a book");
    struct packing packing = {0};
    checked(ttt_game_new_named("four-in-a-row", &packing.game));
    packing.book = open_book(argv[1], packing.game);
    fputs("/* Made by tests/book/make.sh. built_in.c gives the meaning of the digits. */", stdout);
    pack_position(&packing, 0);
    int first_sides = packing.packed.count;
    pack_replies(&packing);
    if (first_sides == 0 || packing.packed.count == first_sides)
        refuse("%s was not grown from the empty board with --both-sides", argv[1]);
    putchar('\n');
    flush_output("the book");
    close_book(&packing.book);
    map_free(&packing.packed);
    ttt_game_free(packing.game);
    return 0;
}
