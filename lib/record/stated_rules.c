#include "record/stated_rules.h"

enum { GOMOKU_LINE_LENGTH = 5, SMALLEST_GOMOKU_SIDE = 9 };

/* The flags that a name settles, whether it sets them or not. */
enum { NAMED_RULES = TTT_RULE_EXACT | TTT_RULE_RENJU | TTT_RULE_CARO };

static const struct ttt__rule_name {
    char name[10];
    char words[40]; /* any of these may start a word of the text */
    char number[2]; /* the whole text, as the Gomocup protocol numbers the rule */
    int rules;
    int left_open; /* the named flags of which this name says nothing */
} rule_names[] = {
    {"Caro", "CARO", "", TTT_RULE_CARO, TTT_RULE_EXACT},
    {"Caro", "", "8", TTT_RULE_CARO, 0},
    {"Caro", "", "9", TTT_RULE_CARO | TTT_RULE_EXACT, 0},
    {"Renju", "RENJU|RIF|TARAGUCHI|SOOSYRV|YAMAGUCHI", "4", TTT_RULE_RENJU, 0},
    {"Standard", "STANDARD", "1", TTT_RULE_EXACT, 0},
    {"Freestyle", "FREESTYLE|FREE-STYLE|FASTGAME", "0", 0, 0},
};

enum { RULE_NAME_COUNT = sizeof rule_names / sizeof *rule_names };

static bool is_number_of(struct ttt__span text, const struct ttt__rule_name *rule)
{
    return rule->number[0] != '\0' && ttt__is_string(text, rule->number);
}

/* A word such as "no" holds to the end of its clause, so "Renju, no swap" is still renju. */
static void note_words(struct ttt__stated *stated, struct ttt__span text)
{
    bool follows_negation = false;
    while (text.at < text.end) {
        ttt__take_string(&text, "basicrule"); /* KataGomo joins its rule to this */
        follows_negation |= ttt__take_any_word(&text, "NON|NOT|NO|WITHOUT");
        stated->is_negated |= follows_negation && ttt__take_any(&text, "FOUL|FORBID|RESTRICT");
        for (int i = 0; i < RULE_NAME_COUNT; i++)
            if (rule_names[i].words[0] != '\0' && ttt__take_any(&text, rule_names[i].words)) {
                stated->names_seen |= 1U << i;
                stated->is_negated |= follows_negation;
            }
        ttt__take_letters(&text);
        follows_negation &= !ttt__next_is(text, ",;.()");
        text.at += text.at < text.end;
    }
}

void ttt__note_rule_name(struct ttt__stated *stated, struct ttt__span text)
{
    text = ttt__trimmed(text, TTT__WHITE);
    note_words(stated, text);
    const struct ttt__rule_name *name = NULL;
    bool conflicts = stated->is_negated;
    for (int i = 0; i < RULE_NAME_COUNT; i++) {
        stated->names_seen |= (unsigned)is_number_of(text, &rule_names[i]) << i;
        if (!(stated->names_seen >> i & 1))
            continue;
        /* After the row of a stricter rule, "Standard" is a mere adjective, as in "Standard Renju".
         */
        if (name == NULL)
            name = &rule_names[i];
        else
            conflicts |= rule_names[i].rules != TTT_RULE_EXACT;
    }
    stated->name = conflicts ? NULL : name;
}

bool ttt__is_bare_rule_name(struct ttt__span text)
{
    text = ttt__trimmed(text, TTT__WHITE);
    bool is_bare = text.at == text.end;
    for (int i = 0; i < RULE_NAME_COUNT; i++)
        is_bare |= ttt__is_string(text, rule_names[i].name) || is_number_of(text, &rule_names[i]);
    return is_bare;
}

/* Release 1.1 wrote a name for any k, so a name settles k only on a board that suits five. */
bool ttt__is_guess(const struct ttt__stated *stated, struct ttt__game_kind kind)
{
    bool is_gomoku =
        kind.k == GOMOKU_LINE_LENGTH && kind.rows == kind.cols && kind.cols >= SMALLEST_GOMOKU_SIDE;
    return !stated->has_k_and_rules && (stated->name == NULL || !is_gomoku);
}

static struct ttt__game_kind kind_with(const struct ttt__stated *stated, int k, int rules)
{
    if (stated->name != NULL)
        rules = (rules & (~NAMED_RULES | stated->name->left_open)) | stated->name->rules;
    return (struct ttt__game_kind){stated->rows, stated->cols, k, rules};
}

struct ttt__game_kind ttt__decide_kind(const struct ttt__stated *stated,
                                       const struct ttt__unstated *unstated)
{
    if (stated->has_k_and_rules)
        return (struct ttt__game_kind){stated->rows, stated->cols, stated->k, stated->rules};
    const struct ttt__game_kind *like = &unstated->like;
    struct ttt__game_kind kind = kind_with(stated, like->k, like->rules);
    bool is_alike =
        like->k == GOMOKU_LINE_LENGTH || (like->rows == kind.rows && like->cols == kind.cols);
    if (unstated->fits_any_size ||
        (is_alike && ttt_game_bytes(kind.rows, kind.cols, kind.k, kind.rules) >= 0))
        return kind;
    return kind_with(stated, GOMOKU_LINE_LENGTH, 0);
}

/* The last row sets no flag, so it fits any rules. */
const char *ttt__name_of_rules(int rules)
{
    const struct ttt__rule_name *rule = rule_names;
    while ((rules & rule->rules) != rule->rules)
        rule++;
    return rule->name;
}

int ttt__start_kind_or_explain(struct ttt__draft *draft, struct ttt__game_kind kind)
{
    return ttt__new_or_explain(draft, kind.rows, kind.cols, kind.k, kind.rules);
}
