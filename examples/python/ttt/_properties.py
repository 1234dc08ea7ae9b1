"""The properties of a record's node, as a mapping."""

import codecs
import itertools
from collections.abc import Iterable, Iterator, MutableMapping

from ._constants import Status
from ._guards import Function
from ._handle import Handle
from ._native import Error, c_string, check, lib, read_bytes, read_ints

Text = str | bytes


def _is_utf8(value: bytes) -> bool:
    return value.decode(errors="replace").encode() == value


class Properties(MutableMapping[str, str]):
    """Maps each SGF name to its first value. `get_all` gives the others too.

    A value is decoded by the "CA" of its game's root, or as UTF-8 if there is none, and bytes that
    do not fit show as U+FFFD. The record keeps the bytes, which `get_bytes` gives.

    Assign text, bytes, or a list of either. Moves, set-ups and rules belong to the library, so
    their properties are not listed and cannot be set.
    """

    def __init__(self, record: Handle, node: int, root: int) -> None:
        self._record, self._node, self._root = record, node, root

    def __repr__(self) -> str:
        return f"Properties({dict(self)})"

    def __iter__(self) -> Iterator[str]:
        return (key.decode() for key in self._listed(lib.ttt_record_key, self._node))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and bool(self.get_bytes(key))

    def __getitem__(self, key: str) -> str:
        if key not in self:
            raise KeyError(key)
        return self.get_all(key)[0]

    def get_all(self, key: str) -> list[str]:
        """Every value of a property, and none if the node does not have it."""
        charset = self._charset_for(key)
        return [value.decode(charset, "replace") for value in self.get_bytes(key)]

    def get_bytes(self, key: str) -> list[bytes]:
        """The same, undecoded."""
        return self._listed(lib.ttt_record_get, self._node, c_string(key))

    def __setitem__(self, key: str, given: Text | Iterable[Text]) -> None:
        values = [given] if isinstance(given, (str, bytes)) else list(given)
        encoded = [
            each if isinstance(each, bytes) else str.encode(each, self._charset_for(key))
            for each in values
        ]
        if any(b"\0" in value for value in encoded):
            raise ValueError("a value cannot hold a NUL")
        # Without a CA, other programs would take our UTF-8 for SGF's default, ISO 8859-1.
        names_charset = not self._charset() and any(
            isinstance(each, str) and not each.isascii() for each in values
        )
        if names_charset and not all(map(_is_utf8, self._other_values_of_game(key))):
            raise ValueError(
                "this game has no CA, and text that is not UTF-8: first set its root's CA to the "
                'charset of that text, such as "ISO-8859-1"'
            )

        for index, value in enumerate(encoded):
            self._set(key, index, value)
        for _ in self.get_bytes(key)[len(encoded) :]:
            self._set(key, len(encoded), None)
        if names_charset:
            check(lib.ttt_record_set(self._record, self._root, b"CA", 0, b"UTF-8"))

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self[key] = []

    def _set(self, key: str, index: int, value: bytes | None) -> None:
        status = lib.ttt_record_set(self._record, self._node, c_string(key), index, value)
        if status == Status.UNSUPPORTED:
            raise Error(status, f"{key} follows from the moves and the rules, and cannot be set")
        if status == Status.ARGUMENT:
            raise Error(status, f"{key!r} is not in capital letters, or the node was removed")
        check(status)

    def _charset(self) -> str:
        names = self._listed(lib.ttt_record_get, self._root, b"CA")
        return names[0].decode(errors="replace") if names else ""

    def _charset_for(self, key: str) -> str:
        # A CA that Python does not know must itself stay readable, and replaceable.
        charset = "UTF-8" if key == "CA" else self._charset() or "UTF-8"
        try:
            return codecs.lookup(charset).name
        except LookupError:
            raise LookupError(
                f"Python does not know this game's CA, {charset!r}: set its root's CA to Python's "
                'name for that charset, such as "cp932" for Windows-31J, or use get_bytes'
            ) from None

    def _other_values_of_game(self, replaced: str) -> Iterator[bytes]:
        """Every value in this node's game, but for those of one property of this node."""
        nodes = [self._root]
        while nodes:
            node = nodes.pop()
            nodes += read_ints(lib.ttt_record_children, self._record, node)
            for key in self._listed(lib.ttt_record_key, node):
                if (node, key.decode()) != (self._node, replaced):
                    yield from self._listed(lib.ttt_record_get, node, key)

    def _listed(self, function: Function, *args: object) -> list[bytes]:
        """What `function` gives for each index, up to the first that is missing."""
        indices = itertools.takewhile(
            lambda index: function(self._record, *args, index, None, 0) != Status.MISSING,
            itertools.count(),
        )
        return [read_bytes(function, self._record, *args, index) for index in indices]
