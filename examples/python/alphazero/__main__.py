"""Trains an agent by self-play, and checks its moves against the solver after each round."""

import argparse
import sys
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

import ttt

from .exam import Grade
from .plot import plot
from .training import Settings, Training

NUMBERS = {
    "rows": "rows of the board",
    "cols": "columns of the board",
    "k": "marks in a line",
    "width": "units in each hidden layer",
    "simulations": "simulations for each move",
    "tasks": "self-play tasks in a round",
    "games": "games in a task",
    "positions": "most positions in the exam",
    "seed": "seed of the whole run",
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def rules(text: str) -> int:
    try:
        return sum({ttt.Rule[name.upper()].value for name in text.split(",")})
    except KeyError:
        names = ", ".join(ttt.Rule.__members__).lower()
        raise argparse.ArgumentTypeError(f"the rules are {names}") from None


def file(text: str) -> Path:
    if not Path(text).parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {Path(text).parent}")
    return Path(text)


def picture(text: str) -> Path:
    if Path(text).suffix not in (".png", ".svg", ".pdf"):
        raise argparse.ArgumentTypeError("it must end in .png, .svg or .pdf")
    return file(text)


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("alphazero", description=__doc__)
    add = parser.add_argument
    add("--rounds", type=positive, default=30, help="stop at this round (default: 30)")
    add("--save", type=file, metavar="FILE", help="save after each round, and resume if it exists")
    add(
        "--plot",
        type=picture,
        metavar="FILE",
        help="draw the exam's results, as .png, .svg or .pdf",
    )
    where = parser.add_mutually_exclusive_group().add_argument
    where("--processes", type=positive, metavar="N", help="play on a pool of processes")
    where("--dask", metavar="ADDRESS", help="play on the Dask cluster with this scheduler")
    add = parser.add_argument_group("settings, which a saved run keeps").add_argument
    add("--rules", type=rules, help="such as gravity, or gravity,misere")
    for name, meaning in NUMBERS.items():
        default = Settings._field_defaults[name]
        add(f"--{name}", type=positive, metavar="N", help=f"{meaning} (default: {default})")
    return parser.parse_args(argv)


def new_or_resumed(arguments: argparse.Namespace) -> Training:
    given = {name: value for name in Settings._fields if (value := getattr(arguments, name))}
    if arguments.save is None or not arguments.save.exists():
        return Training(Settings(**given))
    training = Training.load(arguments.save)
    for name, value in given.items():
        if value != getattr(training.settings, name):
            raise ValueError(f"{arguments.save} holds a run with a different --{name}")
    return training


def open_executor(arguments: argparse.Namespace, stack: ExitStack) -> Executor:
    if arguments.dask:
        from distributed import Client

        executor: Executor = stack.enter_context(Client(arguments.dask)).get_executor()
    elif arguments.processes:
        executor = ProcessPoolExecutor(arguments.processes)
    else:
        executor = ThreadPoolExecutor(1)
    return stack.enter_context(executor)


def describe(grade: Grade) -> str:
    return f"{grade.alone:.1%} alone, {grade.with_search:.1%} with search"


def run(arguments: argparse.Namespace) -> None:
    with ExitStack() as stack:
        executor = open_executor(arguments, stack)
        training = new_or_resumed(arguments)
        total = max(arguments.rounds, training.rounds)
        bar = stack.enter_context(tqdm(total=total, initial=training.rounds, unit="round"))
        while training.rounds < total:
            training.play_round(executor)
            if arguments.save:
                training.save(arguments.save)
            bar.set_postfix_str(describe(training.grades[-1]), refresh=False)
            bar.update()

    exam, last = training.exam, training.grades[-1]
    print(f"Moves that keep the solver's value, in {len(exam.batch)} positions:")
    print(f"  at random  {exam.random_share:.1%}")
    print(f"  untrained  {describe(training.grades[0])}")
    print(f"  trained    {describe(last)}")
    on_unseen = f", and there it gets {last.alone_on_unseen:.1%} alone" if last.unseen else ""
    print(f"It has never trained on {exam.unseen.sum()} of them{on_unseen}.")
    if arguments.plot:
        plot(training, arguments.plot)


def main(argv: list[str] | None = None) -> None:
    try:
        run(parse_arguments(argv))
    except (ttt.Error, ImportError, OSError, ValueError) as error:
        sys.exit(f"alphazero: {error}")
    except KeyboardInterrupt:
        sys.exit("alphazero: interrupted")


if __name__ == "__main__":
    main()
