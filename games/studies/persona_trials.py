"""The tasks of the persona study: making pools, picking maps from them, and playing on those maps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ai.persona import Persona, StyleAverage
from ai.rng import CounterRng
from games.engine.files.folders import builtin
from games.engine.storage.user_data import Storage
from games.hexwar.adaptation.analysis import analyse
from games.hexwar.adaptation.choice import shortlist
from games.hexwar.adaptation.game_trace import GameTrace
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.pool import Pool
from games.hexwar.adaptation.settings import load_adaptation
from games.hexwar.board import Board
from games.hexwar.game import standard_rules
from games.hexwar.generation import generate_sized
from games.hexwar.maps import read_board
from games.hexwar.personas.simulation import play_boards
from games.hexwar.styles import STYLES
from games.studies.context import StudyContext

PLAYERS = ("aggressive", "defensive")  # each names a brain and a persona, and is a rival in every game
SIZE, SEATS = "medium", 1 + len(PLAYERS)
RANDOM = ("any", "random")
BATCH = 120

MapSet = tuple[str, str]  # the weights that picked the maps, and the persona that they were picked for


@dataclass(frozen=True)
class Start:
    board: Board
    seat: int
    difficulty: float
    features: dict[str, float]


def make_pool(scratch: Path, seed: int, maps: int) -> Pool:
    pool = Pool(Storage(scratch / f"pool{seed}"), standard_rules(), SIZE, SEATS, seed)
    pool.stock(maps)
    return pool


def survey(scratch: Path, seed: int, maps: int) -> list[Start]:
    """Takes one seat on each map of a new pool, whatever its difficulty."""
    pool = make_pool(scratch, seed, maps)
    candidates, starts = pool.candidates(), []
    for number, name in enumerate(candidates.names):
        chosen = number * SEATS + number % SEATS
        features = {feature: float(values[chosen]) for feature, values in candidates.features.items()}
        difficulty = float(candidates.difficulty[chosen])
        starts.append(Start(_board(pool, name), number % SEATS, difficulty, features))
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
    scratch: Path, seed: int, maps: int, picks: int, weights: Mapping[str, dict[str, Persona]]
) -> dict[MapSet, list[Start]]:
    """Takes the maps of middle difficulty that a new pool offers to each persona, and to an unknown player."""
    pool = make_pool(scratch, seed, maps)
    players = {
        (label, name): replace(Player.like(name, personas), goal="challenge")
        for label, personas in weights.items()
        for name in PLAYERS
    }
    players[RANDOM] = replace(next(iter(players.values())), habits=StyleAverage(STYLES))
    candidates = pool.candidates()
    return {
        map_set: [
            Start(_board(pool, choice.map), choice.seat, choice.difficulty, choice.features)
            for choice in shortlist(candidates, player, seed, picks)
        ]
        for map_set, player in players.items()
    }


def play(
    context: StudyContext, doing: str, brain: str, starts: Sequence[Start], seed: int
) -> list[GameTrace]:
    """Returns the brain's trace from each start, in the order of the starts."""
    by_seat = [[n for n, start in enumerate(starts) if start.seat == seat] for seat in range(SEATS)]
    batches = [
        numbers[first : first + BATCH] for numbers in by_seat for first in range(0, len(numbers), BATCH)
    ]
    tasks = [partial(_play, brain, [starts[n] for n in batch], seed + batch[0]) for batch in batches]
    traces: dict[int, GameTrace] = {}
    for batch, results in zip(batches, context.each(doing, tasks), strict=True):
        traces.update(zip(batch, results, strict=True))
    return [traces[number] for number in range(len(starts))]


def _play(brain: str, starts: Sequence[Start], seed: int) -> list[GameTrace]:
    brains, boards = [*map(builtin, (brain, *PLAYERS))], [start.board for start in starts]
    return [traces[0] for traces in play_boards(brains, boards, starts[0].seat, seed)]


def _board(pool: Pool, name: str) -> Board:
    return read_board(pool.map_file(name).body)
