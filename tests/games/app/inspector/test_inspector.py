import pygame
import pytest

from games.app.catalogue import GAMES, load_game
from games.app.screens.live.play import Play
from games.app.screens.playback.watch import Watch
from games.engine.brains.kinds.machine import MachineKind
from games.ui.inspector.tree import TreeFigure

CLOCKWORK = """\
kind: fsm
initial: first
states:
  first: {do: [aim], transitions: [{to: second, when: time_in_state >= 1}]}
  second: {do: [spin], transitions: [{to: third, when: time_in_state >= 0.1}]}
  third: {transitions: [{to: first, when: time_in_state >= 2 and health > 50}]}
"""
SECOND_BEGINS = 61  # the frame after the decision at one second
FULL_SPEED = ("equals",) * 4


@pytest.fixture
def clockwork(robot, tmp_path):
    """A match that is frozen in its first moments, with the inspector open."""
    (tmp_path / "clockwork.yaml").write_text(CLOCKWORK)
    play = robot.start("tanks", tmp_path / "clockwork.yaml", "idle")
    robot.press("p", "tab")
    return play


def watch_after(robot, play, ticks):
    robot.press("p")
    robot.until(lambda: play.current.tick >= ticks, dt=0.1)
    play.series.flush()
    robot.drop(play.series.recording)
    watch = robot.reach(Watch)
    robot.press("p", "tab")
    watch.seek(0)
    return watch


def tree_file(tmp_path, tree):
    (tmp_path / "tree.yaml").write_text(f"kind: bt\ntree: {tree}\n")
    return tmp_path / "tree.yaml"


def test_a_breakpoint_stops_on_the_very_frame_at_full_speed_and_says_why(robot, clockwork):
    robot.click("State second")
    robot.press("tab", *FULL_SPEED, "p")
    robot.until(lambda: clockwork.clock.frozen, dt=0.1)
    assert (clockwork.current.tick, clockwork.view.inspected) == (SECOND_BEGINS, 0)
    assert robot.sees("Paused: clockwork entered “second” Left first because time_in_state >= 1")
    robot.press("p")
    robot.until(lambda: clockwork.clock.frozen, dt=0.1)
    assert clockwork.current.tick == SECOND_BEGINS + 186
    robot.click("State second")
    robot.press("p")
    robot.until(lambda: clockwork.current.tick > 600 or clockwork.clock.frozen, dt=0.1)
    assert not robot.sees("Paused")


def test_a_decisions_thoughts_appear_one_frame_after_it_while_time_runs(robot, clockwork):
    def diagram():
        return pygame.image.tobytes(
            robot.window.canvas.part(clockwork.gui.widgets["State second"]).surface, "RGB"
        )

    robot.press("p")
    robot.until(lambda: clockwork.current.tick == SECOND_BEGINS - 1)
    pictures = [diagram()]
    for _ in range(2):
        robot.frames(1)
        pictures.append(diagram())
    assert pictures[0] == pictures[1] != pictures[2]


def test_the_senses_that_a_brain_does_not_read_are_folded_away(robot, clockwork):
    robot.press("p")
    robot.frames(2, dt=0.1)
    robot.press("p")
    senses = set(load_game("tanks").vocabulary.senses)
    assert senses & set(robot.words()) == {"health"}
    robot.click("Other senses")
    assert {"health", "distance"} <= set(robot.words())


def test_breakpoints_work_in_a_replay(robot, clockwork):
    watch = watch_after(robot, clockwork, 200)
    robot.click("State second")
    robot.press(*FULL_SPEED, "space")
    robot.frames(20, dt=0.1)
    assert (watch.position, watch.clock.frozen) == (SECOND_BEGINS, True)


