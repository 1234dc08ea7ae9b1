/* The rules: which spaces are legal, what a mark leads to, and which boards and symmetries hold. */
#ifndef TTT_LIB_RULES_H
#define TTT_LIB_RULES_H

#include "board/position.h"

/* Facts of the plain game. A rule lists those that it breaks, and a shortcut those it needs. */
enum {
    TTT__EMPTY_IS_LEGAL = 1,    /* every empty space may be marked */
    TTT__LINE_WINS = 2,         /* completing a line wins; otherwise it loses */
    TTT__EVERY_LINE_COUNTS = 4, /* k marks in a row complete a line, whatever lies beside them */
    TTT__NO_FOULS = 8,          /* a mark that completes no line does not lose */
    TTT__MARK_NEVER_HURTS = 16, /* a side is never worse off for holding one more space */
    TTT__ONLY_GAPS_BLOCK = 32,  /* the opponent can stop a line only by marking one of its spaces */
    TTT__ALL_FACTS = 63,
    TTT__NO_MOVE_LOSES = TTT__LINE_WINS | TTT__NO_FOULS
};

enum { TTT__BOTH_SIDES = TTT_EMPTY };

/* Says whether all the facts hold for a side: X, O or TTT__BOTH_SIDES. */
static inline bool ttt__holds(const struct ttt__shape *shape, int side, int facts)
{
    return (shape->rules.facts[side] & facts) == facts;
}

static inline bool ttt__is_plain(const struct ttt__shape *shape)
{
    return ttt__holds(shape, TTT__BOTH_SIDES, TTT__ALL_FACTS);
}

/* Makes a shape that has no table yet. Gives TTT_OK, TTT_ERR_SIZE or TTT_ERR_UNSUPPORTED. */
int ttt__shape_init(struct ttt__shape *shape, int rows, int cols, int k, int flags);

/* Why the rules refuse such a shape, for a person; NULL if they do not, or no rules could take it.
 */
const char *ttt__refusal_by_rules(int rows, int cols, int k, int flags);

/* The set of the board's symmetries that keep the rules. */
uint64_t ttt__symmetries(const struct ttt__shape *shape);

/* A space that needs no support reads itself, so that no branch depends on the board. */
static inline bool ttt__is_supported(const struct ttt__shape *shape, const uint8_t *marks,
                                     int space)
{
    int support = space + shape->rules.support_distance;
    bool needs_none = support >= shape->lines.space_count;
    return needs_none | (marks[needs_none ? space : support] != TTT_EMPTY);
}

#if TTT__HAS_VECTORS
typedef int8_t ttt__bytes __attribute__((vector_size(TTT__VECTOR_BYTES)));

/*
 * As ttt__is_supported() for a vector of spaces from `first` on, with every bit set for true. It
 * may read past the marks, into the counters.
 */
static TTT__ALWAYS_INLINE ttt__bytes ttt__are_supported(const struct ttt__shape *shape,
                                                        const uint8_t *marks, int first)
{
    const ttt__bytes lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    int distance = shape->rules.support_distance;
    int needing_support = shape->lines.space_count - distance - first;
    if (needing_support <= 0)
        return ~(ttt__bytes){0};
    ttt__bytes supports = (ttt__bytes)ttt__vector_at(marks + first + distance);
    return ~((supports == TTT_EMPTY) &
             (lanes < (int8_t)ttt__min(needing_support, TTT__VECTOR_BYTES)));
}
#endif

/* For a space on the board, in an unfinished game. */
static inline bool ttt__is_legal(const struct ttt__shape *shape,
                                 const struct ttt__position *position, int space)
{
    return position->marks[space] == TTT_EMPTY &&
           (ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL) ||
            ttt__is_supported(shape, position->marks, space));
}

/* As ttt_legal_spaces(). */
int ttt__list_legal(const struct ttt__shape *shape, const struct ttt__position *position,
                    int *spaces, int capacity);

/* The space that becomes legal once this one is marked, or -1. */
static inline int ttt__unlocked_by(const struct ttt__shape *shape, int space)
{
    return ttt__max(-1, space - shape->rules.support_distance);
}

