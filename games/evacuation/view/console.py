"""The director's console: the toolbar, and what its buttons and the hand do."""

import time
from collections.abc import Callable

from pygame import FRect, Vector2

from games.engine.frame import Frame, WorldCommand
from games.evacuation import records
from games.evacuation.frame_stats import FrameStats
from games.evacuation.view import controls, hud, toolbar
from games.evacuation.view.batch_draw import BatchDrawer
from games.evacuation.view.cursor import Cursor, person_at
from games.evacuation.view.floor import Floor
from games.ui import actions
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, Colour
from games.ui.gui import Gui
from games.ui.screenshots import Screenshot
from games.ui.tips import draw_tip
from games.ui.window import MAX_CATCH_UP

_ORDERS = {toolbar.ALARM: records.SOUND_ALARM, toolbar.HOLD: records.HOLD_ALARM}


class Console:
    def __init__(self, floor: Floor, camera: Camera, accent: Colour) -> None:
        self._camera, self._accent = camera, accent
        self._has_safe_zone = floor.drawing.safe_zone is not None
        self.hand = Cursor(floor, camera)
        self.views_on: set[str] = set()
        self.field = FRect()  # the part of the canvas that shows the building
        self._worked_at = time.monotonic()
        self._column: tuple[object, Screenshot] | None = None

    def draw(self, canvas: Canvas, run: FrameStats, directing: bool) -> None:
        looks = {
            name: (box.move(0, -hud.TOP), name == self.hand.tool or name in self.views_on, _usable(name, run))
            for name, box in toolbar.layout(canvas, directing).items()
        }

        def paint(column: Canvas) -> None:
            for name, (box, lit, usable) in looks.items():
                toolbar.draw_button(column, box, name, self._accent if lit else None, usable)

        if self._column is None or self._column[0] != looks:
            self._column = looks, Screenshot(paint)
        self._column[1].draw(canvas.part((0, hud.TOP, toolbar.WIDTH, canvas.height - hud.TOP)))
        if directing and (advice := hud.advice(run, self._has_safe_zone)):
            draw_tip(canvas, advice, (self.field.centerx, self.field.y + 32))
        if toolbar.HEAT in self.views_on:
            hud.draw_heat_key(canvas, (self.field.x + GAP, self.field.bottom - GAP))

    def work(
        self,
        lens: BatchDrawer,
        gui: Gui,
        frame: Frame,
        run: FrameStats,
        direct: Callable[[WorldCommand], None] | None,
    ) -> int | None:
        """Reads the input. Returns the person who has just been picked for inspection, if any."""
        input, canvas, hand = gui.input, lens.canvas, self.hand
        # The hand moves in real time, even while the match is frozen or hurried.
        dt, self._worked_at = min(time.monotonic() - self._worked_at, MAX_CATCH_UP), time.monotonic()
        for name, box in toolbar.layout(canvas, direct is not None).items():
            if not (_usable(name, run) and toolbar.work_button(canvas, gui, box, name)):
                continue
            if name in toolbar.TOOLS:
                hand.tool = name
            elif name in toolbar.VIEWS:
                self.views_on ^= {name}
            elif direct:
                direct(records.order(_ORDERS[name]))
        if input.held(controls.PAN):
            hand.pan(-input.mouse_movement, self.field)
        if direct is None:  # a replay has its own uses for the keys and the gamepad
            return None
        if input.pressed(controls.NEXT_VIEW):  # it counts in binary: neither, heat, trails, both
            self.views_on ^= {*toolbar.VIEWS} if toolbar.HEAT in self.views_on else {toolbar.HEAT}
        hand.move(input, input.pointer(canvas), self.field, dt)
        canvas.surface.set_clip(canvas.pixels(self.field))
        hand.draw(lens, frame, self._accent, input.device == "mouse")
        canvas.surface.set_clip(None)
        if hand.pointer is None or not (input.pressed(controls.USE) or input.pressed(actions.CLICK)):
            return None
        hand.use(frame, direct)
        return self.person_at(hand.pointer, frame)

    def person_at(self, point: Vector2, frame: Frame) -> int | None:
        """Nobody, while the hand holds another tool."""
        looking = self.hand.tool == toolbar.INSPECT and self.field.collidepoint(point)
        return person_at(self._camera, point, frame) if looking else None


def _usable(button: str, run: FrameStats) -> bool:
    if button == toolbar.HOLD:
        return not run.ringing and run.since_alarm is not None and not run.flames
    return button != toolbar.ALARM or not run.ringing
