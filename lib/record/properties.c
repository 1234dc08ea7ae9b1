/*
 * The properties of a node. Its values are one list, in the order of the file. Real files repeat a
 * name in a node, so the values of one property need not be neighbours.
 */
#include "base/memory.h"
#include "record/forest.h"

enum { MOST_VALUE_BYTES = 32 << 20 };

bool ttt__is_own_key(const char *key)
{
    static const char own[][3] = {"B", "W", "AB", "AW", "AE", "PL", "SZ", "RU", "KR", "FF", "GM"};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++)
        if (strcmp(key, own[i]) == 0)
            return true;
    return false;
}

/* Where a property's value number `index` is, or would go. */
struct value_place {
    int found;  /* the value, or TTT__NO_LINK */
    int after;  /* the value before that place, or TTT__NO_LINK at the start of the list */
    int passed; /* how many of the property's values come before it */
};

static struct value_place place_of_value(const ttt_record *record, int node, const char *key,
                                         int index)
{
    struct value_place place = {TTT__NO_LINK, TTT__NO_LINK, 0};
    int previous = TTT__NO_LINK;
    for (int i = record->nodes[node].first_value; i != TTT__NO_LINK; i = record->values[i].next) {
        bool matches = ttt__has_key(&record->values[i], key);
        if (matches && place.passed == index)
            return (struct value_place){i, previous, index};
        place.passed += matches;
        if (matches || place.passed == 0)
            place.after = i;
        previous = i;
    }
    return place;
}

const struct ttt__record_value *ttt__first_value_of(const ttt_record *record, int node,
                                                    const char *key)
{
    int found = place_of_value(record, node, key, 0).found;
    return found != TTT__NO_LINK ? &record->values[found] : NULL;
}

int ttt__find_node_with(const ttt_record *record, int node, const char *key)
{
    while (node != TTT__NO_LINK && ttt__first_value_of(record, node, key) == NULL)
        node = record->nodes[node].first_child;
    return node;
}

int ttt__insert_text(ttt_record *record, int node, int after, const char *key,
                     struct ttt__span text)
{
    size_t key_bytes = strlen(key) + 1, length = (size_t)ttt__length(text);
    char *block =
        ttt__reserve_in_forest(record, 0, 0, 1) ? ttt__allocate(key_bytes + length) : NULL;
    if (block == NULL)
        return TTT_ERR_MEMORY;
    memcpy(block, key, key_bytes);
    memcpy(block + key_bytes, text.at, length);
    struct ttt__record_value value = {block, (int32_t)key_bytes, (int32_t)length,
                                      .escaping = TTT__UNESCAPED};
    return ttt__insert_value(record, node, after, value);
}

/* Says whether a reader finds a value's end without knowing the charset, and looks on past it. */
static bool may_precede_charset(const struct ttt__record_value *value)
{
    struct ttt__span text = ttt__text_of(value);
    return ttt__is_own_key(value->key) && ttt__is_all_ascii(text) && !ttt__has(text, '(');
}

void ttt__put_charset_first(ttt_record *record, int root)
{
    struct value_place place = place_of_value(record, root, "CA", 0);
    if (place.found == TTT__NO_LINK)
        return;
    int32_t *link = &record->nodes[root].first_value;
    while (may_precede_charset(&record->values[*link]))
        link = &record->values[*link].next;
    if (*link == place.found)
        return;
    record->values[place.after].next = record->values[place.found].next;
    record->values[place.found].next = *link;
    *link = place.found;
}

int ttt_record_key(const ttt_record *record, int node, int index, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (!ttt__is_node(record, node) || index < 0 || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    const char *previous_key = "";
    for (int i = record->nodes[node].first_value; i != TTT__NO_LINK; i = record->values[i].next) {
        const struct ttt__record_value *value = &record->values[i];
        bool is_new = !ttt__has_key(value, previous_key) && !ttt__is_own_key(value->key) &&
                      ttt__first_value_of(record, node, value->key) == value;
        if (is_new && index-- == 0) {
            ttt__write(&out, "%s", value->key);
            return out.length;
        }
        previous_key = value->key;
    }
    return TTT_ERR_MISSING;
}

int ttt_record_get(const ttt_record *record, int node, const char *key, int index, char *text,
                   int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (!ttt__is_node(record, node) || key == NULL || index < 0 || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    int found = place_of_value(record, node, key, index).found;
    if (found == TTT__NO_LINK)
        return TTT_ERR_MISSING;
    const struct ttt__record_value *value = &record->values[found];
    ttt__write_with_escaping(&out, ttt__text_of(value), value->escaping, TTT__UNESCAPED);
    return out.length;
}

static bool is_capital_letters(const char *key)
{
    const char *end = key;
    while (*end >= 'A' && *end <= 'Z')
        end++;
    return end > key && *end == '\0';
}

int ttt_record_set(ttt_record *record, int node, const char *key, int index, const char *text)
{
    if (!ttt__is_node(record, node) || key == NULL || !is_capital_letters(key) || index < 0)
        return TTT_ERR_ARGUMENT;
    if (ttt__is_own_key(key))
        return TTT_ERR_UNSUPPORTED;
    struct value_place place = place_of_value(record, node, key, index);
    if (place.found == TTT__NO_LINK && (text == NULL || index > place.passed))
        return TTT_ERR_MISSING;
    if (text != NULL) {
        if (strlen(key) + strlen(text) > MOST_VALUE_BYTES)
            return TTT_ERR_SIZE;
        place.after = ttt__insert_text(record, node, place.after, key, ttt__span_of(text));
        if (place.after < 0)
            return TTT_ERR_MEMORY;
    }
    if (place.found != TTT__NO_LINK)
        ttt__remove_value(record, node, place.after);
    if (record->nodes[node].parent == TTT__NO_LINK)
        ttt__put_charset_first(record, node);
    return TTT_OK;
}
