"""A *field* draws the place where a match is fought. The two kinds are `ArenaField` and `OutdoorField`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

import numpy as np
from pygame import FRect, Vector2

from ai.arrays import Array
from games.engine.frame import Frame
from games.engine.kernels.tiles import ray
from games.squad.rules import TICKS_PER_DECISION, Rules
from games.squad.terrain import Terrain
from games.squad.view import flora, props
from games.squad.view.controls import Controls
from games.squad.view.effects import Effects
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Sprite
from games.ui.gui import Gui
from games.ui.view import View

ZOOM = 17.0  # points to a metre
MINIATURE_METRES = 34.0  # across a launcher card: near enough to see faces
MINIATURE_ZOOM = 13.0  # at most: a wider picture shows more

Upright: TypeAlias = tuple[float, Callable[[Canvas], None]]  # the y of its foot, and what draws it


def point(place: complex) -> Vector2:
    return Vector2(place.real, place.imag)


class Field(ABC):
    def __init__(
        self,
        view: View,
        rules: Rules,
        terrain: Terrain,
        covers: Array,
        supplies: Array,
        is_energy: list[bool],
    ) -> None:
        self.view, self.camera, self.rules, self.terrain = view, view.camera, rules, terrain
        self.wreck_seconds = rules.enemy_respawn  # for which a fallen robot lies there
        self.covers = [point(place) for place in covers]
        self.supplies = [(point(place), kind) for place, kind in zip(supplies, is_energy, strict=True)]

    @abstractmethod
    def subject(self, frame: Frame) -> Vector2:
        """Returns the place that the camera follows, from which sounds are heard."""

    @abstractmethod
    def aim_camera(self, screen: FRect, frame: Frame, seconds: float) -> None: ...

    @abstractmethod
    def draw_ground(self, canvas: Canvas, frame: Frame) -> None: ...

    def spare_time(self, frame: Frame) -> int:
        """Says how much slow work, such as posing, fits into this frame. It adds up to 5 over six frames.

        The brains run in one frame of the six, and an open inspector is painted at the even ticks.
        """
        phase = frame.tick % TICKS_PER_DECISION
        if self.view.inspected is None:
            return int(phase != 1)
        return 0 if phase % 2 == 0 else 1 if phase == 1 else 2

    def note_step(self, agent: int, feet: Vector2) -> None:
        """Notes where a visible agent stands, so that it can leave tracks."""
        return

    def uprights(self, canvas: Canvas, frame: Frame, heads: Sequence[Vector2]) -> Iterable[Upright]:
        """Returns the tall things that a figure can stand behind. `heads` are the places that should stay in sight."""
        return ()

    def draw_air(self, canvas: Canvas, frame: Frame) -> None:
        return

    def draw_guidance(self, canvas: Canvas, frame: Frame, effects: Effects) -> None:
        return

    def stage_points(self, frame: Frame) -> int | None:
        """Returns the points for the waves or objectives so far, or None if only kills count."""
        return None

    def draw_tips(self, canvas: Canvas, frame: Frame, use_key: str) -> None:
        return

    def react(self, frame: Frame) -> None:
        """Starts the effects that only this field has."""
        return

    def draw_hud(self, canvas: Canvas, frame: Frame) -> None:
        return

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame, controls: Controls) -> None:
        """Lets the player use whatever `draw_hud` shows."""
        return

    def grass_at(self, place: Vector2) -> Sprite:
        """Returns a clump of grass to draw in front of someone who hides at this place."""
        return flora.tall_grass(0, False)

    def task_at(self, frame: Frame, place: Vector2) -> str:
        """Says what the use key would do for the mission at this place."""
        return ""

    def follow(self, place: Vector2, bounds: FRect, screen: FRect, seconds: float) -> None:
        """Eases the camera towards a place, without looking past `bounds`."""
        zoom = min(screen.width / MINIATURE_METRES, MINIATURE_ZOOM) if self.view.viewing.miniature else ZOOM
        zoom = max(zoom, screen.width / bounds.width, screen.height / bounds.height)
        shown = FRect(0, 0, screen.width / zoom, screen.height / zoom)
        shown.center = (place.x, place.y)
        self.camera.follow(shown.clamp(bounds).center, zoom, screen, seconds)

    def shown(self, canvas: Canvas, margin: float = 0) -> FRect:
        """Returns the part of the world that is on the screen, in metres."""
        shown = FRect(self.camera.to_world((0, 0)), Vector2(canvas.rect.size) / self.camera.zoom)
        return shown.inflate(2 * margin, 2 * margin)

    def line_of_fire(self, start: Vector2, way: Vector2, reach: float) -> Vector2:
        """Returns the place where a shot along `way` would end."""
        return start + way * ray(self.terrain.opaque, start.x, start.y, way.x, way.y, float(reach))

    def draw_props(self, canvas: Canvas, frame: Frame) -> None:
        zoom, shown = self.camera.zoom, self.shown(canvas, 3)
        standing, stocked = frame["cover_standing"].tolist(), frame["supply_stocked"].tolist()
        for index, place in enumerate(self.covers):
            if not shown.collidepoint(place):
                continue
            at, size = self.camera.to_screen(place), zoom * self.rules.cover_radius
            if standing[index]:
                bags = math.ceil(props.BAGS * (1 - frame["cover_wear"].item(index)))
                canvas.sprite(props.sandbags(bags), at, size)
            else:
                returning = 1 - frame["cover_wait"].item(index)
                canvas.sprite(props.sandbags(props.BAGS), at, size, opacity=0.25 * returning)
        for index, (place, is_energy) in enumerate(self.supplies):
            if not shown.collidepoint(place):
                continue
            at = self.camera.to_screen(place)
            sprite, glow = (props.ENERGY, theme.GOOD) if is_energy else (props.AMMO, props.BRASS)
            if stocked[index]:
                bob = math.sin(3 * self.view.time + index)
                canvas.circle(theme.fade(glow, 0.22 + 0.08 * bob), at, 1.2 * zoom)
                canvas.sprite(sprite, at - (0, (0.15 + 0.1 * bob) * zoom), zoom)
            else:
                canvas.sprite(sprite, at, 0.7 * zoom, opacity=0.3 * (1 - frame["supply_wait"].item(index)))

    def draw_bullets(self, canvas: Canvas, frame: Frame, kinds: Sequence[str]) -> None:
        for agent, slot in np.argwhere(frame["bullet_flying"]).tolist():
            place = Vector2(frame["bullet_position"][agent, slot].tolist())
            if place.distance_to(frame["position"][agent].tolist()) > props.MUZZLE:
                angle = Vector2(frame["bullet_heading"][agent, slot].tolist()).as_polar()[1]
                sprite = props.bullet(kinds[agent])
                canvas.sprite(sprite, self.camera.to_screen(place), self.camera.zoom, angle)
