"""What a trainer learns from: a record of each decision in a batch of whole episodes."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Protocol

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.brain import Brain, BrainFactory, Decision, Situation
from ai.neural.model import Model
from ai.neural.network_brain import NetworkBrain, PolicyProtocol


@dataclass(frozen=True)
class Experience:
    """Every array has a row for each decision. Episodes lie one after another, each in order of time."""

    senses: Floats
    memories: Floats  # before the decision
    logits: Floats
    actions: Floats
    teacher_actions: Floats  # it has no columns if there is no teacher
    rewards: Floats  # what followed the decision
    last: Mask  # the episode ends here
    timed_out: Mask  # the episode ends here because time ran out

    def __len__(self) -> int:
        return len(self.last)

    def __getitem__(self, rows: slice | Mask) -> "Experience":
        return Experience(*(getattr(self, field.name)[rows] for field in fields(self)))

    @classmethod
    def joined(cls, parts: Sequence["Experience"]) -> "Experience":
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    @classmethod
    def watched(cls, senses: Floats, actions: Floats) -> "Experience":
        """Makes the experience of one episode that a teacher played alone."""
        count = len(senses)
        nothing, last = np.zeros((count, 0), np.float32), np.arange(count) == count - 1
        return cls(senses, nothing, nothing, actions, actions, np.zeros(count), last, np.zeros(count, bool))

    def sequences(self, length: int) -> tuple[Ints, Mask]:
        """Cuts the episodes into sequences of row numbers. The mask is False where one is padded.

        Episodes of 3 and 2 rows, at length 2, give [0, 1], [2, 2] and [3, 4]. The second 2 is padding.
        """
        rows, ends = np.arange(len(self)), np.flatnonzero(self.last)
        episodes = np.searchsorted(ends, rows)
        firsts = rows[(rows - np.append(0, ends + 1)[episodes]) % length == 0]
        runs, end = firsts[:, None] + np.arange(length), ends[episodes[firsts], None]
        return np.minimum(runs, end), runs <= end

    def as_played_by(self, model: Model) -> "Experience":
        """Returns a copy with the memories and logits that `model` would have had in these episodes."""
        memories = np.zeros((len(self), model.memory_size), np.float32)
        rows = np.flatnonzero(np.append(True, self.last[:-1]))  # the first of each episode
        while model.memory_size and len(rows := rows[~self.last[rows]]):
            memories[rows + 1] = model.step(self.senses[rows], memories[rows])[1]
            rows += 1
        return replace(self, memories=memories, logits=model.step(self.senses, memories)[0])


class LearningPolicy(PolicyProtocol, Protocol):
    """A policy in training, whose `model` may be replaced by a newer one."""

    model: Any

    def restart(self, brain: NetworkBrain, agents: Ints) -> None: ...

    def outline(self) -> Json: ...


class RolloutCollector:
    """A brain that plays a policy for one batch, and records what it saw and did.

    A `teacher` is also asked what it would do. The first `teacher_share` of the agents follow the teacher.
    """

    def __init__(
        self, policy: LearningPolicy, teacher: BrainFactory | None = None, teacher_share: float = 0.0
    ) -> None:
        self._policy = policy
        self._teacher = teacher
        self._teacher_share = teacher_share
        self._steps: list[tuple[Array, ...]] = []
        self.recorded = 0  # decisions that it has not handed over yet

    def build(self, agents: int) -> Brain:
        self._learner = NetworkBrain(self._policy, agents)
        self._teacher_brain = self._teacher.build(agents) if self._teacher else None
        self.episodes: Ints = np.arange(agents)  # the number of the one that each agent is in
        self._episode_count = agents
        self._follow_teacher = slice(round(self._teacher_share * agents))
        return self

    def use(self, model: object) -> None:
        """Goes on with newer weights."""
        self._policy.model = model

    def restart(self, brain: Brain, agents: Ints) -> None:
        """Begins a new episode for these agents. A teacher would not forget the old one."""
        self._policy.restart(self._learner, agents)
        self.episodes[agents] = self._episode_count + np.arange(len(agents))
        self._episode_count += len(agents)

    def decide(self, situation: Situation) -> Decision:
        action_map, actions = self._policy.action_map, self._learner.actions
        agents, senses, memory, result = self._learner.forward(situation)
        taught = actions[:, :0]
        if self._teacher_brain:
            taught = action_map.actions(self._teacher_brain.decide(situation))
            actions[self._follow_teacher] = taught[self._follow_teacher]
        self.recorded += len(agents)
        done = actions[agents], taught[agents]
        self._steps.append((agents, self.episodes[agents], senses, memory, result.logits, *done))
        return action_map.decision(actions)

    def experience(self, earned: Sequence[Floats], timed_out: Mask) -> Experience:
        """Hands over what it has recorded, and numbers the episodes afresh.

        `earned` has the reward so far: of each agent before each call of `decide`, and then of each episode.
        """
        steps, self._steps, self.recorded = self._steps, [], 0
        _, episodes, *columns = map(np.concatenate, zip(*steps, strict=True))
        before = np.concatenate([so_far[step[0]] for so_far, step in zip(earned[:-1], steps, strict=True)])
        order = np.argsort(episodes, kind="stable")
        episodes, before = episodes[order], before[order]
        last = np.append(episodes[1:] != episodes[:-1], True)
        with np.errstate(invalid="ignore"):  # the trainer reports rewards that are too large to add up
            rewards = np.where(last, earned[-1][episodes], np.roll(before, -1)) - before
        senses, memories, logits, actions, taught = (column.take(order, axis=0) for column in columns)
        self.episodes, self._episode_count = np.arange(len(self.episodes)), len(self.episodes)
        return Experience(
            senses, memories, logits, actions, taught, rewards, last, last & timed_out[episodes]
        )

    def senses_read(self) -> tuple[str, ...] | None:
        return None if self._teacher else self._policy.inputs

    def outline(self) -> Json:
        return self._policy.outline()

    def thoughts(self, agent: int) -> Json:
        return {}
