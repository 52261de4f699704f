"""The part of the editor that is drawn on, with a mouse or with a cursor that keys and gamepads move."""

import pygame
from pygame import Vector2
from pygame.math import clamp

from ai.arrays import Json
from ai.messages import N_
from games.app.screens.editor.drafts import Drafts
from games.ui import actions
from games.ui.actions import Action
from games.ui.editor import MapEditor
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui

ERASE = Action("erase", N_("Erase"), (pygame.KSCAN_DELETE, pygame.KSCAN_BACKSPACE), pad=(actions.PAD_X,))
RIGHT_CLICK = Action("right_click", N_("Erase"), mouse=pygame.BUTTON_RIGHT)
ZOOM_IN = Action("zoom_in", N_("Zoom in"), (pygame.KSCAN_EQUALS,), pad=(actions.PAD_RIGHT_TRIGGER,))
ZOOM_OUT = Action("zoom_out", N_("Zoom out"), (pygame.KSCAN_MINUS,), pad=(actions.PAD_LEFT_TRIGGER,))

SLOWEST, FASTEST, ACCELERATION = 90, 420, 600  # of the cursor, in points and seconds
SPACING = 4  # points; a stroke has one at least this often, so that a quick hand leaves no gaps


class Sheet:
    def __init__(self, editor: MapEditor, drafts: Drafts, gui: Gui) -> None:
        self.camera = Camera(shakes=False)
        self.entered = False  # the arrows and the gamepad draw, instead of moving the focus
        self._editor, self._drafts, self._gui, self._input = editor, drafts, gui, gui.input
        self._extent = editor.extent(drafts.latest)
        self._cursor: Vector2 | None = None  # in the canvas's points
        self._speed = float(SLOWEST)
        self._stroke: list[Vector2] = []
        self._button, self._tool = actions.CLICK, ""  # of the stroke
        self._preview = drafts.latest

    @property
    def drawing(self) -> bool:
        return bool(self._stroke)

    @property
    def draft(self) -> Json:
        return self._preview if self.drawing else self._drafts.latest

    def drop_stroke(self) -> None:
        self._stroke = []

    def refit(self) -> None:
        self._extent = self._editor.extent(self._drafts.latest)

    def draw(self, canvas: Canvas, tool: str, dt: float) -> None:
        # The sheet only ever grows, and never during a stroke.
        needed = self._editor.extent(self._drafts.latest)
        if not self._in_sight(canvas).contains(needed):
            self._extent = self._extent.union(needed)
        self.camera.fit(self._extent, canvas.rect)
        cursor = self._point(canvas, dt)
        if cursor is not None:
            self._move_camera(cursor)
        self._follow_cursor(cursor, tool)
        self._editor.draw(canvas, self.camera, self.draft)
        if cursor is not None:
            tool = self._tool if self.drawing else tool
            self._editor.draw_cursor(canvas, self.camera, tool, self.camera.to_world(cursor), self._stroke)
            if self.entered:
                canvas.circle(theme.INK, cursor, 5)
                canvas.circle(theme.WHITE, cursor, 3)
        self._take_focus(canvas)

    def _in_sight(self, canvas: Canvas) -> pygame.FRect:
        """Gives the part of the world that the canvas shows with no zoom. It is wider or taller than the extent."""
        size = Vector2(canvas.rect.size)
        size *= max(self._extent.width / size.x, self._extent.height / size.y)
        return self._extent.inflate(size - self._extent.size)

    def _take_focus(self, canvas: Canvas) -> None:
        if self._input.device == "mouse":
            self.entered = False
        elif self.entered and self._input.pressed(actions.BACK):
            self.entered, self._stroke = False, []
            self._input.forget_presses()
        touch = self._gui.area(canvas, canvas.rect, key="Sheet")
        self.entered |= touch.chosen and self._input.device != "mouse"
        self._gui.navigable = not self.entered
        if touch.focused or self.entered:
            canvas.panel(canvas.rect, (0, 0, 0, 0), theme.PAD, theme.WHITE, 2)

    def _point(self, canvas: Canvas, dt: float) -> Vector2 | None:
        """Moves the cursor and returns its position, or None if it is not on the sheet."""
        if self._input.device == "mouse":
            mouse = self._input.pointer(canvas)
            if not (self.drawing or canvas.rect.collidepoint(mouse)):
                return None
            self._cursor = mouse
        elif not self.entered:
            return None
        wanted = Vector2(self._cursor or canvas.rect.center) + self._push(dt)
        self._cursor = Vector2(clamp(wanted.x, 0, canvas.width - 1), clamp(wanted.y, 0, canvas.height - 1))
        if self.entered and self._extent.collidepoint(self.camera.to_world(wanted)):
            self.camera.drag(self._cursor - wanted)  # pushing against the edge scrolls
        return self._cursor

    def _push(self, dt: float) -> Vector2:
        held = self._input.held
        push = self._input.pad().left_stick or Vector2(
            held(actions.MENU_RIGHT) - held(actions.MENU_LEFT),
            held(actions.MENU_DOWN) - held(actions.MENU_UP),
        )
        self._speed = min(self._speed + ACCELERATION * dt, FASTEST) if push else SLOWEST
        return push * self._speed * dt * self.entered

    def _move_camera(self, cursor: Vector2) -> None:
        if steps := self._input.wheel + self._input.pressed(ZOOM_IN) - self._input.pressed(ZOOM_OUT):
            self.camera.zoom_at(cursor, steps)
        if self._input.held(actions.DRAG):
            self.camera.drag(self._input.mouse_movement)

    def _follow_cursor(self, cursor: Vector2 | None, tool: str) -> None:
        if self.drawing and cursor is not None:
            start, end = self._stroke[-1], self.camera.to_world(cursor)
            steps = int((end - start).length() * self.camera.zoom / SPACING) + (end != start)
            if steps:
                self._stroke += [start.lerp(end, (step + 1) / steps) for step in range(steps)]
                self._preview = self._editor.edit(self._drafts.latest, self._tool, self._stroke)
        if self.drawing and not self._input.held(self._button):
            self._drafts.add(self._preview)
            self._stroke = []
        if self.drawing or cursor is None:
            return
        use, erase = (actions.CONFIRM, ERASE) if self.entered else (actions.CLICK, RIGHT_CLICK)
        for button, name in ((use, tool), (erase, self._editor.eraser)):
            if self._input.pressed(button):
                self._button, self._tool, self._stroke = button, name, [self.camera.to_world(cursor)]
                self._preview = self._editor.edit(self._drafts.latest, name, self._stroke)
