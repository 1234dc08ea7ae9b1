/*
 * The input is a byte for the rules of `like`, one for its shape and the notation, then a text. Any
 * bytes after a 0xff 0xff are edits. Before and after those, the record must survive being written
 * and read again.
 */
#include "fuzz.h"

enum { MOST_NODES = 2048, LONGEST_TEXT = 4096, LARGEST_REPLAYED = 52 * 52 };

struct bytes {
    char *at;
    int length;
};

/* Gives the file for free(), or no bytes if the format cannot hold the record. */
static struct bytes file_of(const ttt_record *record, int format)
{
    int length = ttt_record_write(record, format, NULL, 0);
    if (length == TTT_ERR_UNSUPPORTED)
        return (struct bytes){0};
    HOLDS(length > 0);
    char *text = malloc((size_t)length + 1);
    HOLDS(ttt_record_write(record, format, text, length + 1) == length);
    return (struct bytes){text, length};
}

static bool is_same_file(struct bytes a, struct bytes b)
{
    if (a.at == NULL || b.at == NULL)
        return a.at == b.at;
    return a.length == b.length && memcmp(a.at, b.at, (size_t)a.length) == 0;
}

static int end_of_main_line(const ttt_record *record, int node)
{
    while (ttt_record_children(record, node, &node, 1) > 0)
        continue;
    return node;
}

static void check_same_position(const ttt_record *a, int ours, const ttt_record *b, int theirs)
{
    ttt_game *games[2];
    int status = ttt_record_game(a, ours, &games[0]);
    HOLDS(ttt_record_game(b, theirs, &games[1]) == status);
    if (status == TTT_OK && ttt_space_count(games[0]) <= LARGEST_REPLAYED) {
        char *saves[] = {save_of(games[0]), save_of(games[1])};
        HOLDS(strcmp(saves[0], saves[1]) == 0);
        free(saves[0]);
        free(saves[1]);
    }
    ttt_game_free(games[0]);
    ttt_game_free(games[1]);
}

static void check_same_properties(const ttt_record *a, int ours, const ttt_record *b, int theirs)
{
    static char keys[2][LONGEST_TEXT], values[2][LONGEST_TEXT];
    int index = 0;
    for (; ttt_record_key(a, ours, index, keys[0], LONGEST_TEXT) >= 0; index++) {
        HOLDS(ttt_record_key(b, theirs, index, keys[1], LONGEST_TEXT) > 0);
        HOLDS(strcmp(keys[0], keys[1]) == 0);
        for (int i = 0, length = 0; length != TTT_ERR_MISSING; i++) {
            length = ttt_record_get(a, ours, keys[0], i, values[0], LONGEST_TEXT);
            HOLDS(ttt_record_get(b, theirs, keys[0], i, values[1], LONGEST_TEXT) == length);
            HOLDS(length < 0 ? i > 0 : memcmp(values[0], values[1], (size_t)length) == 0);
        }
    }
    /* Only a root may gain a property, which is its result. */
    if (ttt_record_key(b, theirs, index, keys[1], LONGEST_TEXT) >= 0)
        HOLDS(strcmp(keys[1], "RE") == 0 && ttt_record_parent(b, theirs) == TTT_ERR_MISSING &&
              ttt_record_key(b, theirs, index + 1, NULL, 0) == TTT_ERR_MISSING);
}

/* Walks both forests level by level. */
static void check_same_forest(const ttt_record *a, const ttt_record *b)
{
    static int ours[MOST_NODES], theirs[MOST_NODES];
    int count = ttt_record_roots(a, ours, MOST_NODES);
    HOLDS(ttt_record_roots(b, theirs, MOST_NODES) == count);
    for (int i = 0; i < count && count < MOST_NODES; i++) {
        int children = ttt_record_children(a, ours[i], ours + count, MOST_NODES - count);
        HOLDS(ttt_record_children(b, theirs[i], theirs + count, MOST_NODES - count) == children);
        HOLDS(ttt_record_space(a, ours[i]) == ttt_record_space(b, theirs[i]));
        HOLDS(children == 0 || ttt_record_parent(a, ours[count]) == ours[i]);
        check_same_properties(a, ours[i], b, theirs[i]);
        if (children != 1 || i < 4)
            check_same_position(a, ours[i], b, theirs[i]);
        count += children;
    }
}

static void check_written(const ttt_record *record, const ttt_game *like)
{
    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_PSQ; format++) {
        struct bytes file = file_of(record, format);
        if (file.at == NULL)
            continue;
        ttt_record *copy;
        HOLDS(ttt_record_read(file.at, (size_t)file.length, like, 0, &copy, NULL, 0) == TTT_OK);
        HOLDS(ttt_record_info(copy, TTT_RECORD_FORMAT) == format);
        HOLDS(ttt_record_info(copy, TTT_RECORD_ASSUMED) == 0 ||
              ttt_record_roots(copy, NULL, 0) > 1);
        check_same_position(record, end_of_main_line(record, 0), copy, end_of_main_line(copy, 0));
        if (format == TTT_FORMAT_SGF)
            check_same_forest(record, copy);

        struct bytes again = file_of(copy, format);
        HOLDS(again.at != NULL);
        if (format == TTT_FORMAT_SGF || ttt_record_info(record, TTT_RECORD_FORMAT) == format)
            HOLDS(is_same_file(file, again));
        free(file.at);
        free(again.at);
        ttt_record_free(copy);
    }
}

