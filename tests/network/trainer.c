/* The program that trains the network: its lessons, its model against the library's, its files. */
#include "fit.h"
#include "selfplay.h"

#include "engine_call.h"
#include "referee.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

static const struct variant trained[] = {
    {15, 15, 5, TTT_RULE_RENJU}, {6, 7, 4, TTT_RULE_GRAVITY}, {6, 6, 4, TTT_RULE_MISERE}};

static struct fit fit;
static union model gradient;

static struct losses losses_of(const ttt_game *game, const struct lesson *lesson)
{
    struct losses losses = {0};
    add_gradient(&fit.model, &game->shape.lines, lesson, &gradient, &losses);
    return losses;
}

/* A lesson that is sure of a win and of one move has the logarithms of their chances for losses. */
START_TEST(the_model_judges_as_the_library_does)
{
    uint64_t seed = (uint64_t)_i;
    ttt_game *game = new_variant(trained[_i]);
    find_packing(&fit.packing);
    unpack_weights(&fit.packing, ttt__weights_file(&game->shape), &fit.model);
    for (int marks = 0; marks < 6; marks++) {
        play_at_random(game, &seed);
        struct engine_call call = {0};
        struct ttt__search search;
        struct verdict verdict;
        REQUIRE(ttt__search_init(
            &search,
            begin_engine_call(&call, game, ttt__search_needs(&game->shape), 4 << 20, INT64_MAX)));
        judge(&search, &verdict);
        const int32_t *surprises =
            ttt__network_surprises(search.evaluator.state, verdict.moves, verdict.move_count);
        double first_loss = 0;
        for (int i = 0; i < ttt__min(verdict.move_count, 5); i++) {
            float chances[MOST_SPACES] = {0};
            struct lesson lesson = {.value = WIN, .has_value = true};
            chances[verdict.moves[i]] = 1;
            write_lesson(&search.map, chances, &lesson);
            struct losses losses = losses_of(game, &lesson);
            first_loss = i == 0 ? losses.policy : first_loss;
            ck_assert_double_eq_tol(losses.policy - first_loss,
                                    (double)(surprises[i] - surprises[0]) / TTT__NAT, 0.25);
            ck_assert_double_eq_tol(-log(exp(losses.value) - 1),
                                    (double)ttt__evaluate(&search) / TTT__NAT, 0.15);
        }
        free(call.memory);
    }
    ttt_game_free(game);
}
END_TEST

enum { LESSONS_IN_A_BATCH = 16 };

static double loss_of_batch(const ttt_game *game, const struct lesson *batch)
{
    struct losses losses = {0};
    memset(&gradient, 0, sizeof gradient);
    for (int i = 0; i < LESSONS_IN_A_BATCH; i++)
        add_gradient(&fit.model, &game->shape.lines, &batch[i], &gradient, &losses);
    return losses.policy + VALUE_IMPORTANCE * losses.value;
}

/* Moves some weights along their gradient each way, by as much as should change the loss so. */
static void check_gradient(const ttt_game *game, const struct lesson *batch, float *start,
                           const float *end)
{
    static float steps[TTT__WEIGHT_COUNT];
    const double change = 0.5;
    const float *slopes = gradient.all + (start - fit.model.all);
    double squares = 0, losses[2];
    loss_of_batch(game, batch);
    for (int i = 0; i < end - start; i++)
        squares += slopes[i] * slopes[i];
    for (int i = 0; i < end - start; i++)
        steps[i] = (float)(change * slopes[i] / squares);
    for (int way = 0; way < 2; way++) {
        for (int i = 0; i < end - start; i++)
            start[i] += way == 0 ? steps[i] : -2 * steps[i];
        losses[way] = loss_of_batch(game, batch);
    }
    ck_assert_double_eq_tol((losses[0] - losses[1]) / 2, change, change / 2);
}

