/* Builds a record from the tokens of an SGF file, and works out each game's shape and rules. */
#include "base/memory.h"
#include "record/formats.h"
#include "record/replay.h"
#include "record/sgf_syntax.h"

enum { DEFAULT_SGF_SIDE = 15 };

/* Text outside the games is kept in private properties of a root, so what is written is plain SGF.
 */
#define TEXT_BEFORE_KEY "TEXTBEFORE"
#define TEXT_AFTER_KEY "TEXTAFTER"

struct sgf_counts {
    int games, nodes, values, depth;
};

static bool is_move_key(const char *key)
{
    return (key[0] == 'B' || key[0] == 'W') && key[1] == '\0';
}

/*
 * A first walk finds any fault of syntax, so that a cut-off file is never blamed on a move. It also
 * sizes the arrays, since growing them would take twice the memory.
 */
static int count_sgf(struct ttt__sgf_walk walk, struct sgf_counts *counts)
{
    int token;
    while ((token = ttt__sgf_next(&walk)) > TTT__SGF_END) {
        counts->games += token == TTT__SGF_OPEN && walk.depth == 1;
        counts->nodes += token == TTT__SGF_NODE;
        counts->values += token == TTT__SGF_VALUE &&
                          !(ttt__length(walk.name) == 1 && ttt__next_is(walk.name, "BW"));
        counts->depth = ttt__max(counts->depth, walk.depth);
    }
    return token;
}

struct sgf_builder {
    ttt_record *record;
    struct ttt__sgf_walk walk; /* over the caller's text, whose copy has the same offsets */
    int node, last_value;
    char *key; /* in the copy */
};

/* Makes the present name a string in the record's copy of the file, without its small letters. */
static char *key_in_copy(struct sgf_builder *builder)
{
    struct ttt__span name = builder->walk.name;
    char *key = builder->record->file + (name.at - builder->walk.start), *end = key;
    for (; key != builder->key && name.at < name.end; name.at++)
        if (*name.at < 'a')
            *end++ = *name.at;
    if (key != builder->key)
        *end = '\0';
    return builder->key = key;
}

static void start_sgf_node(struct sgf_builder *builder)
{
    builder->node = builder->node == TTT__NO_LINK
                        ? ttt__append_game(builder->record)
                        : ttt__append_child(builder->record, builder->node);
    builder->last_value = TTT__NO_LINK;
}

/* Real files repeat a move in its node, which counts once. Another move gets a node of its own. */
static void add_sgf_move(struct sgf_builder *builder, int mover, int col, int row)
{
    const struct ttt__record_node *present = &builder->record->nodes[builder->node];
    bool is_repeated = present->mover == mover && present->col == col && present->row == row;
    if (present->mover != TTT_EMPTY && (!is_repeated || col == TTT__NO_POINT))
        start_sgf_node(builder);
    struct ttt__record_node *node = &builder->record->nodes[builder->node];
    node->mover = (uint8_t)mover;
    node->col = (int16_t)col;
    node->row = (int16_t)row;
}

/* Says whether there was the memory. The first walk did not count a second move or a bad one. */
static bool add_sgf_value(struct sgf_builder *builder)
{
    ttt_record *record = builder->record;
    const struct ttt__sgf_walk *walk = &builder->walk;
    char *key = key_in_copy(builder);
    if (is_move_key(key)) {
        struct ttt__span text = ttt__trimmed(walk->value, TTT__WHITE);
        int col = TTT__PASS, row = 0;
        ttt__take_sgf_point(&text, &col, &row);
        col = text.at < text.end ? TTT__NO_POINT : col;
        bool needs_node = record->nodes[builder->node].mover != TTT_EMPTY;
        if (needs_node && !ttt__reserve_in_forest(record, 0, 1, 0))
            return false;
        add_sgf_move(builder, key[0] == 'B' ? TTT_X : TTT_O, col, row);
        if (col != TTT__NO_POINT)
            return true;
    }
    if (!ttt__reserve_in_forest(record, 0, 0, 1))
        return false;
    struct ttt__record_value value = {key, (int32_t)(walk->value.at - walk->name.at),
                                      ttt__length(walk->value),
                                      .escaping = (uint8_t)walk->escaping};
    builder->last_value = ttt__insert_value(record, builder->node, builder->last_value, value);
    return true;
}

