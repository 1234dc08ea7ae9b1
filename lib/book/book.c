/* Copies the moves of a record into a book, and finds those of a position. */
#include "book/book.h"

#include "board/symmetry.h"
#include "engine/key.h"
#include "record/replay.h"

/*
 * After a set-up or a pass, a line is replayed from its root. A record may spend this many nodes
 * on that, which keeps the time linear in its size.
 */
enum { FREE_REPLAY_WORK = 1 << 22, REPLAY_WORK_PER_NODE = 512 };

/* The key of a position's image under a symmetry, in games of its shape and rules. */
static struct ttt__key key_in_book(const ttt_game *game, int symmetry)
{
    const struct ttt__lines *lines = &game->shape.lines;
    const struct ttt__position *position = game->position;
    int64_t kind = (int64_t)game->shape.rules.flags << 33 | (int64_t)lines->k << 22 |
                   lines->cols << 11 | lines->rows;
    struct ttt__key key = ttt__key_with_context((struct ttt__key){0}, kind);
    /* Each mark passes the turn, so that a move changes this key as it does any other. */
    if ((position->mark_count % 2 != 0) != (position->turn == TTT_O))
        key = ttt__key_with_turn_passed(key);
    for (int space = 0, left = position->mark_count; left > 0; space++) {
        if (position->marks[space] == TTT_EMPTY)
            continue;
        key =
            ttt__key_with_move(key, ttt__image_of(lines, symmetry, space), position->marks[space]);
        left--;
    }
    return key;
}

static uint32_t first_slot_of(const struct ttt__book *book, uint64_t key)
{
    return (uint32_t)((key >> 32) * book->capacity >> 32);
}

static uint32_t slot_after(const struct ttt__book *book, uint32_t slot)
{
    return slot + 1 < book->capacity ? slot + 1 : 0;
}

static void add_book_entry(struct ttt__book *book, struct ttt__book_entry entry)
{
    uint32_t slot = first_slot_of(book, entry.key);
    while (book->entries[slot].space >= 0 &&
           (book->entries[slot].key != entry.key || book->entries[slot].space != entry.space))
        slot = slot_after(book, slot);
    book->entries[slot] = entry;
}

/* Goes through a record depth first, with one game that makes each move and takes it back. */
struct record_walk {
    const ttt_record *record;
    bool takes_good_moves_alone;
    struct ttt__draft draft;
    /* The game is the position after the present node, and the key is the game's. That ends with a
     * set-up or a pass, whose meaning depends on the move that follows. */
    bool is_in_step;
    struct ttt__key key;
    int depth;
    int64_t work_left;
};

static bool has_property_in(const ttt_record *record, int node, const char *key)
{
    return ttt__first_value_of(record, node, key) != NULL;
}

static bool counts_for_book(const struct record_walk *walk, int node)
{
    return ttt_record_space(walk->record, node) >= 0 &&
           (walk->takes_good_moves_alone ? has_property_in(walk->record, node, "TE")
                                         : !has_property_in(walk->record, node, "BM"));
}

/* Says whether a node does more to the position than to mark one space. */
static bool interrupts_moves(const ttt_record *record, int node)
{
    return ttt__has_set_up(record, node) || has_property_in(record, node, "PL") ||
           (record->nodes[node].mover != TTT_EMPTY && ttt_record_space(record, node) < 0);
}

/*
 * Puts the game in the position after a node's move, and the key in the one before it. Gives the
 * status of the line, or TTT_ERR_NO_HISTORY if the node goes on to compose another position.
 */
static int replay_book_move(struct record_walk *walk, int node)
{
    walk->work_left -= walk->depth;
    int status = ttt__replay(walk->record, node, &walk->draft);
    int space = status == TTT_OK ? ttt_undo(walk->draft.game) : status;
    walk->is_in_step = space >= 0;
    if (space < 0)
        return space;
    walk->key = key_in_book(walk->draft.game, 0);
    return ttt_mark_space(walk->draft.game, space, walk->record->nodes[node].mover);
}

/* Makes a node's move, and enters it if it counts. Gives the status of the line so far. */
static int enter_book_node(struct record_walk *walk, int node, struct ttt__book *book)
{
    int space = ttt_record_space(walk->record, node), mover = walk->record->nodes[node].mover;
    bool interrupts = interrupts_moves(walk->record, node);
    walk->is_in_step &= !interrupts;
    if (space < 0)
        return TTT_OK;
    /* After a set-up, each variation may start with another side. */
    int status = walk->is_in_step && mover == walk->draft.game->position->turn
                     ? ttt_mark_space(walk->draft.game, space, mover)
                     : replay_book_move(walk, node);
    if (status < 0)
        return status == TTT_ERR_NO_HISTORY ? TTT_OK : status;
    if (counts_for_book(walk, node)) {
        add_book_entry(book, (struct ttt__book_entry){walk->key.signature, space});
        book->most_marks = ttt__max(book->most_marks, walk->draft.game->position->mark_count - 1);
    }
    walk->key = ttt__key_with_move(walk->key, space, mover);
    walk->is_in_step &= !interrupts;
    return TTT_OK;
}

