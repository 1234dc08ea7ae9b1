"""Compiles libttt, from its two files, into the shared library that the wheel holds."""

from __future__ import annotations

import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from . import project

FILE_NAME = {"darwin": "libttt.1.dylib", "win32": "libttt-1.dll"}.get(sys.platform, "libttt.so.1")

_TWO_FILES = ("ttt.c", "ttt.h")
# A fused multiply-add rounds differently, and a seed must give the same moves everywhere.
_FLAGS = [
    "-std=c11",
    "-O3",
    "-ffp-contract=off",
    "-shared",
    "-fvisibility=hidden",
    "-DTTT_BUILDING",
]
_PLATFORM_FLAGS = {
    "darwin": ["-mmacosx-version-min=11.0"],
    "win32": ["-static-libgcc"],
}.get(sys.platform, ["-fPIC", "-fno-semantic-interposition"])


def sources() -> dict[str, bytes]:
    """ttt.c and ttt.h, which a source archive holds and a checkout makes."""
    if project.IS_SOURCE_ARCHIVE:
        return {name: project.top_file(name).read_bytes() for name in _TWO_FILES}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, project.top_file("lib/amalgamate.py"), folder], check=True)
        return {name: Path(folder, name).read_bytes() for name in _TWO_FILES}


def _words(variable: str) -> list[str]:
    return shlex.split(os.environ.get(variable, ""), posix=os.name == "posix")


def _compiler() -> list[str]:
    named = _words("CC")
    candidates = [named] if named else [["cc"], ["gcc"], ["clang"]]
    for program, *flags in candidates:
        path = shutil.which(program)
        if path:
            return [os.path.abspath(path), *flags]
    tried = ", ".join(command[0] for command in candidates)
    raise SystemExit(f"No C compiler was found (tried {tried}). Install one, or name it in CC.")


def build() -> bytes:
    command = [*_compiler(), *_FLAGS, *_PLATFORM_FLAGS, *_words("CFLAGS"), *_words("LDFLAGS")]
    command += ["ttt.c", "-o", FILE_NAME]
    with tempfile.TemporaryDirectory() as folder:
        for name, text in sources().items():
            Path(folder, name).write_bytes(text)
        if subprocess.run(command, cwd=folder).returncode != 0:
            raise SystemExit(f"libttt did not compile: {shlex.join(command)}")
        return Path(folder, FILE_NAME).read_bytes()


def platform_tag() -> str:
    # Python's own tag may claim two processors, and the library is compiled for one.
    if sys.platform == "darwin":
        return f"macosx_11_0_{platform.machine()}"
    tag = re.sub(r"\W", "_", sysconfig.get_platform())
    # A 32-bit system on a 64-bit kernel gives the kernel's processor.
    narrow_tags = {"linux_x86_64": "linux_i686", "linux_aarch64": "linux_armv7l"}
    return tag if sys.maxsize > 2**32 else narrow_tags.get(tag, tag)
