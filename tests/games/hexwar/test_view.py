from dataclasses import replace
from unittest import mock

import pygame
import pytest

from benchmarks.hexwar_maps import play_as
from games.engine.progression import progression_of
from games.engine.replay import Replay
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.series import Series
from games.engine.setup import Request
from games.hexwar.adaptation.aims import SAVE, Aim
from games.hexwar.records import RESIGN, Order
from games.hexwar.view import HexView, controls
from games.ui import actions
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.input import Input
from games.ui.sound import Speaker
from games.ui.view import Viewing
from tests.games.hexwar.scenes import GAME, setup_on, written

ROW = "0C20 0s 0. 1. 1. 1T 1. 1. 1C"
START = "0C21 0s 0. 1. 1. 1T 1. 1. 1C0"


class Table:
    """A live view, fed with real events a frame at a time."""

    def __init__(self, setup):
        self.view = HexView(setup, Viewing(live=True))
        self.series = Series(GAME, setup, lambda agent: self.view.command(agent, self.series.frame))
        self.battle = self.series.match.world.battles[0]
        self.canvas = Canvas(pygame.Surface((720, 448)), 0.8)
        self.gui = Gui(Input(), Speaker())
        self.frame()

    def frame(self, kind=None, **fields):
        self.gui.input.forget_presses()
        if kind:
            self.gui.input.handle(pygame.Event(kind, fields), 1)
        if not self.series.over and self.series.step():
            self.view.react(self.series.frame)
        self.view.animate(1 / 60)
        self.gui.begin()
        self.view.draw(self.canvas, self.series.frame)
        self.view.interact(self.canvas, self.gui, self.series.frame)

    def words(self):
        with mock.patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            self.frame()
        return [call.args[1] for call in text.call_args_list]

    def click(self, *targets):
        """A number is a hex, and a word is a button."""
        for target in targets:
            if isinstance(target, str):
                spot = self.gui.widgets[target].center
            else:
                spot = self.view.camera.to_screen(self.view.state(self.series.frame).shape.centres[target])
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.frame(kind, pos=spot, button=pygame.BUTTON_LEFT)

    def keys(self, *pressed):
        for action in pressed:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.frame(kind, scancode=action.keys[0])

    def pad(self, *pressed):
        for action in pressed:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.frame(kind, instance_id=0, button=action.pad[0])


@pytest.fixture
def table():
    return Table(setup_on(("human", "human"), ROW))


def test_a_turn_by_mouse(table):
    table.click(1, 3, "Tower", 2)
    assert written(table.battle) == "0C6 0. 0T 0s 1. 1T 1. 1. 1C0"
    table.click("Undo", "Soldier", 1, 1, "Upgrade")
    assert written(table.battle) == "0C5 0k 0. 0s 1. 1T 1. 1. 1C0"
    table.click("End turn")
    assert table.battle.seat == 1


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_turn_without_a_mouse(table, device):
    press, right, confirm = getattr(table, device), actions.MENU_RIGHT, actions.CONFIRM
    press(right, confirm, controls.CANCEL, right, confirm)
    assert written(table.battle) == START
    press(controls.SOLDIER, right, confirm, controls.UPGRADE, confirm)
    assert written(table.battle) == "0C5 0s 0. 0k 1. 1T 1. 1. 1C0"
    press(controls.UNDO, controls.END_TURN, controls.RESIGN, controls.RESIGN)
    assert written(table.battle).startswith("0C13 0s 0. 0s")
    assert table.series.outcomes[0].winner == 0


def test_resigning_takes_two_clicks_in_a_row(table):
    table.click("Resign", 1, "Resign")
    assert not table.series.over
    table.click("Resign")
    assert table.series.outcomes[0].winner == 1


def test_two_slips_of_the_thumb_while_steering_do_not_resign(table):
    table.pad(controls.RESIGN, actions.MENU_RIGHT, controls.RESIGN)
    assert not table.series.over


def test_the_right_stick_shows_every_defence_while_it_is_pushed(table):
    for push, shown in ((30_000, True), (0, False)):
        table.frame(
            pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_RIGHTX, value=push
        )
        assert table.view.player_input.all_defence == shown


