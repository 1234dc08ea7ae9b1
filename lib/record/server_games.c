/*
 * Lists of moves as records. A game server puts tags before each game of a file:
 *
 *     [Black "north"]
 *     [Result "1-0"]
 *
 *     1. h8 a1 2. i8 1-0
 *
 * "Black" is the first seat, even if its player ends up with the white stones after a swap.
 * The tags are read from the bytes as they came, since decoding changes the case of letters.
 */
#include "base/memory.h"
#include "record/formats.h"

/* A tag that is not here becomes a line of the game's comment, GC. */
static const struct {
    char tag[9];
    char keys[2][3]; /* if the first seat had X, and if it had O */
} keys_of_tags[] = {{"Black", {"PB", "PW"}},    {"White", {"PW", "PB"}}, {"BlackElo", {"BR", "WR"}},
                    {"WhiteElo", {"WR", "BR"}}, {"Date", {"DT", "DT"}},  {"Event", {"EV", "EV"}},
                    {"Site", {"PC", "PC"}},     {"Round", {"RO", "RO"}}};

bool ttt__take_server_tag(struct ttt__span *rest, struct ttt__span *name, struct ttt__span *value)
{
    struct ttt__span text = *rest;
    ttt__skip(&text, TTT__WHITE);
    if (!ttt__take(&text, "["))
        return false;
    name->at = text.at;
    bool has_name = ttt__take_letters(&text) >= 0;
    name->end = text.at;
    ttt__skip(&text, " \t");
    if (!has_name || !ttt__take_any(&text, "\"|\xe2\x80\x9c"))
        return false;
    /* The value may hold quotes and brackets, so it ends only where the two stand together. */
    for (value->at = text.at; text.at < text.end && !ttt__next_is(text, "\r\n"); text.at++) {
        value->end = text.at;
        if (ttt__take_any(&text, "\"]|\xe2\x80\x9d]")) {
            *rest = text;
            return true;
        }
    }
    return false;
}

/* Takes a game's tags and its moves, which end at a line that starts with a tag. */
static struct ttt__span take_server_game(struct ttt__span *rest)
{
    struct ttt__span game = *rest, name, value;
    while (ttt__take_server_tag(rest, &name, &value))
        continue;
    for (struct ttt__span next = *rest;
         rest->at < rest->end && !ttt__take_server_tag(&next, &name, &value); next = *rest) {
        ttt__skip(rest, TTT__WHITE);
        ttt__take_raw_line(rest);
    }
    game.end = rest->at;
    return game;
}

/* A new record is in UTF-8, and the library takes a byte that is not for Latin-1. */
static void write_tag_value(struct ttt__writer *out, struct ttt__span text, bool is_date)
{
    while (text.at < text.end) {
        if (ttt__length(text) > 1 && *text.at == '\\' && ttt__is_in(text.at[1], "\"\\"))
            text.at++;
        const char *start = text.at;
        int code = ttt__take_character(&text);
        if (code > 0x7f && text.at == start + 1) {
            ttt__write_char(out, (char)(0xc0 | code >> 6));
            ttt__write_char(out, (char)(0x80 | (code & 0x3f)));
        } else if (is_date && code == '.') {
            ttt__write_char(out, '-');
        } else {
            while (start < text.at)
                ttt__write_char(out, *start++);
        }
    }
}

static const char *key_of_tag(struct ttt__span name, bool first_has_o)
{
    for (size_t i = 0; i < sizeof keys_of_tags / sizeof *keys_of_tags; i++)
        if (ttt__is_string(name, keys_of_tags[i].tag))
            return keys_of_tags[i].keys[first_has_o];
    return NULL;
}

