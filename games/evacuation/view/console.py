"""The director's console: the toolbar, and what its buttons and the cursor do."""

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
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, Colour
from games.ui.gui import Gui
from games.ui.tips import draw_tip
from games.ui.window import MAX_CATCH_UP

_ORDERS = {toolbar.ALARM: records.SOUND_ALARM, toolbar.HOLD: records.HOLD_ALARM}


class Console:
    def __init__(self, floor: Floor, camera: Camera, accent: Colour) -> None:
        self._camera, self._accent = camera, accent
        self._is_puzzle = floor.drawing.puzzle is not None
        self.cursor = Cursor(floor, camera)
        self.views_on: set[str] = set()
        self.field = FRect()  # the part of the canvas that shows the building
        self._worked_at = time.monotonic()
        self._column: tuple[object, CachedPicture] | None = None

    def draw(self, canvas: Canvas, stats: FrameStats, directing: bool) -> None:
        looks = {
            name: (
                box.move(0, -hud.TOP),
                name == self.cursor.tool or name in self.views_on,
                _usable(name, stats),
            )
            for name, box in self._layout(canvas, directing).items()
        }

        def paint(column: Canvas) -> None:
            for name, (box, lit, usable) in looks.items():
                toolbar.draw_button(column, box, name, self._accent if lit else None, usable)

        if self._column is None or self._column[0] != looks:
            self._column = looks, CachedPicture(paint)
        self._column[1].draw(canvas.part((0, hud.TOP, toolbar.WIDTH, canvas.height - hud.TOP)))
        if directing and not self._is_puzzle and (advice := hud.advice(stats)):
            draw_tip(canvas, advice, (self.field.centerx, self.field.y + 32))
        if toolbar.HEAT in self.views_on:
            hud.draw_heat_key(canvas, (self.field.x + GAP, self.field.bottom - GAP))

    def handle_input(
        self,
        drawer: BatchDrawer,
        gui: Gui,
        frame: Frame,
        stats: FrameStats,
        send: Callable[[WorldCommand], None] | None,
    ) -> int | None:
        """Reads the input. Returns the person who has just been picked for inspection, if any."""
        input, canvas, cursor = gui.input, drawer.canvas, self.cursor
        # The cursor moves in real time, even while the match is paused or sped up.
        dt, self._worked_at = min(time.monotonic() - self._worked_at, MAX_CATCH_UP), time.monotonic()
        for name, box in self._layout(canvas, send is not None).items():
            if not (_usable(name, stats) and toolbar.poll_button(canvas, gui, box, name)):
                continue
            if name in toolbar.TOOLS:
                cursor.tool = name
            elif name in toolbar.VIEWS:
                self.views_on ^= {name}
            elif send:
                send(records.order(_ORDERS[name]))
        if input.held(controls.PAN):
            cursor.pan(-input.mouse_movement, self.field)
        if send is None:  # a replay has its own uses for the keys and the gamepad
            return None
        if input.pressed(controls.NEXT_VIEW):  # it counts in binary: neither, heat, trails, both
            self.views_on ^= {*toolbar.VIEWS} if toolbar.HEAT in self.views_on else {toolbar.HEAT}
        cursor.move(input, input.pointer(canvas), self.field, dt)
        canvas.surface.set_clip(canvas.pixels(self.field))
        cursor.draw(drawer, frame, self._accent, input.device == "mouse")
        canvas.surface.set_clip(None)
        if cursor.pointer is None or not (input.pressed(controls.USE) or input.pressed(actions.CLICK)):
            return None
        cursor.use(frame, send)
        return self.person_at(cursor.pointer, frame)

    def _layout(self, canvas: Canvas, directing: bool) -> dict[str, FRect]:
        """A puzzle is played by its plan alone, so there the director only looks on."""
        return toolbar.layout(
            canvas, [*toolbar.BUTTONS] if directing and not self._is_puzzle else toolbar.VIEWS
        )

    def person_at(self, point: Vector2, frame: Frame) -> int | None:
        """Finds the person under the point, but only while the inspect tool is chosen."""
        looking = self.cursor.tool == toolbar.INSPECT and self.field.collidepoint(point)
        return person_at(self._camera, point, frame) if looking else None


def _usable(button: str, stats: FrameStats) -> bool:
    if button == toolbar.HOLD:
        return not stats.ringing and stats.since_alarm is not None and not stats.flames
    return button != toolbar.ALARM or not stats.ringing
