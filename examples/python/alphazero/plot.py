"""Draws the exam's results over a run."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from ttt import Rule

from .training import Training

# A share of fewer positions than this is mostly noise.
FEWEST_UNSEEN_PERCENT = 10


def plot(training: Training, path: Path) -> None:
    """The file's suffix gives its format, such as .png or .svg."""
    settings, exam = training.settings, training.exam
    games = np.arange(len(training.grades)) * settings.tasks * settings.games
    alone, with_search, unseen, alone_on_unseen = 100 * np.array(training.grades).T
    rules = "".join(
        f", {name.lower()}" for name, rule in Rule.__members__.items() if rule & settings.rules
    )

    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.plot(games, with_search, label=f"network and {settings.simulations} simulations")
    axes.plot(games, alone, label="network alone")
    if unseen[-1] >= FEWEST_UNSEEN_PERCENT:
        axes.plot(games, alone_on_unseen, ":", label="network alone, on positions never trained on")
    axes.axhline(100 * exam.random_share, color="grey", linestyle="--", label="a random move")
    axes.set(
        title=f"{settings.rows}x{settings.cols}, k = {settings.k}{rules}: "
        f"{len(exam.batch):,} solved positions",
        xlabel="games of self-play",
        ylabel="moves that keep the value (%)",
        ylim=(None, 101),
    )
    axes.grid(alpha=0.3)
    axes.legend(loc="center right")
    figure.savefig(path)
