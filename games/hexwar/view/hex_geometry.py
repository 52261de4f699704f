"""Places a Python brain's drawing on the board. There a point is a hex: `(q, r)`, or its number."""

import pygame
from pygame import Vector2

from games.hexwar import grid
from games.hexwar.records import NOBODY
from games.hexwar.view.board_state import BoardState
from games.hexwar.view.island import corners
from games.ui.graphics.brain_drawings import Geometry
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import Colour

_CORNERS = [Vector2(corner) for corner in corners(0.94 / grid.HEX_WIDTH)]  # of a hex that is 1 wide


class HexGeometry(Geometry):
    unit = grid.HEX_WIDTH

    def __init__(self, state: BoardState) -> None:
        super().__init__(grid.HEX_WIDTH)
        self._state = state

    def point(self, *numbers: float) -> Vector2:
        if len(numbers) == 2:
            return Vector2(grid.centres([numbers])[0].tolist())  # type: ignore[list-item]
        [number] = numbers
        if number < 0:  # NOBODY
            raise IndexError(number)
        return self._state.shape.centres[int(number)]

    def cell_centre(self, corner: Vector2, size: float, cell: tuple[int, ...]) -> Vector2:
        return corner + self.point(*cell)

    def fill_cell(self, layer: Canvas, colour: Colour, centre: Vector2, size: float) -> None:
        size = min(size, layer.width)
        pygame.draw.polygon(layer.surface, colour, [layer.pixel(centre + each * size) for each in _CORNERS])

    def capital_of(self, agent: int) -> Vector2 | None:
        """Returns the capital of the region that the agent is deciding for, or else of its largest."""
        state = self._state
        at = int(state.frame["visiting"])
        if at == NOBODY or state.holders[at] != agent:
            sizes = state.frame["size"] * (state.frame["owner"] == state.agents.index(agent))
            at = int(sizes.argmax()) if sizes.any() else NOBODY
        return None if at == NOBODY else state.shape.centres[at]
