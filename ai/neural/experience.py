"""How a trainer meets a game: a brain goes out to play a batch of whole episodes, and takes notes."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.brain import Brain, BrainFactory, Decision, Situation
from ai.neural.model import Model
from ai.neural.network_brain import NetworkBrain
from ai.neural.policy import Policy


@dataclass(frozen=True)
class Experience:
    """Every array has a row for each decision. Episodes lie one after another, each in order of time."""

    senses: Floats
    memories: Floats  # before the decision
    scores: Floats
    actions: Floats
    advice: Floats  # the teacher's actions; without a teacher it has no columns
    rewards: Floats  # what followed the decision
    last: Mask  # the episode ends here
    timed_out: Mask  # and that was only the clock's doing

    def __len__(self) -> int:
        return len(self.last)

    def __getitem__(self, rows: slice | Mask) -> "Experience":
        return Experience(*(getattr(self, field.name)[rows] for field in fields(self)))

    @classmethod
    def joined(cls, parts: Sequence["Experience"]) -> "Experience":
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    @classmethod
    def watched(cls, senses: Floats, advice: Floats) -> "Experience":
        """One episode that a teacher played alone."""
        count = len(senses)
        nothing, last = np.zeros((count, 0), np.float32), np.arange(count) == count - 1
        return cls(senses, nothing, nothing, advice, advice, np.zeros(count), last, np.zeros(count, bool))

    def sequences(self, length: int) -> tuple[Ints, Mask]:
        """Its episodes cut into runs of rows [sequence, place], and which places are real and not padding.

        Episodes of 3 and 2 rows, at length 2, give [0, 1], [2, 2] and [3, 4]. The second 2 is padding.
        """
        rows, ends = np.arange(len(self)), np.flatnonzero(self.last)
        episodes = np.searchsorted(ends, rows)
        firsts = rows[(rows - np.append(0, ends + 1)[episodes]) % length == 0]
        runs, end = firsts[:, None] + np.arange(length), ends[episodes[firsts], None]
        return np.minimum(runs, end), runs <= end

    def seen_by(self, model: Model) -> "Experience":
        """With the memories and scores that `model` would have had in these episodes."""
        memories = np.zeros((len(self), model.memory_size), np.float32)
        rows = np.flatnonzero(np.append(True, self.last[:-1]))  # every episode's first
        while model.memory_size and len(rows := rows[~self.last[rows]]):
            memories[rows + 1] = model.step(self.senses[rows], memories[rows])[1]
            rows += 1
        return replace(self, memories=memories, scores=model.step(self.senses, memories)[0])


class RolloutCollector:
    """A blueprint for one batch. Its brain plays a policy, and writes down what it saw and did.

    A `teacher` is asked what it would have done, and for the first `teacher_share` of the agents that is done.
    """

    def __init__(
        self, policy: Policy, teacher: BrainFactory | None = None, teacher_share: float = 0.0
    ) -> None:
        self._policy = policy
        self._teacher = teacher
        self._teacher_share = teacher_share
        self._pages: list[tuple[Array, ...]] = []

    def build(self, agents: int) -> Brain:
        self._pupil = NetworkBrain(self._policy, agents)
        self._guide = self._teacher.build(agents) if self._teacher else None
        self._guided = slice(round(self._teacher_share * agents))
        return self

    def decide(self, situation: Situation) -> Decision:
        wiring, actions = self._policy.wiring, self._pupil.actions
        agents, senses, recalled, answer = self._pupil.think(situation)
        advice = actions[:, :0]
        if self._guide:
            advice = wiring.actions(self._guide.decide(situation))
            actions[self._guided] = advice[self._guided]
        self._pages.append((agents, senses, recalled, answer.scores, actions[agents], advice[agents]))
        return wiring.decision(actions)

    def experience(self, earned: Sequence[Floats], timed_out: Mask) -> Experience:
        """`earned` is each agent's reward so far: before each call of `decide`, and then at the end."""
        agents, *columns = map(np.concatenate, zip(*self._pages, strict=True))
        before = np.concatenate(
            [so_far[page[0]] for so_far, page in zip(earned[:-1], self._pages, strict=True)]
        )
        order = np.argsort(agents, kind="stable")
        agents, before = agents[order], before[order]
        last = np.append(agents[1:] != agents[:-1], True)
        with np.errstate(invalid="ignore"):  # rewards too large to add up are the trainer's to report
            rewards = np.where(last, earned[-1][agents], np.roll(before, -1)) - before
        senses, memories, scores, actions, advice = (column.take(order, axis=0) for column in columns)
        return Experience(senses, memories, scores, actions, advice, rewards, last, last & timed_out[agents])

    def outline(self) -> Json:
        return self._policy.outline()

    def thoughts(self, agent: int) -> Json:
        return {}
