import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from ttt import Game, Kind, Mark, Player, Rule
from ttt.envs import ENV_ID, KInARowEnv, KInARowVectorEnv


def first_legal(game):
    return game.legal_spaces[0]


def won_in_one():
    game = Game()
    game.parse_board("XX./OO./...")
    return game


def random_actions(masks, random):
    return (masks * random.uniform(1, 2, masks.shape)).argmax(axis=-1)


def episode_rewards(steps=40, seed=1, **arguments):
    """Those of an agent that plays at random."""
    env, random = gymnasium.make_vec(ENV_ID, 32, **arguments), np.random.default_rng(1)
    _, info = env.reset(seed=seed)
    found = []
    for _ in range(steps):
        _, rewards, over, _, info = env.step(random_actions(info["action_mask"], random))
        assert not rewards[~over].any() and not info["forfeited"].any()
        found += rewards[over].tolist()
    return found


def both_vectors(count, **arguments):
    """Ours, on one batch, and Gymnasium's own over single environments."""
    return [gymnasium.make_vec(ENV_ID, count, mode, **arguments) for mode in (None, "sync")]


def agree(ours, theirs, results, expected):
    """Two vectors give the same results now, and through many episodes."""
    random = np.random.default_rng(1)
    for _ in range(40):
        np.testing.assert_equal(results, expected)
        actions = random_actions(ours.action_masks(), random)
        results, expected = ours.step(actions), theirs.step(actions)


def test_gymnasiums_checker_passes(start):
    check_env(gymnasium.make(ENV_ID, game=start, level=2).unwrapped)


@pytest.mark.parametrize("opponent", [*Kind, first_legal])
def test_gymnasiums_checker_passes_against_every_player(opponent):
    check_env(gymnasium.make(ENV_ID, opponent=opponent, nodes=50).unwrapped)


def test_the_agent_sees_its_own_marks_first_to_the_end():
    env = KInARowEnv(opponent=first_legal, side=Mark.X, render_mode="ansi")
    env.reset()
    env.step(6)
    planes, reward, over, _, info = env.step(7)
    assert (reward, over) == (0, False)
    assert np.flatnonzero(info["action_mask"]).tolist() == [2, 3, 4, 5, 8]
    assert np.array_equal(env.action_masks(), info["action_mask"])

    planes, reward, over, truncated, info = env.step(8)
    assert (reward, over, truncated) == (1, True, False)
    assert [np.flatnonzero(plane).tolist() for plane in planes] == [[6, 7, 8], [0, 1], []]
    shown = Game()
    shown.parse_board(env.render())
    assert shown.winner == Mark.X
    with pytest.raises(ResetNeeded):
        env.step(2)


def test_the_reward_goes_to_the_winner_under_misere():
    env = KInARowEnv(Game(3, rules=Rule.MISERE), first_legal, Mark.O)
    assert env.reset()[0][1, 0, 0] == 1
    assert [env.step(space)[1] for space in (4, 8)] == [0, 1]


def test_a_space_that_cannot_be_played_forfeits_only_that_game():
    asked = []
    opponent = Player(lambda game: asked.append(game.turn) or first_legal(game))
    env = KInARowVectorEnv(2, Game(3, rules=Rule.GRAVITY), opponent, Mark.X, "ansi")
    env.reset()
    planes, rewards, over, _, info = env.step([0, 6])
    assert rewards.tolist() == [-1, 0]
    assert over.tolist() == info["forfeited"].tolist() == [True, False]
    assert not planes[0].any()

    planes, rewards, over, _, info = env.step([0, 8])
    assert not rewards.any() and not over.any() and not info["forfeited"].any()
    assert planes[:, :2].sum(axis=(1, 2, 3)).tolist() == [0, 4]
    assert asked == [Mark.O, Mark.O]
    assert [board.count("X") for board in env.render()] == [0, 2]


