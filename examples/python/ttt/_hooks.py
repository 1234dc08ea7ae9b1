"""Hooks written in Python.

An exception cannot pass through C, and ctypes would print it and carry on. So a hook's exception
is held, the library is told to stop, and the exception is raised once the library has returned.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from ._handle import Handle
from ._native import Function, check
from ._prototypes import PROGRESS_FN

Progress = Callable[[int], object]

_STOP = -1  # It fails a choice or an evaluation, and stops a search.


class Hooks:
    """The hooks of one player or solver, and the calls during which they run."""

    def __init__(self) -> None:
        # C holds bare pointers to these, which are valid only while they are alive.
        self.installed: dict[object, object] = {}
        # Shared with the callbacks. If they held `self`, freeing would wait for a collection.
        self._raised: list[BaseException] = []

    def wrap(self, prototype: Any, hook: Function) -> object:
        """Makes a C function of a hook, which does not get the last argument, `user`."""
        raised = self._raised

        def _hook_entry(*args: object) -> int:
            try:
                return _STOP if raised else hook(*args[:-1])
            except BaseException as error:
                raised.append(error)
                return _STOP

        return prototype(_hook_entry)

    def install(
        self, setter: Function, owner: Handle, prototype: Any, hook: Function | None
    ) -> None:
        """Sets or removes a hook through the library's `setter`."""
        callback = None if hook is None else self.wrap(prototype, hook)
        check(setter(owner.writable(), callback, None))
        self.installed[prototype] = callback

    def install_progress(self, setter: Function, owner: Handle, progress: Progress | None) -> None:
        hook = None if progress is None else _adapt_progress(progress, owner)
        self.install(setter, owner, PROGRESS_FN, hook)

    @contextmanager
    def running(self, owner: Handle, subject: Handle) -> Iterator[None]:
        """Surrounds a call in which `owner` searches `subject`, and raises what a hook raised."""
        with owner.writable().lent(), subject.lent():
            try:
                with self._holding_interrupts():
                    yield
            finally:
                self._raise_held()

    def _raise_held(self) -> None:
        try:
            if self._raised:
                raise self._raised[0]
        finally:
            self._raised.clear()

    @contextmanager
    def _holding_interrupts(self) -> Iterator[None]:
        """Python acts on a Ctrl-C that came during C as it enters a hook, before any `try`."""
        in_main_thread = threading.current_thread() is threading.main_thread()
        usual = in_main_thread and any(self.installed.values()) and signal.getsignal(signal.SIGINT)
        if not callable(usual):
            yield
            return
        handler = usual

        def interrupt(number: int, frame: FrameType | None) -> None:
            try:
                handler(number, frame)
            except BaseException as error:
                if frame is None or frame.f_code.co_name != "_hook_entry":
                    raise
                self._raised.append(error)

        signal.signal(signal.SIGINT, interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)


def _adapt_progress(progress: Progress, owner: Handle) -> Function:
    def hook(nodes: int) -> int:
        with owner.watched():
            return _STOP if progress(nodes) else 0

    return hook
