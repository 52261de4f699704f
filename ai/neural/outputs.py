"""A network's outputs, and how they map to a game's skills and controls.

The last layer gives the *logits* of one output after another. A discrete output has a logit for each
option. A continuous output has two numbers in their place, which set the mean and the standard deviation
of a normal distribution. An *action* has one number for each output: the index of an option, or a value
from -1 to 1.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from pydantic import Field, model_validator

from ai.arrays import Floats, Ints, Json, choose
from ai.brain import REST, Decision, Vocabulary
from ai.controls import BUTTON
from ai.messages import N_
from ai.neural.lstm import sigmoid
from ai.rng import CounterRng
from ai.schema import DefinitionError, Keyword, Keywords, Schema, inside, unknown

MAX_OPTIONS = 101
MASKED = -1000.0  # added to the logit of an option that cannot be picked, which makes its probability 0
MIN_STD = 0.02  # without it a network could stop exploring, and become infinitely sure
WIDEST_GAP = (
    8  # an option whose logit is this far below the best is 3,000 times less likely, so hardly ever picked
)


class Output(Schema):
    name: str = Field(default="", max_length=40, description="For the inspector and reports.")
    skills: Keywords = Field(
        default=(),
        max_length=MAX_OPTIONS,
        description="It picks one of these, or none. `aim+fire` is one option.",
    )
    needs: dict[Keyword, Keyword] = Field(
        default={}, description="For some options, an input. While that is 0, the option cannot be picked."
    )
    control: Keyword | None = Field(
        default=None, description="In place of `skills`: a raw control that it sets."
    )
    low: float | None = Field(
        default=None, alias="from", description="By default, the control's lowest value."
    )
    high: float | None = Field(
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
        if self.skills and (self.low, self.high, self.values) != (None, None, None):
            raise DefinitionError("`from`, `to` and `values` go with `control`, not with `skills`")
        for option in self.needs:
            if option not in self.skills:
                raise DefinitionError(unknown(N_("option"), option, self.skills), ("needs", option))
        return self

    def completed(self, vocabulary: Vocabulary) -> "Output":
        """Checks the output against a game, and returns a copy with its name and range filled in."""
        if self.control is None:
            with inside("skills"):
                channels = [vocabulary.skill(name).channel for bundle in self.bundles for name in bundle]
                self._check_options(vocabulary)
            name = channels[0] if len(set(channels)) == 1 else " / ".join(self.skills)[:40]
            return self.model_copy(update={"name": self.name or name})
        with inside("control"):
            limits = vocabulary.control(self.control)
        low = limits.low if self.low is None else self.low
        high = limits.high if self.high is None else self.high
        if not limits.low <= low < high <= limits.high:
            raise DefinitionError(
                "{control} goes from {least:g} to {most:g}: `from` and `to` must lie in that, in that order",
                control=self.control,
                least=limits.low,
                most=limits.high,
            )
        values = self.values or (2 if limits == BUTTON else None)
        name = self.name or self.control
        return self.model_copy(update={"name": name, "low": low, "high": high, "values": values})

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
        """The number of logits that it takes."""
        return len(self.skills) + 1 if self.skills else self.values or 2

    @property
    def bundles(self) -> list[list[str]]:
        """The skills of each option. The first option, which uses no skill, is left out."""
        return [[name.strip() for name in option.split("+")] for option in self.skills]

    @property
    def options(self) -> list[str]:
        """The names of a discrete output's options."""
        if self.skills:
            return ["none", *self.skills]
        return [] if self.continuous else [f"{value:g}" for value in self.setting(np.arange(self.size))]

    def outline(self) -> Json:
        return {"name": self.name, "options": self.options, "from": self.low, "to": self.high}

    def setting(self, actions: Floats | Ints) -> Floats:
        """Converts actions to settings of its control."""
        assert self.low is not None and self.high is not None
        share = (np.clip(actions, -1, 1) + 1) / 2 if self.continuous else actions / (self.size - 1)
        settings: Floats = self.low + share * (self.high - self.low)
        return settings

    def action(self, settings: Floats) -> Floats:
        """Converts settings of its control to the nearest actions."""
        assert self.low is not None and self.high is not None
        share: Floats = np.clip((settings - self.low) / (self.high - self.low), 0, 1)
        return 2 * share - 1 if self.continuous else np.round(share * (self.size - 1))


