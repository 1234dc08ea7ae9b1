/*
 * Adds, promotes and removes moves. A file is refused if its first game's main line is illegal, so
 * no edit may make it so: the record could be written, and never read again.
 */
#include "record/replay.h"

static int status_of_line(const ttt_record *record, int node)
{
    ttt_game *game;
    int status = ttt_record_game(record, ttt__end_of_line(record, node), &game);
    ttt_game_free(game);
    return status;
}

int ttt_record_add(ttt_record *record, int node, int space)
{
    ttt_game *game;
    int status = ttt_record_game(record, node, &game);
    if (status < 0)
        return status;
    int mover = ttt_current_turn(game);
    status = ttt_mark_space(game, space, mover);
    ttt_game_free(game);
    if (status < 0)
        return status;

    for (int child = record->nodes[node].first_child; child != TTT__NO_LINK;
         child = record->nodes[child].next_sibling)
        if (record->nodes[child].mover == mover && ttt_record_space(record, child) == space &&
            !ttt__has_set_up(record, child))
            return child;
    if (!ttt__reserve_in_forest(record, 0, 1, 0))
        return TTT_ERR_MEMORY;
    record->games[record->nodes[node].game].is_edited = true;
    return ttt__append_move(record, node, space, mover);
}

static void unlink_from_parent(ttt_record *record, int node)
{
    struct ttt__record_node *parent = &record->nodes[record->nodes[node].parent];
    int previous = TTT__NO_LINK;
    int32_t *link = &parent->first_child;
    for (; *link != node; link = &record->nodes[previous].next_sibling)
        previous = *link;
    *link = record->nodes[node].next_sibling;
    if (parent->last_child == node)
        parent->last_child = previous;
}

static void link_as_first_child(ttt_record *record, int node)
{
    struct ttt__record_node *parent = &record->nodes[record->nodes[node].parent];
    record->nodes[node].next_sibling = parent->first_child;
    parent->first_child = node;
    if (parent->last_child == TTT__NO_LINK)
        parent->last_child = node;
}

int ttt_record_promote(ttt_record *record, int node)
{
    if (!ttt__is_node(record, node))
        return TTT_ERR_ARGUMENT;
    int status = record->nodes[node].game == 0 ? status_of_line(record, node) : TTT_OK;
    if (status < 0)
        return status;
    record->games[record->nodes[node].game].is_edited = true;
    for (; record->nodes[node].parent != TTT__NO_LINK; node = record->nodes[node].parent) {
        unlink_from_parent(record, node);
        link_as_first_child(record, node);
    }
    return TTT_OK;
}

static bool is_on_first_main_line(const ttt_record *record, int node)
{
    for (int parent; (parent = record->nodes[node].parent) != TTT__NO_LINK; node = parent)
        if (record->nodes[parent].first_child != node)
            return false;
    return node == 0;
}

/* Removes one leaf at a time, which needs no stack. */
static void remove_subtree(ttt_record *record, int top)
{
    for (int node = top; record->nodes[top].game != TTT__NO_LINK;) {
        int leaf = ttt__end_of_line(record, node);
        while (record->nodes[leaf].first_value != TTT__NO_LINK)
            ttt__remove_value(record, leaf, TTT__NO_LINK);
        record->nodes[leaf].game = TTT__NO_LINK;
        node = record->nodes[leaf].parent;
        if (leaf != top)
            unlink_from_parent(record, leaf);
    }
}

int ttt_record_remove(ttt_record *record, int node)
{
    if (ttt_record_parent(record, node) < 0)
        return TTT_ERR_ARGUMENT;
    bool changes_main_line = is_on_first_main_line(record, node);
    unlink_from_parent(record, node);
    int status = changes_main_line ? status_of_line(record, 0) : TTT_OK;
    if (status < 0) {
        link_as_first_child(record, node);
    } else {
        record->games[record->nodes[node].game].is_edited = true;
        remove_subtree(record, node);
    }
    return status;
}
