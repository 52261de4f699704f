"""The sections of a utility brain and of a planner."""

import pytest

from tests.games.app.inspector.test_inspector import FULL_SPEED, watch_after

# A round lasts 60 s, and these tanks stand still, so the clock alone decides.
UTILITY = """\
kind: utility
options:
  rest: {do: [stop], weight: 0.5}
  look: {do: [aim], considerations: [{input: 60 - time_left, from: 0, to: 2, curve: quadratic}]}
"""
PLANNER = """\
kind: goap
facts: {early: time_left > 58.55, done: false}
goals:
  repair: {achieve: [not reloaded], priority: 2}
  look: {achieve: [done]}
actions:
  rest: {do: [stop], preconditions: [early], effects: [done]}
  look: {do: [aim], effects: [done], cost: 7}
"""
LOOK_BEGINS = 91  # the frame after the decision at 1.5 s, when (1.5 / 2)² has passed 0.5


def start(robot, tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    play = robot.start("tanks", tmp_path / "mine.yaml", "idle")
    robot.press("p", "tab")
    return play


def test_pointing_at_an_option_shows_its_curve_and_a_click_pauses_when_it_wins(robot, tmp_path):
    play = start(robot, tmp_path, UTILITY)
    assert robot.sees("“rest” scores highest") and not robot.sees("quadratic")
    robot.click("Part look 0")
    assert robot.sees("quadratic")
    robot.press(*FULL_SPEED, "p")
    robot.until(lambda: play.clock.frozen, dt=0.1)
    assert play.current.tick == LOOK_BEGINS
    assert robot.sees("“look” scores highest") and robot.sees("× 0.56")


def test_a_replay_shows_the_rejected_plan_and_what_broke_the_last(robot, tmp_path):
    watch = watch_after(robot, start(robot, tmp_path, PLANNER), 120)
    watch.seek(30)
    robot.frames()
    assert watch.current.thoughts[0]["rejected"] == [[["look", 7]]]
    assert robot.sees("no plan") and robot.sees("cost 1") and not robot.sees("no other way")
    robot.click("Part look 1")  # the action, and not the goal of that name
    robot.press(*FULL_SPEED, "space")
    robot.frames(20, dt=0.1)
    assert (watch.position, watch.clock.frozen) == (LOOK_BEGINS, True)
    assert robot.sees("Its last plan, rest, broke: it needed early") and robot.sees("no other way")


@pytest.mark.parametrize("brain", ["utility", "goap"])
def test_the_built_in_tanks_thoughts_fit_in_every_language(robot, brain):
    robot.start("tanks", brain, "bt")
    robot.frames(30, dt=0.1)
    robot.press("p", "tab")
    robot.proofread()