def test_the_vector_agrees_with_gymnasiums_own(start):
    arguments = dict(game=start, opponent=first_legal, side=Mark.O)
    ours = gymnasium.make_vec(ENV_ID, 4, **arguments)
    theirs = gymnasium.make_vec(ENV_ID, 4, vectorization_mode="sync", **arguments)
    assert isinstance(ours, KInARowVectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space

    random, results, expected = np.random.default_rng(1), ours.reset(), theirs.reset()
    for _ in range(60):
        np.testing.assert_equal(results, expected)
        assert results[0] in ours.observation_space
        masks = ours.action_masks() | (random.random((4, 1)) < 0.05)
        actions = random_actions(masks, random)
        results, expected = ours.step(actions), theirs.step(actions)


def test_gymnasiums_wrappers_follow_the_episodes():
    env = RecordEpisodeStatistics(KInARowVectorEnv(8))
    _, info = env.reset(seed=1)
    assert set(info["side"]) == {Mark.X, Mark.O}
    for _ in range(30):
        *_, info = env.step(env.action_space.sample(tuple(info["action_mask"])))
    assert set(env.length_queue) <= {2, 3, 4, 5} and env.episode_count > 30


def test_the_level_and_the_seed_reach_the_opponent():
    assert set(episode_rewards()) == {-1, 0}
    assert 1 in episode_rewards(level=1)
    assert episode_rewards(level=1) == episode_rewards(level=1) != episode_rewards(level=1, seed=2)


@pytest.mark.parametrize("make, action", [(KInARowEnv, 0), (KInARowVectorEnv, [0])])
def test_a_failed_opponent_needs_a_reset(make, action):
    env = make(opponent=lambda game: 1 // 0, side=Mark.X)
    with pytest.raises(ResetNeeded):
        env.step(action)
    env.reset()
    with pytest.raises(ZeroDivisionError):
        env.step(action)
    with pytest.raises(ResetNeeded):
        env.step(action)


@pytest.mark.parametrize("action", [-1, 9, 0.5, [1, 2]])
def test_an_action_outside_the_space_costs_nothing(action):
    env = KInARowEnv(side=Mark.X)
    env.reset()
    with pytest.raises((ValueError, TypeError), match="action"):
        env.step(action)
    assert env.step(4)[0][:2].sum() == 2


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (dict(num_envs=0), "num_envs"),
        (dict(max_episode_steps=0), "max_episode_steps"),
        (dict(side=Mark.EMPTY), "side"),
        (dict(render_mode="human"), "render_mode"),
        (dict(opponent=Player(), level=3), "level"),
        (dict(game=won_in_one(), side=Mark.O), "before the agent's first move"),
    ],
)
def test_wrong_arguments_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        KInARowVectorEnv(**arguments)


@pytest.mark.parametrize("make", [KInARowEnv, KInARowVectorEnv])
def test_an_unknown_argument_or_option_is_named(make):
    with pytest.raises(TypeError, match="levle is neither an argument of this environment"):
        make(levle=3)
    with pytest.raises(ValueError, match="no option named difficulty"):
        make().reset(options={"difficulty": 3})


def test_the_picture_shows_each_mark_in_its_place_and_the_winning_line():
    env = KInARowEnv(Game(3, 4, 3), first_legal, Mark.X, "rgb_array")
    env.reset()
    for space in 8, 9, 10:
        env.step(space)
    image = env.render()
    assert (image.shape, image.dtype) == ((288, 384, 3), np.uint8)
    tiles = [tile.tobytes() for row in np.split(image, 3) for tile in np.split(row, 4, axis=1)]
    assert [tiles.index(tile) for tile in tiles] == [0, 0, 2, 2, 2, 2, 2, 2, 8, 8, 8, 2]


def test_every_shape_has_a_picture_that_a_video_can_hold(start):
    env = gymnasium.make_vec(ENV_ID, 2, game=start, level=1, render_mode="rgb_array")
    env.reset(seed=1)
    first, second = env.render()
    assert first.shape == second.shape and first.shape[0] % 2 == first.shape[1] % 2 == 0


