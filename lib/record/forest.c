/* Makes and frees records, links their nodes and values, and answers for their shape. */
#include "record/forest.h"

#include "base/memory.h"
#include "text/write_game.h"

enum { LONGEST_SIDE_WITHOUT_TT = 19 };

ttt_record *ttt__new_forest(void)
{
    ttt_record *record = ttt__allocate(sizeof *record);
    if (record != NULL)
        *record = (ttt_record){.spare_value = TTT__NO_LINK, .format = TTT_FORMAT_SGF};
    return record;
}

/* Gives the array, moved if it had to grow. If it could not, the capacity stays too small. */
static void *with_room_for(void *items, size_t item_bytes, int count, int more, int *capacity)
{
    if (more <= *capacity - count)
        return items;
    uint64_t wanted = (uint64_t)count + (uint64_t)ttt__max(more, count / 2 + 4);
    void *grown =
        wanted * item_bytes <= INT32_MAX ? ttt__allocate((size_t)wanted * item_bytes) : NULL;
    if (grown == NULL)
        return items;
    if (count > 0)
        memcpy(grown, items, (size_t)count * item_bytes);
    ttt__release(items);
    *capacity = (int)wanted;
    return grown;
}

bool ttt__reserve_in_forest(ttt_record *record, int games, int nodes, int values)
{
    record->games = with_room_for(record->games, sizeof *record->games, record->game_count, games,
                                  &record->game_capacity);
    record->nodes = with_room_for(record->nodes, sizeof *record->nodes, record->node_count, nodes,
                                  &record->node_capacity);
    record->values = with_room_for(record->values, sizeof *record->values, record->value_count,
                                   values, &record->value_capacity);
    return games <= record->game_capacity - record->game_count &&
           nodes <= record->node_capacity - record->node_count &&
           values <= record->value_capacity - record->value_count;
}

static int append_node(ttt_record *record, int parent, int game)
{
    record->nodes[record->node_count] = (struct ttt__record_node){
        parent, TTT__NO_LINK, TTT__NO_LINK, TTT__NO_LINK, TTT__NO_LINK, .game = game};
    return record->node_count++;
}

int ttt__append_game(ttt_record *record)
{
    int root = append_node(record, TTT__NO_LINK, record->game_count);
    record->games[record->game_count++] = (struct ttt__record_game){.root = root};
    return root;
}

int ttt__append_child(ttt_record *record, int parent)
{
    struct ttt__record_node *above = &record->nodes[parent];
    int child = append_node(record, parent, above->game);
    if (above->last_child == TTT__NO_LINK)
        above->first_child = child;
    else
        record->nodes[above->last_child].next_sibling = child;
    above->last_child = child;
    return child;
}

int ttt__append_move(ttt_record *record, int parent, int space, int mover)
{
    int child = ttt__append_child(record, parent);
    struct ttt__record_node *node = &record->nodes[child];
    int cols = record->games[node->game].kind.cols;
    node->col = (int16_t)(space % cols);
    node->row = (int16_t)(space / cols);
    node->mover = (uint8_t)mover;
    return child;
}

static int32_t *link_to_value_after(ttt_record *record, int node, int after)
{
    return after == TTT__NO_LINK ? &record->nodes[node].first_value : &record->values[after].next;
}

int ttt__insert_value(ttt_record *record, int node, int after, struct ttt__record_value value)
{
    int index = record->spare_value;
    if (index == TTT__NO_LINK)
        index = record->value_count++;
    else
        record->spare_value = record->values[index].next;
    int32_t *link = link_to_value_after(record, node, after);
    value.next = *link;
    record->values[index] = value;
    *link = index;
    return index;
}

void ttt__remove_value(ttt_record *record, int node, int after)
{
    int32_t *link = link_to_value_after(record, node, after);
    int index = *link;
    struct ttt__record_value *value = &record->values[index];
    *link = value->next;
    if (value->escaping == TTT__UNESCAPED)
        ttt__release(value->key);
    *value = (struct ttt__record_value){.next = record->spare_value, .escaping = TTT__UNESCAPED};
    record->spare_value = index;
}

int ttt__end_of_line(const ttt_record *record, int node)
{
    while (record->nodes[node].first_child != TTT__NO_LINK)
        node = record->nodes[node].first_child;
    return node;
}

