import pytest

from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play
from games.engine.storage.user_data import Storage
from games.squad.rules import PLAYER


def test_the_card_starts_an_expedition_in_which_a_person_finds_a_kit_and_meets_wolves(robot):
    Storage().set_setting("hints_seen", ["squad"])
    robot.click("Expedition squad")
    robot.proofread()
    robot.click("The beacons")
    play = robot.reach(Play)
    robot.until(lambda: play.current.tick, dt=0.1)
    assert (play.series.setup.map.name, play.series.setup.humans) == ("beacons", [PLAYER])
    assert robot.sees("Search the camp")

    world = play.series.match.world
    world.soldiers["position"][0, PLAYER] = world.items["position"][0, 0]
    robot.frames()
    assert robot.sees("The wolves that wrecked the camp") and robot.sees("Take the first-aid kit")
    robot.proofread()
    robot.press("e")
    assert robot.sees("A first-aid kit.") and robot.sees("Light the first beacon")


@pytest.mark.parametrize(
    ("mission", "verdict"), [("beacons", "A beacon stays dark"), ("heist", "The trail stays hidden")]
)
def test_the_end_screen_names_the_objective_at_which_the_mission_ended(robot, mission, verdict):
    play = robot.start("squad", map=mission)
    robot.until(lambda: play.current.tick, dt=0.1)
    play.series.match.world.soldiers["energy"][0, :2] = 0
    assert robot.reach(EndScreen, dt=0.1).verdict == verdict
    robot.proofread()


def test_the_help_and_the_bar_speak_of_the_expedition(robot):
    robot.start("squad", map="beacons")
    assert robot.sees("You + Wren vs the creatures")
    robot.press("f1")
    assert robot.sees("Follow the yellow marker from") and not robot.sees("Joint move")
    robot.proofread()
