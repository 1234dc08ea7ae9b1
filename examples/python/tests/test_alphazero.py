import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from alphazero.__main__ import main
from alphazero.exam import Exam
from alphazero.network import Network
from alphazero.play import self_play
from alphazero.training import Settings, Training
from ttt import Game, Rule, Solver, Value
from ttt.batch import Symmetries

TINY = "--width 16 --games 16 --simulations 4 --positions 20".split()


def weights_after(path, rounds, *flags):
    main([*TINY, "--rounds", str(rounds), "--save", str(path), *flags])
    return np.concatenate([each.ravel() for each in Training.load(path).network.weights])


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    """The weights after three rounds in one go, in this process."""
    return weights_after(tmp_path_factory.mktemp("run") / "run", 3)


@pytest.mark.parametrize(
    "settings, gain",
    [(Settings(), 0.4), (Settings(4, 4, 3, Rule.GRAVITY, positions=300), 0.3)],
    ids=["3x3", "gravity"],
)
def test_the_network_alone_improves(settings, gain):
    training = Training(settings)
    with ThreadPoolExecutor(1) as executor:
        for _ in range(6):
            training.play_round(executor)
    untrained = max(training.grades[0].alone, training.exam.random_share)
    assert training.grades[-1].alone > untrained + gain


def test_gradients_match_finite_differences():
    network = Network(9, 8, np.random.default_rng(1))
    planes, policies, values = self_play(network, Game(), 8, 4, seed=1)
    network.weights = [each.astype(np.float64) for each in network.weights]
    network.biases = [each + np.float64([0.1]) for each in network.biases]

    def loss():
        priors, guesses = network(planes)
        entropy = -(policies * np.log(priors + (policies == 0))).sum(axis=1)
        return (entropy + (guesses - values) ** 2).mean()

    gradients = network.gradients(planes, policies, values)
    for parameter, gradient in zip(network.weights + network.biases, gradients):
        before, direction = loss(), np.random.default_rng(2).normal(size=parameter.shape)
        parameter += 1e-7 * direction
        assert (loss() - before) / 1e-7 == pytest.approx((gradient * direction).sum(), abs=1e-4)


def test_the_exam_marks_by_the_value_after_each_move():
    exam, solver = Exam(Game(), 100, seed=1), Solver()
    assert len({game.canonical_key for game in exam.batch}) == 100
    opposite = {Value.WIN: Value.LOSS, Value.DRAW: Value.DRAW, Value.LOSS: Value.WIN}
    for game, right in zip(exam.batch, exam.right):
        value, keeping = solver.solve(game).value, []
        for space in game.legal_spaces:
            game.play(space)
            ending = Value.WIN if game.winner else Value.DRAW
            if value == (ending if game.over else opposite[solver.solve(game).value]):
                keeping.append(space)
            game.undo()
        assert np.flatnonzero(right).tolist() == keeping != game.legal_spaces


def test_the_exam_knows_an_image_of_a_trained_position():
    exam = Exam(Game(), 20, seed=1)
    exam.note_training(Symmetries(Game()).observations(exam.planes[[3, 5]], [1, 6]))
    assert np.flatnonzero(~exam.unseen).tolist() == [3, 5]


def test_a_resumed_run_is_the_same_run(expected, tmp_path):
    assert not np.array_equal(weights_after(tmp_path / "run", 1), expected)
    assert np.array_equal(weights_after(tmp_path / "run", 3), expected)


def test_a_process_pool_gives_the_same_run(expected, tmp_path):
    assert np.array_equal(weights_after(tmp_path / "run", 3, "--processes", "2"), expected)


# Dask's own use of its libraries is not under test.
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_dask_cluster_gives_the_same_run(expected, tmp_path):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        local_directory=str(tmp_path),
    ) as cluster:
        weights = weights_after(tmp_path / "run", 3, "--dask", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks == 3 * Settings().tasks
    assert np.array_equal(weights, expected)


def test_it_shows_progress_and_plots(tmp_path, capsys):
    main([*TINY, "--rules", "gravity,misere", "--rounds", "2", "--plot", str(tmp_path / "a.svg")])
    report, progress = capsys.readouterr()
    assert "2/2" in progress and "untrained" in report
    assert "3x3, k = 3, misere, gravity" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize("content", [b"", b"notes", pickle.dumps([1])])
def test_another_file_is_not_overwritten(content, tmp_path):
    (tmp_path / "run").write_bytes(content)
    with pytest.raises(SystemExit, match="not a saved run"):
        weights_after(tmp_path / "run", 1)
    assert (tmp_path / "run").read_bytes() == content


def test_a_saved_run_keeps_its_settings(tmp_path):
    weights_after(tmp_path / "run", 1)
    with pytest.raises(SystemExit, match="different --rows"):
        weights_after(tmp_path / "run", 2, "--rows", "4")


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--games 0", "at least 1"),
        ("--rules upside-down", "the rules are"),
        ("--rows 2 --cols 2 --k 2", "no position"),
        ("--plot run.doc", ".png"),
        ("--plot missing/run.png", "no folder"),
        ("--save missing/run", "no folder"),
    ],
)
def test_bad_flags_are_refused_before_training(flags, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(flags.split())
    report, errors = capsys.readouterr()
    assert cause in errors + str(stop.value) and not report
