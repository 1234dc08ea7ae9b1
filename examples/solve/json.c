#include "json.h"

#include "../common/foul.h"
#include "../common/record_text.h"
#include "../common/score.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A message may repeat bytes that were typed, which need not be UTF-8. */
void json_error(const char *message)
{
    fputs("{\"error\":\"", stdout);
    for (const char *c = message; *c != '\0'; c++) {
        if (*c == '"' || *c == '\\')
            putchar('\\');
        putchar(*c >= ' ' && *c <= '~' ? *c : '?');
    }
    puts("\"}");
}

/* Each of these prints a member that follows another. No text needs an escape. */

static void put_text(const char *key, const char *text)
{
    if (text != NULL)
        printf(",\"%s\":\"%s\"", key, text);
    else
        printf(",\"%s\":null", key);
}

static void put_count(const char *key, int64_t count)
{
    if (count >= 0)
        printf(",\"%s\":%" PRId64, key, count);
    else
        put_text(key, NULL);
}

static void put_truth(const char *key, bool truth)
{
    printf(",\"%s\":%s", key, truth ? "true" : "false");
}

static void put_side(const char *key, int mark)
{
    static const char *const sides[] = {[TTT_EMPTY] = NULL, [TTT_X] = "X", [TTT_O] = "O"};
    put_text(key, sides[mark]);
}

static void put_value(int value)
{
    static const char *const values[] = {[TTT_VALUE_UNKNOWN] = "unknown",
                                         [TTT_VALUE_LOSS] = "loss",
                                         [TTT_VALUE_DRAW] = "draw",
                                         [TTT_VALUE_WIN] = "win"};
    put_text("value", values[value]);
}

static void put_score(int score)
{
    put_count("score", score);
    put_truth("proved", is_proved(score));
}

/* Starts a move's object, which the caller closes. */
static void open_move(struct view view, int space, const char *before)
{
    printf("%s{\"space\":%d", before, space);
    put_text("name", space_name(view, space).text);
}

static const char *comma_unless(bool is_first)
{
    return is_first ? "" : ",";
}

/* Starts the whole object, which the caller closes. */
static void open_position(struct view view)
{
    const ttt_game *game = view.game;
    printf("{\"rows\":%d", ttt_rows(game));
    put_count("cols", ttt_cols(game));
    put_count("k", ttt_line_length(game));
    fputs(",\"rules\":[", stdout);
    for (int bit = 0, count = 0; bit < RULE_COUNT; bit++)
        if (ttt_rules(game) >> bit & 1)
            printf("%s\"%s\"", comma_unless(count++ == 0), rule_names[bit]);
    putchar(']');
    put_text("notation", notation_names[view.notation]);

    fputs(",\"board\":\"", stdout);
    for (int space = 0; space < ttt_space_count(game); space++) {
        if (space > 0 && space % ttt_cols(game) == 0)
            putchar('/');
        putchar(letter_of(ttt_mark_at(game, space)));
    }
    putchar('"');
    put_side("turn", ttt_current_turn(game));
    put_side("winner", ttt_winner(game));
    put_text("foul", final_foul(game));
}

/* A file's text is the only kind that needs escapes. */
static void put_property(const char *key, const struct start *start, const char *property)
{
    char *text = shown_game_property(start, property);
    if (text == NULL) {
        put_text(key, NULL);
        return;
    }
    printf(",\"%s\":\"", key);
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        unsigned code = (unsigned)take_code_point(&at, end);
        if (code > 0xffff)
            printf("\\u%04x\\u%04x", 0xd800 + ((code - 0x10000) >> 10), 0xdc00 + (code & 0x3ff));
        else if (code > '~')
            printf("\\u%04x", code);
        else
            printf(code == '"' || code == '\\' ? "\\%c" : "%c", (char)code);
    }
    putchar('"');
    free(text);
}

/* A save or a board says nothing that the position does not. */
static void put_record(const struct start *start)
{
    if (start->record == NULL || start->format == TTT_FORMAT_SAVE ||
        start->format == TTT_FORMAT_BOARD)
        return;
    printf(",\"record\":{\"game\":%d", start->game_number);
    put_count("games", ttt_record_roots(start->record, NULL, 0));
    if (start->game_number == 1 || start->assumes_k)
        put_truth("assumed",
                  start->assumes_k || ttt_record_info(start->record, TTT_RECORD_ASSUMED) == 1);
    else
        put_text("assumed", NULL);
    put_property("x", start, "PB");
    put_property("o", start, "PW");
    put_property("result", start, "RE");
    putchar('}');
}

static void put_values(struct view view, const uint8_t *values)
{
    fputs(",\"moves\":[", stdout);
    for (int space = 0, count = 0; space < ttt_space_count(view.game); space++) {
        if (values[space] == TTT_VALUE_OCCUPIED)
            continue;
        open_move(view, space, comma_unless(count++ == 0));
        put_value(values[space]);
        putchar('}');
    }
    putchar(']');
}

static void put_estimate(struct view view, const struct estimate *estimate)
{
    fputs(",\"estimate\":{\"moves\":[", stdout);
    for (int i = 0; i < estimate->move_count; i++) {
        open_move(view, estimate->moves[i].space, comma_unless(i == 0));
        put_score(estimate->moves[i].score);
        putchar('}');
    }
    fputs("],\"line\":[", stdout);
    for (int i = 0; i < estimate->line_length; i++) {
        open_move(view, estimate->line[i], comma_unless(i == 0));
        putchar('}');
    }
    putchar(']');
    put_score(estimate->moves[0].score);
    put_count("depth", estimate->depth);
    putchar('}');
}

void json_answer(const struct start *start, const struct answer *answer)
{
    struct view view = {start->game, start->notation};
    open_position(view);
    put_record(start);
    if (answer != NULL) {
        put_value(answer->value);
        if (answer->value != TTT_VALUE_UNKNOWN) {
            open_move(view, answer->space, ",\"best\":");
            putchar('}');
        } else {
            put_text("best", NULL);
            put_estimate(view, &answer->estimate);
        }
        put_count("plies", answer->plies);
        put_count("nodes", answer->nodes);
        put_truth("interrupted", answer->was_interrupted);
        if (answer->values != NULL)
            put_values(view, answer->values);
    }
    puts("}");
}

void json_review(const struct start *start, const struct review *review, bool was_interrupted)
{
    struct view view = {start->game, start->notation};
    open_position(view);
    put_record(start);
    put_truth("interrupted", was_interrupted);
    fputs(",\"review\":[", stdout);
    for (int i = 0; i < review->count; i++) {
        const struct verdict *verdict = &review->verdicts[i];
        open_move(view, verdict->space, comma_unless(i == 0));
        put_side("mark", verdict->mark);
        put_score(verdict->score);
        if (verdict->better_space >= 0) {
            open_move(view, verdict->better_space, ",\"better\":");
            put_score(verdict->better_score);
            putchar('}');
        } else {
            put_text("better", NULL);
        }
        putchar('}');
    }
    puts("]}");
}
