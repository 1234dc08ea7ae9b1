"""Plays a whole game, solves a position, and prints the path of the library that did it."""

from pathlib import Path

import ttt

game, player = ttt.Game(3), ttt.Player(ttt.Kind.BEST, seed=1)
game.parse_moves("b2 b1", ttt.Notation.GOMOKU)
assert ttt.Solver().solve(game).value == ttt.Value.WIN
while not game.over:
    player.play(game)
assert game.winner == ttt.Mark.X

mappings = Path("/proc/self/maps").read_text().splitlines()
files = {Path(mapping.split(maxsplit=5)[-1]) for mapping in mappings}
print(*(file for file in files if file.name.startswith("libttt")))
