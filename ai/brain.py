"""What every technique has in common: a brain maps named senses to named skills.

Brains work on batches. Each sense is an array with one entry for each agent, and a boolean mask
says which agents a piece of logic applies to. One agent is simply a batch of one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, cast, runtime_checkable

import numpy as np

from ai.arrays import Floats, Ints, Json, Mask, choose
from ai.blackboard import TeamBoard
from ai.conditions import Condition
from ai.controls import ControlRange
from ai.rng import CounterRng
from ai.schema import DefinitionError, unknown

__all__ = ["Brain", "BrainFactory", "Decision", "Sense", "Situation", "Skill", "Vocabulary"]

REST = 0
"""The choice of a channel on which no skill is in use."""


@dataclass(frozen=True)
class Sense:
    """A number that an agent knows. Yes and no are 1 and 0."""

    name: str
    meaning: str
    unit: str = ""


@dataclass(frozen=True)
class Skill:
    """Something that an agent can do. A channel (legs, weapon, voice) does one thing at a time.

    The skill does nothing unless the condition `needs` holds. In a behaviour tree it keeps
    running until the condition `until` holds.
    """

    name: str
    channel: str
    meaning: str
    needs: str | None = None
    until: str | None = None


class Vocabulary:
    """The senses and skills that a game offers its brains, and any raw controls that they may set."""

    def __init__(
        self,
        senses: Sequence[Sense],
        skills: Sequence[Skill],
        controls: Mapping[str, ControlRange] | None = None,
    ) -> None:
        self.controls = dict(controls or {})
        self.senses = {sense.name: sense for sense in senses}
        self.skills = {skill.name: skill for skill in skills}
        self.channels: dict[str, list[str]] = {}
        for skill in skills:
            self.channels.setdefault(skill.channel, []).append(skill.name)
        self._slots = {
            name: (channel, choice)
            for channel, names in enumerate(self.channels.values())
            for choice, name in enumerate(names, start=REST + 1)
        }
        self._needs = {skill.name: self.condition(skill.needs) for skill in skills if skill.needs}

    def sense(self, name: str) -> Sense:
        if name not in self.senses:
            raise DefinitionError(unknown("sense", name, self.senses))
        return self.senses[name]

    def control(self, name: str) -> ControlRange:
        if name not in self.controls:
            raise DefinitionError(unknown("control", name, self.controls))
        return self.controls[name]

    def skill(self, name: str) -> Skill:
        if name not in self.skills:
            raise DefinitionError(unknown("skill", name, self.skills))
        return self.skills[name]

    def condition(self, text: str, *extra_senses: str) -> Condition:
        return Condition(text, [*self.senses, *extra_senses])

    def slot(self, skill: str) -> tuple[int, int]:
        """The number of a skill's channel, and the choice that stands for the skill there."""
        return self._slots[skill]

    def names(self, choices: Ints) -> list[str]:
        """The skills in one agent's column of a decision."""
        channels = zip(self.channels.values(), choices, strict=True)
        return [skills[choice - 1] for skills, choice in channels if choice != REST]

    def drop_unusable(self, decision: "Decision", senses: Mapping[str, Floats]) -> None:
        """Rests each channel whose chosen skill lacks what it needs."""
        for name, needs in self._needs.items():
            channel, choice = self._slots[name]
            chosen = decision.choices[channel] == choice
            decision.choices[channel, chosen & ~needs.holds(senses, chosen)] = REST


class AnyVocabulary(Vocabulary):
    """Accepts every name, so that a brain's structure can be checked without a game."""

    def __init__(self) -> None:
        super().__init__((), ())

    def sense(self, name: str) -> Sense:
        return Sense(name, meaning="")

    def control(self, name: str) -> ControlRange:
        return ControlRange(-np.inf, np.inf, 1)

    def skill(self, name: str) -> Skill:
        return Skill(name, channel=name, meaning="")

    def condition(self, text: str, *extra_senses: str) -> Condition:
        return Condition(text)


@dataclass(frozen=True)
class Situation:
    """All that a brain is told. Every array has one entry for each agent."""

    senses: Mapping[str, Floats]
    mask: Mask  # who decides now; the others must be left exactly as they are
    time: Floats  # the game's clock: seconds, or turns in a turn-based game
    rng: CounterRng  # fresh at each decision
    team: TeamBoard | None = None  # without it, each agent is a team of its own


class Decision:
    """One skill, or none, on each channel for each agent: `choices[channel, agent]`.

    A raw control that is in `controls` gets that setting, whatever the skills would have made of it.
    """

    def __init__(self, vocabulary: Vocabulary, agents: int) -> None:
        self.vocabulary = vocabulary
        self.choices: Ints = np.full((len(vocabulary.channels), agents), REST, np.int8)
        self.controls: dict[str, Floats] = {}

    def use(self, skill: str, agents: Mask | Ints | int) -> None:
        """Switches a skill on, in place of whatever was chosen on its channel."""
        channel, choice = self.vocabulary.slot(skill)
        choices = self.choices[channel]
        if isinstance(agents, np.ndarray) and agents.dtype == bool:
            choices[:] = choose(cast(Mask, agents), choice, choices)
        else:
            choices[agents] = choice

    def skills(self, agent: int) -> list[str]:
        return self.vocabulary.names(self.choices[:, agent])


class Brain(Protocol):
    """A batch of agents that think alike, each with its own memory, for one round."""

    def decide(self, situation: Situation) -> Decision: ...

    def thoughts(self, agent: int) -> Json:
        """Why the agent made its latest decision, as plain data for an inspector."""


@runtime_checkable
class HasParts(Protocol):
    """A brain made of states, nodes or goals, which can say for a whole batch which of them are at work."""

    def parts(self) -> list[tuple[str, int]]:
        """Each one's name, and its depth among the others."""

    def active(self) -> Mask:
        """[part, agent], as of each agent's latest decision."""


class BrainFactory(Protocol):
    """A brain as it was written or trained, before it has any agents."""

    def build(self, agents: int) -> Brain: ...

    def outline(self) -> Json:
        """The fixed structure (states, nodes, layers) that `Brain.thoughts` refers to."""
