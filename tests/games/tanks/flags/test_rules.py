"""Two against two in an empty field. Tanks 0 and 1 have the base at (7.5, 16.5), and 2 and 3 that at (58.5, 16.5)."""

import numpy as np
import pytest

from games.engine.errors import InputError
from games.engine.session.requests import build_setup, load_map
from games.engine.setup import Request
from games.engine.world import FORFEIT
from tests.games.tanks.flags.field import GAME, HOME, THEIR_BASE, Field


def test_a_flag_is_taken_carried_slowly_and_captured_at_the_edge_of_the_base():
    field = Field((55, 16.5, 0))
    field.hold(60, throttle=100)
    assert field.events() == [("flag_taken", 0)]
    field.place(0, 40, 16.5, 180)
    field.hold(90, throttle=100)
    assert field.senses()["speed"] == pytest.approx(6)
    assert field.frame()["flag_position"][1] == pytest.approx(field.frame()["position"][0])
    field.place(0, HOME[0] + 4.1, 16.5, 90)
    field.hold(1)
    assert field.captures == [0, 0]
    field.place(0, HOME[0] + 3.9, 16.5, 90)
    field.hold(1)
    assert field.captures == [1, 0]
    assert tuple(field.frame()["flag_position"][1]) == THEIR_BASE


@pytest.mark.parametrize(("needs_own_flag", "captures"), [(True, [0, 0]), (False, [1, 0])])
def test_a_team_may_need_its_own_flag_to_score(needs_own_flag, captures):
    field = Field(needs_own_flag=needs_own_flag)
    field.steal(0, to=(30, 5))
    field.steal(2, to=(30, 28))
    field.place(0, *HOME)
    field.hold(1)
    assert field.captures == captures


@pytest.mark.parametrize(("toucher", "event"), [(0, "flag_returned"), (3, "flag_taken")])
def test_a_dropped_flag_goes_home_for_its_own_team_and_on_for_the_other(toucher, event):
    field = Field()
    field.steal(2, to=(30, 16.5))
    field.destroy(2, by=0)
    assert field.frame()["flag_position"][0] == pytest.approx((30, 16.5), abs=1.5)
    field.place(toucher, *field.frame()["flag_position"][0])
    field.hold(1)
    assert field.events() == [("flag_taken", 2), ("flag_dropped", 2), (event, toucher)]
    stats = field.world.outcome(0).agent_stats
    assert (stats[0]["kills"], stats[2]["deaths"], stats[0]["recoveries"]) == (1, 1, toucher == 0)


def test_a_wreck_and_its_flag_come_back_on_time():
    field = Field(respawn=3, flag_return=5)
    start = field.frame()["position"][2].tolist()
    field.steal(2, to=(30, 16.5))
    field.destroy(2, by=0)
    field.hold(400)
    ticks = {kind: tick for tick, kind, _ in field.log}
    assert ticks["flag_returned"] - ticks["flag_dropped"] == 300
    assert 180 <= ticks["respawn"] - ticks["flag_dropped"] < 186 and ticks["respawn"] % 6 == 0
    assert (field.frame()["position"][2].tolist(), field.health[2]) == (start, 100)


def test_the_round_goes_on_with_a_whole_team_destroyed_and_nothing_is_in_sight():
    field = Field(respawn=60)
    for tank in (2, 3):
        field.place(tank, 30, 16.5)
        field.destroy(tank, by=0)
    senses = field.senses()
    assert not field.world.finished()[0]
    assert [senses[name] for name in ("enemies", "visible", "lead_clear", "distance")] == [0, 0, 0, 99]


def test_a_base_repairs_its_own_tanks_but_not_a_carrier():
    field = Field(base_repair=10, captures_to_win=9)
    field.steal(2, to=(30, 28))
    field.steal(1, to=(7.5, 19.5))
    field.place(0, 7.5, 13.5)
    field.place(3, 10.5, 16.5)
    field.tanks["health"] = 50
    field.hold(120)
    assert field.health == pytest.approx([70, 50, 50, 50])


@pytest.mark.parametrize(("scorers", "winner", "seconds"), [((), None, 2), ((2,), 1, 2), ((0, 1), 0, 4 / 60)])
def test_enough_captures_or_more_of_them_at_the_end_win(scorers, winner, seconds):
    field = Field(round_seconds=2, captures_to_win=2)
    for tank in scorers:
        field.place(tank, *(THEIR_BASE if tank < 2 else HOME))
        field.hold(1)
        field.place(tank, *(HOME if tank < 2 else THEIR_BASE))
        field.hold(1)
    field.hold(200)
    outcome = field.world.outcome(0)
    assert (outcome.winner, outcome.stats["seconds"]) == (winner, pytest.approx(seconds))


def test_one_tanks_forfeit_loses_the_round_for_a_team_that_leads():
    field = Field()
    field.steal(0, to=HOME)
    field.hold(1, tank=1, throttle=FORFEIT)
    assert (field.captures, field.world.finished()[0], field.world.outcome(0).winner) == ([1, 0], True, 1)


@pytest.mark.parametrize(
    ("team", "brains"),
    [
        ("fsm", "fsm fsm fsm"),
        ("rush+idle", "rush idle idle"),
        ("human", "human bt bt"),
        ("human+fsm", "human fsm fsm"),
    ],
)
def test_the_last_brain_fills_the_team(team, brains):
    setup = build_setup(GAME, Request((team, "idle")))
    assert [setup.brain_of(agent).name for agent in range(6)] == [*brains.split(), *["idle"] * 3]


@pytest.mark.parametrize(
    ("brains", "message"), [(("bt",) * 3, "two teams, not 3"), (("bt+bt+bt+bt", "bt"), "has 3 tanks, but")]
)
def test_a_line_up_that_does_not_fit_is_refused(brains, message):
    with pytest.raises(InputError, match=message):
        build_setup(GAME, Request(brains))


@pytest.mark.parametrize(
    ("row", "message"), [("1.a....2", "one `a` and one `b`"), ("1.a..b..", "this has 1"), ("1.A#.B.2", None)]
)
def test_a_map_needs_two_bases_and_even_teams(row, message, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(f"kind: map\ntiles: |\n  ........\n  {row}\n  ........\n")
    if message:
        with pytest.raises(InputError, match=f"mine.yaml:2: .*{message}"):
            load_map(GAME, path)
    else:
        assert len(build_setup(GAME, Request(map=str(path))).agents) == 2


@pytest.mark.parametrize("name", ["yard", "forts", "canyon", "court", "random"])
def test_both_sides_of_a_map_are_alike_and_the_teams_swap_them(name):
    world = GAME.create(build_setup(GAME, Request(map=name, seed=4)), range(2))
    arena, (first, second) = world.arena, world.flags[0]
    assert (arena.solid == arena.solid[::-1, ::-1]).all()
    assert first["left"] != first["right"]
    assert first["left"] + second["left"] == first["right"] + second["right"] == arena.solid.size - 1
    places = np.stack([world.tanks["x"], world.tanks["y"]], axis=-1).reshape(
        2, 2, -1, 2
    )  # [round, team, tank]
    assert places[0, 0] + places[0, 1] == pytest.approx(
        np.broadcast_to(2 * arena.middle, places[0, 0].shape), abs=0.2
    )
    assert places[1, 0] == pytest.approx(places[0, 1], abs=0.2)
    assert world.flags["home_x"][1].tolist() == world.flags["home_x"][0, ::-1].tolist()
