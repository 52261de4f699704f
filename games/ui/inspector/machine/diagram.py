"""A state machine as boxes and arrows."""

import itertools
import math
import time

from pygame import FRect, Vector2

from ai.arrays import Json
from games.engine.brains.kind import Part
from games.engine.brains.kinds.machine import innermost, short_name
from games.engine.language import tr
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import SMALL, Colour
from games.ui.inspector.machine.layout import ANY, Link, lay_out
from games.ui.inspector.machine.routing import Router
from games.ui.inspector.page import Column, draw_breakpoint
from games.ui.inspector.pane import Pane
from games.ui.inspector.subject import Subject

CELL = 8
CELLS_ACROSS, LEFT = 45, 6  # fewer cells on a narrow page
MAX_HEIGHT = 290
MAX_ARROWS = 70  # with more, only those of the active states are drawn
ROUTING_TIME = 0.002  # seconds of a frame; the other arrows appear in the next few
QUIET: Colour = (92, 104, 132)


class Diagram:
    def __init__(self, outline: Json, cells_across: int = CELLS_ACROSS) -> None:
        font = theme.font(SMALL - 1, "bold")
        self.layout = lay_out(
            outline, cells_across, lambda name: math.ceil(font.size(short_name(name))[0] / CELL) + 2
        )
        self.pointed: str | None = None  # the state under the mouse or the focus
        self.states = {state["name"]: state for state in outline["states"]}
        groups = [outline["any"], *(state["transitions"] for state in outline["states"])]
        self.has_stack = any(transition["push"] for group in groups for transition in group)
        self._from_any = outline["any"]
        self._router = Router(self.layout)
        self._routes: dict[Link, list[Vector2]] = {}
        links = self.layout.links  # short arrows are routed first
        centres = {name: box.center for name, box in self.layout.boxes.items()}
        self._links = sorted(links, key=lambda link: math.dist(*(centres[end] for end in link)))
        self._pane = Pane()

    def draw(self, outer: Column, subject: Subject) -> None:
        active = subject.thoughts["states"]
        height = self.layout.height * CELL
        with self._pane.page(outer, outer.band(outer.room_for(min(height, MAX_HEIGHT)))) as page:
            corner = Vector2(max((page.canvas.width - self.layout.width * CELL) // 2, LEFT), page.y)
            boxes = {
                name: FRect([side * CELL for side in box]).move(corner)
                for name, box in self.layout.boxes.items()
            }
            for name, box in boxes.items():
                if name in self.layout.parents and page.shows(box):
                    border = page.accent if name in active else theme.BORDER
                    fill = theme.blend(theme.PANEL, border, 0.1 if name in active else 0.2)
                    page.canvas.panel(box, fill, theme.RADIUS, border)
            self._draw_arrows(page.canvas, corner, subject.thoughts)
            self.pointed = None
            for name, box in boxes.items():
                self._draw_state(page, subject, name, box)
            page.y += height
            for name in innermost(active)[-1:]:
                self._pane.follow(self.layout.boxes[name].top * CELL, self.layout.boxes[name].bottom * CELL)

    def taken(self, thoughts: Json) -> Link | None:
        """The arrow of the latest change of state. Resuming a state has none in the layout, so it gets a new one."""
        if "taken" not in thoughts:
            return None
        left, entered = thoughts["taken"]
        to_there = [each["when"] for each in self._from_any if each["to"] == entered]
        if any(thoughts["why"].endswith(f" because {when}") for when in to_there):  # English
            return ANY, entered
        return (left, entered) if left != entered else None

    def _draw_arrows(self, canvas: Canvas, corner: Vector2, thoughts: Json) -> None:
        links = self._links
        sources = [ANY, *thoughts["states"]] if self.pointed is None else [self.pointed]
        styles = {link: (theme.TEXT, 1) for link in links if link[0] in sources}
        if taken := self.taken(thoughts):
            styles.pop(taken, None)
            styles[taken] = (theme.WARN, 3)
        quiet = links if len(links) <= MAX_ARROWS else []
        deadline = time.perf_counter() + ROUTING_TIME
        for link in itertools.chain(quiet, styles):
            if link not in self._routes and time.perf_counter() < deadline:
                self._routes[link] = _rounded([Vector2(point) * CELL for point in self._router.route(link)])
        dim = {link: (QUIET, 1) for link in quiet if link not in styles}
        for link, (colour, width) in (dim | styles).items():
            if link in self._routes:
                canvas.arrow(colour, [point + corner for point in self._routes[link]], width)

    def _draw_state(self, page: Column, subject: Subject, name: str, box: FRect) -> None:
        canvas, is_parent = page.canvas, name in self.layout.parents
        if name == ANY:
            canvas.panel(box, theme.PANEL, box.height / 2, QUIET)
            canvas.text(tr("any state"), box.center, SMALL - 1, theme.MUTED, "center", width=box.width - 8)
            return
        label = short_name(name)
        if is_parent:
            box = FRect(box.topleft, (min(canvas.text_width(label, SMALL - 1, "bold") + 24, box.width), 24))
        touch = page.gui.area(canvas, box, key=f"State {name}")
        if touch.lit:
            self.pointed = name
        if touch.chosen:
            subject.toggle_breakpoint(Part(name))
        if not page.shows(box.inflate(0, 16)):
            return
        thoughts, state = subject.thoughts, self.states[name]
        active, interrupted = name in thoughts["states"], name in thoughts.get("stack", ())
        border = theme.WHITE if touch.lit else page.accent if interrupted else None
        if not is_parent:
            canvas.panel(box, page.accent if active else theme.RAISED, 7, border, 2)
        elif border:
            canvas.panel(box, theme.RAISED, 7, border, 2)
        ink = theme.TEXT if not active else page.accent if is_parent else theme.INK
        room = box.width - (20 if is_parent else 8)
        canvas.text(label, (box.centerx, box.centery - 1), SMALL - 1, ink, "center", "bold", room)
        if not is_parent and not active and label in subject.colours:
            canvas.fill(subject.colours[label], (box.centerx - 10, box.bottom - 5, 20, 2))
        if state["initial"]:
            canvas.circle(ink, (box.left + 6, box.centery if is_parent else box.top + 7), 2)
        if Part(name) in subject.breakpoints:
            draw_breakpoint(canvas, box.topleft)
        if tokens := thoughts.get("credits", {}).get(name):
            x, y = box.right - 6, box.top + 2
            canvas.circle(theme.TEXT, (x, y), 7)
            canvas.text(str(tokens), (x, y - 1), SMALL - 3, theme.INK, "center", "bold")


def diagram_for(page: Column, subject: Subject) -> Diagram:
    cells = min(int(page.canvas.width - 2 * LEFT - CELL) // CELL, CELLS_ACROSS)
    return subject.cached((Diagram, cells), lambda: Diagram(subject.outline, cells))


def _rounded(corners: list[Vector2]) -> list[Vector2]:
    """Cuts each corner off, so that the eye can tell a bend from a crossing."""
    points = corners[:1]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        points += [corner.move_towards(before, 3), corner.move_towards(after, 3)]
    return [*points, corners[-1]]
