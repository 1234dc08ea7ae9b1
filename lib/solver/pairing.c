#include "solver/pairing.h"

bool ttt__potential_holds(struct ttt__survey *survey)
{
    const struct ttt__open_lines *open = ttt__open_lines_of(survey, survey->position->turn);
    int64_t total = open->is_whole
                        ? 0
                        : (int64_t)survey->shape->lines.count << ttt__max(0, 29 - open->most_need);
    for (int i = 0; i < open->count; i++)
        total += 1 << ttt__max(0, 30 - open->lines[i].need);
    return total < 1 << 29;
}

enum { FREE = 0 };

static bool holds_space(struct ttt__open_line line, int k, int space)
{
    return space >= line.start && space <= line.start + (k - 1) * line.stride &&
           (space - line.start) % line.stride == 0;
}

static int try_pairing(struct ttt__survey *survey, const struct ttt__open_lines *open,
                       const int32_t *order, const int32_t *weights, int32_t *covered)
{
    int k = survey->shape->lines.k, spaces = survey->shape->lines.space_count, count = open->count;
    const struct ttt__open_line *lines = open->lines;
    int32_t *demand = survey->tally;
    for (int s = 0; s < spaces; s++)
        demand[s] = survey->position->marks[s] != TTT_EMPTY ? 1 << 30 : 0;
    for (int i = 0; i < count; i++) {
        ttt__tally_line(demand, lines[i], k, weights[i]);
        covered[i] = 0;
    }
    for (int n = 0; n < count; n++) {
        int i = order[n];
        if (covered[i])
            continue;
        struct ttt__open_line line = lines[i];
        int low = i, high = i, reach = (k - 2) * line.stride;
        while (low > 0 && lines[low - 1].stride == line.stride &&
               lines[low - 1].start < lines[low].start &&
               line.start - lines[low - 1].start <= reach &&
               (line.start - lines[low - 1].start) % line.stride == 0)
            low--;
        while (high + 1 < count && lines[high + 1].stride == line.stride &&
               lines[high + 1].start > lines[high].start &&
               lines[high + 1].start - line.start <= reach &&
               (line.start - lines[high + 1].start) % line.stride == 0)
            high++;
        int a = -1, b = -1, ca = 1 << 29, cb = 1 << 29;
        for (int p = 0, s = line.start; p < k; p++, s += line.stride) {
            int cost = demand[s];
            if (cost >= 1 << 29)
                continue;
            for (int j = low; j <= high; j++)
                if (!covered[j] && s >= lines[j].start &&
                    s <= lines[j].start + (k - 1) * line.stride)
                    cost -= weights[j] * 8 / 4;
            if (cost < ca) {
                b = a;
                cb = ca;
                a = s;
                ca = cost;
            } else if (cost < cb) {
                b = s;
                cb = cost;
            }
        }
        if (b < 0)
            return n;
        demand[a] += 1 << 30;
        demand[b] += 1 << 30;
        for (int j = low; j <= high; j++)
            if (!covered[j] && holds_space(lines[j], k, a) && holds_space(lines[j], k, b)) {
                covered[j] = 1;
                ttt__tally_line(demand, lines[j], k, -weights[j]);
            }
    }
    return count;
}

bool ttt__pairing_holds(struct ttt__survey *survey)
{
    const struct ttt__open_lines *open = ttt__open_lines_of(survey, survey->position->turn);
    int count = open->count, n = 0;
    if (!open->is_whole)
        return false;
    int32_t *order = survey->by_line, *weights = order + count, *covered = weights + count;
    for (int need = open->least_need; n < count; need++)
        for (int i = 0; i < count; i++)
            if (open->lines[i].need == need) {
                order[n++] = i;
                weights[i] = 1 + 240 / (need * (need - 1));
            }
    for (int tries = 1; tries > 0; tries--) {
        ttt__budget_spend(survey->budget, 0,
                          4 * count * survey->shape->lines.k + survey->shape->lines.space_count);
        n = try_pairing(survey, open, order, weights, covered);
        if (n == count)
            return true;
        int i = order[n];
        weights[i] *= 2;
        if (1) {
            memmove(order + 1, order, (size_t)n * sizeof *order);
            order[0] = i;
        }
    }
    return false;
}