static void leave_book_node(struct record_walk *walk, int node)
{
    int space = ttt_record_space(walk->record, node);
    walk->is_in_step &= !interrupts_moves(walk->record, node);
    if (walk->is_in_step && space >= 0) {
        ttt_undo(walk->draft.game);
        walk->key = ttt__key_with_move(walk->key, space, walk->record->nodes[node].mover);
    }
}

/* An illegal move is left out, with all that follows it. */
static int enter_book_game(struct record_walk *walk, int root, struct ttt__book *book)
{
    const struct ttt__record_node *nodes = walk->record->nodes;
    walk->is_in_step = false;
    for (int node = root;; node = nodes[node].next_sibling) {
        int status;
        while ((status = enter_book_node(walk, node, book)) == TTT_OK && walk->work_left >= 0 &&
               nodes[node].first_child != TTT__NO_LINK) {
            node = nodes[node].first_child;
            walk->depth++;
        }
        if (status == TTT_ERR_MEMORY || walk->work_left < 0)
            return status == TTT_ERR_MEMORY ? status : TTT_ERR_SIZE;
        if (status == TTT_OK)
            leave_book_node(walk, node);
        for (; node != root && nodes[node].next_sibling == TTT__NO_LINK; walk->depth--) {
            node = nodes[node].parent;
            leave_book_node(walk, node);
        }
        if (node == root)
            return TTT_OK;
    }
}

static struct ttt__book *new_empty_book(const struct record_walk *walk)
{
    /* A record's nodes fit in 2 GiB, so these bytes, which are fewer, cannot overflow. */
    uint32_t count = 0;
    for (int node = 0; node < walk->record->node_count; node++)
        count += counts_for_book(walk, node);
    uint32_t capacity = count + count / 2 + 1;
    struct ttt__book *book = ttt__allocate(sizeof *book + capacity * sizeof *book->entries);
    if (book == NULL)
        return NULL;
    *book = (struct ttt__book){.capacity = capacity, .most_marks = -1};
    for (uint32_t slot = 0; slot < capacity; slot++)
        book->entries[slot].space = -1;
    return book;
}

int ttt__book_new(const ttt_record *record, struct ttt__book **out)
{
    struct record_walk walk = {.record = record,
                               .work_left = FREE_REPLAY_WORK +
                                            (int64_t)record->node_count * REPLAY_WORK_PER_NODE};
    for (int node = 0; node < record->node_count; node++)
        walk.takes_good_moves_alone |=
            ttt_record_space(record, node) >= 0 && has_property_in(record, node, "TE");
    struct ttt__book *book = new_empty_book(&walk);
    int status = book != NULL ? TTT_OK : TTT_ERR_MEMORY;
    for (int i = 0; i < record->game_count && status == TTT_OK; i++) {
        struct ttt__game_kind kind = record->games[i].kind;
        book->has_four_in_a_row |= ttt__is_four_in_a_row(kind.rows, kind.cols, kind.k, kind.rules);
        status = enter_book_game(&walk, record->games[i].root, book);
    }
    ttt_game_free(walk.draft.game);
    if (status == TTT_OK)
        *out = book;
    else
        ttt__release(book);
    return status;
}

/* A symmetry that is applied again and again comes back to the space, by way of its source. */
static int source_of_image(const struct ttt__lines *lines, int symmetry, int image)
{
    int space = image;
    while (ttt__image_of(lines, symmetry, space) != image)
        space = ttt__image_of(lines, symmetry, space);
    return space;
}

void ttt__visit_book_moves(const struct ttt__book *book, const ttt_game *game,
                           void (*visit)(void *user, int space), void *user)
{
    const struct ttt__lines *lines = &game->shape.lines;
    uint64_t symmetries = ttt__symmetries(&game->shape);
    for (int symmetry = 0; symmetries >> symmetry != 0; symmetry++) {
        if ((symmetries >> symmetry & 1) == 0)
            continue;
        uint64_t key = key_in_book(game, symmetry).signature;
        for (uint32_t slot = first_slot_of(book, key); book->entries[slot].space >= 0;
             slot = slot_after(book, slot)) {
            struct ttt__book_entry entry = book->entries[slot];
            /* Should two keys ever collide, the move may be one of a larger board. */
            if (entry.key == key && entry.space < lines->space_count)
                visit(user, source_of_image(lines, symmetry, entry.space));
        }
    }
}
