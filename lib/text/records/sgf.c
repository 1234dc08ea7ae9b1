/* What the properties of an SGF file mean for a game. Black is X. */
#include "base/memory.h"
#include "game/handle.h"
#include "text/records/records.h"
#include "text/records/sgf_syntax.h"

enum { DEFAULT_SIDE = 15, LONGEST_SIDE = 52, LONGEST_SIDE_WITHOUT_TT = 19 };
enum { NAMED_RULES = TTT_RULE_EXACT | TTT_RULE_RENJU };

static const char coordinates[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* The numbers are those of the Gomocup protocol. */
static const struct {
    char name[10], number[2];
    int rules;
} rule_names[] = {
    {"Freestyle", "0", 0}, {"Standard", "1", TTT_RULE_EXACT}, {"Renju", "4", TTT_RULE_RENJU}};

enum { RULE_NAME_COUNT = sizeof rule_names / sizeof *rule_names };

static bool is_property(const struct ttt__sgf_walk *walk, const char *name)
{
    return ttt__is_string((struct ttt__span){walk->name, walk->name + strlen(walk->name)}, name);
}

/* The side whose name is `black` or `white`, or else TTT_EMPTY. */
static int side_of_property(const struct ttt__sgf_walk *walk, const char *black, const char *white)
{
    if (is_property(walk, black))
        return TTT_X;
    return is_property(walk, white) ? TTT_O : TTT_EMPTY;
}

/* The side that a PL property says is to move, or else TTT_EMPTY. */
static int side_to_move(const struct ttt__sgf_walk *walk)
{
    if (!is_property(walk, "PL"))
        return TTT_EMPTY;
    if (ttt__is_string(walk->value, "B"))
        return TTT_X;
    return ttt__is_string(walk->value, "W") ? TTT_O : TTT_EMPTY;
}

static int refuse_value(const struct ttt__sgf_walk *walk, int status, const char *complaint)
{
    ttt__write(walk->why, "the SGF's %s has ", walk->name);
    ttt__quote(walk->why, walk->value);
    return TTT__REFUSE(walk->why, status, ", %s", complaint);
}

/* What must be known before a game can be made. */
struct sgf_header {
    int rows, cols; /* -1 until there is an SZ */
    int rules;
    int first_mover, named_mover; /* by the first move, and by the first PL */
    bool has_setup;
};

static int read_size(struct sgf_header *header, const struct ttt__sgf_walk *walk)
{
    struct ttt__span size = walk->value;
    int cols = ttt__take_number(&size);
    int rows = ttt__take(&size, ":") ? ttt__take_number(&size) : cols;
    if (cols < 0 || rows < 0 || size.at < size.end)
        return refuse_value(walk, TTT_ERR_SYNTAX, "which is no size such as 15 or 7:6");
    if (header->rows >= 0 && (rows != header->rows || cols != header->cols))
        return refuse_value(walk, TTT_ERR_SYNTAX, "and another size before it");
    header->rows = rows;
    header->cols = cols;
    return TTT_OK;
}

static int rules_named(struct ttt__span value, int rules)
{
    for (int i = 0; i < RULE_NAME_COUNT; i++)
        if (ttt__is_string(value, rule_names[i].name) ||
            ttt__is_string(value, rule_names[i].number))
            return (rules & ~NAMED_RULES) | rule_names[i].rules;
    return rules;
}

/* This reads the whole tree, so a file that is cut off is refused before any move is judged. */
static int start_game(struct ttt__draft *draft, int k, int rules)
{
    struct sgf_header header = {.rows = -1, .cols = -1, .rules = rules};
    struct ttt__sgf_walk walk = ttt__sgf_start(draft->rest, &draft->why);
    int status;
    while ((status = ttt__sgf_next(&walk)) > 0) {
        if (is_property(&walk, "SZ") && read_size(&header, &walk) < 0)
            return TTT_ERR_SYNTAX;
        if (is_property(&walk, "RU"))
            header.rules = rules_named(walk.value, header.rules);
        if (side_of_property(&walk, "AB", "AW") != TTT_EMPTY)
            header.has_setup |= ttt__length(walk.value) > 0;
        if (header.first_mover == TTT_EMPTY)
            header.first_mover = side_of_property(&walk, "B", "W");
        if (header.named_mover == TTT_EMPTY)
            header.named_mover = side_to_move(&walk);
    }
    if (status < 0)
        return status;
    int starter = header.first_mover != TTT_EMPTY ? header.first_mover : header.named_mover;
    if (starter == TTT_O && !header.has_setup)
        header.rules |= TTT_RULE_O_STARTS;
    if (header.rows < 0)
        header.rows = header.cols = DEFAULT_SIDE;
    return ttt__new_or_explain(draft, header.rows, header.cols, k, header.rules);
}

/* Takes two letters, and gives their space, TTT_ERR_SPACE or TTT_ERR_SYNTAX. */
static int take_point(const ttt_game *game, struct ttt__span *value)
{
    int col_and_row[2];
    for (int i = 0; i < 2; i++) {
        if (!ttt__take(value, coordinates))
            return TTT_ERR_SYNTAX;
        char letter = value->at[-1];
        col_and_row[i] = letter >= 'a' ? letter - 'a' : letter - 'A' + 26;
    }
    return ttt_space_at(game, col_and_row[1], col_and_row[0]);
}

/* Adds the point of an AB or AW, or the rectangle between two, as in "aa:cc". */
static int add_setup(const ttt_game *game, const struct ttt__sgf_walk *walk, uint8_t *marks)
{
    struct ttt__span value = walk->value;
    int mark = side_of_property(walk, "AB", "AW"), cols = ttt_cols(game);
    int first = take_point(game, &value);
    int last = ttt__take(&value, ":") ? take_point(game, &value) : first;
    if (first == TTT_ERR_SPACE || last == TTT_ERR_SPACE)
        return refuse_value(walk, TTT_ERR_SPACE, "which is off the board");
    if (first < 0 || last < first || last % cols < first % cols || value.at < value.end)
        return refuse_value(walk, TTT_ERR_SYNTAX, "which is no point such as 'hh'");
    if (first == last && marks[first] == mark)
        return TTT_OK; /* real files repeat properties */
    for (int row = first / cols; row <= last / cols; row++)
        for (int col = first % cols; col <= last % cols; col++) {
            if (marks[row * cols + col] != TTT_EMPTY)
                return refuse_value(walk, TTT_ERR_OCCUPIED, "which is set up twice");
            marks[row * cols + col] = (uint8_t)mark;
        }
    return TTT_OK;
}

static int set_up_board(struct ttt__draft *draft)
{
    uint8_t *marks = ttt__allocate((size_t)draft->game->shape.lines.space_count);
    if (marks == NULL)
        return ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
    ttt_get_board(draft->game, marks, ttt_space_count(draft->game));
    int status = TTT_OK;
    bool play_has_begun = false;
    struct ttt__sgf_walk walk = ttt__sgf_start(draft->rest, &draft->why);
    while (status == TTT_OK && ttt__sgf_next(&walk) > 0) {
        bool adds = side_of_property(&walk, "AB", "AW") != TTT_EMPTY;
        play_has_begun |= side_of_property(&walk, "B", "W") != TTT_EMPTY;
        if (ttt__length(walk.value) == 0)
            continue;
        if (is_property(&walk, "AE") || (adds && play_has_begun))
            status = refuse_value(&walk, TTT_ERR_UNSUPPORTED,
                                  "and marks can only be added, before the first move");
        else if (adds)
            status = add_setup(draft->game, &walk, marks);
    }
    if (status == TTT_OK)
        status = ttt__set_or_explain(draft, marks);
    ttt__release(marks);
    return status;
}

/* "tt" is the older way to write a pass, on boards too small to have that space. */
static bool is_pass(const ttt_game *game, struct ttt__span value)
{
    bool tt_is_free = ttt__max(ttt_rows(game), ttt_cols(game)) <= LONGEST_SIDE_WITHOUT_TT;
    return ttt__length(value) == 0 ||
           (tt_is_free && ttt__length(value) == 2 && memcmp(value.at, "tt", 2) == 0);
}

static int play_main_line(struct ttt__draft *draft)
{
    ttt_game *game = draft->game;
    int status = TTT_OK, space_of_node = -1;
    int named_mover = TTT_EMPTY; /* by a PL that no move follows */
    bool has_passed = false;
    struct ttt__sgf_walk walk = ttt__sgf_start(draft->rest, &draft->why);
    while (status == TTT_OK && ttt__sgf_next(&walk) > 0) {
        space_of_node = walk.starts_node ? -1 : space_of_node;
        named_mover = is_property(&walk, "PL") ? side_to_move(&walk) : named_mover;
        int mark = side_of_property(&walk, "B", "W"), number = ttt_history(game, NULL, 0) + 1;
        if (mark == TTT_EMPTY)
            continue;
        named_mover = TTT_EMPTY;
        if (is_pass(game, walk.value)) {
            has_passed = true;
            continue;
        }
        struct ttt__span value = walk.value;
        int space = take_point(game, &value);
        if (space == TTT_ERR_SYNTAX || value.at < value.end) {
            ttt__write(&draft->why, "at move %d, ", number);
            return refuse_value(&walk, TTT_ERR_SYNTAX, "which is no point such as 'hh'");
        }
        if (has_passed)
            return TTT__REFUSE(&draft->why, TTT_ERR_ILLEGAL,
                               "move %d is a pass with moves after it, and no side may pass",
                               number);
        bool is_repeated = space == space_of_node && ttt_mark_at(game, space) == mark;
        if (!is_repeated) /* real files have a property twice in a node */
            status = ttt__play_or_explain(draft, space, mark, walk.value);
        space_of_node = space;
    }
    if (status == TTT_OK && named_mover != TTT_EMPTY &&
        ttt_current_turn(game) == ttt__opponent(named_mover))
        return TTT__REFUSE(&draft->why, TTT_ERR_TURN,
                           "the SGF's PL gives the move to one side, and it is the other's");
    return status;
}

bool ttt__is_sgf(struct ttt__span text)
{
    return ttt__sgf_start(text, NULL).depth > 0;
}

int ttt__read_sgf(struct ttt__draft *draft, int k, int rules)
{
    int status = start_game(draft, k, rules);
    if (status == TTT_OK)
        status = set_up_board(draft);
    return status == TTT_OK ? play_main_line(draft) : status;
}

static void write_point(struct ttt__writer *out, const ttt_game *game, int space)
{
    char point[] = {coordinates[space % ttt_cols(game)], coordinates[space / ttt_cols(game)], '\0'};
    ttt__write(out, "[%s]", point);
}

static void write_setup(struct ttt__writer *out, const ttt_game *game)
{
    uint8_t marks[LONGEST_SIDE * LONGEST_SIDE];
    int space_count = ttt_get_board(game, marks, sizeof marks);
    for (int move = ttt_history(game, NULL, 0); move-- > 0;)
        marks[ttt__history_at(game, move)] = TTT_EMPTY;
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        const char *name = mark == TTT_X ? "AB" : "AW";
        for (int space = 0; space < space_count; space++)
            if (marks[space] == mark) {
                ttt__write(out, "%s", name);
                write_point(out, game, space);
                name = "";
            }
    }
}

int ttt__write_sgf(struct ttt__writer *out, const ttt_game *game)
{
    int rows = ttt_rows(game), cols = ttt_cols(game), move_count = ttt_history(game, NULL, 0);
    if (rows > LONGEST_SIDE || cols > LONGEST_SIDE)
        return TTT_ERR_UNSUPPORTED;
    ttt__write(out, rows == cols ? "(;FF[4]GM[4]SZ[%d]" : "(;FF[4]GM[4]SZ[%d:%d]", cols, rows);
    for (int i = 0; i < RULE_NAME_COUNT; i++)
        if (rule_names[i].rules == (ttt_rules(game) & NAMED_RULES))
            ttt__write(out, "RU[%s]", rule_names[i].name);
    write_setup(out, game);
    if (move_count == 0 && ttt_current_turn(game) == TTT_O)
        ttt__write(out, "PL[W]");
    for (int move = 0; move < move_count; move++) {
        int space = ttt__history_at(game, move);
        ttt__write(out, move % 10 == 0 ? "\n;%s" : ";%s",
                   ttt_mark_at(game, space) == TTT_X ? "B" : "W");
        write_point(out, game, space);
    }
    ttt__write(out, ")\n");
    return out->length;
}
