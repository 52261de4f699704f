import itertools
import random

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ai.goap import search
from ai.goap.facts import Action, Facts
from ai.goap.plan import Plan
from ai.goap.search import find_plan, useful_actions

FACTS = 5
WORLDS = list(itertools.product((False, True), repeat=FACTS))


def some_facts(luck, most):
    return {fact: luck.random() < 0.6 for fact in luck.sample(range(FACTS), luck.randint(1, most))}


def as_bits(facts):
    return Facts(*(sum(1 << fact for fact in facts if facts[fact] == value) for value in (True, False)))


def meets(world, facts):
    return all(world[fact] == value for fact, value in facts.items())


def after(world, effects):
    return tuple(effects.get(fact, value) for fact, value in enumerate(world))


def test_its_plans_work_and_are_as_cheap_as_scipys_shortest_paths():
    luck, lengths = random.Random(1), []
    for _ in range(300):
        written = [(some_facts(luck, 2), some_facts(luck, 3), luck.randint(1, 9)) for _ in range(12)]
        goal, world = some_facts(luck, 4), luck.choice(WORLDS)
        edges = np.full((len(WORLDS), len(WORLDS)), np.inf)
        for (row, before), (needs, effects, cost) in itertools.product(enumerate(WORLDS), written):
            if meets(before, needs):
                column = WORLDS.index(after(before, effects))
                edges[row, column] = min(edges[row, column], cost)
        distances = dijkstra(edges, indices=WORLDS.index(world))
        best = min(distance for distance, end in zip(distances, WORLDS, strict=True) if meets(end, goal))

        actions = [
            Action(n, as_bits(needs), as_bits(effects)) for n, (needs, effects, _) in enumerate(written)
        ]
        costs = {each: written[each.number][2] for each in useful_actions(as_bits(goal), actions)}
        state = as_bits(dict(enumerate(world))).true
        steps = find_plan(state, as_bits(goal), costs)
        assert (np.inf if steps is None else sum(map(costs.get, steps))) == best
        if steps:
            plan = Plan(steps, as_bits(goal), state, costs)
            assert all(sum(map(costs.get, other)) >= best and other != steps for other in plan.alternatives)
            for number, step in enumerate(steps):
                assert meets(world, written[step.number][0])
                assert plan.resume(0, as_bits(dict(enumerate(world))).true) == number
                world = after(world, written[step.number][1])
            assert meets(world, goal)
            lengths.append(len(steps))
    assert len(lengths) > 100 and max(lengths) >= 4


def test_it_gives_up_on_a_search_that_is_too_large(monkeypatch):
    costs = {Action(bit, Facts(), Facts(1 << bit)): 1 for bit in range(8)}
    assert len(find_plan(0, Facts(255), costs)) == 8
    monkeypatch.setattr(search, "MAX_VISITS", 5)
    assert find_plan(0, Facts(255), costs) is None
