"""The senses and skills of capture the flag, and whole teams in matches, tournaments and training."""

import json
import math

import pytest

import mindfield
from games.app.cli import run
from tests.games.tanks.flags.field import HOME, Field


def position(field, tank=0):
    return tuple(field.frame()["position"][tank].tolist())


def test_the_senses_describe_both_flags_from_each_teams_side():
    field = Field((16.5, 16.5, 90), (22.5, 16.5, 0), (30, 5, 0), (52.5, 16.5, 0))
    field.steal(2, to=(37.5, 16.5))
    expected = {"number": 1, "our_flag_home": 0, "our_flag_stolen": 1, "their_flag_home": 1, "carrying": 0}
    expected |= {"our_flag_distance": 21, "their_flag_distance": 42, "home_distance": 9, "mate_distance": 6}
    expected |= {"our_flag_bearing": -90, "home_bearing": 90, "attack_rank": 2, "defence_rank": 2}
    expected |= {"thief_home_distance": 21, "guards": 1, "threat_distance": 0, "enemy_carrying": 1}
    assert {name: field.senses(0)[name] for name in expected} == pytest.approx(expected, abs=0.05)
    assert [field.senses(tank)["carrying"] for tank in (2, 3)] == [1, 0]
    assert [field.senses(tank)["mate_carrying"] for tank in (2, 3)] == [0, 1]
    assert [field.senses(tank)["number"] for tank in (1, 2, 3)] == [2, 1, 2]
    assert field.senses(0)["mate_in_line"] == 0
    field.place(0, 16.5, 16.5, 0)
    assert field.senses(0)["mate_in_line"] == 1


@pytest.mark.parametrize(("skill", "distance"), [("", 10), ("target_thief", 20), ("target_weakest", 20)])
def test_the_target_channel_chooses_the_enemy(skill, distance):
    field = Field((30, 10, 0), (5, 5, 0), (30, 20, 0))
    field.steal(3, to=(50, 10))
    field.tanks["health"][3] = 50
    field.use(0.1, skill)
    assert field.senses()["distance"] == pytest.approx(distance)


@pytest.mark.parametrize(
    ("skill", "edge"), [("flank_left", 4.5), ("flank_right", 28.5), ("fetch_flag", 16.5)]
)
def test_a_tank_reaches_their_flag_by_the_way_that_it_was_told(skill, edge):
    field = Field((*HOME, 0))
    while position(field)[0] < 27:
        field.use(0.1, skill)
    assert position(field)[1] == pytest.approx(edge, abs=3)
    field.use(5, skill)
    assert field.senses()["carrying"]
    field.use(14, "go_home" if skill == "fetch_flag" else skill)
    assert field.captures == [1, 0]


def test_a_guard_and_an_escort_stand_on_the_side_of_the_enemy():
    field = Field((20, 25, 0), (40.5, 16.5, 0), (7.5, 4.5, 0), (61.5, 28.5, 0))
    field.use(6, "guard")
    assert position(field) == pytest.approx((7.5, 10.5), abs=1)
    field.place(2, 58.5, 16.5)
    field.use(6, "escort")
    assert math.dist(position(field), (46.5, 16.5)) < 5


def test_intercept_goes_ahead_of_the_thief_and_recover_goes_to_it():
    goals = {}
    for skill in ("intercept", "recover_flag"):
        field = Field((46.5, 4.5, 90))
        field.steal(2, to=(13.5, 16.5))
        field.use(0.1, skill)
        goals[skill] = field.world.arena.centres[field.world.thoughts(0, 0)["path"][-1]].tolist()
    # From (31.5, 16.5) the thief is 18 m away, and the path to the tank is 3 + 12 √2 = 20 m: within one tile.
    assert goals == {"intercept": [31.5, 16.5], "recover_flag": [13.5, 16.5]}


def test_control_sees_its_own_flag_first():
    seen = {}

    def control(view, memory):
        seen[view.me.team] = (view.our_flag.home_x, view.their_flag.at_home, view.their_flag.carrier)
        return "fetch_flag"

    mindfield.decide("flags", control)
    assert seen == {0: (10.5, True, None)}


def test_roles_beat_a_team_without_them():
    assert mindfield.match("flags", "bt", "swarm", rounds=20, seed=1).brains[0].wins >= 13


def test_a_tournament_gives_each_file_a_whole_team_and_counts_any_tanks_fault(tmp_path, capsys):
    (tmp_path / "faulty.py").write_text("def decide(senses, memory):\n    assert senses.number < 3")
    (tmp_path / "short.yaml").write_text("kind: rules\nround_seconds: 25\ncaptures_to_win: 1")
    brains = ["idle", "rush", "swarm", str(tmp_path / "faulty.py")]
    options = ["--rounds", "4", "--seed", "1", "--jobs", "1", "--rules", str(tmp_path / "short.yaml")]
    assert run(["tournament", "flags", *brains, *options, "--out", str(tmp_path / "out"), "--json"]) == 0
    rows = {row["name"]: row for row in json.loads(capsys.readouterr().out)["brains"]}
    assert (rows["faulty"]["wins"], rows["faulty"]["faults"]) == (0, 12)
    assert (rows["idle"]["stats"]["moving_share"], rows["idle"]["stats"]["shots"]) == (
        pytest.approx(0, abs=0.1),
        0,
    )
    assert rows["rush"]["stats"]["captures"] > 0
