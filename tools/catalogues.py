"""Brings data/languages/*.po in step with the code: `python -m tools.catalogues`.

Translations are kept, new messages are added empty, and those no longer used are dropped.
"""

import ast
import re
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any

import yaml
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

import games
from games.app.catalogue import GAMES, load_game
from games.engine.files import folders, shown_names
from games.engine.language import CATALOGUES, LANGUAGES, NAME_CONTEXT

ROOT = Path(__file__).resolve().parents[1]
FOREIGN = [code for code in LANGUAGES if code != "en"]

# The calls that mark text, each with the places of the arguments that hold it. "c" is for a context.
MARKS = {"tr": None, "N_": None, "trn": (1, 2), "trc": ((1, "c"), 2), "Sense": (2,), "Skill": (3,)}
ERRORS = dict.fromkeys(("InputError", "DefinitionError", "UnknownFormatError"))
NO_WINDOW = re.compile(r"/commands/|/(cli|console)\.py|/lab/exercises/|/rl/|/neural/training/")  # for errors
# In data/, each of these holds a text or a list of them.
DATA_KEYS = ("about", "says", "says_after", "says_in", "cause", "idea", "hint", "moral")


def template() -> Catalog:
    """Every message that the window may show."""
    found = Catalog()
    for path in sorted([*(ROOT / "ai").rglob("*.py"), *(ROOT / "games").rglob("*.py")]):
        file = path.relative_to(ROOT).as_posix()
        # Babel looks neither inside an f-string nor inside an error's call. So it is given the fields of the
        # f-strings as further lines, and it looks for the errors in a second pass.
        fields = (
            node.value
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.FormattedValue)
        )
        code = path.read_bytes() + "".join(f"{ast.unparse(field)}\n" for field in fields).encode()
        errors = ERRORS | ({"error": None} if "/xml_import/" in file else {})
        passes: list[Any] = [MARKS] if NO_WINDOW.search(file) else [MARKS, errors]
        for _, text, _, context in chain(*(extract("python", BytesIO(code), marks) for marks in passes)):
            if context or _needs_translating(str(text)):
                found.add(text, locations=[(file, 0)], context=context)
    for path in sorted((ROOT / "data").rglob("*.yaml")):
        for text in _data_texts(yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)):
            found.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for path in sorted((ROOT / "data").glob("*/brains/*.py")):
        if about := ast.get_docstring(ast.parse(path.read_bytes())):
            found.add(about.splitlines()[0], locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for game in GAMES:
        for name in _shipped_names(game):
            found.add(name, locations=[(f"data/{game}", 0)], context=NAME_CONTEXT)
    return found


def _shipped_names(game: str) -> Iterator[str]:
    for folder in folders.NOUNS:
        yield from folders.shipped(game, folder)
        yield from (path.stem for path in folders.unlisted(game, folder).values())
    yield from load_game(game).generated_maps
    yield from load_game(game).lineups.words
    yield from chain(*shown_names.call_signs(game).values())
    for path in (folders.DATA / game).rglob("*.yaml"):
        written = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        yield from written.get("personas", ())
        named = [written, *written.get("exits", ())] if written["kind"] == "map" else []
        named += [site.get("exit", {}) for site in written.get("puzzle", {}).get("sites", ())]
        yield from (each["name"] for each in named if "name" in each)


def stored(language: str) -> Catalog:
    if not (path := CATALOGUES / f"{language}.po").exists():
        return Catalog(language, fuzzy=False)
    with path.open("rb") as file:
        return read_po(file)


def untranslated(catalogue: Catalog) -> list[object]:
    return [each.id for each in catalogue if not all(each.string if each.pluralizable else [each.string])]  # type: ignore[arg-type]


def _needs_translating(template: str) -> bool:
    """Fields alone need none, but for two with a space between, whose order may differ in another language."""
    words = re.sub(r"\{[^{}]*\}", "", template)
    return words == " " or bool(re.search("[A-Za-z]{2}", words))


def _data_texts(node: object, shown: bool = False) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from _data_texts([*value.values()] if key == "says_in" else value, key in DATA_KEYS)
    elif isinstance(node, list):
        for value in node:
            yield from _data_texts(value, shown)
    elif shown and node:
        yield str(node)


def main() -> None:
    found = template()
    for language in FOREIGN:
        catalogue = stored(language)
        catalogue.project, catalogue.version = "Mindfield", games.__version__
        catalogue.update(found, no_fuzzy_matching=True, update_creation_date=False)
        with (CATALOGUES / f"{language}.po").open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        print(f"{language}.po: {len(catalogue)} messages, {len(untranslated(catalogue))} to translate")


if __name__ == "__main__":
    main()
