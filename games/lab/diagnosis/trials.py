"""Lists the changes to try in a brain: those that its kind offers, its numbers, and its senses."""

import functools
import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from ai.arrays import Floats
from ai.messages import N_, capitalised
from ai.parameters import Parameter, described, number_text
from games.engine.brains.changes import too_high_or_low
from games.engine.brains.condition_changes import LIKELY, POSSIBLE, UNLIKELY, too_loose, too_strict
from games.engine.brains.numbers import BrainNumbers, Number, numbers_in
from games.engine.brains.parameters import with_source
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.setup import BrainFile
from games.lab.diagnosis.number_values import values_to_try
from games.lab.experiment import Candidate

_PRIORITIES = (LIKELY, LIKELY, POSSIBLE, POSSIBLE, UNLIKELY, UNLIKELY)  # of a number's first value, and so on


@dataclass(frozen=True, eq=False)
class Trial:
    """One change, and what to say if it turns out to help."""

    candidate: Candidate
    line: int | None
    fault: str
    advice: str
    priority: int = LIKELY
    sense: str = ""  # the sense that it holds still, if that is the change
    used_on: int | None = None  # the line that uses it, if it is a declared parameter

    @property
    def change(self) -> str:
        """Describes it in a table, where it may not have helped."""
        if self.sense:
            return f"Hold “{self.sense}” at {self.candidate.values[self.sense]:g}"
        return f"{capitalised(self.fault)}? {self.advice}"

    @property
    def subject(self) -> object:
        """Changes to one line are usually different cures for one fault, so only the best is reported."""
        return self.line or self.fault


def list_trials(game: Game, brain: BrainFile, sensed: Mapping[str, Floats]) -> tuple[Candidate, list[Trial]]:
    """Returns the unchanged brain and the trials, the likeliest first. `sensed` has samples of each sense."""
    if senses := kind_of(brain).senses_to_hold(brain):
        return _held_senses(
            brain, {name: sensed[name] for name in senses if len(np.unique(sensed[name])) > 1}
        )
    numbers = numbers_in(game, brain)
    trials = [trial for number in numbers.numbers.values() for trial in _moved(numbers, number, sensed)]
    read = functools.cache(functools.partial(with_source, game, brain))
    changes = {(each.source, *each.values.items()): each for each in kind_of(brain).changes(game, brain)}
    for change in changes.values():
        with suppress(InputError):  # for example, it removed the only child of a node
            changed = Candidate(read(change.source), dict(change.values))
            trials.append(Trial(changed, change.line, change.fault, change.advice, change.priority))
    return Candidate(numbers.brain), sorted(trials, key=lambda trial: trial.priority)


def _moved(numbers: BrainNumbers, number: Number, sensed: Mapping[str, Floats]) -> Iterator[Trial]:
    old, use = number.parameter.value, number.uses[0] if number.uses else None
    is_declared = number.span is None
    values = values_to_try(number.parameter, sensed.get(use.other) if use else None, is_declared)
    for new, priority in zip(values, _PRIORITIES, strict=False):
        if is_declared or not use:
            fault = too_high_or_low(f"{number.key or number.name}: {number_text(old)}", new < old)
        elif use.other:
            test = f"{use.other} {use.sign} {number_text(old)}"
            fault = too_strict(test) if (new > old) == use.sign.startswith("<") else too_loose(test)
        else:
            fault = N_("a number in “{test}” is off", test=use.condition)
        advice = N_("Try {new} in place of {old}.", new=number_text(new), old=number_text(old))
        with suppress(InputError):  # for example, a chance may not be above 1
            if numbers.brain.outline["parameters"][number.name].get("fixed"):
                candidate = Candidate(numbers.written({number.name: new}))
            else:
                candidate = Candidate(numbers.brain, {number.name: new})
            yield Trial(candidate, number.line, fault, advice, priority, used_on=use.line if use else None)


def _held_senses(brain: BrainFile, sensed: Mapping[str, Floats]) -> tuple[Candidate, list[Trial]]:
    """Holds each sense at its median. The mean would be spoilt by a value such as 99 for "none"."""
    unheld = described(dict.fromkeys(sensed, Parameter(math.nan, -math.inf, math.inf)))
    holdable, trials = replace(brain, outline=brain.outline | {"parameters": unheld}), []
    for name, samples in sensed.items():
        value = float(f"{np.median(samples):.2g}") + 0.0
        fault = N_("the sense “{sense}” misleads it", sense=name)
        advice = N_("It plays better with that held at {value:g}: try training it without.", value=value)
        trials.append(Trial(Candidate(holdable, {name: value}), None, fault, advice, sense=name))
    return Candidate(holdable), trials
