#!/usr/bin/env python3
"""Runs lib/amalgamate.py on small libraries, to see how it follows each kind of #include."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Dict

ROOT = Path(__file__).resolve().parents[2]


def guarded(name: str, body: str) -> str:
    return f"/* A\n * header. */\n#ifndef {name}\n#define {name}\n{body}\n#endif\n"


class Joins(unittest.TestCase):
    def join(self, files: Dict[str, str]) -> str:
        """Returns ttt.c for a lib folder with these files."""
        root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, root)
        files = {f"lib/{name}": text for name, text in files.items()}
        files["include/ttt/ttt.h"] = guarded("TTT_H", "int public;")
        for name in ("LICENSE", "lib/amalgamate.py"):
            files[name] = (ROOT / name).read_text(encoding="utf-8")
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
        command = [sys.executable, str(root / "lib/amalgamate.py"), str(root / "out")]
        subprocess.run(command, check=True, stderr=subprocess.PIPE)
        return (root / "out/ttt.c").read_text(encoding="utf-8")

    def test_a_guarded_header_comes_once_and_a_public_one_not_at_all(self) -> None:
        source = '#include "a/a.h"\n#include <ttt/ttt.h>\n'
        text = self.join({"a/a.h": guarded("A", "int a;"), "a/a.c": source, "b/c/d.c": source})
        self.assertEqual((text.count("int a;"), text.count("int public;")), (1, 0))

    def test_a_table_of_any_suffix_comes_wherever_it_is_included(self) -> None:
        for table in ("table.inc", "table.h", "table.c"):
            source = f'int a[] = {{\n#include "{table}"\n#include "a/{table}"\n}};\n'
            text = self.join({"a/a.c": source, f"a/{table}": "1, 2,"})
            self.assertEqual(text.count("1, 2,"), 2)

    def test_a_header_that_an_if_may_skip_comes_again(self) -> None:
        files = {"a.h": guarded("A", '#include "b.h"'), "b.h": guarded("B", "int b;")}
        files["a.c"] = '#if 0\n#include "a.h"\n#endif\n#include "b.h"\n#include "b.h"\n'
        self.assertEqual(self.join(files).count("int b;"), 2)

    def test_a_missing_file_is_named(self) -> None:
        with self.assertRaises(subprocess.CalledProcessError) as failure:
            self.join({"a.c": '#include "gone.h"\n'})
        self.assertIn(b"a.c includes gone.h", failure.exception.stderr)


if __name__ == "__main__":
    unittest.main()