def split(outputs: Sequence[Output], logits: Floats) -> Iterator[tuple[Output, Floats]]:
    """Yields each output with its own logits."""
    start = 0
    for output in outputs:
        yield output, logits[..., start : start + output.size]
        start += output.size


def logit_count(outputs: Sequence[Output]) -> int:
    return sum(output.size for output in outputs)


def mask_weights(outputs: Sequence[Output], inputs: Sequence[str]) -> Floats:
    """Returns [input, logit]: what is added to each logit while an input is 0. This is called *action masking*."""
    weights = np.zeros((len(inputs), logit_count(outputs)), np.float32)
    for output, columns in split(outputs, weights):
        for option, sense in output.needs.items():
            columns[inputs.index(sense), output.options.index(option)] = MASKED
    return weights


def best_actions(outputs: Sequence[Output], logits: Floats) -> Floats:
    """Returns each agent's most likely action."""
    actions = np.empty((len(logits), len(outputs)), np.float32)
    for i, (output, part) in enumerate(split(outputs, logits)):
        actions[:, i] = part[:, 0].clip(-1, 1) if output.continuous else part.argmax(axis=1)
    return actions


def sample_actions(outputs: Sequence[Output], logits: Floats, rng: CounterRng, explore: bool) -> Floats:
    """Draws options by their probabilities. Continuous values are drawn only if `explore` is set."""
    actions = np.empty((len(logits), len(outputs)), np.float32)
    uniform = rng.uniform(np.arange(2 * len(outputs))[:, None])
    for i, (output, part) in enumerate(split(outputs, logits)):
        if output.continuous:
            noise = np.sqrt(-2 * np.log1p(-uniform[2 * i])) * np.cos(
                2 * np.pi * uniform[2 * i + 1]
            )  # Box-Muller
            actions[:, i] = part[:, 0] + explore * noise * (MIN_STD + sigmoid(part[:, 1]))
        else:
            options = part.T.copy()  # numpy is several times slower along a last axis this short
            totals = np.exp(options - options.max(axis=0)).cumsum(axis=0)
            actions[:, i] = (totals[:-1] <= uniform[2 * i] * totals[-1]).sum(axis=0)
    return actions


class ActionMap:
    """Converts actions to decisions, and back. It goes by name, so a game may gain new skills."""

    def __init__(self, outputs: Sequence[Output], vocabulary: Vocabulary) -> None:
        self.outputs = [output.completed(vocabulary) for output in outputs]
        self._vocabulary = vocabulary
        self._tables = [self._table(output) for output in outputs]

    def _table(self, output: Output) -> Ints:
        """Returns the skill that each option (a column) chooses on each channel (a row)."""
        table = Decision(self._vocabulary, output.size)
        for option, bundle in enumerate(output.bundles, start=1):
            for skill in bundle:
                table.use(skill, option)
        return table.choices

    def decision(self, actions: Floats) -> Decision:
        """If two outputs use the same channel, the later one counts."""
        decision = Decision(self._vocabulary, len(actions))
        for output, table, column in zip(self.outputs, self._tables, actions.T, strict=True):
            if output.control:
                decision.controls[output.control] = output.setting(column)
            else:
                picked = table.take(column.astype(np.intp), axis=1)
                decision.choices = choose(picked != REST, picked, decision.choices)
        return decision

    def regrets(self, logits: Floats) -> dict[int, Floats]:
        """Says how far each choice's logit is below the best, for every channel that one output has to itself."""
        users = sum(table.any(axis=1) for table in self._tables)
        found = {}
        for (_, own), table in zip(split(self.outputs, logits), self._tables, strict=True):
            gaps = np.minimum((own.max(axis=1, keepdims=True) - own) / WIDEST_GAP, 1)
            for channel in np.flatnonzero(table.any(axis=1) & (users == 1)).tolist():
                found[channel] = np.ones((len(own), 1 + self._vocabulary.skill_counts.item(channel)))
                for option, choice in enumerate(table[channel]):
                    found[channel][:, choice] = np.minimum(found[channel][:, choice], gaps[:, option])
        return found

    def actions(self, decision: Decision) -> Floats:
        """Returns the actions that come nearest to another brain's decision.

        Each output takes the option that adds most of the wanted skills, and no unwanted one. So with the
        outputs `aim+retreat+fire` and `aim+fire`, wanting all three skills switches on the first alone.
        """
        wanted = decision.choices[:, None, :]  # the axes are channel, option and agent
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