def test_a_restart_keeps_the_inspector_and_its_breakpoints(robot, clockwork):
    robot.click("State second")
    robot.press("escape")
    robot.click("Restart")
    again = robot.reach(Play)
    assert again.view.inspected == 0
    robot.until(lambda: again.clock.frozen or again.current.tick > 100, dt=0.1)
    assert again.current.tick == SECOND_BEGINS


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_breakpoint_can_be_set_without_a_mouse(robot, tmp_path, device):
    path = tree_file(tmp_path, "{sequence: [{wait: 3}, spin]}")
    play = robot.start("tanks", "human", path)
    if device == "keys":
        robot.press("b", "down", "down", "down", "return")
    else:
        back, down = pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_DPAD_DOWN
        robot.press_pad(back, back, down, down, down, pygame.CONTROLLER_BUTTON_A)
    assert (play.gui.focus, play.clock.frozen) == ("Node 2", True)
    robot.press("escape") if device == "keys" else robot.press_pad(pygame.CONTROLLER_BUTTON_B)
    assert (robot.scene, play.clock.frozen) == (play, False)
    robot.until(lambda: play.clock.frozen or play.current.tick > 200, dt=0.1)
    assert play.current.tick == 181
    assert robot.sees("reached “spin”")


def test_a_step_to_the_next_decision_live_and_in_a_replay(robot, clockwork):
    def ticks_after_steps():
        ticks = []
        for _ in range(3):
            robot.press("slash")
            robot.frames(6)
            ticks.append(robot.scene.current.tick)
        return ticks

    live = ticks_after_steps()
    assert live[0] % 6 == 1 and live == [live[0], live[0] + 6, live[0] + 12]
    watch_after(robot, clockwork, 60)
    assert ticks_after_steps() == [1, 7, 13]


def test_in_a_turn_based_game_that_step_waits_for_the_inspected_players_move(robot):
    play = robot.start("hexwar", "fsm", "bt", "balanced", map="small")
    robot.press("p", "tab")
    robot.click("Agent 3")
    tick = play.current.tick
    robot.press("slash")
    robot.frames(30)
    movers = [play.look_back(ticks).deciding for ticks in range(play.current.tick - tick, 0, -1)]
    assert movers.index((2,)) == len(movers) - 1


def test_the_strip_is_the_same_after_a_seek_as_after_playing(robot, clockwork):
    watch = watch_after(robot, clockwork, 800)

    def strip():
        robot.frames(11)  # it fills in over a few
        return [(span.label, span.first, span.last) for span in watch.inspector.history.spans]

    watch.seek(70)
    assert strip() == [("first", 0, 60), ("second", 61, 66), ("third", 67, 70)]
    robot.press("p")
    robot.until(lambda: watch.position > 700, dt=0.1)
    robot.press("p")
    played, position = strip(), watch.position
    watch.seek(3)
    assert strip() == [("first", 0, 3)]
    watch.seek(position)
    assert strip() == played
    assert (played[0][1], played[-1][0]) == (
        position - 600,
        MachineKind().activity(watch.current.thoughts[0], {}, 0),
    )


def test_conditions_show_their_values_and_any_state_can_be_pointed_at(robot, clockwork):
    assert not robot.sees("to first")
    robot.move_to(clockwork.gui.widgets["State third"].center)
    assert robot.sees("to first time_in_state 0 >= 2 and health 100 > 50")


def test_a_tree_shows_its_blackboards(robot, tmp_path):
    tree = "{sequence: [{set: {mood: 7, team.plan: 3}}, {if: mood > team.plan}, aim]}"
    robot.start("tanks", tree_file(tmp_path, tree), "idle")
    robot.press("tab")
    assert robot.sees("if mood 7 > team.plan 3")
    assert robot.sees("BLACKBOARD 7 mood 3 team.plan")


def test_a_long_tree_follows_what_acts_and_can_be_folded(robot, tmp_path):
    tried = ", ".join(["{sequence: [{if: health < 1}, retreat]}"] * 19)
    play = robot.start("tanks", tree_file(tmp_path, f"{{fallback: [{tried}, {{sequence: [spin]}}]}}"), "idle")
    robot.press("tab")
    robot.frames(60)
    assert robot.sees("retreat sequence spin"), "the 60th node"
    assert "fallback" not in robot.words()
    robot.click("Fold 58")
    assert "Node 59" not in play.gui.widgets


