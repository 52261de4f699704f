"""The three cards from which the player chooses an upgrade."""

import math
from collections.abc import Mapping

from pygame import FRect

from games.engine.frame import Frame
from games.engine.language import tr
from games.squad.rules import ALLY, TICK, RunSettings
from games.squad.run.records import ALLY_COLUMN, COLUMNS, NOT_CHOSEN, UPGRADES
from games.squad.view import colours, props
from games.squad.view.characters import faces
from games.squad.view.controls import SLOTS
from games.squad.view.expressions import face_of, feeling_of
from games.squad.view.run import art, words
from games.squad.view.run.band import draw_key
from games.ui.actions import Action
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, HEADING, LARGE, MUTED, PAD, SMALL

WIDTH, HEIGHT, TITLE = 236, 244, 62
_COLOURS = (props.BRASS, *colours.INKS)


def cards(field: FRect) -> list[FRect]:
    left, top = (
        field.centerx - (len(COLUMNS) * (WIDTH + PAD) - PAD) / 2,
        field.centery - (HEIGHT - TITLE) / 2 - GAP,
    )
    return [FRect(left + column * (WIDTH + PAD), top, WIDTH, HEIGHT) for column in range(len(COLUMNS))]


def draw(
    canvas: Canvas,
    field: FRect,
    frame: Frame,
    settings: RunSettings,
    keys: Mapping[Action, str],
    pointed: int,
) -> None:
    """`pointed` is the card under the mouse."""
    boxes, chosen = cards(field), int(frame["chosen"])
    whole = boxes[0].union(boxes[-1])
    whole = FRect(whole.x - PAD, whole.y - TITLE, whole.width + 2 * PAD, HEIGHT + TITLE + PAD + 32)
    canvas.panel(whole, theme.BACKGROUND, PAD, theme.BORDER)
    canvas.text(tr("Choose an upgrade"), (whole.centerx, whole.y + 30), HEADING, anchor="center", face="bold")
    left = 1 - int(frame["stage_ticks"]) * TICK / settings.choice_seconds
    seconds = max(math.ceil(left * settings.choice_seconds), 0)
    timer = tr("In {seconds} s you get the first card.", seconds=seconds)
    canvas.text(timer, (whole.centerx, whole.bottom - 31), SMALL, MUTED, "center")
    canvas.bar((whole.x + PAD, whole.bottom - 17, whole.width - 2 * PAD, 5), left, MUTED, theme.PANEL)
    for column, box in enumerate(boxes):
        colour, lit = _COLOURS[column], column == (pointed if chosen == NOT_CHOSEN else chosen)
        fill = theme.blend(theme.PANEL, colour, 0.3 if column == chosen else 0.12 * lit)
        canvas.panel(box, fill, border=colour if lit else theme.BORDER, border_width=2)
        right = draw_key(canvas, box.right - 10, box.y + 20, keys.get(SLOTS[column], ""))
        heading = tr(words.COLUMN_NAMES[column])
        canvas.text(heading, (box.x + 14, box.y + 19), SMALL, colour, face="bold", width=right - box.x - 18)
        _draw_upgrade(canvas, box, frame, int(frame["offer"][column]), settings)
    _draw_reaction(canvas, boxes[ALLY_COLUMN], frame)


def _draw_upgrade(canvas: Canvas, box: FRect, frame: Frame, number: int, settings: RunSettings) -> None:
    name = UPGRADES[number]
    title, meaning = words.UPGRADES[name]
    canvas.circle(theme.RAISED, (box.centerx, box.y + 78), 38)
    canvas.sprite(art.UPGRADES[name], (box.centerx, box.y + 78), 28)
    if taken := int(frame["upgrades"][number]):
        canvas.text(f"×{taken + 1}", (box.centerx + 42, box.y + 102), LARGE, theme.GOOD, face="bold")
    canvas.text(tr(title), (box.centerx, box.y + 134), LARGE, anchor="center", face="bold", width=WIDTH - PAD)
    lines = canvas.wrap(tr(meaning, amount=getattr(settings.upgrades, name)), WIDTH - 1.5 * PAD, SMALL)
    for row, line in enumerate(lines):
        canvas.text(line, (box.centerx, box.y + 161 + 19 * row), SMALL, anchor="center")


def _draw_reaction(canvas: Canvas, box: FRect, frame: Frame) -> None:
    """Says what the gift would mean to an ally who has feelings."""
    if "emotions" not in frame.thoughts[ALLY]:
        return
    feeling, expression = feeling_of(frame, ALLY)
    note = tr("It would ease its desprecio.") if feeling == "desprecio" else tr("It would be glad.")
    canvas.sprite(faces.head(ALLY, face_of(frame, ALLY)), (box.x + 24, box.bottom - 20), 11)
    canvas.text(note, (box.x + 42, box.bottom - 22), SMALL - 1, expression.colour, width=WIDTH - 50)
