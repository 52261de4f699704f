"""The ally's call for help. The friends start 36 m apart, and the rules give the player 6 s to answer."""

import pytest

from games.squad import calls
from games.squad.rules import ALLY


def attacked(s, energy=50):
    """A gunner that cannot be shaken off pins the ally, which cannot move, down. Its shots barely hurt."""
    s.ally["energy"], s.ally["speed"], s.ally["damage"] = energy, 0, 0
    tough = {"energy": 5000, "ammo": 1000, "speed": 0, "damage": 0.01, "spread": 0, "facing": 1j}
    return s.bring("gunner", s.ally["position"] - 6j, **tough)


def calling(scene):
    s = scene(bullet_push=0)
    gunner = attacked(s)
    assert s.run(2, lambda: s.ally["plea"] == calls.WAITING)
    return s, gunner


def said(s, words):
    return lambda: any(event.kind == "say" and words in event.text for event in s.match.frame().events)


@pytest.mark.parametrize("ally", ["emotional", "fsm", "bt"])
@pytest.mark.parametrize(
    ("case", "count"), [("in need", 1), ("healthy", 0), ("in company", 0), ("safe", 0), ("nearly won", 0)]
)
def test_it_calls_once_and_only_when_it_is_hurt_under_attack_and_alone(scene, ally, case, count):
    s = scene(ally, bullet_push=0)
    gunner = attacked(s, 100 if case == "healthy" else 50)
    gunner["energy"] = {"safe": 0, "nearly won": 20}.get(case, 5000)
    if case == "in company":
        s.player["position"] = s.ally["position"] + 6j
    s.run(4)
    assert s.ally["calls"] == count


def test_a_frame_says_why_it_calls_about_whom_and_for_how_long(scene):
    s, _ = calling(scene)
    s.run(3)
    frame = s.match.frame()
    assert (frame["plea_reason"][ALLY], frame["plea_about"][ALLY]) == (calls.HURT, 3)
    assert frame["plea_left"][ALLY] == pytest.approx(3, abs=0.1)


def test_shooting_its_attacker_from_afar_answers_it_and_it_says_thanks_at_once(scene):
    s, gunner = calling(scene)
    s.player["position"], s.player["facing"], s.player["spread"] = gunner["position"] - 18, 1, 0
    assert s.run(0.7, said(s, "Thanks"), aim_x=1000, shoot=1)  # the bullet takes 0.4 s
    assert (s.ally["plea"], s.ally["call_ticks"]) == (calls.ANSWERED, 0)


def test_shooting_some_other_enemy_does_not(scene):
    s, _ = calling(scene)
    scout = s.bring("scout", s.player["position"] + 8, speed=0, ammo=0)
    assert s.run(1, lambda: scout["energy"] < 45, aim_x=1000, shoot=1)
    assert s.ally["plea"] == calls.WAITING


def test_coming_to_it_answers_it(scene):
    s, _ = calling(scene)
    assert s.run(5, said(s, "Thanks"), move_x=1000)
    assert s.ally["pleas_answered"] == 1 and s.sense("contento") > 0.15


def test_a_call_lapses_with_the_danger_and_nobody_is_blamed(scene):
    s, gunner = calling(scene)
    gunner["energy"] = 0
    s.run(3.2)
    assert (s.ally["plea"], s.ally["call_ticks"]) == (calls.LAPSED, 0)
    assert not s.run(11, lambda: s.sense("desprecio"))


def test_it_blames_a_player_who_was_free_to_help_when_the_time_is_up_and_no_sooner(scene):
    s, _ = calling(scene)
    assert not s.run(5.9, lambda: s.sense("desprecio"))
    assert s.run(0.5, lambda: s.feeling == "desprecio")
    assert s.world.thoughts(0, ALLY)["cause"] == "you neither helped it nor fought"


@pytest.mark.parametrize("down", [False, True])
def test_the_clock_stops_while_the_player_is_pinned_down(scene, down):
    s, _ = calling(scene)
    s.ally["energy"] *= not down
    s.bring("brute", s.player["position"] + 4, speed=0, damage=0, facing=-1)
    assert not s.run(15, lambda: s.sense("desprecio") or not s.sense("protect_rank"))
    assert s.ally["plea"] == calls.WAITING and s.match.frame()["plea_left"][ALLY] > 5.5


def test_a_player_who_fought_on_elsewhere_is_warned_and_not_yet_despised(scene):
    s, _ = calling(scene)
    s.run(5)
    s.player["hits"] += 1
    assert s.run(1.2, said(s, "hear me"))
    s.run(0.5)
    assert s.feeling == "neutral" and s.sense("desprecio") == pytest.approx(0.3, abs=0.02)


def test_shots_that_were_meant_for_an_enemy_are_forgiven(scene):
    s = scene(bullet_push=0)
    s.ally["position"] = s.player["position"] + 4
    s.bring("brute", s.player["position"] + 15)
    assert s.run(3, lambda: s.ally["friendly_hits"] == 5, brains=False, aim_x=1000, shoot=1)
    s.run(0.2, brains=False)
    assert s.feeling == "neutral" and s.sense("desprecio") == pytest.approx(5 * 0.04, abs=0.01)


def test_a_player_who_is_on_the_way_may_arrive_late(scene):
    s, _ = calling(scene)
    s.run(5.5)
    assert s.run(5, said(s, "Thanks"), move_x=1000)
    assert s.sense("desprecio") == 0
