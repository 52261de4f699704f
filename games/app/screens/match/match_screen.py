"""What playing and watching share: the view, the inspector, the free camera, and the flow of time."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path

from pygame import FRect

from ai.messages import N_
from games.app.screens.match import time_bar
from games.app.screens.match.debugger import Debugger
from games.app.screens.match.playback_clock import PlaybackClock
from games.app.screens.settings.screen import shakes
from games.engine.brains.registry import kind_of, senses_read
from games.engine.debug_frame import DebugFrame
from games.engine.errors import InputError
from games.engine.frame import Frame
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.setup import BrainFile, Setup
from games.ui import actions, desktop, inspector
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP
from games.ui.inspector import Inspection
from games.ui.notices import BRIEFLY, Notice, Notices
from games.ui.view import View, Viewing
from games.ui.window import Scene, Window

MOVES_BETWEEN_TURNS = 2000  # in a turn-based game, a step to the next decision gives up after these
PAN_SPEED = 600  # points a second
RETRAIN = N_("Save the file, and train it again")
PLAYS_AT_ONCE = N_("Save the file, and the change plays at once")
BROWSING = {
    "keys": N_(
        "Arrows move. Enter sets a breakpoint or presses a button. Esc goes back to the match. "
        "Q and E zoom, and WASD moves the camera."
    ),
    "pad": N_(
        "The D-pad moves. A sets a breakpoint or presses a button. B goes back to the match. "
        "The triggers zoom, and the right stick moves the camera."
    ),
}


def edit_brain(notices: Notices, brain: BrainFile) -> None:
    try:
        desktop.open_in_editor(Path(brain.files[0]))
        notice = Notice(RETRAIN if kind_of(brain).is_trained else PLAYS_AT_ONCE, theme.ACCENT, brain.files[0])
    except InputError as error:
        notice = Notice(N_("That did not work"), theme.BAD, str(error))
    notice.seconds = 3 * BRIEFLY
    notices["edit"] = notice


def describe_match(view: View, title: str = "") -> str:
    map_name = translate(view.setup.map.name).replace("_", " ")
    facts = (title or view.versus(), map_name, tr("seed {seed}", seed=view.setup.seed))
    return "  ·  ".join(map(translate, facts))


class MatchScreen(Scene):
    """While `gui.navigable`, the user is *browsing*: arrows and gamepad work the inspector, not the game."""

    strip_height = 0  # the room for `draw_strip`, above the bar
    bar_lead = 0  # room for `draw_bar` at the left of the controls of time

    def __init__(
        self,
        window: Window,
        game: Game,
        setup: Setup,
        ticks_per_second: int,
        names: tuple[Sequence[str], Mapping[str, Sequence[str]]],
        inspection: Inspection | None = None,
        live: bool = False,
    ) -> None:
        """`names` holds the names of the senses, and the names of each channel's skills."""
        super().__init__(window)
        self.game = game
        self.live = live
        self.view = view_class(game)(setup, Viewing(window.speaker, live, redrawn=True))
        self.inspector = inspector.Inspector(
            self.view,
            inspection or Inspection(),
            names,
            self.look_back,
            ticks_per_second,
            game.turn_based,
            lambda brain: edit_brain(self.notices, brain),
            lambda brain: senses_read(game, brain),
        )
        self.clock = PlaybackClock(ticks_per_second, self._tick_and_check)
        self.notices = Notices()
        self.debugger = Debugger(self.inspector, self.clock, self.notices)
        self.gui.navigable = False
        self._frozen_for_browsing = False
        self._field_centre = (0.0, 0.0)

    @property
    def current(self) -> Frame:
        return self.look_back(0).frame

    @abstractmethod
    def look_back(self, ticks: int) -> DebugFrame:
        """Gives the frame of `ticks` ticks ago, which may be up to RECENT_SECONDS before the present."""

    @abstractmethod
    def tick(self) -> bool:
        """Moves on by one frame, and says whether there was one."""

    @abstractmethod
    def draw_bar(self, canvas: Canvas, area: FRect) -> None:
        """Draws the part of the bottom bar between the time controls and the inspector's button."""

    @abstractmethod
    def draw_over(self, canvas: Canvas, dt: float) -> None:
        """Draws whatever goes on top of the view."""

    def draw_strip(self, canvas: Canvas) -> None:
        return

    def shown(self) -> None:
        self.view.camera.shakes = shakes()
        self.input.mouse_buttons.held.clear()  # or the click that closed a menu would fire a shot

    def failed(self) -> None:
        self.window.remove(self)

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._read_keys()
        if self.gui.navigable:
            self._steer_camera(dt)
        self.view.animate(self.clock.advance(dt))
        height = canvas.height - time_bar.HEIGHT
        self._draw_controls(canvas.part((0, height, canvas.width, time_bar.HEIGHT)))
        if self.strip_height:
            height -= self.strip_height
            self.draw_strip(canvas.part((0, height, canvas.width, self.strip_height)))
        side = 0 if self.view.inspected is None else inspector.WIDTH
        if side:
            self.inspector.draw(canvas.part((canvas.width - side, 0, side, height)), self.gui, dt)
        field = canvas.part((0, 0, canvas.width - side, height))
        self.view.draw(field, self.current)
        self._use_mouse(field)
        self._field_centre = field.rect.center
        if self.game.presentation.directed and not self.gui.navigable:
            self._let_direct(field)
        self.draw_over(field, dt)
        self.debugger.update(self.look_back(0), self.input.key_name(actions.FREEZE))
        self.notices.draw(field, dt)
        time_bar.draw_tip(canvas, self.gui)

    def _tick_and_check(self) -> bool:
        before = self.look_back(0)
        if not self.tick():
            return False
        self.debugger.check_breakpoints(before, self.look_back(0))
        return True

    def _step_to_decision(self) -> None:
        """Runs until the inspected agent decides. If none is inspected, any agent's decision will do."""

        def decides_next() -> bool:
            deciding = self.look_back(0).deciding
            return bool(deciding) if self.view.inspected is None else self.view.inspected in deciding

        most = MOVES_BETWEEN_TURNS if self.game.turn_based else self.clock.ticks_per_second
        self.clock.step(most, decides_next)

    def _read_keys(self) -> None:
        pressed, browsing = self.input.pressed, self.gui.navigable
        is_open = self.view.inspected is not None
        # A gamepad has no button to spare, so one button opens, browses and closes the inspector in turn.
        by_pad = pressed(actions.INSPECT) and self.input.device == "pad" and is_open and not browsing
        if pressed(actions.BROWSE) or by_pad or (browsing and pressed(actions.BACK)):
            self._browse(not browsing)
            self.input.forget_presses()
        if pressed(actions.INSPECT):
            self.inspector.toggle()
        if pressed(actions.NEXT_AGENT):
            self.inspector.select_next()
        if browsing and (self.view.inspected is None or (self.live and not self.clock.frozen)):
            self._browse(False)

    def _browse(self, on: bool) -> None:
        self.gui.navigable = on
        if on:
            if self.view.inspected is None:
                self.inspector.toggle()
            self._frozen_for_browsing = not self.clock.frozen
            self.clock.freeze()
            self.gui.focus_on(f"Agent {(self.view.inspected or 0) + 1}")  # English
            advice = BROWSING["pad" if self.input.device == "pad" else "keys"]
            self.notices["browsing"] = Notice(N_("Working the inspector"), theme.ACCENT, advice)
            return
        self.notices.pop("browsing", None)
        if self._frozen_for_browsing:
            self._frozen_for_browsing = False
            self.clock.freeze(False)

    def _steer_camera(self, dt: float) -> None:
        """Moves the camera without a mouse. These keys and sticks are free only while browsing."""
        if steps := self.input.pressed(actions.ZOOM_IN) - self.input.pressed(actions.ZOOM_OUT):
            self.view.camera.zoom_at(self._field_centre, steps)
            self.input.forget_presses()
        keys = self.input.direction(actions.UP, actions.DOWN, actions.LEFT, actions.RIGHT)
        push = sum((pad.right_stick for pad in self.input.pads.values()), keys)
        self.view.camera.drag(push * -PAN_SPEED * dt)

    def _use_mouse(self, field: Canvas) -> None:
        pointer = self.input.pointer(field)
        if not field.rect.collidepoint(pointer):
            return
        if self.input.wheel:
            self.view.camera.zoom_at(pointer, self.input.wheel)
        if self.input.held(actions.DRAG):
            self.view.camera.drag(self.input.mouse_movement)
        if self.input.pressed(actions.CLICK) and (self.clock.frozen or not self.live):
            agent = self.view.agent_at(pointer, self.current)
            if agent is not None:
                self.inspector.select(agent)
                self.input.forget_presses()

    def _let_direct(self, field: Canvas) -> None:
        """Lets the view take commands. Its own pointer may also pick an agent to inspect."""
        inspected = self.view.inspected
        self.view.interact(field, self.gui, self.current)
        if self.view.inspected is not None and self.view.inspected != inspected:
            self.inspector.select(self.view.inspected)

    def _draw_controls(self, bar: Canvas) -> None:
        bar.fill(theme.PANEL)
        bar.fill(theme.PANEL if self.strip_height else theme.BORDER, (0, 0, bar.width, 1))
        controls = bar.part((self.bar_lead, 0, time_bar.WIDTH, bar.height))
        time_bar.draw(controls, self.gui, self.clock, self.view.accent, self._step_to_decision)
        area = FRect(bar.width - 144 - GAP, time_bar.TOP, 144, time_bar.BUTTON)
        label = tr("Inspector ({key})", key=self.input.control_name(actions.INSPECT))
        accent = None if self.view.inspected is None else self.view.accent
        if self.gui.button(bar, area, label, accent, key="Inspector"):
            self.inspector.toggle()
        left = self.bar_lead + time_bar.WIDTH
        self.draw_bar(bar, FRect(left, area.y, area.left - left - GAP, area.height))
