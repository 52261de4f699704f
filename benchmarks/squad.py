"""How fast the arena and its emotions run. What treatment does to the ally is in `mindfield study emotion`."""

import argparse
import time
from collections.abc import Callable

import numpy as np

from ai.emotion import AffectiveModule, Contagion, ContagionDefinition
from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.setup import Request
from games.lab.console import print_table
from games.squad.agents.traits import Personality
from games.squad.game import Squad
from games.squad.rules import ALLY

GAME = Squad()
CROWD, BEATS, EVENTS = 10_000, 100, 2000


def speeds(seed: int) -> list[list[str]]:
    setup = build_setup(GAME, Request(seed=seed))
    start = time.process_time()
    seconds = sum(
        result.outcome.stats["seconds"] or 0 for result in play_rounds(GAME, setup, GAME.batch_size)
    )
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
    parser.add_argument("--seed", type=int, default=8)
    options = parser.parse_args()
    new_match(GAME, build_setup(GAME, Request(seed=0)), range(1)).play_out()  # compiles the kernels
    print_table("Speed, on one core", ["", ""], speeds(options.seed))


if __name__ == "__main__":
    main()
