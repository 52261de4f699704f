"""Plays one batch of a tournament. This is what a worker runs, on this machine or on a cluster."""

import time
from contextlib import closing
from dataclasses import fields, replace

import numpy as np

from ai.arrays import Array, Ints, Json
from ai.messages import N_
from games.engine.brains.loading import factory_of
from games.engine.brains.seating import brain_controllers, new_match
from games.engine.controllers import BrainController
from games.engine.errors import InputError
from games.engine.faults import FaultTally
from games.engine.game import Game
from games.engine.match import Match
from games.engine.python import output_relay
from games.engine.python.splitting import in_parts
from games.engine.system.privacy import without_home
from games.engine.world import Outcome
from games.lab.executors import game_in_worker
from games.lab.intervals import UNKNOWN, Estimate, median_of
from games.lab.text import one_line
from games.lab.tournament.map_setup import MultiSeedSetup
from games.lab.tournament.results_db import DRAW, NOBODY, ROUND, BatchResult, FaultRecord
from games.lab.tournament.schedule import TournamentBatch
from games.lab.tournament.usage_stats import UsageCounter

TRIAL_DECISIONS = 100


@output_relay.muted()
def play(batch: TournamentBatch) -> tuple[BatchResult, Json]:
    """Returns the results, and notes on how each entrant behaved."""
    game = game_in_worker(batch.game, batch.version)
    with batch.limits.imposed():
        parts = in_parts(
            range(len(batch.seeds)),
            lambda rows: _play(
                game,
                replace(
                    batch, seeds=batch.seeds[rows], groups=batch.groups[rows], lineups=batch.lineups[rows]
                ),
            ),
        )
    if len(parts) == 1:
        return parts[0]
    rounds = np.concatenate([played.rounds for played, _ in parts])
    fault_records = [record for played, _ in parts for record in played.fault_records]
    return BatchResult(batch.number, rounds, fault_records), {"parts": [notes for _, notes in parts]}


def _play(game: Game, batch: TournamentBatch) -> tuple[BatchResult, Json]:
    entrants = np.full((len(batch.seeds), len(batch.map_setup.setup.agents)), NOBODY)  # [row, agent]
    brains = np.array([agent.brain for agent in batch.map_setup.setup.agents])
    for side, agent in enumerate(batch.map_setup.agents):  # in a crowd, an entrant plays many agents
        entrants[:, brains == brains[agent]] = batch.lineups[:, side, None]
    with closing(_open_match(game, batch, entrants)) as match:
        if batch.is_trial:
            cost, *interval = _time_decisions(match, batch.map_setup.agents[0])
            notes: Json = {
                "costs": {str(entrant): cost for entrant in batch.brains},
                "cost_interval": interval,
            }
            return BatchResult(batch.number, np.zeros(0, ROUND), _fault_records(match, batch)), notes
        counter = UsageCounter(match, entrants, batch.groups)
        match.controllers = [*match.controllers, counter]
        match.play_out()
    outcomes = [match.world.outcome(row) for row in match.rounds]
    played = BatchResult(batch.number, _rounds(match, batch, outcomes), _fault_records(match, batch))
    played.fault_records.extend(_faults_of_rival(match, np.flatnonzero(entrants[0] == NOBODY).tolist()))
    return played, counter.notes(outcomes) | {"map": batch.map}


def _open_match(game: Game, batch: TournamentBatch, entrants: Ints) -> Match:
    seated = batch.map_setup.seat([batch.brains[entrant] for entrant in batch.lineups[0].tolist()])
    own = {field.name: getattr(seated, field.name) for field in fields(seated)}
    setup, rows = MultiSeedSetup(**own, seeds=tuple(batch.seeds.tolist())), range(len(batch.seeds))
    if (batch.lineups == batch.lineups[0]).all():
        return new_match(game, setup, rows)
    agents = np.flatnonzero(entrants[0] != NOBODY).tolist()
    shared = [
        BrainController(factory_of(game, brain), agents, setup, rows, only=entrants == entrant)
        for entrant, brain in batch.brains.items()
    ]
    return Match(game, setup, rows, [*shared, *brain_controllers(game, setup, rows, skip=agents)])


def _time_decisions(match: Match, agent: int) -> Estimate:
    """Measures the median time from senses to commands for one agent alone, in seconds."""
    seconds: list[float] = []
    while not match.finished and len(seconds) < TRIAL_DECISIONS:
        deciding = match.update_senses()
        for controller in match.controllers:
            start = time.perf_counter()
            controller.control(match, deciding)
            if agent in controller.agents and deciding[0, agent]:
                seconds.append(time.perf_counter() - start)
        match.advance()
    return UNKNOWN if match.forfeits[0] or not seconds else median_of(seconds)


def _rounds(match: Match, batch: TournamentBatch, outcomes: list[Outcome]) -> Array:
    agents, rounds = batch.map_setup.agents, np.zeros(len(outcomes), ROUND)
    first_team = match.setup.agents[agents[0]].team
    rounds["matchup"], rounds["seed"], rounds["length"] = batch.matchup, batch.seeds, match.world.clock()
    rounds["winner"] = [DRAW if each.winner is None else each.winner != first_team for each in outcomes]
    rounds["checksum"] = [match.world.checksum(row) for row in match.rounds]
    rounds["entrants"] = NOBODY
    for side, agent in enumerate(agents):
        rounds["entrants"][:, side] = batch.lineups[:, side]
        rounds["scores"][:, side] = [outcome.scores[agent] for outcome in outcomes]
        rounds["faults"][:, side] = match.faults[:, match.setup.agents_like(agent)].any(axis=1)
    return rounds


def _fault_records(match: Match, batch: TournamentBatch) -> list[FaultRecord]:
    """Only brains that run their own code can forfeit, and their batches have a single line-up."""
    seated = zip(batch.map_setup.agents, batch.lineups[0].tolist(), strict=True)
    teams = [(match.setup.agents_like(agent), entrant) for agent, entrant in seated]
    return [record for agents, entrant in teams for record in _faults_of(match, agents, entrant)]


def _faults_of_rival(match: Match, agents: list[int]) -> list[FaultRecord]:
    """A rival cannot be withdrawn as an entrant is, so one that hangs or crashes stops the tournament."""
    records = _faults_of(match, agents, NOBODY)
    if costly := next((record for record in records if record.costly), None):
        problem = N_("a rival hung or crashed, so it is no fair test: {place}: {problem}")
        raise InputError(problem, place=costly.place, problem=costly.problem)
    return records


def _faults_of(match: Match, agents: list[int], entrant: int) -> list[FaultRecord]:
    tally, records = FaultTally(), []
    for row in match.rounds if match.causes else ():
        tally.add_round(match.causes[row, agent] for agent in agents if (row, agent) in match.causes)
    for fault, rounds in tally.kinds():
        file_and_line = fault.place.replace("\\", "/").rpartition("/")[2]
        problem = one_line(without_home(fault.problem))
        records.append(FaultRecord(entrant, one_line(file_and_line), problem, rounds, fault.costly))
    return records
