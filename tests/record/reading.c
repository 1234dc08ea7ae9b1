/* The one reader: which format a text is in, which game it is, and why it is refused. */
#include "records.h"

enum { GOMOKU = TTT_NOTATION_GOMOKU, COLUMN = TTT_NOTATION_COLUMN };

struct kind {
    int rows, cols, k, rules;
};

#define NO_GAME                                                                                    \
    {                                                                                              \
        0                                                                                          \
    }
#define SMALL                                                                                      \
    {                                                                                              \
        3, 3, 3, 0                                                                                 \
    }
#define DROPS                                                                                      \
    {                                                                                              \
        6, 7, 4, TTT_RULE_GRAVITY                                                                  \
    }
#define FIVE_WITH(rules)                                                                           \
    {                                                                                              \
        19, 19, 5, rules                                                                           \
    }

static ttt_game *game_of_kind(struct kind kind)
{
    ttt_game *game;
    ttt_game_new_mnk(kind.rows, kind.cols, kind.k, kind.rules, &game);
    return game;
}

static const struct {
    const char *text;
    struct kind like;
    int format, is_assumed;
    const char *save; /* a part of that of the main line's end */
} texts[] = {
    {"\ufeff ttt1 rows=3 cols=3 k=3 rules=2 moves=4;", DROPS, TTT_FORMAT_SAVE, 0,
     "rules=2 moves=4;"},
    {"ttt1 rows=1 cols=3 k=3 rules=0 board=XX. turn=X moves=2;", NO_GAME, TTT_FORMAT_SAVE, 0,
     "board=XX. turn=X moves=2;"},
    {"h8 i9", NO_GAME, TTT_FORMAT_MOVES, 1, "rows=15 cols=15 k=5 rules=0 moves=112,98;"},
    {"[]", SMALL, TTT_FORMAT_MOVES, 1, "moves=;"},
    {"O to move\nXX.\n...\nX.O\n", SMALL, TTT_FORMAT_BOARD, 1, "board=XX./.../X.O turn=O"},
    {"Piskvorky 3x3\n1,0,2\n0,0,0\n0,0,0\n", SMALL, TTT_FORMAT_BOARD, 1, "board=X.O/"},
    {"TTT3 at last\nX..\n...\n...\n", SMALL, TTT_FORMAT_BOARD, 1, "board=X../"},
    {"Piskvorky 15x15\n8,8\n", NO_GAME, TTT_FORMAT_PSQ, 1, "moves=112;"},
    {"A win (; see below\n(;B[hh])", NO_GAME, TTT_FORMAT_SGF, 1, "moves=112;"},
    {"(;C[ttt1 rows=3\nPiskvorky 3x3, 0])", NO_GAME, TTT_FORMAT_SGF, 1, "rows=15"},
    {"(\nSZ[9](B[aa]))(SZ[7])", NO_GAME, TTT_FORMAT_SGF, 1, "cols=9 k=5 rules=0 moves=0;"},
    {"(;B[hh]);-)", NO_GAME, TTT_FORMAT_SGF, 1, "moves=112;"},
    /* What a file does not state comes from a game that is like it. */
    {"(;SZ[7:6];B[df])", DROPS, TTT_FORMAT_SGF, 1, "k=4 rules=8 moves=38;"},
    {"(;SZ[7])", DROPS, TTT_FORMAT_SGF, 1, "k=5 rules=0"},
    {"(;SZ[8:6])", DROPS, TTT_FORMAT_SGF, 1, "k=5 rules=0"},
    {"(;SZ[7:6]RU[Renju])", DROPS, TTT_FORMAT_SGF, 0, "k=5 rules=16"},
    {"(;RU[Japanese])", FIVE_WITH(TTT_RULE_EXACT), TTT_FORMAT_SGF, 1,
     "rows=15 cols=15 k=5 rules=4"},
    {"(;RU[0];B[hh])", FIVE_WITH(TTT_RULE_RENJU | 1), TTT_FORMAT_SGF, 0, "rules=0"},
    {"Piskvorky 15x15, 0\n-1\n0,Caro\n", NO_GAME, TTT_FORMAT_PSQ, 0, "rules=64"},
    {"(;RU[caro])", FIVE_WITH(TTT_RULE_EXACT), TTT_FORMAT_SGF, 0, "rules=68"},
    {"(;RU[8])", FIVE_WITH(TTT_RULE_EXACT), TTT_FORMAT_SGF, 0, "rules=64"},
    {"(;RU[9])", NO_GAME, TTT_FORMAT_SGF, 0, "rules=68"},
    {"(;RU[Standard])", FIVE_WITH(TTT_RULE_CARO), TTT_FORMAT_SGF, 0, "rules=4"},
    {"(;SZ[3]RU[0]KR[2:3])", SMALL, TTT_FORMAT_SGF, 0, "k=2 rules=3"},
    {"(;;SZ[9]RU[ Soosyrv-8 ])", NO_GAME, TTT_FORMAT_SGF, 0, "cols=9 k=5 rules=16"},
    {"(;RU[Standard Renju])", NO_GAME, TTT_FORMAT_SGF, 0, "rules=16"},
    {"(;RU[Renju, no swap])", NO_GAME, TTT_FORMAT_SGF, 0, "rules=16"},
    {"(;RU[No swap; renju])", NO_GAME, TTT_FORMAT_SGF, 0, "rules=16"},
    {"(;RU[Freestyle, no renju fouls])", NO_GAME, TTT_FORMAT_SGF, 1, "rules=0"},
    {"(;RU[non-standard])", NO_GAME, TTT_FORMAT_SGF, 1, "rules=0"},
    {"(;RU[Renju without fouls])", NO_GAME, TTT_FORMAT_SGF, 1, "rules=0"},
    {"(;RU[Caro or renju])", NO_GAME, TTT_FORMAT_SGF, 1, "rules=0"},
    {"(;RU[0]RU[Renju])", NO_GAME, TTT_FORMAT_SGF, 1, "rules=0"},
    {"1] (;B[hh]) see [1]; Figure [2]; [3] :] bye", NO_GAME, TTT_FORMAT_SGF, 1, "moves=112;"},
    {"(;RU[verified])", NO_GAME, TTT_FORMAT_SGF, 1, "rules=0"},
    {"(;RU[basicruleSTANDARDvcnruleNOVC])", NO_GAME, TTT_FORMAT_SGF, 0, "rules=4"},
    {"Piskvorky 15x15, 0\n-1\n1,Renju\n", SMALL, TTT_FORMAT_PSQ, 0, "rules=16"},
    {"Piskvorky 15x15, 0\nRenju.zip\n-1\n1,\n2026-05-01\n", SMALL, TTT_FORMAT_PSQ, 1, "rules=0"},
    {"Piskvorky 9x9, 0\n2,Standard1\r\n\x1a", FIVE_WITH(TTT_RULE_MISERE), TTT_FORMAT_PSQ, 0,
     "rules=6"},
    {"Piskvorky 3x3, 0\n1,1,0\nlibttt k=2 rules=1", SMALL, TTT_FORMAT_PSQ, 0, "k=2 rules=1"},
    /* Release 1.1 wrote these. */
    {"(;FF[4]GM[4]SZ[7:6]RU[Freestyle]\n;B[df];W[af])\n", DROPS, TTT_FORMAT_SGF, 0,
     "k=4 rules=8 moves=38,35;"},
    {"(;FF[4]GM[4]SZ[3]RU[Freestyle]AW[aa]\n;B[bb])\n",
     {3, 3, 3, 1},
     TTT_FORMAT_SGF,
     0,
     "rules=1 board=O../.../... moves=4;"},
    {"Piskvorky 3x3, 11:11, 0\n3,2,0\n-1\n", SMALL, TTT_FORMAT_PSQ, 1, "k=3 rules=0 moves=5;"},
};

