"""Finds personas in any set of games: a profile's, those in replays, or simulated ones."""

import collections
import itertools
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ai.arrays import Floats
from ai.persona import Clustering, Persona, cluster, memberships, mixed_weights, r_squared
from ai.rng import CounterRng
from ai.schema import parse
from games.engine.errors import InputError
from games.engine.replay import Replay, library
from games.engine.session.requests import load_rules
from games.hexwar.adaptation.game_trace import CIRCUMSTANCES, GameTrace, careers_in
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_adaptation, load_personas
from games.hexwar.adaptation.trials import play_boards
from games.hexwar.game import Hexwar
from games.hexwar.generation import generate_sized
from games.hexwar.rules import Rules
from games.hexwar.styles import STYLES

MIN_TURNS = 5  # a shorter game shows too little
MIN_GAMES, MAX_GAMES = 4, 10_000  # the tree needs the distance between every two
BATCH = 40

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Discovery:
    careers: list[GameTrace]  # those that were long enough
    styles: Floats  # [career, style]
    clustering: Clustering
    personas: dict[str, Persona]  # in the order of the clusters

    def members(self, number: int) -> collections.Counter[str]:
        """Whose games a cluster holds."""
        pairs = zip(self.careers, self.clustering.labels, strict=True)
        return collections.Counter(career.player for career, label in pairs if label == number)

    def r_squared(self) -> dict[str, dict[str, float | None]]:
        """Of each style with each style, and then with each circumstance."""
        around = np.array([[*career.circumstances().values()] for career in self.careers])
        columns = dict(zip((*STYLES, *CIRCUMSTANCES), np.hstack([self.styles, around]).T, strict=True))
        return {
            style: {name: r_squared(columns[style], columns[name]) for name in columns} for style in STYLES
        }


def discover(careers: Sequence[GameTrace], count: int | None = None) -> Discovery:
    """A found persona takes its name, and the weights by which maps are picked, from the shipped ones near it."""
    kept = [career for career in careers if len(career.turns) >= MIN_TURNS and career.habits().weights.any()]
    if not max(MIN_GAMES, count or 0) <= len(kept) <= MAX_GAMES:
        raise InputError(
            "finding personas takes {max} to {limit:,} games of {min_turns} turns or more; there "
            "are {count:,}",
            max=max(MIN_GAMES, count or 0),
            limit=MAX_GAMES,
            min_turns=MIN_TURNS,
            count=len(kept),
        )
    styles = np.array([[*career.habits().styles().values()] for career in kept], float)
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
    """Every seat of these replays. In a folder, those of other games are passed over, as are unfinished ones."""
    files = [file for path in paths for file in _replays_in(path)]
    for number, file in enumerate(files):
        report(number / len(files))
        replay = Replay(file)
        if file in paths and replay.setup.game != Hexwar.name:
            raise InputError(
                "{file}: this is a replay of {game}, and only hexwar has styles",
                file=file,
                game=replay.setup.game,
            )
        if file in paths or (replay.setup.game == Hexwar.name and replay.complete):
            yield from _seats(replay, people_only)


def _replays_in(path: Path) -> list[Path]:
    return sorted(path.rglob(f"*{library.SUFFIX}")) if os.path.isdir(path) else [path]


def _seats(replay: Replay, people_only: bool) -> list[GameTrace]:
    try:
        careers = careers_in(replay)
    except KeyError:
        raise InputError(
            "{path}: this version of Mindfield cannot read its styles", path=replay.path
        ) from None
    return [careers[agent] for agent in replay.setup.humans] if people_only else careers


def simulated(
    brains: Sequence[str], games: int, seed: int, report: Progress = lambda share: None
) -> list[GameTrace]:
    """Each brain plays `games` on new maps against the usual rivals, from each seat in turn."""
    settings, rules = load_adaptation(), parse(Rules, load_rules(Hexwar()))
    players, careers = 1 + len(settings.opponents), list[GameTrace]()
    for brain, seat in itertools.product(brains, range(players)):
        numbers = range(seat, games, players)
        for batch in (numbers[first : first + BATCH] for first in range(0, len(numbers), BATCH)):
            report(len(careers) / (games * len(brains)))
            boards = [
                generate_sized(rules, settings.size, players, CounterRng.seeded(seed, n)) for n in batch
            ]
            careers += [table[0] for table in play_boards((brain, *settings.opponents), boards, seat, seed)]
    return careers
