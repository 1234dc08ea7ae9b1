/* Chooses one move, by ever deeper passes over the root's, or on impulse. */
#include "search/root.h"

/* With one move to choose from, the search is only for the report. */
enum { PLIES_FOR_AN_ONLY_MOVE = 4 };

static void put_first(struct ttt__root *root, int index)
{
    int space = root->spaces[index];
    memmove(root->spaces + 1, root->spaces, (size_t)index * sizeof space);
    root->spaces[0] = space;
}

/*
 * Aspiration: a narrow window round the expected score, widened while the score is outside. On
 * 15x15 it reaches 8 plies in 5% fewer nodes, and 12 plies in 11% fewer.
 */
static int score_near(struct ttt__search *search, int space, int depth, int floor, int expected)
{
    int width = depth < 3 * TTT__PLY || ttt__is_decided(expected) ? 2 * TTT__WON : search->drift;
    int alpha = ttt__max(floor, expected - width), beta = ttt__min(TTT__WON, expected + width);
    for (;; width *= 2) {
        int score = ttt__score_move(search, space, depth, alpha, beta);
        if (score <= alpha && alpha > floor && !search->budget->spent)
            alpha = ttt__is_decided(score) ? floor : ttt__max(floor, score - width);
        else if (score >= beta && beta < TTT__WON && !search->budget->spent)
            beta = ttt__is_decided(score) ? TTT__WON : ttt__min(TTT__WON, score + width);
        else
            return score;
    }
}

/* Searches every move to one depth, as far as the budget goes, and gives the best score. */
static int search_root(struct ttt__search *search, struct ttt__root *root, int depth, int expected,
                       struct ttt__report *report)
{
    int best = -TTT__WON;
    for (int i = 0; i < root->count && !search->budget->spent; i++) {
        int space = root->spaces[i];
        if (i > 0 && (ttt__scout_move(search, (struct ttt__late_move){space, i, root->surprises[i]},
                                      depth, best) <= best ||
                      search->budget->spent))
            continue;
        /* If the budget ends now, a move that seems better is the one to play. */
        put_first(root, i);
        int score = score_near(search, space, depth, best, i == 0 ? expected : best);
        if (search->budget->spent) {
            if (i > 0)
                ttt__report_line(search, space, best, depth, report);
        } else if (score > best) {
            best = score;
            ttt__report_line(search, space, best, depth, report);
        } else {
            put_first(root, 1);
        }
    }
    return best;
}

static struct ttt__choice deepen(struct ttt__search *search, struct ttt__root *root, int most_plies,
                                 struct ttt__report *report)
{
    int most = ttt__most_depth(search), score = 0;
    if (most_plies > 0)
        most = ttt__min(most, most_plies * TTT__PLY);
    if (root->count == 1)
        most = ttt__min(most, PLIES_FOR_AN_ONLY_MOVE * TTT__PLY);
    for (int depth = 0; depth < most && !search->budget->spent && !ttt__is_decided(score);
         depth += TTT__PLY)
        score = search_root(search, root, depth, score, report);
    return (struct ttt__choice){root->spaces[0], score >= TTT__DECIDED ? TTT__WON - score : 0};
}

static void list_only(struct ttt__root *root, int space)
{
    root->spaces[0] = space;
    root->count = 1;
}

/* Lists the moves that a careful player weighs. Nobody can win at once. */
static void list_sound_moves(struct ttt__search *search, struct ttt__root *root)
{
    const struct ttt__threat_map *map = &search->map;
    int mover = map->position->turn;
    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(mover));
    ttt__list_root_moves(search, danger, root);
    for (int i = 0; i < root->count; i++)
        if (map->cells[mover][root->spaces[i]].threat >= TTT__FORK)
            list_only(root, root->spaces[i]);
    /* With forks that no move spoils, the game is lost unless the opponent errs. */
    if (root->count == 0 && danger.space >= 0 &&
        ttt__is_safe(map->shape, map->position, danger.space, mover))
        list_only(root, danger.space);
}

/* Lists one of the best-looking moves, other than `overlooked` if there is another. */
static void list_impulse(struct ttt__search *search, struct ttt__root *root, int impulse,
                         int overlooked, struct ttt__random *random)
{
    ttt__list_root_moves(search, (struct ttt__top_threat){.space = -1}, root);
    if (root->count == 0)
        return;
    int index = 0;
    while (index + 1 < root->count &&
           (root->spaces[index] == overlooked || ttt__random_below(random, 100) >= impulse))
        index++;
    list_only(root, root->spaces[index]);
}

/* Gives the map's choice, or -1 if it shows no live line or the budget ends before it can. */
static struct ttt__choice search_threats(struct ttt__context context, struct ttt__handicap handicap,
                                         int urgent)
{
    struct ttt__search search;
    struct ttt__root root;
    if (!ttt__search_init(&search, context))
        return (struct ttt__choice){-1, 0};
    search.noise = handicap.noise;
    if (urgent >= 0 && !handicap.overlooks_block)
        list_only(&root, urgent);
    else if (handicap.impulse > 0)
        list_impulse(&search, &root, handicap.impulse, urgent, context.random);
    else
        list_sound_moves(&search, &root);
    if (root.count == 0)
        return (struct ttt__choice){-1, 0};

    int space = root.spaces[0];
    ttt__report_move(context.report, space,
                     ttt__expected_result(&search, ttt__static_score(&search, space)), 1);
    if (handicap.impulse > 0)
        return (struct ttt__choice){space, 0};
    return deepen(&search, &root, handicap.most_plies, context.report);
}

/* For a budget too small to read the board: near the last move, or else near the middle. */
static int nearby_space(const ttt_game *game)
{
    const struct ttt__lines *lines = &game->shape.lines;
    int marks = game->position->mark_count;
    int space = marks > game->set_count ? game->moves[marks - 1]
                                        : lines->rows / 2 * lines->cols + lines->cols / 2;
    return ttt__next_safe_space(&game->shape, game->position, space);
}

struct ttt__choice ttt__search_choose(struct ttt__context context, struct ttt__handicap handicap)
{
    int win = ttt__take_win(context);
    if (win >= 0)
        return (struct ttt__choice){win, 1};
    int space = ttt__blocking_space(&context.game->shape, context.game->position, context.random);
    struct ttt__choice choice = search_threats(context, handicap, space);
    if (choice.space >= 0)
        return choice;

    if (space < 0)
        space = ttt__heaviest_space(context);
    if (space < 0)
        space = nearby_space(context.game);
    ttt__report_move(context.report, space, ttt__as_estimate(TTT__PROVED_DRAW), 1);
    return (struct ttt__choice){space, 0};
}
