#include "text/board_reader/board_reader.h"

struct ttt__writer *ttt__fault_at(struct ttt__fault *fault, struct ttt__span line, int row)
{
    if (fault->is_set) {
        fault->writer = (struct ttt__writer){0};
    } else {
        *fault = (struct ttt__fault){.is_set = true, .line = line, .row = row};
        fault->writer = ttt__writer_over(fault->predicate, sizeof fault->predicate);
    }
    return &fault->writer;
}

int ttt__tell_fault(const struct ttt__fault *fault, struct ttt__plain plain,
                    struct ttt__writer *why)
{
    ttt__erase(why);
    if (fault->line.at == NULL)
        return TTT__REFUSE(why, TTT_ERR_SYNTAX, "the text %s", fault->predicate);
    struct ttt__span before = {plain.start, fault->line.at}, after = {fault->line.end, plain.end};
    ttt__skip_back(&before, TTT__BLANKS);
    ttt__skip(&after, TTT__BLANKS);
    bool shares_its_line = (before.at < before.end && before.end[-1] != '\n') ||
                           (after.at < after.end && *after.at != '\n');
    if (shares_its_line && fault->row > 0)
        ttt__write(why, "row %d on ", fault->row);
    return TTT__REFUSE(why, TTT_ERR_SYNTAX, "line %d %s", ttt__line_number(plain, fault->line.at),
                       fault->predicate);
}
