"""Deals the rounds into *heats*: batches that one process plays from start to finish.

A brain's decision costs nearly the same for a thousand agents as for fifty. So a heat is not one
pairing but a square of the table of pairings: five brains against five others make 25 pairings for
the price of ten decisions, where one pairing at a time would take fifty. The deal follows from the
plan alone, so results do not depend on how many processes there are.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

import numpy as np

from ai.arrays import Ints
from games.engine.brains.registry import kind_of
from games.engine.files.documents import read_traits
from games.engine.python.limits import Limits
from games.engine.setup import BrainFile
from games.lab.tournament.map_setup import MapSetup
from games.lab.tournament.plan import TournamentPlan, version_of

Lineup: TypeAlias = tuple[int, ...]  # the entrants of a round, by their numbers
Item = TypeVar("Item")


@dataclass(frozen=True)
class TournamentBatch:
    """It holds all that a worker needs, which may be on another machine."""

    number: int
    game: str  # "module:attribute"
    version: str
    stage: MapSetup
    map: int
    brains: dict[int, BrainFile]  # by entrant
    limits: Limits
    seeds: Ints  # [row]
    lineups: Ints  # [row, side]
    audition: bool  # a short trial alone, which times the brain and counts for nothing else


def deal(plan: TournamentPlan) -> list[TournamentBatch]:
    """The auditions, then the heats that count."""
    heats: list[TournamentBatch] = []
    seeds = plan.seeds

    def add(map_number: int, rows: Sequence[tuple[int, Lineup]], audition: bool = False) -> None:
        turns, lineups = zip(*rows, strict=True)
        entrants = np.unique(lineups).tolist()
        heat = TournamentBatch(
            number=len(heats),
            game=plan.game.reference,
            version=version_of(plan.game),
            stage=plan.audition if audition else plan.stages[map_number],
            map=map_number,
            brains={entrant: plan.entries[entrant].brain for entrant in entrants},
            limits=Limits.current(),
            seeds=seeds[list(turns)],
            lineups=np.array(lineups),
            audition=audition,
        )
        heats.append(heat)

    for entrant in range(len(plan.entries)):
        add(0, [(0, (entrant,))], audition=True)
    size = plan.game.tournament_batch_size or plan.game.batch_size
    for lineups in _companies(plan, size):
        for map_number in range(len(plan.stages)):
            rows = [
                (turn, lineup)
                for turn in range(map_number, len(seeds), len(plan.stages))
                for lineup in lineups
                # With an odd number of rounds, the last seed has no return round.
                if turn * plan.sides + (lineup[0] > lineup[-1]) < plan.rounds
            ]
            for part in _even_parts(rows, size if len(lineups) > 1 else plan.game.batch_size):
                add(map_number, part)
    return heats


def _companies(plan: TournamentPlan, size: int) -> Iterator[Sequence[Lineup]]:
    """Line-ups that may share a batch."""
    everyone = range(len(plan.entries))
    if not plan.game.rivals:
        yield from ([(entrant,)] for entrant in everyone)
        return
    # Traits set up the world for every row, so a brain that has its own cannot share a batch either.
    brains, usual = [entry.brain for entry in plan.entries], read_traits(plan.game.traits_schema)
    loners = {n for n in everyone if not kind_of(brains[n]).shares_batches or brains[n].traits != usual}
    rounds_on_a_map = math.ceil(plan.rounds / len(plan.stages))
    groups = _even_parts([n for n in everyone if n not in loners], math.isqrt(size // rounds_on_a_map) or 1)
    for these, those in itertools.combinations_with_replacement(groups, 2):
        pairs = [(one, other) for one in these for other in those if one < other]
        yield [lineup for pair in pairs for lineup in (pair, pair[::-1])]
    yield from ([pair] for pair in itertools.permutations(everyone, 2) if loners.intersection(pair))


def _even_parts(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    count = math.ceil(len(items) / most)
    return [items[len(items) * part // count : len(items) * (part + 1) // count] for part in range(count)]
