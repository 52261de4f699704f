import re
from pathlib import Path

import pytest

from ai.animation import Animator, Clip, Moves
from ai.animation.gait import Gait
from ai.schema import DefinitionError, parse

CALM = {"struck": False, "down": False}


def test_a_loop_returns_to_its_first_key_and_any_other_clip_holds_its_last():
    written = {"seconds": 2, "tracks": {"arm": [0, 40]}}
    once, loop = parse(Clip, written), parse(Clip, written | {"loop": True})
    assert [once.at(seconds)["arm"] for seconds in (0.5, 2, 9)] == [10, 40, 40]
    assert [loop.at(seconds)["arm"] for seconds in (0.5, 1, 1.75, 2, -0.25)] == [20, 40, 10, 0, 10]


@pytest.mark.parametrize(
    ("speed", "weights"),
    [
        (0, {"idle": 1, "walk": 0}),
        (0.5, {"idle": 0.75, "walk": 0.25}),
        (5, {"walk": 0.25, "run": 0.75}),
        (9, {"run": 1}),
    ],
)
def test_speed_shares_the_weight_between_the_two_nearest_clips(moves, speed, weights):
    assert Gait(moves.clips, moves.gait).weights_at(speed) == weights


@pytest.mark.parametrize(("speed", "phase"), [(2, 0.1), (6, 0.2), (12, 0.4), (4, 0.16), (-2, 0.9), (0, 0)])
def test_the_phase_follows_the_ground_covered(moves, speed, phase):
    """A walk's cycle covers 2 leg lengths, a run's 3, and an even blend 2.5."""
    gait = Gait(moves.clips, moves.gait)
    for _ in range(4):
        gait.advance(0.025, speed)
    assert gait.phase == pytest.approx(phase)


def test_walk_and_run_stay_in_step_so_their_blend_swings_fully(moves):
    gait, swings = Gait(moves.clips, moves.gait), []
    for _ in range(200):
        gait.advance(0.0125, 4)
        swings.append(gait.pose()["thigh"])
    assert (min(swings[-50:]), max(swings[-50:])) == pytest.approx((-40, 40))


def test_a_strike_fades_in_over_the_arm_leaves_the_legs_running_and_ends_by_itself(moves):
    striker, runner = Animator(moves), Animator(moves)
    striker.advance(0.05, 6, CALM | {"struck": True})
    runner.advance(0.05, 6, CALM)
    assert striker.weights == {"move": 0.5, "strike": 0.5}
    assert striker.pose()["arm"] == pytest.approx((30 - 60) / 2)
    assert striker.pose()["thigh"] == pytest.approx(runner.pose()["thigh"])
    states = []
    for _ in range(7):
        striker.advance(0.1, 6, CALM)
        states.append(striker.state)
    assert states == ["strike"] * 4 + ["move"] * 3
    assert striker.weights == {"move": 1}


def test_a_fall_cuts_into_anything_and_is_not_started_again(moves):
    animator = Animator(moves)
    animator.advance(0.05, 0, CALM | {"struck": True})
    animator.advance(0.06, 0, CALM | {"down": True})
    assert animator.weights == pytest.approx({"move": 0.25, "strike": 0.25, "down": 0.5})
    for _ in range(10):
        animator.advance(0.1, 0, CALM | {"down": True})
    assert animator.pose()["hips"] == -90


def test_a_posture_adds_to_the_gait_and_fades_away(moves):
    animator = Animator(moves)
    animator.advance(1, 0, CALM, "sulk")
    assert animator.pose()["spine"] == 4 + 15
    animator.advance(0.2, 0, CALM)
    assert animator.pose()["spine"] == pytest.approx(3.2 + 15 / 2)


@pytest.mark.parametrize(
    ("change", "message", "location"),
    [
        (lambda it: it["gait"].update(walk=7), "start at 0 and rise", ("gait",)),
        (lambda it: it["states"]["down"].update(clip="dwon"), "mean 'down'", ("states", "down", "clip")),
        (lambda it: it["from_any"][0].update(to="dawn"), "mean 'down'", ("from_any", 0, "to")),
        (lambda it: it["from_any"][0].update(when="strck"), "mean 'struck'", ("from_any", 0, "when")),
        (
            lambda it: it["clips"]["run"]["tracks"].update(arm=[]),
            "at least 1",
            ("clips", "run", "tracks", "arm"),
        ),
    ],
)
def test_faulty_moves_are_refused_with_the_place(written_moves, change, message, location):
    change(written_moves)
    with pytest.raises(DefinitionError, match=message) as refusal:
        parse(Moves, written_moves)
    assert refusal.value.location[: len(location)] == location


def test_the_manuals_example_prints_what_it_says(capsys):
    page = (Path(__file__).parents[3] / "docs/animation.md").read_text(encoding="utf-8")
    [code] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*# (.*)", code)
