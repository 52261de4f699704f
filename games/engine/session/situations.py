"""Puts a brain of any kind into situations that a test makes up, and returns what it decides."""

import copy
from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import partial
from numbers import Real
from types import SimpleNamespace
from typing import Any

import numpy as np

from ai.arrays import Floats, Ints, Json, Mask
from ai.brain import Decision
from ai.messages import N_
from ai.schema import unknown
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.python import local
from games.engine.session.requests import build_setup
from games.engine.setup import BrainFile, Request, Setup

SECONDS, VIEW = "seconds", "view"  # the keys of a situation that are no senses
MAX_WAIT = 600  # ticks before the brain's first decision
_NAME = "the brain under test"


class Decided(list[str]):
    """The skills that a brain chose, in the order of their channels, whether or not the game would allow them."""

    controls: dict[str, float]  # the raw controls that it set
    thoughts: Json  # what the inspector would show
    answer: Any  # what a Python brain returned
    memory: dict[Any, Any]  # a copy of a Python brain's memory


def decisions(
    game: Game,
    brain: BrainFile,
    situations: Iterable[Mapping[str, Any]],
    seed: int = 0,
    map_name: str | None = None,
    rules: str | None = None,
) -> list[Decided]:
    """One agent meets the situations in turn, and keeps its memory.

    A situation gives some senses by name. The others are as at the start of a round. `seconds` sets the
    clock that timers read, and `view` changes fields of what a Python brain's `control` is shown.
    """
    if brain.is_person:
        raise InputError("`human` needs a window: use `play`, or name a brain")
    names = game.lineups.preview(_NAME)
    if map_name and game.rivals:  # the map may say how many play
        sides = len(build_setup(game, Request((), map_name, seed, rules)).entrants)
        names = (*names, *[names[-1]] * sides)[:sides]
    setup = build_setup(game, Request(names, map_name, seed, rules), {_NAME: brain})
    agent = next(agent for agent in range(len(setup.agents)) if setup.brain_of(agent) is brain)
    probe = local.Probe()
    token = local.probe.set(probe)
    try:
        with closing(_StillMatch(game, setup, agent)) as match:
            return [match.answer(situation, probe) for situation in situations]
    finally:
        local.probe.reset(token)


class _StillMatch(Match):
    """A round that stands still at one agent's first decision. Only its clock moves on."""

    def __init__(self, game: Game, setup: Setup, agent: int) -> None:
        super().__init__(game, setup, range(1))
        while not self.update_senses()[0, agent]:
            if self.tick > MAX_WAIT:
                raise InputError("the brain has nothing to decide at the start of a round on this map")
            self.advance()
        self._agent, self._brain = agent, setup.brain_of(agent)
        self._opening = self.senses[:, 0, agent].copy()
        self._clock = self.world.clock().copy()
        self._interval = 1 if game.turn_based else 0.1  # a turn, or seconds
        self._chosen: Decision | None = None
        self.world.clock = self._clock.copy  # type: ignore[method-assign]
        self._controller: Controller = kind_of(self._brain).controller(
            game, self._brain, [agent], setup, range(1)
        )
        self.controllers = [self._controller]
        self._controller.thoughts(0, agent)  # from now on, it knows that they are wanted

    def answer(self, situation: Mapping[str, Any], probe: local.Probe) -> Decided:
        self._set_up(situation)
        probe.change = partial(_changed, changes=situation.get(VIEW, {}))
        self._chosen, self.commands[:] = None, 0
        deciding = np.zeros(self.faults.shape, bool)
        deciding[0, self._agent] = True
        self._controller.control(self, deciding)
        if self.forfeits[0]:
            raise InputError(self.forfeits[0][0].summary)
        self.tick += 1
        self._clock[:] = (self._clock + self._interval).round(9)

        decided = Decided(self._chosen.skills(0) if self._chosen else ())
        decided.controls, decided.thoughts = self._controls(), self._controller.thoughts(0, self._agent)
        decided.answer, decided.memory = probe.answer, _copy_of(probe.memory)
        return decided

    def perform(self, decision: Decision, senses: Mapping[str, Floats], slots: Ints, mask: Mask) -> None:
        self._chosen = decision

    def _set_up(self, situation: Mapping[str, Any]) -> None:
        self.senses[:, 0, self._agent] = self._opening
        for name, value in situation.items():
            if name == VIEW:
                continue
            if name != SECONDS and name not in self._sense_rows:
                raise InputError(unknown(N_("sense"), str(name), self._sense_rows))
            if not isinstance(value, Real | np.bool_):
                problem = N_("{key} must be {expected}, not {value!r}")
                raise InputError(problem, key=name, expected=N_("a number"), value=str(value)[:40])
            if name == SECONDS:
                self._clock[:] = value
            else:
                self.senses[self._sense_rows[name], 0, self._agent] = value

    def _controls(self) -> dict[str, float]:
        if not kind_of(self._brain).sets_controls(self._brain):
            return {}
        ranges = self.game.vocabulary.controls
        command = zip(self.game.controls, self.commands[0, self._agent].tolist(), strict=True)
        controls = {name: value / ranges[name].steps if name in ranges else value for name, value in command}
        for name, values in self._chosen.controls.items() if self._chosen else ():
            controls[name] = float(values[0].clip(ranges[name].low, ranges[name].high))
        return controls


def _changed(old: Any, changes: Any) -> Any:
    """A dict changes some fields of a named tuple. A list of dicts changes a list of them, and may lengthen it."""
    if isinstance(changes, Mapping) and hasattr(old, "_replace"):
        for name in changes:
            if name not in old._fields:
                raise InputError(
                    unknown(N_("{owner} field", owner=type(old).__name__.lower()), name, old._fields)
                )
        return old._replace(**{name: _changed(getattr(old, name), each) for name, each in changes.items()})
    if isinstance(changes, list) and isinstance(old, list):
        return [_changed(old[min(i, len(old) - 1)] if old else None, each) for i, each in enumerate(changes)]
    return SimpleNamespace(**changes) if isinstance(changes, Mapping) else changes


def _copy_of(memory: dict[Any, Any]) -> dict[Any, Any]:
    try:
        return copy.deepcopy(memory)
    except TypeError:  # it holds a generator, or an open file
        return dict(memory)