/* The first empty space of a stack, from `space` upwards. It is negative if there is none. */
static inline int ttt__first_empty_in_stack(const struct ttt__shape *shape,
                                            const struct ttt__position *position, int space)
{
    while (space >= 0 && position->marks[space] != TTT_EMPTY)
        space -= shape->rules.support_distance;
    return space;
}

/* How many more spaces unlock each other in turn, after this one. */
static inline int ttt__spaces_after(const struct ttt__shape *shape, int space)
{
    return space / shape->rules.support_distance;
}

/* Says whether a line would count if `mark` filled it, and also held the space `extra`. */
static inline bool ttt__line_counts_with(const struct ttt__shape *shape, const uint8_t *marks,
                                         int extra, struct ttt__line line, int mark)
{
    const struct ttt__rule_hooks *hooks = &shape->rules.hooks;
    return ttt__holds(shape, mark, TTT__EVERY_LINE_COUNTS) ||
           ((hooks->counts == NULL || hooks->counts(&shape->lines, marks, extra, line, mark)) &&
            (hooks->spoilers == NULL ||
             hooks->spoilers(&shape->lines, marks, line, mark).count != 0));
}

static inline bool ttt__line_counts(const struct ttt__shape *shape, const uint8_t *marks,
                                    struct ttt__line line, int mark)
{
    return ttt__line_counts_with(shape, marks, -1, line, mark);
}

/* The spaces outside a line of `mark` by which the opponent could stop it from counting. */
static inline struct ttt__spoilers ttt__spoilers_of(const struct ttt__shape *shape,
                                                    const uint8_t *marks, struct ttt__line line,
                                                    int mark)
{
    if (ttt__holds(shape, mark, TTT__ONLY_GAPS_BLOCK))
        return (struct ttt__spoilers){.count = TTT__UNSPOILABLE};
    return shape->rules.hooks.spoilers(&shape->lines, marks, line, mark);
}

/* Who wins when `mark` completes a line; and equally, whose line makes `mark` win. */
static inline int ttt__line_winner(const struct ttt__shape *shape, int mark)
{
    return ttt__holds(shape, TTT__BOTH_SIDES, TTT__LINE_WINS) ? mark : ttt__opponent(mark);
}

/* How many lines that count a mark on `space` completes, whether it is made or about to be. */
int ttt__lines_completed(const struct ttt__shape *shape, const struct ttt__position *position,
                         const uint8_t *marks, int space, int mark);

/* The TTT_FOUL_ number of such a mark. */
static inline int ttt__foul_by(const struct ttt__shape *shape, const struct ttt__position *position,
                               int space, int mark)
{
    return ttt__holds(shape, mark, TTT__NO_FOULS)
               ? TTT_FOUL_NONE
               : shape->rules.hooks.fouls->foul(shape, position, space, mark);
}

/*
 * Says whether a mark on an empty space will surely be no foul, whatever the opponent marks first,
 * and if its own side first makes up to `own_marks` others.
 */
static inline bool ttt__will_be_fair(const struct ttt__shape *shape, const uint8_t *marks,
                                     int space, int mark, int own_marks)
{
    return ttt__holds(shape, mark, TTT__NO_FOULS) ||
           shape->rules.hooks.fouls->marks_to_foul(&shape->lines, marks, space, mark) > own_marks;
}

/*
 * Who wins by a mark that is made or about to be, or TTT_EMPTY. `may_complete` is false if it
 * surely fills no line.
 */
int ttt__winner_after(const struct ttt__shape *shape, const struct ttt__position *position,
                      int space, int mark, bool may_complete);

/* Says whether a space is legal, and marking it does not lose at once. */
static inline bool ttt__is_safe(const struct ttt__shape *shape,
                                const struct ttt__position *position, int space, int mark)
{
    return ttt__is_legal(shape, position, space) &&
           (ttt__holds(shape, mark, TTT__NO_MOVE_LOSES) ||
            ttt__winner_after(shape, position, space, mark, true) != ttt__opponent(mark));
}

