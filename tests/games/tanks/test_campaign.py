"""The missions, their medals and their screens. `benchmarks.campaign` measures the win rates in full."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.campaign import CAMPAIGN, CHASERS, GAME, mended, setup_of, share_won, written
from games.app.cli import run
from games.app.screens.live.end import EndScreen
from games.app.screens.live.mission_list import MissionList
from games.app.screens.live.play import Play, open_game
from games.engine.authoring import listing
from games.engine.brains.loading import load_brain
from games.engine.files import folders
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.engine.world import Outcome
from games.tanks.campaign.progress import judge

SEED, ROUNDS = 20_270, 60
MISSIONS = CAMPAIGN.missions
MOLE = CAMPAIGN.find("mole")
RELEASED_HOME = Path(__file__).parents[2] / "released/1.0.0/home"


def each_of(missions):
    return pytest.mark.parametrize("mission", missions, ids=lambda mission: mission.name)


@each_of(MISSIONS)
def test_the_answer_wins_because_of_the_habit(mission):
    answer = setup_of(mission, load_brain(GAME, mission.answer), SEED)
    won = share_won(mission, answer, ROUNDS)
    assert won >= 0.85
    assert share_won(mission, mended(mission, answer), ROUNDS) <= won - 0.3
    assert share_won(mission, answer, ROUNDS, simulated=True) >= 0.6, "it needs no quick reflexes"


@each_of(MISSIONS[4:])
def test_a_later_mission_is_lost_by_chasing_and_firing(mission):
    for text in CHASERS.values():
        assert share_won(mission, setup_of(mission, written(text), SEED), ROUNDS) <= 0.25


def test_there_are_fifteen_short_missions_each_on_its_own_map():
    setups = [build_setup(GAME, mission.request) for mission in MISSIONS]
    assert len({setup.map.body["tiles"] for setup in setups}) == 15
    assert {setup.rules["first_to"] for setup in setups} == {1, 2}
    assert [CAMPAIGN.mission_of(setup) for setup in setups] == MISSIONS


def test_its_files_have_names_but_are_in_no_list():
    listed = [item.name for kind in (listing.brains, listing.maps, listing.presets) for item in kind(GAME)]
    assert "fsm" in listed and not [name for name in listed if "mole" in name or "/" in name]
    assert (
        load_brain(GAME, "Rivals/Mole").source
        == (folders.DATA / "tanks/brains/rivals/mole.yaml").read_bytes()
    )


def outcome(winner, damage=0, seconds=5):
    return Outcome(winner, [0, 0], [{"damage_taken": damage}, {}], {"seconds": seconds})


@pytest.mark.parametrize(
    ("rounds", "medals"),
    [
        ([outcome(0, 30, 10), outcome(0, 0, 10)], {"win", "damage_taken", "seconds"}),
        ([outcome(0, 16, 10), outcome(0, 15, 10)], {"win", "seconds"}),
        ([outcome(0), outcome(None, seconds=60), outcome(0)], {"win", "damage_taken"}),
        ([outcome(0), outcome(1), outcome(1)], set()),
        ([outcome(None)] * 6, set()),
    ],
)
def test_medals_go_by_the_totals_of_a_won_match(rounds, medals):
    mission = CAMPAIGN.find("dozer")  # at most 30 damage, and 20 seconds
    assert judge(mission, build_setup(GAME, mission.request), rounds) == medals


def test_another_rival_map_or_rule_is_no_mission(home):
    (home / "tanks/maps").mkdir(parents=True)
    shutil.copy(folders.DATA / "tanks/maps/open.yaml", home / "tanks/maps/mole.yaml")
    changes = [{"map": "mole"}, {"rules": "blitz"}, {"brains": ("human", "idle")}]
    changes += [{"brains": ("human+bt", "rivals/mole")}, {"brains": ("rivals/mole", "human")}]
    for change in changes:
        assert CAMPAIGN.mission_of(build_setup(GAME, replace(MOLE.request, **change))) is None, change


def test_the_ladder_of_a_released_home_carries_over(home):
    shutil.copytree(RELEASED_HOME, home)
    profile = Storage().profile()
    assert CAMPAIGN.next_mission(profile).name == "dozer"
    ladder = {"beaten": ["idle", "random", "orbiter"]}  # rungs 1, 2 and 5, as 1.0.0 stores them
    profile.save("tanks", ladder)
    assert CAMPAIGN.medals(profile) == {"dozer": ["win"], "bullseye": ["win"], "mole": ["win"]}
    assert CAMPAIGN.next_match(profile, Request(seed=1)).map == "builtin:missions/flicker"
    assert CAMPAIGN.award(profile, MOLE, {"win", "seconds"}) == ["seconds"]
    assert CAMPAIGN.medals(profile) == {"dozer": ["win"], "bullseye": ["win"], "mole": ["win", "seconds"]}
    assert profile.load("tanks") == ladder


def test_after_the_last_mission_comes_the_one_with_fewest_medals():
    profile = Storage().profile()
    for mission in MISSIONS:
        CAMPAIGN.award(profile, mission, {"win"} if mission is MOLE else mission.medals)
    assert CAMPAIGN.next_mission(profile) is MOLE


@pytest.fixture
def mine(home):
    """The user's own answer to Mole."""
    (path := home / "tanks/brains/mine.yaml").parent.mkdir(parents=True)
    path.write_bytes(load_brain(GAME, MOLE.answer).source.replace(b"name: answer", b""))


