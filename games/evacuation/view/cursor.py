"""The director's cursor: a pointer that the mouse, the keys or a stick moves, and its chosen tool."""

from collections.abc import Callable

import numpy as np
import shapely
from pygame import FRect, Vector2

from ai.arrays import Mask
from ai.messages import N_
from games.engine.frame import Frame, WorldCommand
from games.engine.language import tr
from games.evacuation import records
from games.evacuation.view import controls, props
from games.evacuation.view.batch_draw import BatchDrawer, as_points
from games.evacuation.view.floor import Floor
from games.evacuation.view.scenery import middle
from games.evacuation.view.toolbar import CRATE, DOOR, FIRE, INSPECT, TOOLS
from games.ui import actions
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.input import Input
from games.ui.tips import draw_tip

POINTER_SPEED, PAN_SPEED = 420, 700  # points a second
DOOR_REACH = 2.5  # metres
PERSON_REACH = 22  # points
ORDERS = {DOOR: records.TOGGLE_DOOR, CRATE: records.DROP_CRATE, FIRE: records.START_FIRE}

_GATE_LABELS = (
    (N_("Close the door"), N_("Open the door")),
    (N_("Close the exit"), N_("Open the exit")),
)


def person_at(camera: Camera, point: Vector2, frame: Frame) -> int | None:
    gaps = abs(as_points(frame["position"]) - complex(*camera.to_world(point)))
    gaps[frame["status"] == records.GONE] = np.inf
    return int(gaps.argmin()) if gaps.min() < max(PERSON_REACH / camera.zoom, 0.5) else None


def _closed(frame: Frame) -> Mask:
    """Says whether each *gate* is closed. The gates are the doors, and then the exits."""
    return np.concatenate([frame["door_closed"], frame["exit_closed"]])


class Cursor:
    def __init__(self, floor: Floor, camera: Camera) -> None:
        self._floor, self._camera = floor, camera
        doors = shapely.MultiLineString([door.line for door in floor.drawing.doors])
        self._gates = [*doors.geoms, *floor.scenery.exits]
        self._middles = np.array([*map(middle, self._gates)])
        self._own = np.array([gate.area == 0 or not gate.dwithin(doors, 0.5) for gate in self._gates])
        self.tool = TOOLS[0]
        self.pointer: Vector2 | None = None  # in the canvas's points, unless the mouse is off the building
        self._pending: tuple[int, list[complex]] = (0, [])  # a tick, and orders that wait for the next

    def move(self, input: Input, mouse: Vector2, field: FRect, dt: float) -> None:
        """Moves the pointer and the camera."""
        push = input.direction(actions.UP, actions.DOWN, actions.LEFT, actions.RIGHT) + input.pad().left_stick
        if input.device == "mouse":
            self.pointer = mouse if field.collidepoint(mouse) else None
        elif self.pointer is not None or push or self.tool != TOOLS[0]:
            start = Vector2(field.center) if self.pointer is None else self.pointer
            wanted = start + push * POINTER_SPEED * dt
            self.pointer = Vector2(FRect(wanted, (0, 0)).clamp(field.inflate(-24, -24)).topleft)
            if self._floor.extent.collidepoint(self._camera.to_world(wanted)):
                self.pan(wanted - self.pointer, field)  # at the field's edge, while there is more to see
        arrows = input.direction(actions.MENU_UP, actions.MENU_DOWN, actions.MENU_LEFT, actions.MENU_RIGHT)
        self.pan((arrows + input.pad().right_stick) * PAN_SPEED * dt, field)
        if steps := input.pressed(controls.ZOOM_IN) - input.pressed(controls.ZOOM_OUT):
            self._camera.zoom_at(field.center if self.pointer is None else self.pointer, steps)
        turn = input.pressed(controls.NEXT_TOOL) - input.pressed(controls.PREVIOUS_TOOL)
        if turn and not self._floor.drawing.puzzle:
            self.tool = TOOLS[(TOOLS.index(self.tool) + turn) % len(TOOLS)]

    def pan(self, movement: Vector2, field: FRect) -> None:
        """The middle of the picture stays over the building."""
        if movement:
            middle = self._camera.to_world(field.center)
            goal = FRect(middle + movement / self._camera.zoom, (0, 0)).clamp(self._floor.extent).topleft
            self._camera.drag((middle - goal) * self._camera.zoom)

    def use(self, frame: Frame, send: Callable[[WorldCommand], None]) -> None:
        if (aim := self._aim(frame)) is not None:
            send(records.order(ORDERS[self.tool], aim[0].real, aim[0].imag))
            self._pending = frame.tick, [*self._waiting(frame), aim[0]]

    def draw(self, drawer: BatchDrawer, frame: Frame, accent: theme.Colour, by_mouse: bool) -> None:
        canvas, zoom = drawer.canvas, self._camera.zoom
        for place in self._waiting(frame):
            canvas.circle(accent, drawer.point(place), 0.5 * zoom, 2)
        if self.pointer is None:
            return
        if self.tool == DOOR:
            for place in self._middles[self._offered(frame) & drawer.sees(self._middles, 1)]:
                canvas.circle(theme.fade(accent, 0.7), drawer.point(place), 0.8 * zoom, 2)
        if self.tool == INSPECT and (person := person_at(self._camera, self.pointer, frame)) is not None:
            canvas.circle(accent, self._camera.to_screen(frame["position"][person]), 0.45 * zoom + 3, 2)
        if (aim := self._aim(frame)) is not None:
            at, words = drawer.point(aim[0]), aim[1]
            if words:
                canvas.circle(theme.WHITE, at, 0.8 * zoom, 3)
                draw_tip(canvas, tr(words), (at[0], at[1] - 0.8 * zoom - 4))
            else:
                ghost, size = (props.CRATE, records.CRATE) if self.tool == CRATE else (props.flame(1), 0.6)
                canvas.sprite(ghost, at, size * zoom, opacity=0.65)
        if not by_mouse:
            for colour, width in ((theme.INK, 4), (theme.WHITE, 2)):
                for arm in (Vector2(8, 0), Vector2(0, 8)):
                    canvas.line(colour, [self.pointer - arm, self.pointer + arm], width)

    def _offered(self, frame: Frame) -> Mask:
        """Says which gates the tool offers. An exit behind a door is offered only if the map has closed it."""
        offered: Mask = self._own | _closed(frame)
        return offered

    def _waiting(self, frame: Frame) -> list[complex]:
        return self._pending[1] if self._pending[0] == frame.tick else []

    def _aim(self, frame: Frame) -> tuple[complex, str] | None:
        """Returns where the tool would act, and a label for what it would do. It snaps to a door or a crate."""
        if self.pointer is None or self.tool not in ORDERS:
            return None
        place = complex(*self._camera.to_world(self.pointer))
        if self.tool == DOOR:
            gaps = shapely.distance(self._gates, shapely.Point(place.real, place.imag))
            gaps[~self._offered(frame)] = np.inf
            gate = int(gaps.argmin())
            words = _GATE_LABELS[gate >= len(self._floor.doors)][int(_closed(frame)[gate])]
            return (self._middles[gate], words) if gaps[gate] < DOOR_REACH else None
        for crate in as_points(frame["crates"][frame["crate_down"]]) if self.tool == CRATE else ():
            if max(abs((crate - place).real), abs((crate - place).imag)) < records.CRATE / 2:
                return crate, N_("Lift")
        return place, ""
