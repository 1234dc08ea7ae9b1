/* Answers the solver's question by depth-first search over bit masks, where marks are stacked. */
#ifndef TTT_LIB_STACK_SEARCH_H
#define TTT_LIB_STACK_SEARCH_H

#include "solver/line_masks.h"
#include "solver/proof_table.h"
#include "solver/shortcuts.h"

struct ttt__stack_search {
    struct ttt__stack_node *nodes; /* NULL if the rules or the shape do not suit the search */
    struct ttt__line_masks masks;
    uint8_t lines_through[TTT__MASK_BITS]; /* how many, by space */
    bool has_mirror;
};

void ttt__stack_search_init(struct ttt__stack_search *search, struct ttt__context *context);

/* As ttt__prove(), for the scanner's position. */
enum ttt__verdict ttt__prove_on_stacks(const struct ttt__stack_search *search,
                                       const struct ttt__scanner *scanner,
                                       struct ttt__proof_table *table,
                                       struct ttt__question question, int64_t most_nodes,
                                       int *space);

#endif
