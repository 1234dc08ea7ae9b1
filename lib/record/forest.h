/*
 * What is behind a ttt_record: an array each of games, nodes and values, linked by their indices.
 *
 *     game --root--> node --first_child--> node --next_sibling--> node
 *                     |
 *                first_value --> value --next--> value
 *
 * The record owns all three, and all that they point to. A removed node keeps its place in the
 * array, which is why its number is never reused.
 */
#ifndef TTT_LIB_FOREST_H
#define TTT_LIB_FOREST_H

#include "record/sgf_escapes.h"
#include <ttt/record.h>

enum { TTT__NO_LINK = -1 };

/* In the place of a move's column. A move that is no point keeps its text as a value. */
enum { TTT__PASS = -1, TTT__NO_POINT = -2 };

/* The shape and the rules of a game. A file may state some that make no valid game. */
struct ttt__game_kind {
    int rows, cols, k, rules;
};

struct ttt__record_game {
    struct ttt__game_kind kind;
    int root;
    int status; /* TTT_ERR_SYNTAX if the file's statement of the kind is malformed */
    /* The board and the side to move of a game that was added with its board set, or NULL. An SGF's
     * set-ups are values instead, but those cannot name every space of a large board. */
    uint8_t *set_marks;
    int set_turn;
    bool is_guessed; /* its file left k or the rules open */
    bool is_edited;  /* a node has been added, promoted or removed since it was read */
};

struct ttt__record_node {
    int32_t parent, first_child, last_child, next_sibling, first_value;
    int32_t game; /* TTT__NO_LINK once the node is removed */
    int16_t col, row;
    uint8_t mover; /* TTT_EMPTY if the node has no move */
};

/*
 * One value of a property. A value from an SGF lies in the record's copy of the file with its
 * escapes, so that it is written again byte for byte. Any other is TTT__UNESCAPED, and has a block
 * of its own, which starts with the key.
 */
struct ttt__record_value {
    char *key;
    int32_t text_offset; /* from the key */
    int32_t length;
    int32_t next;
    uint8_t escaping;
};

struct ttt_record {
    struct ttt__record_game *games;
    struct ttt__record_node *nodes;
    struct ttt__record_value *values;
    int game_count, node_count, value_count;
    int game_capacity, node_capacity, value_capacity;
    int spare_value; /* starts the list of the places that removed values have left */
    char *file;      /* the copy of an SGF, or NULL */
    int format;
    bool is_assumed;
};

static inline bool ttt__is_node(const ttt_record *record, int node)
{
    return record != NULL && node >= 0 && node < record->node_count &&
           record->nodes[node].game != TTT__NO_LINK;
}

static inline struct ttt__game_kind ttt__kind_of(const ttt_game *game)
{
    return (struct ttt__game_kind){ttt_rows(game), ttt_cols(game), ttt_line_length(game),
                                   ttt_rules(game)};
}

static inline struct ttt__span ttt__text_of(const struct ttt__record_value *value)
{
    const char *text = value->key + value->text_offset;
    return (struct ttt__span){text, text + value->length};
}

static inline struct ttt__span ttt__span_of(const char *string)
{
    return (struct ttt__span){string, string + strlen(string)};
}

static inline bool ttt__has_key(const struct ttt__record_value *value, const char *key)
{
    return value->key == key || (value->key[0] == key[0] && strcmp(value->key, key) == 0);
}

/* forest.c */

/* Gives a record without a game, which no caller may get, or NULL if there is no memory. */
ttt_record *ttt__new_forest(void);

/* Makes room for that many more of each, so that the next three functions cannot fail. */
bool ttt__reserve_in_forest(ttt_record *record, int games, int nodes, int values);

/* Adds a game of no kind yet, and gives its root. */
int ttt__append_game(ttt_record *record);

/* Adds a last child without a move, and gives it. */
int ttt__append_child(ttt_record *record, int parent);

/* Puts a value after another, or first if `after` is TTT__NO_LINK, and gives its index. */
int ttt__insert_value(ttt_record *record, int node, int after, struct ttt__record_value value);

/* Removes the value that comes after another, or the first. */
void ttt__remove_value(ttt_record *record, int node, int after);

/* As ttt__append_child(), with a move on the board. */
int ttt__append_move(ttt_record *record, int parent, int space, int mover);

/* Follows the first children down from a node, and gives the last. */
int ttt__end_of_line(const ttt_record *record, int node);

/* Gives the space of a node's move, TTT_ERR_SPACE, TTT_ERR_SYNTAX, or TTT_ERR_MISSING for a pass.
 */
int ttt__space_of_move(const ttt_record *record, const struct ttt__record_node *node);

/* properties.c */

/* Says whether the library keeps a property for itself. */
bool ttt__is_own_key(const char *key);

/* Gives a property's first value in a node, or NULL. */
const struct ttt__record_value *ttt__first_value_of(const ttt_record *record, int node,
                                                    const char *key);

/* The same in the first node that has one, from `node` down the main line. */
int ttt__find_node_with(const ttt_record *record, int node, const char *key);

/* As ttt__insert_value(), for a copy of a text without escapes. It may give TTT_ERR_MEMORY. */
int ttt__insert_text(ttt_record *record, int node, int after, const char *key,
                     struct ttt__span text);

/*
 * Moves a root's CA ahead of all but the library's own properties, such as FF and SZ. A reader
 * cannot tell where other values end until it knows the charset.
 */
void ttt__put_charset_first(ttt_record *record, int root);

#endif
