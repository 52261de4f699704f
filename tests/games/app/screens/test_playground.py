import numpy as np
import pygame
import pytest

from games.app.screens.lab import Lab
from games.app.screens.playground import Playground
from games.app.screens.playground.demos import DEMOS, RunningDemo
from games.app.screens.playground.page import POND
from games.app.screens.playground.parameters import PARAMETERS


@pytest.fixture
def playground(bare_robot):
    bare_robot.window.push(Lab(bare_robot.window))
    bare_robot.frames()
    bare_robot.click("Steering playground")
    return bare_robot.reach(Playground)


def run(name, seconds, **params):
    running = RunningDemo(DEMOS[name])
    running.params |= params
    for _ in range(30 * seconds):
        running.pond.move_lure(running.lure_route, 1 / 30)
        running.advance(1 / 30)
    return running.pond


def on_screen(place):
    return POND.x + 20 * place.real, POND.y + 20 * place.imag


def test_the_exhibits_do_what_their_lines_say():
    assert run("By priority", 15).bumps < run("By weight", 15).bumps / 2
    for name in ("Avoid obstacles", "Avoid walls"):
        assert run(name, 15).bumps < run(name, 15, reach=1).bumps / 4
    assert abs(run("Alignment", 20).headings.mean()) > 0.7 > abs(run("Alignment", 0).headings.mean())


@pytest.mark.parametrize("end", ["low", "high"])
def test_every_demo_draws_with_its_sliders_at_either_end(bare_robot, playground, end):
    bare_robot.click("All forces")
    for name, demo in DEMOS.items():
        bare_robot.click(name)
        playground.running.params |= {
            label: getattr(parameter, end) for label, parameter in PARAMETERS.items()
        }
        assert bare_robot.sees(demo.line)
        if end == "low":
            bare_robot.proofread()
        assert np.isfinite(playground.running.pond.positions).all()


def test_the_mouse_leads_the_bait_and_makes_moves_and_lifts_a_rock(bare_robot, playground):
    bare_robot.click("Arrive")
    pond = playground.running.pond
    bare_robot.move_to(on_screen(5 + 5j))
    bare_robot.frames(120, dt=0.05)
    assert pond.positions == pytest.approx([5 + 5j], abs=0.2)

    def button(which, kind, place):
        bare_robot.post(kind, pos=on_screen(place), button=which)
        bare_robot.frames()

    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        button(pygame.BUTTON_RIGHT, kind, 20 + 9j)
    button(pygame.BUTTON_LEFT, pygame.MOUSEBUTTONDOWN, 20 + 9j)
    bare_robot.move_to(on_screen(24 + 12j))
    bare_robot.frames()
    assert pond.rocks == pytest.approx([24 + 12j])
    button(pygame.BUTTON_RIGHT, pygame.MOUSEBUTTONDOWN, 24 + 12j)
    assert not len(pond.rocks)


def test_keys_and_a_gamepad_reach_the_exhibits_the_sliders_and_the_order(bare_robot, playground):
    bare_robot.press("e", "e")
    bare_robot.press_pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert playground.name == "By priority"
    playground.gui.focus_on("avoid_walls")
    bare_robot.press("right", "down", "return")
    assert list(playground.running.weights.items())[:2] == [
        ("avoid_obstacles", 2),
        ("avoid_walls", pytest.approx(2.2)),
    ]
    bare_robot.proofread()
    before = playground.running.pond.lure
    bare_robot.post(
        pygame.CONTROLLERAXISMOTION, instance_id=7, axis=pygame.CONTROLLER_AXIS_RIGHTY, value=32767
    )
    bare_robot.frames(30)
    assert playground.running.pond.lure - before == pytest.approx(6j, abs=0.3)
