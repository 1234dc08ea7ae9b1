/*
 * Shares a large job between threads: `threads [COUNT]`.
 *
 * The job is cut into parts that do not depend on the number of threads, and a part's number is its
 * seed. So any number of threads gets the same totals. They all read one game.
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <ttt/ttt.h>

enum { PARTS = 64, GAMES_PER_PART = 4000, OUTCOMES = 4 };

struct worker {
    pthread_t thread;
    const ttt_game *game;
    int first_part, worker_count;
    int totals[OUTCOMES];
    int status;
};

static void *work(void *argument)
{
    struct worker *worker = argument;
    for (int part = worker->first_part; part < PARTS; part += worker->worker_count) {
        int tally[OUTCOMES];
        worker->status =
            ttt_playouts(worker->game, GAMES_PER_PART, (uint64_t)part, tally, OUTCOMES);
        if (worker->status < 0)
            break;
        for (int outcome = 0; outcome < OUTCOMES; outcome++)
            worker->totals[outcome] += tally[outcome];
    }
    return NULL;
}

static int share_job(const ttt_game *game, int worker_count, int *totals)
{
    struct worker workers[PARTS];
    int started = 0, status = TTT_OK;
    for (; started < worker_count; started++) {
        struct worker *worker = &workers[started];
        *worker =
            (struct worker){.game = game, .first_part = started, .worker_count = worker_count};
        if (pthread_create(&worker->thread, NULL, work, worker) != 0) {
            status = TTT_ERR_MEMORY;
            break;
        }
    }
    for (struct worker *worker = workers; worker < workers + started; worker++) {
        pthread_join(worker->thread, NULL);
        status = worker->status < 0 ? worker->status : status;
        for (int outcome = 0; outcome < OUTCOMES; outcome++)
            totals[outcome] += worker->totals[outcome];
    }
    return status;
}

int main(int argc, char **argv)
{
    char *end = NULL;
    long worker_count = argc > 1 ? strtol(argv[1], &end, 10) : 2;
    if (argc > 2 || worker_count < 1 || worker_count > PARTS || (end != NULL && *end != '\0')) {
        fprintf(stderr, "usage: threads [COUNT], with 1 to %d threads\n", PARTS);
        return 2;
    }

    ttt_game *game;
    int totals[OUTCOMES] = {0}, status = ttt_game_new_mnk(9, 9, 5, 0, &game);
    if (status >= 0)
        status = share_job(game, (int)worker_count, totals);
    ttt_game_free(game);
    if (status < 0) {
        fprintf(stderr, "threads: %s\n", ttt_strerror(status));
        return 1;
    }
    printf("X won %d, O won %d and %d were drawn.\n", totals[TTT_X_WON], totals[TTT_O_WON],
           totals[TTT_DRAW]);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("threads: cannot write the result\n", stderr);
        return 1;
    }
    return 0;
}
