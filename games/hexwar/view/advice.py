"""A search's moves on the board: those that a brain weighed, and the hint that a person asks for."""

import math
from collections.abc import Sequence

from pygame import Vector2

from ai.arrays import Json
from ai.messages import N_
from ai.schema import parse
from games.engine.brains.kinds.search import SearchInProgress
from games.hexwar.records import Order
from games.hexwar.rules import Rules
from games.hexwar.search import HexSearch
from games.hexwar.view import art, island, marks
from games.hexwar.view.board_state import BoardState
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import Colour
from games.ui.view import View

THINKING = N_("Looking for a good move…")
ARROW_GAP = 0.55  # between an arrow's ends and the middles of its hexes, in sides of a hex


class Adviser:
    """Plans the rest of the turn as `search` would, from what is on screen, and shows the first move."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.forget()

    def forget(self) -> None:
        self.words = ""
        self.orders: Sequence[Order] = ()  # the orders that carry out the hint
        self._asked_about: BoardState | None = None
        self._search: SearchInProgress | None = None
        self._move: Json | None = None

    def ask(self, state: BoardState) -> None:
        search, rules = HexSearch(), parse(Rules, self._view.setup.rules)
        start = search.start_state(state.hexes, state.shape.neighbours, rules, state.seat)
        self.words, self._asked_about = THINKING, state
        self._search = SearchInProgress(search, start)

    def suggests(self, order: Order) -> bool:
        """Whether the order begins the hinted move. Its `source` may differ, since any hex of a region can pay."""
        hinted = [(each.action, each.target) for each in self.orders if self._move]
        return (order.action, order.target) in hinted

    def follow(self, state: BoardState) -> None:
        """Continues the search for a moment. The hint is dropped when the position changes."""
        if self._asked_about and self._asked_about.frame.tick != state.frame.tick:
            self.forget()
        if self._search and (plan := self._search.continue_search(non_blocking=True)):
            node, move = (plan.steps[0].state, plan.steps[0].chosen.move) if plan.steps else (plan.end, None)
            self.words, self.orders = node.explain(move), list(map(Order._make, node.commands(move)))
            self._move, self._search = move and node.describe(move), None

    def draw(self, canvas: Canvas, state: BoardState) -> None:
        if self._move:
            target, piece = self._move["target"], self._move["piece"]
            draw_target(canvas, self._view, state, target)
            marks.draw_ghost(canvas, self._view.camera, state, target, piece)
            _draw_arrow(canvas, self._view, state, self._move)


def draw_target(canvas: Canvas, view: View, state: BoardState, at: int) -> None:
    """Draws a pulsing ring round a hex."""
    spot = view.camera.to_screen(state.shape.centres[at])
    size = view.camera.zoom * (1 + 0.06 * math.sin(6 * view.time))
    canvas.sprite(island.ring(theme.INK, 0.98, 0.3), spot, size)
    canvas.sprite(island.ring(art.GOLD, 0.98, 0.17), spot, size)


def draw_options(canvas: Canvas, view: View, state: BoardState, options: Sequence[Json]) -> None:
    """Numbers the moves as the inspector does. The first is the one that was chosen."""
    camera, taken = view.camera, dict[int, int]()  # how many numbers each hex has so far
    for number, option in reversed(list(enumerate(options, 1))):
        colour, spot = _colour(number), camera.to_screen(state.shape.centres[option["target"]])
        canvas.sprite(island.ring(theme.INK, 0.88, 0.2), spot, camera.zoom)
        canvas.sprite(island.ring(colour, 0.88, 0.1), spot, camera.zoom)
    if options:
        _draw_arrow(canvas, view, state, options[0])
    for number, option in enumerate(options, 1):
        place = taken[option["target"]] = taken.get(option["target"], -1) + 1
        spot = camera.to_screen(state.shape.centres[option["target"]] + (-0.5, -0.55))
        spot.x += 18 * place
        canvas.circle(theme.INK, spot, 10)
        canvas.circle(_colour(number), spot, 8.5)
        canvas.text(str(number), spot, 12, theme.INK, "center", "bold")


def _colour(number: int) -> Colour:
    return art.GOLD if number == 1 else theme.WHITE


def _draw_arrow(canvas: Canvas, view: View, state: BoardState, move: Json) -> None:
    """The arrow starts at the unit, or at the capital that pays."""
    start, end = (state.shape.centres[move[which]] for which in ("source", "target"))
    along = (end - start).normalize() * ARROW_GAP if start != end else Vector2()
    points = [view.camera.to_screen(start + along), view.camera.to_screen(end - along)]
    canvas.arrow(theme.INK, [points[0] - 4 * along, points[1] + 6 * along], 8)
    canvas.arrow(theme.WHITE, points, 4)
