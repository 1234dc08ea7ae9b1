"""Looking at a position, and what a player thinks of it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import ttt
from ttt import Game, Kind, Mark, Notation, Player, Rule, SearchInfo, Status, Threat, Value


def after(moves, *shape):
    game = Game(*shape)
    game.parse_moves(moves, Notation.INDEX)
    return game


def test_threats():
    game = after("0 3 1 4")
    assert game.threats() == game.threats(Mark.X)
    assert (game.threats()[2], game.threats(Mark.O)[5]) == (Threat.WINS, Threat.WINS)
    assert after("0 1 4 8").threats()[2:4] == [Threat.SINGLE, Threat.DOUBLE]
    game.play(2)
    assert game.threats() == [Threat.NONE] * 9
    with pytest.raises(ttt.Error):
        game.threats(Mark.EMPTY)


def test_open_lines():
    assert [after("4").open_lines(mark) for mark in (Mark.X, Mark.O)] == [8, 4]


def test_a_game_hashes_by_identity_and_its_key_by_position():
    game, transposed = after("0 4 8"), after("8 4 0")
    assert len({game, transposed, game.copy()}) == 3
    assert game.key == transposed.key
    table = {game: "same game", game.key: "same position"}
    game.play(1)
    assert game in table and game.key not in table
    assert Game().key != Game(rules=Rule.MISERE).key


def test_canonical_keys_tell_corner_edge_and_centre():
    openings = [after(str(space)) for space in range(9)]
    assert len({game.key for game in openings}) == 9
    assert len({game.canonical_key for game in openings}) == 3


def test_symmetries_and_their_keys_agree():
    game = after("0 1 5")
    assert (game.symmetry_count, Game.cube(3).symmetry_count) == (8, 48)
    keys = []
    for symmetry in range(game.symmetry_count):
        to, image = game.symmetry_spaces(symmetry), Game()
        for space in game.history:
            image.play(to[space])
        assert image.key == game.image_key(symmetry)
        assert image.image_key(image.canonical_symmetry) == game.canonical_key
        keys.append(image.key)
    assert game.canonical_key == min(keys) >= 0
    for refused in game.symmetry_spaces, game.image_key:
        with pytest.raises(ttt.Error):
            refused(8)


def test_scores_info_and_line_of_a_proved_position():
    game, player = after("0 3 1 4"), Player()
    assert (player.info, player.line) == (SearchInfo(500, Value.UNKNOWN, 0, 0), [])
    assert player.scores(game) == {2: 1000, 5: 500, 6: 0, 7: 0, 8: 0}
    assert (player.info.score, player.info.value, player.line) == (1000, Value.WIN, [2])
    game.play(2)
    with pytest.raises(ttt.IllegalMove):
        player.scores(game)


@pytest.mark.parametrize("kind", [Kind.BEST, Kind.MCTS])
def test_a_progress_hook_sees_the_search_so_far(kind):
    game, player, seen = after("112 113", 15, 15, 5), Player(kind, 1, nodes=20_000), []
    player.set_progress(lambda nodes: seen.append((player.info, player.line)))
    assert player.choose(game) == player.line[0]
    assert 0 < player.info.depth < player.info.nodes
    assert any(line for _, line in seen)
    for info, line in seen:
        assert 0 < info.score < 1000 and info.nodes <= player.info.nodes
        replay = game.copy()
        for space in line:
            replay.play(space)


def test_nothing_else_may_watch_a_running_search():
    player = Player(Kind.MCTS, nodes=20_000)
    with ThreadPoolExecutor(1) as pool:
        for meddle in (
            lambda nodes: pool.submit(lambda: player.info).result(),
            lambda nodes: player.scores(Game()),
        ):
            player.set_progress(meddle)
            with pytest.raises(RuntimeError, match="running search"):
                player.scores(Game(9, k=5))
    player.set_progress(lambda nodes: False)
    player.set_evaluator(lambda game: player.line)
    with pytest.raises(RuntimeError, match="running search"):
        player.choose(Game(9, k=5))


@pytest.mark.parametrize("ask", [lambda p: p.info, lambda p: p.line, lambda p: p.scores(Game())])
def test_a_player_that_does_not_search_has_no_thoughts(ask):
    with pytest.raises(ttt.Error) as caught:
        ask(Player(Kind.RULES))
    assert caught.value.status == Status.UNSUPPORTED


def test_the_lowest_level_takes_a_win_and_can_be_beaten():
    assert Player(level=1).choose(after("0 3 1 4")) == 2
    winners = set()
    for seed in range(50):
        game, players = Game(), {Mark.X: Player(seed=seed), Mark.O: Player(seed=seed, level=1)}
        while not game.over:
            players[game.turn].play(game)
        winners.add(game.winner)
    assert Mark.X in winners and Mark.O not in winners
    with pytest.raises(ttt.Error):
        Player(level=11)
