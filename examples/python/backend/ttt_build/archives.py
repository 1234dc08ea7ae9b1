"""Writes wheels and source archives. The same files always give the same bytes."""

from __future__ import annotations

import base64
import calendar
import gzip
import hashlib
import io
import stat
import tarfile
import zipfile
from pathlib import Path

from . import project

# A zip file holds no date before 1980, and this is past that in every time zone.
_DATE = (1980, 1, 2, 0, 0, 0)
_MODE = 0o644


def _record(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(data)}\n"


def write_wheel(folder: Path, files: dict[str, bytes], platform_tag: str) -> str:
    """Returns the wheel's name. It suits any Python 3, since ctypes loads the library."""
    stem, tag = project.name_and_version(), f"py3-none-{platform_tag}"
    info = f"{stem}.dist-info"
    about = f"Wheel-Version: 1.0\nGenerator: ttt_build\nRoot-Is-Purelib: false\nTag: {tag}\n"
    entries = sorted(files.items()) + [
        (f"{info}/LICENSE", project.top_file("LICENSE").read_bytes()),
        (f"{info}/METADATA", project.metadata()),
        (f"{info}/WHEEL", about.encode()),
    ]
    records = "".join(_record(*entry) for entry in entries) + f"{info}/RECORD,,\n"
    entries.append((f"{info}/RECORD", records.encode()))

    path = folder / f"{stem}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, data in entries:
            entry = zipfile.ZipInfo(name, _DATE)
            entry.external_attr = (stat.S_IFREG | _MODE) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return path.name


def write_sdist(folder: Path, files: dict[str, bytes]) -> str:
    """Returns the source archive's name."""
    stem = project.name_and_version()
    about = {"LICENSE": project.top_file("LICENSE").read_bytes(), "PKG-INFO": project.metadata()}

    path = folder / f"{stem}.tar.gz"
    with gzip.GzipFile(path, "wb", mtime=0) as packed, tarfile.TarFile(None, "w", packed) as tar:
        for name, data in sorted({**files, **about}.items()):
            entry = tarfile.TarInfo(f"{stem}/{name}")
            entry.size, entry.mode, entry.mtime = len(data), _MODE, calendar.timegm(_DATE)
            tar.addfile(entry, io.BytesIO(data))
    return path.name
