"""The advice before a game, and the verdict on it afterwards."""

import pytest

from ai.messages import Message
from games.hexwar.adaptation.aims import ECONOMISE, FORTIFY, SAVE, SPEND, Aim, aims_in
from games.hexwar.adaptation.analysis import FEATURES
from games.hexwar.adaptation.coaching import EFFECTS, Effect, advise, strongest_habit
from games.hexwar.adaptation.game_trace import GameTrace, Turn
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.settings import load_personas


@pytest.mark.parametrize(
    ("tactic", "usual", "step", "words"),
    [
        (SAVE, 0.84, 0.15, "Keep a reserve: spend at most 70% of your coins in a turn."),
        (SPEND, 0.84, 0, "Buy early: spend at least 80% of your coins in a turn."),
        (SPEND, 1, 0.15, "Buy early: spend at least 95% of your coins in a turn."),
        (FORTIFY, 0.92, 0.15, "Build towers: make them at least 20% of your pieces."),
        (ECONOMISE, 0.63, 0.15, "Feed fewer: keep at most 5 units for every 20 hexes."),
    ],
)
def test_an_aim_is_a_round_figure_within_a_step_of_the_habit(tactic, usual, step, words):
    assert Aim.beyond(tactic, usual, step).message() == words


@pytest.mark.parametrize(
    ("units", "verdict"),
    [
        (0.803, "You met the aim. Towers made up 20% of your pieces."),
        (0.81, "You missed the aim. Towers made up 19% of your pieces."),
        (None, "None of your own turns showed whether you did."),
    ],
)
def test_the_verdict_agrees_with_the_figure_that_it_shows(units, verdict):
    assert Aim(FORTIFY, 20).verdict({"army_type": units}) == verdict


def test_a_challenge_asks_for_a_change_and_a_comfortable_map_for_more_of_the_same():
    spender = Player.like("aggressive", load_personas())
    effects = [Effect("Small.", (SPEND,)), Effect("Large.", (SAVE,))]
    for luck in (0, 0.99):
        hard, easy = (advise(spender, effects, testing, luck) for testing in (True, False))
        assert hard == ("You spent 84% of your coins in a turn.", "Large.", Aim(SAVE, 70))
        assert easy[1:] == ("Small.", Aim(SPEND, 80))
    assert advise(Player(), effects, True, 0) is None


def test_advice_waits_for_four_turns_without_a_hint():
    own, hinted = Turn({"spending": 0.9}, 1, {}), Turn({}, 0, {})
    player, told = Player(), []
    for turns in ([own, hinted, hinted, hinted], [own, own], [own]):
        player.count(GameTrace("a", turns, [0.5], won=True, lost=False))
        told.append(strongest_habit(player))
    assert told == ["", "", "You spent 90% of your coins in a turn."]


def test_every_feature_can_be_explained():
    assert EFFECTS.keys() == set(FEATURES)


def test_a_damaged_aim_in_a_replay_is_left_out():
    damaged = Message.restored("", SAVE.sentence, {"target": "much", "agent": 0})
    assert aims_in(["plain", damaged, Aim(SAVE, 70).message(2)]) == {2: Aim(SAVE, 70)}
