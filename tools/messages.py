"""Finds the English that the window shows: what is marked for translation, and what should have been."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]
DRAWING = ("games/ui/*", "games/app/screens/*", "games/*/view/*")  # the code that puts text on the screen
MEANINGS = {"Sense": 1, "Skill": 2}  # the argument that holds one
DATA_KEYS = ("about", "says", "says_after", "cause")  # in data/, each holds a text or a list of them
ERRORS = ("InputError", "DefinitionError", "UnknownFormatError", "UnreadableError")
# These errors are for the command line or for programmers.
NEVER_SHOWN = (
    "games/app/commands/",
    "games/app/cli.py",
    "games/lab/exercises/",
    "games/tanks/rl/",
    "ai/neural/training/",
)
STAYS = "# English"  # ends a line whose text is not for the window

_SHOWS = ("text", "paragraph", "button", "wrap")
_SENTENCE = re.compile(r"^\W*[A-Z][a-z]+\b(?![_./]\w)|[A-Za-z}]{2,}[,:]? +[a-z]{2,}|[a-z]{2,}[,:]? +\{")


@dataclass(frozen=True)
class Message:
    file: str
    text: str
    plural: str = ""
    context: str = ""


def messages() -> Iterator[Message]:
    for file, tree, _ in _sources():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call):
                yield from _marked(file, node)
    for path in sorted((ROOT / "data").rglob("*.yaml")):
        document = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for text in _data_texts(document):
            yield Message(path.relative_to(ROOT).as_posix(), text)
    for path in sorted((ROOT / "data").glob("*/brains/*.py")):
        if about := ast.get_docstring(ast.parse(path.read_bytes())):
            yield Message(path.relative_to(ROOT).as_posix(), about.splitlines()[0])


def oversights() -> Iterator[str]:
    """Each is `file:line: what is wrong`."""
    for file, tree, lines in _sources():
        yield from (f"{file}:{line}: {fault}" for line, fault in faults(file, tree, lines))


def faults(file: str, tree: ast.AST, lines: list[str]) -> Iterator[tuple[int, str]]:
    draws = any(re.fullmatch(pattern.replace("*", ".*"), file) for pattern in DRAWING)

    def visit(node: ast.AST, deferred: bool, shown: bool) -> Iterator[tuple[int, str]]:
        types = [getattr(node, part, None) for part in ("annotation", "returns")]
        children = [child for child in ast.iter_child_nodes(node) if child not in types]
        if isinstance(node, ast.Raise | ast.Assert) or _is_docstring(node) or _names_code(node):
            return
        if isinstance(node, ast.Call) and _name(node) in ("tr", "trn", "N_", "translate"):
            if not deferred and _name(node) != "N_":
                yield node.lineno, "translated at import, before the language is known"
            if node.args and isinstance(node.args[0], ast.JoinedStr):
                yield node.lineno, "an f-string cannot be looked up"
            marked = node.args[: 2 if _name(node) == "trn" else 1]
            children = [keyword for keyword in node.keywords if keyword.arg != "context"]
            children += [part for part in marked if not _is_text(part)]
        elif isinstance(node, ast.Constant | ast.JoinedStr):
            text = _outline(node)
            wordy = re.search("[A-Za-z]{3}", text) if shown else _SENTENCE.search(text)
            if (
                draws
                and wordy
                and not any(STAYS in line for line in lines[node.lineno - 1 : node.end_lineno])
            ):
                yield node.lineno, f"unmarked text {text!r}"
            shown = False
        elif isinstance(node, ast.Subscript | ast.Compare):  # a key, not a text
            children = [child for child in children if not _is_text(child)]
        for child in children:
            if isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant):
                continue
            if isinstance(node, ast.FunctionDef | ast.Lambda):
                yield from visit(child, deferred or child is not node.args, False)
            elif isinstance(node, ast.Call):
                if not (isinstance(child, ast.keyword) and child.arg == "key"):
                    yield from visit(child, deferred, child is _label(node))
            else:
                yield from visit(child, deferred, shown and isinstance(node, ast.IfExp | ast.BoolOp))

    return visit(tree, False, False)


def _sources() -> Iterator[tuple[str, ast.Module, list[str]]]:
    for package in ("ai", "games"):
        for path in sorted((ROOT / package).rglob("*.py")):
            source = path.read_text(encoding="utf-8")
            yield path.relative_to(ROOT).as_posix(), ast.parse(source), source.splitlines()


def _marked(file: str, call: ast.Call) -> Iterator[Message]:
    name = _name(call)
    if name == "trn":
        for one, many in zip(_texts(call.args[0]), _texts(call.args[1]), strict=True):
            yield Message(file, one, many)
    elif (name in ("tr", "N_") or (name in ERRORS and not file.startswith(NEVER_SHOWN))) and call.args:
        context = "".join(text for key in call.keywords if key.arg == "context" for text in _texts(key.value))
        yield from (Message(file, text, "", context) for text in _texts(call.args[0]) if _has_words(text))
    elif name in MEANINGS and len(call.args) > MEANINGS[name]:
        yield from (Message(file, text) for text in _texts(call.args[MEANINGS[name]]))


def _data_texts(node: object, shown: bool = False) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from _data_texts(value, key in DATA_KEYS)
    elif isinstance(node, list):
        for value in node:
            yield from _data_texts(value, shown)
    elif shown and node:
        yield str(node)


def _texts(node: ast.AST) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _texts(node.body) + _texts(node.orelse)
    return (
        [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value else []
    )


def _has_words(template: str) -> bool:
    return bool(re.search("[A-Za-z]{2}", re.sub(r"\{[^{}]*\}", "", template)))


def _is_text(node: ast.AST) -> bool:
    return bool(_texts(node))


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _names_code(node: ast.AST) -> bool:
    is_all = isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "__all__"
    return is_all or (isinstance(node, ast.Call) and _name(node) == "TypeVar")


def _name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _label(call: ast.Call) -> ast.expr | None:
    """The argument that a drawing call shows."""
    place = 2 if _name(call) == "button" else 0
    is_drawing = isinstance(call.func, ast.Attribute) and _name(call) in _SHOWS
    return call.args[place] if is_drawing and len(call.args) > place else None


def _outline(node: ast.Constant | ast.JoinedStr) -> str:
    """A string's text, with `{}` for an f-string's fields."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join("".join(_texts(part)) if isinstance(part, ast.Constant) else "{}" for part in parts)
