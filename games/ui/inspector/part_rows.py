"""A row for one of a brain's parts, such as an option. A click on it sets or clears a breakpoint."""

from pygame import FRect

from games.engine.brains.kind import Part
from games.ui.graphics import theme
from games.ui.inspector.page import Column, draw_breakpoint
from games.ui.inspector.subject import Subject


def part_row(page: Column, subject: Subject, area: FRect, part: Part, is_active: bool) -> bool:
    """Draws the row's background, and returns whether the user points at it."""
    box = area.inflate(theme.GAP, -1)
    touch = page.gui.area(page.canvas, box, key=f"Part {part.label} {part.namesakes_before}")
    if touch.chosen:
        subject.toggle_breakpoint(part)
    if page.shows(area):
        if is_active or touch.lit:
            colour = theme.blend(theme.RAISED, page.accent, 0.16 * is_active)
            page.canvas.panel(box, colour, 5, theme.WHITE if touch.lit else None)
        if part in subject.breakpoints:
            draw_breakpoint(page.canvas, (7, area.centery))
    return touch.lit
