#include "annotations.h"

#include "../common/complaint.h"
#include "../common/save_file.h"
#include "../common/whole_file.h"
#include <stdlib.h>

static bool has_words(const ttt_record *record, int node)
{
    static const char *const keys[] = {"PB", "PW", "C"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (ttt_record_get(record, node, keys[i], 0, NULL, 0) > 0)
            return true;
    return false;
}

/* Gives the children of all of these nodes for free(), and changes `count` to their number. */
static int *next_generation(const ttt_record *record, const int *nodes, int *count)
{
    int total = 0, listed = 0;
    for (int i = 0; i < *count; i++)
        total += ttt_record_children(record, nodes[i], NULL, 0);
    int *children = allocate(total + 1, sizeof *children);
    for (int i = 0; i < *count; i++)
        listed += ttt_record_children(record, nodes[i], children + listed, total - listed);
    *count = total;
    return children;
}

bool is_annotated(const ttt_record *record)
{
    if (record == NULL)
        return false;
    int *nodes = allocate(1, sizeof *nodes), count = 1;
    bool is_found = ttt_record_roots(record, nodes, 1) > 1;
    while (count > 0 && !is_found) {
        for (int i = 0; i < count; i++)
            is_found = is_found || has_words(record, nodes[i]);
        int *parents = nodes;
        nodes = next_generation(record, parents, &count);
        free(parents);
    }
    free(nodes);
    return is_found;
}

bool is_annotated_file(const char *path)
{
    if (!is_regular_file(path))
        return false;
    size_t length;
    char *text = read_whole_file(path, &length);
    ttt_record *record = NULL;
    int status = ttt_record_read(text, length, NULL, TTT_NOTATION_GOMOKU, &record, NULL, 0);
    free(text);
    if (status == TTT_ERR_MEMORY)
        checked(status);
    bool is_found = is_annotated(record);
    ttt_record_free(record);
    return is_found;
}
