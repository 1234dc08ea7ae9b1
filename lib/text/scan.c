#include "text/scan.h"

static bool take_choice(struct ttt__span *span, const char *choice, bool is_word)
{
    for (; *choice != '\0'; choice += *choice == '|') {
        const char *at = span->at;
        for (; *choice != '|' && *choice != '\0'; choice++, at++)
            if (at == span->end || ttt__upper(*at) != *choice)
                break;
        if (*choice == '|' || *choice == '\0') {
            bool goes_on = at < span->end && (ttt__is_letter(*at) || ttt__is_digit(*at));
            if (!is_word || !goes_on || !(ttt__is_letter(at[-1]) || ttt__is_digit(at[-1]))) {
                span->at = at;
                return true;
            }
        }
        while (*choice != '|' && *choice != '\0')
            choice++;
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

bool ttt__has_any_word(struct ttt__span span, const char *choices)
{
    while (span.at < span.end) {
        struct ttt__span word = span;
        if (ttt__take_any(&word, choices) && !(word.at < word.end && ttt__is_letter(*word.at)))
            return true;
        if (ttt__take_letters(&span) < 0)
            span.at++;
    }
    return false;
}
