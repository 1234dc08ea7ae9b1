/* Tells the lines with words from those that may belong to a board. */
#include "text/board_reader/board_reader.h"

bool ttt__has_content(struct ttt__span line)
{
    /* A few dots among dashes are the corners of a box. */
    return !ttt__is_all(line, TTT__BLANKS TTT__STROKE "|,;:-_=+#~`\\.") ||
           2 * ttt__count(line, ".") > ttt__count(line, "-=" TTT__STROKE);
}

/* Says whether a line is the board's size, as "3x3" is, or a date with slashes, and no rows. */
static bool is_size_or_date(struct ttt__span line, int rows, int cols)
{
    if (!ttt__next_is(line, TTT__DIGITS))
        return false;
    int crosses = ttt__count(line, "X"), slashes = ttt__count(line, "/");
    int numbers[3], count = 0, row_count = 0; /* of numbers with as many digits as a row */
    for (; count < 3 && ttt__next_is(line, TTT__DIGITS); count++) {
        const char *start = line.at;
        numbers[count] = ttt__take_number(&line);
        row_count += line.at - start == cols;
        ttt__skip(&line, " X/");
    }
    if (line.at < line.end || count != crosses + slashes + 1)
        return false;
    /* On three columns, "3 X 5" is an X between two indices. */
    if (count == 2 && crosses == 1 && (cols != 3 || numbers[0] + 2 != numbers[1]))
        return numbers[0] + numbers[1] == rows + cols && (numbers[0] == rows || numbers[0] == cols);
    return slashes == 2 && row_count < 2;
}

/* Takes a run of letters, and counts those that keep it from being marks or labels. */
static int take_stray_letters(struct ttt__span *line, int rows, int cols)
{
    struct ttt__span run = {line->at, line->at};
    int count = 0, labels = 0;
    for (; ttt__take_unicode_letter(line); run.end = line->at, count++)
        labels += ttt__is_letter(*run.end) && *run.end - 'A' < cols;
    if (count < 2 || (count == cols && labels == cols))
        return 0;
    struct ttt__span label = run;
    bool is_label = count <= 3 && ttt__take_letters(&label) <= ttt__max(rows, cols) + 1;
    bool is_marks = ttt__is_all(run, "BW") || ttt__is_all(run, "RY");
    return is_marks || (is_label && label.at == run.end) ? 0 : count - ttt__count(run, "XOB");
}

/*
 * A word has two stray letters, as one may be a label that touches its row. Where only blanks part
 * the line, as in "X to go", one is enough. So is a number such as #7, or a key such as X=1.
 */
const char *ttt__first_word(struct ttt__span line, const ttt_game *game)
{
    int rows = ttt_rows(game), cols = ttt_cols(game);
    line = ttt__trimmed(line, " \t,;*");
    if (is_size_or_date(line, rows, cols))
        return line.at;
    int least = ttt__has(line, ' ') && ttt__count(line, "|,;\t") == 0 ? 1 : 2;
    while (line.at < line.end) {
        const char *start = line.at;
        if (take_stray_letters(&line, rows, cols) >= least)
            return start;
        bool is_key = line.at > start || ttt__take_number(&line) >= 0;
        is_key = is_key || ttt__take(&line, TTT__STONES);
        ttt__skip(&line, " ");
        if (is_key && ttt__take(&line, "=") && !ttt__take(&line, "="))
            return line.at - 1;
        if (line.at == start && ttt__take_character(&line) == '#' && ttt__take_number(&line) >= 0)
            return start;
    }
    return NULL;
}
