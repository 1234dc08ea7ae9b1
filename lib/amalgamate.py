#!/usr/bin/env python3
"""Joins the library into ttt.c and ttt.h, which compile with no flag and no other file."""

# It runs on Python 3.6, as the oldest supported Meson does.

import argparse
import re
from pathlib import Path
from typing import List, Optional, Set

LIB = Path(__file__).resolve().parent
ROOT = LIB.parent
INCLUDE = ROOT / "include"

INCLUDE_LINE = re.compile(r'\s*#\s*include\s*(?:"([^"]+)"|<(ttt/[^>]+)>)')
GUARD = re.compile(r"\s*(?:/\*(?:(?!\*/).)*\*/\s*)*#ifndef (\w+)\n#define \1\n", re.DOTALL)
OPENS_CONDITION = re.compile(r"\s*#\s*if")
CLOSES_CONDITION = re.compile(r"\s*#\s*endif")

# The clock's file asks for this too, but only the first system header reads it.
SOURCE_START = """\
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif

#include "ttt.h"
"""


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def included_file(line: str, includer: Path) -> Optional[Path]:
    """The project's file that a line includes, if it includes one."""
    match = INCLUDE_LINE.match(line)
    if match is None:
        return None
    name = match[1] or match[2]
    for folder in (includer.parent, INCLUDE, LIB):
        if (folder / name).is_file():
            return (folder / name).resolve()
    raise SystemExit(f"{includer} includes {name}, which does not exist")


def sources() -> List[Path]:
    """Every C file in lib that is compiled on its own."""
    files = sorted(LIB.rglob("*.c"), key=Path.as_posix)
    included = {included_file(line, file) for file in files for line in read(file).splitlines()}
    # The macros of <windows.h> take common words, such as near and far, from all that follows.
    return sorted((f for f in files if f not in included), key=lambda f: "<windows.h>" in read(f))


class Joiner:
    """Puts each included file in the place of its #include, as the preprocessor would."""

    def __init__(self) -> None:
        self.files_read: Set[Path] = set()
        self._guards_defined: Set[Path] = set()

    def expand(self, path: Path, conditional: bool = False) -> str:
        if path in self._guards_defined:
            return ""
        self.files_read.add(path)
        text = read(path)
        guarded = GUARD.match(text) is not None
        # A header under an #if may be skipped, so its next #include needs another copy.
        if guarded and not conditional:
            self._guards_defined.add(path)

        pieces = [f"\n/* ==== {path.relative_to(ROOT).as_posix()} ==== */\n"]
        depth = -1 if guarded else 0
        for line in text.splitlines():
            depth += bool(OPENS_CONDITION.match(line)) - bool(CLOSES_CONDITION.match(line))
            file = included_file(line, path)
            pieces.append(self.expand(file, conditional or depth > 0) if file else line + "\n")
        return "".join(pieces)


def banner() -> str:
    notice = "libttt, joined into ttt.c and ttt.h by lib/amalgamate.py.\n\n"
    lines = (notice + read(ROOT / "LICENSE")).splitlines()
    return "/*\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"


def write_two_files(folder: Path) -> Set[Path]:
    """Writes ttt.c and ttt.h, and returns the files that went into them."""
    joiner = Joiner()
    header = joiner.expand(INCLUDE / "ttt" / "ttt.h")
    source = SOURCE_START + "".join(joiner.expand(file) for file in sources())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "ttt.h").write_bytes((banner() + header).encode())
    (folder / "ttt.c").write_bytes((banner() + source).encode())
    return joiner.files_read | {ROOT / "LICENSE"}


def make_rule(target: Path, prerequisites: Set[Path]) -> str:
    def escaped(path: Path) -> str:
        return re.sub(r"([ #])", r"\\\1", path.as_posix()).replace("$", "$$")

    return f"{escaped(target)}: {' '.join(sorted(map(escaped, prerequisites)))}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the two files")
    parser.add_argument("--depfile", type=Path, help="where to list their inputs, as a make rule")
    arguments = parser.parse_args()
    inputs = write_two_files(arguments.folder)
    if arguments.depfile:
        arguments.depfile.write_bytes(make_rule(arguments.folder / "ttt.c", inputs).encode())


if __name__ == "__main__":
    main()
