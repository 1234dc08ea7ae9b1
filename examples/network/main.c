/*
 * ttt-train: improves one of the library's networks by self-play, as AlphaZero does. Each thread
 * plays its own games, and between them takes steps on the weights that all share.
 */
#include "fit.h"
#include "gumbel.h"
#include "selfplay.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    BATCH = 256,
    USES_OF_A_LESSON = 8,
    LESSONS_BEFORE_A_STEP = 4000, /* of one thread; fewer would be learnt by heart */
    MOST_LESSONS = 600000,
    STEPS_TO_WARM_UP = 200,
    SECONDS_BETWEEN_SAVES = 30
};

static const struct course {
    const char *name;
    int rows, cols, k, rules;
} courses[] = {{"freestyle", 15, 15, 5, 0},
               {"renju", 15, 15, 5, TTT_RULE_RENJU},
               {"caro", 15, 15, 5, TTT_RULE_CARO},
               {"four_in_a_row", 6, 7, 4, TTT_RULE_GRAVITY},
               {"misere", 6, 6, 4, TTT_RULE_MISERE}};

/* What the threads share. They change it only in a critical section. */
struct training {
    struct fit fit;
    const struct course *course;
    const char *path;
    double seconds;
    float rate;
    int visits;
    time_t start, last_save;
    uint64_t threads;
    int64_t lessons, lessons_fitted;
    struct losses losses; /* since the last save, as is `lessons_fitted` */
};

/* A thread's copy of the weights, rounded as the library will hold them. */
struct copy {
    union model model, gradient;
    int8_t file[TTT__WEIGHT_COUNT];
};

static _Thread_local const int8_t *threads_file;

/* The linker takes this in the place of the library's, so the games use the latest weights. */
const int8_t *ttt__weights_file(const struct ttt__shape *shape)
{
    (void)shape;
    return threads_file;
}

static _Noreturn void fail(const char *what, const char *name)
{
    fprintf(stderr, "ttt-train: %s%s\n", what, name);
    exit(EXIT_FAILURE);
}

static ttt_game *new_game(const struct course *course)
{
    ttt_game *game;
    if (ttt_game_new_mnk(course->rows, course->cols, course->k, course->rules, &game) < 0)
        fail("out of memory", "");
    return game;
}

static double progress_of(const struct training *training)
{
    return difftime(time(NULL), training->start) / training->seconds;
}

static void save(struct training *training)
{
    int8_t file[TTT__WEIGHT_COUNT];
    pack_weights(&training->fit.packing, &training->fit.model, file);
    if (!write_weights_file(training->path, file))
        fail("cannot write ", training->path);
    double count = fmax(1, (double)training->lessons_fitted);
    printf("%3.0f%%: %lld lessons; loss of the policy %.3f, of the value %.4f\n",
           100 * fmin(1, progress_of(training)), (long long)training->lessons,
           training->losses.policy / count, training->losses.value / count);
    fflush(stdout);
    training->losses = (struct losses){0};
    training->lessons_fitted = 0;
    training->last_save = time(NULL);
}

/* The rate falls to nearly nothing by the end, so that the weights settle. */
static float rate_now(const struct training *training)
{
    double warmth = (double)(training->fit.steps + 1) / STEPS_TO_WARM_UP;
    return training->rate * (float)fmin(warmth, fmax(0.02, 1 - progress_of(training)));
}

static void take_step(struct training *training, struct selfplay *selfplay, struct copy *copy,
                      const struct ttt__lines *lines)
{
    struct losses losses = {0};
    memset(&copy->gradient, 0, sizeof copy->gradient);
    for (int i = 0; i < BATCH; i++)
        add_gradient(&copy->model, lines, draw_lesson(selfplay), &copy->gradient, &losses);
#pragma omp critical
    {
        step_fit(&training->fit, &copy->gradient, rate_now(training));
        pack_weights(&training->fit.packing, &training->fit.model, copy->file);
        training->lessons += BATCH / USES_OF_A_LESSON;
        training->lessons_fitted += BATCH;
        training->losses.policy += losses.policy;
        training->losses.value += losses.value;
        if (difftime(time(NULL), training->last_save) >= SECONDS_BETWEEN_SAVES &&
            progress_of(training) < 1)
            save(training);
    }
    unpack_weights(&training->fit.packing, copy->file, &copy->model);
}

static void train(struct training *training)
{
    struct copy copy;
    uint64_t seed;
#pragma omp critical
    {
        seed = (uint64_t)training->start << 16 | training->threads++;
        pack_weights(&training->fit.packing, &training->fit.model, copy.file);
    }
    unpack_weights(&training->fit.packing, copy.file, &copy.model);
    threads_file = copy.file;
    ttt_game *game = new_game(training->course);
    struct selfplay *selfplay = selfplay_new(game, training->visits, MOST_LESSONS, seed);
    if (selfplay == NULL)
        fail("out of memory", "");
    for (int uses_due = -USES_OF_A_LESSON * LESSONS_BEFORE_A_STEP; progress_of(training) < 1;)
        for (uses_due += USES_OF_A_LESSON * play_game(selfplay); uses_due >= BATCH;
             uses_due -= BATCH)
            take_step(training, selfplay, &copy, &game->shape.lines);
    selfplay_free(selfplay);
    threads_file = NULL;
}

static double number_in(const char *text, double least, double most)
{
    char *end;
    double number = strtod(text, &end);
    /* With -ffast-math no comparison can catch a "nan". */
    if (!isdigit((unsigned char)*text) || *end != '\0' || number < least || number > most)
        fail("not a number, or out of range: ", text);
    return number;
}

static const struct course *course_named(const char *name)
{
    for (size_t i = 0; i < sizeof courses / sizeof *courses; i++)
        if (strcmp(name, courses[i].name) == 0)
            return &courses[i];
    fail("the networks are freestyle, renju, caro, four_in_a_row and misere, not ", name);
}

static void start_from_file(struct training *training)
{
    int8_t file[TTT__WEIGHT_COUNT];
    FILE *existing = fopen(training->path, "r");
    if (existing == NULL && errno != ENOENT)
        fail("cannot read ", training->path);
    if (existing == NULL)
        printf("%s is new, so the weights start at random\n", training->path);
    if (existing != NULL && (fclose(existing) != 0 || !read_weights_file(training->path, file)))
        fail("these are not weights for this network: ", training->path);
    ttt_game *game = new_game(training->course);
    start_fit(&training->fit, &game->shape, existing != NULL ? file : NULL);
    ttt_game_free(game);
}

int main(int argc, char **argv)
{
    if (argc < 4 || argc > 6) {
        fputs(
            "usage: ttt-train FILE NETWORK MINUTES [VISITS [RATE]]\n"
            "Improves the weights in FILE, or starts from random ones if there is no such file.\n",
            stderr);
        return 2;
    }
    static struct training training;
    training.path = argv[1];
    training.course = course_named(argv[2]);
    training.seconds = 60 * number_in(argv[3], 0.01, 1e6);
    training.visits = argc > 4 ? (int)number_in(argv[4], 4, MOST_VISITS) : 32;
    training.rate = argc > 5 ? (float)number_in(argv[5], 0, 1) : 0.002F;
    start_from_file(&training);
    training.start = training.last_save = time(NULL);
#pragma omp parallel
    train(&training);
    save(&training);
    return EXIT_SUCCESS;
}
