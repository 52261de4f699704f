"""Expected values are worked out by hand from data/squad/rules.yaml. Only the player acts."""

import functools

import numpy as np
import pytest

from games.engine.kernels.tiles import TILE

RIGHT = {"aim_x": 1000}
ENERGY_PACK, AMMO_PACK, COVER, WALL = 4.5 + 4.5j, 34.5 + 4.5j, 25.5 + 16.5j, 10.5 + 16.5j


@pytest.fixture
def s(scene):
    still = scene("stoic")
    still.run = functools.partial(still.run, brains=False)
    still.player["facing"] = 1
    return still


def test_a_diagonal_is_no_faster_and_a_stick_cannot_be_pushed_past_its_end(s):
    s.run(0.3, move_x=30000, move_y=-30000)
    assert abs(s.player["velocity"]) == pytest.approx(8)


def test_a_shot_costs_ammunition_and_does_its_damage(s):
    brute = s.bring("brute", s.player["position"] + 6)
    s.run(1, shoot=1, **RIGHT)  # every 13 ticks
    s.run(0.5)
    assert (s.player["ammo"], brute["energy"]) == (80 - 5, 150 - 5 * 11)


@pytest.mark.parametrize("hindrance", ["wall", "range", "no ammunition"])
def test_no_harm_comes_through_a_wall_or_from_too_far_or_from_an_empty_gun(s, hindrance):
    s.player["spread"] = 0
    if hindrance == "wall":
        s.player["position"] = WALL - 4
    s.player["ammo"] *= hindrance != "no ammunition"
    brute = s.bring("brute", s.player["position"] + (26 if hindrance == "range" else 8))
    s.run(1.5, shoot=1, **RIGHT)
    assert brute["energy"] == 150


def test_friendly_fire_hurts_and_scores_nothing(s):
    s.ally["position"], s.ally["energy"] = s.player["position"] + 4, 11
    s.run(0.2, shoot=1, **RIGHT)
    assert (s.ally["energy"], s.player["kills"]) == (0, 0)


def test_a_strike_lands_in_front_only_and_knocks_back(s):
    s.player["position"] += 9
    ahead, behind = s.bring("gunner", s.player["position"] + 3), s.bring("sniper", s.player["position"] - 3)
    s.run(0.5, strike=1)
    assert (ahead["energy"], behind["energy"], s.player["ammo"]) == (90 - 30, 60, 80)
    assert abs(ahead["position"] - s.player["position"]) > 4.5


def test_a_sniper_must_take_aim_before_it_fires(s):
    sniper = s.bring("sniper", s.player["position"] + 12, facing=-1)
    s.run(0.1)
    assert not s.run(0.85, lambda: sniper["fired"], brains=True)
    assert s.run(0.2, lambda: sniper["fired"], brains=True)


def test_cover_stops_damage_until_it_wears_out_and_later_comes_back(s):
    s.player["position"] = COVER - 5

    def damage_of_a_shot():
        brute = s.bring("brute", COVER)
        s.run(0.1, shoot=1, **RIGHT)
        s.run(0.4)
        return 150 - brute["energy"]

    assert damage_of_a_shot() == pytest.approx(11 * 0.4)
    s.run(9.5)
    assert damage_of_a_shot() == 11
    s.run(14.6)
    assert damage_of_a_shot() == pytest.approx(11 * 0.4)


def test_energy_is_taken_only_on_request_and_if_needed_and_it_respawns(s):
    s.player["position"] = ENERGY_PACK
    s.run(0.1, use=1)
    s.player["energy"] = 10
    s.run(0.1)
    assert s.player["pickups"] == 0
    s.run(10.9, use=1)
    assert s.player["energy"] == 40
    s.run(0.2, use=1)
    assert s.player["energy"] == 70


def test_ammunition_is_shared_with_the_partner(s):
    s.player["position"], s.player["ammo"], s.ally["ammo"] = AMMO_PACK, 0, 0
    s.run(0.1, use=1)
    assert (s.player["ammo"], s.ally["ammo"]) == (48, 20)