/* Gives a root the properties of its game's tags. */
static int keep_server_tags(struct ttt__record_reading *reading, int root, struct ttt__span text,
                            struct ttt__list_notes notes)
{
    ttt_record *record = reading->record;
    bool first_has_o = notes.has_swapped != (ttt_rules(reading->draft.game) & TTT_RULE_O_STARTS);
    int capacity = 2 * ttt__length(text) + 1, status = TTT_OK;
    char *memory = ttt__allocate(2 * (size_t)capacity);
    if (memory == NULL)
        return TTT_ERR_MEMORY;
    struct ttt__writer comment = ttt__writer_over(memory, capacity);
    for (struct ttt__span name, value;
         status == TTT_OK && ttt__take_server_tag(&text, &name, &value);) {
        const char *key = key_of_tag(name, first_has_o);
        if (ttt__is_string(name, "Result")) {
            notes.score = notes.score != TTT_IN_PROGRESS ? notes.score : ttt__take_score(&value);
        } else if (key != NULL) {
            struct ttt__writer out = ttt__writer_over(memory + capacity, capacity);
            write_tag_value(&out, value, ttt__is_string(name, "Date"));
            status = ttt_record_set(record, root, key, 0, out.text);
        } else {
            ttt__write_run(&comment, '\n', comment.length > 0);
            write_tag_value(&comment, name, false);
            ttt__write(&comment, ": ");
            write_tag_value(&comment, value, false);
        }
    }
    if (status == TTT_OK && comment.length > 0)
        status = ttt_record_set(record, root, "GC", 0, comment.text);
    ttt__release(memory);
    int outcome = first_has_o && notes.score != TTT_DRAW ? ttt__opponent(notes.score) : notes.score;
    if (status == TTT_OK && notes.score != TTT_IN_PROGRESS)
        status = ttt_record_set(record, root, "RE", 0, ttt__sgf_result(outcome));
    return status;
}

int ttt__keep_unplayed_move(struct ttt__draft *draft, struct ttt__list_notes *notes, int space,
                            struct ttt__span name)
{
    ttt_record *record = notes->record;
    ttt__erase(&draft->why);
    if (notes->root == 0) {
        notes->root = ttt_record_add_game(record, draft->game);
        if (notes->root < 0)
            return ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
        notes->last_node = ttt__end_of_line(record, notes->root);
    }
    if (!ttt__reserve_in_forest(record, 0, 1, 0))
        return ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
    int previous = record->nodes[notes->last_node].mover;
    int mover = previous != TTT_EMPTY ? ttt__opponent(previous) : ttt_current_turn(draft->game);
    int node = ttt__append_move(record, notes->last_node, ttt__max(space, 0), mover);
    notes->last_node = node;
    if (space >= 0)
        return TTT_OK;
    record->nodes[node].col = TTT__NO_POINT;
    int value = ttt__insert_text(record, node, TTT__NO_LINK, mover == TTT_X ? "B" : "W", name);
    return value < 0 ? ttt__refuse_plainly(&draft->why, value) : TTT_OK;
}

static int read_server_game(struct ttt__record_reading *reading, struct ttt__span text,
                            int notation)
{
    struct ttt__draft list = {.game = reading->draft.game, .why = reading->draft.why};
    struct ttt__list_notes notes = {.record =
                                        reading->record->game_count > 0 ? reading->record : NULL};
    int status = ttt__decode(text, &list.plain, &list.why);
    if (status == TTT_OK) {
        list.rest = ttt__all_of(list.plain);
        status = ttt__play_move_list(&list, notation, &notes);
    }
    ttt__release(list.plain.start);
    reading->draft.why = list.why;
    if (status < 0)
        return status;
    int root = notes.root > 0 ? notes.root : ttt__add_drafted_game(reading);
    if (root < 0)
        return root;
    status = keep_server_tags(reading, root, text, notes);
    return status < 0 ? ttt__refuse_plainly(&reading->draft.why, status) : TTT_OK;
}

int ttt__read_lists(struct ttt__record_reading *reading, int notation)
{
    int status = TTT_OK;
    for (struct ttt__span rest = reading->draft.rest; status == TTT_OK && rest.at < rest.end;) {
        int earlier_games = reading->record->game_count;
        status = read_server_game(reading, take_server_game(&rest), notation);
        if (status < 0 && earlier_games > 0)
            ttt__write(&reading->draft.why, " (in game %d)", earlier_games + 1);
    }
    return status;
}
