"""A network's outputs, and how they are wired to a game's skills and controls.

The last layer gives *scores*, output after output. A discrete output has one for each option. A
continuous one has two: the value that it means, and how widely to explore round it.

An *action* is one number for each output: the option's place, or a value from -1 to 1.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np
from pydantic import Field, model_validator

from ai.arrays import Floats, Ints, Json, choose
from ai.brain import REST, Decision, Vocabulary
from ai.controls import BUTTON
from ai.rng import CounterRng
from ai.schema import DefinitionError, Keyword, Keywords, Schema, inside

MAX_OPTIONS = 101
MIN_SPREAD = 0.02  # without it a network could stop exploring, and become infinitely sure

Scores = TypeVar("Scores")  # numpy's or torch's


class Output(Schema):
    name: str = Field(default="", max_length=40, description="For the inspector and reports.")
    skills: Keywords = Field(
        default=(),
        max_length=MAX_OPTIONS,
        description="It picks one of these, or none. `aim+fire` is one option.",
    )
    control: Keyword | None = Field(
        default=None, description="In place of `skills`: a raw control that it sets."
    )
    least: float | None = Field(
        default=None, alias="from", description="By default, the control's lowest value."
    )
    most: float | None = Field(
        default=None, alias="to", description="By default, the control's highest value."
    )
    values: int | None = Field(
        default=None,
        ge=2,
        le=MAX_OPTIONS,
        description="It picks one of this many even steps. Else it is continuous.",
    )

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> "Output":
        if bool(self.skills) == bool(self.control):
            raise DefinitionError("an output needs either `skills` or `control`")
        if self.skills and (self.least, self.most, self.values) != (None, None, None):
            raise DefinitionError("`from`, `to` and `values` go with `control`, not with `skills`")
        return self

    def completed(self, vocabulary: Vocabulary) -> "Output":
        """Checked against a game, with its name and range filled in."""
        if self.control is None:
            with inside("skills"):
                channels = [vocabulary.skill(name).channel for bundle in self.bundles for name in bundle]
                self._check_options(vocabulary)
            name = channels[0] if len(set(channels)) == 1 else " / ".join(self.skills)[:40]
            return self.model_copy(update={"name": self.name or name})
        with inside("control"):
            lever = vocabulary.control(self.control)
        least = lever.low if self.least is None else self.least
        most = lever.high if self.most is None else self.most
        if not lever.low <= least < most <= lever.high:
            raise DefinitionError(
                "{control} goes from {least:g} to {most:g}: `from` and `to` must lie in that, in that order",
                control=self.control,
                least=lever.low,
                most=lever.high,
            )
        values = self.values or (2 if lever == BUTTON else None)
        name = self.name or self.control
        return self.model_copy(update={"name": name, "least": least, "most": most, "values": values})

    def _check_options(self, vocabulary: Vocabulary) -> None:
        for i, (option, bundle) in enumerate(zip(self.skills, self.bundles, strict=True)):
            if len({vocabulary.skill(name).channel for name in bundle}) < len(bundle):
                raise DefinitionError(
                    "{option!r} has two skills of one channel, which does one thing at a time", option=option
                )
            if any(set(bundle) == set(earlier) for earlier in self.bundles[:i]):
                raise DefinitionError("{option!r} is an option already", option=option)

    @property
    def continuous(self) -> bool:
        return not self.skills and self.values is None

    @property
    def size(self) -> int:
        """How many scores it takes."""
        return len(self.skills) + 1 if self.skills else self.values or 2

    @property
    def bundles(self) -> list[list[str]]:
        """The skills of each option but the first, which is none."""
        return [[name.strip() for name in option.split("+")] for option in self.skills]

    @property
    def options(self) -> list[str]:
        """What to call a discrete output's options."""
        if self.skills:
            return ["none", *self.skills]
        return [] if self.continuous else [f"{value:g}" for value in self.setting(np.arange(self.size))]

    def outline(self) -> Json:
        return {"name": self.name, "options": self.options, "from": self.least, "to": self.most}

    def setting(self, actions: Floats | Ints) -> Floats:
        """Where these actions put its control."""
        assert self.least is not None and self.most is not None
        share = (np.clip(actions, -1, 1) + 1) / 2 if self.continuous else actions / (self.size - 1)
        settings: Floats = self.least + share * (self.most - self.least)
        return settings

    def action(self, settings: Floats) -> Floats:
        """The actions that come nearest to these settings of its control."""
        assert self.least is not None and self.most is not None
        share: Floats = np.clip((settings - self.least) / (self.most - self.least), 0, 1)
        return 2 * share - 1 if self.continuous else np.round(share * (self.size - 1))


