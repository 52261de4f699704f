"""A tiny vocabulary, and a way to feed a brain one decision at a time."""

import numpy as np

from ai.brain import Sense, Situation, Skill, Vocabulary
from ai.fsm import Machine
from ai.rng import CounterRng
from ai.yaml_reader import read_yaml

VOCABULARY = Vocabulary(
    [Sense("a", ""), Sense("b", ""), Sense("arrived", "")],
    [
        Skill("walk", "legs", ""),
        Skill("run", "legs", ""),
        Skill("travel", "legs", "", until="arrived"),
        Skill("wave", "arms", ""),
        Skill("throw", "arms", "", needs="b > 0"),
        Skill("shout", "voice", ""),
    ],
)


def machine(states, **more):
    """It starts in the first state, unless told otherwise."""
    return Machine({"initial": next(iter(states)), "states": states, **more}, VOCABULARY)


def written(factory, text, vocabulary=VOCABULARY):
    """Reads a definition as a file is read, so that its numbers arrive as text."""
    return factory(read_yaml(f"kind: any\n{text}", "test")[1], vocabulary)


class Bench:
    """Each call is one decision, a second after the last. Senses that are not given are 0."""

    def __init__(self, factory, agents=1, first=0, team=None):
        """`first` is the number of its first agent, which decides their random numbers."""
        self.brain = factory.build(agents)
        self.first = first
        self.team = team
        self.agents = agents
        self.time = 0

    def decide(self, mask=True, **given):
        senses = {name: np.zeros(self.agents) + given.get(name, 0) for name in VOCABULARY.senses}
        rng = CounterRng.seeded(self.time, self.first + np.arange(self.agents))
        situation = Situation(
            senses, np.full(self.agents, mask), np.full(self.agents, float(self.time)), rng, self.team
        )
        self.time += 1
        return self.brain.decide(situation)

    def __call__(self, **given):
        return self.decide(**given).skills(0)

    @property
    def thoughts(self):
        return self.brain.thoughts(0)


def assert_batch_equals_singles(factory, seed, agents=6, decisions=25):
    rng = np.random.default_rng(seed)
    batch, singles = Bench(factory, agents), [Bench(factory, first=i) for i in range(agents)]
    for _ in range(decisions):
        given = {name: rng.integers(0, 2, agents) for name in VOCABULARY.senses}
        mask = rng.random(agents) < 0.8
        together = batch.decide(mask, **given)
        for i, single in enumerate(singles):
            alone = single.decide(mask[i], **{name: values[i] for name, values in given.items()})
            assert together.skills(i) == alone.skills(0)
            assert batch.brain.thoughts(i) == single.thoughts