/* Takes a key, an index and a value that ends at a NUL. An empty one removes. */
static int set_by(ttt_record *record, int node, const uint8_t **at, const uint8_t *end, int choice)
{
    static const char *const keys[] = {"C", "CA", "RE", "LB", "PSQEND", "PB", "AB", "c"};
    const char *key = keys[choice % 8];
    char text[LONGEST_TEXT], found[LONGEST_TEXT];
    int length = 0, index = choice / 8 % 3;
    for (; *at < end && **at != 0; ++*at)
        text[length++] = (char)**at;
    text[length] = '\0';
    *at += *at < end;
    int status = ttt_record_set(record, node, key, index, length > 0 ? text : NULL);
    if (status == TTT_OK && length > 0)
        HOLDS(ttt_record_get(record, node, key, index, found, sizeof found) == length &&
              strcmp(found, text) == 0);
    return status;
}

static int edit_by(ttt_record *record, const ttt_game *like, const uint8_t **at, const uint8_t *end)
{
    int kind = (*at)[0] % 6, node = (*at)[1], choice = (*at)[2], result;
    *at += 3;
    switch (kind) {
    case 0:
        result = ttt_record_add(record, node, choice);
        HOLDS(result < 0 || (ttt_record_space(record, result) == choice &&
                             ttt_record_add(record, node, choice) == result));
        ttt_game *game;
        HOLDS(result < 0 || ttt_record_game(record, result, &game) == TTT_OK);
        if (result >= 0)
            ttt_game_free(game);
        return result;
    case 1:
        result = ttt_record_promote(record, node);
        for (int first, parent; result == TTT_OK && (parent = ttt_record_parent(record, node)) >= 0;
             node = parent)
            HOLDS(ttt_record_children(record, parent, &first, 1) > 0 && first == node);
        return result;
    case 2:
        result = ttt_record_remove(record, node);
        HOLDS(result < 0 || ttt_record_space(record, node) == TTT_ERR_ARGUMENT);
        return result;
    case 3:
        return like != NULL ? ttt_record_add_game(record, like) : TTT_ERR_ARGUMENT;
    default:
        return set_by(record, node, at, end, choice);
    }
}

static void check_edits(ttt_record *record, const ttt_game *like, const uint8_t *at,
                        const uint8_t *end)
{
    for (int count = 0; end - at >= 3 && count < 16; count++) {
        struct bytes before = file_of(record, TTT_FORMAT_SGF);
        if (edit_by(record, like, &at, end) < 0) {
            struct bytes after = file_of(record, TTT_FORMAT_SGF);
            HOLDS(is_same_file(before, after));
            free(after.at);
        }
        free(before.at);
    }
}

static void check_as_book(const ttt_record *record)
{
    ttt_player *player;
    HOLDS(ttt_player_new(TTT_PLAYER_BEST, 1, &player) == TTT_OK);
    int status = ttt_player_set_book(player, record);
    HOLDS(status == TTT_OK || status == TTT_ERR_SIZE);
    ttt_player_free(player);
}

static bool is_small(const ttt_record *record)
{
    ttt_game *game;
    HOLDS(ttt_record_game(record, end_of_main_line(record, 0), &game) == TTT_OK);
    bool fits = ttt_space_count(game) <= LARGEST_REPLAYED;
    ttt_game_free(game);
    return fits;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int sides[][2] = {{15, 15}, {3, 3}, {6, 7}};
    if (size < 2 || size > LONGEST_TEXT / 2)
        return 0;
    int shape = data[1] / 8 % 4;
    ttt_game *like = shape < 3 ? game_with_rules(sides[shape][0], sides[shape][1], data[0]) : NULL;
    const uint8_t *text = data + 2, *end = data + size, *edits = text;
    while (edits < end && !(end - edits >= 2 && edits[0] == 0xff && edits[1] == 0xff))
        edits++;

    char why[257];
    ttt_record *record;
    int status = ttt_record_read((const char *)text, (size_t)(edits - text), like, data[1] % 8,
                                 &record, why, sizeof why);
    HOLDS((status == TTT_OK) == (record != NULL) && status != TTT_ERR_ARGUMENT);
    HOLDS((status == TTT_OK) == (*why == '\0') && strlen(why) < sizeof why - 1);
    for (const char *c = why; *c != '\0'; c++)
        HOLDS(*c >= ' ' && *c <= '~');

    /* Making a huge board again and again would use up the run. */
    if (status == TTT_OK && is_small(record)) {
        check_written(record, like);
        if (edits < end) {
            check_edits(record, like, edits + 2, end);
            check_written(record, like);
        }
        check_as_book(record);
    }
    ttt_record_free(record);
    ttt_game_free(like);
    return 0;
}
