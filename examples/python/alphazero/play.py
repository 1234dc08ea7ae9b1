"""Self-play. Its arguments and its result pickle, so it runs on any executor."""

from typing import NamedTuple

import numpy as np

from ttt import Game, Kind, Mark, Outcome, Player
from ttt.batch import SKIP, Batch, Trees

from .network import Floats, Network, Planes

NOISE_SHARE = 0.25


class Examples(NamedTuple):
    """Positions, and what the network should say of each."""

    planes: Planes
    policies: Floats
    values: Floats


def self_play(network: Network, start: Game, games: int, simulations: int, seed: int) -> Examples:
    """Plays whole games, all in step, and returns every position that was searched."""
    random = np.random.default_rng(seed)
    batch = random_openings(start, games, random)
    trees = Trees(batch, simulations, seed)
    outcomes = np.zeros(games, np.int32)
    plies = []
    while (turns := batch.turns()).any():
        trees.start(batch)
        priors, values = network(roots := trees.ask())
        noise = random.exponential(size=priors.shape) * roots[:, -1].reshape(priors.shape)
        noise /= noise.sum(axis=1, keepdims=True)  # Dirichlet, over the legal spaces
        trees.tell((1 - NOISE_SHARE) * priors + NOISE_SHARE * noise, values)
        while len(planes := trees.ask()):
            trees.tell(*network(planes))

        policies, live = trees.policies(), np.flatnonzero(turns)
        plies.append((roots, policies[live], trees.values()[live], turns[live], live))
        # The greatest weight over an exponential variate is a sample in proportion to the weights.
        spaces = (policies / random.exponential(size=policies.shape)).argmax(axis=1)
        batch.step(np.where(turns, spaces, SKIP), outcomes)

    planes, policies, values, movers, game_numbers = (np.concatenate(x) for x in zip(*plies))
    for_x = (outcomes == Outcome.X_WON).astype(np.float32) - (outcomes == Outcome.O_WON)
    results = np.where(movers == Mark.X, for_x[game_numbers], -for_x[game_numbers])
    # A game's result is noisy and the search's value is biased, so the target is their mean.
    return Examples(planes, policies, (results + values) / np.float32(2))


def random_openings(start: Game, games: int, random: np.random.Generator) -> Batch:
    """Unfinished games after some random moves, to teach positions that good play never meets."""
    batch, player = Batch(start, games), Player(Kind.RANDOM, int(random.integers(2**63)))
    lengths = random.integers(start.space_count, size=games)
    for ply in range(lengths.max()):
        batch.step(np.where(ply < lengths, batch.choose(player), SKIP))
        batch.restart()
    return batch
