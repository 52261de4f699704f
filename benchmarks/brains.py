"""How fast a 15-node tree and a machine decide, for one agent and for a batch."""

import statistics
import time

import numpy as np

from ai.brain import Blueprint, Situation
from ai.bt import Tree
from ai.dice import Dice
from games.engine.brains import blueprint_of, load_brain
from games.tanks.game import Tanks

TICKS, RUNS = 2000, 7

# Composites, a decorator with a timer, conditions and skills. With these senses a batch reaches every node.
TREE = {
    "reactive_fallback": [
        {"reactive_sequence": [{"if": "incoming < 0.6"}, "dodge", "aim"]},
        {"sequence": [{"if": "health < 30 and kit_distance < 20"}, "fetch_kit"]},
        {
            "reactive_sequence": [
                {"if": "visible and distance < 20"},
                "circle",
                "lead",
                {"cooldown": {"seconds": 1, "do": "fire"}},
            ]
        },
        "chase",
    ]
}


def situations(agents: int) -> list[Situation]:
    """Fresh random senses at every tick, so that agents keep changing branch."""
    rng, made = np.random.default_rng(1), []
    for tick in range(TICKS // 10):
        senses = {name: rng.uniform(0, 40, agents) for name in Tanks.vocabulary.senses}
        senses |= {"incoming": rng.uniform(0, 4, agents), "health": rng.uniform(0, 100, agents)}
        senses["visible"] = rng.integers(0, 2, agents).astype(float)
        dice = Dice.seeded(tick, np.arange(agents))
        made.append(Situation(senses, np.ones(agents, bool), np.full(agents, tick / 10), dice))
    return made


def seconds_per_tick(blueprint: Blueprint, agents: int) -> float:
    """The median of several runs, in CPU time."""
    script, runs = situations(agents), []
    for _ in range(RUNS):
        brains = [blueprint.build(agents) for _ in range(TICKS // len(script))]
        started = time.process_time()
        for brain in brains:
            for situation in script:
                brain.decide(situation)
        runs.append((time.process_time() - started) / TICKS)
    return statistics.median(runs)


def main() -> None:
    game, tree = Tanks(), Tree({"tree": TREE}, Tanks.vocabulary)
    cases: dict[str, Blueprint] = {f"a tree of {len(tree.outline()['nodes'])} nodes": tree}
    cases |= {name: blueprint_of(game, load_brain(game, name)) for name in ("bt", "fsm", "stack")}
    for name, blueprint in cases.items():
        alone, batch = seconds_per_tick(blueprint, 1), seconds_per_tick(blueprint, 1024)
        print(
            f"{name}: {alone * 1e3:.3f} ms for one agent; {1024 / batch / 1e6:.1f}M agent-ticks/s for 1,024"
        )


if __name__ == "__main__":
    main()
