/* Reads a stretch of text from left to right. Nothing here depends on a locale. */
#ifndef TTT_LIB_SCAN_H
#define TTT_LIB_SCAN_H

#include "base/common.h"
#include <string.h>

#define TTT__DIGITS "0123456789"
#define TTT__WHITE " \t\n\v\f\r"

/* Every larger number reads as this one, which is past every limit and far from overflow. */
enum { TTT__HUGE = 10 * 1000 * 1000 };

struct ttt__span {
    const char *at, *end;
};

static inline int ttt__length(struct ttt__span span)
{
    return (int)(span.end - span.at);
}

/* With no early exit, compilers turn a literal set into a few comparisons or a test of one bit. */
static inline bool ttt__is_in(char c, const char *set)
{
    bool found = false;
    for (size_t i = 0, size = strlen(set); i < size; i++)
        found |= set[i] == c; /* NOLINT(clang-analyzer-core.*): it cannot follow strlen(). */
    return found;
}

static inline char ttt__upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool ttt__is_letter(char c)
{
    return ttt__upper(c) >= 'A' && ttt__upper(c) <= 'Z';
}

static inline bool ttt__is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ttt__is_alphanumeric(char c)
{
    return ttt__is_letter(c) || ttt__is_digit(c);
}

/* How many of its characters are in the set. */
static inline int ttt__count(struct ttt__span span, const char *set)
{
    int count = 0;
    for (; span.at < span.end; span.at++)
        count += ttt__is_in(*span.at, set);
    return count;
}

static inline bool ttt__has(struct ttt__span span, char c)
{
    return memchr(span.at, c, (size_t)ttt__length(span)) != NULL;
}

static inline bool ttt__next_is(struct ttt__span span, const char *set)
{
    return span.at < span.end && ttt__is_in(*span.at, set);
}

/* Takes one character, if it is in the set. */
static inline bool ttt__take(struct ttt__span *span, const char *set)
{
    bool found = ttt__next_is(*span, set);
    span->at += found;
    return found;
}

static inline void ttt__skip(struct ttt__span *span, const char *set)
{
    while (span->at < span->end && ttt__is_in(*span->at, set))
        span->at++;
}

static inline void ttt__skip_back(struct ttt__span *span, const char *set)
{
    while (span->at < span->end && ttt__is_in(span->end[-1], set))
        span->end--;
}

static inline struct ttt__span ttt__trimmed(struct ttt__span span, const char *set)
{
    ttt__skip(&span, set);
    ttt__skip_back(&span, set);
    return span;
}

static inline bool ttt__is_all(struct ttt__span span, const char *set)
{
    ttt__skip(&span, set);
    return span.at == span.end;
}

/* Takes all that comes before the first character of the set. */
static inline struct ttt__span ttt__take_until(struct ttt__span *span, const char *set)
{
    const char *start = span->at;
    if (strlen(set) == 1 && start < span->end) {
        const char *found = memchr(start, *set, (size_t)ttt__length(*span));
        span->at = found != NULL ? found : span->end;
    }
    while (span->at < span->end && !ttt__is_in(*span->at, set))
        span->at++;
    return (struct ttt__span){start, span->at};
}

/* Skips to the first character of the set, and says whether there is one. */
static inline bool ttt__skip_to(struct ttt__span *span, const char *set)
{
    ttt__take_until(span, set);
    return span->at < span->end;
}

/* Takes white space as far as its last line end. */
static inline struct ttt__span ttt__take_blank_lines(struct ttt__span *span)
{
    const char *start = span->at;
    for (const char *c = start; c < span->end && ttt__is_in(*c, " \t\n"); c++)
        span->at = *c == '\n' ? c + 1 : span->at;
    return (struct ttt__span){start, span->at};
}

/* Takes a line and the blank lines after it. */
static inline struct ttt__span ttt__take_line(struct ttt__span *span)
{
    struct ttt__span line = ttt__take_until(span, "\n");
    ttt__take_blank_lines(span);
    return line;
}

/* Takes a string, in any letter case, if it comes next. */
static inline bool ttt__take_string(struct ttt__span *span, const char *string)
{
    const char *at = span->at;
    for (; *string != '\0'; string++, at++)
        if (at == span->end || ttt__upper(*at) != ttt__upper(*string))
            return false;
    span->at = at;
    return true;
}

/* Says whether the span is just that string, in any letter case. */
static inline bool ttt__is_string(struct ttt__span span, const char *string)
{
    return ttt__take_string(&span, string) && span.at == span.end;
}

/* Takes the first that comes next of some choices, which are in capitals and split by bars. */
bool ttt__take_any(struct ttt__span *span, const char *choices);

/* The same for a choice that is a whole word, with no letter or digit joined to its end. */
bool ttt__take_any_word(struct ttt__span *span, const char *choices);

/* Takes a run of digits, and gives its value, or -1 if there is none. */
static inline int ttt__take_number(struct ttt__span *span)
{
    int value = -1;
    for (; span->at < span->end && ttt__is_digit(*span->at); span->at++)
        value = ttt__min(ttt__max(value, 0) * 10 + (*span->at - '0'), TTT__HUGE);
    return value;
}

/* The same for a run of letters, where A is 1 and AA is 27. */
static inline int ttt__take_letters(struct ttt__span *span)
{
    int value = -1;
    for (; span->at < span->end && ttt__is_letter(*span->at); span->at++)
        value = ttt__min(ttt__max(value, 0) * 26 + (ttt__upper(*span->at) - 'A' + 1), TTT__HUGE);
    return value;
}

#endif
