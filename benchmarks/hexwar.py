"""Hexwar's figures: fairness of the turn order, the brains, map choice, and speed."""

import argparse
import itertools
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from ai.arrays import Json
from ai.dice import Dice
from ai.schema import parse
from games.app.commands.console import print_table
from games.engine.arrange import arrange, fresh_seed, load_rules
from games.engine.brains import blueprint_of, load_brain
from games.engine.controllers import BrainController, Command
from games.engine.replay import Recorder, Replay
from games.engine.results import play_rounds, summarise, wilson
from games.engine.series import Series
from games.engine.setup import Request, Setup
from games.engine.storage import Storage
from games.hexwar.adaptation.analysis import analyse
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.settings import load_adaptation, load_personas
from games.hexwar.game import Hexwar
from games.hexwar.generation import generate
from games.hexwar.rules import Rules
from games.hexwar.styles import STYLES

GAME = Hexwar()
BRAINS = ("balanced", "aggressive", "defensive")
OTHER_TABLES = (("small", 2), ("medium", 2), ("medium", 3), ("large", 4), ("large", 6))
GAMES_TO_A_PROFILE = 3


def play(brains: tuple[str, ...], size: str, rounds: int, seed: int) -> Json:
    setup, start = arrange(GAME, Request(brains, size, seed)), time.process_time()
    results = list(play_rounds(GAME, setup, rounds))
    return summarise(setup, results) | {
        "rate": rounds / (time.process_time() - start),
        "median": np.median([result.outcome.stats["turns"] or 0 for result in results]),
        "timed_out": np.mean([result.outcome.timed_out for result in results]),
    }


def play_as(brain: str, setup: Setup, path: Path) -> Replay:
    """Records a match in which a simulated person gives the commands that `brain` would."""
    stand_in = BrainController(blueprint_of(GAME, load_brain(GAME, brain)), setup.humans, setup, range(1))

    def ask(agent: int) -> Command:
        stand_in.control(series.match, series.match.world.deciding())
        return list(series.match.commands[0, agent])

    series: Series = Series(GAME, setup, ask, Recorder(path, GAME, setup))
    while not series.over:
        series.step()
    return Replay(path)


def fairness(rounds: int, seed: int) -> None:
    tables = [(brain, "large", 2, rounds) for brain in BRAINS]
    tables += [(brain, "large", 2, rounds // 2) for brain in ("fsm", "bt")]
    tables += [("balanced", size, players, rounds // 2) for size, players in OTHER_TABLES]
    rows = []
    for brain, size, players, count in tables:
        result = play((brain,) * players, size, count, seed)
        wins = result["seat_wins"]
        shares = " ".join(f"{won / sum(wins):.0%}" for won in wins)
        interval = "{:.0%} to {:.0%}".format(*wilson(wins[0], sum(wins)))
        ending = (f"{result['median']:g}", f"{result['timed_out']:.1%}", f"{result['rate']:.0f}")
        rows.append((f"{players} × {brain}", size, str(count), shares, interval, *ending))
    columns = (
        "Brains",
        "Map",
        "Games",
        "Wins by seat",
        "First seat, 95%",
        "Median turns",
        "At the limit",
        "Games/s",
    )
    print_table("Equal brains", columns, rows)


def brains(rounds: int, seed: int) -> None:
    rows: list[tuple[str, ...]] = []
    for pair in [*itertools.combinations((*BRAINS, "random"), 2), ("fsm", "balanced"), ("bt", "balanced")]:
        first = play(pair, "large", rounds // 4, seed)["brains"][0]
        rows.append((*pair, f"{first['win_rate']:.0%}"))
    print_table(f"Duels on large, {rounds // 4} games each", ("Brain", "Against", "Wins"), rows)
    rows = []
    for row in play(BRAINS, "medium", rounds // 4, seed)["brains"]:
        distances = (persona.distance(row["stats"]) for persona in load_personas().values())
        figures = (*(row["stats"][name] for name in STYLES), *distances, row["win_rate"])
        rows.append((row["name"], *(f"{figure:.2f}" for figure in figures)))
    columns = ("Brain", *STYLES, *(f"from {name}" for name in load_personas()), "win rate")
    print_table(f"All three on medium, {rounds // 4} games", columns, rows)


def adaptation(rounds: int, seed: int) -> None:
    """Pairs of simulated people. Each is then given a new player's window, so that only styles differ."""
    pairs, recognised, different = max(rounds // 15, 1), 0, 0
    for pair in range(pairs):
        with tempfile.TemporaryDirectory() as folder:
            storage, offers = Storage(Path(folder)), set()
            for style in load_personas():
                profile = storage.profile(style, create=True)
                for game in range(GAMES_TO_A_PROFILE):
                    request = Request(seed=seed + GAMES_TO_A_PROFILE * pair + game)
                    setup = arrange(GAME, GAME.propose(profile, request))
                    GAME.debrief(profile, play_as(style, setup, Path(folder) / "game.replay"))
                player = Player.load(profile)
                recognised += player.memberships()[style] > 0.5
                replace(player, window=Player().window, recent_maps=[]).save(profile)
                offers.add(arrange(GAME, GAME.propose(profile, Request(seed=seed))).map.name)
            different += len(offers) > 1
    print(f"Profiles nearest the persona that they played as: {recognised} of {2 * pairs}")
    print(f"Pairs that were then given different maps: {different} of {pairs}\n")


def speed(rounds: int, seed: int) -> None:
    def milliseconds(job: Callable[[int], object], repeats: int) -> str:
        start = time.process_time()
        for number in range(repeats):
            job(number)
        return f"{1000 * (time.process_time() - start) / repeats:.1f}"

    def make(hexes: int) -> Callable[[int], object]:
        share = load_adaptation().central_share
        return lambda number: analyse(
            generate(rules, hexes, 2 + number % 5, Dice.seeded(seed, number)), rules, share
        )

    rules = parse(Rules, load_rules(GAME))
    with tempfile.TemporaryDirectory() as folder:
        profile = Storage(Path(folder)).profile()
        jobs = (
            ("Generate and analyse 130 hexes", make(130), 50),
            ("Generate and analyse 1,300 hexes", make(1300), 5),
            (
                "Propose a first game, filling the pool",
                lambda _: GAME.propose(profile, Request(seed=seed)),
                1,
            ),
            ("Propose another", lambda _: GAME.propose(profile, Request(seed=seed)), 10),
        )
        print_table(
            "Mean CPU time", ("Job", "ms"), [(name, milliseconds(job, times)) for name, job, times in jobs]
        )


def main() -> None:
    parts = {part.__name__: part for part in (fairness, brains, adaptation, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts))
    parser.add_argument("--rounds", type=int, default=600, help="games for a main figure; the rest use fewer")
    parser.add_argument("--seed", type=int, default=fresh_seed())
    options = parser.parse_args()
    if options.rounds < 20:
        parser.error("--rounds must be 20 or more")
    print(f"Seed {options.seed}\n")
    play(BRAINS, "small", 1, 0)  # loads the kernels
    for name, part in parts.items():
        if options.only in (None, name):
            part(options.rounds, options.seed)


if __name__ == "__main__":
    main()
