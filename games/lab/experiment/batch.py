"""Plays one batch of an experiment. This is what a worker runs, on this machine or on a cluster."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.parameters import values_of
from ai.rng import CounterRng
from games.engine.brains.parameters import parameters_of
from games.engine.brains.registry import kind_of
from games.engine.brains.seating import brain_controllers
from games.engine.controllers import BrainController
from games.engine.faults import Fault
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.python import output_relay
from games.engine.python.limits import Limits
from games.engine.python.splitting import in_parts
from games.engine.setup import BrainFile, Setup, with_brain
from games.engine.world import Outcome
from games.lab.executors import game_in_worker


class Candidate(NamedTuple):
    """A variant to try. Candidates that differ only in `values` cost no more than one brain does."""

    brain: BrainFile
    values: Mapping[str, float] = MappingProxyType({})  # for some of its parameters


class Observer(Controller):
    """Watches a batch. It comes after the other controllers, so it sees each decision just after it is made."""

    @abstractmethod
    def result(self, outcomes: Sequence[Outcome]) -> Sequence[Any]:
        """Returns what it saw in each row. That is pickled."""


@dataclass(frozen=True)
class RepeatedSetup(Setup):
    """A batch whose rows play the rounds `repeated`, and then the same rounds again, and so on."""

    repeated: range = range(1)

    def seats(self, round_number: int) -> Ints:
        return super().seats(self.repeated[round_number % len(self.repeated)])

    def rng(self, rounds: range | Ints, *purpose: int) -> CounterRng:
        return super().rng(self.repeated.start + np.array(rounds) % len(self.repeated), *purpose)


@dataclass(frozen=True)
class Batch:
    """Each candidate plays all the `rounds`. Their brains have the same traits, since those set up the world."""

    game: str  # "module:attribute"
    version: str
    setup: Setup
    place: int  # the candidates' place in `setup.brains`
    brains: list[BrainFile]
    candidates: list[tuple[int, dict[str, float]]]  # each has its place in `brains`, and its values
    rounds: range
    limits: Limits
    observe: Callable[[Match, list[int]], Observer] | None  # it is given the match and the candidates' agents


class Played(NamedTuple):
    """Each array has an entry for each row."""

    wins: Mask
    scores: Floats
    rewards: Floats
    faults: Mask
    observations: list[Any]
    first_fault: Fault | None


@output_relay.muted()
def play(batch: Batch) -> list[Played]:
    game = game_in_worker(batch.game, batch.version)
    with batch.limits.imposed():
        return in_parts(
            range(len(batch.candidates) * len(batch.rounds)), lambda rows: _play(game, batch, rows)
        )


def _play(game: Game, batch: Batch, rows: range) -> Played:
    seated = with_brain(batch.setup, batch.place, batch.brains[0])
    setup = RepeatedSetup(
        **{each.name: getattr(seated, each.name) for each in fields(seated)}, repeated=batch.rounds
    )
    agents = [number for number, agent in enumerate(setup.agents) if agent.brain == batch.place]
    with closing(Match(game, setup, rows)) as match:
        match.controllers = [
            *_candidate_controllers(game, batch, setup, rows, agents),
            *brain_controllers(game, setup, rows, skip=agents),
        ]
        # Team mates share a blackboard, so the brains must decide in the same order as in `match`.
        match.controllers.sort(key=lambda controller: setup.agents[controller.agents[0]].brain)
        if observer := batch.observe and batch.observe(match, agents):
            match.controllers.append(observer)
        match.play_out()
    outcomes = [match.world.outcome(row) for row in range(len(rows))]
    return Played(
        wins=np.array([outcome.winner == setup.agents[agents[0]].team for outcome in outcomes]),
        scores=np.array([outcome.scores for outcome in outcomes])[:, agents].mean(axis=1),
        rewards=match.world.rewards()[:, agents].mean(axis=1),
        faults=match.faults[:, agents].sum(axis=1) > 0,
        observations=list(observer.result(outcomes)) if observer else [],
        first_fault=next((fault for (_, agent), fault in match.causes.items() if agent in agents), None),
    )


def _candidate_controllers(
    game: Game, batch: Batch, setup: Setup, rows: range, agents: list[int]
) -> list[Controller]:
    """Makes one controller for each brain. Its parameters are arrays, so each row has values of its own."""
    candidate_in_row = np.array(rows) // len(batch.rounds)
    brain_in_row = np.array([brain for brain, _ in batch.candidates])[candidate_in_row]
    controllers: list[Controller] = []
    for number in np.unique(brain_in_row).tolist():
        brain, own_rows = batch.brains[number], brain_in_row == number
        usual = values_of(parameters_of(brain))
        changed = {name for its_brain, values in batch.candidates if its_brain == number for name in values}
        by_row = {
            name: np.array([values.get(name, usual[name]) for _, values in batch.candidates], float)[
                candidate_in_row[own_rows]
            ]
            for name in changed
        }
        if own_rows.all():
            return [kind_of(brain).controller(game, brain, agents, setup, rows, by_row)]
        by_agent = {name: values.repeat(len(agents)) for name, values in by_row.items()}
        only = own_rows[:, None] & np.isin(np.arange(len(setup.agents)), agents)
        factory = kind_of(brain).factory_with(game, brain, by_agent)
        controllers.append(BrainController(factory, agents, setup, rows, only))
    return controllers
