/* Reads a stretch of text from left to right. Nothing here depends on a locale. */
#ifndef TTT_LIB_SCAN_H
#define TTT_LIB_SCAN_H

#include "base/common.h"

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

static inline bool ttt__is_in(char c, const char *set)
{
    while (*set != '\0' && *set != c)
        set++;
    return *set != '\0';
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

/* How many of its characters are in the set. */
static inline int ttt__count(struct ttt__span span, const char *set)
{
    int count = 0;
    for (; span.at < span.end; span.at++)
        count += ttt__is_in(*span.at, set);
    return count;
}

/* Takes one character, if it is in the set. */
static inline bool ttt__take(struct ttt__span *span, const char *set)
{
    bool found = span->at < span->end && ttt__is_in(*span->at, set);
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

/* Takes all that comes before the first character of the set. */
static inline struct ttt__span ttt__take_until(struct ttt__span *span, const char *set)
{
    const char *start = span->at;
    while (span->at < span->end && !ttt__is_in(*span->at, set))
        span->at++;
    return (struct ttt__span){start, span->at};
}

/* Takes `word`, in any letter case, if it comes next. */
static inline bool ttt__take_word(struct ttt__span *span, const char *word)
{
    const char *at = span->at;
    for (; *word != '\0'; word++, at++)
        if (at == span->end || ttt__upper(*at) != ttt__upper(*word))
            return false;
    span->at = at;
    return true;
}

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
