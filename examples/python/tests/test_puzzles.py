import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import puzzles
from ttt import Record, Solver, Value


def run(*arguments):
    command = [sys.executable, puzzles.__file__, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["gomoku", "four-in-a-row"])
def test_each_puzzle_has_one_fastest_win_and_its_solution(name, tmp_path):
    result = run(name, tmp_path / "puzzles.sgf", "--count", 3)
    assert result.returncode == 0 and "3/3" in result.stderr
    roots = Record.read((tmp_path / "puzzles.sgf").read_bytes()).roots
    assert len({root.game().canonical_key for root in roots}) == 3
    for root in roots:
        position, solution = root.game(), list(root.main_line())[1:]
        assert (position.name, position.history, len(solution)) == (name, [], 5)
        assert solution[-1].game().winner == position.turn
        moves = Solver().analyze_within(position, 5)
        wins = [space for space, move in enumerate(moves) if move.value == Value.WIN]
        assert wins == [solution[0].space]


def test_threads_and_processes_find_the_same_puzzles():
    found = []
    for executor in ProcessPoolExecutor(2), ThreadPoolExecutor(2):
        with executor:
            found.append([game.history for game in puzzles.mine(executor, "four-in-a-row", 3, 4)])
    assert found[0] == found[1] and len(found[0]) == 4


def test_a_search_for_puzzles_that_do_not_exist_ends(tmp_path):
    result = run("tic-tac-toe", tmp_path / "none.sgf", "--plies", 4, "--count", 1)
    assert result.returncode == 1 and "only 0 of 1" in result.stderr
    assert not (tmp_path / "none.sgf").exists()


def test_a_file_is_never_overwritten(tmp_path):
    (tmp_path / "mine.sgf").write_text("kept")
    result = run("gomoku", tmp_path / "mine.sgf")
    assert result.returncode == 2 and "must be a new file" in result.stderr
    assert (tmp_path / "mine.sgf").read_text() == "kept"
