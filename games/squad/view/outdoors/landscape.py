"""Draws one round's land: it moves the camera, and draws everything that changes from frame to frame."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from pygame import FRect, Surface, Vector2

from ai.arrays import Array
from games.engine.frame import Frame
from games.engine.kernels.tiles import TILE
from games.engine.language import tr
from games.squad.expedition.land import Biome, GroundType, Land, Prop
from games.squad.expedition.missions import DEFEAT, TAKE, mission_of, sites_of
from games.squad.rules import ALLY, CREATURES, PLAYER, Rules
from games.squad.view import flora, props
from games.squad.view.characters.body_parts import parts_of
from games.squad.view.effects import Effects
from games.squad.view.expressions import NEUTRAL
from games.squad.view.field import ZOOM, Field, Upright, point
from games.squad.view.hud import call_banner, status_bars
from games.squad.view.outdoors import (
    backpack,
    cabin,
    ground_detail,
    guidance,
    landmarks,
    minimap,
    tips,
    weather,
)
from games.squad.view.outdoors.chunks import Chunks
from games.squad.view.outdoors.ground import GroundPainter
from games.squad.view.outdoors.tracks import Tracks
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import ANGLE_STEP, Sprite
from games.ui.view import View

LOOK_AHEAD = 0.45  # the camera leads by the distance run in this many seconds
JUMP = 60.0  # metres; it cuts to a subject further off than this
AT_THE_LAIR = 34.0  # metres from its middle
SEE_THROUGH = 0.45  # the opacity of a tree with someone behind it
SEE_THROUGH_WITHIN = 3.4  # metres from its crown
POINTER_ROOM = 36  # points that the marker's pointer and its label need on each side
ROOF_FADE = 3.0  # metres from the door at which the roof starts to lift


class OutdoorField(Field):
    def __init__(self, view: View, rules: Rules, land: Land) -> None:
        is_energy = [index % 2 == 0 for index in range(len(land.supplies))]
        super().__init__(view, rules, land, land.covers, land.supplies, is_energy)
        self.land, self._bounds = land, FRect((0, 0), Vector2(land.ground.shape[::-1]) * TILE)
        self._ground, self._detail = GroundPainter(land), ground_detail.GroundDetail(land)
        self._mission = mission = mission_of(view.setup)
        self._sites, self._trail_found = sites_of(mission, land), mission.objective_at("trailhead") + 1
        self._takes = next((step for step in mission.steps if step.task == TAKE), None)
        self._minimap = minimap.Minimap(land, self._trail_found)
        self._chunks = functools.lru_cache(1)(self._new_chunks)
        self._tree_at = functools.lru_cache(1000)(self._find_tree)
        self._trees, self._trail = np.isin(land.prop, (Prop.TREE, Prop.PINE)), land.ground == GroundType.TRAIL
        floor = np.argwhere(land.ground == GroundType.BOARDS)[:, ::-1] * TILE
        self._cabin = FRect(floor.min(axis=0).tolist(), (np.ptp(floor, axis=0) + TILE).tolist())
        self._sprites_to_paint: Iterator[None] = iter(())
        self._tracks = Tracks(land)
        self._tips: tips.Tips | None = None
        self._followed = Vector2()

    def subject(self, frame: Frame) -> Vector2:
        """Follows the player, or the agent being inspected. While a person plays, it never follows the ally."""
        agent = self.view.inspected or PLAYER
        agent = PLAYER if agent == ALLY and self.view.viewing.live else agent
        return Vector2(frame["position"][agent].tolist())

    def aim_camera(self, screen: FRect, frame: Frame, seconds: float) -> None:
        place = self.subject(frame)
        if place.distance_to(self._followed) > JUMP or not (seconds or place == self._followed):
            self.camera.cut()
        self._followed = place
        lead = Vector2(frame["velocity"][PLAYER].tolist()) * LOOK_AHEAD * (self.view.inspected is None)
        self.follow(place + lead, self._bounds, screen, 0.6 * seconds)

    def draw_ground(self, canvas: Canvas, frame: Frame) -> None:
        zoom, time = self.camera.zoom, self.view.time
        corner = canvas.pixel(-self.camera.to_screen((0, 0)))
        chunks = self._chunks(zoom * canvas.scale)
        sketch = functools.partial(self._minimap.sketch, scale=zoom * canvas.scale)
        # Before a live match starts nothing moves, so nobody notices the slow frame that paints it all.
        is_hurried = self.view.viewing.redrawn and not (self.view.viewing.live and frame.tick == 0)
        chunks.draw(canvas.surface, corner, sketch if is_hurried else None)
        for _ in range(self.spare_time(frame) if frame.tick else 1):
            chunks.look_ahead()
            next(self._sprites_to_paint, None)
        self._tracks.draw(canvas, self.camera, time)
        for row, column in (
            self._cells(canvas, self._trail) if frame["objective"] >= self._trail_found else ()
        ):
            variant = ground_detail.variant_of(row, column)
            cell = Vector2(column + 0.3 + 0.13 * variant, row + 0.7 - 0.13 * variant)
            at = self._pinned(canvas, cell * TILE)
            glow = 0.7 + 0.3 * math.sin(3 * time + 0.2 * abs(self.land.lair - TILE * complex(column, row)))
            canvas.circle(theme.fade(props.MAGIC, 0.2 * glow), at, 1.1 * zoom)
            canvas.sprite(flora.toadstools(props.MAGIC), at, 1.3 * zoom)
        if self.shown(canvas, 8).collidepoint(lair := point(self.land.lair)):
            opacity = 0.4 + 0.15 * math.sin(2 * time)
            canvas.sprite(flora.SIGIL, self._pinned(canvas, lair), zoom, opacity=opacity)
        if self._cabin.colliderect(self.shown(canvas)):
            canvas.sprite(cabin.RUG, self._pinned(canvas, point(self.land.door) - (0, 1.5 * TILE)), zoom)
            at = self._pinned(canvas, point(self.land.artefact))
            canvas.sprite(cabin.PLINTH, at, zoom)
            if self._takes and self._takes.site == "artefact" and frame["objective"] <= self._takes.objective:
                at.y -= (1.2 + 0.15 * math.sin(3 * time)) * zoom
                canvas.circle(theme.fade(props.MAGIC, 0.25 + 0.1 * math.sin(5 * time)), at, 1.5 * zoom)
                canvas.sprite(cabin.ARTEFACT, at, zoom)
        landmarks.draw(canvas, self, frame, self._mission, self._sites)

    def note_step(self, agent: int, feet: Vector2) -> None:
        self._tracks.note_step(agent, feet, self.view.time)

    def uprights(self, canvas: Canvas, frame: Frame, heads: Sequence[Vector2]) -> Iterator[Upright]:
        zoom, origin = self.camera.zoom, Vector2(canvas.pixel(self.camera.to_screen((0, 0))))

        def upright(sprite: Sprite, place: Vector2, opacity: float) -> Callable[[Canvas], None]:
            at = (origin + canvas.pixel(place * zoom)) / canvas.scale  # as `_pinned` would
            return lambda canvas: canvas.sprite(sprite, at, zoom, 0, opacity)

        for row, column in self._cells(canvas, self._trees):
            sprite, foot, middle, crown = self._tree_at(row, column)
            opacity = 1.0
            for head in heads:
                if head.y < foot and (gap := crown.distance_to(head)) < SEE_THROUGH_WITHIN:
                    opacity = min(opacity, max(1 - (SEE_THROUGH_WITHIN - gap) / 2, SEE_THROUGH))
            yield foot, upright(sprite, middle, opacity)
        if self._cabin.colliderect(self.shown(canvas, 2)):
            subject, door = self.subject(frame), point(self.land.door)
            gap = 0 if self._cabin.collidepoint(subject) else subject.distance_to(door) - TILE
            roof = upright(cabin.outside(*self._cabin.size), Vector2(self._cabin.center), gap / ROOF_FADE)
            yield self._cabin.bottom, roof

    def draw_air(self, canvas: Canvas, frame: Frame) -> None:
        backpack.draw_lying(canvas, self, frame)
        camera, shelter = self.camera, FRect()
        if self._cabin.collidepoint(self.subject(frame)):
            shelter = FRect(camera.to_screen(self._cabin.topleft), Vector2(self._cabin.size) * camera.zoom)
        middle = camera.to_world(canvas.rect.center)
        weather.draw(canvas, self.land, middle, camera.zoom, self.view.time, shelter)

    def draw_guidance(self, canvas: Canvas, frame: Frame, effects: Effects) -> None:
        screen, time = status_bars.field(canvas).inflate(-2 * theme.GAP, -2 * theme.GAP), self.view.time
        corner = FRect(screen.right - minimap.SIDE - 3, screen.top + 3, minimap.SIDE, minimap.SIDE)
        way = guidance.way_ahead(self.land, frame)
        self._minimap.draw(canvas, corner, frame, self.subject(frame), way)
        objective, mission, takes = int(frame["objective"]), self._mission, self._takes
        guidance.draw_objective(canvas, Vector2(screen.topleft), frame, mission)
        guidance.draw_hold(canvas, screen, frame, mission)
        has_treasure = takes is not None and objective > takes.objective
        treasure = landmarks.EGG if mission.in_forest else cabin.ARTEFACT
        backpack.draw_carried(canvas, Vector2(screen.bottomleft), frame, treasure if has_treasure else None)
        if effects.news and time - effects.news_at < guidance.NEWS_SECONDS:
            guidance.draw_news(canvas, effects.news, screen)
        at_the_lair = self.subject(frame).distance_to(point(self.land.lair)) < AT_THE_LAIR
        if duelling := at_the_lair and frame["energy"][-1] > 0:
            guidance.draw_warden(canvas, screen, frame)
        pointers: list[Vector2] = []
        if not (duelling and mission.steps[-1].task == DEFEAT):
            # The marker keeps clear of the tips, the minimap, the call for help and the gauge.
            clear = screen.inflate(-2 * (tips.WIDTH + POINTER_ROOM), -2 * (call_banner.HEIGHT + POINTER_ROOM))
            guidance.draw_marker(canvas, self.camera, clear, frame, way, time, pointers)
        guidance.draw_threats(canvas, self.camera, screen, frame)
        if self.view.viewing.live:
            guidance.draw_needs(canvas, self, screen, frame, pointers)
        guidance.draw_lost_ally(canvas, self.camera, screen, frame, pointers)

    def draw_tips(self, canvas: Canvas, frame: Frame, use_key: str) -> None:
        self._tips = self._tips or tips.Tips()
        self._tips.draw(canvas, self.land, frame, self.view.time, use_key)

    def stage_points(self, frame: Frame) -> int:
        return self.rules.expedition.objective_points * int(frame["objective"])

    def grass_at(self, place: Vector2) -> Sprite:
        biome = self.land.biome.flat[self.land.node_at(complex(place.x, place.y))]
        return flora.tall_grass(0, int(biome) == Biome.FOREST)

    def task_at(self, frame: Frame, place: Vector2) -> str:
        takes = self._takes if self._takes and frame["objective"] == self._takes.objective else None
        if takes and place.distance_to(point(self._sites[takes.site])) <= self.rules.reach:
            return tr(self._mission.objectives[takes.objective].title)
        return backpack.task_at(frame, place, self.rules)

    def _new_chunks(self, scale: float) -> Chunks:
        if self.camera.zoom == ZOOM:  # not for a miniature, or a passing look from close up
            self._sprites_to_paint = self._paint_sprites(scale)

        def paint(image: Surface, corner: tuple[int, int]) -> Iterator[None]:
            yield from self._ground.paint(image, corner, scale)
            yield from self._detail.paint(image, corner, scale)

        return Chunks(paint)

    def _paint_sprites(self, scale: float) -> Iterator[None]:
        """Paints sprites one by one, so that the first sight of a biome or a creature does not delay a frame."""
        trees = [flora.tree(variant) for variant in range(flora.VARIANTS)]
        trees += [flora.pine(variant, snowy) for variant in range(flora.VARIANTS) for snowy in (False, True)]
        large = (flora.SIGIL, cabin.RUG, cabin.outside(*self._cabin.size))
        for sprite in (*ground_detail.sprites(), *trees, *large):
            sprite.image(scale)
            yield
        for kind in CREATURES:
            for part in parts_of(kind, NEUTRAL):
                part.sprite.image(scale * part.size, ANGLE_STEP)
                yield

    def _find_tree(self, row: int, column: int) -> tuple[Sprite, float, Vector2, Vector2]:
        """Returns a tree's sprite, the y of its foot, and the centres of its picture and of its crown."""
        variant, (_, prop, biome) = ground_detail.variant_of(row, column), self.land.cell(row, column)
        sprite = flora.tree(variant) if prop == Prop.TREE else flora.pine(variant, biome == Biome.HEIGHTS)
        foot = Vector2(column + 0.5, row + 0.8) * TILE + ground_detail.nudge(row, column, 0.4)
        return sprite, foot.y, foot - (0, flora.FOOT), foot - (0, flora.FOOT + 1)

    def _cells(self, canvas: Canvas, mask: Array) -> list[list[int]]:
        """Returns the row and column of each cell in `mask` that is on the screen, or reaches onto it."""
        shown = self.shown(canvas, TILE).move(0, TILE / 2).clip(self._bounds)
        top, left = int(shown.top / TILE), int(shown.left / TILE)
        found = np.argwhere(mask[top : int(shown.bottom / TILE) + 1, left : int(shown.right / TILE) + 1])
        cells: list[list[int]] = (found + np.array([top, left])).tolist()
        return cells

    def _pinned(self, canvas: Canvas, place: Vector2) -> Vector2:
        """Returns a point on the screen, rounded as the chunks are, so that it does not shake against the ground."""
        origin, offset = canvas.pixel(self.camera.to_screen((0, 0))), canvas.pixel(place * self.camera.zoom)
        return (Vector2(origin) + offset) / canvas.scale
