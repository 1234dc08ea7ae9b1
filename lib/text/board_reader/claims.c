/* What captions say of a board, which must be true of the board as it was read. */
#include "game/handle.h"
#include "text/board_reader/board_reader.h"
#include "text/explain.h"

/* Those before KEY are about the play. COORDINATES keeps "x=2, y=0" from passing for a key. */
enum topic { TURN, STARTER, WON, LOST, WILL_WIN, DRAWN, KEY, BY_COLUMNS, COORDINATES };

/* Between the parts of a phrase, and before it, these words say nothing. */
#define FILLERS "PLAYER|SIDE|IT|IS|S|HAS|THE GAME|GAME OVER:|GAME OVER|THE|NOW|YOUR|UP|WHERE|AND"
#define PIECES "B|W|R|Y|\x10|\x11|\x12|\x13|\x14|\x15" /* the last six are TTT__STONES */
#define SYMBOLS "-1|0|1|2|" PIECES
#define SIGNS " \t*=-'\"():>_"
#define LINKS "=|:|- |->|(|IS|FOR|MEANS"

/* The first that fits applies. @ is a side, # a symbol, % a board, ^ and $ a clause's ends. */
static const struct phrase {
    char parts[4][32];
    enum topic topic;
} phrases[] = {
    /* clang-format off */
    {{"@", "TO|ON|, YOUR", "MOVE|PLAY|GO|TURN"}, TURN}, {{"^@", "TURN|NEXT"}, TURN},
    {{"^@", "MOVES|PLAYS|GOES", "NEXT"}, TURN},         {{"^@", "MOVE|MOVES", "$"}, TURN},
    {{"^TO|NEXT", "MOVE|PLAY|TURN", "@"}, TURN},        {{"^TURN|NEXT|CURRENT", "@"}, TURN},
    {{"^@", "MOVES|PLAYS|GOES", "FIRST"}, STARTER},     {{"^@", "STARTS|FIRST"}, STARTER},
    {{"^@", "WINS|WON|WINNER", "$"}, WON},              {{"^WINNER|WON BY", "@"}, WON},
    {{"^@", "WINS|WON", "IN|BY|WITH|ON"}, WILL_WIN},    {{"^@", "LOSES|LOST", "$"}, LOST},
    {{"^DRAW|DRAWN|TIE|A DRAW|A TIE", "$"}, DRAWN},     {{"X", "#", ", Y|,Y|Y"}, COORDINATES},
    {{"@", "=", "#"}, KEY},                             {{"^@", LINKS, "#"}, KEY},
    {{"^#", "=", "@"}, KEY},                            {{"^#", LINKS, "@", "$"}, KEY},
    {{"^BY|COLUMN", "COLUMN|COLUMNS|MAJOR|WISE"}, BY_COLUMNS},
    {{"^COLUMNS|COLS", "=|:", "%"}, BY_COLUMNS},
    /* clang-format on */
};

static const char side_names[][24] = {"EMPTY|BLANK", "X|BLACK|RED", "O|WHITE|YELLOW"};

struct claim {
    const char *start;
    enum topic topic;
    int side, symbol; /* the marks that @ and # stand for */
};

enum { PHRASE_COUNT = sizeof phrases / sizeof *phrases, FILLER = 1 << PHRASE_COUNT };

/* Hashes the first three characters of a word, or else gives a sign, which no hash equals. */
static unsigned hash_of(struct ttt__span text)
{
    unsigned hash = text.at < text.end ? (unsigned char)*text.at : 0;
    for (int i = 0; i < 3 && i < ttt__length(text) && ttt__is_alphanumeric(text.at[i]); i++)
        hash = (hash * 37 + (unsigned char)text.at[i]) % TTT__PHRASE_HASHES | 256;
    return hash;
}

static void index_part(int32_t *by_hash, const char *part, int bit)
{
    for (int side = TTT_EMPTY; *part == '@' && side <= TTT_O; side++)
        index_part(by_hash, side_names[side], bit);
    const char *choices = *part == '@' ? "PLAYER|" PIECES : *part == '#' ? SYMBOLS : part;
    for (struct ttt__span rest = {choices, strchr(choices, '\0')}; rest.at < rest.end;
         ttt__take(&rest, "|"))
        by_hash[hash_of(ttt__take_until(&rest, "|"))] |= bit;
}

void ttt__index_phrases(struct ttt__phrase_index *index)
{
    *index = (struct ttt__phrase_index){0};
    index_part(index->first, FILLERS, FILLER);
    for (int i = 0; i < PHRASE_COUNT; i++) {
        const char *first = phrases[i].parts[0], *second = phrases[i].parts[1];
        index_part(index->first, first + (*first == '^'), 1 << i);
        index_part(index->second, second, 1 << i);
        index->inside_clause |= (*first != '^') << i;
        index->any_second |= (*second == '$' || strchr(first, ' ') != NULL) << i;
    }
}

