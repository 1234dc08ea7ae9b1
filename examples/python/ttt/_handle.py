"""Ownership of the library's objects."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from ._native import Function


class Uncopyable:
    """Refuses `copy` and `pickle`, which would share an object of the library or free it twice.

    Whatever holds a `Handle` inherits this, or else says how it is rebuilt, as `Game` does.
    """

    _instead = "make a new one"

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"cannot copy or pickle a {type(self).__name__} object: {self._instead}")


class Handle(Uncopyable):
    """Points to an object of the library, and frees it when the last reference goes.

    Pass `out` to the C constructor, then the handle itself to anything that reads the object, and
    `writable()` to anything that changes it.
    """

    def __init__(self, free: Function | None) -> None:
        self._as_parameter_ = ctypes.c_void_p()
        self.out = ctypes.byref(self._as_parameter_)
        self._free = free
        # One entry for each running search. Threads may share a game, and append is atomic.
        self._searches: list[None] = []
        self._watching_thread: int | None = None

    def __del__(self) -> None:
        if self._free is not None:
            self._free(self._as_parameter_)

    def writable(self) -> "Handle":
        if self._searches:
            raise RuntimeError("a running search is using this object")
        return self

    def watchable(self) -> "Handle":
        """As `writable`, for what the object's own progress hook may read as well."""
        return self if self._watching_thread == threading.get_ident() else self.writable()

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Surrounds the object's progress hook."""
        self._watching_thread = threading.get_ident()
        try:
            yield
        finally:
            self._watching_thread = None

    @contextmanager
    def lent(self) -> Iterator[None]:
        """Keeps the hooks of a search from changing the object under it."""
        self._searches.append(None)
        try:
            yield
        finally:
            self._searches.pop()


class BufferHandle(Handle):
    """A handle for an object in a caller's buffer, which it keeps alive and in place."""

    def __init__(self, buffer: bytearray | memoryview) -> None:
        super().__init__(None)
        self.size = memoryview(buffer).nbytes
        self.memory = (ctypes.c_char * self.size).from_buffer(buffer)
