#include "text/records/sgf_syntax.h"

#include "text/decode.h"

struct ttt__sgf_walk ttt__sgf_start(struct ttt__span text, struct ttt__writer *why)
{
    struct ttt__sgf_walk walk = {.rest = text, .why = why, .start = text.at};
    while (walk.depth == 0 && ttt__skip_to(&walk.rest, "(")) {
        walk.rest.at++;
        ttt__skip(&walk.rest, TTT__WHITE);
        walk.depth = ttt__next_is(walk.rest, ";");
    }
    return walk;
}

static int refuse_here(const struct ttt__sgf_walk *walk, const char *expected)
{
    if (walk->rest.at == walk->rest.end)
        return TTT__REFUSE(walk->why, TTT_ERR_SYNTAX, "the SGF is cut off: it has no closing ')'");
    int line = 1;
    for (const char *c = walk->start; c < walk->rest.at; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    struct ttt__span found = walk->rest, after = walk->rest;
    ttt__take_character(&after);
    found.end = after.at;
    ttt__write(walk->why, "line %d of the SGF has ", line);
    ttt__quote(walk->why, found);
    return TTT__REFUSE(walk->why, TTT_ERR_SYNTAX, " where %s should be", expected);
}

/* Old files spell AB as AddBlack, so only the capitals count. Says whether there are any. */
static bool take_property_name(struct ttt__sgf_walk *walk)
{
    struct ttt__span rest = walk->rest;
    size_t length = 0;
    for (; rest.at < rest.end && ttt__is_letter(*rest.at); rest.at++)
        if (*rest.at == ttt__upper(*rest.at) && length < sizeof walk->name - 1)
            walk->name[length++] = *rest.at;
    walk->name[length] = '\0';
    if (length > 0)
        walk->rest = rest;
    return length > 0;
}

/* Takes what follows a "[", and says whether it is closed. */
static bool take_value(struct ttt__sgf_walk *walk)
{
    const char *start = walk->rest.at;
    while (ttt__skip_to(&walk->rest, "]\\") && ttt__take(&walk->rest, "\\"))
        walk->rest.at += walk->rest.at < walk->rest.end; /* past what is escaped */
    walk->value = ttt__trimmed((struct ttt__span){start, walk->rest.at}, TTT__WHITE);
    return ttt__take(&walk->rest, "]");
}

/*
 * In Shift JIS, GBK and Big5, a character's second byte may be that of a backslash. Before a "]" it
 * passes for an escape, and the value then swallows the next property, which may be a move.
 */
static bool may_hide_a_property(struct ttt__span value)
{
    while (value.at < value.end) {
        const char *start = value.at;
        bool is_not_utf8 = ttt__take_character(&value) > 0x7f && value.at == start + 1;
        if (is_not_utf8 && ttt__take_string(&value, "\\]"))
            return ttt__has(value, '[');
    }
    return false;
}

int ttt__sgf_next(struct ttt__sgf_walk *walk)
{
    bool needs_value = false;
    walk->starts_node = false;
    while (walk->depth > 0) {
        ttt__skip(&walk->rest, TTT__WHITE);
        if (walk->name[0] != '\0' && ttt__take(&walk->rest, "[")) {
            if (!take_value(walk))
                return refuse_here(walk, "']'");
            if (may_hide_a_property(walk->value))
                return TTT__REFUSE(
                    walk->why, TTT_ERR_SYNTAX,
                    "the SGF's encoding hides where a value ends, so save it as UTF-8");
            if (!walk->is_past_main_line)
                return 1;
            needs_value = false;
        } else if (needs_value) {
            return refuse_here(walk, "a value in brackets");
        } else if (ttt__next_is(walk->rest, "(;)")) {
            char sign = *walk->rest.at++;
            walk->depth += (sign == '(') - (sign == ')');
            walk->is_past_main_line |= sign == ')';
            walk->starts_node = true;
            walk->name[0] = '\0';
        } else if (take_property_name(walk)) {
            needs_value = true;
        } else {
            return refuse_here(walk, "a property's name in capitals");
        }
    }
    return 0;
}
