"""Tells the player what to do and which way to go."""

import math
from itertools import compress

import numpy as np
from pygame import FRect, Vector2

from ai.arrays import Array
from games.engine.frame import Frame
from games.engine.language import tr, translate
from games.squad.expedition.land import DONE, Land
from games.squad.expedition.missions import HOLD, Mission
from games.squad.rules import ALLY, PLAYER
from games.squad.view import colours, props, rings
from games.squad.view.characters import faces
from games.squad.view.expressions import face_of
from games.squad.view.field import Field, point
from games.squad.view.hud import call_banner
from games.squad.view.outdoors.minimap import within
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Sprite
from games.ui.graphics.theme import GAP, PAD, SMALL, Colour

NEWS_SECONDS = 6.0
WAY_ENDS = 16.0  # metres; the path does not lead to a marker that is further from it
LEAD = 3  # stops of the way that the pointer looks ahead
SUPPLY_RANGE = 150.0  # metres within which a player in need is pointed to a cache
POINTER_SIZE = 68  # points that a pointer and its label take up, each way
GLASS = theme.fade(theme.PANEL, 0.86)


def draw_objective(canvas: Canvas, corner: Vector2, frame: Frame, mission: Mission) -> FRect:
    current = int(frame["objective"])
    title = tr(mission.objectives[current].title) if current < DONE else tr("Expedition complete")
    if current < DONE and "step" in frame.arrays:  # an older replay has no steps
        title = translate(mission.steps[int(frame["step"])].title) or title
    box = FRect(corner, (max(canvas.text_width(title, face="bold"), 130) + 50, 52))
    canvas.panel(box, GLASS, GAP)
    canvas.sprite(props.MARKER, (box.x + 20, box.y + 19), 9)
    canvas.text(title, (box.x + 38, box.y + 17), face="bold")
    each = (box.width - 46) / DONE
    for step in range(DONE):
        colour = theme.GOOD if step < current else theme.WARN if step == current else theme.BORDER
        canvas.panel((box.x + 38 + step * each, box.y + 36, each - 4, 5), colour, 2)
    return box


def draw_hold(canvas: Canvas, screen: FRect, frame: Frame, mission: Mission) -> None:
    """Shows for how long a place has been held. The bar stands still while the player is outside the ring."""
    if (
        frame.arrays.get("held")
        and frame["objective"] < DONE
        and mission.steps[int(frame["step"])].task == HOLD
    ):
        inside = math.dist(frame["position"][PLAYER], frame["marker"]) <= frame["marker_radius"]
        label, colour = (
            (tr("Stay in the ring"), theme.WARN) if inside else (tr("Back to the ring!"), theme.BAD)
        )
        _draw_gauge(canvas, screen, label, float(frame["held"]), colour)


def way_ahead(land: Land, frame: Frame) -> Array:
    """Returns the cleared path from the point nearest to the player up to the marker. It may be empty.

    The straight line would lead into cliffs and lakes, and past few of the caches.
    """
    player, marker = (complex(*place.tolist()) for place in (frame["position"][PLAYER], frame["marker"]))
    way = land.ways.ravel()
    here, there = int(abs(way - player).argmin()), int(abs(way - marker).argmin())
    if abs(way[there] - marker) > WAY_ENDS or abs(player - marker) <= frame["marker_radius"]:
        return np.zeros(0, complex)
    ahead: Array = way[here : there + 1] if here <= there else way[there : here + 1][::-1]
    return ahead


def draw_marker(
    canvas: Canvas, camera: Camera, screen: FRect, frame: Frame, way: Array, time: float, taken: list[Vector2]
) -> None:
    """Draws the marker at its place, or at the edge of `screen` if that is out of sight. A search area gets a ring."""
    if frame["objective"] >= DONE:
        return
    place, radius = Vector2(frame["marker"].tolist()), float(frame["marker_radius"])
    at, left = camera.to_screen(place), place.distance_to(frame["position"][PLAYER].tolist()) - radius
    rings.draw_dashed(canvas, at, radius * camera.zoom, round(1.5 * radius), 3)
    if not screen.collidepoint(at):
        if len(way) > LEAD:
            lead = point(way[1 : LEAD + 1].mean()) - frame["position"][PLAYER].tolist()
            at = screen.center + lead * screen.width if lead else at
        label = f"{left:.0f} m" if left > 0 else tr("search here")
        _point_at(canvas, screen, at, props.MARKER, theme.WARN, label, taken)
    else:
        canvas.sprite(props.MARKER, at - (0, 3.2 * camera.zoom + 5 * math.sin(4 * time)), 13)


def draw_warden(canvas: Canvas, screen: FRect, frame: Frame) -> None:
    _draw_gauge(canvas, screen, tr("Warden"), int(frame["energy"][-1]) / 100, props.MAGIC)


