"""A behaviour tree's thoughts: every node in the colour of its status, and the path to those that act."""

from pygame import FRect

from ai.arrays import Json
from games.engine.brains.kinds.tree import node_parts
from games.engine.language import tr
from games.ui.graphics import icons, theme
from games.ui.graphics.theme import GAP, Colour
from games.ui.inspector import conditions
from games.ui.inspector.conditions import LINE
from games.ui.inspector.page import Column, draw_breakpoint
from games.ui.inspector.pane import Pane
from games.ui.inspector.subject import Subject

MAX_HEIGHT = 400
LEFT, INDENT, MAX_INDENTS = 26, 14, 12
FOLD = 22  # the width of the button that folds a node's children away

_STYLES = {"S": (theme.GOOD, icons.TICK), "F": (theme.BAD, icons.CROSS), "R": (theme.WARN, icons.PLAY)}
_UNREACHED: Colour = theme.blend(theme.PANEL, theme.MUTED, 0.75)


class TreeFigure:
    def __init__(self, outline: Json) -> None:
        self._nodes: list[Json] = outline["nodes"]
        self._parts = node_parts(outline)
        self._parents: list[int | None] = []
        ancestors: list[int] = []  # from the root to the latest node
        for number, node in enumerate(self._nodes):
            del ancestors[node["depth"] :]
            self._parents.append(ancestors[-1] if ancestors else None)
            ancestors.append(number)
        self._branches = set(self._parents)
        self.folded: set[int] = set()
        self._pane = Pane()
        self._laid_out: tuple[object, dict[int, FRect]] = (None, {})  # a cache key, and the rows

    def acting(self, statuses: str) -> list[int]:
        """The nodes that have used a skill, or that are running while none of their children is."""
        waiting = {parent for parent, status in zip(self._parents, statuses, strict=True) if status == "R"}
        return [
            number
            for number, (node, status) in enumerate(zip(self._nodes, statuses, strict=True))
            if (status == "R" and number not in waiting) or (status == "S" and node["kind"] == "skill")
        ]

    def draw(self, outer: Column, subject: Subject) -> None:
        statuses = subject.thoughts["nodes"]
        acting = self.acting(statuses)
        path = {number for leaf in acting for number in self._path_up(leaf)}
        if self._laid_out[0] != (shape := (outer.canvas.width, outer.canvas.scale, set(self.folded))):
            self._laid_out = shape, self._rows(outer)
        rows = self._laid_out[1]
        length = max(row.bottom for row in rows.values()) + 2
        with self._pane.page(outer, outer.band(outer.room_for(min(length, MAX_HEIGHT)))) as page:
            placed = {number: row.move(0, page.y) for number, row in rows.items()}
            for number, row in placed.items():
                self._draw_background(page, subject, number, row, number in path, number in acting)
            for number in sorted(placed, key=lambda number: number in path):
                self._draw_edge(page, number, placed, number in path)
            for number, row in placed.items():
                if page.shows(row):
                    self._draw_node(page, subject, number, row, number in path)
            page.y += length
            ends = [rows[next(filter(rows.__contains__, self._path_up(leaf)))] for leaf in acting]
            if ends:
                branch = self._parents[acting[-1]] or 0
                self._pane.follow(min(ends[0].top, rows.get(branch, ends[0]).top), ends[-1].bottom)

    def _path_up(self, number: int | None) -> list[int]:
        """The node, its parent, and so on up to the root."""
        return [] if number is None else [number, *self._path_up(self._parents[number])]

    def _rows(self, page: Column) -> dict[int, FRect]:
        rows: dict[int, FRect] = {}
        y = 2.0
        for number, (node, parent) in enumerate(zip(self._nodes, self._parents, strict=True)):
            if parent is None or (parent in rows and parent not in self.folded):
                left = LEFT - 10 + min(node["depth"], MAX_INDENTS) * INDENT
                row = rows[number] = FRect(left, y, page.canvas.width - left - GAP, 0)
                row.width -= FOLD * (number in self._branches)
                row.height = conditions.height(self._typeset(page, number, row))
                y = row.bottom + 1
        return rows

    def _typeset(self, page: Column, number: int, row: FRect) -> tuple[conditions.Piece, ...]:
        node = self._nodes[number]
        return conditions.typeset(node["label"], node.get("condition", ""), row.width - 24, page.canvas.scale)

    def _draw_background(
        self, page: Column, subject: Subject, number: int, row: FRect, on_path: bool, acts: bool
    ) -> None:
        """Draws a node's background and its fold button, and handles clicks on them."""
        canvas, touch = page.canvas, page.gui.area(page.canvas, row, key=f"Node {number}")
        if touch.chosen:
            subject.toggle_breakpoint(self._parts[number])
        if (on_path or touch.lit) and page.shows(row):
            border = theme.WHITE if touch.lit else page.accent if acts else None
            canvas.panel(row, theme.blend(theme.RAISED, page.accent, 0.16 * acts), 5, border)
        if number in self._branches:
            button = FRect(row.right + 1, row.y, FOLD - 1, LINE)
            fold = page.gui.area(canvas, button, key=f"Fold {number}")
            if fold.chosen:
                self.folded ^= {number}
            if page.shows(row):
                folded = number in self.folded
                if fold.lit or folded:
                    canvas.panel(button, theme.RAISED, 5, theme.WHITE if fold.lit else None)
                ink = theme.TEXT if fold.lit or folded else theme.BORDER
                canvas.sprite(icons.CHEVRON.silhouette(ink), button.center, 5, 0 if folded else 90)

    def _draw_edge(self, page: Column, number: int, rows: dict[int, FRect], on_path: bool) -> None:
        """Draws the line from a node's parent to the node."""
        parent = self._parents[number]
        if parent is None or not page.shows(rows[parent].union(rows[number])):
            return
        x, top, y = rows[parent].x + 9, rows[parent].y + LINE - 2, rows[number].y + LINE / 2
        colour, width = (page.accent, 2) if on_path else (theme.BORDER, 1)
        page.canvas.fill(colour, (x, top, width, y - top))
        page.canvas.fill(colour, (x, y, 7, width))

    def _draw_node(self, page: Column, subject: Subject, number: int, row: FRect, on_path: bool) -> None:
        canvas, middle = page.canvas, (row.x + 10, row.y + LINE / 2 + 1)
        colour, icon = _STYLES.get(subject.thoughts["nodes"][number], (_UNREACHED, None))
        if icon:
            canvas.sprite(icon.silhouette(colour), middle, 5.5)
        else:
            canvas.circle(colour, middle, 2)
        ink = theme.blend(colour, theme.WHITE, 0.5) if on_path else colour
        pieces = self._typeset(page, number, row)
        conditions.draw(canvas, (row.x + 21, row.y), pieces, subject.values, subject.parameters, ink)
        if self._parts[number] in subject.breakpoints:
            draw_breakpoint(canvas, (9, middle[1]))


def tree(page: Column, subject: Subject) -> None:
    page.heading(tr("Tree"), tr("click a node to pause on it"))
    subject.cached(TreeFigure, lambda: TreeFigure(subject.outline)).draw(page, subject)
