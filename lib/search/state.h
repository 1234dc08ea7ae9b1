/* What the parts of the threat search share: its state, its scores, and a step down the tree. */
#ifndef TTT_LIB_SEARCH_STATE_H
#define TTT_LIB_SEARCH_STATE_H

#include "search/evaluator.h"
#include "search/transpositions.h"

/* Scores are for the side to move. */
enum {
    TTT__WON = 30000, /* less the plies from the root to the winning move */
    TTT__DECIDED = TTT__WON - 1000
};

/* Depth is counted in parts of a ply, since a forced move uses less than a whole one. */
enum { TTT__PLY = 16 };

/* All that one thread owns, for one call. It shares only the table. */
struct ttt__search {
    struct ttt__threat_map map;
    struct ttt__evaluator evaluator;
    struct ttt__key key; /* of the map's position */
    struct ttt__hash_table *table;
    struct ttt__hash_table own_table; /* see ttt__roomier_table() */
    struct ttt__budget *budget;
    uint32_t *keys; /* room for the moves of each ply */
    uint32_t salt;
    int ply;
    int noise; /* see struct ttt__handicap */
};

static inline bool ttt__is_decided(int score)
{
    return score >= TTT__DECIDED || score <= -TTT__DECIDED;
}

static inline int ttt__win_in(const struct ttt__search *search, int plies)
{
    return TTT__WON - search->ply - plies;
}

/* For the side to move, once the game is over. */
static inline int ttt__score_of_end(const struct ttt__search *search)
{
    const struct ttt__position *position = search->map.position;
    if (position->outcome == TTT_DRAW)
        return 0;
    return position->outcome == position->turn ? ttt__win_in(search, 0) : -ttt__win_in(search, 0);
}

/* The score if the two sides' greatest threats decide the game, or else 0. */
static inline int ttt__score_by_threats(const struct ttt__search *search,
                                        struct ttt__top_threat own, struct ttt__top_threat danger)
{
    if (own.threat >= TTT__WIN)
        return ttt__win_in(search, 1);
    if (danger.is_unstoppable)
        return -ttt__win_in(search, 2);
    return own.threat >= TTT__FORK && danger.threat < TTT__WIN ? ttt__win_in(search, 3) : 0;
}

static inline struct ttt__move_picker ttt__empty_picker(const struct ttt__search *search)
{
    size_t used = (size_t)search->ply * (size_t)search->map.most_candidates;
    return (struct ttt__move_picker){
        .map = &search->map, .salt = search->salt, .keys = search->keys + used};
}

/* Lists the moves that `danger` leaves, as the evaluator ranks them. Gives the steps. */
static inline int ttt__list_moves(struct ttt__search *search, struct ttt__top_threat danger,
                                  struct ttt__move_picker *picker)
{
    *picker = ttt__empty_picker(search);
    int steps = ttt__add_moves(picker, danger);
    return steps + search->evaluator.rank(search->evaluator.state, picker);
}

static inline struct ttt__key ttt__key_after(const struct ttt__search *search, int space)
{
    return ttt__key_with_move(search->key, space, search->map.position->turn);
}

/* Plays a move free of charge. */
static inline void ttt__search_enter(struct ttt__search *search, int space, struct ttt__undo *undo)
{
    search->key = ttt__key_after(search, space);
    ttt__table_prefetch(search->table, search->key);
    ttt__map_play(&search->map, space, undo);
    search->evaluator.play(search->evaluator.state, space);
    search->ply++;
}

/* Plays a move, and pays for a node: the map's update, and the scans of its lists. */
static inline void ttt__search_play(struct ttt__search *search, int space, struct ttt__undo *undo)
{
    struct ttt__threat_map *map = &search->map;
    ttt__search_enter(search, space, undo);
    int listed = map->fours[TTT_X].count + map->fours[TTT_O].count + map->candidates.count / 4;
    ttt__budget_spend(search->budget, 1,
                      (map->cache != NULL ? 1 : 3) * (220 + 14 * map->shape->lines.k) + listed);
}

static inline void ttt__search_undo(struct ttt__search *search, const struct ttt__undo *undo)
{
    search->ply--;
    ttt__map_take_back(&search->map, undo);
    search->evaluator.take_back(search->evaluator.state);
    search->key = ttt__key_after(search, undo->space);
}

/* Says whether a four crosses next to nothing of its own side, and so leads nowhere. */
static inline bool ttt__is_idle_four(const struct ttt__threat_map *map, int space)
{
    struct ttt__pattern_value cell = map->cells[map->position->turn][space];
    return cell.threat == TTT__FOUR && cell.crossing <= TTT__FOUR_CROSSING + 1;
}

/* The score without a search, which is never a decided one. */
int ttt__evaluate(struct ttt__search *search);

/* The same, with the search's noise. A position is always misjudged by the same amount. */
int ttt__evaluate_with_noise(struct ttt__search *search);

/* Turns a score into an estimate of the result, in thousandths. */
int ttt__expected_result(const struct ttt__search *search, int score);

/* The score of a win by continuous fours, or 0. Nobody can win at once, nor the mover fork. */
int ttt__find_vcf(struct ttt__search *search);

/*
 * Gives the score of a move, for the side that plays it, with `depth` left after it. A score
 * outside the window is only a bound, and any score is void once the budget is spent.
 */
int ttt__score_move(struct ttt__search *search, int space, int depth, int alpha, int beta);

/* Gives a move's exact score, if the table has one from a search that was at least so deep. */
bool ttt__recall_score(const struct ttt__search *search, int space, int depth, int *score);

/* A move that follows others. */
struct ttt__late_move {
    int space;
    int tried;    /* before it */
    int surprise; /* see ttt__surprise() */
};

/* As ttt__score_move(), but only says whether the move beats alpha. */
int ttt__scout_move(struct ttt__search *search, struct ttt__late_move move, int depth, int alpha);

/*
 * Says whether another thread is scouting the move. Such a move is best put off until the others
 * are done, by when its result is likely to be in the table. This is the idea of ABDADA.
 */
bool ttt__is_being_scouted(const struct ttt__search *search, int space, int depth);

enum { TTT__MOST_PUT_OFF = 8 };

#endif