@pytest.mark.parametrize("brain", ["hierarchical", "probabilistic", "inertial", "stack", "concurrent"])
def test_each_variant_of_machine_is_drawn_throughout_a_round(robot, brain):
    play, seen = robot.start("tanks", brain, "bt"), set()
    robot.press("tab", "equals")
    while not play.series.round_over and play.current.tick < 900:
        seen.update(robot.words())
        robot.frames(1, dt=0.1)
    states = play.series.setup.brains[0].outline["states"]
    assert {state["name"].rpartition("/")[2] for state in states} <= seen
    assert any(line.startswith(("Left ", "Interrupted ")) for line in seen)


@pytest.mark.parametrize("name", GAMES)
def test_each_overlay_has_a_switch_that_changes_the_field(robot, name):
    with_more_to_show = {"hexwar": ("normal", "balanced", "balanced"), "evacuation": ("formation",)}
    play = robot.start(name, *with_more_to_show.get(name, load_game(name).lineups.default))
    robot.press("tab")
    robot.frames(20)
    robot.press("p")
    if name == "evacuation":  # only somebody who walks with a group has both a route and a slot
        while not (walking := play.current["formed"] & (play.current["speed"] > 0.5)).any():
            assert play.tick()
        play.inspector.select(int(walking.argmax()))
        robot.frames()

    robot.proofread()

    def field():
        return pygame.image.tobytes(robot.window.canvas.part((0, 0, 900, 660)).surface, "RGB")

    for overlay in play.view.overlays:
        for _ in range(100):  # until there is a path, or a force, to show
            before = field()
            robot.click(f"Overlay {overlay}")
            if field() != before:
                break
            robot.press("slash")
            robot.frames(6)
        else:
            pytest.fail(f"{overlay} never shows")


def test_a_python_brain_shows_its_thoughts_and_its_fault_stops_the_match(robot, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(
        "def decide(senses, memory):\n"
        "    memory['calls'] = memory.get('calls', 0) + 1\n"
        "    print('hello there')\n"
        "    return ['aim'] if memory['calls'] < 20 else 1 / 0\n"
    )
    play = robot.start("tanks", path, "idle")
    robot.press("tab")
    robot.until(lambda: play.current.tick > 20)
    assert {"calls", "hello there"} <= set(robot.words())
    robot.press("p")
    play.current.thoughts[0]["moves"] = [["take the hill", 2.5], ["wait", -1]]
    assert robot.sees("take the hill 2.5 wait -1")

    robot.press("tab", "p")
    robot.until(lambda: play.clock.frozen, dt=0.1)
    assert all(map(robot.sees, ["mine has failed", 'File "mine.py", line 4', "ZeroDivisionError"]))
    path.write_text("def decide(senses, memory):\n    return []\n")
    robot.until(lambda: robot.sees("Reloaded mine"))
    assert not robot.sees("has failed")
    assert not play.clock.frozen


def test_the_inspected_brains_file_opens_in_an_editor_but_not_from_a_replay(
    robot, clockwork, tmp_path, edited
):
    robot.click("Edit file")
    assert edited == [tmp_path / "clockwork.yaml"]
    assert "Edit file" not in watch_after(robot, clockwork, 10).gui.widgets


def test_only_the_innermost_running_node_counts_as_acting():
    nodes = [("sequence", 0), ("skill", 1), ("if", 1), ("timeout", 1), ("wait", 2), ("skill", 1)]
    figure = TreeFigure({"nodes": [{"label": kind, "kind": kind, "depth": depth} for kind, depth in nodes]})
    assert figure.acting("RSSRR.") == [1, 4]
