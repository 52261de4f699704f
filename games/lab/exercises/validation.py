"""Reads an answer, and refuses one that avoids the technique that the exercise teaches.

This stops the easy shortcuts. It does not catch a determined cheat.
"""

import ast
import sys
from typing import NamedTuple

from ai.arrays import Json
from ai.brain import Skill, Vocabulary
from ai.conditions import Condition
from ai.schema import DefinitionError
from games.engine.brains import loading, yaml_parameters
from games.engine.brains.registry import all_kinds, kind_of
from games.engine.errors import InputError
from games.engine.files import documents, folders, formats
from games.engine.game import Game
from games.engine.python import script
from games.engine.session.requests import load_rules
from games.engine.setup import BrainFile
from games.lab.exercises.definition import REWARDS, Exercise, ExerciseDefinition

ALLOWED_MODULES = (sys.stdlib_module_names | {"numpy"}) - {"importlib"}
ALLOWED_OF_OURS = {"draw", "once"}


class Rewards(NamedTuple):
    source: bytes
    table: Json  # with the game's own for any that the file leaves out


def read_brain(game: Game, exercise: Exercise, name: str) -> BrainFile:
    brain, wanted = loading.load_brain(game, name), all_kinds()[exercise.terms.answer]
    if kind_of(brain) is not wanted:
        title = f"{wanted.title} file" if wanted.is_code else wanted.title
        raise InputError(f"{name}: this exercise takes a {title}, not a brain of kind {brain.kind!r}")
    if wanted.is_code:
        _check_own_work(script.read_script(brain.source, name), name)
    else:
        with yaml_parameters.in_force(game, documents.read_document(brain.source, name)) as (document, _):
            wanted.parse_body(game, document, _RestrictedVocabulary(game.vocabulary, exercise.terms))
    return brain


def read_rewards(game: Game, name: str) -> Rewards:
    path = folders.find(game.name, "presets", name)
    rules = load_rules(game, path)
    document = documents.load_document(path)
    with document.locate_errors():
        for key in document.body:
            if key != REWARDS:
                raise DefinitionError(f"this exercise lets you change `{REWARDS}` only, not {key!r}", (key,))
    return Rewards(formats.read(path), rules[REWARDS])


def _check_own_work(code: script.Script, name: str) -> None:
    if code.function != script.CONTROL:
        signature = script.SIGNATURES[script.CONTROL]
        raise InputError(f"{name}:{code.line}: skills would do the work for you; write `def {signature}`")
    for node in ast.walk(code.tree):
        match node:
            case ast.Import(names=aliases):
                modules = [alias.name for alias in aliases]
            case ast.ImportFrom(module="mindfield", names=aliases):
                modules = [f"mindfield.{each.name}" for each in aliases if each.name not in ALLOWED_OF_OURS]
            case ast.ImportFrom(module=module):
                modules = [module or "."]
            case ast.Name(id="__import__"):
                modules = ["__import__"]
            case _:
                continue
        if barred := [module for module in modules if module.partition(".")[0] not in ALLOWED_MODULES]:
            raise InputError(
                f"{name}:{node.lineno}: this exercise does not allow {barred[0]!r}; "
                "an answer is one file, with the standard library, numpy and `from mindfield import draw, once`"
            )


class _RestrictedVocabulary(Vocabulary):
    """The game's senses and skills, without those that an exercise does not allow."""

    def __init__(self, whole: Vocabulary, terms: ExerciseDefinition) -> None:
        self._allowed_senses: tuple[str, ...] = ()  # until the skills' own conditions have been read
        super().__init__(list(whole.senses.values()), list(whole.skills.values()))
        self._allowed_senses, self._allowed_skills = terms.senses, terms.skills

    def skill(self, name: str) -> Skill:
        _require("skill", name, self._allowed_skills)
        return super().skill(name)

    def condition(self, text: str, *extra_senses: str) -> Condition:
        condition = super().condition(text, *extra_senses)
        for name in self.senses:
            if name in condition.reads:
                _require("sense", name, self._allowed_senses)
        return condition


def _require(what: str, name: str, allowed: tuple[str, ...]) -> None:
    if allowed and name not in allowed:
        raise DefinitionError(f"this exercise does not allow the {what} {name!r}, only {', '.join(allowed)}")
