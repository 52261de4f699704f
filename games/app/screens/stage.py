"""What playing and watching share: the view, the inspector, the free camera, and the flow of time."""

import time
from abc import abstractmethod
from collections.abc import Mapping, Sequence

from pygame import FRect

from games.app.screens.settings import shakes
from games.engine.frame import Frame
from games.engine.game import Game
from games.engine.setup import Setup
from games.ui import actions, icons, inspector, theme
from games.ui.canvas import Canvas
from games.ui.stills import view_class
from games.ui.theme import GAP
from games.ui.view import Viewing
from games.ui.window import Scene, Window

BAR = 44
BUTTON = 32
SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
TICK_BUDGET = 0.020  # seconds of each frame that ticks may take; past it, a high speed falls short


class Stage(Scene):
    def __init__(
        self,
        window: Window,
        game: Game,
        setup: Setup,
        ticks_per_second: int,
        names: tuple[Sequence[str], Mapping[str, Sequence[str]]],
        live: bool = False,
    ) -> None:
        """`names` are those of the senses, and of each channel's skills."""
        super().__init__(window)
        self.game = game
        self.live = live
        self.view = view_class(game)(setup, Viewing(window.speaker, live))
        self.inspector = inspector.Inspector(self.view, *names)
        self.gui.navigable = False
        self.frozen = False
        self.speed: float = 1
        self._ticks_per_second = ticks_per_second
        self._owed = 0.0  # ticks

    @property
    @abstractmethod
    def current(self) -> Frame: ...

    @abstractmethod
    def tick(self) -> bool:
        """Moves on by one frame, and says whether there was one."""

    @abstractmethod
    def draw_bar(self, canvas: Canvas, area: FRect) -> None:
        """The part of the bottom bar between the controls of time and the inspector's button."""

    @abstractmethod
    def draw_over(self, canvas: Canvas, dt: float) -> None:
        """Whatever goes on top of the view."""

    def shown(self) -> None:
        self.view.camera.shakes = shakes()

    def failed(self) -> None:
        self.window.remove(self)

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._read_keys()
        self._pass_time(dt)
        side = 0 if self.view.inspected is None else inspector.WIDTH
        self._draw_controls(canvas.part((0, canvas.height - BAR, canvas.width, BAR)))
        if side:
            self.inspector.draw(
                canvas.part((canvas.width - side, 0, side, canvas.height - BAR)), self.gui, self.current
            )
        field = canvas.part((0, 0, canvas.width - side, canvas.height - BAR))
        self.view.draw(field, self.current)
        self._use_mouse(field)
        self.draw_over(field, dt)

    def single_step(self) -> None:
        self.frozen = True
        if self.tick():
            self.view.animate(1 / self._ticks_per_second)

    def _change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def _read_keys(self) -> None:
        pressed = self.input.pressed
        if pressed(actions.INSPECT):
            self.inspector.toggle()
        if pressed(actions.NEXT_AGENT):
            self.inspector.select_next()
        if pressed(actions.FREEZE):
            self.frozen = not self.frozen
        if pressed(actions.STEP):
            self.single_step()
        self._change_speed(pressed(actions.FASTER) - pressed(actions.SLOWER))

    def _pass_time(self, dt: float) -> None:
        if self.frozen:
            return
        self._owed += dt * self.speed * self._ticks_per_second
        deadline = time.perf_counter() + TICK_BUDGET
        # A little slack, or a 60 Hz game on a 60 Hz screen would now and then skip a frame and double the next.
        while self._owed >= 0.75:
            self._owed -= 1
            if not self.tick():
                self._owed = 0.75  # ready, so that a person's move shows at once
                break
            if time.perf_counter() > deadline:
                self._owed = min(self._owed, 1.0)
                break
        self.view.animate(dt * self.speed)

    def _use_mouse(self, field: Canvas) -> None:
        pointer = self.input.pointer(field)
        if not field.rect.collidepoint(pointer):
            return
        if self.input.wheel:
            self.view.camera.zoom_at(pointer, self.input.wheel)
        if self.input.held(actions.DRAG):
            self.view.camera.drag(self.input.mouse_movement)
        if self.input.pressed(actions.CLICK) and (self.frozen or not self.live):
            agent = self.view.agent_at(pointer, self.current)
            if agent is not None:
                self.inspector.select(agent)
                self.input.forget_presses()

    def _draw_controls(self, bar: Canvas) -> None:
        bar.fill(theme.PANEL)
        bar.fill(theme.BORDER, (0, 0, bar.width, 1))
        top, gui = (BAR - BUTTON) / 2, self.gui

        def square(x: float) -> FRect:
            return FRect(x, top, BUTTON + 4, BUTTON)

        accent = self.view.accent
        icon = icons.PLAY if self.frozen else icons.PAUSE
        if gui.button(bar, square(GAP), "Freeze", accent if self.frozen else None, icon=icon):
            self.frozen = not self.frozen
        if gui.button(bar, square(48), "Step", icon=icons.STEP):
            self.single_step()
        self._change_speed(-gui.button(bar, square(100), "Slower", icon=icons.MINUS))
        self._change_speed(gui.button(bar, square(180), "Faster", icon=icons.PLUS))
        label = {0.25: "¼", 0.5: "½"}.get(self.speed, str(self.speed))
        bar.text(f"{label}×", (158, BAR / 2), anchor="center", face="bold")

        area = FRect(bar.width - 144 - GAP, top, 144, BUTTON)
        label = f"Inspector ({self.input.key_name(actions.INSPECT)})"
        if gui.button(bar, area, label, None if self.view.inspected is None else accent, key="Inspector"):
            self.inspector.toggle()
        self.draw_bar(bar, FRect(232, top, area.left - 232 - GAP, BUTTON))
