"""Draws a board as an image, for Gymnasium's "rgb_array"."""

import numpy as np
from numpy.typing import NDArray

from ._constants import Mark, Rule
from ._game import Game

_PAPER, _GRID, _HIGHLIGHT = (250, 247, 240), (170, 165, 155), (255, 226, 130)
_INKS = {Mark.X: (30, 90, 190), Mark.O: (205, 70, 35)}
_IMAGE_SIDE, _LEAST_TILE_SIDE = 384, 8


def picture(game: Game) -> NDArray[np.uint8]:
    """The pixels by row, column and colour. Completed lines are highlighted.

    Both sides of the image are even, as video encoders require.
    """
    side = max(_IMAGE_SIDE // max(game.rows, game.cols) // 2 * 2, _LEAST_TILE_SIDE)
    tiles = np.array([_tile(mark, paper, side) for paper in (_PAPER, _HIGHLIGHT) for mark in Mark])
    choices = np.frombuffer(game.board, np.uint8).copy()
    choices[game.winning_spaces] += len(Mark)
    by_space = tiles[choices.reshape(game.rows, game.cols)]
    image: NDArray[np.uint8] = by_space.swapaxes(1, 2).reshape(game.rows * side, -1, 3)
    if game.rules & Rule.CUBE:
        layer = game.cols * side
        image[layer::layer] = image[layer - 1 : -1 : layer] = 0
    return image


def _tile(mark: Mark, paper: tuple[int, int, int], side: int) -> NDArray[np.uint8]:
    # A pixel's distances from the centre, where the tile's edges are at 1.
    x = np.abs(np.arange(side) * 2 + 1 - side) / side
    y = x[:, None]
    tile = np.full((side, side, 3), paper, np.uint8)
    tile[[0, -1]] = tile[:, [0, -1]] = _GRID
    if mark == Mark.X:
        tile[(np.abs(x - y) < 0.16) & (x + y < 1.3)] = _INKS[mark]
    elif mark == Mark.O:
        tile[np.abs(np.hypot(x, y) - 0.58) < 0.12] = _INKS[mark]
    return tile