START_TEST(a_text_gives_its_format_and_its_game)
{
    ttt_game *like = game_of_kind(texts[_i].like);
    ttt_record *record = record_like(texts[_i].text, like, GOMOKU);
    ck_assert_int_eq(ttt_record_info(record, TTT_RECORD_FORMAT), texts[_i].format);
    ck_assert_int_eq(ttt_record_info(record, TTT_RECORD_ASSUMED), texts[_i].is_assumed);
    struct text save = save_at(record, end_of_line(record, 0));
    ck_assert_msg(strstr(save.is, texts[_i].save) != NULL, "%s", save.is);
    ttt_record_free(record);
    ttt_game_free(like);
}
END_TEST

static const struct {
    const char *text;
    struct kind like;
    int notation, status;
    const char *why;
} faults[] = {
    {" \n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "empty"},
    {"\xff\xfe(", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "UTF-16"},
    {"one.exe\ntwo.exe\n7,7,0\n0,14,11\n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX,
     "the text is in no format that libttt reads (a save, SGF, .psq, move list or board); as a "
     "board"},
    {"RenLib\x03\x01", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "no format"},
    {",,,,", SMALL, GOMOKU, TTT_ERR_SYNTAX, "no format"},
    {"X . .\n. .\n. . O\n1 2 3\n", SMALL, TTT_NOTATION_INDEX, TTT_ERR_SYNTAX, "as a board"},
    {"Piskvorky 3x3\nXX.\nO.\n...\n", SMALL, GOMOKU, TTT_ERR_SYNTAX, "as a board, line 3"},
    {"Piskvorky 3x3\n110\n20\n000\n", SMALL, GOMOKU, TTT_ERR_SYNTAX, "as a board, line 3"},
    {"XX./.../...", SMALL, GOMOKU, TTT_ERR_UNREACHABLE, "2 X and 0 O"},
    {"1. h8 2. i9 j", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "move 3 has 'J'"},
    {"-h8 i9", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "as a move list, move 1"},
    {"h8 h8", NO_GAME, GOMOKU, TTT_ERR_OCCUPIED, "move 2"},
    {"4453", NO_GAME, COLUMN, TTT_ERR_UNSUPPORTED, "only under gravity"},
    {"[A \"\"]\nh8\n[A \"\"]\nh8 h8 ?", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "(in game 2)"},
    {"h8 * i9", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "after its result"},
    {"(;B[hh]C[see (fig[1]) here];W[ii];B[aa])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX,
     "'])' in a comment"},
    {"(;C[(fig[1]) here]B[hh])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "'])' in a comment"},
    {"(;C[(fig[1])\nhere](;B[hh])(;B[ii]))", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "line 2 of the SGF"},
    {"(;B[hh]) and ;W[ii])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "outside any game"},
    {"SZ[15];B[hh](;W[ii]))", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "first '(' may be missing"},
    {"Piskvorky 15x15, 0\n8,8,0\n9,7,453\n1O,7,4\n9,9,3\n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX,
     "line 4 of the .psq has '1O,7,4'"},
    {"Piskvorky 15x15, 0\n8,8,0\n9,l,4\n-1\n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "line 3 of"},
    {"Piskvorky 15x15, 0\n8,8\noops\n9,9\n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "line 3 of"},
    {"Piskvorky 15x15, 0\n\"8\",\"8\",\"0\"\n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX,
     "line 2 of the .psq has quotes"},
    {"(;AB[aa]PL[red])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "PL has 'red'"},
    {"ttt1 ", SMALL, GOMOKU, TTT_ERR_SYNTAX, "cut off"},
    {"Piskvorky, ttt\nx", SMALL, GOMOKU, TTT_ERR_SYNTAX, "no format"},
    {"Piskvorky 3, 4\nh8", SMALL, GOMOKU, TTT_ERR_SYNTAX, "no format"},
    {"[Black north]\nh8", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "no format"},
    {"[Black \"north", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "no format"},
    {"(;B[pa])", NO_GAME, GOMOKU, TTT_ERR_SPACE, "move 1, 'pa'"},
    {"(;B[8h])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "no point"},
    {"(;B[aa]B[ab])", NO_GAME, GOMOKU, TTT_ERR_TURN, "move 2"},
    {"(;B[aa]B[ba])", NO_GAME, GOMOKU, TTT_ERR_TURN, "move 2"},
    {"(;C[a]])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "has ']' where"},
    {"ttt1 ro", SMALL, GOMOKU, TTT_ERR_SYNTAX, "cut off"},
    {"Mine\nttt1 rows=3\nX../.O./...", SMALL, GOMOKU, TTT_ERR_SYNTAX, "does not start with ttt1"},
    {"Round 2\n> Piskvorky 3x3, 0\n1,1,0\n", SMALL, GOMOKU, TTT_ERR_SYNTAX,
     "line 2 has the header"},
    {"Piskvorky 15x1", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "cut off in its first line"},
    {"Piskvorky 15x15, 0\nlibttt k=5 ru", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "damaged line"},
    {"Piskvorky 15x15, 0\nlibttt k 5\n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "damaged line"},
    {"Piskvorky 15x15, 0\nlibttt k=5 rules=0 x\n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "damaged line"},
    {"Piskvorky 9x9, 0\nlibttt k=5 rules=0\n1,1,0\n", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "goes last"},
    {"Piskvorky 2x2, 0\n1,1\n2,2\n1,2\n1,1\n", {2, 2, 2, 0}, GOMOKU, TTT_ERR_GAME_OVER, "move 4"},
    {"(;KR[5:4096])", NO_GAME, GOMOKU, TTT_ERR_UNSUPPORTED, "does not know"},
    {"(;KR[5])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "KR has '5'"},
    {"(;SZ[3])", NO_GAME, GOMOKU, TTT_ERR_SIZE, "k = 5 does not fit"},
    {"(;B[hh])(;B[aa]", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "cut off"},
    {"(;B[hh]));W[ii])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "where the '(' of a game"},
    {"(;C[\x83]];B[hh])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "needs a CA"},
    {"(;C[\x95\\])", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "name it in a CA"},
    {"(;CA[GBK]C[\\", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "cut off"},
    {"(;CA[GBK]C[\x81", NO_GAME, GOMOKU, TTT_ERR_SYNTAX, "cut off"},
    {"(;B[hh];W[];B[ii];B[jj])", NO_GAME, GOMOKU, TTT_ERR_TURN, "move 4, 'jj'"},
    {"(;AB[aa:ea]PL[B];B[hh])", NO_GAME, GOMOKU, TTT_ERR_UNREACHABLE,
     "X is to move, and has a line"},
    {"(;SZ[2]KR[2:0];B[aa];W[ab];B[ba];W[];B[bb])", NO_GAME, GOMOKU, TTT_ERR_GAME_OVER, "move 5"},
};

START_TEST(a_bad_text_gets_its_real_cause)
{
    char why[256];
    ttt_game *like = game_of_kind(faults[_i].like);
    ttt_record *record = (ttt_record *)why;
    int status = ttt_record_read(faults[_i].text, strlen(faults[_i].text), like,
                                 faults[_i].notation, &record, why, sizeof why);
    ck_assert_msg(status == faults[_i].status && record == NULL && strstr(why, faults[_i].why),
                  "%d, %s", status, why);
    ttt_game_free(like);
}
END_TEST

START_TEST(a_game_servers_tags_become_properties)
{
    ttt_record *record = record_of(
        "[Event \"Cup\"] [Black \"n\\\"\\\\orth\"]\r\n[White \"s\xfc"
        "d é\"]\n[Date \"2026.06.22\"]\n"
        "[Result \"1-0\"]\n[Time \"17:06\"]\n[GameType \"61,15\"]\n\n1. h8 a1 2. i8 white 3. -- "
        "c1\n\n"
        "[Black \"east\"]\n[BlackElo \"1200\"]\n[Result \"*\"]\n1. h8 a1 2. i8 black 3. c1 1-0\n"
        "[Result \"1-0\"]\nh8 1/2-1/2\n[Result \"0-1\"]\n");
    SAME_TEXT(file_of(record, TTT_FORMAT_SGF), FREESTYLE_ROOT
              "CA[UTF-8]EV[Cup]PB[n\"\\\\orth]PW[süd é]DT[2026-06-22]"
              "GC[Time: 17:06\nGameType: 61,15]RE[B+]\n;B[hh];W[ao];B[ih];W[co])\n"
              /* The first seat went on as white, and won. */
              FREESTYLE_ROOT
              "CA[UTF-8]PW[east]WR[1200]RE[W+]\n;B[hh];W[ao];B[ih];W[co])\n" FREESTYLE_ROOT
              "CA[UTF-8]RE[0]\n;B[hh])\n" FREESTYLE_ROOT "CA[UTF-8]RE[W+])\n");
    ttt_record_free(record);
}
END_TEST

START_TEST(a_later_game_of_a_server_keeps_an_illegal_move_and_all_after_it)
{
    ttt_record *record = record_of("[Result \"*\"]\n1. h8 *\n[Black \"b\"]\nh8 h8 i9 1-0\n"
                                   "[Black \"c\"]\nz9 a1\n");
    SAME_TEXT(file_of(record, TTT_FORMAT_SGF),
              FREESTYLE_ROOT "CA[UTF-8]\n;B[hh])\n" FREESTYLE_ROOT
                             "CA[UTF-8]PB[b]RE[B+]\n;B[hh];W[hh];B[ig])\n" FREESTYLE_ROOT
                             "CA[UTF-8]PB[c]\n;B[Z9];W[ao])\n");
    ttt_game *game;
    ck_assert_int_eq(ttt_record_game(record, end_of_line(record, 2), &game), TTT_ERR_OCCUPIED);
    ttt_record_free(record);

    ttt_game *drops = game_of_kind((struct kind)DROPS);
    record = record_like("[A \"\"]\n4\n[A \"\"]\n121212134", drops, COLUMN);
    struct text file = file_of(record, TTT_FORMAT_SGF);
    ck_assert_ptr_nonnull(strstr(file.is, ";B[ac];W[cf];B[4])"));
    ttt_record_free(record);
    ttt_game_free(drops);
}
END_TEST

/* The positions of the main line, on 1x5 with k = 3, after each node in turn. */
static const char *const lines[][2] = {
    {"AB[aa][ca]", "X.X.. X"},
    {"AB[aa]", "X.... O"},
    {"AW[aa][ca];C[];W[ea]", "O.O.. O|O.O.. O|O.O.O X 4"},
    {"AB[aa]PL[1];AW[ba]", "X.... X|XO... X"},
    {"AB[aa]PL[2]W[ba]", "XO... X 1"},
    {"AB[aa];AE[aa]AW[aa][ea]AB[]", "X.... O|O...O X"},
    {";B[aa];W[ba];AE[aa:ba];W[ca]", "..... X|X.... O 0|XO... X 0 1|..... O|..O.. X 2"},
    {";B[aa];W[];B[ca]", "..... X|X.... O 0|X.... X|X.X.. O 2"},
    {";B[aa];W[tt];B[];W[ca]", "..... X|X.... O 0|X.... X|X.... O|X.O.. X 2"},
    {";B[aa];W[];B[]", "..... X|X.... O 0|X.... O 0|X.... O 0"},
    {"AB[aa]PL[B];B[];AW[ea]", "X.... X|X.... X|X...O X"},
    {";B[aa];PL[W];PL[B]", "..... X|X.... O 0|X.... O 0|X.... X"},
    {";B[aa];PL[B];W[ba]", "..... X|X.... O 0|X.... O 0|XO... X 0 1"},
    {"AB[aa][ca]PL[White]", "X.X.. O"},
    {"AB[aa]PL[black]", "X.... X"},
    {";B[aa]PL[B]", "..... X|X.... X"},
    {";B[aa]PL[B];B[ca]", "..... X|X.... X|X.X.. O 2"},
    {";B[aa]PL[B];W[ba]", "..... X|X.... O 0|XO... X 0 1"},
    {"PL[W];W[aa]", "..... O|O.... X 0"},
    {";B[aa]W[ba]B[ca]B[ca]", "..... X|X.... O 0|XO... X 0 1|XOX.. O 0 1 2"},
};

START_TEST(set_ups_and_passes_compose_a_position)
{
    char text[TEXT_BYTES], found[TEXT_BYTES] = "";
    snprintf(text, sizeof text, "(;SZ[5:1]KR[3:0]%s)", lines[_i][0]);
    ttt_record *record = record_of(text);
    int node = 0;
    do {
        char board[8], moves[16];
        ttt_game *game;
        REQUIRE(ttt_record_game(record, node, &game) == TTT_OK);
        ttt_format_board(game, TTT_STYLE_COMPACT, board, sizeof board);
        ttt_format_moves(game, TTT_NOTATION_INDEX, moves, sizeof moves);
        snprintf(found + strlen(found), sizeof found - strlen(found), "%s%s %c%s%s",
                 node > 0 ? "|" : "", board, ".XO"[ttt_current_turn(game)],
                 *moves != '\0' ? " " : "", moves);
        ttt_game_free(game);
    } while (ttt_record_children(record, node, &node, 1) > 0);
    ck_assert_str_eq(found, lines[_i][1]);
    ttt_record_free(record);
}
END_TEST

START_TEST(set_ups_cannot_take_more_time_than_the_text_is_worth)
{
    static const char *const pieces[] = {";AE[aa];B[aa]", ";AE[aa:ZZ]"};
    static char text[400 * 1000] = "(;SZ[1024]";
    size_t length = strlen("(;SZ[1024]");
    for (; length + 20 < sizeof text; length += strlen(pieces[_i]))
        memcpy(text + length, pieces[_i], strlen(pieces[_i]));
    text[length++] = ')';
    char why[256];
    ttt_record *record;
    ck_assert_int_eq(ttt_record_read(text, length, NULL, 0, &record, why, sizeof why),
                     TTT_ERR_SIZE);
    ck_assert_ptr_nonnull(strstr(why, "too many set-ups"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_text_gives_its_format_and_its_game, 0, COUNT_OF(texts));
    tcase_add_loop_test(tests, a_bad_text_gets_its_real_cause, 0, COUNT_OF(faults));
    tcase_add_test(tests, a_game_servers_tags_become_properties);
    tcase_add_test(tests, a_later_game_of_a_server_keeps_an_illegal_move_and_all_after_it);
    tcase_add_loop_test(tests, set_ups_and_passes_compose_a_position, 0, COUNT_OF(lines));
    tcase_add_loop_test(tests, set_ups_cannot_take_more_time_than_the_text_is_worth, 0, 2);
}
