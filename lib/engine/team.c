#include "engine/team.h"

struct ttt__helper {
    struct ttt__thread thread;
    ttt__help_fn *help;
    void *job;
    uint64_t seed;
    struct ttt__context context;
    struct ttt__budget first_budget;
};

/* What changes with every node is on the helper's own stack, far from any other thread's. */
static void run_helper(void *argument)
{
    const struct ttt__helper *helper = argument;
    struct ttt__context context = helper->context;
    struct ttt__budget budget = helper->first_budget;
    struct ttt__random random = ttt__random_from(helper->seed);
    struct ttt__report report = {0};
    const ttt_game metered = ttt__metered_game(context.game, &budget);
    context.game = &metered;
    context.budget = &budget;
    context.random = &random;
    context.report = &report;
    if (ttt__budget_poll(&budget))
        helper->help(context, helper->job);
    ttt__budget_leave_tally(&budget);
}

static struct ttt__claims *carve_common(struct ttt__team *team, struct ttt__arena *arena)
{
    team->helpers = ttt__carve(arena, (size_t)team->most_helpers * sizeof *team->helpers);
    team->view.position = ttt__position_carve(&team->game->shape, arena);
    return ttt__carve(arena, sizeof(struct ttt__claims));
}

/* Gives the claims, and an arena for as many helpers as the heap allows; or NULL. */
static struct ttt__claims *find_room(struct ttt__team *team, struct ttt__arena *arena)
{
    struct ttt__arena common = {0};
    carve_common(team, &common);
    struct ttt__needs needs = {common.used, (uint64_t)team->most_helpers * team->helper_bytes};
    if (ttt__workspace_open(&team->workspace, needs, INT64_MAX, arena) < 0)
        return NULL;
    return memset(carve_common(team, arena), 0, sizeof(struct ttt__claims));
}

void ttt__team_start(struct ttt__team *team, const struct ttt__position *position,
                     struct ttt__key key, ttt__help_fn *help, void *job)
{
    struct ttt__arena arena;
    team->view = (ttt_game){.shape = team->game->shape, .set_count = position->mark_count};
    team->helper_count = 0;
    ttt__budget_share(team->budget, &team->tally);
    struct ttt__claims *claims = find_room(team, &arena);
    if (claims == NULL)
        return;
    team->tables->search.claims = team->tables->proofs.claims = claims;
    ttt__position_copy(&team->view.shape, team->view.position, position);

    /* Starting hundreds of threads takes time, so the budget is consulted before each. */
    while (team->helper_count < team->most_helpers &&
           ttt__arena_left(&arena) >= team->helper_bytes && ttt__budget_poll(team->budget)) {
        struct ttt__helper *helper = &team->helpers[team->helper_count];
        struct ttt__arena own = {ttt__carve(&arena, team->helper_bytes), team->helper_bytes, 0};
        *helper = (struct ttt__helper){
            .thread = {.run = run_helper, .argument = helper},
            .help = help,
            .job = job,
            .seed = key.signature + (uint64_t)team->helper_count,
            .context = {.game = &team->view, .arena = own, .key = key, .tables = team->tables},
            .first_budget = ttt__budget_of_helper(team->budget)};
        if (!ttt__thread_start(&helper->thread))
            break;
        team->helper_count++;
    }
}

void ttt__team_dismiss(struct ttt__team *team)
{
    ttt__tally_end(&team->tally);
    for (int i = 0; i < team->helper_count; i++)
        ttt__thread_join(&team->helpers[i].thread);
    team->tables->search.claims = team->tables->proofs.claims = NULL;
    ttt__budget_leave_tally(team->budget);
}
