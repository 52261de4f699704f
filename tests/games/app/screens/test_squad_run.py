import pygame

from games.app.screens.live.end import EndScreen
from games.squad.run.records import CHOICE, COLUMNS, FIGHT, RIFLE, SHOTGUN, UPGRADES
from games.squad.view.run import words


def clear_wave(robot, play):
    world = play.series.match.world
    world.runs["stage"], world.soldiers["energy"][0, 2:], world.marks["arriving_ticks"] = FIGHT, 0, 0
    world.waves[0].waiting.clear()
    robot.until(lambda: play.current["stage"] == CHOICE and play.current["stage_ticks"] > 30, dt=0.1)


def test_a_person_plays_a_run_from_its_first_wave_to_the_overseer(robot, tmp_path):
    waves = ", ".join(["{at_once: 1, gap: 1, scout: 1}"] * 3)
    (rules := tmp_path / "brief.yaml").write_text(
        f"kind: rules\nrun: {{waves: [{waves}], ready_seconds: 1, cleared_seconds: 0.1}}"
    )
    play = robot.start("squad", rules=str(rules))
    world = play.series.match.world
    robot.until(lambda: play.current.tick, dt=0.1)
    assert robot.sees("Wave 1 of 3")
    robot.press("tab")
    robot.proofread()
    robot.click("Agent 1")
    assert robot.sees("It sends nobody between two waves.")
    robot.proofread()

    clear_wave(robot, play)
    offer = world.runs["offer"][0]
    for names in zip(*COLUMNS, strict=True):
        offer[:] = [UPGRADES.index(name) for name in names]
        robot.frames(1)
        assert all(robot.sees(words.UPGRADES[name][0]) for name in names)
        robot.proofread()
    robot.click("Upgrade 3")
    robot.until(lambda: play.current["wave"] == 2, dt=0.1)
    assert (world.bonuses["closeness"][0], play.current["ammo"][0]) == (2, 80)  # the click was no shot
    robot.proofread()
    robot.press("2")
    assert play.current["weapon"][0] == SHOTGUN
    robot.press_pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert play.current["weapon"][0] == RIFLE

    clear_wave(robot, play)
    robot.press_pad(pygame.CONTROLLER_BUTTON_DPAD_UP)
    robot.until(lambda: play.current["energy"][-1], dt=0.1)
    world.runs["charge"], overseer = 1, world.soldiers[0, -1]
    robot.frames()
    assert robot.sees("The joint move is ready")
    robot.proofread()
    overseer["position"], overseer["energy"] = world.soldiers["position"][0, 0] + 3, 20
    robot.press("r")
    end = robot.reach(EndScreen, dt=0.1)
    robot.proofread()
    assert end.verdict == "The overseer is down"
