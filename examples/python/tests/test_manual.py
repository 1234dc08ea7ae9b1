import re
from pathlib import Path

import pytest


@pytest.mark.parametrize("page", ["languages.md", "training.md"])
def test_the_manuals_python_runs(page, capsys):
    manual = Path(__file__).parents[3] / "docs" / page
    blocks = re.findall(r"```python\n(.*?)```", manual.read_text(), flags=re.S)
    assert blocks
    for block in blocks:
        exec(block, {})
        assert capsys.readouterr().out
