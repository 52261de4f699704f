"""A network's outputs: each option's probability, or a setting within its range."""

from collections.abc import Mapping

from pygame import FRect

from ai.arrays import Json
from games.engine.brains.kinds.neural import answer_of, option_label, option_taken
from games.engine.language import tr
from games.ui.graphics import theme
from games.ui.graphics.theme import SMALL, Colour
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

NAME, ROW, FONT = 62, 21, 12
MAX_NAMED_STEPS = 3  # a control with more is drawn as a histogram


def draw_outputs(page: Column, subject: Subject, explained: int) -> int:
    """Returns the number of the output to explain. The user chooses it with a click."""
    page.heading(tr("Outputs"), tr("click one to explain it") * (len(subject.outline["outputs"]) > 1))
    for place, output in enumerate(subject.outline["outputs"]):
        top, answer = page.row(0), subject.thoughts["outputs"][place]
        taken = option_taken(subject.thoughts, place)
        if taken is None or (output["from"] is not None and len(answer) > MAX_NAMED_STEPS):
            _draw_range(page, output, answer, taken, answer_of(subject.thoughts, subject.outline, place))
        else:
            _draw_options(page, output, answer, taken, subject.colours if place == explained else {})
        area = (top.x, top.y, top.width, page.y - top.y)
        touch = page.gui.area(page.canvas, area, key=f"Output {output['name']}")
        if touch.focused:
            page.canvas.panel((top.x - 4, top.y - 1, NAME + 2, ROW), theme.PANEL, 5, theme.WHITE, 2)
        ink = page.accent if place == explained else theme.TEXT if touch.lit else theme.MUTED
        page.canvas.text(output["name"], (top.x, top.y + 8), SMALL - 1, ink, face="bold", width=NAME - 4)
        explained = place if touch.chosen else explained
        page.y += 4
    return explained


def _draw_options(
    page: Column, output: Json, percents: list[int], taken: int, colours: Mapping[str, Colour]
) -> None:
    """Each box is filled by its option's probability. Its left edge has the option's colour in the history strip."""
    names = output["options"]
    canvas, width = page.canvas, page.row(0).width - NAME + 3
    widest = max(canvas.text_width(name, FONT) for name in names) + 36
    columns = min(max(int(width / widest), 1), 3)
    for place, (name, percent) in enumerate(zip(names, percents, strict=True)):
        if place % columns == 0:
            row = page.row(ROW)
        if not page.shows(row):
            continue
        box = FRect(row.x + NAME + place % columns * width / columns, row.y, width / columns - 3, ROW - 3)
        lit = place == taken
        canvas.panel(box, theme.INK, 4, page.accent if lit else None)
        fill = theme.blend(theme.INK, page.accent, 0.55) if lit else theme.BORDER
        canvas.panel((box.x + 1, box.y + 1, (box.width - 2) * percent / 100, box.height - 2), fill, 3)
        ink, y = theme.TEXT if lit or percent >= 10 else theme.MUTED, box.centery - 1
        figure = canvas.text(f"{percent}%" * (percent > 0), (box.right - 3, y), FONT - 1, ink, "midright")
        canvas.text(name, (box.x + 6, y), FONT, ink, width=figure.left - box.x - 6)
        if colour := colours.get(option_label(output, place)):
            canvas.panel((box.x, box.y, 3, box.height), colour, 1)


def _draw_range(page: Column, output: Json, answer: float | list[int], taken: int | None, text: str) -> None:
    canvas, row = page.canvas, page.row(ROW)
    track = FRect(row.x + NAME + 26, row.y, row.width - NAME - 96, ROW - 3)
    y = track.centery - 1
    canvas.text(f"{output['from']:.3g}", (track.left - 6, y), FONT - 1, theme.MUTED, "midright")
    canvas.text(f"{output['to']:.3g}", (track.right + 6, y), FONT - 1, theme.MUTED)
    canvas.text(text, (row.right, y), SMALL - 1, anchor="midright", face="bold")
    if isinstance(answer, list):
        canvas.fill(theme.INK, track)
        each = track.width / len(answer)
        for step, percent in enumerate(answer):
            height = max(track.height * percent / max(*answer, 1), 2 * (step == taken))
            bar = (track.x + step * each, track.bottom - height, each - (each > 4), height)
            canvas.fill(page.accent if step == taken else theme.BORDER, bar)
        return
    low, span = output["from"], output["to"] - output["from"]
    zero, knob = (track.x + track.width * min(max((value - low) / span, 0), 1) for value in (0, answer))
    canvas.panel((track.x, track.centery - 3, track.width, 6), theme.INK, 3)
    canvas.fill(page.accent, (min(zero, knob), track.centery - 3, abs(knob - zero), 6))
    canvas.circle(theme.TEXT, (knob, track.centery), 5)
