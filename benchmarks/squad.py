"""The default ally with each simulated player, over more rounds than the study plays; and how fast emotions run."""

import argparse
import time
from collections.abc import Callable

import numpy as np

from ai.emotion import AffectiveModule, Contagion, ContagionDefinition
from games.app.commands.console import print_table
from games.engine.arrange import arrange
from games.engine.results import play_rounds
from games.engine.setup import Request
from games.squad.rules import ALLY
from games.squad.traits import Personality
from games.studies.emotion import AMOUNTS, CONDUCT, GAME, estimate, play

MEASURES = ("contento", "desprecio", *CONDUCT)
CROWD, BEATS, EVENTS = 10_000, 100, 2000


def treatment(player: str, rounds: int, seed: int) -> list[str]:
    played, cells = play((player, "emotional"), rounds, seed), [player]
    for measure in MEASURES:
        how = ".1f" if measure in AMOUNTS else ".0%"
        value, low, high = (format(each or 0, how) for each in estimate(measure, played.measure(measure)))
        cells.append(f"{value} ({low} to {high})")
    return cells


def speeds(seed: int) -> list[list[str]]:
    setup = arrange(GAME, Request(seed=seed))
    start = time.process_time()
    seconds = sum(result.outcome.stats["seconds"] or 0 for result in play_rounds(GAME, setup, GAME.chunk))
    rows = [["the arena, in a batch of 25", f"{seconds / (time.process_time() - start):.0f} times real time"]]

    temperament = Personality.read(setup.brain_of(ALLY).traits["temperament"])
    module, fear = AffectiveModule(temperament, CROWD), Contagion(ContagionDefinition(), CROWD)
    stimulus = np.random.default_rng(seed).random(CROWD)
    tasks: dict[str, tuple[int, Callable[[int], object]]] = {
        f"a beat of {CROWD:,} agents like the default ally": (BEATS, lambda _: module.advance(0.1)),
        f"a beat of a contagion among {CROWD:,}": (BEATS, lambda _: fear.advance(0.1, stimulus, fear.levels)),
        "appraising one event": (EVENTS, lambda agent: module.feel("friendly_fire", agent)),
    }
    for name, (times, task) in tasks.items():
        start = time.process_time()
        for count in range(times):
            task(count)
        rows.append([name, f"{1000 * (time.process_time() - start) / times:.2f} ms"])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=["loyal", "selfish", "traitor"])
    parser.add_argument("--rounds", type=int, default=150, help="0 measures only the speeds")
    parser.add_argument("--seed", type=int, default=8)
    options = parser.parse_args()
    play(("loyal", "emotional"), 1, 0)  # compiles the kernels
    print_table("Speed, on one core", ["", ""], speeds(options.seed))
    if options.rounds:
        rows = [treatment(player, options.rounds, options.seed) for player in options.players]
        print_table(f"The default ally over {options.rounds} rounds", ["player", *MEASURES], rows)


if __name__ == "__main__":
    main()
