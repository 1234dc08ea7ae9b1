"""The module against the installed library and headers, which pkg-config finds."""

import ctypes
import enum
import re
import subprocess
from pathlib import Path

import pytest

import ttt
from ttt import _constants, _native, _prototypes

C_TYPES = {
    "void": None,
    "int": ctypes.c_int,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "size_t": ctypes.c_size_t,
}
PREFIXES = {"Mark": "", "Outcome": "", "Status": "ERR_", "Kind": "PLAYER_", "RecordInfo": "RECORD_"}


def output(*command):
    return subprocess.check_output(command, text=True).strip()


def installed(variable):
    return Path(output("pkg-config", f"--variable={variable}", "libttt").replace("\\ ", " "))


@pytest.fixture(scope="module")
def headers():
    text = "".join(path.read_text() for path in (installed("includedir") / "ttt").glob("*.h"))
    return re.sub(r"/\*.*?\*/|^#.*?$", "", text, flags=re.S | re.M)


def parameter_type(declaration):
    if found := re.fullmatch(r"\s*(const )?ttt_(\w+) \*\w+", declaration):
        return _prototypes.Object(found[2].title(), writes=not found[1])
    return bare_type(declaration)


def bare_type(declaration):
    is_pointer = re.search(r"\*|_fn\b", declaration)
    return ctypes.c_void_p if is_pointer else C_TYPES[declaration.split()[0]]


def signature(result, parameters, convert=bare_type):
    return bare_type(result), *map(convert, [] if parameters == "void" else parameters.split(","))


def test_every_export_is_used():
    symbols = output("nm", "--dynamic", "--defined-only", installed("libdir") / "libttt.so")
    exports = set(re.findall(r" T (\w+)", symbols))
    source = "".join(path.read_text() for path in Path(ttt.__file__).parent.glob("*.py"))
    # Player.play makes the two calls that this one joins.
    used = set(re.findall(r"\blib\.(ttt_\w+)", source)) | {"ttt_play_turn"}
    assert used == exports == set(_prototypes.PROTOTYPES)


def test_the_guards_can_lock_every_functions_objects():
    for prototype in _prototypes.PROTOTYPES.values():
        assert sum(isinstance(kind, _prototypes.Object) for kind in prototype) <= 2


def test_prototypes_match_the_headers(headers):
    declared = re.findall(r"TTT_API\s+([^;(]*?)(ttt_\w+)\(([^)]*)\)", headers)
    assert _prototypes.PROTOTYPES == {
        name: signature(result, parameters, bare_type if "_free" in name else parameter_type)
        for result, name, parameters in declared
    }


def test_hook_types_match_the_headers(headers):
    declared = re.findall(r"typedef (\w+) \(\*ttt_(\w+)\)\(([^)]*)\)", headers)
    assert len(declared) == 3
    for result, name, parameters in declared:
        hook = getattr(_prototypes, name.upper())
        assert (hook._restype_, *hook._argtypes_) == signature(result, parameters)


def test_constants_match_the_headers(headers):
    ours = {"OK": 0}
    for name, value in vars(_constants).items():
        if isinstance(value, enum.EnumMeta):
            prefix = PREFIXES.get(name, name.upper() + "_")
            ours |= {prefix + key: member.value for key, member in value.__members__.items()}
        elif isinstance(value, int):
            ours[name] = value
    assert ours == {name: int(n) for name, n in re.findall(r"TTT_(\w+) = (-?\d+)", headers)}


def test_version():
    assert ttt.version_string() == output("pkg-config", "--modversion", "libttt")
    major, minor, patch = map(int, ttt.version_string().split("."))
    assert ttt.version() == major * 10000 + minor * 100 + patch


def test_a_missing_library_gets_advice(tmp_path):
    with pytest.raises(ImportError, match="TTT_LIBRARY"):
        _native.Library(str(tmp_path / "libttt.so.1"))


def test_an_old_library_gets_advice(monkeypatch):
    monkeypatch.setattr(_native, "_LEAST_VERSION", ttt.version() + 1)
    with pytest.raises(ImportError, match="too old"):
        _native.Library(str(installed("libdir") / "libttt.so"))