def test_a_region_that_is_done_points_on_to_the_next():
    table = Table(setup_on(("human", "human"), "0C0 0. 1. 1C 0. 0C6"))
    assert table.view.player_input.selection.region == 5
    table.click(0)
    assert "This region is done, but another can act. Choose it, or press N." in table.words()


def test_the_legal_hexes_are_lit_and_a_refusal_says_why(table):
    selection = table.view.player_input.selection
    table.click(1)
    assert selection.targets(selection.action) == [2, 3]
    table.click(3, "Soldier", 4)
    assert selection.complaint == "Its defence is 2. Taking it needs a king."
    assert table.view.player_input.blocked(selection.state) == {4}


def await_hint(table):
    while not table.view.player_input.adviser.orders:
        table.frame()
    return table.view.player_input.adviser.words


@pytest.mark.parametrize("device", ["click", "keys", "pad"])
def test_a_hint_says_why_and_asking_again_makes_the_move(device):
    table = Table(setup_on(("human", "human"), "0C6 0. 0. 0. 0. 0. 0s 1C40 1. 1. 1. 1."))
    before, press = written(table.battle), getattr(table, device)
    press("Hint" if device == "click" else controls.HINT)
    assert await_hint(table).startswith("Upgraded knight takes a capital: it destroys 40 coins")
    assert written(table.battle) == before
    press("Hint" if device == "click" else controls.HINT)
    table.frame()
    table.frame()
    assert written(table.battle).startswith("0C3 0. 0. 0. 0. 0. 0. 0k")
    assert not table.view.player_input.adviser.words


@pytest.mark.parametrize(
    ("clicks", "counts"), [(("Hint",), False), ((6, "Upgrade", 7), False), ((6, 5), True)]
)
def test_a_turn_does_not_count_as_style_if_the_hint_was_followed_even_by_hand(clicks, counts):
    table = Table(setup_on(("human", "human"), "0C6 0. 0. 0. 0. 0. 0s 1C40 1. 1. 1. 1."))
    table.click("Hint")
    await_hint(table)
    table.click(*clicks, 0, "End turn")
    assert (table.battle.seat, table.battle.habits[0].weights.any()) == (1, counts)


def test_the_advice_stands_above_the_board_and_follows_the_play():
    table = Table(replace(setup_on(("human", "tutor"), ROW), briefing=(Aim(SAVE, 50).message(),)))
    assert "Keep a reserve: spend at most 50% of your coins in a turn." in table.words()
    table.click("Tower", 2, "End turn")
    assert "So far: 71%" in table.words()  # 15 of 21 coins


def test_rivals_with_one_brain_can_be_told_apart():
    setup = build_setup(GAME, Request(("easy", "human", "easy", "bt", "bt", "fsm"), "large", 1))
    names = [*map(HexView(setup, Viewing()).agent_name, range(6))]
    assert names == ["Pebble", "You", "Moss", "bt 1", "bt 2", "fsm"]


def test_putting_a_unit_down_by_gamepad_asks_for_no_hint(table):
    table.click(1)
    table.pad(controls.CANCEL)
    assert not table.view.player_input.adviser.words


def test_with_nothing_worth_doing_the_hint_is_to_end_the_turn():
    table = Table(setup_on(("human", "human"), "0C 0. 1. 1C"))
    table.keys(controls.HINT)
    assert "end the turn" in await_hint(table)
    table.keys(controls.HINT)
    assert table.battle.seat == 1


def test_the_lesson_can_be_won_by_doing_as_it_says():
    table = Table(build_setup(GAME, progression_of(GAME).lesson))
    lesson, number, topics = table.view.lesson, table.battle.board.cells.index, []

    def obey(*clicks):
        topics.append(lesson.step.topic)
        table.click(*clicks, *([number(lesson.step.hex)] if lesson.step.hex else []))
        while table.battle.seat != 0 and not table.battle.ending:
            table.frame()

    obey(number((1, 1)))
    table.click("Undo")
    assert lesson.number == 0
    table.click(number((1, 1)), number(lesson.step.hex))
    obey(lesson.lit)
    obey(lesson.lit)
    assert lesson.lit == "Upgrade"
    table.click(number((1, 2)), "Upgrade")
    assert (lesson.step.topic, lesson.lit) == ("Defence", None)
    obey()  # the knight is still in the hand
    obey(lesson.lit)
    obey(lesson.lit)
    assert topics == ["Regions", "Income", "Upkeep", "Defence", "Starvation", "Towers"]
    assert lesson.step.topic == "Winning"
    while not table.battle.ending:
        if table.battle.seat == 0 and not table.view.player_input.selection.orders:
            table.keys(controls.HINT)
        table.frame()
    assert (table.battle.leaders, table.battle.ending) == ([0], "concede")
    assert table.battle.turn <= 7


