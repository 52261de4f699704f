"""Divides a tournament's rounds into batches. One process plays a batch from start to finish.

A brain's decision costs nearly the same for a thousand agents as for fifty, so a batch holds many pairings.
Five brains against five others make 25 pairings for the price of ten decisions, where one pairing at a time
would take fifty. The schedule depends only on the plan, so results do not depend on the number of processes.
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
from games.lab.executors import version_of
from games.lab.tournament.map_setup import PLACEHOLDERS, MapSetup
from games.lab.tournament.plan import TournamentPlan

Lineup: TypeAlias = tuple[int, ...]  # the entrants of a round, by their numbers
Item = TypeVar("Item")

GROUPS = 20  # of seeds; behaviour is counted for each, and how much they differ gives its intervals


@dataclass(frozen=True)
class TournamentBatch:
    """It holds all that a worker needs, since the worker may be on another machine."""

    number: int
    game: str  # "module:attribute"
    version: str
    map_setup: MapSetup
    matchup: int
    map: int
    brains: dict[int, BrainFile]  # by entrant
    limits: Limits
    seeds: Ints  # [row]
    groups: Ints  # [row]
    lineups: Ints  # [row, side]
    is_trial: bool  # one entrant plays briefly alone, to time it and to find a hang early


def make_schedule(plan: TournamentPlan) -> list[TournamentBatch]:
    """Lists a trial for each entrant, and then the batches that count."""
    batches: list[TournamentBatch] = []
    seeds, version, limits = plan.seeds, version_of(plan.game), Limits.current()

    def add(matchup: int, rows: Sequence[tuple[int, Lineup]], is_trial: bool = False) -> None:
        seed_indices, lineups = zip(*rows, strict=True)
        entrants = np.unique(lineups).tolist()
        batch = TournamentBatch(
            number=len(batches),
            game=plan.game.reference,
            version=version,
            map_setup=plan.trial_setup if is_trial else plan.map_setups[matchup],
            matchup=matchup,
            map=plan.matchups[matchup].map,
            brains={entrant: plan.entries[entrant].brain for entrant in entrants},
            limits=limits,
            seeds=seeds[list(seed_indices)],
            groups=np.array(seed_indices) // plan.map_count % GROUPS,  # each group has every map
            lineups=np.array(lineups),
            is_trial=is_trial,
        )
        batches.append(batch)

    for entrant in range(len(plan.entries)):
        add(0, [(0, (entrant,))], is_trial=True)
    size = plan.game.tournament_batch_size or plan.game.batch_size
    for lineups in _lineup_groups(plan, size):
        for number, matchup in enumerate(plan.matchups):
            rows = [
                (seed_index, lineup)
                for seed_index in range(matchup.map, len(seeds), plan.map_count)
                for lineup in lineups
                # With an odd number of rounds, the last seed has no return round.
                if seed_index * plan.rounds_on_a_seed + matchup.seat + (lineup[0] > lineup[-1]) < plan.rounds
            ]
            large = len(lineups) > 1 or not any(_size_matters(plan, number, lineup) for lineup in lineups)
            for part in _even_parts(rows, size if large else plan.game.batch_size):
                add(number, part)
    return batches


def _size_matters(plan: TournamentPlan, matchup: int, lineup: Lineup) -> bool:
    setup = plan.map_setups[matchup].seat([plan.entries[entrant].brain for entrant in lineup])
    return any(kind_of(brain).batch_size_matters for brain in setup.brains)


def _lineup_groups(plan: TournamentPlan, size: int) -> Iterator[Sequence[Lineup]]:
    """Yields groups of line-ups that may share a batch."""
    everyone = range(len(plan.entries))
    if not plan.game.rivals:
        yield from ([(entrant,)] for entrant in everyone)
        return
    # Traits set up the world for every row, so a brain that has its own cannot share a batch either.
    brains, usual = [entry.brain for entry in plan.entries], read_traits(plan.game.traits_schema)
    unshared = {n for n in everyone if not kind_of(brains[n]).shares_batches or brains[n].traits != usual}
    sharing = [n for n in everyone if n not in unshared]
    rounds_on_a_map = math.ceil(plan.rounds / plan.map_count)
    if plan.against:
        cast = [
            brain for each in plan.map_setups for brain in each.setup.brains if brain.name not in PLACEHOLDERS
        ]
        most = size // math.ceil(rounds_on_a_map / 2) if all(kind_of(b).shares_batches for b in cast) else 1
        yield from ([(entrant,) for entrant in group] for group in _even_parts(sharing, most or 1))
        yield from ([(entrant,)] for entrant in sorted(unshared))
        return
    groups = _even_parts(sharing, math.isqrt(size // rounds_on_a_map) or 1)
    for these, those in itertools.combinations_with_replacement(groups, 2):
        pairs = [(one, other) for one in these for other in those if one < other]
        yield [lineup for pair in pairs for lineup in (pair, pair[::-1])]
    yield from ([pair] for pair in itertools.permutations(everyone, 2) if unshared.intersection(pair))


def _even_parts(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    count = math.ceil(len(items) / most)
    return [items[len(items) * part // count : len(items) * (part + 1) // count] for part in range(count)]