def _draw_gauge(canvas: Canvas, screen: FRect, name: str, share: float, colour: Colour) -> None:
    box = FRect(0, 0, 340, 40)
    box.midbottom = screen.midbottom
    canvas.panel(box, GLASS, GAP)
    label = canvas.text(name, (box.x + PAD, box.centery - 1), SMALL, colour, face="bold")
    canvas.bar((label.right + GAP, box.centery - 5, box.right - label.right - GAP - PAD, 10), share, colour)


def draw_lost_ally(canvas: Canvas, camera: Camera, screen: FRect, frame: Frame, taken: list[Vector2]) -> None:
    """While the ally is off the screen, its face at the edge points to it."""
    place = Vector2(frame["position"][ALLY].tolist())
    if not screen.inflate(100, 100).collidepoint(camera.to_screen(place)):
        calling, gap = frame["call_ticks"][ALLY], place.distance_to(frame["position"][PLAYER].tolist())
        colour, label = (theme.BAD, tr("Help!")) if calling else (colours.INKS[ALLY], f"{gap:.0f} m")
        face = faces.head(ALLY, face_of(frame, ALLY))
        banner = call_banner.HEIGHT if call_banner.is_open(frame, ALLY) else 0
        _point_at(
            canvas, screen.inflate(-40, -40 - 2 * banner), camera.to_screen(place), face, colour, label, taken
        )


def draw_threats(canvas: Canvas, camera: Camera, screen: FRect, frame: Frame) -> None:
    """A known creature can attack from off the screen, so an arrow at the edge points to it."""
    coming = frame["spotted"] & (frame["alert"] > 0) & (frame["energy"] > 0)
    for agent in coming.nonzero()[0].tolist():
        at = camera.to_screen(frame["position"][agent].tolist())
        if agent > ALLY and not screen.collidepoint(at):
            angle = (at - screen.center).as_polar()[1]
            canvas.sprite(props.THREAT, within(screen.inflate(-8, -8), at), 11, angle)


def draw_needs(canvas: Canvas, field: Field, screen: FRect, frame: Frame, taken: list[Vector2]) -> None:
    """Points a player who is short of energy, or else of ammunition, to the nearest supply of it."""
    energy, ammo, rules = int(frame["energy"][PLAYER]), int(frame["ammo"][PLAYER]), field.rules
    weak = energy < rules.weak_below
    if not energy or not (weak or ammo <= rules.short_of_ammo * rules.bodies.friend.ammo):
        return
    player = Vector2(frame["position"][PLAYER].tolist())
    stocked = compress(field.supplies, frame["supply_stocked"])
    caches = [place for place, is_energy in stocked if is_energy == weak]
    nearest = min(caches, key=player.distance_to, default=player)
    at, gap = field.camera.to_screen(nearest), player.distance_to(nearest)
    if 0 < gap < SUPPLY_RANGE and not screen.collidepoint(at):
        icon, colour = (props.ENERGY, theme.GOOD) if weak else (props.AMMO, props.BRASS)
        _point_at(canvas, screen.scale_by(0.5), at, icon, colour, f"{gap:.0f} m", taken)


def clear_of(taken: list[Vector2], at: Vector2) -> Vector2:
    """Moves a pointer sideways until it covers none of those that are drawn already."""
    level = [other.x for other in taken if abs(other.y - at.y) < POINTER_SIZE]
    places = [at.x, *(x + side * POINTER_SIZE for x in level for side in (-1, 1))]
    free = (x for x in places if all(abs(x - other) > POINTER_SIZE - 1 for other in level))
    return Vector2(min(free, key=lambda x: abs(x - at.x)), at.y)


def _point_at(
    canvas: Canvas,
    screen: FRect,
    target: Vector2,
    icon: Sprite,
    colour: Colour,
    label: str,
    taken: list[Vector2],
) -> None:
    at, way = clear_of(taken, within(screen, target)), (target - screen.center).normalize()
    taken.append(at)
    canvas.sprite(props.pointer(colour), at, 19, way.as_polar()[1])
    canvas.sprite(icon, at, 11)
    box = FRect(0, 0, canvas.text_width(label, SMALL, "bold") + 12, 20)
    box.center = (at.x, at.y + (-32 if way.y > 0.2 else 32))
    canvas.panel(box, theme.fade(theme.INK, 0.75), 6)
    canvas.text(label, (box.centerx, box.centery - 1), SMALL, colour, "center", "bold")


def draw_news(canvas: Canvas, news: str, screen: FRect) -> None:
    text = translate(news)
    box = FRect(0, 0, min(canvas.text_width(text, face="bold") + 2 * PAD, screen.width), 40)
    box.center = (screen.centerx, screen.bottom - 58)  # between the marker and the gauge
    canvas.panel(box, GLASS, border=props.MAGIC, border_width=2)
    canvas.text(text, (box.centerx, box.centery - 1), anchor="center", face="bold", width=box.width - GAP)
