import pygame
import pytest

from games.app.catalogue import GAMES, load_game
from games.app.cli import run
from games.app.screens.lab import Lab, open_comparison, open_replays_side_by_side
from games.app.screens.lab.side_by_side import SideBySide
from games.engine.brains.kinds.tree import tree_reason
from games.engine.errors import InputError
from games.engine.replay import library
from games.lab.comparison import ComparisonRequest
from games.ui.dialogs import report_error
from games.ui.export.screenshots import view_class
from games.ui.window import Window
from tests.games.app.robot import Robot
from tests.games.lab.waiters import short_rounds, waiter

SCRIPT, FORMULA = "<script>alert(1)</script>", "=SUM(A1)"


def start(robot, *brains, game="tanks", against="idle", seed=1, **rest):
    open_comparison(robot.window, load_game(game), ComparisonRequest(brains, against, seed=seed, **rest))
    return robot.reach(SideBySide)


def leave(robot, scene):
    robot.press("escape")
    return [source.series.recording for source in scene.comparison.sources]


@pytest.mark.parametrize("game", GAMES)
def test_one_click_compares_the_usual_brains_and_records_each(robot, game):
    robot.click("Lab")
    robot.click(game.title())
    robot.proofread()
    robot.click("Compare")
    scene = robot.reach(SideBySide)
    robot.frames(10, dt=0.1)
    words = robot.words()
    assert set(load_game(game).lineups.compared) <= set(words)
    figures = {"tanks": "health", "hexwar": "land", "squad": "energy", "evacuation": "afraid"}
    assert (figures | {"flags": "captures"})[game] in words
    robot.proofread()
    robot.press("tab")
    robot.proofread()
    assert set(view_class(load_game(game)).overlays) <= set(robot.words())  # the full inspector's switches
    assert set(leave(robot, scene)) == set(library.files())
    assert isinstance(robot.scene, Lab)


def test_the_form_can_be_worked_by_gamepad(robot):
    robot.click("Lab")
    up, right = pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_RIGHT
    robot.press_pad(up, up, right, up, up, right, *[pygame.CONTROLLER_BUTTON_DPAD_DOWN] * 4)
    robot.press_pad(pygame.CONTROLLER_BUTTON_A)
    scene = robot.reach(SideBySide)
    assert [pane.name for pane in scene.panes] == ["fsm", "bt", "neural", "bt"]
    assert scene.comparison.sources[0].setup.map.name == "maze"
    robot.press_pad(pygame.CONTROLLER_BUTTON_A)
    assert scene.clock.frozen


def test_it_pauses_on_the_very_decision_at_any_speed_and_says_why(robot):
    scene = start(robot, waiter("early", 1), waiter("late", 2))
    robot.click("Pause at it")
    scene.clock.speed = 16
    robot.until(lambda: scene.clock.frozen, dt=0.1)
    assert scene.comparison.tick == 61
    assert robot.sees("First difference at 1.02 s, on the same senses")
    assert robot.sees("early chose spin  ·  late chose no drive")
    assert robot.sees("Its state is turn. Left wait because time_in_state > 0.99.")
    robot.proofread()
    robot.press("f1")
    robot.proofread()


def test_it_jumps_back_to_each_difference_and_steps_from_there(robot):
    scene = start(robot, waiter("early", 1), waiter("late", 2), "idle")
    robot.until(lambda: scene.comparison.tick > 130, dt=0.1)
    ticks = []
    for key in ("f", "f", "f", "period", "comma", "comma", "home"):
        robot.press(key)
        ticks.append(scene.comparison.tick)
    assert ticks == [61, 121, 61, 62, 61, 60, 0]
    assert [pane.look_back(0).frame.tick for pane in scene.panes] == [0, 0, 0]


def test_next_finishes_the_round_then_begins_another_and_at_last_takes_the_next_seed(robot):
    scene = start(robot, "idle", waiter("early", 1), rules=short_rounds(5, first_to=1))
    robot.press("n")
    robot.until(lambda: scene.comparison.at_end)
    assert robot.words().count("Drew") == 2
    robot.press("n")
    robot.until(lambda: isinstance(robot.scene, SideBySide) and robot.scene is not scene)
    assert robot.scene.comparison.sources[0].setup.seed == 2
    assert scene not in robot.window.scenes


def test_a_breakpoint_in_one_pane_stops_them_all(robot):
    scene = start(robot, waiter("early", 1), waiter("late", 2))
    robot.click("Enlarge B")
    robot.click("State turn")
    robot.until(lambda: scene.clock.frozen, dt=0.1)
    assert scene.comparison.tick == 121


def test_panes_run_ahead_of_one_another_but_show_one_tick(robot):
    scene = start(robot, waiter("early", 1), waiter("late", 2), "idle")
    tick = scene.comparison.tick
    assert [source.last_tick(0) - tick for source in scene.comparison.sources] == [0, 1, 2]
    assert [pane.look_back(0).frame.tick for pane in scene.panes] == [tick] * 3
    robot.press("space", "end")
    assert {pane.look_back(0).frame.tick for pane in scene.panes} == {scene.comparison.tick}


