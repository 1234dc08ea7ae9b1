#include "text/scan.h"

static bool take_choice(struct ttt__span *span, const char *choices, bool is_whole_word)
{
    for (const char *c = choices; *c != '\0'; c += *c == '|') {
        const char *at = span->at;
        while (*c != '|' && *c != '\0' && at < span->end && ttt__upper(*at) == *c)
            at++, c++;
        bool matches = *c == '|' || *c == '\0';
        while (*c != '|' && *c != '\0')
            c++;
        if (!matches)
            continue;
        bool cuts_word =
            at < span->end && ttt__is_alphanumeric(*at) && ttt__is_alphanumeric(at[-1]);
        if (!is_whole_word || !cuts_word) {
            span->at = at;
            return true;
        }
    }
    return false;
}

bool ttt__take_any(struct ttt__span *span, const char *choices)
{
    return take_choice(span, choices, false);
}

bool ttt__take_any_word(struct ttt__span *span, const char *choices)
{
    return take_choice(span, choices, true);
}