def test_the_cursor_can_reach_every_hex():
    table = Table(build_setup(GAME, Request(("human", "human"), "lakeside", 1)))
    shape, cursor, input = table.view.state(table.series.frame).shape, controls.Cursor(), Input()
    reached, unvisited = {0}, [0]
    while unvisited:
        start = unvisited.pop()
        for action in (actions.MENU_UP, actions.MENU_DOWN, actions.MENU_LEFT, actions.MENU_RIGHT):
            cursor.put(shape, start)
            input.keys.pressed = set(action.keys)
            cursor.steer(shape, input, 0)
            unvisited += {cursor.at} - reached
            reached.add(cursor.at)
    assert len(reached) == len(shape.centres)


@pytest.mark.parametrize("miniature", [False, True])
def test_a_frame_looks_the_same_whatever_came_before_it(tmp_path, miniature):
    replay = play_as(
        "aggressive", build_setup(GAME, Request(("human", "defensive"), "small", 3)), tmp_path / "a.replay"
    )
    pictures = []
    for frames in (list(replay)[::9], []):
        view = HexView(replay.setup, Viewing(miniature=miniature))
        canvas = Canvas(pygame.Surface((300, 200) if miniature else (900, 560)))
        for frame in frames:
            view.react(frame)
            view.draw(canvas, frame)
        view.cut()
        view.draw(canvas, replay[-1])
        pictures.append(pygame.image.tobytes(canvas.surface, "RGB"))
    assert pictures[0] == pictures[1]
    assert view.agent_at(pygame.Vector2(1, canvas.height - 1), replay[-1]) is None


def test_the_reports_show_what_was_played(tmp_path):
    def painted(draw):
        canvas = Canvas(pygame.Surface((720, 330)))
        draw(canvas)
        return pygame.image.tobytes(canvas.surface, "RGB")

    summaries = set()
    for brain in ("aggressive", "defensive"):
        replay = play_as(brain, setup_on(("human", "balanced"), ROW), tmp_path / f"{brain}.replay")
        summaries.add(
            painted(lambda canvas, shown=replay: HexView(shown.setup, Viewing()).draw_summary(canvas, shown))
        )
    assert len(summaries) == 2


def test_resigning_is_a_defeat_even_if_the_rivals_are_level(tmp_path):
    setup, path = setup_on(("human", "tutor", "tutor"), "0C 0. 1C 1. 2C 2."), tmp_path / "a.replay"
    Series(GAME, setup, lambda agent: Order(RESIGN), Recorder(path, GAME, setup)).step()
    assert Replay(path).winner is None
    assert HexView(setup, Viewing()).verdict(Replay(path)) == "Defeat"


@pytest.mark.parametrize(
    ("row", "turns", "warning"),
    [
        ("0C 0. 1. 1C", 7, "Deadlock in 5"),
        ("0C 0. 0. 0. 1. 1C", 1, "Concession in 2"),
        ("0C 0. 1. 1C", 1, None),
    ],
)
def test_the_panel_counts_down_to_an_early_ending(row, turns, warning):
    table = Table(setup_on(("human", "tutor"), row))
    for _ in range(turns):
        table.keys(controls.END_TURN)
        while table.battle.seat != 0:
            table.frame()
    shown = [line for line in table.words() if line.startswith(("Deadlock", "Concession"))]
    assert shown == ([warning] if warning else [])


def test_a_win_by_a_lasting_lead_is_explained_beforehand():
    table = Table(setup_on(("human", "tutor"), "0C20 0. 0. 0. 1. 1C"))
    for advice in ("Stay so for 2 more turns,", "Stay so for 1 more turn,"):
        table.keys(controls.END_TURN)
        while table.battle.seat != 0:
            table.frame()
        assert advice in " ".join(table.words())
