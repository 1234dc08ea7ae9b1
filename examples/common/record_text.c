#include "record_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int take_code_point(const char **text, const char *end)
{
    static const int least[] = {0, 0x80, 0x800, 0x10000};
    int lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    int more = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0), code = lead & (0x3f >> more);
    if (more == 0 || lead >= 0xf8 || more > end - *text)
        return -1;
    for (int i = 0; i < more; i++) {
        if (((*text)[i] & 0xc0) != 0x80)
            return -1;
        code = code << 6 | ((*text)[i] & 0x3f);
    }
    if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return -1;
    *text += more;
    return code;
}

/* The last two ranges break a line, or turn the text after them round. */
static bool is_control(int code)
{
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

char *shown_property(const ttt_record *record, int node, const char *key)
{
    int length = ttt_record_get(record, node, key, 0, NULL, 0);
    if (length <= 0)
        return NULL;
    char *text = allocate(length + 1, 1), *to = text;
    ttt_record_get(record, node, key, 0, text, length + 1);
    for (const char *from = text, *end = text + length; from < end;) {
        const char *character = from;
        int code = take_code_point(&from, end);
        if (code == ' ' || (code >= '\t' && code <= '\r')) {
            if (to > text && to[-1] != ' ')
                *to++ = ' ';
        } else if (is_control(code)) {
            *to++ = '?';
        } else {
            while (character < from)
                *to++ = *character++;
        }
    }
    to -= to > text && to[-1] == ' ';
    *to = '\0';
    return text;
}

int node_of_game_property(const struct start *start, const char *key)
{
    int node = start->root;
    while (ttt_record_get(start->record, node, key, 0, NULL, 0) == TTT_ERR_MISSING &&
           ttt_record_children(start->record, node, &node, 1) > 0)
        continue;
    return node;
}

char *shown_game_property(const struct start *start, const char *key)
{
    return shown_property(start->record, node_of_game_property(start, key), key);
}

static void print_kind_of_game(const ttt_game *game)
{
    const char *name = ttt_game_name(game);
    printf("%s, %d in a row%s", shape_phrase(game).text, ttt_line_length(game),
           rules_phrase(game).text);
    if (name != NULL && *rules_phrase(game).text == '\0')
        printf(" (%s)", name);
}

static void print_players(const struct start *start)
{
    char *x = shown_game_property(start, "PB"), *o = shown_game_property(start, "PW");
    if (x != NULL || o != NULL)
        printf("Players: %s (X) and %s (O)\n", x != NULL ? x : "unnamed",
               o != NULL ? o : "unnamed");
    free(x);
    free(o);
}

/* Puts SGF's usual results into words, and shows any other as it stands. */
static void print_result(const char *result)
{
    static const char *const endings[][3] = {{"", "", ""},
                                             {"R", "Resign", " by resignation"},
                                             {"T", "Time", " on time"},
                                             {"F", "Forfeit", " by forfeit"}};
    bool names_winner = (result[0] == 'B' || result[0] == 'W') && result[1] == '+';
    for (size_t i = 0; names_winner && i < sizeof endings / sizeof *endings; i++)
        if (is_same_word(result + 2, endings[i][0]) || is_same_word(result + 2, endings[i][1])) {
            printf("Result: %c won%s\n", result[0] == 'B' ? 'X' : 'O', endings[i][2]);
            return;
        }
    bool is_draw = strcmp(result, "0") == 0 || is_same_word(result, "Draw");
    printf("Result: %s\n", is_draw ? "a draw" : result);
}

void print_record_notes(const struct start *start)
{
    if (start->record == NULL)
        return;
    int game_count = ttt_record_roots(start->record, NULL, 0);
    if (game_count > 1) {
        printf("Game %d of %d, read as ", start->game_number, game_count);
        print_kind_of_game(start->game);
        puts(". --pick N chooses another.");
    }
    if (start->game_number == 1 && is_sgf_or_psq(start->format) &&
        ttt_record_info(start->record, TTT_RECORD_ASSUMED) == 1) {
        fputs("The file names no rules, so these are assumed: ", stdout);
        print_kind_of_game(start->game);
        puts(".");
    } else if (start->assumes_k) {
        printf("The file does not say how many in a row win, so %d is assumed. --k or --game "
               "gives another number.\n",
               ttt_line_length(start->game));
    }
    print_players(start);
    char *result = shown_game_property(start, "RE");
    char *comment = shown_property(start->record, start->node, "C");
    if (result != NULL)
        print_result(result);
    if (comment != NULL)
        printf("Comment: %s\n", comment);
    free(result);
    free(comment);
}
