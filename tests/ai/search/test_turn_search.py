import itertools
import random
from dataclasses import dataclass, replace

import pytest

from ai.search import Budget, Search, conclude
from ai.search.mcts import _Node, _select

METHODS = ["beam", "mcts"]


@dataclass
class Knapsack:
    """A turn in which each move packs one more of `items`, which are (weight, worth)."""

    items: list
    room: int
    packed: frozenset = frozenset()
    applied: list = None  # shared by all clones

    def clone(self):
        return replace(self)

    def legal(self):
        left = self.room - sum(self.items[item][0] for item in self.packed)
        return [i for i, (weight, _) in enumerate(self.items) if i not in self.packed and weight <= left]

    def apply(self, move):
        assert move in self.legal()
        self.packed |= {move}
        if self.applied is not None:
            self.applied.append(move)

    def value(self):
        return sum(self.items[item][1] for item in self.packed)

    def key(self):
        return self.packed


def plan_for(state, method="beam", budget=3000, **settings):
    return conclude(Search(method=method, budget=budget, **settings).think(state, Budget(budget)))


def random_items(seed, count=7):
    rng = random.Random(seed)
    return [(rng.randint(2, 9), rng.randint(1, 9)) for _ in range(count)]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(5))
def test_with_enough_budget_it_finds_the_best_turn(method, seed):
    items = random_items(seed)
    subsets = (chosen for size in range(8) for chosen in itertools.combinations(items, size))
    best = max(sum(worth for _, worth in chosen) for chosen in subsets if sum(w for w, _ in chosen) <= 15)
    assert plan_for(Knapsack(items, 15), method, exploration=8).value == best


@pytest.mark.parametrize(("exploration", "chosen"), [(2.20, "good"), (2.22, "rare")])
def test_selection_follows_ucb1(exploration, chosen):
    """The bounds are equal where 1 + c * sqrt(ln 100 / 90) = c * sqrt(ln 100 / 10), which is at c = 2.21."""
    children = [_Node(None, 0, "good", visits=90, total=90), _Node(None, 0, "rare", visits=10, total=0)]
    assert _select(_Node(None, 0, children=children, visits=100), exploration).move == chosen


def test_a_wider_beam_sees_past_the_greedy_move():
    trap = [(6, 7), (5, 5), (5, 5)]
    assert plan_for(Knapsack(trap, 10), budget=4).value == 7
    plan = plan_for(Knapsack(trap, 10), budget=30)
    assert [step.chosen for step in plan.steps] == [(1, 5), (2, 5)]
    assert plan.steps[0].options == [(0, 7), (1, 5), (2, 5)]


@pytest.mark.parametrize("method", METHODS)
def test_it_stops_before_moves_that_only_lose(method):
    assert plan_for(Knapsack([(1, -2), (1, 3), (1, -1)], 9), method).end.packed == {1}
    assert plan_for(Knapsack([(1, -2)], 9), method).steps == []
    assert plan_for(Knapsack([], 9), method).steps == []


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("budget", [1, 2, 17, 200])
def test_it_keeps_to_its_budget_and_leaves_the_real_state_alone(method, budget):
    start, meter = Knapsack(random_items(0, 20), 60, applied=[]), Budget(budget)
    plan = conclude(Search(method=method).think(start, meter))
    assert 0 < len(start.applied) == meter.spent <= budget
    assert not start.packed
    for step in plan.steps:
        start.apply(step.chosen.move)
    assert start.value() == plan.value > 0


@pytest.mark.parametrize("method", METHODS)
def test_it_tries_only_the_most_promising_moves(method):
    plan = plan_for(Knapsack([(5, 1), (5, 2), (5, 3), (5, 9)], 5), method, breadth=3)
    assert plan.value == 3


@pytest.mark.parametrize("method", METHODS)
def test_it_pauses_often_and_thinks_the_same_every_time(method):
    start = Knapsack(random_items(1, 20), 40, applied=[])
    counts = [len(start.applied) for _ in Search(method=method).think(start, Budget(500))]
    assert max(after - before for before, after in itertools.pairwise(counts)) <= 3
    assert plan_for(start, method, 500).end.packed == plan_for(start, method, 500).end.packed