/* Takes a stone, a letter or a number that these alphabets have, and says if there was one. */
static bool take_symbol(struct ttt__span *text, int alphabets, int *mark)
{
    struct ttt__span rest = *text;
    if (!ttt__take_any_word(&rest, SYMBOLS))
        return false;
    int cell = ttt__cell_of((struct ttt__span){text->at, rest.at});
    *mark = TTT_O;
    while (*mark >= TTT_EMPTY && (ttt__alphabets_with(cell, 1 << *mark) & alphabets) == 0)
        --*mark;
    *text = *mark >= TTT_EMPTY ? rest : *text;
    return *mark >= TTT_EMPTY;
}

static bool take_part(struct ttt__span *text, const char *part, int alphabets, struct claim *claim)
{
    if (*part == '#')
        return take_symbol(text, alphabets, &claim->symbol);
    if (*part == '%')
        return ttt__take_string(text, "[[") || ttt__take(text, "XO.");
    if (*part == '$')
        return text->at == text->end || ttt__next_is(*text, ",;.!()|\"" TTT__DIGITS);
    if (*part != '@')
        return ttt__take_any_word(text, part);
    for (claim->side = TTT_EMPTY; claim->side <= TTT_O; claim->side++)
        if (ttt__take_any_word(text, side_names[claim->side]))
            return true;
    /* A bare number more likely counts turns or games than names a side. */
    struct ttt__span rest = *text;
    bool is_side = ttt__take_any(&rest, "PLAYER: |PLAYER ") || ttt__next_is(rest, TTT__MARKS);
    is_side = is_side && take_symbol(&rest, alphabets, &claim->side);
    *text = is_side ? rest : *text;
    return is_side;
}

static bool take_filler(struct ttt__span *text, const struct ttt__phrase_index *index)
{
    return (index->first[hash_of(*text)] & FILLER) != 0 && ttt__take_any_word(text, FILLERS);
}

static bool take_phrase(struct ttt__span *text, const struct phrase *phrase,
                        const struct ttt__phrase_index *index, int alphabets, struct claim *claim)
{
    struct ttt__span rest = *text;
    *claim = (struct claim){claim->start, phrase->topic, TTT_EMPTY, TTT_EMPTY};
    for (int i = 0; i < 4 && phrase->parts[i][0] != '\0'; i++) {
        const char *part = phrase->parts[i] + (phrase->parts[i][0] == '^');
        while (!take_part(&rest, part, alphabets, claim)) {
            bool is_sign = *part == '$' ? ttt__take(&rest, " \t*=-") : ttt__take(&rest, SIGNS);
            if (i == 0 || !(is_sign || take_filler(&rest, index)))
                return false;
        }
    }
    *text = rest;
    return true;
}

/* Passes what may be the first part of a phrase, and gives those whose second part may follow. */
static int phrases_by_second_part(struct ttt__span text, const struct ttt__phrase_index *index)
{
    if (*text.at == 'P')
        ttt__take_any(&text, "PLAYER: |PLAYER ");
    ttt__take(&text, "-");
    /* No phrase starts with a filler, and to look past each of a run would take quadratic time. */
    if (take_filler(&text, index) || (ttt__take_letters(&text) < 0 && ttt__take_number(&text) < 0 &&
                                      !ttt__take(&text, TTT__STONES)))
        return 0;
    int found = index->any_second;
    do
        found |= index->second[hash_of(text)];
    while (ttt__take(&text, SIGNS) || take_filler(&text, index));
    return found;
}

/* Takes text up to the end of its first claim, if it has one. */
static bool take_claim(struct ttt__span *line, const struct ttt__phrase_index *index, int alphabets,
                       struct claim *claim)
{
    struct ttt__span token = {line->at, line->at}; /* the last that was no filler */
    for (bool starts_clause = true; ttt__skip(line, " \t'"), line->at < line->end;) {
        claim->start = token.end;
        int left =
            index->first[hash_of(*line)] & (starts_clause ? FILLER - 1 : index->inside_clause);
        left &= left != 0 ? phrases_by_second_part(*line, index) : 0;
        for (int i = 0; left != 0; i++, left >>= 1)
            if ((left & 1) != 0 && take_phrase(line, &phrases[i], index, alphabets, claim))
                return true;
        if (take_filler(line, index))
            continue;
        token.at = line->at;
        bool is_word = ttt__take_letters(line) >= 0;
        if (!is_word && ttt__take_number(line) < 0 && *line->at++ == '.')
            ttt__skip(line, ".XO"); /* the end of a row names no side */
        token.end = line->at;
        starts_clause = !is_word || ttt__is_all(token, "XO");
    }
    return false;
}

