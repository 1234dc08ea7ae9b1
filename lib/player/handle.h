/* What is behind a ttt_player. */
#ifndef TTT_LIB_PLAYER_HANDLE_H
#define TTT_LIB_PLAYER_HANDLE_H

#include "mcts/mcts.h"
#include "player/engines.h"

enum { TTT__KIND_CUSTOM = -1, TTT__FULL_SKILL = 100 };

struct ttt_player {
    int8_t kind;
    int8_t skill;
    int8_t level;
    int visit_count;
    const int32_t *visits; /* at the front of the workspace; NULL if the last choice had none */
    struct ttt__random random;
    struct ttt__limits limits;
    struct ttt__workspace workspace;
    struct ttt__resources *resources; /* NULL in the caller's memory */
    union {
        struct { /* a custom player's */
            ttt_choose_fn choose;
            void *user;
        };
        struct {         /* a searching kind's */
            void *notes; /* the heap's block for the last ranks or review, or NULL */
            const struct ttt__ranking *ranking; /* NULL unless the last call ranked */
        };
    };
    struct ttt__mcts_options mcts;
    struct ttt__report report;
    int64_t nodes;                     /* of the last call that is over */
    const struct ttt__budget *running; /* the budget of a call that is not, or NULL */
};

static inline bool ttt__kind_searches(int kind)
{
    return kind == TTT_PLAYER_BEST || kind == TTT_PLAYER_MCTS;
}

/* The least workspace for a choice by a kind that searches. */
size_t ttt__player_least_bytes(int kind, const ttt_game *game);

/* The caller's book, or NULL. */
const struct ttt__book *ttt__book_of(const ttt_player *player);

void ttt__player_clear_report(ttt_player *player);

#endif
