import numpy as np

from ai.brain import Decision
from ai.random_brain import RandomFactory
from tests.ai.bench import VOCABULARY, Bench


def test_the_last_skill_on_a_channel_wins():
    decision = Decision(VOCABULARY, 1)
    for skill in ("walk", "wave", "run"):
        decision.use(skill, 0)
    assert decision.skills(0) == ["run", "wave"]


def test_a_skill_does_nothing_without_what_it_needs():
    decision = Decision(VOCABULARY, 2)
    decision.use("throw", np.ones(2, bool))
    VOCABULARY.drop_unusable(decision, {"b": np.array([0.0, 1.0])})
    assert [decision.skills(0), decision.skills(1)] == [[], ["throw"]]


def test_chance_reaches_every_choice_and_holds_it():
    bench = Bench(RandomFactory(VOCABULARY, hold=2), agents=200)
    first, second, third = (bench.decide().choices for _ in range(3))
    assert [sorted(set(channel)) for channel in first] == [[0, 1, 2, 3], [0, 1, 2], [0, 1]]
    assert (first == second).all()
    assert (first != third).any()
