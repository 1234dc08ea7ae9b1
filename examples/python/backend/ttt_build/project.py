"""What the package says about itself, from pyproject.toml."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parents[2]
IS_SOURCE_ARCHIVE = (FOLDER / "PKG-INFO").is_file()


def table(name: str) -> dict[str, Any]:
    """Python 3.10 cannot read TOML, so each value must be one line that is JSON as well."""
    text = (FOLDER / "pyproject.toml").read_text(encoding="utf-8")
    body = text.partition(f"[{name}]\n")[2].partition("\n[")[0]
    return {key: json.loads(value) for key, value in re.findall(r"^(\S+) = (.*)", body, re.M)}


def top_file(name: str) -> Path:
    """A file at the top of the checkout, or of the source archive that stands in for it."""
    path = (FOLDER if IS_SOURCE_ARCHIVE else FOLDER.parent.parent) / name
    if not path.is_file():
        raise SystemExit(
            f"{path} is missing. Install from a whole checkout of libttt, with pip 21.3 or later, "
            "or from a source archive or a wheel that was made in one."
        )
    return path


def name_and_version() -> str:
    return "{name}-{version}".format_map(table("project"))


def metadata() -> bytes:
    project = table("project")
    fields = [
        ("Metadata-Version", "2.2"),
        ("Name", project["name"]),
        ("Version", project["version"]),
        ("Summary", project["description"]),
        ("License", project["license.text"]),
        ("Requires-Python", project["requires-python"]),
        ("Description-Content-Type", "text/markdown"),
    ]
    for extra, needs in table("project.optional-dependencies").items():
        fields.append(("Provides-Extra", extra))
        fields += [("Requires-Dist", f'{need}; extra == "{extra}"') for need in needs]
    header = "".join(f"{field}: {value}\n" for field, value in fields)
    description = (FOLDER / project["readme"]).read_text(encoding="utf-8")
    return f"{header}\n{description}".encode()
