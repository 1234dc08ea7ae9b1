"""Loads the library, and turns its conventions into Python's: exceptions, lists and strings."""

import ctypes
import os
import secrets
import sys
from collections.abc import Callable
from pathlib import Path

from ._constants import Status
from ._guards import Function, guarded
from ._prototypes import INT, PROTOTYPES, PTR, Object

_FILE_NAME = {"darwin": "libttt.1.dylib", "win32": "libttt-1.dll"}.get(sys.platform, "libttt.so.1")
_WHY_BYTES = 512
_LEAST_VERSION = 10200


class Library:
    """The C functions, as attributes. They return statuses as they are: see `check`."""

    def __init__(self, path: str) -> None:
        advice = (
            "install this package with pip, install libttt 1.2 or later, or set TTT_LIBRARY to the"
            " shared library's path"
        )
        try:
            self._dll = ctypes.CDLL(path)
        except OSError as error:
            raise ImportError(f"{error}: {advice}") from error
        if self.ttt_version() < _LEAST_VERSION:
            raise ImportError(f"{path} is too old: {advice}")

    def __getattr__(self, name: str) -> Function:
        function = getattr(self._dll, name)
        function.restype, *parameters = PROTOTYPES[name]
        function.argtypes = [PTR if isinstance(kind, Object) else kind for kind in parameters]
        call = guarded(name, function)
        setattr(self, name, call)
        return call

    def __reduce__(self) -> str:
        # cloudpickle copies a class method such as `Game.cube` together with the globals that it
        # uses. This makes it refer to `lib` by name.
        return "lib"


def load(package: Path) -> Library:
    """Takes the user's choice, else the package's own copy, else an installed one."""
    if chosen := os.environ.get("TTT_LIBRARY"):
        return Library(chosen)
    if (package / _FILE_NAME).is_file():
        return Library(str(package / _FILE_NAME))
    try:
        return Library(_FILE_NAME)
    except ImportError:
        # A script beside the checkout's package imports that, and not the one that pip installed.
        for copy in (Path(folder, "ttt", _FILE_NAME) for folder in sys.path):
            if copy.is_file():
                return Library(str(copy))
        raise


lib = load(Path(__file__).parent)


class Error(Exception):
    """A call that the library refused. It changed nothing. Compare `status` with `Status`."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message

    def __str__(self) -> str:
        return self.message


class IllegalMove(Error, ValueError):
    """A wrong space, mark or turn, a mark that would float, or a move after the end."""


class OutOfMemory(Error, MemoryError):
    """An allocation failed, or the memory that was allowed is too small."""


_ERRORS: dict[int, type[Error]] = {
    Status.MEMORY: OutOfMemory,
    Status.SPACE: IllegalMove,
    Status.MARK: IllegalMove,
    Status.TURN: IllegalMove,
    Status.OCCUPIED: IllegalMove,
    Status.GAME_OVER: IllegalMove,
    Status.ILLEGAL: IllegalMove,
}


def check(result: int, why: bytes = b"") -> int:
    """Returns a result, and raises a status."""
    if result >= 0:
        return result
    message = why or ctypes.string_at(lib.ttt_strerror(result))
    raise _ERRORS.get(result, Error)(result, message.decode(errors="replace"))


def read_ints(function: Function, *args: object) -> list[int]:
    """Calls a function that fills an array: first for the count, and then for the values."""
    values = (INT * 0)()
    # Another thread may change the count between two calls.
    while (count := check(function(*args, values, len(values)))) > len(values):
        values = (INT * count)()
    return values[:count]


def read_bytes(function: Function, *args: object) -> bytes:
    """The same for a string, whose count leaves out the NUL."""
    text = ctypes.create_string_buffer(0)
    while (count := check(function(*args, text, len(text)))) >= len(text):
        text = ctypes.create_string_buffer(count + 1)
    return text.raw[:count]


def read_text(function: Function, *args: object) -> str:
    return read_bytes(function, *args).decode()


def c_string(name: str) -> bytes:
    """A name for the library to look up. C would stop at a NUL, which becomes what no name has."""
    return str.encode(name).replace(b"\0", b"?")


def parse(text: str | bytes, parser: Callable[[bytes, int, object, int], int]) -> None:
    """Runs `parser(text, length, why, capacity)`, and raises with the reason that it gives."""
    data = text.encode() if isinstance(text, str) else bytes(memoryview(text))
    why = ctypes.create_string_buffer(_WHY_BYTES)
    status = parser(data, len(data), why, len(why))
    check(status, why.value)


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


def version() -> int:
    """The running library's version, as major * 10000 + minor * 100 + patch."""
    return lib.ttt_version()


def version_string() -> str:
    """The running library's version, such as "1.2.0"."""
    return ctypes.string_at(lib.ttt_version_string()).decode()