/* Gives TTT_OK, or why a move is refused. A constant move path compiles to its own code. */
static TTT__ALWAYS_INLINE int ttt__move_status(const struct ttt__shape *shape, enum ttt__path path,
                                               const struct ttt__position *position, int space,
                                               int mark)
{
    if (TTT__UNLIKELY(position->outcome != TTT_IN_PROGRESS))
        return TTT_ERR_GAME_OVER;
    if (TTT__UNLIKELY(mark != position->turn))
        return mark == TTT_X || mark == TTT_O ? TTT_ERR_TURN : TTT_ERR_MARK;
    if (TTT__UNLIKELY((unsigned)space >= (unsigned)shape->lines.space_count))
        return TTT_ERR_SPACE;
    if (TTT__UNLIKELY(position->marks[space] != TTT_EMPTY))
        return TTT_ERR_OCCUPIED;
    if (path == TTT__PATH_BY_RULES && !ttt__is_legal(shape, position, space))
        return TTT_ERR_ILLEGAL;
    return TTT_OK;
}

/* Plays a legal move for the side to move, on the shape's move path, and returns the outcome. */
static TTT__ALWAYS_INLINE int ttt__play_on(const struct ttt__shape *shape, enum ttt__path path,
                                           struct ttt__position *position, int space)
{
    bool by_rules = path == TTT__PATH_BY_RULES;
    int mark = position->turn;
    bool has_full_line = ttt__position_mark(shape, by_rules ? shape->path : path, position, space);
    /* The last empty space can complete a line, so a win comes first. Its number is the mark's. */
    if (!by_rules && TTT__UNLIKELY(has_full_line))
        return position->outcome = (uint8_t)mark;
    /* Where either side may hold a full line that does not count, the one seen may be that one. */
    if (by_rules && has_full_line && ttt__holds(shape, TTT__BOTH_SIDES, TTT__EVERY_LINE_COUNTS))
        return position->outcome = (uint8_t)ttt__line_winner(shape, mark);
    if (by_rules && (has_full_line || !ttt__holds(shape, mark, TTT__NO_FOULS))) {
        int winner = ttt__winner_after(shape, position, space, mark, has_full_line);
        if (winner != TTT_EMPTY)
            return position->outcome = (uint8_t)winner;
    }
    if (TTT__UNLIKELY(position->mark_count == shape->lines.space_count))
        return position->outcome = TTT_DRAW;
    return TTT_IN_PROGRESS;
}

static inline int ttt__play(const struct ttt__shape *shape, struct ttt__position *position,
                            int space)
{
    return ttt__play_on(shape, shape->move_path, position, space);
}

/* Where lines win, the last mover can lose only by a foul. */
static inline bool ttt__ended_by_foul(const struct ttt__shape *shape,
                                      const struct ttt__position *position)
{
    return position->outcome == position->turn &&
           ttt__holds(shape, TTT__BOTH_SIDES, TTT__LINE_WINS);
}

/* Why no game reaches a board. */
enum ttt__reach {
    TTT__REACHABLE,
    TTT__WRONG_COUNTS,  /* they do not fit the side that starts */
    TTT__FLOATING_MARK, /* a mark lies where the rules allow none */
    TTT__BOTH_WON,      /* each side holds a line */
    TTT__PLAYED_ON,     /* the side to move holds a line, so the other moved after the end */
    TTT__SEPARATE_LINES /* the lines share no space, so no one move completed them */
};

/* How many more marks the side that starts has on a board than the other side. */
int ttt__lead_of_first(const struct ttt__shape *shape, const uint8_t *marks);

/* The side to move if the sides took turns from the start, or TTT_EMPTY if they cannot have. */
int ttt__turn_by_counts(const struct ttt__shape *shape, const uint8_t *marks);

/*
 * Says whether a position has another side to move than its counts give. Play never changes that,
 * so it holds for all the positions of a game or for none. It reads the whole board.
 */
static inline bool ttt__is_composed(const struct ttt__shape *shape,
                                    const struct ttt__position *position)
{
    return ttt__turn_by_counts(shape, position->marks) != position->turn;
}

/*
 * Sets a position to valid marks with `turn` to move, whatever their counts, or else leaves it as
 * it is. A `turn` of TTT_EMPTY, from ttt__turn_by_counts(), gives TTT__WRONG_COUNTS.
 */
enum ttt__reach ttt__set_marks(const struct ttt__shape *shape, struct ttt__position *position,
                               const uint8_t *marks, int turn);

#endif
