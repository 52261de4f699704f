import json
import re
from pathlib import Path

import pytest

from ai.bt.definition import NODE_NAMES
from games.app.catalogue import GAMES, load_game
from games.app.cli import run
from games.app.screens.about import SAMPLE
from games.engine.brains import load_brain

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


def test_the_tutorial_does_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    opened, rates, claims = [], [], []
    monkeypatch.setattr("games.app.screens.open_match", lambda game, request: opened.append(request.brains))
    steps = r"^\$ mindfield ([^\n]*)|```yaml\n(.*?)```|It wins about (\d+)%"
    for command, file, claim in re.findall(steps, PAGES[ROOT / "docs/tutorial.md"], re.DOTALL | re.MULTILINE):
        if file:
            (tmp_path / "scrapper.yaml").write_text(file)
        elif claim:
            claims.append(int(claim) / 100)
        elif command.startswith("match"):
            capsys.readouterr()
            assert run([*command.split(), "--json"]) == 0
            rates.append(json.loads(capsys.readouterr().out)["brains"][0]["win_rate"])
        else:
            assert run(command.split()) == 0
    assert len(claims) == 4
    assert rates == pytest.approx(claims, abs=0.04)
    assert [load_brain(load_game("tanks"), name).name for name in opened[0]] == ["scrapper", "classic"]


def test_the_reference_has_every_node_sense_and_skill():
    assert [name for name in NODE_NAMES if f"`{name}" not in PAGES[ROOT / "docs/brains.md"]] == []
    sections = PAGES[ROOT / "docs/senses.md"].split("\n## ")[1:]
    for game, section in zip(map(load_game, GAMES), sections, strict=True):
        entries = [*game.vocabulary.senses.values(), *game.vocabulary.skills.values()]
        rows = re.findall(r"^\| `(\w+)` (.*)", section, re.MULTILINE)
        assert [name for name, _ in rows] == [entry.name for entry in entries]
        assert all(entry.meaning in row for entry, (_, row) in zip(entries, rows, strict=True))