int ttt__space_of_move(const ttt_record *record, const struct ttt__record_node *node)
{
    const struct ttt__game_kind *kind = &record->games[node->game].kind;
    /* "tt" is the older way to write a pass, on boards too small to have that space. */
    bool is_old_pass = node->col == 't' - 'a' && node->row == 't' - 'a' &&
                       ttt__max(kind->rows, kind->cols) <= LONGEST_SIDE_WITHOUT_TT;
    if (node->col == TTT__PASS || is_old_pass)
        return TTT_ERR_MISSING;
    if (node->col == TTT__NO_POINT)
        return TTT_ERR_SYNTAX;
    bool is_on_board = node->col < kind->cols && node->row < kind->rows;
    return is_on_board ? node->row * kind->cols + node->col : TTT_ERR_SPACE;
}

int ttt_record_add_game(ttt_record *record, const ttt_game *game)
{
    if (record == NULL || game == NULL)
        return TTT_ERR_ARGUMENT;
    int move_count = ttt_history(game, NULL, 0), turn = ttt__starting_turn(game);
    if (!ttt__reserve_in_forest(record, 1, move_count + 1, 1))
        return TTT_ERR_MEMORY;
    uint8_t *set_marks = NULL;
    if (ttt__was_set(game)) {
        set_marks = ttt__allocate((size_t)ttt_space_count(game));
        if (set_marks == NULL)
            return TTT_ERR_MEMORY;
        ttt__get_set_board(game, set_marks);
    }

    int root = ttt__append_game(record);
    if (ttt__insert_text(record, root, TTT__NO_LINK, "CA", ttt__span_of("UTF-8")) < 0) {
        record->game_count--;
        record->node_count--;
        ttt__release(set_marks);
        return TTT_ERR_MEMORY;
    }
    record->games[record->game_count - 1] = (struct ttt__record_game){
        .kind = ttt__kind_of(game), .root = root, .set_marks = set_marks, .set_turn = turn};
    for (int move = 0, node = root; move < move_count; move++, turn = ttt__opponent(turn))
        node = ttt__append_move(record, node, ttt__history_at(game, move), turn);
    return root;
}

int ttt_record_new(const ttt_game *game, ttt_record **out)
{
    if (out != NULL)
        *out = NULL;
    if (game == NULL || out == NULL)
        return TTT_ERR_ARGUMENT;
    ttt_record *record = ttt__new_forest();
    if (record == NULL || ttt_record_add_game(record, game) < 0) {
        ttt_record_free(record);
        return TTT_ERR_MEMORY;
    }
    *out = record;
    return TTT_OK;
}

void ttt_record_free(ttt_record *record)
{
    if (record == NULL)
        return;
    for (int i = 0; i < record->value_count; i++)
        if (record->values[i].escaping == TTT__UNESCAPED)
            ttt__release(record->values[i].key);
    for (int i = 0; i < record->game_count; i++)
        ttt__release(record->games[i].set_marks);
    ttt__release(record->games);
    ttt__release(record->nodes);
    ttt__release(record->values);
    ttt__release(record->file);
    ttt__release(record);
}

int ttt_record_info(const ttt_record *record, int what)
{
    if (record == NULL)
        return TTT_ERR_ARGUMENT;
    if (what == TTT_RECORD_FORMAT)
        return record->format;
    return what == TTT_RECORD_ASSUMED ? record->is_assumed : TTT_ERR_UNSUPPORTED;
}

int ttt_record_roots(const ttt_record *record, int *nodes, int capacity)
{
    if (record == NULL || !ttt__is_buffer(nodes, capacity))
        return TTT_ERR_ARGUMENT;
    for (int i = 0; i < ttt__min(record->game_count, capacity); i++)
        nodes[i] = record->games[i].root;
    return record->game_count;
}

int ttt_record_children(const ttt_record *record, int node, int *nodes, int capacity)
{
    if (!ttt__is_node(record, node) || !ttt__is_buffer(nodes, capacity))
        return TTT_ERR_ARGUMENT;
    int count = 0;
    for (int child = record->nodes[node].first_child; child != TTT__NO_LINK;
         child = record->nodes[child].next_sibling)
        if (count++ < capacity)
            nodes[count - 1] = child;
    return count;
}

int ttt_record_parent(const ttt_record *record, int node)
{
    if (!ttt__is_node(record, node))
        return TTT_ERR_ARGUMENT;
    int parent = record->nodes[node].parent;
    return parent != TTT__NO_LINK ? parent : TTT_ERR_MISSING;
}

int ttt_record_space(const ttt_record *record, int node)
{
    if (!ttt__is_node(record, node))
        return TTT_ERR_ARGUMENT;
    const struct ttt__record_node *at = &record->nodes[node];
    int space = at->mover != TTT_EMPTY ? ttt__space_of_move(record, at) : TTT_ERR_MISSING;
    return space >= 0 ? space : TTT_ERR_MISSING;
}
