"""The opening ambush, the two further missions, and the items."""

import numpy as np
import pytest

from benchmarks.checks.expedition import walk_through
from games.engine.brains.seating import new_match
from games.squad import calls
from games.squad.expedition import items
from games.squad.expedition.missions import MISSIONS, sites_of
from games.squad.rules import ALLY, PLAYER
from tests.games.squad.test_expedition import GAME, MIDDLE, WARDEN, Field, expedition


def standing_near(field, metres):
    creatures = field.squad[ALLY + 1 :]
    return int(
        ((abs(creatures["position"] - field.player["position"]) < metres) & (creatures["energy"] > 0)).sum()
    )


def pick_up(field, kind):
    [item, *_] = (
        each for each in field.world.items[0] if (each["kind"], each["state"]) == (kind, items.LYING)
    )
    frame = field.go(item["position"], use=1)
    field.go(MIDDLE)
    return frame


@pytest.mark.parametrize("mission", MISSIONS)
def test_wolves_reach_even_a_player_who_stands_still_within_twenty_seconds(mission):
    match = new_match(GAME, expedition("idle", "idle", mission=mission, seconds=19.5), range(1))
    while not match.finished:
        match.step()
    squad = match.world.soldiers[0]
    assert (
        (squad["serves_warden"] == 1) & (abs(squad["position"] - squad["position"][PLAYER]) < 20)
    ).sum() == 3


@pytest.mark.parametrize("mission", ["beacons", "heist"])
def test_a_scripted_walker_completes_it(mission):
    assert walk_through(
        GAME.create(expedition("human", "stoic", mission=mission), range(1)), patience=500
    ).all()


def test_a_beacon_catches_only_while_the_player_is_in_its_ring_and_draws_a_band_every_eight_seconds():
    field = Field("beacons")
    beacon = sites_of(field.world.mission, field.land)["first_beacon"]
    field.go(beacon)
    assert standing_near(field, 61) == 3
    field.run(14.98, brains=False)
    assert standing_near(field, 61) == 5
    field.go(MIDDLE)
    field.run(5, brains=False)
    assert field.go(beacon)["held"] == pytest.approx(0.5, abs=0.01)
    assert not field.run(14.8, lambda: field.world.rounds["objective"][0], brains=False)
    assert field.run(0.3, lambda: field.world.rounds["objective"][0], brains=False)


def test_the_egg_wakes_the_warden_and_slows_the_player_as_far_as_the_cabin():
    field = Field("heist")
    assert field.go(field.land.lair)["objective"] == 1 and not field.squad["energy"][WARDEN]
    assert field.go(field.land.lair, use=1)["present"][WARDEN]
    for place, speed in ((MIDDLE, 8 * 0.85), (field.land.door, 8)):
        field.go(place), field.go(MIDDLE)
        field.run(0.5, brains=False, move_x=1000)
        assert abs(field.player["velocity"]) == pytest.approx(speed)


def test_boots_a_relic_and_heavy_bullets_change_the_player_who_carries_them():
    field = Field()
    assert "Trail boots" in pick_up(field, items.BOOTS).events[-1].text
    pick_up(field, items.RELIC), pick_up(field, items.HEAVY_AMMO)
    field.run(0.5, brains=False, move_x=1000)
    assert (abs(field.player["velocity"]), field.player["damage"]) == pytest.approx((8 * 1.12 * 0.96, 13.75))


def test_one_kit_saves_the_player_and_another_is_given_to_a_hurt_ally():
    field = Field()
    ally = field.squad[ALLY]
    pick_up(field, items.KIT), pick_up(field, items.KIT)
    field.player["energy"], field.player["full_energy"], ally["energy"], ally["position"] = (
        15,
        100,
        30,
        MIDDLE + 4,
    )
    field.run(0.1, brains=False)
    assert (field.player["energy"], ally["energy"]) == (65, 30)
    field.run(0.1, brains=False, use=1)
    assert (ally["energy"], ally["kits_received"]) == (80, 1)


def test_every_item_lies_on_open_ground():
    world = GAME.create(expedition("human"), range(3))
    for land, found in zip(world.lands, world.items, strict=True):
        assert not any(land.solid.flat[land.node_at(place)] for place in found["position"])


def test_on_the_seed_where_it_once_blamed_the_player_for_a_dead_boar_it_calls_only_about_its_own_attackers():
    match = new_match(GAME, expedition("newcomer", "emotional", seed=143501, seconds=60), range(1))
    squad = match.world.soldiers[0]
    while not match.finished:
        match.step()
        about = squad["plea_about"][ALLY]
        if squad["plea"][ALLY] == calls.WAITING and about > ALLY and match.tick % 6:
            assert (squad["target"][about], np.sign(squad["energy"][about])) == (ALLY, 1)
    assert squad["kills"][: ALLY + 1].sum() > 3
    assert match.world.outcome(0).agent_stats[ALLY]["desprecio_share"] == 0
