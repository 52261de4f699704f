"""Plays one heat. This is what runs in a worker, here or on a cluster."""

import statistics
import time
from contextlib import closing
from dataclasses import fields, replace
from pkgutil import resolve_name

import numpy as np

from ai.arrays import Array, Ints, Json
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
from games.lab.tournament.entrants import plain
from games.lab.tournament.map_setup import MultiSeedSetup
from games.lab.tournament.plan import version_of
from games.lab.tournament.results_db import DRAW, NOBODY, ROUND, BatchResult, FaultRecord
from games.lab.tournament.schedule import TournamentBatch
from games.lab.tournament.usage_stats import UsageCounter

AUDITION_DECISIONS = 100


@output_relay.muted()
def play(heat: TournamentBatch) -> tuple[BatchResult, Json]:
    """The results, and what was seen of each entrant."""
    game: Game = resolve_name(heat.game)()
    if version_of(game) != heat.version:
        raise InputError(
            "a worker has Mindfield {version}, but this is {version2}",
            version=version_of(game),
            version2=heat.version,
        )
    with heat.limits.imposed():
        parts = in_parts(
            range(len(heat.seeds)),
            lambda rows: _play(game, replace(heat, seeds=heat.seeds[rows], lineups=heat.lineups[rows])),
        )
    if len(parts) == 1:
        return parts[0]
    rounds = np.concatenate([played.rounds for played, _ in parts])
    slips = [slip for played, _ in parts for slip in played.slips]
    return BatchResult(heat.number, rounds, slips), {"parts": [notes for _, notes in parts]}


def _play(game: Game, heat: TournamentBatch) -> tuple[BatchResult, Json]:
    entrants = np.full((len(heat.seeds), len(heat.stage.setup.agents)), NOBODY)  # [row, agent]
    brains = np.array([agent.brain for agent in heat.stage.setup.agents])
    for side, agent in enumerate(heat.stage.agents):  # in a crowd, an entrant has many more like it
        entrants[:, brains == brains[agent]] = heat.lineups[:, side, None]
    with closing(_open_match(game, heat, entrants)) as match:
        if heat.audition:
            cost = _time_decisions(match, heat.stage.agents[0])
            notes: Json = {"costs": {str(entrant): cost for entrant in heat.brains}}
            return BatchResult(heat.number, np.zeros(0, ROUND), _slips(match, heat)), notes
        census = UsageCounter(match, entrants)
        match.controllers = [*match.controllers, census]
        match.play_out()
    outcomes = [match.world.outcome(row) for row in match.rounds]
    played = BatchResult(heat.number, _rounds(match, heat, outcomes), _slips(match, heat))
    return played, census.notes(outcomes) | {"map": heat.map}


def _open_match(game: Game, heat: TournamentBatch, entrants: Ints) -> Match:
    seated = heat.stage.seat([heat.brains[entrant] for entrant in heat.lineups[0].tolist()])
    own = {field.name: getattr(seated, field.name) for field in fields(seated)}
    setup, rows = MultiSeedSetup(**own, seeds=tuple(heat.seeds.tolist())), range(len(heat.seeds))
    if (heat.lineups == heat.lineups[0]).all():
        return new_match(game, setup, rows)
    shared = [
        BrainController(factory_of(game, brain), heat.stage.agents, setup, rows, only=entrants == entrant)
        for entrant, brain in heat.brains.items()
    ]
    return Match(game, setup, rows, [*shared, *brain_controllers(game, setup, rows, skip=heat.stage.agents)])


def _time_decisions(match: Match, agent: int) -> float | None:
    """The median seconds from senses to commands for one agent alone, as in a game with one of them."""
    seconds: list[float] = []
    while not match.finished and len(seconds) < AUDITION_DECISIONS:
        deciding = match.update_senses()
        for controller in match.controllers:
            start = time.perf_counter()
            controller.control(match, deciding)
            if agent in controller.agents and deciding[0, agent]:
                seconds.append(time.perf_counter() - start)
        match.advance()
    return None if match.forfeits[0] or not seconds else statistics.median(seconds)


def _rounds(match: Match, heat: TournamentBatch, outcomes: list[Outcome]) -> Array:
    agents, rounds = heat.stage.agents, np.zeros(len(outcomes), ROUND)
    first_team = match.setup.agents[agents[0]].team
    rounds["map"], rounds["seed"], rounds["length"] = heat.map, heat.seeds, match.world.clock()
    rounds["winner"] = [DRAW if each.winner is None else each.winner != first_team for each in outcomes]
    rounds["checksum"] = [match.world.checksum(row) for row in match.rounds]
    rounds["entrants"] = NOBODY
    for side, agent in enumerate(agents):
        rounds["entrants"][:, side] = heat.lineups[:, side]
        rounds["scores"][:, side] = [outcome.scores[agent] for outcome in outcomes]
        rounds["faults"][:, side] = match.faults[:, agent]
    return rounds


def _slips(match: Match, heat: TournamentBatch) -> list[FaultRecord]:
    """Only Python and ONNX brains forfeit, and their heats have one line-up."""
    slips = []
    for agent, entrant in zip(heat.stage.agents, heat.lineups[0].tolist(), strict=True):
        tally = FaultTally()
        for row in match.rounds:
            tally.add_round([match.causes[row, agent]] if (row, agent) in match.causes else [])
        for fault, rounds in tally.kinds():
            file_and_line = fault.place.replace("\\", "/").rpartition("/")[2]
            problem = plain(without_home(fault.problem))
            slips.append(FaultRecord(entrant, plain(file_and_line), problem, rounds, fault.costly))
    return slips
