"""Plays one batch of ordinary rounds, with a network in the learner's seat."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pkgutil import resolve_name

import numpy as np

from ai.arrays import Floats, Json, Mask
from ai.brain import Brain, BrainFactory, Decision, Situation
from ai.messages import N_
from ai.neural import Experience, RolloutCollector
from games.engine.brains.networks import Trained, policy_of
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
    learner: int  # an agent; if its entrant has others with the same brain, they all learn
    rounds: range
    model: Trained
    explore: bool = False
    taught: bool = False  # the brain that `setup` has in the learner's seat is a teacher
    teacher_share: float = 0.0  # the share of the rounds that the teacher plays itself


@dataclass(frozen=True)
class Rollouts:
    experience: Experience
    won: Mask  # for each round that ended
    rewards: Floats  # likewise
    length: float  # their mean, in decisions
    forfeits: Sequence[Sequence[Fault]]  # for each round


def play_batch(request: RolloutRequest, others: Sequence[Controller] = ()) -> Rollouts:
    """`others` are the controllers of any people in the setup."""
    parts = in_parts(request.rounds, lambda rounds: _play(request, rounds, others))
    if len(parts) == 1:
        return parts[0]
    return Rollouts(
        experience=Experience.joined([part.experience for part in parts]),
        won=np.concatenate([part.won for part in parts]),
        rewards=np.concatenate([part.rewards for part in parts]),
        length=sum(len(part.experience) for part in parts) / len(request.rounds),
        forfeits=[faults for part in parts for faults in part.forfeits],
    )


def _play(request: RolloutRequest, rounds: range, others: Sequence[Controller]) -> Rollouts:
    game: Game = resolve_name(request.game)()
    setup, learner = request.setup, request.learner
    team = setup.agents_like(learner)
    with closing(Match(game, setup, rounds)) as match:
        match.controllers = controllers = [*others, *brain_controllers(game, setup, rounds, skip=team)]
        teacher = _Teacher(match, team) if request.taught else None
        policy = policy_of(request.model, game.vocabulary, request.explore)
        collector = RolloutCollector(policy, teacher, request.teacher_share)
        controllers.append(controller := LearnerController(collector, team, setup, rounds, teacher))
        match.play_out()
    outcomes = [match.world.outcome(row) for row in range(len(rounds))]
    timed_out = np.array([outcome.timed_out for outcome in outcomes]).repeat(len(team))
    final = match.world.rewards()[:, team].ravel()
    experience = collector.experience([*controller.earned, final], timed_out)
    return Rollouts(
        experience=experience,
        won=np.array([outcome.winner == setup.agents[learner].team for outcome in outcomes]),
        rewards=final.reshape(len(rounds), -1).mean(axis=1),
        length=len(experience) / len(rounds),
        forfeits=match.forfeits,
    )


class _Teacher:
    """Presents the brain that the setup has in the learner's seat, of whatever kind, as a teacher.

    That brain makes its move in the match as usual. We read the move back, and then the learner's replaces it.
    """

    def __init__(self, match: Match, learners: list[int]) -> None:
        self._match, self._learners = match, learners
        others = [agent for agent in range(len(match.setup.agents)) if agent not in learners]
        [self.controller] = brain_controllers(match.game, match.setup, match.rounds, skip=others)

    def build(self, agents: int) -> Brain:
        return self

    def decide(self, situation: Situation) -> Decision:
        match, game = self._match, self._match.game
        self.controller.control(match, match.world.deciding())
        if match.faults[:, self._learners].any():  # going on would teach the wrong thing
            causes = (faults[-1].summary for faults in match.forfeits if faults)
            cause = next(causes, N_("it returned nonsense"))
            raise InputError("{cause} (a teacher must have an answer every time)", cause=cause)
        decision = Decision(game.vocabulary, len(situation.mask))
        decision.choices = match.choices[:, :, self._learners].reshape(len(match.choices), -1)
        for name, control_range in game.vocabulary.controls.items():
            commands = match.commands[:, self._learners, game.controls.index(name)].ravel()
            decision.controls[name] = commands / control_range.steps
        return decision

    def outline(self) -> Json:
        return {}

    def thoughts(self, agent: int) -> Json:
        row, place = divmod(agent, len(self._learners))
        return self.controller.thoughts(row, self._learners[place])


class LearnerController(BrainController):
    """Notes the reward so far at each of its decisions."""

    def __init__(
        self, factory: BrainFactory, agents: list[int], setup: Setup, rounds: range, teacher: _Teacher | None
    ) -> None:
        super().__init__(factory, agents, setup, rounds)
        self.earned: list[Floats] = []
        self._teacher = teacher

    def control(self, match: Match, deciding: Mask) -> bool:
        if deciding.take(self.slots).any():
            self.earned.append(match.world.rewards().take(self.slots))
        return super().control(match, deciding)

    def close(self) -> None:
        if self._teacher:
            self._teacher.controller.close()
