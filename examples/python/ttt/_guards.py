"""The checks on every call into the library, which follow from the function's prototype.

C trusts its arguments, and ctypes releases the GIL. So a number must fit its type, an object must
be of the right kind, and no call may change an object while another call is using it.
"""

import operator
import threading
from collections.abc import Callable
from typing import Any

from ._handle import Handle, Loan, handle_of
from ._prototypes import INT, INT64, PROTOTYPES, SEARCHES, UINT64, WATCHERS, Object

Function = Callable[..., int]

_RANGES = {INT: (-(2**31), 2**31), INT64: (-(2**63), 2**63), UINT64: (0, 2**64)}


def guarded(name: str, function: Function) -> Function:
    """Wraps a C function. In place of a pointer, the result takes the object or its handle."""
    parameters = list(enumerate(PROTOTYPES[name][1:]))
    limits = [(index, *_RANGES[kind]) for index, kind in parameters if kind in _RANGES]
    objects = [(index, *kind) for index, kind in parameters if isinstance(kind, Object)]
    searches, watches = name in SEARCHES, name in WATCHERS
    if not limits and not objects:
        return function

    def check_numbers(given: tuple[Any, ...]) -> None:
        # ctypes would drop the high bits, and take space 2**32 for space 0.
        for index, least, end in limits:
            if not least <= operator.index(given[index]) < end:
                raise OverflowError(f"{given[index]} is out of range for {name}")

    def call(*given: Any) -> int:
        check_numbers(given)
        if not objects:
            return function(*given)

        args = list(given)
        for index, kind, _ in objects:
            args[index] = handle_of(args[index], kind)
        # No function takes more than two objects. One order of locking rules out a deadlock.
        first, second = args[objects[0][0]], args[objects[-1][0]]
        if id(first) > id(second):
            first, second = second, first
        if searches:
            return search(first, second, args)
        with first.lock, second.lock:
            if first.loans or second.loans:
                check_loans(args)
            return function(*args)

    def check_loans(args: list[Any]) -> None:
        for index, _, writes in objects:
            args[index].check_loans(writes, watches)

    def search(first: Handle, second: Handle, args: list[Any]) -> int:
        # A search is long and runs hooks, so it borrows its objects instead of locking them.
        running = threading.Lock()
        with running:
            with first.lock, second.lock:
                check_loans(args)
                for index, _, writes in objects:
                    args[index].loans.append(Loan(running, writes))
            return function(*args)

    if searches or len(objects) != 1 or objects[0][0] != 0:
        return call
    _, own_kind, own_writes = objects[0]

    # Most calls are short, and are made on one object. This route saves a fifth of their cost.
    def call_on_one(*given: Any) -> int:
        if limits:
            check_numbers(given)
        handle = handle_of(given[0], own_kind)
        with handle.lock:
            if handle.loans:
                handle.check_loans(own_writes, watches)
            return function(handle, *given[1:])

    return call_on_one
