#include "record/stated_rules.h"

enum { GOMOKU_LINE_LENGTH = 5 };

/* The flags that a name settles, whether it sets them or not. */
enum { NAMED_RULES = TTT_RULE_EXACT | TTT_RULE_RENJU | TTT_RULE_CARO };

/* The first row that fits applies, so that "Standard Renju" is renju. */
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

static bool names_rule(struct ttt__span text, const struct ttt__rule_name *rule)
{
    if (rule->number[0] != '\0' && ttt__is_string(text, rule->number))
        return true;
    while (text.at < text.end) {
        ttt__take_string(&text, "basicrule"); /* KataGomo joins its rule to this */
        if (ttt__take_any(&text, rule->words))
            return true;
        ttt__take_letters(&text);
        text.at += text.at < text.end;
    }
    return false;
}

void ttt__note_rule_name(struct ttt__stated *stated, struct ttt__span text)
{
    text = ttt__trimmed(text, TTT__WHITE);
    for (int i = 0; i < RULE_NAME_COUNT; i++)
        if (names_rule(text, &rule_names[i])) {
            stated->name = &rule_names[i];
            return;
        }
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
