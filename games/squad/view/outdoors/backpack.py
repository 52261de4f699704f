"""Draws the items, both where they lie and in the player's backpack."""

import math
from collections import Counter
from collections.abc import Iterator

from pygame import FRect, Vector2

from ai.messages import N_
from games.engine.frame import Frame
from games.engine.language import tr
from games.squad.expedition.items import BOOTS, CARRIED, HEAVY_AMMO, KIT, LYING, RELIC
from games.squad.rules import ALLY, Rules
from games.squad.view.field import Field
from games.squad.view.props import BRASS
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import GAP, INK, SMALL, WHITE, Colour, blend

GLOW: Colour = (130, 220, 255)
LEATHER: Colour = (168, 108, 62)
SLOT = 44  # points


def _paint_kit(pen: Pen) -> None:
    pen.rect(INK, -0.3, -0.75, 0.6, 0.35, 0.12)
    pen.rect((226, 104, 50), -0.8, -0.5, 1.6, 1.15, 0.3, 0.08)
    pen.rect(WHITE, -0.12, -0.3, 0.24, 0.76)
    pen.rect(WHITE, -0.38, -0.04, 0.76, 0.24)


def _paint_boots(pen: Pen) -> None:
    for x, y, shade in ((0.15, -0.15, 0.3), (-0.2, 0.1, 0)):
        outline = [(-0.5, -0.7), (0.1, -0.7), (0.1, 0), (0.7, 0.25), (0.7, 0.55), (-0.5, 0.55)]
        pen.polygon(blend(LEATHER, INK, shade), [(x + dx, y + dy) for dx, dy in outline], 0.07)
    pen.rect(INK, -0.7, 0.52, 1.2, 0.16)


def _paint_bullets(pen: Pen) -> None:
    for x in (-0.36, 0.36):
        pen.polygon(theme.BAD, [(x - 0.26, -0.2), (x, -0.85), (x + 0.26, -0.2)], 0.07)
        pen.rect(BRASS, x - 0.26, -0.2, 0.52, 0.95, 0.05, 0.07)


def _paint_relic(pen: Pen) -> None:
    pen.rect(blend(BRASS, INK, 0.25), -0.45, 0.55, 0.9, 0.25, 0.08, 0.07)
    pen.polygon(
        BRASS,
        [
            (-0.65, -0.75),
            (0.65, -0.75),
            (0.5, -0.05),
            (0.12, 0.2),
            (0.12, 0.55),
            (-0.12, 0.55),
            (-0.12, 0.2),
            (-0.5, -0.05),
        ],
        0.07,
    )
    pen.circle(GLOW, (0, -0.35), 0.19, 0.05)


ICONS = {
    kind: Sprite(paint, 1.0)
    for kind, paint in (
        (KIT, _paint_kit),
        (BOOTS, _paint_boots),
        (HEAVY_AMMO, _paint_bullets),
        (RELIC, _paint_relic),
    )
}
LABELS = {
    KIT: N_("First-aid kit"),
    BOOTS: N_("Boots: run faster"),
    HEAVY_AMMO: N_("Heavy bullets: hit harder"),
    RELIC: N_("Relic: extra points"),
}
PROMPTS = {
    KIT: N_("Take the first-aid kit"),
    BOOTS: N_("Take the boots"),
    HEAVY_AMMO: N_("Take the heavy bullets"),
    RELIC: N_("Take the relic"),
}


def items_in(frame: Frame, state: int) -> Iterator[tuple[int, Vector2]]:
    """Yields the kind and the place of each item in this state. An older replay has none."""
    if "item_state" in frame.arrays:
        columns = (frame[name].tolist() for name in ("item_state", "item_kind", "item_position"))
        yield from ((kind, Vector2(place)) for own, kind, place in zip(*columns, strict=True) if own == state)


def draw_lying(canvas: Canvas, field: Field, frame: Frame) -> None:
    """They are drawn over the trees, so that a crown cannot hide one."""
    shown, zoom, bob = field.shown(canvas, 3), field.camera.zoom, math.sin(3 * field.view.time)
    for kind, place in items_in(frame, LYING):
        if shown.collidepoint(place):
            at = field.camera.to_screen(place)
            canvas.circle(theme.fade(GLOW, 0.3), at, 1.4 * zoom)
            canvas.circle(GLOW, at, 1.4 * zoom, 2)
            canvas.sprite(ICONS[kind], at - (0, 0.12 * bob * zoom), 1.1 * zoom)
            if not field.view.viewing.miniature:
                box = FRect(0, 0, canvas.text_width(tr(LABELS[kind]), SMALL - 1) + 12, 20)
                box.midbottom = (at.x, at.y - 1.4 * zoom - 4)
                canvas.panel(box, theme.fade(INK, 0.75), 6)
                canvas.text(tr(LABELS[kind]), (box.centerx, box.centery - 1), SMALL - 1, GLOW, "center")


def draw_carried(canvas: Canvas, corner: Vector2, frame: Frame, treasure: Sprite | None) -> None:
    """`corner` is the bottom left. The `treasure` is the mission's own: the artefact or the egg."""
    counts = Counter(ICONS[kind] for kind, _ in items_in(frame, CARRIED))
    for slot, (icon, count) in enumerate((({treasure: 1} if treasure else {}) | counts).items()):
        box = FRect(corner.x + slot * (SLOT + 4), corner.y - SLOT, SLOT, SLOT)
        canvas.panel(box, theme.fade(theme.PANEL, 0.86), GAP, theme.BORDER)
        canvas.sprite(icon, box.center, 16)
        if count > 1:
            canvas.text(str(count), (box.right - 4, box.bottom - 10), SMALL, anchor="midright", face="bold")


def task_at(frame: Frame, place: Vector2, rules: Rules) -> str:
    for kind, spot in items_in(frame, LYING):
        if place.distance_to(spot) <= rules.reach:
            return tr(PROMPTS[kind])
    has_kit = any(kind == KIT for kind, _ in items_in(frame, CARRIED))
    in_need = 0 < frame["energy"][ALLY] < rules.expedition.give_kit_below
    near = place.distance_to(frame["position"][ALLY].tolist()) <= rules.near
    return tr("Give your ally the first-aid kit") if has_kit and in_need and near else ""
