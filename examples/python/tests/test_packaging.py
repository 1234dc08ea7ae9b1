"""The build backend, with a script in the place of the compiler. CI also runs the real one."""

import base64
import csv
import email
import hashlib
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
import ttt_build
from ttt_build import library, project

import ttt
from ttt import _native

INFO = f"ttt-{ttt.version_string()}.dist-info"


@pytest.fixture(autouse=True)
def compiler(monkeypatch):
    """Its library holds its own command line, and then the source."""
    script = 'for last; do :; done; echo "$*" | cat - ttt.c >"$last"'
    monkeypatch.setenv("CC", f"sh -c '{script}' cc")


def wheel_files(path):
    with zipfile.ZipFile(path) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist()}


def run_hook(folder, hook, output):
    """Calls a hook of the backend in a folder, in a process of its own as pip does."""
    code = f"import ttt_build; print(ttt_build.{hook}({str(output)!r}))"
    return subprocess.run(
        [sys.executable, "-c", code], cwd=folder / "backend", capture_output=True, text=True
    )


@pytest.fixture
def wheel(tmp_path):
    return wheel_files(tmp_path / ttt_build.build_wheel(tmp_path))


@pytest.fixture
def unpacked_sdist(tmp_path):
    name = ttt_build.build_sdist(tmp_path)
    subprocess.run(["tar", "-xzf", name], cwd=tmp_path, check=True)
    return tmp_path / name.removesuffix(".tar.gz")


def test_the_wheel_holds_the_package_and_the_library_that_it_looks_for(wheel):
    modules = {f"ttt/{path.name}" for path in (project.FOLDER / "ttt").glob("*.py")}
    about = {f"{INFO}/{name}" for name in ("LICENSE", "METADATA", "WHEEL", "RECORD")}
    assert set(wheel) == modules | about | {"ttt/py.typed", f"ttt/{_native._FILE_NAME}"}


def test_the_record_has_the_hash_of_every_file(wheel):
    rows = list(csv.reader(wheel.pop(f"{INFO}/RECORD").decode().splitlines()))
    assert rows.pop() == [f"{INFO}/RECORD", "", ""]
    for name, digest, size in rows:
        data = wheel.pop(name)
        assert int(size) == len(data)
        decoded = base64.urlsafe_b64decode(digest.removeprefix("sha256=") + "=")
        assert decoded == hashlib.sha256(data).digest()
    assert not wheel


def test_the_metadata_says_all_that_pyproject_does(wheel):
    tomllib = pytest.importorskip("tomllib")
    found = email.message_from_bytes(wheel[f"{INFO}/METADATA"])
    extras = {extra: [] for extra in found.get_all("Provides-Extra")}
    for line in found.get_all("Requires-Dist"):
        need, extra = line.split("; extra == ")
        extras[extra.strip('"')].append(need)
    assert tomllib.loads((project.FOLDER / "pyproject.toml").read_text())["project"] == {
        "name": found["Name"],
        "version": found["Version"],
        "description": found["Summary"],
        "readme": "README.md",
        "license": {"text": found["License"]},
        "requires-python": found["Requires-Python"],
        "optional-dependencies": extras,
    }


def test_the_description_is_the_readme_and_its_example_runs(wheel, capsys):
    found = email.message_from_bytes(wheel[f"{INFO}/METADATA"])
    assert found["Description-Content-Type"] == "text/markdown"
    assert found.get_payload() == (project.FOLDER / "README.md").read_text()
    exec(found.get_payload().split("```")[1].removeprefix("python"), {})
    assert capsys.readouterr().out.startswith("WIN\n")


def test_a_source_archive_builds_the_same_wheel_as_the_checkout(wheel, unpacked_sdist):
    name = run_hook(unpacked_sdist, "build_wheel", unpacked_sdist).stdout.strip()
    assert wheel_files(unpacked_sdist / name) == wheel


def test_a_source_archive_builds_itself_again(tmp_path, unpacked_sdist):
    name = run_hook(unpacked_sdist, "build_sdist", unpacked_sdist).stdout.strip()
    assert tarfile.is_tarfile(tmp_path / name)
    assert (unpacked_sdist / name).read_bytes() == (tmp_path / name).read_bytes()


def test_an_editable_install_builds_the_library_in_place(tmp_path, unpacked_sdist):
    name = run_hook(unpacked_sdist, "build_editable", tmp_path).stdout.strip()
    assert wheel_files(tmp_path / name)["ttt.pth"].decode() == f"{unpacked_sdist}\n"
    assert (unpacked_sdist / "ttt" / _native._FILE_NAME).is_file()


def test_a_folder_cut_from_the_checkout_gets_advice(tmp_path):
    copy = tmp_path / "examples" / "python"
    shutil.copytree(project.FOLDER / "backend", copy / "backend")
    result = run_hook(copy, "build_wheel", tmp_path)
    assert result.returncode == 1 and "whole checkout" in result.stderr


def test_the_compiler_may_not_fuse_a_multiplication_with_an_addition():
    assert b"-ffp-contract=off" in library.build().splitlines()[0].split()


def test_the_users_flags_come_last(monkeypatch):
    monkeypatch.setenv("CFLAGS", "-O1 -g")
    monkeypatch.setenv("LDFLAGS", "-s")
    assert b" -O1 -g -s ttt.c " in library.build().splitlines()[0]


@pytest.mark.parametrize("cc, advice", [("no-such-cc", "no-such-cc.*CC"), ("false", "not compile")])
def test_a_bad_compiler_gets_advice_and_leaves_no_wheel(monkeypatch, tmp_path, cc, advice):
    monkeypatch.setenv("CC", cc)
    with pytest.raises(SystemExit, match=advice):
        ttt_build.build_wheel(tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_order_in_which_libraries_are_tried(monkeypatch, tmp_path):
    def open_library(path):
        if path not in present:
            raise ImportError(path)
        return path

    own, from_pip = (tmp_path / top / "ttt" / _native._FILE_NAME for top in ("checkout", "site"))
    for path in (own, from_pip):
        path.parent.mkdir(parents=True)
        path.touch()
    present = ["chosen.so", str(own), _native._FILE_NAME, str(from_pip)]
    monkeypatch.setattr(_native, "Library", open_library)
    monkeypatch.setattr(sys, "path", [str(tmp_path / "checkout"), str(tmp_path / "site")])

    monkeypatch.setenv("TTT_LIBRARY", "chosen.so")
    assert _native.load(own.parent) == present.pop(0)
    with pytest.raises(ImportError, match="chosen.so"):
        _native.load(own.parent)
    monkeypatch.setenv("TTT_LIBRARY", "")
    assert _native.load(own.parent) == present.pop(0)
    own.unlink()
    assert _native.load(own.parent) == present.pop(0)
    assert _native.load(own.parent) == present.pop(0)
    from_pip.unlink()
    with pytest.raises(ImportError, match=_native._FILE_NAME):
        _native.load(own.parent)
