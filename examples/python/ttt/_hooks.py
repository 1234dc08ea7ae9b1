"""Hooks written in Python, and the signal handlers that run inside them.

An exception cannot pass through C, and ctypes would print it and carry on. So a hook's exception
is held, the library is told to stop, and the exception is raised once the library has returned.

Python runs a signal's handler only in the main thread, and only while Python code is running. So
a search in the main thread always has a progress hook, even if that hook does nothing.
"""

import sys
import threading
from collections.abc import Callable
from typing import Any

from ._guards import Function
from ._handle import Handle
from ._native import check
from ._prototypes import PROGRESS_FN

Progress = Callable[[int], object]

_STOP = -1  # It fails a choice or an evaluation, and stops a search.


class _Held(threading.local):
    """What the hooks of this thread's search have raised."""

    def __init__(self) -> None:
        self.errors: list[BaseException] = []


_held = _Held()

# The handler of a signal that came during C runs as a hook is entered, before any `try`. ctypes
# reports the exception to `sys.unraisablehook`, which during a search is this list's `append`.
# A Python function in its place could itself be cut short by a second signal.
_unraisable: list["sys.UnraisableHookArgs"] = []
_report_unraisable = sys.unraisablehook


def _in_main_thread() -> bool:
    return threading.get_ident() == threading.main_thread().ident


def _hold_unraisable() -> None:
    """Holds the exceptions that escaped from hooks, and passes on the reports of any others."""
    while _unraisable and _in_main_thread():
        trace = _unraisable[0].exc_traceback
        if trace is not None and trace.tb_frame.f_globals is globals():
            _held.errors.append(_unraisable.pop(0).exc_value or KeyboardInterrupt())
        else:
            _report_unraisable(_unraisable.pop(0))


def callback(prototype: Any, hook: Function) -> object:
    """Makes a C function of a hook, which does not get the last argument, `user`."""

    def enter(*args: object) -> int:
        try:
            if _unraisable:
                _hold_unraisable()
            return _STOP if _held.errors else hook(*args[:-1])
        except BaseException as error:
            _held.errors.append(error)
            return _STOP

    return prototype(enter)


_SIGNAL_POLL = callback(PROGRESS_FN, lambda nodes: 0)


class Hooks:
    """The hooks of one player or solver, and the searches during which they run."""

    def __init__(self, owner: Handle, set_progress: Function) -> None:
        self._owner, self._set_progress = owner, set_progress
        # C holds bare pointers to these, which are valid only while they are alive.
        self.installed: dict[object, object] = {PROGRESS_FN: None}
        self._arriving: list[object] = []

    def install(self, setter: Function, prototype: Any, function: object) -> None:
        """Sets a `callback`, or removes it with None, through the library's `setter`."""
        with self._owner.lock:
            # A signal handler may raise after C has taken the pointer, so it is kept beforehand.
            self._arriving.append(function)
            check(setter(self._owner, function, None))
            self.installed[prototype] = function
            self._arriving.clear()

    def install_progress(self, progress: Progress | None) -> None:
        function = None if progress is None else callback(PROGRESS_FN, self._adapt(progress))
        self.install(self._set_progress, PROGRESS_FN, function)

    def search(self, function: Function, *args: object) -> int:
        """Makes a call in which the hooks may run. It raises what they raised, or its status."""
        global _report_unraisable
        gets_signals = _in_main_thread()
        self._poll_for_signals(gets_signals)
        is_outermost = gets_signals and sys.unraisablehook != _unraisable.append
        try:
            if is_outermost:
                _report_unraisable, sys.unraisablehook = sys.unraisablehook, _unraisable.append
            result = function(*args)
        finally:
            if is_outermost:
                sys.unraisablehook = _report_unraisable
            try:
                _hold_unraisable()
                if _held.errors:
                    raise _held.errors[0]
            finally:
                _held.errors.clear()
        return check(result)

    def _poll_for_signals(self, polls: bool) -> None:
        """Adds or removes the hook that does nothing, unless the user has set one."""
        unwanted, wanted = (None, _SIGNAL_POLL) if polls else (_SIGNAL_POLL, None)
        with self._owner.lock:
            if self.installed[PROGRESS_FN] is unwanted:
                self.install(self._set_progress, PROGRESS_FN, wanted)

    def _adapt(self, progress: Progress) -> Function:
        owner = self._owner  # If the hook held `self`, freeing would wait for a collection.

        def hook(nodes: int) -> int:
            try:
                owner.watching_thread = threading.get_ident()
                return _STOP if progress(nodes) else 0
            finally:
                owner.watching_thread = None

        return hook
