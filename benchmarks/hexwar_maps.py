"""Hexwar's maps: that the generator keeps its rules, its speed, the pool, and the difficulty window."""

import argparse
import collections
import itertools
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from ai.rng import CounterRng
from benchmarks.checks.hexwar_map_rules import faults
from games.engine.brains.loading import factory_of, load_brain
from games.engine.controllers import BrainController, Command
from games.engine.progression import progression_of
from games.engine.replay import Replay
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup, fresh_seed, load_rules
from games.engine.session.series import Series
from games.engine.setup import HUMAN, Request, Setup
from games.engine.storage.user_data import Profile, Storage
from games.hexwar.adaptation import matchmaker
from games.hexwar.adaptation.analysis import analyse
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.pool import Pool
from games.hexwar.adaptation.settings import load_adaptation
from games.hexwar.game import Hexwar, standard_rules
from games.hexwar.generation import generate
from games.lab.console import print_table

GAME = Hexwar()
RULES = standard_rules()
HUGE_EVERY = 500  # one map in so many has from 131 to 1,300 hexes
PLAYERS, GAMES_EACH = 5, 10
STANDING = (  # a simulated player, and its rivals
    ("balanced", ("random", "random")),
    ("random", ("aggressive", "defensive")),
    ("aggressive", ("aggressive", "defensive")),
    ("defensive", ("aggressive", "defensive")),
)


def play_as(brain: str, setup: Setup, path: Path) -> Replay:
    """Records a match in which a simulated person gives the commands that `brain` would."""
    stand_in = BrainController(factory_of(GAME, load_brain(GAME, brain)), setup.humans, setup, range(1))

    def ask(agent: int) -> Command:
        stand_in.control(series.match, series.match.world.deciding())
        return list(series.match.commands[0, agent])

    series: Series = Series(GAME, setup, ask, Recorder(path, GAME, setup))
    while not series.over:
        series.step()
    return Replay(path)


def play_on(profile: Profile, brain: str, rivals: Sequence[str], seeds: range) -> list[float]:
    """A simulated person takes each map that they are offered. Returns the difficulty of each seat."""
    difficulties = []
    for seed in seeds:
        offer = matchmaker.offer(GAME, profile, Request((HUMAN, *rivals), seed=seed))
        difficulties.append(offer.choices[0].difficulty)
        path = profile.storage.home / f"{profile.id}-{seed}.replay"
        replay = play_as(brain, build_setup(GAME, offer.accept(offer.choices[0])), path)
        progression_of(GAME).record_result(profile, replay)
    return difficulties


def broken_rules(count: int, seed: int) -> collections.Counter[str]:
    """Checks maps of every size from 20 to 130 hexes, with every number of players."""
    written, broken = load_rules(GAME), collections.Counter[str]()
    for number in range(count):
        rng, hexes, players = CounterRng.seeded(seed, number), 20 + number * 37 % 111, 2 + number // 3 % 5
        if number % HUGE_EVERY == HUGE_EVERY - 1:
            hexes = 131 + int(1170 * rng.uniform(0)[0])
        broken.update(faults(generate(RULES, hexes, players, rng).body()["hexes"], hexes, players, written))
    return broken


def rules(storage: Storage, seed: int) -> None:
    print(f"Rules broken in 10,000 maps: {dict(broken_rules(10_000, seed)) or 'none'}\n")


def speed(storage: Storage, seed: int) -> None:
    def timed(name: str, job: Callable[[int], object], repeats: int) -> tuple[str, ...]:
        times = []
        for number in range(repeats):
            start = time.process_time()
            job(number)
            times.append(1000 * (time.process_time() - start))
        return name, str(repeats), *(f"{each:.1f}" for each in np.percentile(times, [50, 95, 100]))

    def make(hexes: int) -> Callable[[int], object]:
        share = load_adaptation().central_share
        return lambda n: analyse(generate(RULES, hexes, 2 + n % 5, CounterRng.seeded(seed, n)), RULES, share)

    def propose(number: int) -> Request:
        return progression_of(GAME).next_match(profile, Request(seed=seed + number))

    profile, settings = storage.profile(), load_adaptation()
    rows = [
        timed("Generate and analyse 130 hexes", make(130), 200),
        timed("Generate and analyse 1,300 hexes", make(1300), 15),
        timed("Pick with an empty pool", propose, 1),
    ]
    Pool(storage, RULES, settings.size, 1 + len(settings.opponents)).stock(1000)
    Player.like("aggressive", Player().personas).save(profile)
    rows.append(timed("Pick from a pool of 1,000, reading it from the database", propose, 50))
    print_table("CPU time, ms", ("Job", "Runs", "Median", "95th percentile", "Most"), rows)


def window(storage: Storage, seed: int) -> None:
    """Everyone starts with the window in the middle, so that it can move either way."""
    Pool(storage, RULES, load_adaptation().size, 3, seed).stock(load_adaptation().pool_maps)
    rows, names = [], itertools.count()
    for brain, rivals in STANDING:
        offered, players = [], []
        for first in range(seed, seed + PLAYERS * GAMES_EACH, GAMES_EACH):
            profile = storage.profile(str(next(names)), create=True)
            Player(window=Player.like("aggressive", Player().personas).window).save(profile)
            offered.append(play_on(profile, brain, rivals, range(first, first + GAMES_EACH)))
            players.append(Player.load(profile))
        won = f"{sum(player.wins for player in players)} of {PLAYERS * GAMES_EACH}"
        nearest = collections.Counter(next(iter(player.memberships())) for player in players)
        levels = " ".join(f"{100 * level:.0f}" for level in np.mean(offered, axis=0))
        rows.append(
            (brain, ", ".join(rivals), won, levels, ", ".join(f"{n} {who}" for who, n in nearest.items()))
        )
    columns = ("Plays as", "Against", "Won", "Mean difficulty, game by game", "Found to be")
    print_table(f"{PLAYERS} simulated players a row", columns, rows)


def main() -> None:
    parts = {part.__name__: part for part in (rules, speed, window)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts))
    parser.add_argument("--seed", type=int, default=fresh_seed())
    options = parser.parse_args()
    print(f"Seed {options.seed}\n")
    for name, part in parts.items():
        if options.only in (None, name):
            with tempfile.TemporaryDirectory() as folder:
                part(Storage(Path(folder)), options.seed)


if __name__ == "__main__":
    main()
