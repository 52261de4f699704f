"""The shipped puzzles, their medals, and the screen on which a plan is made."""

from dataclasses import replace

import pygame
import pytest
import shapely

from benchmarks.puzzles import MISTAKES
from games.app.catalogue import load_game
from games.app.screens.common import logo
from games.app.screens.live.briefing import Briefing
from games.app.screens.live.end import EndScreen
from games.app.screens.live.mission_list import MissionList
from games.app.screens.live.play import Play, open_game, open_play
from games.engine.brains.seating import new_match
from games.engine.campaign import campaign_of
from games.engine.files import folders
from games.engine.session.requests import build_setup, load_map
from games.engine.session.verify import first_difference
from games.engine.setup import MapFile
from games.engine.storage.user_data import Storage
from games.evacuation import puzzles
from games.evacuation.floorplan.puzzle_schema import Fitting
from games.evacuation.frame_stats import FrameStats
from games.evacuation.planning import Planning, with_plan
from games.evacuation.view.puzzle.planner import STORY
from games.evacuation.view.scenery import Scenery
from games.ui.graphics.theme import MARGIN

GAME = load_game("evacuation")
CAMPAIGN = campaign_of(GAME)


def planned(name, plan=(), **changes):
    request = CAMPAIGN.find(name).request
    return build_setup(GAME, replace(request, map=with_plan(load_map(GAME, request.map), plan), **changes))


def medals_of(name, plan):
    match = new_match(GAME, planned(name, plan), range(1))
    match.play_out()
    drawing = match.world.plan.drawing
    earned = puzzles.earned(FrameStats.of(match.frame(), drawing.deadline), drawing)
    assert (match.world.outcome(0).winner == 0) == ("solved" in earned)
    return earned


def test_ten_puzzles_ship_and_between_them_need_every_tool():
    assert {f"puzzles/{name}" for name in puzzles.SHIPPED} == set(folders.unlisted("evacuation", "maps"))
    solutions = [Planning(planned(name).map).puzzle.solutions[0] for name in puzzles.SHIPPED]
    assert len(solutions) == 10
    tools = {fitting.tool for solution in solutions for fitting in solution}
    assert tools == {"sign", "warden", "door", "widen", "pillar", "delay"}


@pytest.mark.parametrize("name", puzzles.SHIPPED)
def test_a_puzzle_needs_a_good_plan_and_its_solutions_earn_every_medal(name):
    assert medals_of(name, ()) == medals_of(name, MISTAKES[name]) == []
    earned = [medals_of(name, plan) for plan in Planning(planned(name).map).puzzle.solutions]
    assert all("solved" in medals for medals in earned)
    assert set().union(*earned) == {"solved", "thrifty", "quick"}


def test_medals_need_the_shipped_floor_rules_and_brain():
    setup = planned("library", MISTAKES["library"])
    assert CAMPAIGN.mission_of(setup).name == "library" and CAMPAIGN.may_keep_medals(setup)
    assert not CAMPAIGN.mission_of(
        replace(setup, map=MapFile(setup.map.name, setup.map.body | {"deadline": 99}))
    )
    assert not CAMPAIGN.mission_of(planned("library", rules="jumpy"))
    assert not CAMPAIGN.may_keep_medals(planned("library", brains=("panic",)))


def test_taking_back_a_door_takes_back_the_signs_to_it():
    body = planned("second_door").map.body
    planning = Planning(
        MapFile("canteen", body | {"puzzle": body["puzzle"] | {"prices": {"door": 3, "sign": 1}}})
    )
    door, sign = Fitting(tool="door", site="north"), Fitting(tool="sign", at=(5, 5), exit="main")
    for fitting in (door, sign, Fitting(tool="sign", at=(6, 5), exit="north"), door):
        planning.toggle(fitting)
    assert (planning.plan, planning.left) == ((sign,), 5)


def planner_of(robot, name):
    open_play(robot.window, GAME, CAMPAIGN.find(name).request)
    return robot.reach(Briefing).page


def click_floor(robot, planner, *place):
    robot.click_at(planner.board.camera.to_screen(place) + pygame.Vector2(MARGIN, logo.TOP + STORY))


def test_a_newcomer_plans_runs_and_earns_medals(bare_robot):
    robot = bare_robot
    open_game(robot.window, GAME)
    planner = robot.reach(Briefing).page
    for x in (12, 26.5, 19):
        click_floor(robot, planner, x, 6)
    assert [fitting.site for fitting in planner.planning.plan] == ["first", "third"]
    assert robot.sees("The budget does not cover that")
    robot.click("Start again")
    click_floor(robot, planner, 19, 6)
    robot.click("Run the drill")
    robot.reach(Play)
    robot.press("escape")
    robot.click("Change the plan")
    assert robot.reach(Briefing).page.planning.plan == (Fitting(tool="widen", site="second"),)
    robot.click("Run the drill")
    robot.reach(Play).clock.speed = 16
    end = robot.reach(EndScreen, dt=0.1)
    assert end.verdict == "Solved" and robot.sees("only as quick as its narrowest door")
    robot.proofread()
    assert CAMPAIGN.medals(Storage().profile()) == {"three_doors": ["solved", "thrifty"]}
    assert first_difference(GAME, end.replay) is None
    robot.click("Next puzzle")
    assert robot.reach(MissionList).mission.name == "way_in"
    robot.proofread()

    robot.window.push(end)
    robot.click("Change the plan")
    assert robot.reach(Briefing).page.board.last_run and robot.sees("where it was crowded")
    robot.proofread()
    robot.press("escape")
    assert isinstance(robot.scene, MissionList)


def test_wider_doors_change_neither_the_floor_coverings_nor_the_trees():
    def looks(plan):
        scenery = Scenery(Planning(planned("three_doors", plan).map).floor.drawing)
        rooms = [shapely.Point(x, 2) for x in (6, 15, 22)]
        on_top = [[kind for kind, area in scenery.floors if area.contains(at)][-1] for at in rooms]
        return on_top, scenery.trees

    coverings, trees = looks([Fitting(tool="widen", site=site) for site in ("second", "third")])
    assert coverings == ["carpet", "lino", "lino"]
    assert (coverings, trees) == looks(())


def test_a_gamepad_puts_up_a_sign_and_the_plan_can_be_saved_as_a_map(bare_robot):
    robot, planner = bare_robot, planner_of(bare_robot, "way_in")
    robot.scene.gui.focus_on("Sign")
    robot.press_pad(
        pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A
    )
    assert planner.planning.plan == (Fitting(tool="sign", at=(14.5, 7), exit="south"),)
    robot.press_pad(pygame.CONTROLLER_BUTTON_B)
    robot.click("Save as map")
    assert load_map(GAME, "user:plan").body == planner.planning.map.body


@pytest.mark.parametrize("name", puzzles.SHIPPED)
def test_a_planner_reads_well_in_every_language(bare_robot, name):
    planner = planner_of(bare_robot, name)
    planner.planning.adopt(planner.planning.puzzle.solutions[-1])
    bare_robot.click("Hint")
    bare_robot.proofread()
