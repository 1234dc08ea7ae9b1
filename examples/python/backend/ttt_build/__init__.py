"""The hooks by which pip builds this package (PEP 517 and PEP 660).

The wheel is Python files and one shared library, which the standard library and a C compiler can
make. So an install downloads no build tool, and works offline.
"""

from __future__ import annotations

from pathlib import Path

from . import archives, library, project


def _files(*patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in project.FOLDER.glob(pattern))
    return {path.relative_to(project.FOLDER).as_posix(): path.read_bytes() for path in paths}


def _package() -> dict[str, bytes]:
    return _files("ttt/**/*.py", "ttt/py.typed")


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    files = {**_package(), f"ttt/{library.FILE_NAME}": library.build()}
    return archives.write_wheel(Path(wheel_directory), files, library.platform_tag())


def build_editable(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    """Builds the library in place, and a wheel that points to this folder."""
    built, in_place = library.build(), project.FOLDER / "ttt" / library.FILE_NAME
    # Writing over the old file would crash any program that has it loaded.
    in_place.unlink(missing_ok=True)
    in_place.write_bytes(built)
    files = {"ttt.pth": bytes(project.FOLDER) + b"\n"}
    return archives.write_wheel(Path(wheel_directory), files, library.platform_tag())


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    to_build = _files("pyproject.toml", "README.md", "backend/**/*.py")
    files = {**_package(), **to_build, **library.sources()}
    return archives.write_sdist(Path(sdist_directory), files)