def test_a_fallen_friend_can_only_crawl_and_call(s):
    s.player["position"], s.player["energy"] = ENERGY_PACK, 0
    s.run(1, move_x=1000, shoot=1, strike=1, use=1, call=1, cheer=1)
    assert s.player["position"].real - ENERGY_PACK.real == pytest.approx(1.2, abs=0.02)
    assert [s.player[field] for field in ("energy", "ammo", "strike_ticks", "cheer_ticks")] == [0, 80, 0, 0]
    assert s.sense("partner_calling") and s.sense("partner_down")


def test_reviving_takes_a_second_without_a_break(s):
    s.ally["position"], s.ally["energy"] = s.player["position"] + 2, 0
    s.run(0.9, use=1)
    s.run(0.1)
    s.run(0.9, use=1)
    assert s.ally["energy"] == 0
    s.run(0.1, use=1)
    assert s.ally["energy"] == 50


def test_a_fallen_enemy_counts_once_and_rises_again_at_a_gate(scene):
    s = scene("stoic", enemy_respawn=2)
    s.world.soldiers["down_ticks"][0, 2:] = -9999
    scout = s.bring("scout", s.player["position"] + 4, energy=1)
    assert s.run(1, lambda: scout["energy"] == 0, brains=False, shoot=1, **RIGHT)
    s.run(1.9, brains=False, shoot=1, **RIGHT)
    assert (scout["energy"], s.player["kills"]) == (0, 1)
    s.run(0.1, brains=False)
    assert (scout["energy"], scout["position"]) == (45, 49.5 + 4.5j)


def test_it_ends_when_both_friends_are_down_or_a_fallen_player_gives_up(s, scene):
    s.run(0.1, give_up=1)
    s.player["energy"] = 0
    s.run(0.1)
    assert not s.match.finished
    s.run(0.1, give_up=1)
    assert s.match.finished and s.world.outcome(0).winner == 1

    both = scene()
    both.player["energy"] = both.ally["energy"] = 0
    assert both.run(0.1, lambda: both.match.finished)


def test_there_is_no_time_limit_for_a_person(scene):
    s = scene(round_seconds=1)
    assert not s.run(2, lambda: s.match.finished)


def test_an_enemy_behind_is_not_noticed_until_it_fires_and_is_then_remembered_for_a_while(s):
    s.ally["facing"] = 1
    gunner = s.bring("gunner", s.ally["position"] - 10)
    s.run(0.5)
    assert not s.sense("enemy_known")
    gunner["noisy_ticks"] = 7
    s.run(0.1)
    assert (s.sense("enemy_known"), s.sense("enemy_visible"), s.sense("enemy_distance")) == (1, 0, 10)
    assert s.sense("danger") == pytest.approx((1 - 10 / 18) / 2)
    assert s.run(6, lambda: not s.sense("enemy_known"))
    assert s.match.tick == pytest.approx(60 * 5.6, abs=6)


def test_a_wall_blocks_sight(s):
    s.player["position"] = WALL - 4
    gunner = s.bring("gunner", WALL + 4)
    s.run(0.1)
    assert not s.sense("enemy_visible", agent=0)
    gunner["position"] -= 6j
    s.run(0.1)
    assert s.sense("enemy_visible", agent=0)


def test_the_ally_finds_its_way_through_a_maze(scene):
    s = scene("stoic", tiles="1#...#2\n.#.#.#.\n...#..x")
    s.player["energy"] = 0
    assert s.run(9, lambda: s.player["energy"] > 0)


def test_nobody_enters_a_wall_whatever_the_commands(s):
    rng = np.random.default_rng(0)
    for seat in ("brute", "gunner", "sniper", "scout"):
        s.bring(seat, WALL + 3 + rng.random(), energy=1e9, speed=20)
    s.player["energy"] = s.player["full_energy"] = 1e9
    for _ in range(100):
        commands = rng.integers(-32768, 32768, s.match.commands.shape).astype(np.int16)
        for _ in range(20):
            s.world.step(commands)
            places = s.world.soldiers["position"][0]
            assert not s.world.arena.solid[
                (places.imag // TILE).astype(int), (places.real // TILE).astype(int)
            ].any()
