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
                                         [TTT_VALUE_WIN] = "win",
                                         [TTT_VALUE_UNDECIDED] = "undecided"};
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

static void put_values(struct view view, const struct answer *answer)
{
    fputs(",\"moves\":[", stdout);
    for (int space = 0, count = 0; space < ttt_space_count(view.game); space++) {
        if (answer->values[space] == TTT_VALUE_OCCUPIED)
            continue;
        open_move(view, space, comma_unless(count++ == 0));
        put_value(answer->values[space]);
        if (answer->distances != NULL)
            put_count("plies", answer->distances[space]);
        putchar('}');
    }
    putchar(']');
}

static void put_line(struct view view, const struct line *line)
{
    fputs(",\"line\":[", stdout);
    for (int i = 0; i < line->length; i++) {
        open_move(view, line->spaces[i], comma_unless(i == 0));
        putchar('}');
    }
    putchar(']');
}

/* `before` ends with the key of the list. */
static void put_ranked_moves(struct view view, const struct ranking *ranking, const char *before)
{
    printf("%s[", before);
    for (int i = 0; i < ranking->count; i++) {
        const struct ranked_move *move = &ranking->moves[i];
        open_move(view, move->space, comma_unless(i == 0));
        put_score(move->score);
        put_count("plies", move->plies);
        put_count("depth", move->depth);
        put_line(view, &move->line);
        putchar('}');
    }
    putchar(']');
}

static void put_estimate(struct view view, const struct ranking *estimate)
{
    put_ranked_moves(view, estimate, ",\"estimate\":{\"moves\":");
    put_line(view, &estimate->moves[0].line);
    put_score(estimate->score);
    put_count("depth", estimate->moves[0].depth);
    putchar('}');
}

static void put_answer(struct view view, const struct answer *answer)
{
    put_value(answer->value);
    if (answer->space >= 0) {
        open_move(view, answer->space, ",\"best\":");
        putchar('}');
    } else {
        put_text("best", NULL);
    }
    if (answer->value == TTT_VALUE_UNKNOWN && answer->estimate.count > 0)
        put_estimate(view, &answer->estimate);
    put_count("plies", answer->plies);
    put_count("nodes", answer->nodes);
    put_truth("interrupted", answer->was_interrupted);
    if (answer->solutions.moves != NULL)
        put_ranked_moves(view, &answer->solutions, ",\"solutions\":");
    if (answer->values != NULL)
        put_values(view, answer);
}

void json_answer(const struct start *start, const struct answer *answer)
{
    struct view view = {start->game, start->notation};
    open_position(view);
    put_record(start);
    if (answer != NULL)
        put_answer(view, answer);
    puts("}");
}

void json_ranking(const struct start *start, const struct ranking *ranking)
{
    struct view view = {start->game, start->notation};
    open_position(view);
    put_record(start);
    put_count("nodes", ranking->nodes);
    put_truth("interrupted", ranking->was_interrupted);
    put_ranked_moves(view, ranking, ",\"ranked\":");
    puts("}");
}

void json_review(const struct start *start, const struct review *review, bool was_interrupted)
{
    static const char *const verdicts[] = {[TTT_VERDICT_PENDING] = "pending",
                                           [TTT_VERDICT_FINE] = "fine",
                                           [TTT_VERDICT_MISTAKE] = "mistake",
                                           [TTT_VERDICT_TURNING_POINT] = "turning point"};
    struct view view = {start->game, start->notation};
    open_position(view);
    put_record(start);
    put_truth("interrupted", was_interrupted);
    fputs(",\"review\":[", stdout);
    for (int move = 0; move < review->count; move++) {
        open_move(view, review->spaces[move], comma_unless(move == 0));
        put_side("mark", ttt_mark_at(view.game, review->spaces[move]));
        put_score(review->scores[move]);
        if (is_error(review, move)) {
            open_move(view, review->best_spaces[move], ",\"better\":");
            put_score(review->best_scores[move]);
            putchar('}');
        } else {
            put_text("better", NULL);
        }
        put_text("verdict", verdicts[review->verdicts[move]]);
        putchar('}');
    }
    puts("]}");
}
