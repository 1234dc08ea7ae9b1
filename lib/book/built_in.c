/*
 * The book is a tree, written out depth first with one number for each of its moves:
 *
 *     6342     6  marks are on the board, so the parent is the last number with two marks fewer
 *              3  is the column of the opponent's reply to the parent's move; 0 on the empty board
 *              4  is the column of the book's move
 *              2  is its value: 0 for a loss, 1 for a draw, and 2 for a win
 *
 * A position stands in the tree once, in one orientation. Each line to it is made of its own marks,
 * so a look-up follows the lines that the position or its mirror image contains, and no others.
 * That finds it by any move order, and rests on no hash.
 */
#include "book/built_in.h"

enum { BOOK_COLUMNS = 7, BOOK_SPACES = 6 * BOOK_COLUMNS };

static const uint16_t built_in_numbers[] = {
#include "book/four_in_a_row.inc"
};

/* Bit i is space i. */
struct book_board {
    uint64_t movers, others; /* the marks of the side to move, and of the other side */
};

static int mirrored_space(int space)
{
    return space + BOOK_COLUMNS - 1 - 2 * (space % BOOK_COLUMNS);
}

/* The column counts from 1, and has room. */
static int landing_space(struct book_board board, int column)
{
    int space = BOOK_SPACES - BOOK_COLUMNS + column - 1;
    while ((board.movers | board.others) >> space & 1)
        space -= BOOK_COLUMNS;
    return space;
}

static struct book_board board_after(struct book_board board, int space)
{
    return (struct book_board){board.others, board.movers | UINT64_C(1) << space};
}

/* A position that is looked up, and its mirror image. */
struct book_query {
    struct book_board images[2];
    int marks;
};

static struct book_query query_after(struct book_query query, int space)
{
    return (struct book_query){
        {board_after(query.images[0], space), board_after(query.images[1], mirrored_space(space))},
        query.marks + 1};
}

static struct book_query query_of(const struct ttt__position *position)
{
    struct book_query query = {.marks = position->mark_count};
    for (int space = 0; space < BOOK_SPACES; space++) {
        for (int image = 0; image < 2 && position->marks[space] != TTT_EMPTY; image++) {
            struct book_board *board = &query.images[image];
            *(position->marks[space] == position->turn ? &board->movers : &board->others) |=
                UINT64_C(1) << (image == 0 ? space : mirrored_space(space));
        }
    }
    return query;
}

/* Says whether an image of the query has all the marks of a board, which holds `marks` of them. */
static bool image_contains(const struct book_query *query, int image, struct book_board board,
                           int marks)
{
    struct book_board whole = query->images[image];
    if ((query->marks - marks) % 2 != 0)
        whole = (struct book_board){whole.others, whole.movers};
    return (board.movers & ~whole.movers) == 0 && (board.others & ~whole.others) == 0;
}

static bool query_contains(const struct book_query *query, struct book_board board, int marks)
{
    return image_contains(query, 0, board, marks) || image_contains(query, 1, board, marks);
}

struct book_answer {
    int value;     /* for the side to move; also known of a position that a book's move leads to */
    int spaces[2]; /* the book's move, twice unless the position is symmetric; or -1 */
};

static struct book_answer look_up_in_book(const struct book_query *query)
{
    struct book_answer answer = {TTT_VALUE_UNKNOWN, {-1, -1}};
    struct book_board line[BOOK_SPACES + 1]; /* by marks: the boards after the book's moves */
    line[0] = (struct book_board){0};
    int deepest = 1; /* a number with more marks lies below a line that the query does not have */
    size_t count = TTT__HAS_BUILT_IN_BOOK ? sizeof built_in_numbers / sizeof *built_in_numbers : 0;
    for (size_t i = 0; i < count; i++) {
        int number = built_in_numbers[i];
        if (number >= 1000 * (deepest + 1))
            continue;
        int marks = number / 1000, value = TTT_VALUE_LOSS + number % 10;
        struct book_board board = line[ttt__max(0, marks - 1)];
        if (marks > 0)
            board = board_after(board, landing_space(board, number / 100 % 10));
        int space = landing_space(board, number / 10 % 10);
        if (marks == query->marks && query_contains(query, board, marks)) {
            int mirrored = mirrored_space(space);
            return (struct book_answer){
                value,
                {image_contains(query, 0, board, marks) ? space : mirrored,
                 image_contains(query, 1, board, marks) ? mirrored : space}};
        }
        line[marks + 1] = board_after(board, space);
        bool leads_on = marks < query->marks && query_contains(query, line[marks + 1], marks + 1);
        if (leads_on && marks + 1 == query->marks)
            answer.value = TTT_VALUE_WIN + TTT_VALUE_LOSS - value;
        deepest = ttt__max(1, leads_on ? marks + 2 : marks);
    }
    return answer;
}

struct ttt__proved_move ttt__built_in_move(const ttt_game *game, struct ttt__random *random)
{
    struct book_query query = query_of(game->position);
    struct book_answer answer = look_up_in_book(&query);
    int choice = answer.spaces[0] != answer.spaces[1] ? ttt__random_below(random, 2) : 0;
    return (struct ttt__proved_move){answer.spaces[choice], answer.value};
}

int ttt__built_in_value_of_move(const ttt_game *game, int space)
{
    struct book_query query = query_after(query_of(game->position), space);
    int value = look_up_in_book(&query).value;
    return value == TTT_VALUE_UNKNOWN ? value : TTT_VALUE_WIN + TTT_VALUE_LOSS - value;
}

bool ttt__has_kept_to_built_in_book(const ttt_game *game)
{
    if (game->set_count > 0)
        return false;
    struct book_query query = {0};
    for (int move = 0; move < game->position->mark_count; move++) {
        int space = game->moves[move];
        if ((game->position->mark_count - move) % 2 == 0) {
            struct book_answer answer = look_up_in_book(&query);
            if (space != answer.spaces[0] && space != answer.spaces[1])
                return answer.spaces[0] < 0;
        }
        query = query_after(query, space);
    }
    return true;
}
