"""The tasks of the persona study: making pools, picking maps from them, and playing on those maps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ai.persona import DifficultyBand, Persona, StyleAverage
from ai.rng import CounterRng
from games.engine.files.folders import builtin
from games.engine.storage.user_data import Storage
from games.hexwar.adaptation.analysis import analyse
from games.hexwar.adaptation.choice import shortlist
from games.hexwar.adaptation.game_trace import GameTrace
from games.hexwar.adaptation.player import Player, window_of
from games.hexwar.adaptation.pool import Pool
from games.hexwar.adaptation.settings import load_adaptation
from games.hexwar.board import Board
from games.hexwar.game import standard_rules
from games.hexwar.generation import generate_sized
from games.hexwar.maps import read_board
from games.hexwar.personas.simulation import play_boards
from games.hexwar.styles import STYLES
from games.studies.context import StudyContext

PLAYERS = ("aggressive", "defensive")  # each names a brain and a persona
SEATS = 3
RANDOM = ("any", "random")
BATCH = 120

MapSet = tuple[str, str]  # the weights that picked the maps, and the persona that they were picked for


class Condition(NamedTuple):
    """A kind of game that Play offers: a size of map, and a rung of the ladder of rivals."""

    size: str
    rung: int

    @property
    def rivals(self) -> tuple[str, ...]:
        return load_adaptation().ladder[self.rung]

    @property
    def title(self) -> str:
        return " and ".join(dict.fromkeys(self.rivals))


@dataclass(frozen=True)
class Start:
    board: Board
    seat: int
    difficulty: float
    features: dict[str, float]


def make_pool(scratch: Path, size: str, seed: int, maps: int) -> Pool:
    pool = Pool(Storage(scratch / f"{size}{seed}"), standard_rules(), size, SEATS, seed)
    pool.stock(maps)
    return pool


def survey(scratch: Path, size: str, seed: int, maps: int, rungs: int) -> dict[Condition, list[Start]]:
    """For each of the first `rungs`, takes the seats of a new pool that a player on that rung may be offered."""
    pool = make_pool(scratch, size, seed, maps)
    candidates, boards = pool.candidates(), cache(partial(_board, pool))

    def start(candidate: int) -> Start:
        name, seat = candidates.place(candidate)
        features = {feature: float(values[candidate]) for feature, values in candidates.features.items()}
        return Start(boards(name), seat, float(candidates.difficulty[candidate]), features)

    starts, rung_width = {}, window_of(1).low - window_of(0).low
    for rung in range(rungs):
        window = window_of(rung)
        reach = DifficultyBand(window.low - rung_width / 2, window.width + rung_width)
        starts[Condition(size, rung)] = [
            *map(start, np.flatnonzero(reach.admits(candidates.difficulty)).tolist())
        ]
    return starts


def measure_maps(size: str, maps: int, seed: int) -> dict[str, list[float]]:
    """Generates maps, and lists their values of each measure."""
    rules, rows = standard_rules(), []
    for number in range(maps):
        board = generate_sized(rules, size, SEATS, CounterRng.seeded(seed, number))
        shape, hexes = analyse(board, rules, load_adaptation().central_share).board, len(board.cells)
        rows.append(
            {
                "hexes": hexes,
                "mean width": shape["mean_width"],
                "diameter": shape["diameter"],
                "mean region": sum(map(len, board.regions)) / len(board.regions),
                "largest share": int(np.bincount(board.owners).max()) / hexes,
            }
        )
    return {name: [row[name] for row in rows] for name in rows[0]}


def pick(
    scratch: Path, size: str, seed: int, maps: int, picks: int, weights: Mapping[str, dict[str, Persona]]
) -> dict[tuple[Condition, MapSet], list[Start]]:
    """Takes the challenges that a new pool offers on each rung to each persona, and to an unknown player."""
    pool = make_pool(scratch, size, seed, maps)
    players = {
        (label, name): replace(Player.like(name, personas), goal="challenge")
        for label, personas in weights.items()
        for name in PLAYERS
    }
    players[RANDOM] = replace(next(iter(players.values())), habits=StyleAverage(STYLES))
    candidates, boards = pool.candidates(), cache(partial(_board, pool))
    return {
        (Condition(size, rung), map_set): [
            Start(boards(choice.map), choice.seat, choice.difficulty, choice.features)
            for choice in shortlist(candidates, replace(player, window=window_of(rung)), seed, picks)
        ]
        for rung in range(len(load_adaptation().ladder))
        for map_set, player in players.items()
    }


def play(
    context: StudyContext, doing: str, brains: Sequence[str], starts: Sequence[Start], seed: int
) -> list[GameTrace]:
    """Returns the first brain's trace from each start, in the order of the starts."""
    by_seat = [[n for n, start in enumerate(starts) if start.seat == seat] for seat in range(SEATS)]
    batches = [
        numbers[first : first + BATCH] for numbers in by_seat for first in range(0, len(numbers), BATCH)
    ]
    tasks = [partial(_play, brains, [starts[n] for n in batch], seed + batch[0]) for batch in batches]
    traces: dict[int, GameTrace] = {}
    for batch, results in zip(batches, context.each(doing, tasks), strict=True):
        traces.update(zip(batch, results, strict=True))
    return [traces[number] for number in range(len(starts))]


def _play(brains: Sequence[str], starts: Sequence[Start], seed: int) -> list[GameTrace]:
    boards = [start.board for start in starts]
    return [traces[0] for traces in play_boards([*map(builtin, brains)], boards, starts[0].seat, seed)]


def _board(pool: Pool, name: str) -> Board:
    return read_board(pool.map_file(name).body)
