"""Gymnasium environments, in which an agent plays one of the library's players, or its own.

Importing this module registers them as "ttt/KInARow-v0", for `gymnasium.make` and `make_vec`.

An action is a space. An observation is three planes: the agent's marks, the opponent's, and the
legal spaces. The reward is 1 for a win, -1 for a loss, and otherwise 0. A space that cannot be
played forfeits the game. The info has "action_mask", the agent's "side", and "forfeited".
"""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, MultiBinary
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arrays import int32_input
from ._constants import Kind, Mark
from ._game import Game
from ._matches import Flags, Matches, Opponent, Random
from ._picture import picture
from .batch import PLANES

__all__ = ["ENV_ID", "KInARowEnv", "KInARowVectorEnv"]

ENV_ID = "ttt/KInARow-v0"

Planes = NDArray[np.int8]
Info = dict[str, Any]

_RENDERERS: dict[str, Any] = {"ansi": str, "rgb_array": picture}
_METADATA = {"render_modes": list(_RENDERERS), "render_fps": 1}


class KInARowEnv(gymnasium.Env[Planes, np.int64]):
    """One game at a time. Each starts from the position of `game`, by default an empty 3x3.

    `opponent` and `options`, such as `level=3`, are the arguments of `Player`, whose seed comes
    from `reset`. A `Player` itself is used as it is. `side` is the agent's, and None draws it
    afresh for each game.

    A deep copy or a pickle plays on as the original would. It is refused if the opponent is a
    `Player` or remembers.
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
        self._matches = Matches(game, 1, opponent, side, options)
        self.observation_space, self.action_space = _spaces(game)
        self._space_count = game.space_count

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        _refuse(options)
        super().reset(seed=seed)
        self._matches.reset(np.ones(1, np.bool_), self.np_random, {} if seed is None else None)
        return self._observe()

    def step(self, action: int | np.int64) -> tuple[Planes, float, bool, bool, Info]:
        if not self._matches.ready or self._matches.over[0]:
            raise ResetNeeded("no game is in progress: call reset()")
        spaces = _checked_spaces(action, self._space_count).reshape(1)
        rewards = self._matches.play(spaces, idle=np.zeros(1, np.bool_))
        planes, info = self._observe()
        return planes, float(rewards[0]), bool(self._matches.over[0]), False, info

    def action_masks(self) -> Flags:
        """The legal actions, under the name that maskable learners look for."""
        return _masks(self._matches.observe()).astype(np.bool_).ravel()

    def render(self) -> Any:
        return _RENDERERS[self.render_mode](self._matches.batch[0]) if self.render_mode else None

    def _observe(self) -> tuple[Planes, Info]:
        planes = self._matches.observe()
        return planes[0], {
            "action_mask": _masks(planes)[0],
            "side": int(self._matches.sides[0]),
            "forfeited": bool(self._matches.forfeited[0]),
        }


class KInARowVectorEnv(VectorEnv[Planes, ArrayLike, NDArray[Any]]):
    """`num_envs` games on one `Batch`, with the other arguments of `KInARowEnv`.

    `autoreset_mode` is any of Gymnasium's. By default, the step after an episode's end ignores its
    action and begins the next. An episode is truncated after `max_episode_steps`.
    """

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        game: Game | None = None,
        opponent: Opponent = Kind.BEST,
        side: Mark | None = None,
        render_mode: str | None = None,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: int,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        # As in `gymnasium.make`, -1 is no limit.
        if max_episode_steps is not None and max_episode_steps < 1 and max_episode_steps != -1:
            raise ValueError(f"max_episode_steps must be at least 1, not {max_episode_steps}")
        game = Game() if game is None else game
        self.num_envs = num_envs
        self.render_mode = _checked_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self._matches = Matches(game, num_envs, opponent, side, options)
        self.single_observation_space, self.single_action_space = _spaces(game)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._space_count = game.space_count
        self._step_limit = max_episode_steps or -1
        self._steps = np.zeros(num_envs, np.int64)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        """Begins every episode, or only those that `options["reset_mask"]` picks.

        One seed serves the whole batch. With a list, each game that gets a seed plays as a
        `KInARowEnv` with that seed does, which is slower. With a mask, a seed stands for the list
        that counts up from it.
        """
        options = dict(options or {})
        games = self._checked_mask(options.pop("reset_mask", None))
        _refuse(options)
        own: dict[int, Random] | None
        if seed is None:
            own = {}
        elif not isinstance(seed, int):
            own = self._generators(seed, games)
        elif not games.all():
            own = self._generators(range(seed, seed + self.num_envs), games)
        else:
            own = None
            super().reset(seed=seed)
        self._steps[games] = 0
        self._matches.reset(games, self.np_random, own)
        planes = self._matches.observe()
        return planes, self._info(planes, games)

    def step(self, actions: ArrayLike) -> tuple[Planes, NDArray[np.float64], Flags, Flags, Info]:
        matches = self._matches
        if not matches.ready:
            raise ResetNeeded("no game is in progress: call reset()")
        idle = matches.over | (self._steps == self._step_limit)
        if self.autoreset_mode == AutoresetMode.DISABLED and idle.any():
            raise ResetNeeded("an episode has ended: call reset() with a reset_mask that picks it")
        rewards = matches.play(_checked_spaces(actions, self._space_count, self.num_envs), idle)
        self._steps += 1
        self._begin(idle)
        terminated, truncated = matches.over.copy(), self._steps == self._step_limit

        final: Info = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            final = self._final_info(terminated | truncated)
            self._begin(terminated | truncated)
        planes = matches.observe()
        info = self._info(planes, np.ones(self.num_envs, np.bool_))
        return planes, rewards, terminated, truncated, info | final

    def action_masks(self) -> Flags:
        """The legal actions, indexed by game and space."""
        return _masks(self._matches.observe()).astype(np.bool_)

    def render(self) -> Any:
        games = (self._matches.batch[index] for index in range(self.num_envs))
        return tuple(map(_RENDERERS[self.render_mode], games)) if self.render_mode else None

    def _checked_mask(self, mask: ArrayLike | None) -> Flags:
        games = np.ones(self.num_envs, np.bool_) if mask is None else np.array(mask)
        if games.dtype != np.bool_ or games.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans")
        if not self._matches.ready and not games.all():
            raise ResetNeeded("no game is in progress: call reset() without a reset_mask")
        return games

    def _generators(self, seeds: Sequence[int | None], games: Flags) -> dict[int, Random]:
        if np.shape(np.array(seeds, object)) != (self.num_envs,):
            raise ValueError(f"seed must be an int, or a list of {self.num_envs} seeds")
        return {
            index: np_random(seed)[0]
            for index, seed in enumerate(seeds)
            if seed is not None and games[index]
        }

    def _begin(self, games: Flags) -> None:
        if games.any():
            self._steps[games] = 0
            self._matches.begin(games)

    def _info(self, planes: Planes, games: Flags) -> Info:
        info: Info = {
            "action_mask": _masks(planes),
            "side": self._matches.sides.astype(int),
            "forfeited": self._matches.forfeited.copy(),
        }
        # Gymnasium's "_name" says which of the games have that entry.
        return info | {f"_{name}": games.copy() for name in info}

    def _final_info(self, ended: Flags) -> Info:
        """The last observation and info of episodes that begin anew in the step that ends them."""
        if not ended.any():
            return {}
        planes, last_planes = self._matches.observe(), np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended):
            last_planes[index] = planes[index]
        info: Info = {"final_obs": last_planes, "final_info": self._info(planes, ended)}
        return info | {f"_{name}": ended.copy() for name in info}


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
    if mode is not None and mode not in _RENDERERS:
        raise ValueError(f'render_mode must be "ansi", "rgb_array" or None, not {mode!r}')
    return mode


def _refuse(options: Info | None) -> None:
    if options:
        raise ValueError(f"reset has no option named {', '.join(options)}")


gymnasium.register(
    ENV_ID, f"{__name__}:KInARowEnv", vector_entry_point=f"{__name__}:KInARowVectorEnv"
)
