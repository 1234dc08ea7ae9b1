import re
from pathlib import Path


def test_the_manuals_python_runs(capsys):
    manual = Path(__file__).parents[3] / "docs" / "languages.md"
    blocks = re.findall(r"```python\n(.*?)```", manual.read_text(), flags=re.S)
    assert blocks
    for block in blocks:
        exec(block, {})
        assert capsys.readouterr().out
