"""Finds personas in any set of games: a profile's, those in replays, or simulated ones."""

import collections
import itertools
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ai.arrays import Floats
from ai.messages import N_
from ai.persona import Clustering, Persona, cluster, memberships, mixed_weights, r_squared
from ai.rng import CounterRng
from games.engine.errors import InputError
from games.engine.replay import Replay, library
from games.hexwar.adaptation.game_trace import CIRCUMSTANCES, GameTrace, traces_in
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_adaptation, load_personas
from games.hexwar.game import Hexwar, standard_rules
from games.hexwar.generation import generate_sized
from games.hexwar.personas.simulation import play_boards
from games.hexwar.styles import STYLES

MIN_TURNS = 5  # a shorter game shows too little
MIN_GAMES, MAX_GAMES = 4, 10_000  # clustering needs the distance between every two games
BATCH = 40

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Discovery:
    traces: list[GameTrace]  # those that were long enough
    styles: Floats  # [game, style]
    clustering: Clustering
    personas: dict[str, Persona]  # in the order of the clusters

    def members(self, number: int) -> collections.Counter[str]:
        """Counts each player's games in a cluster."""
        pairs = zip(self.traces, self.clustering.labels, strict=True)
        return collections.Counter(trace.player for trace, label in pairs if label == number)

    def r_squared(self) -> dict[str, dict[str, float | None]]:
        """Tells how well each style is explained by each other style, and by each circumstance."""
        around = np.array([[*trace.circumstances().values()] for trace in self.traces])
        columns = dict(zip((*STYLES, *CIRCUMSTANCES), np.hstack([self.styles, around]).T, strict=True))
        return {
            style: {name: r_squared(columns[style], columns[name]) for name in columns} for style in STYLES
        }


def discover(traces: Sequence[GameTrace], count: int | None = None) -> Discovery:
    """Clusters the games. Each new persona takes its name and weights from the shipped personas near it."""
    kept = [trace for trace in traces if len(trace.turns) >= MIN_TURNS and trace.habits().weights.any()]
    least = max(MIN_GAMES, count or 0)
    if not least <= len(kept) <= MAX_GAMES:
        problem = N_(
            "finding personas takes {least} to {most:,} games of {turns} turns or more; there are {count:,}"
        )
        raise InputError(problem.format(least=least, most=MAX_GAMES, turns=MIN_TURNS, count=len(kept)))
    styles = np.array([[*trace.habits().styles().values()] for trace in kept], float)
    clustering, shipped = cluster(styles, count), load_personas(SHIPPED_PERSONAS)
    personas: dict[str, Persona] = {}
    for centre in clustering.centres.round(2).tolist():
        known = {name: value for name, value in zip(STYLES, centre, strict=True) if not np.isnan(value)}
        shares = memberships(known, shipped, load_adaptation().focus)
        nearest = max(shares, key=lambda name: shares[name])
        names = (f"{nearest}-{number}" if number > 1 else nearest for number in itertools.count(1))
        name = next(name for name in names if name not in personas)
        personas[name] = Persona.weighted(known, mixed_weights(shares, shipped))
    return Discovery(kept, styles, clustering, personas)


def recorded(
    paths: Sequence[Path], people_only: bool = False, report: Progress = lambda share: None
) -> Iterator[GameTrace]:
    """Yields every seat of these replays. In a folder, it skips unfinished replays and those of other games."""
    files = [file for path in paths for file in _replays_in(path)]
    for number, file in enumerate(files):
        report(number / len(files))
        replay = Replay(file)
        game = replay.setup.game
        if file in paths and game != Hexwar.name:
            raise InputError(
                "{file}: this is a replay of {game}, and only hexwar has styles", file=file, game=game
            )
        if file in paths or (game == Hexwar.name and replay.complete):
            yield from _seats(replay, people_only)


def _replays_in(path: Path) -> list[Path]:
    return sorted(path.rglob(f"*{library.SUFFIX}")) if os.path.isdir(path) else [path]


def _seats(replay: Replay, people_only: bool) -> list[GameTrace]:
    try:
        traces = traces_in(replay)
    except KeyError:
        raise InputError(
            "{path}: this version of Mindfield cannot read its styles", path=replay.path
        ) from None
    return [traces[agent] for agent in replay.setup.humans] if people_only else traces


def simulated(
    brains: Sequence[str], games: int, seed: int, report: Progress = lambda share: None
) -> list[GameTrace]:
    """Each brain plays `games` on new maps against the usual rivals, from each seat in turn."""
    settings, rules = load_adaptation(), standard_rules()
    players, traces = 1 + len(settings.opponents), list[GameTrace]()
    for brain, seat in itertools.product(brains, range(players)):
        numbers = range(seat, games, players)
        for batch in (numbers[first : first + BATCH] for first in range(0, len(numbers), BATCH)):
            report(len(traces) / (games * len(brains)))
            boards = [
                generate_sized(rules, settings.size, players, CounterRng.seeded(seed, n)) for n in batch
            ]
            traces += [table[0] for table in play_boards((brain, *settings.opponents), boards, seat, seed)]
    return traces
