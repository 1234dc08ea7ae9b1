/* Makes players, and sets their options and hooks. */
#include "book/book.h"
#include "player/handle.h"

enum {
    /* The handle's share of the caller's memory, the same on every platform. */
    HANDLE_BYTES = 192,
    /* The expected line lies after the handle. */
    SHORT_LINE_BYTES = 64
};

_Static_assert(sizeof(ttt_player) + TTT__ALIGNMENT <= HANDLE_BYTES, "the handle must fit");

static bool is_built_in(int kind)
{
    return kind >= TTT_PLAYER_RANDOM && kind <= TTT_PLAYER_MCTS;
}

static bool is_on_heap(const ttt_player *player)
{
    return player->resources != NULL;
}

static ttt_player *start_player(ttt_player *player, int kind, uint64_t seed,
                                struct ttt__workspace workspace, void *line, size_t line_bytes)
{
    *player = (ttt_player){
        .kind = (int8_t)kind,
        .skill = TTT__FULL_SKILL,
        .level = TTT__TOP_LEVEL,
        .random = ttt__random_from(seed),
        .workspace = workspace,
        .notes = NULL,
        .report = {.line = line, .line_capacity = (int16_t)(line_bytes / sizeof(int32_t))}};
    ttt__player_clear_report(player);
    return player;
}

/* The expected line follows it. */
struct heap_player {
    ttt_player player;
    struct ttt__resources resources;
    struct ttt__book *book; /* or NULL */
};

static int new_on_heap(int kind, uint64_t seed, ttt_player **out)
{
    size_t line_bytes = ttt__kind_searches(kind) ? TTT__LONGEST_LINE * sizeof(int32_t) : 0;
    struct heap_player *block = ttt__allocate(sizeof *block + line_bytes);
    if (block == NULL)
        return TTT_ERR_MEMORY;
    *out =
        start_player(&block->player, kind, seed, ttt__workspace_on_heap(), block + 1, line_bytes);
    ttt__resources_init(&block->resources);
    block->book = NULL;
    (*out)->resources = &block->resources;
    return TTT_OK;
}

int ttt_player_new(int kind, uint64_t seed, ttt_player **out)
{
    if (out == NULL)
        return TTT_ERR_ARGUMENT;
    *out = NULL;
    return is_built_in(kind) ? new_on_heap(kind, seed, out) : TTT_ERR_UNSUPPORTED;
}

int ttt_player_new_custom(ttt_choose_fn choose, void *user, uint64_t seed, ttt_player **out)
{
    if (out != NULL)
        *out = NULL;
    if (out == NULL || choose == NULL)
        return TTT_ERR_ARGUMENT;
    if (new_on_heap(TTT__KIND_CUSTOM, seed, out) < 0)
        return TTT_ERR_MEMORY;
    (*out)->choose = choose;
    (*out)->user = user;
    return TTT_OK;
}

int ttt_player_bytes(int kind, const ttt_game *game)
{
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    if (!is_built_in(kind))
        return TTT_ERR_UNSUPPORTED;
    if (!ttt__kind_searches(kind))
        return HANDLE_BYTES;
    return HANDLE_BYTES + SHORT_LINE_BYTES + (int)ttt__player_least_bytes(kind, game);
}

int ttt_player_init(void *memory, size_t bytes, int kind, uint64_t seed, ttt_player **out)
{
    if (out != NULL)
        *out = NULL;
    if (out == NULL || memory == NULL)
        return TTT_ERR_ARGUMENT;
    if (!is_built_in(kind))
        return TTT_ERR_UNSUPPORTED;
    if (bytes < HANDLE_BYTES)
        return TTT_ERR_MEMORY;

    size_t line_bytes = bytes >= HANDLE_BYTES + SHORT_LINE_BYTES ? SHORT_LINE_BYTES : 0;
    size_t taken = HANDLE_BYTES + line_bytes;
    struct ttt__arena handle = ttt__arena_over(memory, taken);
    struct ttt__workspace rest = {(unsigned char *)memory + taken, bytes - taken, NULL};
    ttt_player *player = ttt__carve(&handle, sizeof *player);
    *out = start_player(player, kind, seed, rest, ttt__carve(&handle, line_bytes), line_bytes);
    return TTT_OK;
}

void ttt_player_free(ttt_player *player)
{
    if (player != NULL && is_on_heap(player)) {
        ttt__resources_release(player->resources);
        ttt__release(((struct heap_player *)player)->book);
        ttt__release(player->workspace.memory);
        if (ttt__kind_searches(player->kind))
            ttt__release(player->notes);
        ttt__release(player);
    }
}

static int set_within(int8_t *option, int64_t value, int least, int most)
{
    if (value < least || value > most)
        return TTT_ERR_ARGUMENT;
    *option = (int8_t)value;
    return TTT_OK;
}

int ttt_player_set(ttt_player *player, int option, int64_t value)
{
    if (player == NULL)
        return TTT_ERR_ARGUMENT;
    if (ttt__is_resource_option(option))
        return ttt__resources_set(player->resources, option, value);
    if (option == TTT_OPTION_CLOCK)
        return ttt__limits_set_clock(&player->limits.clock, value);
    if (option == TTT_OPTION_INCREMENT)
        return ttt__limits_set_clock(&player->limits.increment, value);
    if (option == TTT_OPTION_SKILL)
        return set_within(&player->skill, value, 0, TTT__FULL_SKILL);
    if (option == TTT_OPTION_LEVEL)
        return set_within(&player->level, value, 1, TTT__TOP_LEVEL);
    if (option == TTT_OPTION_EXPLORATION)
        return ttt__set_exploration(&player->mcts.exploration, value);
    return ttt__limits_set(&player->limits, option, value);
}

int ttt_player_set_progress(ttt_player *player, ttt_progress_fn progress, void *user)
{
    if (player == NULL)
        return TTT_ERR_ARGUMENT;
    player->limits.progress = progress;
    player->limits.user = user;
    return TTT_OK;
}

int ttt_player_set_evaluator(ttt_player *player, ttt_evaluate_fn evaluate, void *user)
{
    if (player == NULL)
        return TTT_ERR_ARGUMENT;
    if (player->kind != TTT_PLAYER_MCTS)
        return TTT_ERR_UNSUPPORTED;
    player->mcts.evaluator = (struct ttt__evaluator_hook){evaluate, user};
    return TTT_OK;
}

const struct ttt__book *ttt__book_of(const ttt_player *player)
{
    return is_on_heap(player) ? ((const struct heap_player *)player)->book : NULL;
}

int ttt_player_set_book(ttt_player *player, const ttt_record *book)
{
    if (player == NULL)
        return TTT_ERR_ARGUMENT;
    if (player->kind != TTT_PLAYER_BEST || !is_on_heap(player))
        return TTT_ERR_UNSUPPORTED;
    struct ttt__book *copy = NULL, **kept = &((struct heap_player *)player)->book;
    int status = book != NULL ? ttt__book_new(book, &copy) : TTT_OK;
    if (status == TTT_OK) {
        ttt__release(*kept);
        *kept = copy;
    }
    return status;
}