/* Adds text from outside the games to the latest root. Says whether there was the memory. */
static bool keep_outside_text(ttt_record *record, const char *key, struct ttt__span text)
{
    /* Files that were joined leave byte-order marks between games, and DOS leaves a Ctrl-Z. */
    if (ttt__is_all(text, TTT__WHITE "\x1a\xef\xbb\xbf"))
        return true;
    int root = record->games[record->game_count - 1].root, last = TTT__NO_LINK;
    for (int i = record->nodes[root].first_value; i != TTT__NO_LINK; i = record->values[i].next)
        last = i;
    return ttt__insert_text(record, root, last, key, ttt__trimmed(text, TTT__WHITE)) >= 0;
}

/* Ends a game, and says whether there was the memory. */
static bool end_sgf_game(struct sgf_builder *builder)
{
    ttt_record *record = builder->record;
    int root = record->games[record->game_count - 1].root;
    if (record->game_count == 1 &&
        !keep_outside_text(record, TEXT_BEFORE_KEY, builder->walk.outside))
        return false;
    ttt__put_charset_first(record, root);
    return !builder->walk.is_recoded || ttt_record_set(record, root, "CA", 0, "UTF-8") == TTT_OK;
}

/* `branches` has room for the node at which each open tree started. */
static bool build_sgf_trees(struct sgf_builder *builder, int32_t *branches)
{
    bool has_memory = true;
    for (int token; has_memory && (token = ttt__sgf_next(&builder->walk)) > TTT__SGF_END;) {
        if (token == TTT__SGF_OPEN) {
            branches[builder->walk.depth - 1] = builder->node;
            if (builder->walk.depth == 1 && builder->record->game_count > 0)
                has_memory =
                    keep_outside_text(builder->record, TEXT_AFTER_KEY, builder->walk.outside);
        } else if (token == TTT__SGF_CLOSE) {
            builder->node = branches[builder->walk.depth];
            has_memory = builder->walk.depth > 0 || end_sgf_game(builder);
        } else if (token == TTT__SGF_VALUE) {
            has_memory = add_sgf_value(builder);
        } else {
            const ttt_record *record = builder->record;
            has_memory = record->node_count < record->node_capacity ||
                         ttt__reserve_in_forest(builder->record, 0, 1, 0);
            if (has_memory)
                start_sgf_node(builder);
        }
    }
    return has_memory && keep_outside_text(builder->record, TEXT_AFTER_KEY, builder->walk.outside);
}

/* Reads "15" or "7:6", where one number alone stands for both. Says how many there were, or 0. */
static int read_number_pair(const struct ttt__record_value *value, int pair[2])
{
    struct ttt__span text = ttt__trimmed(ttt__text_of(value), TTT__WHITE);
    pair[0] = ttt__take_number(&text);
    bool has_two = ttt__take(&text, ":");
    pair[1] = has_two ? ttt__take_number(&text) : pair[0];
    return pair[0] < 0 || pair[1] < 0 || text.at < text.end ? 0 : 1 + has_two;
}

/*
 * Reads SZ or KR from the first node of the main line that has it. Gives 1 if there is one, 0 if
 * there is none, or TTT_ERR_SYNTAX.
 */
static int read_stated_pair(const ttt_record *record, int root, const char *key, int pair[2],
                            struct ttt__writer *why)
{
    bool is_size = key[0] == 'S', is_found = false;
    int node = ttt__find_node_with(record, root, key);
    for (int i = node != TTT__NO_LINK ? record->nodes[node].first_value : TTT__NO_LINK;
         i != TTT__NO_LINK; i = record->values[i].next) {
        const struct ttt__record_value *value = &record->values[i];
        if (!ttt__has_key(value, key))
            continue;
        int numbers[2];
        if (read_number_pair(value, numbers) < (is_size ? 1 : 2))
            return ttt__refuse_sgf_value(why, TTT_ERR_SYNTAX, key, ttt__text_of(value),
                                         is_size ? "is no size such as 15 or 7:6"
                                                 : "is not k and the rule flags, such as 4:8");
        if (is_found && memcmp(numbers, pair, sizeof numbers) != 0)
            return ttt__refuse_sgf_value(why, TTT_ERR_SYNTAX, key, ttt__text_of(value),
                                         "contradicts the value before it");
        memcpy(pair, numbers, sizeof numbers);
        is_found = true;
    }
    return is_found;
}