def split(outputs: Sequence[Output], scores: Scores) -> Iterator[tuple[Output, Scores]]:
    """Each output, with its part of `scores`' last axis."""
    start = 0
    for output in outputs:
        yield output, scores[..., start : start + output.size]  # type: ignore[index]
        start += output.size


def softmax(scores: Floats) -> Floats:
    """Scores as probabilities, along the last axis."""
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return probabilities


def sigmoid(values: Floats) -> Floats:
    squeezed: Floats = 0.5 + 0.5 * np.tanh(0.5 * values)  # unlike 1 / (1 + exp(-x)), it cannot overflow
    return squeezed


def best_actions(outputs: Sequence[Output], scores: Floats) -> Floats:
    """[agent, output]: the likeliest."""
    actions = np.empty((len(scores), len(outputs)), np.float32)
    for i, (output, part) in enumerate(split(outputs, scores)):
        actions[:, i] = part[:, 0].clip(-1, 1) if output.continuous else part.argmax(axis=1)
    return actions


def drawn_actions(outputs: Sequence[Output], scores: Floats, rng: CounterRng, explore: bool) -> Floats:
    """[agent, output]: options by their probabilities. To `explore`, values are drawn too, from a bell curve."""
    actions = np.empty((len(scores), len(outputs)), np.float32)
    rolls = rng.uniform(np.arange(2 * len(outputs))[:, None])
    for i, (output, part) in enumerate(split(outputs, scores)):
        if output.continuous:
            noise = np.sqrt(-2 * np.log1p(-rolls[2 * i])) * np.cos(2 * np.pi * rolls[2 * i + 1])  # Box-Muller
            actions[:, i] = part[:, 0] + explore * noise * (MIN_SPREAD + sigmoid(part[:, 1]))
        else:
            options = part.T.copy()  # numpy is several times slower along a last axis this short
            totals = np.exp(options - options.max(axis=0)).cumsum(axis=0)
            actions[:, i] = (totals[:-1] <= rolls[2 * i] * totals[-1]).sum(axis=0)
    return actions


class ActionMap:
    """Turns actions into decisions, and back. It goes by name, so it survives a game gaining skills."""

    def __init__(self, outputs: Sequence[Output], vocabulary: Vocabulary) -> None:
        self.outputs = [output.completed(vocabulary) for output in outputs]
        self._vocabulary = vocabulary
        self._tables = [self._table(output) for output in outputs]

    def _table(self, output: Output) -> Ints:
        """[channel, option]: what each option chooses."""
        table = Decision(self._vocabulary, output.size)
        for option, bundle in enumerate(output.bundles, start=1):
            for skill in bundle:
                table.use(skill, option)
        return table.choices

    def decision(self, actions: Floats) -> Decision:
        """Of two outputs that use one channel, the later counts."""
        decision = Decision(self._vocabulary, len(actions))
        for output, table, column in zip(self.outputs, self._tables, actions.T, strict=True):
            if output.control:
                decision.controls[output.control] = output.setting(column)
            else:
                picked = table.take(column.astype(np.intp), axis=1)
                decision.choices = choose(picked != REST, picked, decision.choices)
        return decision

    def actions(self, decision: Decision) -> Floats:
        """Those that come nearest to another brain's decision.

        Each output takes the option that adds most of the wanted skills, and no unwanted one. So with the
        outputs `aim+retreat+fire` and `aim+fire`, wanting all three skills switches on the first alone.
        """
        wanted = decision.choices[:, None, :]  # [channel, option, agent], as are the others
        covered = np.zeros_like(wanted, bool)
        actions = np.zeros((wanted.shape[-1], len(self.outputs)), np.float32)
        for i, (output, table) in enumerate(zip(self.outputs, self._tables, strict=True)):
            if output.control:
                actions[:, i] = output.action(decision.controls[output.control])
                continue
            uses = table[:, :, None] != REST
            fits = (~uses | (table[:, :, None] == wanted)).all(axis=0)
            actions[:, i] = picks = (fits * (uses & ~covered).sum(axis=0)).argmax(axis=0)
            covered |= (table[:, picks] != REST)[:, None, :]
        return actions
