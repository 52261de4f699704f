"""The four scenes. Each sets up a situation and then only watches the shipped ally in the real world."""

import pytest

pytestmark = pytest.mark.parametrize("seed", range(3))


def test_neutral_and_healthy_it_stops_fighting_to_revive_the_player(scene, seed):
    s = scene(seed=seed)
    gunner = s.bring("gunner", s.ally["position"] + 9, energy=5000, damage=1)
    s.ally["facing"] = 1
    s.run(2)
    assert s.goals[0] == "eliminate_enemies" and gunner["energy"] < 5000

    s.player["energy"] = 0
    s.run(0.3, call=1)
    assert (s.feeling, s.goals) == ("neutral", ["protect_team", "revive"])
    assert s.run(10, lambda: s.player["energy"] > 0, call=1)
    assert gunner["energy"] > 0


def test_neutral_and_weak_it_fetches_energy_while_the_player_lies_calling(scene, seed):
    s = scene(seed=seed)
    s.player["energy"], s.ally["energy"] = 0, 20
    s.ally["position"] = s.player["position"] + 4 + 3j  # the player is nearer than the energy
    s.run(0.3, call=1)
    assert (s.feeling, s.goals) == ("neutral", ["survive", "fetch_supplies", "fetch_energy"])
    assert s.run(5, lambda: s.ally["pickups"], call=1)
    assert s.player["energy"] == 0
    assert s.run(5, lambda: s.player["energy"] > 0, call=1), "and then it comes"


@pytest.mark.parametrize("ally", ["emotional", "stoic"])
def test_contento_it_fetches_ammunition_for_the_team_and_attacks_although_weak(scene, seed, ally):
    s = scene(ally, seed)
    s.please_the_ally()
    s.ally["ammo"], s.ally["energy"], s.player["ammo"] = 0, 10, 5
    gunner = s.bring("gunner", s.ally["position"] - 14 + 2j, energy=5000, damage=0, speed=0)
    s.run(0.3)
    if ally == "stoic":
        assert s.goals[0] == "survive"
        assert not s.run(4, lambda: s.goals[0] != "survive")
        return
    assert (s.feeling, s.goals) == ("contento", ["protect_team", "fetch_ammo"])
    assert s.run(4, lambda: s.ally["ammo"] > 0)
    assert s.player["ammo"] > 5
    assert s.run(3, lambda: gunner["energy"] < 5000)
    assert s.goals[0] == "eliminate_enemies" and s.sense("weak")


def leave_lying_then_revive(s, seconds):
    s.ally["energy"] = 0
    s.run(seconds)
    s.player["position"] = s.ally["position"] - 2
    assert s.run(2, lambda: s.ally["energy"] > 0, use=1)
    s.ally["energy"], s.player["position"] = 80, 49 + 16j
    s.run(0.3, call=1)


def test_left_lying_it_despises_the_player_until_the_feeling_fades(scene, seed):
    s = scene(seed=seed)
    leave_lying_then_revive(s, 14)
    assert s.feeling == "desprecio"
    assert s.world.thoughts(0, 1)["cause"] == "you left it down for another 7 s"
    assert s.goals == ["survive", "fetch_supplies", "fetch_energy"]
    assert not s.run(3, lambda: s.gap < 7, call=1)

    s.player["energy"] = 0
    assert s.run(
        100, lambda: s.feeling != "desprecio" or "protect_team" in s.goals or s.player["energy"], call=1
    )
    assert (s.feeling, s.player["energy"]) == ("neutral", 0)
    assert s.player["down_ticks"] > 15 * 60
    assert s.run(10, lambda: s.player["energy"] > 0, call=1)


@pytest.mark.parametrize(("ally", "seconds"), [("stoic", 14), ("emotional", 3)])
def test_a_stoic_ally_or_one_revived_in_good_time_bears_no_grudge(scene, seed, ally, seconds):
    s = scene(ally, seed)
    leave_lying_then_revive(s, seconds)
    assert (s.feeling, s.goals) == ("neutral", ["protect_team", "reinforce"])
    assert s.run(3, lambda: s.gap < 7, call=1)


def test_a_happy_ally_finishes_the_fight_at_hand_on_its_way_to_a_fallen_player(scene, seed):
    s = scene(seed=seed)
    s.please_the_ally()
    s.bring("gunner", s.ally["position"] - 9 + 3j, energy=30, damage=0, speed=0)
    s.run(0.1, brains=False)
    s.player["energy"], before = 0, s.gap
    s.run(0.4, call=1)
    assert s.goals == ["eliminate_enemies", "fight_towards_partner"] and s.gap < before - 1
    assert s.run(8, lambda: s.player["energy"] > 0, call=1)
    assert s.ally["kills"] == 1
