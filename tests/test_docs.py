import importlib.util
import json
import re
import shlex
from pathlib import Path

import pytest
import typer.main

from ai.bt.definition import NODE_NAMES
from games.app.catalogue import GAMES, MODES, load_game
from games.app.cli import app, run
from games.app.screens.home.about import SAMPLE
from games.engine.brains.loading import load_brain
from tools.screenshots import PICTURES

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
TEACHING = {  # the commands in the starters' comments
    path: "\n".join(f"`{line}`" for line in re.findall(r"#.*  (mindfield .*?)(?:  |$)", text, re.MULTILINE))
    for path in [*ROOT.glob("data/*/starters/*.*"), *ROOT.glob("data/exercises/*/starter.*")]
    for text in [path.read_text(encoding="utf-8")]
}
FENCED = re.compile(r"^```\w*\n(.*?)^```", re.DOTALL | re.MULTILINE)
PLACEHOLDERS = {"GAME": "tanks", "N": "1", "SEED": "1", "SECONDS": "1"}
FILES = [block for text in PAGES.values() for block in re.findall(r"```yaml\n(kind:.*?)```", text, re.DOTALL)]


@pytest.mark.parametrize("text", [*FILES, SAMPLE], ids=lambda text: text.split()[1])
def test_every_file_that_the_docs_show_is_valid(text, tmp_path):
    (tmp_path / "shown.yaml").write_text(text, encoding="utf-8")
    assert run(["check", str(tmp_path / "shown.yaml")]) == 0


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    links = [
        (path.name, (path.parent / file).resolve() if file else path, anchor)
        for path, text in PAGES.items()
        for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", text)
    ]
    assert len(links) > 100
    broken = [
        (page, target.name, anchor)
        for page, target, anchor in links
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[ROOT / "README.md"].partition("## Manual")[2]
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def test_every_picture_is_shown_comes_from_the_script_and_is_small():
    shown = {Path(file).stem for text in PAGES.values() for file in re.findall(r"!\[.*?\]\((.*?)\)", text)}
    sizes = {path.stem: path.stat().st_size for path in ROOT.glob("docs/*.png")}
    assert shown == set(sizes) == set(PICTURES)
    assert max(sizes.values()) < 150_000


def test_the_source_files_that_are_named_exist():
    named = [
        (path.name, name)
        for path, text in PAGES.items()
        for name in re.findall(r"`((?:ai|games|data|tests|tools|benchmarks)/[a-z0-9_/.]*)`", text)
    ]
    for path, text in PAGES.items():
        for folder, table in re.findall(r"^\| In `([\w/]+)` .*\n((?:\|.*\n)+)", text, re.MULTILINE):
            named += [(path.name, f"{folder}**/{name}") for name in re.findall(r"`([\w/]+\.py)`", table)]
    assert len(named) > 50
    assert [(page, name) for page, name in named if not any(ROOT.glob(name))] == []


def commands_in(text):
    """Those in blocks and those in sentences, without their comments."""
    blocks = [block.replace("\\\n", " ") for block in FENCED.findall(text)]
    lines = [line.removeprefix("$ ") for block in blocks for line in block.splitlines()]
    lines += [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", FENCED.sub("", text))]
    starts = r"(mindfield|python run\.py|python -m)( |$)"
    return [shlex.split(line, comments=True) for line in lines if re.match(starts, line)]


def complaint_about(words):
    """What the real command line says of these words, short of carrying them out."""
    words = [PLACEHOLDERS.get(word, word.partition("|")[0]) for word in words]
    command = typer.main.get_command(app)
    while words and words[0] in getattr(command, "commands", {}):
        command = command.commands[words.pop(0)]
    if hasattr(command, "commands"):
        return None if words in ([], ["--help"], ["--version"]) else f"no such command: {words[0]}"
    if not words:  # it is only being named
        return None
    try:
        given = command.make_context("mindfield", words).params
    except typer.TyperException as error:
        return error.format_message()
    if (game := given.get("game_name")) and game not in GAMES:
        return f"no such game: {game}"
    return None


def test_every_command_that_is_shown_parses():
    shown = [
        (path.name, words[1:] if words[0] == "mindfield" else words[2:])
        for path, text in (PAGES | TEACHING).items()
        for words in commands_in(text)
        if words[1:2] != ["-m"]
    ]
    ours = [(page, words) for page, words in shown if words[:1] not in (["test"], ["setup"], ["ARGS"])]
    assert len(ours) > 80
    assert [(page, words, why) for page, words in ours if (why := complaint_about(words))] == []


@pytest.mark.parametrize(
    "line",
    ["mach tanks", "match tanks --ronds 3", "match tank", "match tanks --rounds many", "replay export a"],
)
def test_a_wrong_command_would_be_noticed(line):
    assert complaint_about(line.split())


def test_every_script_that_is_shown_exists_and_has_those_options():
    shown = [words[2:] for text in PAGES.values() for words in commands_in(text) if words[1:2] == ["-m"]]
    assert len(shown) > 15
    for module, *words in filter(None, shown):
        found = importlib.util.find_spec(module)
        assert found, module
        found = importlib.util.find_spec(f"{module}.__main__") if found.submodule_search_locations else found
        source = Path(found.origin).read_text(encoding="utf-8")
        assert [word for word in words if word.startswith("--") and f'"{word}"' not in source] == [], module


def test_the_example_of_path_finding_prints_what_it_says(capsys):
    code, printed = FENCED.findall(PAGES[ROOT / "docs/navigation.md"])
    exec(code, {})
    assert capsys.readouterr().out == printed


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
    assert [name for name in NODE_NAMES if f"`{name}" not in PAGES[ROOT / "docs/behaviour-trees.md"]] == []
    sections = PAGES[ROOT / "docs/senses.md"].split("\n## ")[1:]
    for game, section in zip(map(load_game, GAMES), sections, strict=True):
        entries = [*game.vocabulary.senses.values(), *game.vocabulary.skills.values()]
        if game.name in MODES:  # its section has only what it adds
            shared = load_game(MODES[game.name]).vocabulary
            entries = [entry for entry in entries if entry.name not in (*shared.senses, *shared.skills)]
        rows = re.findall(r"^\| `(\w+)` (.*)", section, re.MULTILINE)
        assert [name for name, _ in rows] == [entry.name for entry in entries]
        assert all(entry.meaning in row for entry, (_, row) in zip(entries, rows, strict=True))