struct ttt__span ttt__before_claim(struct ttt__span line, const struct ttt__phrase_index *index)
{
    struct ttt__span rest = line;
    struct claim claim;
    bool is_found = take_claim(&rest, index, TTT__ALL, &claim) && claim.topic < KEY;
    return (struct ttt__span){line.at, is_found ? claim.start : line.at};
}

/* Gives what is wrong with a claim, or NULL. After "X to move", a result is only a forecast. */
static const char *objection_to(struct claim claim, const ttt_game *game, int starter,
                                bool is_puzzle)
{
    int turn = game->position->turn; /* which even a finished game has */
    int winner = claim.topic == LOST ? ttt__opponent(claim.side) : claim.side;
    if (claim.topic == BY_COLUMNS)
        return "gives the board by columns, and it is read by rows";
    if (claim.topic == KEY && claim.side != claim.symbol)
        return "has a key that the board's alphabet contradicts, so write the board in X and O";
    if (claim.topic >= KEY || (claim.side == TTT_EMPTY && claim.topic != DRAWN))
        return NULL;
    if (claim.topic == TURN || (claim.topic == STARTER && claim.side != starter))
        return claim.side == turn ? NULL : "gives the move to one side, and it is the other's";
    if (ttt_outcome(game) != TTT_IN_PROGRESS && claim.topic != STARTER)
        return winner == ttt_winner(game) ? NULL : "gives another result than the rules do";
    bool is_over = !is_puzzle && (claim.topic == WON || claim.topic == LOST);
    return is_over ? "names a winner, and by the rules the game is not over" : NULL;
}

/* Takes the next claim of any caption. `line` holds what is left of the current caption. */
static bool take_next_claim(const ttt_game *game, struct ttt__span *text, struct ttt__span *line,
                            const struct ttt__phrase_index *index, int alphabets,
                            struct claim *claim)
{
    while (!take_claim(line, index, alphabets, claim)) {
        if (text->at == text->end)
            return false;
        *line = ttt__take_line(text);
        line->at = ttt__first_word(*line, game) != NULL ? line->at : line->end;
    }
    return true;
}

/* The side to move on a board that may be composed, where X has `x_lead` marks more than O. */
static int claimed_turn(const struct ttt__draft *draft, const struct ttt__phrase_index *index,
                        int alphabets, int x_lead, int turn)
{
    struct ttt__span text = draft->rest, line = {text.at, text.at};
    for (struct claim claim;
         take_next_claim(draft->game, &text, &line, index, alphabets, &claim);) {
        if (claim.side != TTT_EMPTY && claim.topic == TURN)
            return claim.side;
        /* A side that "starts" has the move, unless its one extra mark shows that it has moved. */
        if (claim.side != TTT_EMPTY && claim.topic == STARTER)
            turn =
                x_lead == (claim.side == TTT_X ? 1 : -1) ? ttt__opponent(claim.side) : claim.side;
    }
    return turn;
}

int ttt__set_as_claimed(struct ttt__draft *draft, const struct ttt__reading *best,
                        const struct ttt__phrase_index *index, bool composes)
{
    const struct ttt__shape *shape = &draft->game->shape;
    int first = shape->rules.first_turn, lead = ttt__lead_of_first(shape, best->marks);
    int turn = ttt__turn_by_counts(shape, best->marks);
    if (composes)
        turn = claimed_turn(draft, index, best->alphabets, first == TTT_X ? lead : -lead,
                            lead == -1 ? first : turn);
    int status = ttt__compose_or_explain(draft, best->marks, turn);

    /* A board in X and O means the same whatever a key says. */
    bool needs_key = (best->alphabets & ttt__alphabets_with('X', TTT__ALL)) == 0, is_puzzle = false;
    int starter = lead == -1 ? ttt__opponent(first) : first;
    struct ttt__span text = draft->rest, line = {text.at, text.at};
    struct claim claim;
    while (status == TTT_OK &&
           take_next_claim(draft->game, &text, &line, index, best->alphabets, &claim)) {
        const char *objection = objection_to(claim, draft->game, starter, is_puzzle);
        if (objection != NULL && (claim.topic != KEY || needs_key))
            status = ttt__refuse_line(&draft->why, draft->plain, claim.start, objection);
        is_puzzle |= claim.topic == TURN;
    }
    return status;
}
