"""Runs a brain that is written in YAML for one character of your own game. See docs/own-game.md.

    guard = Agent("guard.yaml", senses=["distance"], skills=["patrol", "chase"])
    guard.tick(1 / 60, distance=3.5)  # returns ["chase"]

A brain decides for a batch of agents, on arrays (`brain.py`). An `Agent` is a batch of one, with plain numbers.
"""

import math
import os
import secrets
import warnings
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import TypeAlias

import numpy as np

from ai.arrays import Json
from ai.brain import Sense, Situation, Skill, Vocabulary
from ai.bt import Tree
from ai.bt.definition import TreeDefinition
from ai.decoding import decode
from ai.fsm import Machine
from ai.fsm.definition import MachineDefinition
from ai.goap import Planner
from ai.goap.definition import PlannerDefinition
from ai.messages import N_
from ai.named_numbers import named_numbers
from ai.parameters import read_parameters, values_of
from ai.rng import CounterRng
from ai.schema import DefinitionError, Schema, inside, parse, refuse_ignored_keys, unknown
from ai.utility import Reasoner
from ai.utility.definition import ReasonerDefinition
from ai.yaml_reader import MAX_BYTES, placed, read_yaml

__all__ = ["Agent"]

Factory: TypeAlias = Machine | Tree | Reasoner | Planner

_KINDS: dict[str, tuple[type[Factory], type[Schema]]] = {
    "fsm": (Machine, MachineDefinition),
    "bt": (Tree, TreeDefinition),
    "utility": (Reasoner, ReasonerDefinition),
    "goap": (Planner, PlannerDefinition),
}


class Agent:
    """One character's brain and memory.

    `senses` names the numbers that the game gives it, and `skills` names the actions that it may choose.
    `parameters` replaces values from the file. With a `seed`, its random choices are the same each time.
    A mistake in the file raises a ValueError that names the line.
    """

    def __init__(
        self,
        file: str | os.PathLike[str],
        senses: Iterable[str],
        skills: Iterable[str | Skill],
        *,
        parameters: Mapping[str, float] | None = None,
        seed: int | None = None,
    ) -> None:
        if isinstance(senses, str) or isinstance(skills, str):
            raise TypeError('senses and skills are lists of names, such as ["distance", "health"]')
        # A plain name gets a channel of its own, so it can be used together with any other skill.
        offered = [Skill(each, each, "") if isinstance(each, str) else each for each in skills]
        self._senses = _by_lower_case("sense", senses)
        self._skills = _by_lower_case("skill", [skill.name for skill in offered])
        self._vocabulary = Vocabulary(
            [Sense(name, "") for name in self._senses],
            [replace(skill, name=skill.name.lower()) for skill in offered],
        )
        self._factory = _load(Path(file), self._vocabulary, parameters or {})
        self._rng = CounterRng.seeded(secrets.randbits(63) if seed is None else seed % 2**63)
        self.reset()

    def reset(self) -> None:
        """Forgets everything, as at the start of a new game."""
        self._brain = self._factory.build(1)
        self._time, self._ticks = 0.0, 0

    def tick(self, seconds: float, /, **senses: float) -> list[str]:
        """Makes one decision, `seconds` after the last one, and returns the skills to use now."""
        if not 0 <= _number("seconds", seconds) < math.inf:
            raise ValueError(f"seconds is the time since the last tick, and cannot be {seconds}")
        _require("sense", senses, self._senses.values())
        if missing := [name for name in self._senses.values() if name not in senses]:
            raise ValueError(f"tick needs a value for every sense, and has none for {', '.join(missing)}")
        values = {name.lower(): np.array([_number(name, value)]) for name, value in senses.items()}
        self._time += seconds
        self._ticks += 1
        situation = Situation(values, np.ones(1, bool), np.array([self._time]), self._rng.fork(self._ticks))
        decision = self._brain.decide(situation)
        self._vocabulary.drop_unusable(decision, values)
        return [self._skills[name] for name in decision.skills(0)]

    @property
    def active(self) -> list[str]:
        """Names the parts that it used at the last tick, such as its states, or the nodes that succeeded or ran."""
        parts = zip(self._brain.parts(), self._brain.active()[:, 0], strict=True)
        return [name for (name, _), is_active in parts if is_active]


def _load(path: Path, vocabulary: Vocabulary, changes: Mapping[str, float]) -> Factory:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path}: the file is larger than {MAX_BYTES // 2**20} MB")
    try:
        heading, body, lines = read_yaml(decode(data), str(path))
    except UnicodeError as error:
        raise ValueError(f"{path}: {error}") from None
    try:
        with inside("parameters"):
            values = values_of(read_parameters(body.pop("parameters", None)))
            changed = {name.lower(): _number(name, value) for name, value in changes.items()}
            _require("parameter", changed, values)
        with named_numbers(values | changed):
            factory = _factory(heading.kind, body, vocabulary)
    except DefinitionError as error:
        raise DefinitionError(placed(str(path), lines, error.message, error.location)) from None
    for warning in factory.lint():
        warnings.warn(placed(str(path), lines, *warning), stacklevel=3)
    return factory


def _factory(kind: str, body: Json, vocabulary: Vocabulary) -> Factory:
    if kind not in _KINDS:  # the nearest name could be another technique, so it lists them all
        problem = N_("unknown {what} {name!r}; choose from {listed}")
        raise DefinitionError(problem, ("kind",), what="kind", name=kind, listed=", ".join(_KINDS))
    make, schema = _KINDS[kind]
    factory = make(body, vocabulary)
    refuse_ignored_keys(parse(schema, body), body)
    return factory


def _by_lower_case(what: str, names: Iterable[str]) -> dict[str, str]:
    """A file may spell a name in any letter case, and the game gets its own spelling back."""
    spellings: dict[str, str] = {}
    for name in names:
        if not name.isidentifier():
            raise ValueError(f"{name!r} cannot name a {what}: use letters, digits and _")
        if name.lower() in spellings:
            raise ValueError(f"the {what} {name!r} is listed twice")
        spellings[name.lower()] = name
    return spellings


def _require(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise DefinitionError(unknown(what, name, known))


def _number(name: str, value: object) -> float:
    if not isinstance(value, Real | np.bool_) or math.isnan(value):
        raise ValueError(f"{name} must be a number, True or False, not {value!r}")
    return float(value)
