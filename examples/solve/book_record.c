#include "book_record.h"

#include "../common/book_file.h"
#include "../common/complaint.h"
#include "../common/save_file.h"
#include "../common/whole_file.h"
#include <stdlib.h>
#include <string.h>

static const char *const value_names[] = {
    [TTT_VALUE_LOSS] = "loss", [TTT_VALUE_DRAW] = "draw", [TTT_VALUE_WIN] = "win"};

static bool has_property(const struct book *book, int node, const char *key)
{
    return ttt_record_get(book->record, node, key, 0, NULL, 0) >= 0;
}

int value_of_book_move(const struct book *book, int node)
{
    char name[sizeof "unknown"] = "";
    ttt_record_get(book->record, node, "PROVED", 0, name, sizeof name);
    for (int value = TTT_VALUE_LOSS; value <= TTT_VALUE_WIN; value++)
        if (strcmp(name, value_names[value]) == 0)
            return value;
    return TTT_VALUE_UNKNOWN;
}

static ttt_game *game_at(const struct book *book, int node)
{
    ttt_game *game;
    int status = ttt_record_game(book->record, node, &game);
    if (status < 0)
        refuse("%s: a line cannot be played through: %s", book->path, ttt_strerror(status));
    return game;
}

static void index_move(struct book *book, int node)
{
    ttt_game *game = game_at(book, node);
    map_put(&book->results, game, value_of_book_move(book, node));
    ttt_undo(game);
    if (map_get(&book->nodes, game) == NOT_IN_MAP)
        map_put(&book->nodes, game, node);
    ttt_game_free(game);
}

/* Notes a move of the book or its start, and says whether any book was grown from the node. */
static bool index_node(struct book *book, int node, uint64_t start_hash)
{
    bool is_book = has_property(book, node, "BOOK");
    if (is_book) {
        ttt_game *game = game_at(book, node);
        book->start = hash_of(game) == start_hash ? node : book->start;
        ttt_game_free(game);
    }
    if (value_of_book_move(book, node) != TTT_VALUE_UNKNOWN &&
        ttt_record_space(book->record, node) >= 0)
        index_move(book, node);
    return is_book;
}

/* Indexes every node, and says whether the record is a book at all. */
static bool index_record(struct book *book, uint64_t start_hash)
{
    struct node_stack waiting = {0};
    int count = ttt_record_roots(book->record, NULL, 0);
    ttt_record_roots(book->record, push_nodes(&waiting, count), count);
    bool is_book = false;
    while (waiting.count > 0) {
        int node = waiting.nodes[--waiting.count];
        is_book |= index_node(book, node, start_hash);
        count = ttt_record_children(book->record, node, NULL, 0);
        ttt_record_children(book->record, node, push_nodes(&waiting, count), count);
    }
    free(waiting.nodes);
    return is_book;
}

static void add_start(struct book *book, const ttt_game *start)
{
    book->start = checked(book->record == NULL ? ttt_record_new(start, &book->record)
                                               : ttt_record_add_game(book->record, start));
    while (ttt_record_children(book->record, book->start, &book->start, 1) > 0)
        continue;
    checked(ttt_record_set(book->record, book->start, "BOOK", 0, "1"));
    book->has_changed = true;
}

struct book open_book(const char *path, const ttt_game *start)
{
    struct book book = {.path = path, .start = TTT_ERR_MISSING};
    if (strcmp(path, "-") == 0 || file_has_contents(path)) {
        book.record = read_book_file(path, NULL, TTT_NOTATION_GOMOKU);
        if (!index_record(&book, hash_of(start))) {
            close_book(&book);
            refuse("%s is no book that --book has grown, so it is left as it is", path);
        }
    }
    if (book.start < 0)
        add_start(&book, start);
    return book;
}

void close_book(struct book *book)
{
    ttt_record_free(book->record);
    map_free(&book->nodes);
    map_free(&book->results);
}

void save_book(struct book *book)
{
    if (!book->has_changed)
        return;
    int length = ttt_record_write(book->record, TTT_FORMAT_SGF, NULL, 0);
    if (length == TTT_ERR_UNSUPPORTED)
        refuse("a book is an SGF, which holds at most 52 spaces a side");
    const char *failure = "a book of more than 32 MiB could not be read again";
    if (checked(length) < MOST_FILE_BYTES) {
        char *text = allocate(length + 1, 1);
        checked(ttt_record_write(book->record, TTT_FORMAT_SGF, text, length + 1));
        failure = write_save_file(book->path, text, (size_t)length);
        free(text);
    }
    if (failure != NULL) {
        complain("cannot write %s: %s", book->path, failure);
        exit(EXIT_FAILURE);
    }
    book->has_changed = false;
}

int add_book_move(struct book *book, int parent, struct proved_move move)
{
    int node = checked(ttt_record_add(book->record, parent, move.space));
    checked(ttt_record_set(book->record, node, "TE", 0, "1"));
    checked(ttt_record_set(book->record, node, "PROVED", 0, value_names[move.value]));
    checked(ttt_record_set(book->record, node, "TODO", 0, "1"));
    index_move(book, node);
    book->has_changed = true;
    return node;
}

bool is_unfinished(const struct book *book, int node)
{
    return has_property(book, node, "TODO");
}

void mark_finished(struct book *book, int node)
{
    if (!is_unfinished(book, node))
        return;
    checked(ttt_record_set(book->record, node, "TODO", 0, NULL));
    book->has_changed = true;
}

int *push_nodes(struct node_stack *stack, int count)
{
    if (stack->count + count > stack->capacity) {
        stack->capacity = 2 * (stack->count + count);
        int *nodes = allocate(stack->capacity, sizeof *nodes);
        for (int i = 0; i < stack->count; i++)
            nodes[i] = stack->nodes[i];
        free(stack->nodes);
        stack->nodes = nodes;
    }
    stack->count += count;
    return stack->nodes + stack->count - count;
}
