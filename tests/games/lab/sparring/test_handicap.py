import numpy as np
import pytest

from games.engine.brains.networks import as_brain
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.setup import Request
from games.lab.sparring.handicap import handicapped
from games.lab.sparring.progress import SparringProgress
from tests.games.lab.sparring.gym import TANKS


def handicaps(card, results):
    return [(card := card.after("a.replay", 0, result)).handicap for result in results.split()]


def test_the_staircase_goes_up_with_a_defeat_and_down_with_a_win():
    assert handicaps(SparringProgress(aim="even"), "lost lost drawn won lost") == [1, 2, 2, 1, 2]
    assert handicaps(SparringProgress(aim="even", step=9), "lost lost won") == [10, 10, 9]


def test_up_to_three_wins_in_hand_are_set_against_later_defeats():
    assert handicaps(SparringProgress(aim="even"), "won " * 5 + "lost " * 5) == [0] * 8 + [1, 2]


def test_aiming_to_win_neither_moves_on_the_staircase_nor_holds_back():
    card = SparringProgress(aim="win", step=4)
    assert handicaps(card, "lost won won") == [0, 0, 0]
    assert card.after("a.replay", 0, "lost").step == 4


def test_the_card_forgets_old_rounds_but_keeps_count():
    card = SparringProgress()
    for number in range(103):
        card = card.after("a.replay", number, "won")
    assert (card.rounds, len(card.bouts), card.bouts[0].round) == (103, 100, 3)


def test_a_handicap_flattens_the_scores_and_favours_using_no_skill(partner):
    network = partner.network()
    senses, memory = np.ones((1, len(network.spec.inputs)), np.float32), np.zeros((1, 0), np.float32)
    before, after = (model.step(senses, memory)[0][0] for model in (network, handicapped(network, 2)))
    expected = 0.5625 * before  # 0.75²
    expected[[0, 14, 17]] += 0.04  # 5 × 0.2³, for the first option of drive, turret and gun
    assert after == pytest.approx(expected, abs=1e-4)
    assert handicapped(network, 0) is network


def test_the_full_handicap_loses_to_a_tank_that_it_otherwise_beats(partner):
    def wins(handicap):
        brain = as_brain(TANKS, handicapped(partner.network(), handicap), "held")
        setup = build_setup(TANKS, Request(("held", "classic"), seed=1), {"held": brain})
        return sum(result.outcome.winner == 0 for result in play_rounds(TANKS, setup, 20))

    assert wins(0) >= 14 and wins(10) <= 3
