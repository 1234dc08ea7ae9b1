"""Ownership of the library's objects, and who may use each one when."""

import ctypes
import operator
import threading
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, NoReturn


class Uncopyable:
    """Refuses `copy` and `pickle`, which would share an object of the library or free it twice.

    Whatever holds a `Handle` inherits this, or else says how it is rebuilt, as `Game` does.
    """

    _instead = "make a new one"

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"cannot copy or pickle a {type(self).__name__} object: {self._instead}")


class Loan(NamedTuple):
    """A search's claim on an object, which lasts while `running` is locked.

    A lock marks the end because `with` releases it in C, where no signal handler can intervene.
    """

    running: threading.Lock
    writes: bool


class Handle(Uncopyable):
    """Points to an object of the library, whose `kind` is the name of its Python class."""

    def __init__(self, kind: str, address: int | None = None) -> None:
        self.kind = kind
        self._as_parameter_ = ctypes.c_void_p(address)
        self.out = ctypes.byref(self._as_parameter_)
        """For the C constructor."""
        self.lock = threading.RLock()
        """Held during a short call, and while a search takes out its loan."""
        self.loans: list[Loan] = []
        self.watching_thread: int | None = None
        """The thread that is inside the object's progress hook."""

    def check_loans(self, writes: bool, watches: bool) -> None:
        """Refuses a call that would collide with a search. The caller holds `lock`."""
        self.loans = [loan for loan in self.loans if loan.running.locked()]
        if watches and self.watching_thread == threading.get_ident():
            return
        if any(writes or loan.writes for loan in self.loans):
            raise RuntimeError(f"a running search is using this {self.kind}")


class HeapHandle(Handle):
    """Frees its object when the last reference goes."""

    def __init__(self, kind: str, free: Callable[..., object]) -> None:
        super().__init__(kind)
        self._free = partial(free, self._as_parameter_)

    # A method would run Python code, and so any pending signal handler. Python discards what a
    # finalizer raises, so a Ctrl-C or a time-out would be lost. This route stays in C.
    __del__ = property(operator.attrgetter("_free"))


class BufferHandle(Handle):
    """A handle for an object in a caller's buffer, which it keeps alive and in place."""

    def __init__(self, kind: str, buffer: bytearray | memoryview) -> None:
        super().__init__(kind)
        self.size = memoryview(buffer).nbytes
        self.memory = (ctypes.c_char * self.size).from_buffer(buffer)


def handle_of(thing: object, kind: str) -> Handle:
    """The handle of a game, a player and so on, or a handle itself, if it is of this kind."""
    handle = getattr(thing, "_handle", thing)
    if isinstance(handle, Handle) and handle.kind == kind:
        return handle
    found = handle.kind if isinstance(handle, Handle) else type(thing).__name__
    raise TypeError(f"expected {kind}, not {found}")
