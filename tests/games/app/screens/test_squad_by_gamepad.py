import pygame
import pytest

from games.app.catalogue import load_game
from games.app.screens.common.game_help import GameHelp
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play, open_play
from games.engine.setup import Request

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")


@pytest.mark.parametrize("where", ["glacier", "expedition"])
def test_a_whole_match_needs_only_a_gamepad(robot, where):
    def push(axis, value):
        robot.post(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=axis, value=value)

    open_play(robot.window, load_game("squad"), Request(("human", "idle"), where, 1))
    robot.reach(GameHelp)
    robot.press_pad(A)
    play = robot.reach(Play)
    robot.until(lambda: play.current.tick, dt=0.1)
    player = play.series.match.world.soldiers[0, 0]
    start, ammo = complex(player["position"]), int(player["ammo"])

    push(pygame.CONTROLLER_AXIS_LEFTY, 32767)
    push(pygame.CONTROLLER_AXIS_RIGHTX, -32767)
    push(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 32767)
    robot.frames(8, dt=0.05)
    assert (player["position"] - start).imag > 1
    assert player["facing"].real < -0.95 and player["ammo"] < ammo
    robot.press_pad(B, Y)
    assert player["call_ticks"] and player["cheer_ticks"]

    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    robot.frames()
    assert robot.scene is not play  # it pauses
    robot.press_pad(B)
    robot.frames(6, dt=0.05)
    assert player["velocity"] == 0

    robot.press_pad(pygame.CONTROLLER_BUTTON_START)
    assert robot.scene is not play
    robot.press_pad(B)
    assert robot.scene is play

    player["energy"] = 0
    robot.until(lambda: robot.sees("Give up (X)"), dt=0.1)
    robot.proofread()
    robot.press_pad(X)
    end = robot.reach(EndScreen, dt=0.1)
    robot.proofread()
    assert end.verdict == {"glacier": "0 robots downed", "expedition": "Lost on the way"}[where]
    robot.press_pad(A)
    assert robot.reach(Play) is not play
