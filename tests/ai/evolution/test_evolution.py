import numpy as np
import pytest

from ai.evolution import Population, genome_of, offspring, recombine, with_genome
from ai.evolution.population import lint
from ai.neural import Policy
from ai.schema import DefinitionError
from tests.ai.bench import Bench
from tests.ai.neural import networks


def test_children_come_in_opposite_pairs_around_their_parent():
    parent = np.arange(50, dtype=np.float32)
    noise = offspring(parent, 200, 0.1, np.random.default_rng(0)) - parent
    assert noise[:100] == pytest.approx(-noise[100:], abs=1e-5)
    assert noise.std() == pytest.approx(0.1, rel=0.03)


@pytest.mark.parametrize(
    ("fitness", "parent"),
    [
        ([1, 4, 2, 3], 20),  # the best two
        ([3, 4, 3, 0], 10),  # and one that is as fit as the second
        ([0, 0, 0, 1], 30),  # a single success
        ([5, 5, 5, 5], 15),
    ],
)
def test_the_next_parent_is_the_average_of_the_fittest(fitness, parent):
    assert recombine(np.array([[0.0], [10], [20], [30]]), fitness, survivors=0.5).tolist() == [parent]


def test_it_finds_the_top_of_a_hill_although_fitness_is_noisy():
    rng, parent, top = np.random.default_rng(0), np.zeros(3), np.array([1, -2, 0.5])
    for _ in range(100):
        children = offspring(parent, 100, 0.1, rng)
        parent = recombine(children, rng.normal(0, 0.05, 100) - np.abs(children - top).sum(axis=1), 0.25)
    assert parent == pytest.approx(top, abs=0.05)


@pytest.mark.parametrize("settings", [{}, {"memory": {"memory_size": 4}}, {"deterministic": False}])
def test_each_member_of_a_population_plays_as_it_would_alone(settings):
    model, luck = networks.fresh(network_settings=settings).without_critic(), np.random.default_rng(0)
    genomes = offspring(genome_of(model), 4, 1, luck)
    population = Population(model, genomes, networks.VOCABULARY)
    together, chosen, decisions = Bench(population, 8), set(), 0
    alone = [
        Bench(Policy(with_genome(model, genome), networks.VOCABULARY), 2, first=2 * member)
        for member, genome in enumerate(genomes)
    ]
    for _ in range(12):
        a, mask = luck.normal(size=(4, 2)), luck.random((4, 2)) < 0.6
        decision, decisions = together.decide(mask.ravel(), a=a.ravel(), b=1), decisions + mask.sum()
        for member, single in enumerate(alone):
            own = single.decide(mask[member], a=a[member], b=1)
            for agent in np.flatnonzero(mask[member]):
                assert decision.skills(2 * member + agent) == own.skills(agent)
                chosen.add(tuple(own.skills(agent)))
    assert len(chosen) > 3 and population.decisions == decisions


@pytest.mark.parametrize(
    ("units", "evolution", "message"),
    [(128, {}, "slow to find"), (8, {"population": 4}, "luck decides"), (8, {"survivors": 0.8}, "is weak")],
)
def test_settings_that_would_make_it_slow_get_a_warning(units, evolution, message):
    [warning] = lint(networks.spec(network_settings={"hidden_units": units}, evolution=evolution))
    assert message in warning.message


def test_a_population_that_would_fill_the_memory_is_refused():
    with pytest.raises(DefinitionError, match="50,000,000 weights"):
        list(lint(networks.spec(network_settings={"hidden_units": 512}, evolution={"population": 2000})))
