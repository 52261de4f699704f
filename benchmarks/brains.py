"""How fast trees and machines decide. Run alone, it times the shipped ones, for one agent and for a batch."""

import itertools
from collections.abc import Sequence

import numpy as np

from ai.arrays import Floats
from ai.brain import Brain, BrainFactory, Decision, Situation
from ai.bt import Tree
from ai.fsm import Machine
from ai.rng import CounterRng
from benchmarks.suite import twins
from benchmarks.suite.processes import Reading
from benchmarks.suite.stepping import rate
from games.engine.brains.loading import factory_of, load_brain
from games.tanks.game import Tanks


def decisions(brain: Brain, senses: Sequence[dict[str, Floats]], seconds: float) -> tuple[float, Decision]:
    """Agent-ticks a second, and the decision at the end of the first pass over `senses`."""
    agents = len(senses[0]["distance"])
    script = [
        Situation(
            moment,
            np.ones(agents, bool),
            np.full(agents, tick / 10),
            CounterRng.seeded(tick, np.arange(agents)),
        )
        for tick, moment in enumerate(senses)
    ]
    *_, last = map(brain.decide, script)
    situations = itertools.cycle(script)

    def tick() -> int:
        brain.decide(next(situations))
        return agents

    return rate(tick, seconds), last


def twin(factory: BrainFactory, seconds: float) -> Reading:
    speed, last = decisions(factory.build(twins.AGENTS), twins.senses(), seconds)
    return Reading(speed, answer=twins.answer(map(last.skills, range(twins.AGENTS))))


def tree(seconds: float) -> Reading:
    return twin(Tree({"tree": twins.TREE}, Tanks.vocabulary), seconds)


def machine(seconds: float) -> Reading:
    return twin(Machine(twins.MACHINE, Tanks.vocabulary), seconds)


def random_senses(agents: int) -> list[dict[str, Floats]]:
    """Fresh at every tick, so that agents keep changing branch."""
    rng, made = np.random.default_rng(1), []
    for _ in range(200):
        senses = {name: rng.uniform(0, 40, agents) for name in Tanks.vocabulary.senses}
        senses |= {"incoming": rng.uniform(0, 4, agents), "health": rng.uniform(0, 100, agents)}
        made.append(senses | {"visible": rng.integers(0, 2, agents).astype(float)})
    return made


def main() -> None:
    game = Tanks()
    for name in ("bt", "fsm", "stack"):
        factory = factory_of(game, load_brain(game, name))
        alone, batch = (decisions(factory.build(n), random_senses(n), 1.0)[0] for n in (1, twins.AGENTS))
        print(f"{name}: {1e3 / alone:.3f} ms for one agent; {batch / 1e6:.1f}M agent-ticks/s for 1,024")


if __name__ == "__main__":
    main()
