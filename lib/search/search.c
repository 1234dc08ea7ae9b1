/* Chooses one move: which of the root's moves are searched, and by how many threads. */
#include "search/root.h"

/* With one move to choose from, the search is only for the report. */
enum { PLIES_FOR_AN_ONLY_MOVE = 4 };

static void list_only(struct ttt__root *root, int space)
{
    root->spaces[0] = space;
    root->count = 1;
}

/* Lists the answers to the opponent's win in one, and says whether there is more than one. */
static bool list_choice_of_blocks(const struct ttt__threat_map *map, struct ttt__root *root)
{
    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(map->position->turn));
    struct ttt__blocks answers = {0};
    if (danger.threat >= TTT__WIN)
        answers = ttt__answers_to(map, danger);
    root->count = 0;
    for (int i = 0; i < answers.count; i++)
        ttt__add_root_move(root, answers.spaces[i]);
    return root->count > 1;
}

/* Lists the moves that a careful player weighs. Nobody can win at once. */
static void list_sound_moves(struct ttt__search *search, struct ttt__root *root)
{
    const struct ttt__threat_map *map = &search->map;
    int mover = map->position->turn;
    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(mover));
    ttt__list_root_moves(search, danger, root);
    for (int i = 0; i < root->count; i++)
        if (map->cells[mover][root->spaces[i]].threat >= TTT__FORK &&
            ttt__threat_on(map, mover, root->spaces[i]) >= TTT__FORK)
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

static void help_to_choose(struct ttt__context context, void *job)
{
    (void)job;
    struct ttt__search search;
    struct ttt__root root;
    if (!ttt__search_init(&search, context))
        return;
    if (!list_choice_of_blocks(&search.map, &root))
        list_sound_moves(&search, &root);
    ttt__deepen(&search, &root, ttt__most_depth(&search), context.report);
}

static struct ttt__choice look_ahead(struct ttt__search *search, struct ttt__root *root,
                                     int most_plies, struct ttt__context context)
{
    int most = ttt__most_depth(search);
    if (most_plies > 0)
        most = ttt__min(most, most_plies * TTT__PLY);
    if (root->count == 1 && most_plies != TTT__ALL_PLIES)
        most = ttt__min(most, PLIES_FOR_AN_ONLY_MOVE * TTT__PLY);
    bool has_help = ttt__has_helpers(context.team) && root->count > 1;
    if (has_help)
        ttt__team_start(context.team, context.game->position, context.key, help_to_choose, NULL);
    int score = ttt__deepen(search, root, most, context.report);
    if (has_help)
        ttt__team_dismiss(context.team);
    return (struct ttt__choice){root->spaces[0], score >= TTT__DECIDED ? TTT__WON - score : 0};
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
    if (urgent >= 0 && !handicap.overlooks_block) {
        if (!list_choice_of_blocks(&search.map, &root))
            list_only(&root, urgent);
    } else if (handicap.impulse > 0) {
        list_impulse(&search, &root, handicap.impulse, urgent, context.random);
    } else {
        list_sound_moves(&search, &root);
    }
    if (root.count == 0)
        return (struct ttt__choice){-1, 0};

    int space = root.spaces[0];
    ttt__report_move(context.report, space,
                     ttt__expected_result(&search, ttt__static_score(&search, space)), 1);
    if (handicap.impulse > 0)
        return (struct ttt__choice){space, 0};
    return look_ahead(&search, &root, handicap.most_plies, context);
}

/* For a budget too small to read the board: near the last move, or else near the middle. */
static int nearby_space(const ttt_game *game)
{
    int marks = game->position->mark_count;
    int space =
        marks > game->set_count ? game->moves[marks - 1] : ttt__middle_space(&game->shape.lines);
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
