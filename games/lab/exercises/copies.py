"""Finds answers that are the same once names and comments are set aside. A person must judge what that means."""

import ast
import collections
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from games.engine.brains.registry import kind_of
from games.engine.files import folders
from games.engine.files.documents import read_document
from games.engine.game import Game
from games.engine.python.script import read_script
from games.engine.setup import BrainFile
from games.lab.exercises.answers import Answer, read_work
from games.lab.exercises.definition import Exercise
from games.lab.exercises.validation import Rewards
from games.lab.text import one_line

# The model answers are not shipped, so this file has their fingerprints. `python -m tools.fingerprints` writes it.
MODEL_FINGERPRINTS = folders.DATA / "exercises" / "fingerprints.json"
EACH_OTHER, MODEL, STARTER = "each other", "a model answer", "the starter"

_OPERATORS = {"and", "or", "not", "true", "false"}
_NO_EFFECT = {"annotation", "returns", "type_comment", "ctx", "kind"}  # fields of Python's syntax tree


class Copies(NamedTuple):
    same_as: str  # EACH_OTHER, MODEL or STARTER
    answers: list[Answer]

    @property
    def whose(self) -> str:
        return ", ".join(one_line(answer.student or answer.label) for answer in self.answers)


def find_copies(game: Game, exercise: Exercise, answers: Sequence[Answer]) -> list[Copies]:
    known = dict.fromkeys(json.loads(MODEL_FINGERPRINTS.read_bytes()).values(), MODEL)
    known[fingerprint(game, read_work(game, exercise, str(exercise.starter)))] = STARTER
    groups: dict[str, list[Answer]] = collections.defaultdict(list)
    for answer in answers:
        if answer.work:
            groups[fingerprint(game, answer.work)].append(answer)
    return [
        Copies(known.get(key, EACH_OTHER), group)
        for key, group in groups.items()
        if key in known or len({answer.owner for answer in group}) > 1
    ]


def fingerprint(game: Game, work: BrainFile | Rewards) -> str:
    if isinstance(work, Rewards):
        words = [f"{name} {value:g}" for name, value in sorted(work.table.items()) if value]
    elif kind_of(work).is_code:
        words = _python_words(read_script(work.source, work.name).tree)
    elif kind_of(work).has_text(work):
        kept = {*game.vocabulary.senses, *game.vocabulary.skills, *_OPERATORS}
        found = list(_yaml_words(read_document(work.source, work.name).body))
        words = _numbered(found, {word for word in found if word.isidentifier()} - kept)
    else:
        words = [work.source.hex()]
    return hashlib.sha256(ascii(words).encode()).hexdigest()[:16]


def _numbered(words: list[str], own_names: set[str]) -> list[str]:
    """Replaces each name that the author chose by the order in which it first appears."""
    numbers: dict[str, str] = {}
    return [numbers.setdefault(word, f"#{len(numbers)}") if word in own_names else word for word in words]


def _python_words(tree: ast.Module) -> list[str]:
    own_names: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.Attribute(attr=name, ctx=ast.Store())
                | ast.arg(arg=name)
            ):
                own_names.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.alias(asname=str(name)):
                own_names.add(name)
    words: list[str] = []
    waiting: list[Any] = [tree]  # a stack, since a long sum is a very deep tree
    while waiting:
        match waiting.pop():
            case ast.Expr(value=ast.Constant()) | None:  # a docstring, or a field that is not used
                pass
            case ast.Constant(value=value):
                words.append(f"={value:x}" if isinstance(value, int) else f"={value!r}")
            case ast.AST() as node:
                words.append(f"({type(node).__name__}")
                waiting += [")", *(part for field, part in ast.iter_fields(node) if field not in _NO_EFFECT)]
            case list(nodes):
                waiting += nodes
            case word:
                words.append(str(word))
    return _numbered(words, own_names)


def _yaml_words(value: Any) -> Iterator[str]:
    """Leaves out the brackets, so that `[aim]` and `aim` are the same."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _yaml_words([key, part])
    elif isinstance(value, list):
        for part in value:
            yield from _yaml_words(part)
    else:
        for word in re.findall(r"[0-9]+\.?[0-9]*|\w+|[^\s,]", str(value).lower()):
            yield repr(float(word)) if word[0] in "0123456789" else word
