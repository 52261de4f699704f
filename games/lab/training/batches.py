"""Plays one batch of ordinary rounds, with a network in the pupil's seat."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pkgutil import resolve_name

import numpy as np

from ai.arrays import Floats, Json, Mask
from ai.brain import Brain, BrainFactory, Decision, Situation
from ai.neural import Experience, Model, Policy, RolloutCollector
from games.engine.brains.seating import brain_controllers
from games.engine.controllers import BrainController
from games.engine.errors import InputError
from games.engine.faults import Fault
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.python.splitting import in_parts
from games.engine.setup import Setup


@dataclass(frozen=True)
class RolloutRequest:
    """All that another process needs to play a batch."""

    game: str  # as `Game.reference`
    setup: Setup
    pupil: int  # an agent
    rounds: range
    model: Model
    explore: bool = False
    taught: bool = False  # the brain that `setup` has in the pupil's seat is a teacher
    teacher_share: float = 0.0  # of the rounds, which it then plays itself


@dataclass(frozen=True)
class Rollouts:
    experience: Experience
    won: Mask  # for each round
    reward: float  # of a round, on average
    forfeits: Sequence[Sequence[Fault]]  # for each round


def play_batch(order: RolloutRequest, others: Sequence[Controller] = ()) -> Rollouts:
    """`others` are for any people in the setup."""
    parts = in_parts(order.rounds, lambda rounds: _play(order, rounds, others))
    if len(parts) == 1:
        return parts[0]
    return Rollouts(
        experience=Experience.joined([part.experience for part in parts]),
        won=np.concatenate([part.won for part in parts]),
        reward=sum(part.reward * len(part.won) for part in parts) / len(order.rounds),
        forfeits=[faults for part in parts for faults in part.forfeits],
    )


def _play(order: RolloutRequest, rounds: range, others: Sequence[Controller]) -> Rollouts:
    game: Game = resolve_name(order.game)()
    setup, pupil = order.setup, order.pupil
    with closing(Match(game, setup, rounds)) as match:
        match.controllers = controllers = [*others, *brain_controllers(game, setup, rounds, skip=[pupil])]
        teacher = _Advice(match, pupil) if order.taught else None
        log = RolloutCollector(
            Policy(order.model, game.vocabulary, order.explore), teacher, order.teacher_share
        )
        controllers.append(learner := _Pupil(log, pupil, setup, rounds, teacher))
        match.play_out()
    outcomes = [match.world.outcome(row) for row in range(len(rounds))]
    final = match.world.rewards()[:, pupil]
    return Rollouts(
        experience=log.experience([*learner.earned, final], np.array([each.timed_out for each in outcomes])),
        won=np.array([outcome.winner == setup.agents[pupil].team for outcome in outcomes]),
        reward=float(final.mean()),
        forfeits=match.forfeits,
    )


class _Advice:
    """The brain that has the pupil's seat in the setup, of whatever kind, as a blueprint for a teacher.

    It makes its move in the match as usual. That is read back, and then the pupil's takes its place.
    """

    def __init__(self, match: Match, pupil: int) -> None:
        self._match, self._pupil = match, pupil
        others = [agent for agent in range(len(match.setup.agents)) if agent != pupil]
        [self.controller] = brain_controllers(match.game, match.setup, match.rounds, skip=others)

    def build(self, agents: int) -> Brain:
        return self

    def decide(self, situation: Situation) -> Decision:
        match, game = self._match, self._match.game
        self.controller.control(match, match.world.deciding())
        if match.faults[:, self._pupil].any():  # going on would teach the wrong thing
            cause = next((faults[-1].summary for faults in match.forfeits if faults), "it returned nonsense")
            raise InputError("{cause} (a teacher must have an answer every time)", cause=cause)
        decision = Decision(game.vocabulary, len(situation.mask))
        decision.choices = match.choices[:, :, self._pupil].copy()
        for name, lever in game.vocabulary.controls.items():
            decision.controls[name] = match.commands[:, self._pupil, game.controls.index(name)] / lever.steps
        return decision

    def outline(self) -> Json:
        return {}

    def thoughts(self, agent: int) -> Json:
        return self.controller.thoughts(agent, self._pupil)


class _Pupil(BrainController):
    """Notes the reward so far at each of its decisions."""

    def __init__(
        self, factory: BrainFactory, agent: int, setup: Setup, rounds: range, teacher: _Advice | None
    ) -> None:
        super().__init__(factory, [agent], setup, rounds)
        self.earned: list[Floats] = []
        self._teacher = teacher

    def control(self, match: Match, deciding: Mask) -> bool:
        if deciding[:, self.agents[0]].any():
            self.earned.append(match.world.rewards()[:, self.agents[0]])
        return super().control(match, deciding)

    def close(self) -> None:
        if self._teacher:
            self._teacher.controller.close()
