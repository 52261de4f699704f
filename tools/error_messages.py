"""Finds the errors and warnings that a dialog may show. They need no mark, so they stay plain f-strings."""

import ast
import re
import string
from collections.abc import Iterator

# The command line's own, and those for programmers.
NEVER_SHOWN = (
    "games/app/commands/",
    "games/app/cli.py",
    "games/lab/exercises/",
    "games/tanks/rl/",
    "ai/neural/training/",
)
# Calls that are handed one, besides whatever is raised.
CARRIERS = ("InputError", "DefinitionError", "give", "Doubt", "_error", "_fault")
# The names of what holds one on its way.
HOLDERS = ("message", "problem", "cause", "advice", "died", "DECIMAL_COMMA", "_EXPECTED")
WORDERS = ("unknown",)  # functions that return one

_PLACE = re.compile("^\0(:\0|:1)?: ")  # `retell` keeps a leading file and line as they are


def templates(file: str, tree: ast.AST) -> Iterator[str]:
    if file.startswith(NEVER_SHOWN):
        return
    for node in ast.walk(tree):
        for part in _carried(node):
            for text in _templates(part):
                if " " in text and re.search("[a-z]{2}", re.sub(r"\{\w+\}", "", text)):
                    yield text


def _carried(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Raise(exc=ast.Call(args=arguments)):
            return arguments
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in CARRIERS:
            return node.args
        case ast.Assign(targets=[ast.Name(id=name)]) if name in HOLDERS:
            return [node.value]
        case ast.FunctionDef(name=name) if name in WORDERS:
            return [each.value for each in ast.walk(node) if isinstance(each, ast.Return) and each.value]
    return []


def _templates(node: ast.expr) -> list[str]:
    """One for each way in which the expression may turn out."""
    match node:
        case ast.IfExp():
            return _templates(node.body) + _templates(node.orelse)
        case ast.Dict():
            return [text for value in node.values for text in _templates(value)]
        case ast.Constant() | ast.JoinedStr() | ast.BinOp(op=ast.Add()):
            return [_numbered(pieces) for pieces in _ways(node)]
    return []


def _ways(node: ast.expr) -> list[list[str | ast.expr]]:
    """Runs of text, and the expressions between them."""
    match node:
        case ast.Constant(value=str(text)):
            return [[text.replace("{", "{{").replace("}", "}}")]]
        case ast.IfExp():
            return _ways(node.body) + _ways(node.orelse)
        case ast.FormattedValue():
            return _ways(node.value)
        case ast.JoinedStr(values=[first, *rest]):
            return [a + b for a in _ways(first) for b in (_ways(ast.JoinedStr(rest)) if rest else [[]])]
        case ast.BinOp(op=ast.Add()) if any(
            isinstance(getattr(each, "value", None), str) for each in ast.walk(node)
        ):
            return [a + b for a in _ways(node.left) for b in _ways(node.right)]
    return [[node]]


def _numbered(pieces: list[str | ast.expr]) -> str:
    """The fields are called a, b, c..., so that renaming a variable loses no translation."""
    text = _PLACE.sub("", "".join(piece if isinstance(piece, str) else "\0" for piece in pieces))
    names = iter(string.ascii_lowercase)
    return re.sub("\0", lambda field: f"{{{next(names)}}}", text)
