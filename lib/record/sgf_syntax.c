#include "record/sgf_syntax.h"

#include "record/formats.h"
#include "text/decode.h"

static const char sgf_coordinates[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static void skip_sgf_white(struct ttt__span *rest)
{
    if (rest->at < rest->end && *rest->at <= ' ')
        ttt__skip(rest, TTT__WHITE);
}

/* Old files spell AB as AddBlack, and one server writes 5A, so a name needs only one capital. */
static struct ttt__span take_property_name(struct ttt__span *rest)
{
    struct ttt__span name = {rest->at, rest->at};
    bool has_capital = false;
    for (; name.end < rest->end && (ttt__is_letter(*name.end) || ttt__is_digit(*name.end));
         name.end++)
        has_capital |= *name.end >= 'A' && *name.end <= 'Z';
    rest->at = name.end = has_capital ? name.end : name.at;
    return name;
}

static bool has_property_next(struct ttt__span rest)
{
    ttt__skip(&rest, ";" TTT__WHITE);
    bool has_name = ttt__take_letters(&rest) >= 0;
    skip_sgf_white(&rest);
    return has_name && ttt__next_is(rest, "[");
}

/* Amid other text, "(;" may be a smiley, so there it needs a property after it. */
bool ttt__skip_to_sgf_game(struct ttt__span *text)
{
    skip_sgf_white(text);
    for (const char *first = text->at; ttt__skip_to(text, "("); text->at++) {
        struct ttt__span inside = {text->at + 1, text->end};
        skip_sgf_white(&inside);
        bool has_node = ttt__next_is(inside, ";");
        if (text->at == first ? has_node || has_property_next(inside)
                              : has_node && has_property_next(inside))
            return true;
    }
    return false;
}

static int refuse_sgf_here(const struct ttt__sgf_walk *walk, const char *expected)
{
    if (walk->rest.at == walk->rest.end)
        return TTT__REFUSE(walk->why, TTT_ERR_SYNTAX, "the SGF is cut off: it has no closing ')'");
    int line = ttt__number_of_line(walk->start, walk->rest.at);
    struct ttt__span found = walk->rest, after = walk->rest;
    ttt__take_character(&after);
    found.end = after.at;
    ttt__write(walk->why, "line %d of the SGF has ", line);
    ttt__quote(walk->why, found);
    ttt__write(walk->why, " where %s should be", expected);
    /* The "]" before this may have been the second half of a character. */
    if (walk->escaping == TTT__NO_CHARSET && walk->is_in_node && ttt__length(walk->value) > 0 &&
        (unsigned char)walk->value.end[-1] > 0x7f)
        ttt__write(walk->why, "; a file in Shift JIS, GBK or Big5 needs a CA");
    return TTT_ERR_SYNTAX;
}

/* Gives the escaping that a root's CA names, if the root has one when read with this escaping. */
static enum ttt__escaping escaping_named_in(struct ttt__span root, enum ttt__escaping escaping)
{
    bool is_charset = false;
    for (;;) {
        skip_sgf_white(&root);
        struct ttt__span name = take_property_name(&root);
        if (name.at < name.end) {
            is_charset = ttt__is_string(name, "CA");
            continue;
        }
        if (!ttt__take(&root, "["))
            return TTT__NO_CHARSET;
        struct ttt__span value = ttt__take_escaped(&root, escaping);
        if (is_charset)
            return ttt__escaping_of_charset(value);
        ttt__take(&root, "]");
    }
}

/*
 * The CA may come after values in its own charset, so the root is read in each escaping. A wrong
 * one can run on through the file, so they all stop where the next game could start.
 */
static enum ttt__escaping escaping_of_game(struct ttt__span rest)
{
    skip_sgf_white(&rest);
    ttt__take(&rest, ";");
    struct ttt__span root = rest;
    while (ttt__skip_to(&rest, "(")) {
        rest.at++;
        skip_sgf_white(&rest);
        if (ttt__next_is(rest, ";") || has_property_next(rest))
            break;
    }
    root.end = rest.at;
    enum ttt__escaping named = escaping_named_in(root, TTT__BYTEWISE);
    if (named != TTT__NO_CHARSET)
        return named;
    if (escaping_named_in(root, TTT__SHIFT_JIS) == TTT__SHIFT_JIS)
        return TTT__SHIFT_JIS;
    bool is_chinese = escaping_named_in(root, TTT__GBK_OR_BIG5) == TTT__GBK_OR_BIG5;
    return is_chinese ? TTT__GBK_OR_BIG5 : TTT__NO_CHARSET;
}

/* Prose has words before brackets too, so only the one or two capitals of a usual name count. */
static bool has_usual_property_next(struct ttt__span text)
{
    skip_sgf_white(&text);
    int capitals = 0;
    for (; text.at < text.end && *text.at >= 'A' && *text.at <= 'Z'; text.at++)
        capitals++;
    skip_sgf_white(&text);
    return capitals >= 1 && capitals <= 2 && ttt__next_is(text, "[");
}

/*
 * Finds a piece of a game in the text outside the games, or gives NULL. A piece is a node, or the
 * "]" that really ends a value in which a "])" has closed the game too early.
 */
static const char *find_piece_of_game(const struct ttt__sgf_walk *walk, bool follows_game)
{
    int open_brackets = 0;
    for (struct ttt__span text = walk->outside; ttt__skip_to(&text, ";[]");) {
        const char *sign = text.at++;
        struct ttt__span after = {text.at, walk->rest.end};
        skip_sgf_white(&after);
        bool has_property = has_usual_property_next(after);
        if (*sign == '[')
            open_brackets++;
        else if (*sign == ']' && open_brackets > 0)
            open_brackets--;
        else if (*sign == ';' ? has_property
                              : follows_game && (has_property || ttt__next_is(after, ";()")))
            return sign;
    }
    return NULL;
}

static int open_sgf_game(struct ttt__sgf_walk *walk)
{
    struct ttt__span *rest = &walk->rest;
    bool follows_game = rest->at > walk->start;
    /* Nodes after a game are what one ")" too many leaves, and skipping them would lose moves. */
    ttt__skip(rest, ")" TTT__WHITE);
    if (ttt__next_is(*rest, ";") && has_property_next(*rest))
        return refuse_sgf_here(walk, "the '(' of a game");
    walk->outside.at = rest->at;
    bool has_game = ttt__skip_to_sgf_game(rest);
    walk->outside.end = rest->at;
    const char *piece = find_piece_of_game(walk, follows_game);
    if (piece != NULL)
        return TTT__REFUSE(walk->why, TTT_ERR_SYNTAX,
                           "line %d of the SGF has a part of a game outside any game; %s",
                           ttt__number_of_line(walk->start, piece),
                           follows_game ? "a '])' in a comment ends the game there, unless its "
                                          "']' is written as '\\]'"
                                        : "its first '(' may be missing");
    if (!has_game || (walk->stops_at_first && follows_game))
        return TTT__SGF_END;
    rest->at++;
    walk->is_recoded = walk->is_utf8 && walk->has_byte_order_mark;
    walk->escaping = walk->is_recoded ? TTT__BYTEWISE : escaping_of_game(*rest);
    walk->depth = 1;
    return TTT__SGF_OPEN;
}

/*
 * An editor that saves a file as UTF-8 leaves its CA as it was. Read by that charset, the last byte
 * of a character would swallow the "]" after it, and the next property with that.
 */
static void notice_recoding(struct ttt__sgf_walk *walk)
{
    struct ttt__span rest = walk->rest, value = ttt__take_escaped(&rest, TTT__BYTEWISE);
    value.end += value.end < rest.end;
    if (ttt__has_sign_as_second_byte(value, walk->escaping)) {
        walk->escaping = TTT__BYTEWISE;
        walk->is_recoded = true;
    }
}

static int take_sgf_value(struct ttt__sgf_walk *walk)
{
    if (walk->is_utf8 && walk->escaping >= TTT__SHIFT_JIS)
        notice_recoding(walk);
    walk->value = ttt__take_escaped(&walk->rest, walk->escaping);
    bool is_closed = ttt__take(&walk->rest, "]");
    if (walk->escaping == TTT__NO_CHARSET && ttt__may_hide_its_end(walk->value, is_closed))
        return TTT__REFUSE(walk->why, TTT_ERR_SYNTAX,
                           "the SGF's encoding hides where a value ends, so name it in a CA or "
                           "save it as UTF-8");
    return is_closed ? TTT__SGF_VALUE : refuse_sgf_here(walk, "']'");
}

int ttt__sgf_next(struct ttt__sgf_walk *walk)
{
    struct ttt__span *rest = &walk->rest;
    if (walk->depth == 0)
        return open_sgf_game(walk);
    skip_sgf_white(rest);
    if (ttt__next_is(*rest, ";()")) {
        char sign = *rest->at++;
        walk->depth += (sign == '(') - (sign == ')');
        walk->is_in_node = sign == ';';
        walk->name = walk->value = (struct ttt__span){rest->at, rest->at};
        if (sign == ';')
            return TTT__SGF_NODE;
        return sign == '(' ? TTT__SGF_OPEN : TTT__SGF_CLOSE;
    }
    if (!walk->is_in_node) { /* some files leave out the ";" of a tree's first node */
        walk->is_in_node = true;
        return TTT__SGF_NODE;
    }
    if (walk->name.at == walk->name.end || !ttt__next_is(*rest, "[")) {
        walk->name = take_property_name(rest);
        if (walk->name.at == walk->name.end)
            return refuse_sgf_here(walk, "a property's name in capitals");
        skip_sgf_white(rest);
    }
    return ttt__take(rest, "[") ? take_sgf_value(walk)
                                : refuse_sgf_here(walk, "a value in brackets");
}

static int coordinate_of(char letter)
{
    return letter >= 'a' ? letter - 'a' : letter - 'A' + 26;
}

bool ttt__take_sgf_point(struct ttt__span *text, int *col, int *row)
{
    if (ttt__length(*text) < 2 || !ttt__is_letter(text->at[0]) || !ttt__is_letter(text->at[1]))
        return false;
    *col = coordinate_of(*text->at++);
    *row = coordinate_of(*text->at++);
    return true;
}

void ttt__write_sgf_point(struct ttt__writer *out, int col, int row)
{
    ttt__write_char(out, sgf_coordinates[col]);
    ttt__write_char(out, sgf_coordinates[row]);
}

int ttt__refuse_sgf_value(struct ttt__writer *why, int status, const char *key,
                          struct ttt__span value, const char *predicate)
{
    ttt__write(why, "the SGF's %s has ", key);
    ttt__quote(why, ttt__trimmed(value, TTT__WHITE));
    return TTT__REFUSE(why, status, ", which %s", predicate);
}
