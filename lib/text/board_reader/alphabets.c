#include "text/board_reader/alphabets.h"

/* Empty in most alphabets. A star or a black square beside another kind could be a mark. */
#define EMPTY " -_+.*" TTT__BLACK_SQUARE
#define MINUS_ONE "\x1f"

enum { NO_INDICES, INDICES_FROM_0, INDICES_FROM_1 };
enum { RARE = 1, COMMON, FAVOURED }; /* the ranks */
enum { FIRST_NUMBER_CODE = 128 };    /* past every symbol */

static const struct alphabet {
    char symbols[TTT_O + 1][10]; /* for an empty space, for X and for O */
    int rank, indices;
} all_alphabets[TTT__ALPHABET_COUNT] = {
    {{EMPTY "B", "X", "O" TTT__RING}, COMMON, NO_INDICES},
    {{"", "X", "O" TTT__RING}, COMMON, INDICES_FROM_0},
    {{"", "X", "O" TTT__RING}, RARE, INDICES_FROM_1},
    {{"0", "1", "2"}, COMMON, NO_INDICES},
    {{EMPTY "B", "1", "2"}, RARE, NO_INDICES},
    {{"0", "1", MINUS_ONE}, COMMON, NO_INDICES},
    {{EMPTY "B", "1", MINUS_ONE}, RARE, NO_INDICES},
    {{EMPTY, "B", "W"}, RARE, NO_INDICES},
    {{EMPTY, "R", "Y"}, RARE, NO_INDICES},
    {{EMPTY, TTT__BLACK_CIRCLE, TTT__RING}, RARE, NO_INDICES},
    {{EMPTY, TTT__BLACK_EMOJI, TTT__WHITE_EMOJI}, RARE, NO_INDICES},
    {{EMPTY, TTT__RED_EMOJI, TTT__YELLOW_EMOJI}, RARE, NO_INDICES},
    {{TTT__WHITE_EMOJI, TTT__RED_EMOJI, TTT__YELLOW_EMOJI}, COMMON, NO_INDICES},
    {{TTT__BLACK_EMOJI, TTT__RED_EMOJI, TTT__YELLOW_EMOJI}, COMMON, NO_INDICES},
};

static int cell_of_number(int number)
{
    return number <= 9 ? '0' + number : FIRST_NUMBER_CODE + number;
}

/* Unlike ttt__is_in(), this is quick with a set that the compiler cannot see. */
static bool has_symbol(const char *symbols, int cell)
{
    while (*symbols != '\0' && *symbols != cell)
        symbols++;
    return *symbols != '\0';
}

static int mark_in(const struct alphabet *alphabet, int cell)
{
    for (int mark = TTT_EMPTY; mark <= TTT_O; mark++)
        if (has_symbol(alphabet->symbols[mark], cell))
            return mark;
    return -1;
}

int ttt__empty_kind(int cell)
{
    switch (cell) {
    case ' ':
        return TTT__BLANK;
    case '-':
        return TTT__DASH;
    case '_':
        return TTT__UNDERSCORE;
    case '+':
        return TTT__PLUS;
    default:
        return cell == '.' ? TTT__DOT : 0;
    }
}

int ttt__alphabets_with(int cell, int marks)
{
    int alphabets = 0;
    for (int mark = TTT_EMPTY; mark <= TTT_O; mark++)
        for (int i = 0; (marks & 1 << mark) != 0 && i < TTT__ALPHABET_COUNT; i++)
            alphabets |= has_symbol(all_alphabets[i].symbols[mark], cell) << i;
    return alphabets;
}

int ttt__cell_of(struct ttt__span text)
{
    int symbol = (unsigned char)*text.at;
    if (ttt__length(text) == 1 && !ttt__is_digit(*text.at))
        return ttt__next_is(text, EMPTY TTT__MARKS) ? symbol : 0;
    ttt__take(&text, "+-");
    int number = ttt__take_number(&text);
    if (ttt__take(&text, ".")) /* arrays of floats print 1., 1.0 or 1.0e+00 */
        ttt__skip(&text, "0");
    ttt__take_string(&text, "E+00");
    if (number < 0 || text.at < text.end || (symbol == '-' && number > 1))
        return 0;
    return symbol == '-' && number == 1 ? *MINUS_ONE : cell_of_number(number);
}

int ttt__read_cells(const int32_t *cells, int count, int alphabet, uint8_t *marks)
{
    int indices = all_alphabets[alphabet].indices, first_empty = 0;
    for (int space = 0; space < count; space++) {
        int cell = cells[space], mark = mark_in(&all_alphabets[alphabet], cell);
        if (mark == TTT_EMPTY) {
            /* A board has one symbol for its empty spaces, but the plain kinds count as one. */
            int empty = ttt__empty_kind(cell) != 0 ? '.' : cell;
            if (first_empty != 0 && empty != first_empty)
                return space;
            first_empty = empty;
        }
        int index = indices == INDICES_FROM_1 ? space + 1 : space;
        if (mark < 0 && (indices == NO_INDICES || cell != cell_of_number(index)))
            return space;
        marks[space] = (uint8_t)ttt__max(mark, TTT_EMPTY);
    }
    return count;
}

int ttt__rank_of(int alphabet, bool favours_indices)
{
    bool is_favoured = favours_indices && all_alphabets[alphabet].indices == INDICES_FROM_0;
    return is_favoured ? FAVOURED : all_alphabets[alphabet].rank;
}
