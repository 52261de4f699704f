import numpy as np
import pytest

from ai.persona import Persona, agreement, cluster, fit_weights, mixed_weights, r_squared

NAN = np.nan


@pytest.mark.parametrize("sizes", [(30, 10), (5, 20, 10)])
def test_separate_groups_are_found_without_being_counted(sizes):
    truth = np.repeat(range(len(sizes)), sizes)
    styles = np.eye(3)[truth] + np.random.default_rng(1).normal(0, 0.05, (len(truth), 3))
    found = cluster(styles)
    assert np.bincount(found.labels).tolist() == sorted(sizes, reverse=True)
    assert agreement(found.labels, truth) == 1
    assert found.centres[0] == pytest.approx(np.eye(3)[np.argmax(sizes)], abs=0.05)


def test_a_centre_averages_only_what_its_games_showed():
    found = cluster(
        np.array([[0, NAN, NAN], [0.1, NAN, NAN], [0.2, NAN, NAN], [9, 0.4, NAN], [9, NAN, NAN]]), 2
    )
    assert found.centres == pytest.approx(np.array([[0.1, NAN, NAN], [9, 0.4, NAN]]), nan_ok=True)


def test_the_dendrogram_has_a_branch_for_each_merge():
    branches = cluster(np.array([[0.0], [1], [10], [12], [13.5]]), 2).branches()
    by_height = sorted(branches, key=lambda branch: branch.points[1][1])
    assert [branch.cluster for branch in by_height] == [1, 0, 0, None]
    assert by_height[-1].points[1][1] == 1


def test_identical_games_are_one_cluster():
    assert cluster(np.ones((4, 2))).labels.tolist() == [0, 0, 0, 0]


def test_one_cluster_cannot_be_right_for_two_groups():
    assert agreement(np.array([1, 1, 1, 0]), np.array([0, 0, 1, 1])) == 0.75
    assert agreement(np.zeros(4, int), np.array([0, 0, 1, 1])) == 0.5


def test_r_squared_is_over_the_games_that_show_both():
    assert r_squared(np.array([1, 2, 3, NAN]), np.array([1, 3, 2, 50])) == pytest.approx(0.25)
    assert r_squared(np.array([1.0, 1, 1]), np.array([1.0, 3, 2])) is None


def test_fitting_finds_what_troubles_one_persona_and_not_what_troubles_all():
    random = np.random.default_rng(1)
    mud, bends, length, level = random.random((4, 20_000))
    chances = {"hare": 0.3 * (mud + bends + level), "tortoise": 0.3 * (mud + length + level)}
    losses = {name: 1.0 * (random.random(20_000) < chance) for name, chance in chances.items()}
    fitted = fit_weights({"mud": mud, "bends": bends, "length": length}, level, losses)
    assert fitted["hare"] == pytest.approx({"mud": 0, "bends": 1, "length": -1}, abs=0.15)
    assert fitted["tortoise"] == pytest.approx({"mud": 0, "bends": -1, "length": 1}, abs=0.15)


def test_signed_weights_become_high_and_low_and_mix():
    hare = Persona.weighted({"pace": 1}, {"bends": 3, "light": -1.5, "mud": 0.01})
    assert (hare.high, hare.low) == ({"bends": 1}, {"light": 0.5})
    personas = {"hare": hare, "owl": Persona(styles={"pace": 0}, high={"light": 2})}
    assert mixed_weights({"hare": 0.75, "owl": 0.25}, personas) == pytest.approx({"bends": 0.5, "light": 0})
