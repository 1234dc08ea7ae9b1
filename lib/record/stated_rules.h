/* Works out a file's game from what the file states, and from what the caller says of the rest. */
#ifndef TTT_LIB_STATED_RULES_H
#define TTT_LIB_STATED_RULES_H

#include "record/forest.h"
#include "text/draft.h"

struct ttt__rule_name;

struct ttt__stated {
    int rows, cols;
    const struct ttt__rule_name *name; /* by an SGF's RU or a league, or NULL */
    bool has_k_and_rules;              /* by the library's own statement, which overrules a name */
    int k, rules;
    unsigned names_seen; /* a bit for each name that a text has had */
    bool is_negated;
};

/* The caller's game. That of ttt_import() has no size, and holds for a file of any. */
struct ttt__unstated {
    struct ttt__game_kind like;
    bool fits_any_size;
};

/* Takes note of the rule that a text names, if it names one. Words that conflict name none. */
void ttt__note_rule_name(struct ttt__stated *stated, struct ttt__span text);

/* Says whether a text names a rule and says no more than the rule flags do, as "Renju" does. */
bool ttt__is_bare_rule_name(struct ttt__span text);

/* Says whether a file leaves it in doubt that this is its game. */
bool ttt__is_guess(const struct ttt__stated *stated, struct ttt__game_kind kind);

static inline bool ttt__states_rules(const struct ttt__stated *stated)
{
    return stated->name != NULL || stated->has_k_and_rules;
}

/* `unstated` may be NULL if the file states k and the rules. */
struct ttt__game_kind ttt__decide_kind(const struct ttt__stated *stated,
                                       const struct ttt__unstated *unstated);

/* The name to write in an SGF's RU. */
const char *ttt__name_of_rules(int rules);

/* As ttt__new_or_explain(). */
int ttt__start_kind_or_explain(struct ttt__draft *draft, struct ttt__game_kind kind);

#endif
