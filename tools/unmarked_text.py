"""Finds text that the window draws without translating it, and marks that Babel cannot read."""

import ast
import re
from collections.abc import Iterator

from tools.catalogues import ROOT

DRAWING = ("games/ui/*", "games/app/screens/*", "games/*/view/*")  # the code that puts text on the screen
STAYS = "# English"  # ends a line whose text is not for the window

_SHOWS = ("text", "paragraph", "button", "wrap")
_SENTENCE = re.compile(r"^\W*[A-Z][a-z]+\b(?![_./]\w)|[A-Za-z}]{2,}[,:]? +[a-z]{2,}|[a-z]{2,}[,:]? +\{")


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
        if isinstance(node, ast.Call) and _name(node) in ("tr", "trn", "trc", "N_", "translate"):
            if not deferred and _name(node) != "N_":
                yield node.lineno, "translated at import, before the language is known"
            if node.args and isinstance(node.args[0], ast.JoinedStr):
                yield node.lineno, "an f-string cannot be looked up"
            if node.args and isinstance(node.args[0], ast.IfExp) and _is_text(node.args[0]):
                yield node.lineno, "mark each of the two texts by itself"
            marked = node.args[: 2 if _name(node) in ("trn", "trc") else 1]
            children = list(node.keywords)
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


def _texts(node: ast.AST) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _texts(node.body) + _texts(node.orelse)
    return (
        [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value else []
    )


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
