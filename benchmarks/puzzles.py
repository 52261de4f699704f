"""Measures each evacuation puzzle on fresh crowds: with no plan, with a tempting mistake, and with its solutions."""

import argparse
import statistics
from collections.abc import Sequence

from ai.schema import parse
from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup, load_map
from games.engine.setup import MapFile, Request
from games.engine.world import Outcome
from games.evacuation.floorplan.puzzle_schema import Fitting
from games.evacuation.game import Evacuation
from games.evacuation.planning import Planning, with_plan
from games.evacuation.puzzles import SHIPPED
from games.lab.console import print_table

_MISTAKES: dict[str, list[dict[str, object]]] = {
    "three_doors": [{"tool": "widen", "site": "first"}, {"tool": "widen", "site": "third"}],
    "way_in": [{"tool": "sign", "at": [26, 2], "exit": "north"}],
    "second_door": [{"tool": "door", "site": "kitchen"}],
    "library": [{"tool": "widen", "site": "main"}],
    "long_way": [{"tool": "warden", "at": [2, 6], "exit": "east"}],
    "stages": [{"tool": "delay", "site": "east"}, {"tool": "delay", "site": "north"}],
    "followers": [
        {"tool": "sign", "at": [14, 1.5], "exit": "north"},
        {"tool": "sign", "at": [14, 12.5], "exit": "south"},
    ],
    "shortcut": [{"tool": "door", "site": "between"}],
    "pillars": [{"tool": "pillar", "at": [1.5, 7]}],
    "earthquake": [{"tool": "door", "site": "offices"}],
}
MISTAKES = {name: [parse(Fitting, fitting) for fitting in plan] for name, plan in _MISTAKES.items()}


def play(map_file: MapFile, plan: Sequence[Fitting], seed: int, rounds: int) -> list[Outcome]:
    game = Evacuation()
    match = new_match(game, build_setup(game, Request((), with_plan(map_file, plan), seed)), range(rounds))
    match.play_out()
    return [match.world.outcome(row) for row in range(rounds)]


def describe(outcomes: Sequence[Outcome]) -> list[str]:
    seconds, density, left = (
        [outcome.stats[name] or 0 for outcome in outcomes]
        for name in ("seconds", "peak_density", "left_inside")
    )
    return [
        f"{sum(outcome.winner == 0 for outcome in outcomes)} of {len(outcomes)}",
        f"{statistics.mean(seconds):.1f} ± {statistics.stdev(seconds):.1f}",
        f"{statistics.mean(density):.1f}",
        f"{statistics.mean(left):.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=7001, help="the puzzles were designed on seed 1")
    options, rows = parser.parse_args(), []
    for name in SHIPPED:
        map_file = load_map(Evacuation(), f"builtin:puzzles/{name}")
        plans: dict[str, Sequence[Fitting]] = {"nothing": (), "mistake": MISTAKES[name]}
        plans |= {f"solution {n}": plan for n, plan in enumerate(Planning(map_file).puzzle.solutions, 1)}
        for label, plan in plans.items():
            rows.append([name, label, *describe(play(map_file, plan, options.seed, options.rounds))])
    print_table("Puzzles", ["Puzzle", "Plan", "Solved", "Seconds ± SD", "Peak per m²", "Left inside"], rows)


if __name__ == "__main__":
    main()
