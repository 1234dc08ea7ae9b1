import pytest

from ttt import Error, Game, Judgement, Kind, Notation, Player, Record, Solver, Status
from ttt import Value, Verdict


def after(moves, name="tic-tac-toe", notation=Notation.INDEX):
    game = Game.named(name)
    game.parse_moves(moves, notation)
    return game


def gomoku(moves):
    return after(moves, "gomoku", Notation.GOMOKU)


def test_a_horizon_leaves_slower_results_undecided():
    game, solver = after("0 3 1 4"), Solver()
    taken, undecided, loss = (Value.OCCUPIED, None), (Value.UNDECIDED, None), (Value.LOSS, 2)
    assert (
        solver.analyze_within(game, 1)[1:7]
        == [taken, (Value.WIN, 1), taken, taken] + [undecided] * 2
    )
    assert solver.analyze_within(game, 2)[5:7] == [undecided, loss]
    assert solver.analyze_within(game)[5:7] == [(Value.DRAW, 5), loss]
    assert Solver(nodes=1).analyze_within(gomoku("h8"), 7)[1] == (Value.UNKNOWN, None)
    with pytest.raises(Error) as refusal:
        solver.analyze_within(game, -1)
    assert refusal.value.status == Status.ARGUMENT


def test_ranks_come_with_their_distances_and_lines():
    player, game = Player(), after("0 3 1 4")
    assert player.ranking == [] and player.info.plies is None
    best, second, third = ranking = player.rank(game)
    assert (best.space, best.score, best.value, best.plies, best.line) == (
        2,
        1000,
        Value.WIN,
        1,
        [2],
    )
    assert (second.space, second.value, second.plies) == (5, Value.DRAW, None)
    assert (third.score, third.plies, third.line) == (0, 2, [third.space, 5])
    assert player.ranking == ranking and player.info.plies == 1
    assert len(player.rank(game, 10**12)) == 5 and player.rank(game, 0) == []
    with pytest.raises(Error):
        player.rank(game, -1)
    player.choose(game)
    assert player.ranking == []


@pytest.mark.parametrize("kind", [Kind.BEST, Kind.MCTS])
def test_a_hook_sees_the_ranks_so_far(kind):
    player, seen = Player(kind, nodes=10**6), []

    def watch(nodes):
        seen.append(player.ranking)
        return len(seen[-1]) == 2

    player.set_progress(watch)
    assert len(player.rank(gomoku("h8 i9 j8"), 2)) == 2
    first, second = seen[-1]
    assert first.score >= second.score and first.space != second.space
    assert player.info.nodes < 10**6


def test_a_review_finds_the_turning_point():
    player, game = Player(), after("4 1 0 8 6 3 2")
    judgements = player.review(game)
    assert [judgement.space for judgement in judgements] == game.history
    assert judgements[0] == Judgement(0, 4, Verdict.FINE, 500, 4, 500)
    edge = judgements[1]
    assert (edge.verdict, edge.score, edge.best_score) == (Verdict.TURNING_POINT, 0, 500)
    assert edge.best_space in (0, 2, 6, 8)
    assert player.judgements == judgements and player.review(Game(3)) == []


def test_a_hook_follows_a_review_and_stops_it():
    player, game = Player(nodes=5000), gomoku("h8 i9 j8 a1 c13 n2")

    def watch(nodes):
        with pytest.raises(RuntimeError):
            player.review(game)
        return len(player.judgements) >= 2

    player.set_progress(watch)
    assert [judgement.index for judgement in player.review(game)] == [4, 5]


def test_a_book_steers_the_player_until_it_is_removed():
    player = Player(seed=1, nodes=1000)
    player.set_book(Record.read("h8 a1", like=gomoku("")))
    assert player.choose(gomoku("h8")) in (0, 14, 210, 224)
    player.set_book(None)
    assert player.choose(gomoku("h8")) not in (0, 14, 210, 224)
    with pytest.raises(TypeError, match="expected Record"):
        player.set_book(Game(3))


def test_other_kinds_refuse():
    player, game = Player(Kind.RULES), after("4")
    for call in (
        lambda: player.rank(game),
        lambda: player.ranking,
        lambda: player.review(game),
        lambda: player.set_book(Record(game)),
    ):
        with pytest.raises(Error) as refusal:
            call()
        assert refusal.value.status == Status.UNSUPPORTED
