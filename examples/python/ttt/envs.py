"""Gymnasium environments, in which an agent plays one of the library's players, or its own.

Importing this module registers them as "ttt/KInARow-v0", for `gymnasium.make` and `make_vec`.

An action is a space. An observation is three planes: the agent's marks, the opponent's, and the
legal spaces. The reward is 1 for a win, -1 for a loss, and otherwise 0. A space that cannot be
played forfeits the game. The info has "action_mask", the agent's "side", and "forfeited".
"""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, MultiBinary
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arrays import int32_input
from ._constants import Kind, Mark
from ._game import Game
from ._matches import Flags, Matches, Opponent
from .batch import PLANES

__all__ = ["ENV_ID", "KInARowEnv", "KInARowVectorEnv"]

ENV_ID = "ttt/KInARow-v0"

Planes = NDArray[np.int8]
Info = dict[str, Any]

_METADATA = {"render_modes": ["ansi"], "render_fps": 1}


class KInARowEnv(gymnasium.Env[Planes, np.int64]):
    """One game at a time. Each starts from the position of `game`, by default an empty 3x3.

    `opponent` and `options`, such as `level=3`, are the arguments of `Player`, whose seed comes
    from `reset`. A `Player` itself is used as it is. `side` is the agent's, and None draws it
    afresh for each game.
    """

    metadata = dict(_METADATA)

    def __init__(
        self,
        game: Game | None = None,
        opponent: Opponent = Kind.BEST,
        side: Mark | None = None,
        render_mode: str | None = None,
        **options: int,
    ) -> None:
        game = Game() if game is None else game
        self.render_mode = _checked_render_mode(render_mode)
        self.observation_space, self.action_space = _spaces(game)
        self._space_count = game.space_count
        self._matches = Matches(game, 1, opponent, side, options)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        _refuse(options)
        super().reset(seed=seed)
        self._matches.reset(self.np_random)
        return self._observe()

    def step(self, action: int | np.int64) -> tuple[Planes, float, bool, bool, Info]:
        if not self._matches.ready or self._matches.over[0]:
            raise ResetNeeded("no game is in progress: call reset()")
        rewards = self._matches.play(_checked_spaces(action, self._space_count).reshape(1))
        planes, info = self._observe()
        return planes, float(rewards[0]), bool(self._matches.over[0]), False, info

    def action_masks(self) -> Flags:
        """The legal actions, under the name that maskable learners look for."""
        return _masks(self._matches.observe()).astype(np.bool_).ravel()

    def render(self) -> Any:
        return str(self._matches.batch[0]) if self.render_mode else None

    def _observe(self) -> tuple[Planes, Info]:
        planes = self._matches.observe()
        return planes[0], {
            "action_mask": _masks(planes)[0],
            "side": int(self._matches.sides[0]),
            "forfeited": bool(self._matches.forfeited[0]),
        }


class KInARowVectorEnv(VectorEnv[Planes, ArrayLike, NDArray[Any]]):
    """`num_envs` games on one `Batch`, with the other arguments of `KInARowEnv`.

    The step after a game's end ignores its action and begins the next, as is usual in Gymnasium.
    """

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        game: Game | None = None,
        opponent: Opponent = Kind.BEST,
        side: Mark | None = None,
        render_mode: str | None = None,
        **options: int,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        game = Game() if game is None else game
        self.num_envs = num_envs
        self.render_mode = _checked_render_mode(render_mode)
        self.single_observation_space, self.single_action_space = _spaces(game)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._space_count = game.space_count
        self._matches = Matches(game, num_envs, opponent, side, options)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        _refuse(options)
        super().reset(seed=seed)
        self._matches.reset(self.np_random)
        return self._observe()

    def step(self, actions: ArrayLike) -> tuple[Planes, NDArray[np.float64], Flags, Flags, Info]:
        if not self._matches.ready:
            raise ResetNeeded("no game is in progress: call reset()")
        rewards = self._matches.play(_checked_spaces(actions, self._space_count, self.num_envs))
        planes, info = self._observe()
        return planes, rewards, self._matches.over.copy(), np.zeros(self.num_envs, np.bool_), info

    def action_masks(self) -> Flags:
        """The legal actions, indexed by game and space."""
        return _masks(self._matches.observe()).astype(np.bool_)

    def render(self) -> Any:
        games = (self._matches.batch[index] for index in range(self.num_envs))
        return tuple(map(str, games)) if self.render_mode else None

    def _observe(self) -> tuple[Planes, Info]:
        planes = self._matches.observe()
        info: Info = {
            "action_mask": _masks(planes),
            "side": self._matches.sides.astype(int),
            "forfeited": self._matches.forfeited.copy(),
        }
        # Gymnasium's "_name" says which of the games have that entry.
        return planes, info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}


def _spaces(game: Game) -> tuple[gymnasium.Space[Any], gymnasium.Space[Any]]:
    return MultiBinary((PLANES, game.rows, game.cols)), Discrete(game.space_count)


def _masks(planes: Planes) -> NDArray[np.int8]:
    return planes[:, -1].reshape(len(planes), -1).copy()


def _checked_spaces(actions: ArrayLike, space_count: int, *shape: int) -> NDArray[np.int32]:
    spaces = int32_input("actions", actions, *shape)
    if ((spaces < 0) | (spaces >= space_count)).any():
        raise ValueError(f"an action is a space from 0 to {space_count - 1}")
    return spaces


def _checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f'render_mode must be "ansi" or None, not {mode!r}')
    return mode


def _refuse(options: Info | None) -> None:
    if options:
        raise ValueError(f"reset takes no options, but got {', '.join(options)}")


gymnasium.register(
    ENV_ID, f"{__name__}:KInARowEnv", vector_entry_point=f"{__name__}:KInARowVectorEnv"
)