static void note_sgf_rule(const ttt_record *record, int root, struct ttt__stated *stated)
{
    int node = ttt__find_node_with(record, root, "RU");
    for (int i = node != TTT__NO_LINK ? record->nodes[node].first_value : TTT__NO_LINK;
         i != TTT__NO_LINK; i = record->values[i].next)
        if (ttt__has_key(&record->values[i], "RU"))
            ttt__note_rule_name(stated, ttt__text_of(&record->values[i]));
}

/* The side that moves on the empty board, or TTT_EMPTY if the main line does not show one. */
static int side_that_starts(const ttt_record *record, int node)
{
    int named = TTT_EMPTY;
    for (; node != TTT__NO_LINK; node = record->nodes[node].first_child) {
        if (ttt__has_set_up(record, node))
            return TTT_EMPTY;
        if (record->nodes[node].mover != TTT_EMPTY)
            return ttt_record_space(record, node) >= 0 ? record->nodes[node].mover : named;
        named = named != TTT_EMPTY ? named : ttt__named_mover(record, node);
    }
    return named;
}

/* Only the first game's fault refuses the file, so only that one gets a reason. */
static void decide_sgf_game(struct ttt__record_reading *reading, int index)
{
    ttt_record *record = reading->record;
    struct ttt__record_game *game = &record->games[index];
    struct ttt__writer nowhere = {0}, *why = index == 0 ? &reading->draft.why : &nowhere;
    int size[2] = {DEFAULT_SGF_SIDE, DEFAULT_SGF_SIDE}, own[2] = {0};
    int found = read_stated_pair(record, game->root, "SZ", size, why);
    found = found < 0 ? found : read_stated_pair(record, game->root, "KR", own, why);
    if (found < 0) {
        game->status = found;
        return;
    }
    struct ttt__stated stated = {.rows = size[1],
                                 .cols = size[0],
                                 .has_k_and_rules = found > 0,
                                 .k = own[0],
                                 .rules = own[1]};
    note_sgf_rule(record, game->root, &stated);
    game->kind = ttt__decide_kind(&stated, &reading->unstated);
    game->is_guessed = ttt__is_guess(&stated, game->kind);
    int starter = stated.has_k_and_rules ? TTT_EMPTY : side_that_starts(record, game->root);
    if (starter != TTT_EMPTY)
        game->kind.rules =
            (game->kind.rules & ~TTT_RULE_O_STARTS) | (starter == TTT_O ? TTT_RULE_O_STARTS : 0);
    if (index == 0)
        record->is_assumed = !ttt__states_rules(&stated);
}

int ttt__read_sgf(struct ttt__record_reading *reading)
{
    ttt_record *record = reading->record;
    struct ttt__draft *draft = &reading->draft;
    struct ttt__sgf_walk walk = {.rest = draft->rest,
                                 .why = &draft->why,
                                 .start = draft->rest.at,
                                 .is_utf8 = !ttt__is_all_ascii(draft->rest) &&
                                            ttt__is_utf8(draft->rest, TTT__UNESCAPED),
                                 .has_byte_order_mark = reading->has_byte_order_mark,
                                 .stops_at_first = reading->stops_at_first_game};
    struct sgf_builder builder = {record, walk, .node = TTT__NO_LINK};
    struct sgf_counts counts = {0};
    if (count_sgf(walk, &counts) < 0)
        return TTT_ERR_SYNTAX;

    record->file = ttt__allocate((size_t)ttt__length(draft->rest));
    int32_t *branches = ttt__allocate((size_t)counts.depth * sizeof *branches);
    bool has_memory = record->file != NULL && branches != NULL &&
                      ttt__reserve_in_forest(record, counts.games, counts.nodes, counts.values);
    if (has_memory) {
        memcpy(record->file, draft->rest.at, (size_t)ttt__length(draft->rest));
        has_memory = build_sgf_trees(&builder, branches);
    }
    ttt__release(branches);
    if (!has_memory)
        return ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
    for (int i = 0; i < record->game_count; i++)
        decide_sgf_game(reading, i);
    return ttt__replay(record, ttt__end_of_line(record, 0), draft);
}