def test_a_list_of_seeds_gives_each_game_the_course_of_a_single_environment():
    ours, theirs = both_vectors(3, level=1)
    agree(ours, theirs, ours.reset(seed=[5, 6, 7]), theirs.reset(seed=[5, 6, 7]))


@pytest.mark.parametrize("seed", [4, [4, 5, 6]])
def test_a_reset_mask_leaves_the_other_games_alone(seed):
    ours, theirs = both_vectors(3, level=1)
    for env in ours, theirs:
        env.step(env.reset(seed=[1, 2, 3])[1]["action_mask"].argmax(axis=1))
    mask = np.array([True, False, True])
    results = ours.reset(seed=seed, options={"reset_mask": mask})
    expected = theirs.reset(seed=seed, options={"reset_mask": mask})
    np.testing.assert_equal(results[0], expected[0])
    assert results[1]["_side"].tolist() == mask.tolist()
    actions = ours.action_masks().argmax(axis=1)
    agree(ours, theirs, ours.step(actions), theirs.step(actions))


def test_bad_seeds_and_masks_are_refused():
    env = KInARowVectorEnv(2)
    with pytest.raises(ResetNeeded):
        env.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ValueError, match="2 booleans"):
        env.reset(options={"reset_mask": [0, 1]})
    with pytest.raises(ValueError, match="list of 2 seeds"):
        env.reset(seed=[1, 2, 3])


@pytest.mark.parametrize("limit", [None, 2])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_each_autoreset_mode_and_step_limit_agrees_with_gymnasiums_own(mode, limit):
    arguments = dict(opponent=first_legal, side=Mark.X, max_episode_steps=limit)
    ours = gymnasium.make_vec(ENV_ID, 4, autoreset_mode=mode, **arguments)
    theirs = SyncVectorEnv([lambda: gymnasium.make(ENV_ID, **arguments)] * 4, autoreset_mode=mode)
    assert ours.metadata["autoreset_mode"] == mode
    ours.reset(), theirs.reset()
    random, endings = np.random.default_rng(1), 0
    for _ in range(30):
        actions = random_actions(ours.action_masks(), random)
        results, expected = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(results[:4], expected[:4])
        ended = results[2] | results[3]
        endings += ended.sum()
        if mode == AutoresetMode.SAME_STEP and ended.any():
            last, expected_last = results[4]["final_obs"], expected[4]["final_obs"]
            np.testing.assert_equal(list(last), list(expected_last))
            assert results[4]["_final_info"].tolist() == ended.tolist()
        if mode == AutoresetMode.DISABLED and ended.any():
            with pytest.raises(ResetNeeded):
                ours.step(actions)
            for env in ours, theirs:
                env.reset(options={"reset_mask": ended})
    assert endings > 20


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(duplicate):
    env = KInARowVectorEnv(4, level=1)
    env.reset(seed=1)
    twin, actions = duplicate(env), env.action_masks().argmax(axis=1)
    agree(env, twin, env.step(actions), twin.step(actions))

    single = KInARowEnv(Game(9, k=5), level=1, side=Mark.X)
    single.reset(seed=1)
    twin = duplicate(single)
    np.testing.assert_equal(twin.step(40), single.step(40))


def test_an_environment_with_a_player_refuses_to_be_copied():
    with pytest.raises(TypeError, match="give a Kind or a function"):
        copy.deepcopy(KInARowEnv(opponent=Player()))


def test_an_async_vector_works_under_spawn():
    arguments = dict(game=Game.named("four-in-a-row"), level=1)
    ours = gymnasium.make_vec(ENV_ID, 2, **arguments)
    theirs = gymnasium.make_vec(ENV_ID, 2, "async", {"context": "spawn"}, **arguments)
    try:
        agree(ours, theirs, ours.reset(seed=[1, 2]), theirs.reset(seed=[1, 2]))
    finally:
        theirs.close()