def test_a_file_saved_while_frozen_shows_at_once_in_a_pane_that_has_run_ahead(robot):
    scene = start(robot, "idle", "fsm", waiter("late", 2))
    robot.press("space")
    waiter("late", 30)
    robot.frames(8, dt=0.1)
    assert b"29.99" in scene.panes[2].look_back(0).setup.brain_of(0).source
    assert scene.clock.frozen


@pytest.mark.parametrize(("panes", "size"), [(3, (1024, 600)), (4, (1333, 911))])
def test_nothing_of_an_earlier_frame_shows_through(panes, size):
    robot = Robot(Window(report_error, size))
    start(robot, *["fsm", "bt", "idle", "orbiter"][:panes])
    for _ in ("in columns", "beside an inspector"):
        robot.window.canvas.surface.fill("magenta")
        robot.frames(1)
        assert not pygame.mask.from_threshold(robot.window.canvas.surface, "magenta", (1, 1, 1)).count()
        robot.press("tab")
    robot.window.close()


def test_a_brain_that_fails_is_named_and_the_others_go_on(robot, tmp_path):
    (tmp_path / "broken.py").write_text("def decide(senses, memory):\n    return 1 / 0\n")
    scene = start(robot, "fsm", str(tmp_path / "broken.py"))
    robot.until(lambda: scene.clock.frozen)
    assert robot.sees("ZeroDivisionError")
    robot.press("space")
    robot.until(lambda: scene.comparison.tick > 10)


def test_names_stay_text(robot):
    scene = start(robot, waiter("script", 1, SCRIPT), waiter("formula", 2, FORMULA))
    robot.until(lambda: scene.comparison.divergences, dt=0.1)
    assert {SCRIPT, FORMULA, f"{SCRIPT} chose spin  ·  {FORMULA} chose no drive"} <= set(robot.words())


def test_two_replays_scrub_together_and_their_difference_is_found_ahead(robot):
    live = start(robot, waiter("early", 1), waiter("late", 2))
    robot.until(lambda: live.comparison.tick > 200, dt=0.1)
    robot.press("p")
    length = live.comparison.tick
    open_replays_side_by_side(robot.window, leave(robot, live))
    scene = robot.reach(SideBySide)
    robot.press("space")
    assert scene.comparison.tick < 61
    assert robot.sees("First difference at 1.02 s")
    robot.click("Timeline")  # in its middle
    assert [pane.look_back(0).frame.tick for pane in scene.panes] == [pytest.approx(length / 2, abs=1)] * 2


def test_replays_of_two_games_are_refused(robot):
    tanks = leave(robot, start(robot, "fsm", "bt"))
    hexwar = leave(robot, start(robot, "fsm", "bt", game="hexwar", against=None))
    with pytest.raises(InputError, match="one game"):
        open_replays_side_by_side(robot.window, [tanks[0], hexwar[0]])


@pytest.mark.parametrize(
    ("statuses", "skill", "reason"),
    [
        ("SSSFSF.SSS.", "aim", "Its tree puts no condition on aim"),
        (
            "SSSFSF.SSS.",
            "retreat",
            "It used retreat because hurt",
        ),  # `near` held too, in a branch that failed
        ("SSSSSSS....", "fire", "It used fire because near; armed"),
        ("SSSFSF.FF.S", "chase", "It fell back on chase after “if hurt” failed"),
        ("SSSFSF.FF.S", "fire", "Its tree failed at “if armed”"),
        ("SSSFSF.FF.S", "spin", "Its tree reached no such skill"),
    ],
)
def test_a_trees_reason_is_about_the_skill_in_question(statuses, skill, reason):
    labels = [
        "sequence",
        "aim",
        "fallback",
        "sequence",
        "if near",
        "if armed",
        "fire",
        "sequence",
        "if hurt",
        "retreat",
        "chase",
    ]
    nodes = [
        {"depth": int(depth), "label": label, "kind": label if label in ("sequence", "fallback") else "skill"}
        | ({"kind": "if", "condition": label[3:]} if label.startswith("if ") else {})
        for depth, label in zip("01123332332", labels, strict=True)
    ]
    assert tree_reason(statuses, nodes, [skill]) == reason


def test_a_machine_that_acts_without_changing_state_says_on_what(robot):
    scene = start(robot, "fsm", "hierarchical", against="orbiter", seed=3)
    robot.until(lambda: scene.comparison.divergences, dt=0.1)
    robot.press("f")
    assert robot.sees("fsm chose fire")
    assert robot.sees("It stays there on reloaded and lead_clear")


def test_the_command_refuses_bad_input_before_it_opens_a_window(capsys):
    assert run(["compare", "tanks", "fsm"]) == 2
    assert "2 to 4 brains" in capsys.readouterr().err
