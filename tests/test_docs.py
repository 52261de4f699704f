import re
from pathlib import Path

import pytest

from games.app.cli import run
from games.app.screens.about import SAMPLE

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
FILES = [block for text in PAGES.values() for block in re.findall(r"```yaml\n(kind:.*?)```", text, re.DOTALL)]


@pytest.mark.parametrize("text", [*FILES, SAMPLE], ids=lambda text: text.split()[1])
def test_every_file_that_the_docs_show_is_valid(text, tmp_path):
    (tmp_path / "shown.yaml").write_text(text, encoding="utf-8")
    assert run(["check", str(tmp_path / "shown.yaml")]) == 0


def test_links_lead_somewhere():
    links = [
        path.parent / link for path, text in PAGES.items() for link in re.findall(r"\]\(([\w./-]+)[#)]", text)
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
