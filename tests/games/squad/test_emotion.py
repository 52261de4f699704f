import math

import pytest

from games.engine.frame import WorldCommand
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request
from games.squad.game import Squad
from games.squad.records import ENERGY


def shoot_the_ally(s, times):
    s.ally["position"] = s.player["position"] + 4
    assert s.run(3, lambda: s.ally["friendly_hits"] == times, brains=False, aim_x=1000, shoot=1)
    s.run(0.2, brains=False)


def test_one_stray_shot_is_forgiven_and_three_are_not(scene):
    s = scene()
    shoot_the_ally(s, 1)
    assert s.feeling == "neutral" and s.sense("desprecio") == pytest.approx(0.16, abs=0.005)
    shoot_the_ally(s, 3)
    assert s.feeling == "desprecio" and s.world.thoughts(0, 1)["cause"] == "you shot it"
    assert [s.sense(f"{goal}_rank") for goal in ("survive", "eliminate", "protect")] == [1, 2, 0]


def test_in_desprecio_it_keeps_away_and_never_calls(scene):
    s = scene()
    shoot_the_ally(s, 5)
    s.ally["energy"] = 100
    assert s.run(3, lambda: s.gap > 9)
    assert not s.run(6, lambda: s.gap < 6)
    s.ally["energy"] = 0
    s.run(3)
    assert s.ally["calls"] == 0


@pytest.mark.parametrize(
    ("ally", "speed", "regained", "sees"), [("emotional", 9.2, 2, True), ("stoic", 8, 0, False)]
)
def test_in_contento_it_is_faster_sees_further_and_regains_energy(scene, ally, speed, regained, sees):
    s = scene(ally)
    s.please_the_ally()
    s.bring("brute", s.ally["position"] - 26, speed=0)
    s.ally["energy"], s.ally["facing"] = 50, -1
    s.run(1, brains=False)
    assert s.ally["energy"] == pytest.approx(50 + regained)
    assert s.sense("enemy_visible") == sees
    s.player["energy"] = 0
    s.run(0.6)
    assert abs(s.ally["velocity"]) == pytest.approx(speed, abs=0.02)


def test_a_player_who_hits_nobody_earns_contempt(scene):
    s = scene()
    assert not s.run(23.5, lambda: s.sense("desprecio"), brains=False)
    assert s.run(11, lambda: s.feeling == "desprecio", brains=False)
    assert s.world.thoughts(0, 1)["cause"] == "you hit nobody for 34 s"


def test_it_speaks_in_the_voice_of_its_emotion(scene):
    lines = []
    for shots in (0, 4):
        s = scene()
        if shots:
            shoot_the_ally(s, shots)
        s.ally["pleas_answered"] += 1
        assert s.run(0.2, lambda s=s: s.world.emotions[1].said, brains=False)
        lines.append(s.world.emotions[1].said[0])
    assert lines == ["Thanks!", "Hm. Thanks."]


def test_answering_a_call_makes_some_amends(scene):
    levels = []
    for answered in (0, 1):
        s = scene()
        shoot_the_ally(s, 2)
        s.ally["pleas_answered"] += answered
        s.run(0.2, brains=False)
        levels.append(s.sense("desprecio"))
    assert levels[0] - levels[1] == pytest.approx(0.5 * 0.25, abs=0.01)


@pytest.mark.parametrize(("shots", "rate"), [(2, 0.018), (4, 0.0018)])
def test_an_annoyance_passes_ten_times_as_fast_as_desprecio(scene, shots, rate):
    s = scene()
    shoot_the_ally(s, shots)
    before = s.sense("desprecio")
    s.run(10, brains=False)
    assert s.sense("desprecio") / before == pytest.approx(math.exp(-10 * rate), abs=0.002)


def test_a_second_ignored_call_counts_twice_as_much_as_the_first(scene):
    s, rises = scene(), []
    for _ in range(2):
        before = s.sense("desprecio")
        s.player["hits"] += 1
        s.ally["pleas_ignored"] += 1
        s.run(0.5, brains=False)
        rises.append(s.sense("desprecio") - before)
    assert rises == pytest.approx([0.3, 0.6], abs=0.01)


def test_the_simulated_players_leave_the_ally_with_different_feelings():
    def ally_of(player):
        setup = build_setup(Squad(), Request((player, "emotional"), seed=0))
        setup.rules["round_seconds"] = 60
        return summarise(setup, play_rounds(Squad(), setup, 6))["brains"][1]

    loyal, traitor = ally_of("loyal"), ally_of("traitor")
    assert loyal["stats"]["contento_share"] > 0.25 > traitor["stats"]["contento_share"]
    assert loyal["stats"]["desprecio_share"] < 0.05 < 0.3 < traitor["stats"]["desprecio_share"]
    assert loyal["stats"]["partner_distance"] < traitor["stats"]["partner_distance"]


def test_in_desprecio_it_goes_without_a_pack_that_the_player_stands_by(scene):
    s = scene()
    shoot_the_ally(s, 5)
    [pack] = s.world.supplies[0][s.world.supplies[0]["kind"] == ENERGY]
    s.player["position"], s.ally["position"] = pack["position"] + 1j, pack["position"] + 20
    assert not s.run(4, lambda: s.gap < 7)
    s.player["position"] += 40 + 9j
    assert s.run(3, lambda: s.ally["pickups"])


@pytest.mark.parametrize(
    ("direction", "obeyed"),
    [
        (WorldCommand("threshold", (900,), 1, "contento"), True),
        (WorldCommand("threshold", (900,), 0, "contento"), False),
        (WorldCommand("threshold", (900,), 1, "ennui"), False),
        (WorldCommand("threshold", (), 1, "contento"), False),
        (WorldCommand("alarm", (900,), 1, "contento"), False),
    ],
)
def test_only_a_direction_that_makes_sense_changes_the_world(scene, direction, obeyed):
    s = scene()
    before = s.world.checksum(0)
    s.world.apply_world_command(0, direction)
    assert (s.world.checksum(0) != before, "tuned" in s.world.thoughts(0, 1)) == (obeyed, obeyed)
