#include "record/psq_syntax.h"

#define BETWEEN_FIELDS ",; \t"

struct ttt__span ttt__psq_fields(struct ttt__span text)
{
    return ttt__trimmed(text, ",;" TTT__WHITE);
}

struct ttt__psq_move ttt__psq_move_in(struct ttt__span line)
{
    struct ttt__psq_move move = {.name = line};
    move.col = ttt__take_number(&line);
    ttt__skip(&line, BETWEEN_FIELDS);
    move.row = move.col >= 0 ? ttt__take_number(&line) : -1;
    move.name.end = line.at;
    move.time = ttt__psq_fields(line);
    move.has_time = ttt__count(line, TTT__DIGITS) > 0;
    return move;
}

bool ttt__is_like_psq_move(struct ttt__span line)
{
    enum { MOST_MISTYPED_LETTERS = 2 };
    if (ttt__psq_move_in(line).row >= 0)
        return true;
    bool has_fields = ttt__count(line, BETWEEN_FIELDS) > 0;
    int numbers = 0, letters = 0;
    while (line.at < line.end) {
        if (ttt__take_number(&line) >= 0)
            numbers++;
        else
            letters += ttt__is_letter(*line.at++);
    }
    return has_fields && numbers >= 2 && letters <= MOST_MISTYPED_LETTERS;
}

bool ttt__is_own_psq_line(struct ttt__span line)
{
    return ttt__take_string(&line, "libttt k");
}

bool ttt__note_closing_line(struct ttt__stated *stated, struct ttt__span line)
{
    if (ttt__is_own_psq_line(line)) {
        stated->has_k_and_rules = true;
        stated->k = ttt__take_string(&line, "libttt k=") ? ttt__take_number(&line) : -1;
        ttt__skip(&line, " \t");
        stated->rules = ttt__take_string(&line, "rules=") ? ttt__take_number(&line) : -1;
        return stated->k >= 0 && stated->rules >= 0 && ttt__length(ttt__psq_fields(line)) == 0;
    }
    ttt__take(&line, "-");
    if (ttt__take_number(&line) >= 0 && ttt__next_is(line, BETWEEN_FIELDS)) {
        struct ttt__span league = ttt__psq_fields(line);
        if (league.at < league.end && !ttt__is_digit(*league.at))
            ttt__note_rule_name(stated, league);
    }
    return true;
}

bool ttt__is_forfeit(const ttt_game *game, struct ttt__psq_move move)
{
    return ttt_outcome(game) == TTT_IN_PROGRESS &&
           ttt_mark_at(game, ttt_space_at(game, move.row - 1, move.col - 1)) > TTT_EMPTY;
}
