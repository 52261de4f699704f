import random

import numpy as np
import pytest

from ai.brain import REST, Sense, Skill, Vocabulary
from ai.bt import Tree
from ai.distillation.conversion import behaviour_tree
from ai.distillation.decision_tree import Pruned, Split, fit, share_leaves
from tests.ai.bench import Bench


def answer(tree, readings):
    while isinstance(tree, Split):
        tree = tree.above if readings[tree.sense] > tree.threshold else tree.below
    return tree


def test_each_further_leaf_mends_the_largest_mistake_that_is_left():
    # Half of the examples have the answer 7, three tenths 8 and two tenths 9. The second sense is noise.
    readings = np.repeat(np.arange(10.0), 30)
    senses = np.column_stack([readings, np.random.default_rng(1).random(300)])
    prunings = fit(senses, 1 - np.eye(10)[7 + (readings >= 5) + (readings >= 8)], leaves=10)
    assert [each.regret for each in prunings] == pytest.approx([0.5, 0.2, 0])
    assert prunings[-1].tree == Split(0, 4.5, 7, Split(0, 7.5, 8, 9))


def test_a_rare_mistake_that_costs_much_is_mended_before_a_common_one_that_costs_little():
    readings = np.repeat(np.arange(10.0), 30)[:, None]
    regrets = np.select([readings < 5, readings < 9], [[0, 0.1, 1], [0.1, 0, 1]], [1, 1, 0])
    one, two, three = fit(readings, regrets, leaves=3)
    assert (one.tree, two.tree) == (0, Split(0, 8.5, 0, 2))
    assert [one.regret, two.regret, three.regret] == pytest.approx([0.14, 0.04, 0])


@pytest.mark.parametrize(("weights", "expected"), [((1, 1), ["a2", "b2"]), ((1, 9), ["a1", "b3"])])
def test_leaves_go_where_they_mend_the_most(weights, expected):
    first = [Pruned(0.5, "a1"), Pruned(0.1, "a2"), Pruned(0.05, "a3")]
    second = [Pruned(0.4, "b1"), Pruned(0.2, "b2"), Pruned(0.1, "b3")]
    assert share_leaves([first, second], weights, leaves=4) == expected


def random_tree(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return rng.randrange(3)
    sense = rng.randrange(3)
    threshold = 0.5 if sense == 2 else rng.randrange(-2, 3) + 0.5
    below, above = random_tree(rng, depth - 1), random_tree(rng, depth - 1)
    return below if below == above else Split(sense, threshold, below, above)  # as pruning leaves it


@pytest.mark.parametrize("until", [None, "a > 50"])
@pytest.mark.parametrize("seed", range(30))
def test_the_behaviour_tree_chooses_as_the_decision_trees_do(seed, until):
    channels = {"legs": ["walk", "run"], "arms": ["wave", "throw"]}
    skills = [Skill(name, channel, "", until=until) for channel, names in channels.items() for name in names]
    vocabulary = Vocabulary([Sense(name, "") for name in ("a", "b", "arrived")], skills)
    rng = random.Random(seed)
    trees = [Split(0, 0.5, random_tree(rng, 3), rng.randrange(1, 3)), Split(2, 0.5, 1, random_tree(rng, 3))]
    bench = Bench(Tree(behaviour_tree(trees, vocabulary, ["arrived"]), vocabulary))
    for _ in range(40):
        readings = rng.randrange(-3, 4), rng.randrange(-3, 4), rng.randrange(2)
        choices = zip(channels.values(), (answer(tree, readings) for tree in trees), strict=True)
        expected = {names[choice - 1] for names, choice in choices if choice != REST}
        assert set(bench(**dict(zip(vocabulary.senses, readings, strict=True)))) == expected