def test_on_the_command_line_only_your_own_brain_earns_medals(mine, capsys):
    def play(brain):
        assert run(["campaign", brain, "--mission", "5", "--rounds", "10", "--seed", "1", "--json"]) == 0
        [row] = json.loads(capsys.readouterr().out)["missions"]
        return row

    shipped = play("answers/mole")
    assert shipped["won"] > 5 and shipped["medals"] == []
    assert play("idle")["won"] == 0
    assert {"win", "own_brain"} <= set(play("mine")["medals"])


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("campaign fsm --mission moel", "did you mean 'mole'?"),
        ("campaign human", "needs a window"),
        ("campaign fsm+bt", "name one brain"),
        ("play tanks --mission 16", "unknown mission '16'"),
        ("play tanks fsm bt --mission 1", "name none of them"),
        ("play squad --mission 1", "squad has no missions"),
    ],
)
def test_a_slip_gets_one_message(command, complaint, capsys):
    assert run(command.split()) == 2
    assert complaint in capsys.readouterr().err


def test_in_the_window_your_own_brain_wins_a_mission_and_the_next_is_offered(mine, bare_robot):
    robot, profile = bare_robot, Storage().profile()
    CAMPAIGN.award(profile, MISSIONS[3], {"win"})
    open_game(robot.window, GAME)
    screen = robot.reach(MissionList)
    assert screen.mission.name == "mole"
    robot.click("Played by")
    robot.click("Start")
    play = robot.reach(Play)
    assert (play.series.setup.entrants, play.view.inspected) == (("mine", "mole"), 1)
    robot.press("equals", "equals", "equals", "equals")
    robot.reach(EndScreen, dt=0.1)
    robot.proofread()
    assert {"win", "own_brain"} <= set(CAMPAIGN.medals(profile)["mole"])
    robot.click("Next mission")
    assert robot.scene is screen and screen.mission.name == "flicker"


def test_the_list_makes_a_new_brain_and_seats_it(bare_robot):
    started = []
    bare_robot.window.push(MissionList(bare_robot.window, CAMPAIGN, started.append))
    for widget in ("New brain", "State machine", "OK", "Not now", "Start"):
        bare_robot.click(widget)
    assert [request.brains[0] for request in started] == ["my_fsm"]


def test_every_briefing_and_hint_fits_in_every_language(bare_robot):
    bare_robot.window.push(screen := MissionList(bare_robot.window, CAMPAIGN, print))
    for mission in MISSIONS:
        screen.choose(mission)
        bare_robot.proofread()
        bare_robot.click("Hint")
        bare_robot.proofread()
