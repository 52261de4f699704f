"""Finds misspelt senses and skills in a Python brain, as far as they show without running it."""

import ast
from collections.abc import Iterator

from ai.brain import Vocabulary
from ai.messages import N_
from ai.schema import unknown
from games.engine.python.messages import skill_names
from games.engine.python.script import DECIDE, Script


def misspellings(script: Script, vocabulary: Vocabulary) -> list[tuple[int, str]]:
    """Returns a line number and a message for each."""
    found = {
        (line, unknown(N_("sense"), name, vocabulary.senses))
        for line, name in _senses_read(script)
        if name not in vocabulary.senses and not name.startswith("_")
    }
    # In a game without raw controls, what `control` returns may be a move.
    if script.definition and (script.function == DECIDE or vocabulary.controls):
        found |= {
            (line, unknown(N_("skill"), name, vocabulary.skills))
            for line, text in _texts_returned(script.definition)
            for name in skill_names(text)
            if name not in vocabulary.skills
        }
    return sorted(found)


def _senses_read(script: Script) -> Iterator[tuple[int, str]]:
    """Finds each `senses.NAME` and `view.senses.NAME`. In `decide`, the first argument may have any name."""
    scopes: list[tuple[ast.AST, str]] = [(script.tree, "senses")]
    if script.function == DECIDE and (definition := script.definition) and definition.args.args:
        scopes.append((definition, (definition.args.posonlyargs or definition.args.args)[0].arg))
    for scope, senses in scopes:
        for node in ast.walk(scope):
            match node:
                case ast.Attribute(value=ast.Name(id=owner) | ast.Attribute(attr=owner)) if owner == senses:
                    yield node.lineno, node.attr


def _texts_returned(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    """Finds the strings that the function returns, directly or through a variable."""
    nodes = list(_own_nodes(function))
    parts = [part for node in nodes if isinstance(node, ast.Return) for part in _parts(node.value)]
    variables = {part.id for part in parts if isinstance(part, ast.Name)}
    for node in nodes:
        match node:
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.AugAssign(target=ast.Name(id=name), value=value)
                | ast.Call(
                    func=ast.Attribute(value=ast.Name(id=name), attr="append" | "extend"), args=[value]
                )
            ) if name in variables:
                parts += _parts(value)
    for part in parts:
        if isinstance(part, ast.Constant) and isinstance(part.value, str):
            yield part.lineno, part.value


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Leaves out nested functions: what they return need not be skills."""
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            waiting += ast.iter_child_nodes(node)


def _parts(value: ast.expr | None) -> list[ast.expr]:
    """Lists the expressions that may end up in `value` unchanged."""
    match value:
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [part for item in items for part in _parts(item)]
        case ast.IfExp(body=one, orelse=other):
            return _parts(one) + _parts(other)
        case ast.BinOp(left=one, op=ast.Add(), right=other):  # lists are joined; half a word is no skill
            sides = [side for side in (one, other) if not isinstance(side, ast.Constant)]
            return [part for side in sides for part in _parts(side)]
        case ast.Starred(value=inner):
            return _parts(inner)
    return [value] if value else []
