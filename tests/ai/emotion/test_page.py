import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_the_example_in_the_manual_prints_what_the_manual_says_and_needs_no_game():
    page = (ROOT / "docs/emotion.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```\s*```text\n(.*?)```", page, re.DOTALL).groups()
    alone = "import sys; sys.modules.update(games=None, pygame=None, numba=None, scipy=None)\n"
    ran = subprocess.run(
        [sys.executable, "-c", alone + code], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert (ran.stderr, ran.stdout) == ("", printed)
