"""What the techniques have in common: a *brain* reads an agent's senses, and chooses its skills.

A *sense* is a named number, such as `distance`, and a *skill* is a named action, such as `chase`. A game
lists both in a `Vocabulary`. At each decision it gives a brain a `Situation`, and gets back a `Decision`.
So a technique works in any game, and a game can use any technique.

One brain decides for a *batch* of agents at once, because numpy is much faster than a loop. Each sense
is an array with one entry for each agent. A *mask* is such an array of booleans, which is True for the agents
that an operation applies to. A single agent is a batch of one.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, cast, runtime_checkable

import numpy as np

from ai.arrays import Floats, Ints, Json, Mask, choose
from ai.blackboard import TeamBoard
from ai.conditions import Condition
from ai.controls import ControlRange
from ai.messages import N_
from ai.rng import CounterRng
from ai.schema import DefinitionError, LintWarning, Location, unknown

__all__ = ["Brain", "BrainFactory", "Decision", "Sense", "Situation", "Skill", "Vocabulary"]

REST = 0  # the choice that means "no skill"
LARGE_BATCH = 1000  # with more agents, arithmetic is quicker than indexing by a mask


@dataclass(frozen=True)
class Sense:
    """A number that an agent knows. Yes and no are 1 and 0."""

    name: str
    meaning: str
    unit: str = ""


@dataclass(frozen=True)
class Skill:
    """Something that an agent can do. Its *channel* (legs, weapon, voice) does one skill at a time.

    The skill does nothing unless the condition `needs` holds. In a behaviour tree it keeps
    running until the condition `until` holds.
    """

    name: str
    channel: str
    meaning: str
    needs: str | None = None
    until: str | None = None


@dataclass(frozen=True)
class Situation:
    """Everything that the game tells a brain. Every array has one entry for each agent."""

    senses: Mapping[str, Floats]
    mask: Mask  # the agents that decide now; a brain must not change its memory of the others
    time: Floats  # the game's clock: seconds, or turns in a turn-based game
    rng: CounterRng  # random numbers, which are new at each decision
    team: TeamBoard | None = None  # numbers that team mates share; without it, each agent is alone


class Decision:
    """`choices[channel, agent]` is the number of the skill that the agent uses on that channel, or REST.

    A brain may also set a game's raw `controls`, such as the throttle. That overrules the skills.
    """

    def __init__(self, vocabulary: Vocabulary, agents: int) -> None:
        self.vocabulary = vocabulary
        self.choices: Ints = np.zeros((len(vocabulary.channels), agents), np.int8)  # all REST
        self.controls: dict[str, Floats] = {}

    def use(self, skill: str, agents: Mask | Ints | int) -> None:
        """Switches a skill on, in place of whatever was chosen on its channel."""
        channel, choice = self.vocabulary.slot(skill)
        choices = self.choices[channel]
        if len(choices) > LARGE_BATCH and isinstance(agents, np.ndarray) and agents.dtype == bool:
            choices[:] = choose(cast(Mask, agents), choice, choices)
        else:
            choices[agents] = choice

    def skills(self, agent: int) -> list[str]:
        return self.vocabulary.names(self.choices[:, agent])


class Brain(Protocol):
    """Decides for a batch of agents during one round. They share the logic, and each has its own memory."""

    def decide(self, situation: Situation) -> Decision: ...

    def thoughts(self, agent: int) -> Json:
        """Explains the agent's latest decision, as plain data for an inspector."""


@runtime_checkable
class HasParts(Protocol):
    """A brain made of states, nodes or goals, which can say which of these parts are in use."""

    def parts(self) -> list[tuple[str, int]]:
        """Lists each part's name, and how deeply it is nested."""

    def active(self) -> Mask:
        """Returns a row for each part: the mask of the agents that used it at their latest decision."""


@runtime_checkable
class HasRegrets(Protocol):
    """A brain that can say how much it would mind using another skill than its favourite."""

    def regrets(self, agents: Ints) -> dict[int, Floats]:
        """Returns [agent, choice] at their latest decision, by channel. 0 is the best choice, and 1 the worst."""


class BrainFactory(Protocol):
    """Holds what was written or trained, and builds a brain from it for any number of agents."""

    def build(self, agents: int) -> Brain: ...

    def outline(self) -> Json:
        """Describes the fixed structure (states, nodes, layers) that `Brain.thoughts` refers to."""


@runtime_checkable
class ListsSenses(Protocol):
    """A factory that knows which senses its brains may read. A game then need not work out the others."""

    def senses_read(self) -> Collection[str] | None:
        """It may also list names that are not senses. None means that any sense may be read."""


@runtime_checkable
class RestartsAgents(Protocol):
    """A factory that can make some agents of a brain forget their round, so that they can begin another."""

    def restart(self, brain: Any, agents: Ints) -> None: ...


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
        self.skill_counts = np.array([[len(names)] for names in self.channels.values()])  # [channel, 1]
        self._slots = {
            name: (channel, choice)
            for channel, names in enumerate(self.channels.values())
            for choice, name in enumerate(names, start=REST + 1)
        }
        self._needs = {skill.name: self.condition(skill.needs) for skill in skills if skill.needs}
        self.needed_senses = {name for needs in self._needs.values() for name in needs.reads}

    def sense(self, name: str) -> Sense:
        if name not in self.senses:
            raise DefinitionError(unknown(N_("sense"), name, self.senses))
        return self.senses[name]

    def control(self, name: str) -> ControlRange:
        if name not in self.controls:
            raise DefinitionError(unknown(N_("control"), name, self.controls))
        return self.controls[name]

    def skill(self, name: str) -> Skill:
        if name not in self.skills:
            raise DefinitionError(unknown(N_("skill"), name, self.skills))
        return self.skills[name]

    def condition(self, text: str, *extra_senses: str) -> Condition:
        return Condition(text, [*self.senses, *extra_senses])

    def slot(self, skill: str) -> tuple[int, int]:
        """Returns the number of a skill's channel, and the skill's number within that channel."""
        return self._slots[skill]

    def names(self, choices: Ints) -> list[str]:
        """Names the skills in one agent's column of `Decision.choices`."""
        channels = zip(self.channels.values(), choices, strict=True)
        return [skills[choice - 1] for skills, choice in channels if choice != REST]

    def choices_for(self, skill_lists: Sequence[Sequence[str]]) -> Ints:
        """Makes a column of `Decision.choices` for each list, and an empty one at the end, which -1 picks."""
        decision = Decision(self, len(skill_lists) + 1)
        for number, skills in enumerate(skill_lists):
            for skill in skills:
                decision.use(skill, number)
        return decision.choices

    def overruled(
        self, skills: Sequence[str], location: Location, later: Sequence[str] = ()
    ) -> Iterator[LintWarning]:
        """Warns of each skill that loses its channel. `later` are always used after them, at the same decision."""
        last = {self.skill(name).channel: name for name in (*skills, *later)}
        for name in skills:
            channel = self.skill(name).channel
            if last[channel] != name:
                problem = N_("{last!r} overrules {name!r}: both use the channel {channel!r}")
                yield LintWarning(problem.format(last=last[channel], name=name, channel=channel), location)

    def drop_unusable(self, decision: Decision, senses: Mapping[str, Floats]) -> None:
        """Switches off each chosen skill whose `needs` condition does not hold."""
        for name, needs in self._needs.items():
            channel, choice = self._slots[name]
            chosen = decision.choices[channel] == choice
            if np.count_nonzero(chosen):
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
