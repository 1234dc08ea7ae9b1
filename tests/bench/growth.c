/* How the library's costs grow with the board, and shrink with threads. */
#include "race.h"

#include <pthread.h>

struct job {
    struct shape shape;
    ttt_game *game, *other;
    int work;
};

static int repeats(const struct job *job)
{
    return 1 + 4 * job->work / ttt_space_count(job->game);
}

/* The spaces lie all over the board, and each is taken back so that no reset is needed. */
static double move_and_undo(void *argument)
{
    struct job *job = argument;
    uint64_t count = (uint64_t)ttt_space_count(job->game);
    for (uint32_t i = 0; i < (uint32_t)job->work; i++) {
        int space = (int)(((uint32_t)(i * 0x9E3779B9U) * count) >> 32);
        ttt_mark_space(job->game, space, TTT_X);
        require(ttt_undo(job->game) == space, "an undo");
    }
    return job->work;
}

static double create(void *argument)
{
    struct job *job = argument;
    for (int i = repeats(job); i > 0; i--)
        ttt_game_free(game_of(job->shape));
    return repeats(job);
}

static double copy(void *argument)
{
    struct job *job = argument;
    for (int i = repeats(job); i > 0; i--)
        ttt_game_copy(job->other, job->game);
    return repeats(job);
}

static double reset(void *argument)
{
    struct job *job = argument;
    for (int i = repeats(job); i > 0; i--)
        ttt_reset(job->game);
    return repeats(job);
}

void time_growth(struct settings settings)
{
    static const struct {
        const char *unit;
        double (*run)(void *job);
    } works[] = {
        {"move and undo", move_and_undo}, {"new game", create}, {"copy", copy}, {"reset", reset}};
    print_heading("ns for each", "this board", "a tenth");
    static const struct shape shapes[] = {{100, 100, 5}, {316, 316, 5}, {1000, 1000, 5}};
    for (size_t size = 1; size < sizeof shapes / sizeof *shapes; size++) {
        struct shape small = shapes[size - 1], large = shapes[size];
        struct job jobs[] = {{large, game_of(large), game_of(large), settings.work},
                             {small, game_of(small), game_of(small), settings.work}};
        for (size_t i = 0; i < sizeof works / sizeof *works; i++)
            race(settings, works[i].unit, large, (struct runner){works[i].run, &jobs[0]},
                 (struct runner){works[i].run, &jobs[1]});
        for (int i = 0; i < 2; i++) {
            ttt_game_free(jobs[i].game);
            ttt_game_free(jobs[i].other);
        }
    }
}

static int games_per_thread(const struct job *job)
{
    return job->work / 4;
}

static void *play_out_games(void *argument)
{
    const struct job *job = argument;
    int tally[4];
    require(ttt_playouts(job->game, games_per_thread(job), 1, tally, 4) == 4, "playouts");
    return NULL;
}

static double on_one_thread(void *job)
{
    play_out_games(job);
    return games_per_thread(job);
}

static double on_two_threads(void *job)
{
    pthread_t thread;
    require(pthread_create(&thread, NULL, play_out_games, job) == 0, "a thread");
    play_out_games(job);
    pthread_join(thread, NULL);
    return 2 * games_per_thread(job);
}

void time_threads(struct settings settings)
{
    struct shape shape = {15, 15, 5};
    struct job job = {shape, game_of(shape), NULL, settings.work};
    settings.by_wall_clock = true;
    print_heading("ns for each", "one thread", "two threads");
    race(settings, "whole playout", shape, (struct runner){on_one_thread, &job},
         (struct runner){on_two_threads, &job});
    ttt_game_free(job.game);
}