static struct selfplay *selfplay_with_lessons(ttt_game *game)
{
    struct selfplay *selfplay = selfplay_new(game, 8, 300, 1);
    REQUIRE(selfplay != NULL);
    for (int lessons = 0; lessons < 60;)
        lessons += play_game(selfplay);
    return selfplay;
}

/* Each layer learns alone, so that a wrong gradient cannot hide behind the right ones. */
START_TEST(the_gradient_of_each_layer_foretells_the_loss)
{
    ttt_game *game = new_variant(trained[_i]);
    struct selfplay *selfplay = selfplay_with_lessons(game);
    static struct lesson batch[LESSONS_IN_A_BATCH];
    for (int i = 0; i < LESSONS_IN_A_BATCH; i++) {
        batch[i] = *draw_lesson(selfplay);
        batch[i].value = WIN; /* far from what random weights say, so the gradient is not tiny */
    }
    start_fit(&fit, &game->shape, NULL);
    /* A sum of exactly 0 would lie on the corner of its rectifier. */
    for (int i = 0; i < TTT__PLACE_ROWS * TTT__DIRECTION_PART; i++)
        fit.model.places[i / TTT__DIRECTION_PART][i % TTT__DIRECTION_PART] = 0.05F;
    struct float_head *head = fit.model.heads;
    float *starts[] = {fit.model.patterns[0],  fit.model.places[0],
                       fit.model.taps[0][0],   fit.model.region.weights,
                       head->hidden.weights,   head->value_hidden.weights,
                       head->value_weights,    head->policy.weights,
                       head[1].hidden.weights, fit.model.all + TTT__WEIGHT_COUNT};
    for (int i = 0; i + 1 < COUNT_OF(starts); i++)
        check_gradient(game, batch, starts[i], starts[i + 1]);
    selfplay_free(selfplay);
}
END_TEST

START_TEST(random_weights_learn_from_games)
{
    ttt_game *game = new_variant(trained[_i]);
    struct selfplay *selfplay = selfplay_with_lessons(game);
    start_fit(&fit, &game->shape, NULL);
    double losses[2] = {0};
    for (int step = 0; step < 40; step++) {
        memset(&gradient, 0, sizeof gradient);
        for (int i = 0; i < 8; i++)
            losses[step / 20] += losses_of(game, draw_lesson(selfplay)).policy;
        step_fit(&fit, &gradient, 0.01F);
    }
    ck_assert_double_lt(losses[1], losses[0]);
    selfplay_free(selfplay);
}
END_TEST

START_TEST(a_file_of_weights_comes_back_the_same_and_a_damaged_one_is_refused)
{
    static int8_t packed[TTT__WEIGHT_COUNT], read[TTT__WEIGHT_COUNT];
    char path[64];
    snprintf(path, sizeof path, "weights-%d.inc", (int)getpid());
    ttt_game *game = new_variant(trained[0]);
    start_fit(&fit, &game->shape, ttt__weights_file(&game->shape));
    pack_weights(&fit.packing, &fit.model, packed);
    ck_assert(write_weights_file(path, packed) && read_weights_file(path, read));
    ck_assert_mem_eq(read, packed, sizeof read);
    ck_assert_mem_eq(read, ttt__weights_file(&game->shape),
                     offsetof(union model, taps) / sizeof(float));
    FILE *file = fopen(path, "a");
    REQUIRE(file != NULL && fputs("1,\n", file) >= 0 && fclose(file) == 0);
    ck_assert(!read_weights_file(path, read));
    ck_assert(remove(path) == 0 && !read_weights_file(path, read));
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_model_judges_as_the_library_does, 0, COUNT_OF(trained));
    tcase_add_loop_test(tests, the_gradient_of_each_layer_foretells_the_loss, 0, COUNT_OF(trained));
    tcase_add_loop_test(tests, random_weights_learn_from_games, 0, COUNT_OF(trained));
    tcase_add_test(tests, a_file_of_weights_comes_back_the_same_and_a_damaged_one_is_refused);
}
