/* ttt-solve --json, whose every answer and error is one line of valid JSON. */
#include "program.h"
#include "support.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* A reader for the part of JSON that the program needs: ASCII, whole numbers and no blanks. */

static bool take(const char **text, const char *word)
{
    bool is_next = strncmp(*text, word, strlen(word)) == 0;
    *text += is_next ? strlen(word) : 0;
    return is_next;
}

static bool take_string(const char **text)
{
    if (!take(text, "\""))
        return false;
    while (!take(text, "\"")) {
        if (take(text, "\\\"") || take(text, "\\\\") || take(text, "\\u"))
            continue;
        if (**text < ' ' || **text > '~' || **text == '\\')
            return false;
        ++*text;
    }
    return true;
}

static bool take_value(const char **text);

static bool take_items(const char **text, const char *end, bool have_keys)
{
    if (take(text, end))
        return true;
    do {
        if ((have_keys && !(take_string(text) && take(text, ":"))) || !take_value(text))
            return false;
    } while (take(text, ","));
    return take(text, end);
}

static bool take_value(const char **text)
{
    if (take(text, "{"))
        return take_items(text, "}", true);
    if (take(text, "["))
        return take_items(text, "]", false);
    if (take(text, "null") || take(text, "true") || take(text, "false") || take(text, "0"))
        return true;
    size_t digits = strspn(*text, "0123456789");
    *text += digits;
    return digits > 0 || take_string(text);
}

static const struct {
    const char *arguments, *input;
    int status;
    const char *holds; /* with ' for " */
} answers[] = {
    {"--plies -", "XX./OO./...", 0,
     "{'rows':3,'cols':3,'k':3,'rules':[],'notation':'row-letter','board':'XX./OO./...','turn':'X',"
     "'winner':null,'foul':null,'value':'win','best':{'space':2,'name':'A3'},'plies':1,'nodes':"},
    {"--analyze --gravity --misere --o-starts --moves 111", "", 0,
     "'rules':['o-starts','misere','gravity']"},
    {"--analyze -", "XOX/XOO/...", 0,
     "'moves':[{'space':6,'name':'C1','value':'win'},{'space':7,'name':'C2','value':'draw'},{'"
     "space':8,'name':'C3','value':'loss'}]}"},
    {"--game gomoku --ms 1", "", 0, "'value':'unknown','best':null,'estimate':{'moves':[{'space':"},
    {"--game qubic --ms 1 --analyze", "", 0, "'proved':false,'depth':"},
    {"-", "XOX/XOO/OXX", 0, "'turn':null,'winner':null,'foul':null}"},
    {"--renju --moves g8,a1,i8,a3,h7,a5,h9,a7,h8", "", 0, "'winner':'O','foul':'two threes'}"},
    {"--review --moves a1,a2", "", 0,
     "'review':[{'space':0,'name':'A1','mark':'X','score':500,'proved':true,'better':null,"
     "'verdict':'fine'},"
     "{'space':1,'name':'A2','mark':'O','score':0,'proved':true,"
     "'better':{'space':4,'name':'B2','score':500,'proved':true},'verdict':'turning point'}]}"},
    {"--within 1 -", "XOX/XOO/...", 0,
     "'solutions':[{'space':6,'name':'C1','score':1000,'proved':true,'plies':1,'depth':1,'line':[{"
     "'space':6,'name':'C1'}]}],'moves':[{'space':6,'name':'C1','value':'win','plies':1},{'space':"
     "7,"
     "'name':'C2','value':'undecided','plies':null},"},
    {"--within 2", "", 0, "'value':'undecided','best':null,'plies':null,"},
    {"--best 1 -", "XOX/XOO/...", 0,
     "'ranked':[{'space':6,'name':'C1','score':1000,'proved':true,'plies':1,'depth':1,'line':[{"},
    {"--review --moves a1 --sgf no/such/folder", "", 1, "{'error':'cannot write no/such/folder"},
    {"-", "(;SZ[3]KR[3:0]PB[\"é\\\\😀\"\a]RE[B+R])(;)", 0,
     "'record':{'game':1,'games':2,'assumed':false,'x':'\\'\\u00e9\\\\\\ud83d\\ude00\\'?','o':null,"
     "'result':'B+R'}"},
    {"--size 1", "", 2, "{'error':'--size takes"},
    {"--a\"b\\c\xff\n", "", 2, "--a\\'b\\\\c??"},
    {"-", "XX./.../...", 2, "no game reaches"},
    {"--review", "", 2, "needs moves"},
};

START_TEST(each_answer_is_one_object)
{
    char arguments[256], holds[512];
    snprintf(arguments, sizeof arguments, "%s --json", answers[_i].arguments);
    snprintf(holds, sizeof holds, "%s", answers[_i].holds);
    for (char *quote; (quote = strchr(holds, '\'')) != NULL;)
        *quote = '"';

    struct program run = run_program("TTT_SOLVE", arguments, answers[_i].input);
    const char *rest = run.out;
    ck_assert_msg(*rest == '{' && take_value(&rest) && strcmp(rest, "\n") == 0, "%s", run.out);
    ck_assert_msg(strstr(run.out, holds) != NULL, "%s", run.out);
    ck_assert_int_eq(run.status, answers[_i].status);
    free_program(&run);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_answer_is_one_object, 0, COUNT_OF(answers));
}
