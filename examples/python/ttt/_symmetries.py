"""A board's symmetries, applied to NumPy arrays."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Item
from ._game import Game
from ._handle import handle_of


class Symmetries:
    """Turns and mirrors observations and policies in the ways that keep a game's rules.

    A symmetry is a number below `len()`, as in `Game.symmetry_spaces`. Give one for the whole
    array, or an array with one for each position. The result is a new array.
    """

    def __init__(self, game: Game) -> None:
        handle_of(game, "Game")
        self._board_shape = (game.rows, game.cols)
        targets = np.array([game.symmetry_spaces(each) for each in range(game.symmetry_count)])
        self._sources = targets.argsort(axis=1)
        self._inverses = np.array([(targets == row).all(axis=1).argmax() for row in self._sources])

    def __len__(self) -> int:
        return len(self._sources)

    def observations(self, planes: NDArray[Item], symmetry: ArrayLike) -> NDArray[Item]:
        """Turns an array whose last two axes are the rows and the columns."""
        if planes.shape[-2:] != self._board_shape:
            raise ValueError(f"the shape must end in {self._board_shape}, unlike {planes.shape}")
        flat = planes.reshape(*planes.shape[:-2], self._sources.shape[1])
        return self.policies(flat, symmetry).reshape(planes.shape)

    def policies(self, policies: NDArray[Item], symmetry: ArrayLike) -> NDArray[Item]:
        """Turns an array whose last axis is the spaces, such as policies, priors or boards."""
        numbers, spaces = self._checked(symmetry), self._sources.shape[1]
        if policies.shape[-1:] != (spaces,):
            raise ValueError(f"the shape must end in {spaces}, unlike {policies.shape}")
        if numbers.shape != policies.shape[:-1][: numbers.ndim]:
            raise ValueError("give one symmetry, or one for each position")
        inner_axes = tuple(range(numbers.ndim, policies.ndim - 1))
        return np.take_along_axis(policies, np.expand_dims(self._sources[numbers], inner_axes), -1)

    def inverse(self, symmetry: ArrayLike) -> NDArray[np.intp]:
        """The symmetry that undoes each, to bring a model's answer back to the real board."""
        return np.asarray(self._inverses[self._checked(symmetry)])

    def _checked(self, symmetry: ArrayLike) -> NDArray[np.intp]:
        numbers = np.asarray(symmetry)
        if numbers.dtype.kind not in "iu" or ((numbers < 0) | (numbers >= len(self))).any():
            raise ValueError(f"a symmetry of this game is an integer from 0 to {len(self) - 1}")
        return numbers
