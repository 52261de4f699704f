"""The tools and the drawing of hexwar's map editor."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect, Vector2

from ai.arrays import Json
from ai.messages import N_
from ai.rng import CounterRng
from ai.schema import Location, parse
from games.engine.frame import Frame
from games.engine.language import tr, trn
from games.engine.setup import MapFile
from games.hexwar import grid
from games.hexwar.adaptation.analysis import PRESSURES, analyse
from games.hexwar.adaptation.settings import load_adaptation
from games.hexwar.board import Board
from games.hexwar.generation import generate_sized
from games.hexwar.grid import Cell
from games.hexwar.maps import read_board
from games.hexwar.records import CAPITAL, EMPTY, HEX, MAX_PLAYERS, NOBODY
from games.hexwar.rules import Rules
from games.hexwar.view import art, island
from games.hexwar.view.board_state import BoardState
from games.hexwar.view.editor import brushes
from games.hexwar.view.names import PIECE_NAMES
from games.ui.editor import ERASER_ICON, Figures, MapEditor, Stroke, Tool
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.theme import GAP, ROW, SMALL
from games.ui.gui import Gui

LAND, SEA, CLEAR = N_("Land"), N_("Sea"), N_("Remove")
PIECE_TOOLS = {name: piece for piece, name in PIECE_NAMES.items() if piece != EMPTY}
FIGURES = {
    "mean_width": N_("Mean width"),
    "diameter": N_("Diameter"),
    "centrality": N_("Centrality"),
    "control": N_("Control"),
    "lone_hexes": N_("Lone hexes"),
    "connectivity": N_("Connectivity"),
    "territory": N_("Territory"),
    "regions": N_("Regions"),
    "region_distance": N_("Region distance"),
    "exposure": N_("Exposure"),
    "army_size": N_("Army size"),
    "army_type": N_("Army type"),
    "financial_freedom": N_("Financial freedom"),
    "debt": N_("Debt"),
    "initial_pressure": N_("Initial pressure"),
    "future_pressure": N_("Future pressure"),
}
MOST_COINS = 40
OPEN_WATER, LEAST_SIZE = 3.2, (20, 16)  # the margin round the island, and the smallest sheet, in hex sides


def cell_at(point: Vector2) -> Cell:
    r = point.y / 1.5
    rough = (round(point.x / grid.HEX_WIDTH - r / 2), round(r))
    cells = [rough, *grid.around(rough)]
    return cells[int(np.hypot(*(grid.centres(cells) - (point.x, point.y)).T).argmin())]


def centre_of(cell: Cell) -> Vector2:
    return Vector2(*grid.centres([cell])[0])


class HexEditor(MapEditor):
    title = N_("Map editor")
    eraser = SEA
    legend = N_("Features run from 0 to 100, mostly from the seat with least to the seat with most.")

    def __init__(self, rules: Json) -> None:
        super().__init__(rules)
        self._rules = parse(Rules, rules)
        self.owner, self.coins = 0, 10
        self._island = island.Island()
        self._drawn: tuple[Json, BoardState] | None = None

    def tools(self) -> Sequence[Tool]:
        capital = N_("Click to move a region's capital there, with the coins that you set.")
        others = N_("Click or drag on land to put it down.")
        pieces = [
            Tool(name, capital if piece == CAPITAL else others, art.piece(piece, self.owner))
            for name, piece in PIECE_TOOLS.items()
        ]
        land = N_("Drag to paint hexes for the chosen player. Each region gets a capital by itself.")
        return [
            Tool(LAND, land, island.hexagon(team_colour(self.owner), 0.62)),
            Tool(SEA, N_("Drag to sink hexes."), island.hexagon(island.SURF, 0.62)),
            Tool(CLEAR, N_("Drag to take pieces off the land."), ERASER_ICON),
            *pieces,
        ]

    def blank(self) -> Json:
        cells = [(q, r) for r in range(-2, 3) for q in range(-4, 5) if -3 <= q + r / 2 <= 3]
        hexes = {(q, r): (int((q + r / 2, r) > (0, 0)), EMPTY, 0) for q, r in cells}
        return brushes.with_capitals(hexes, {}, self.coins).body()

    def draft_of(self, map_file: MapFile, players: int, seed: int) -> Json:
        if map_file.body:
            return read_board(map_file.body).body()
        rng = CounterRng.seeded(seed, np.zeros(1, int))
        return generate_sized(self._rules, map_file.name, players, rng).body()

    def extent(self, draft: Json) -> FRect:
        centres = grid.centres([(place["q"], place["r"]) for place in draft["hexes"]])
        land = FRect(*centres.min(axis=0), *np.ptp(centres, axis=0)).inflate(2 * OPEN_WATER, 2 * OPEN_WATER)
        return land.inflate(max(LEAST_SIZE[0] - land.width, 0), max(LEAST_SIZE[1] - land.height, 0))

    def edit(self, draft: Json, tool: str, stroke: Stroke) -> Json:
        before, cells = brushes.hexes_of(draft), list(dict.fromkeys(map(cell_at, stroke)))
        hexes, chosen = dict(before), None
        if tool == LAND:
            brushes.paint_land(hexes, cells, self.owner)
        elif tool == SEA:
            brushes.sink(hexes, cells)
        elif tool == PIECE_NAMES[CAPITAL]:
            brushes.place(hexes, [chosen := cells[-1]], CAPITAL, self.coins)
        else:
            brushes.place(hexes, cells, EMPTY if tool == CLEAR else PIECE_TOOLS[tool])
        return brushes.with_capitals(hexes, before, self.coins, chosen).body()

    def draw(self, canvas: Canvas, camera: Camera, draft: Json) -> None:
        state = self._state(draft)
        self._island.draw(canvas, camera, state)
        for at in state.shape.back_to_front:
            if (piece := state.piece_on(at)) != EMPTY:
                spot = camera.to_screen(state.shape.centres[at])
                canvas.sprite(art.piece(piece, state.holders[at]), spot, camera.zoom * art.PIECE_SIZE)
        if camera.zoom > 11:
            for at in np.flatnonzero(state.frame["piece"] == CAPITAL).tolist():
                badge = camera.to_screen(state.shape.centres[at] + (0.5, -0.55))
                canvas.sprite(art.COIN, badge, 11)
                canvas.circle(art.GOLD, badge, 7)
                canvas.text(str(state.frame["money"][at]), badge, SMALL - 2, theme.INK, "center", "bold")

    def draw_cursor(self, canvas: Canvas, camera: Camera, tool: str, at: Vector2, stroke: Stroke) -> None:
        cell = cell_at(at)
        canvas.sprite(island.ring(theme.WHITE, 0.95, 0.12), camera.to_screen(centre_of(cell)), camera.zoom)
        canvas.text(f"{cell[0]}, {cell[1]}", (theme.PAD, canvas.height - 20), SMALL, theme.MUTED)

    def draw_options(self, canvas: Canvas, gui: Gui, tool: str, draft: Json) -> Json:
        canvas.text(tr("Land for player {number}", number=self.owner + 1), (0, 10), SMALL, theme.MUTED)
        width = (canvas.width + 4) / 3
        for owner in range(MAX_PLAYERS):
            box = FRect(owner % 3 * width, 26 + owner // 3 * (ROW + 4), width - 4, ROW)
            touch = gui.area(canvas, box, key=f"Player {owner + 1}")
            colour = theme.blend(theme.RAISED, team_colour(owner), 0.4 * (owner == self.owner))
            gui.background(canvas, box, touch, colour)
            canvas.sprite(emblem(owner), box.center, 10)
            self.owner = owner if touch.chosen else self.owner
        top = 26 + 2 * (ROW + 4) + GAP
        coins = trn("A new capital holds {count} coin", "A new capital holds {count} coins", self.coins)
        canvas.text(coins, (0, top + 10), SMALL, theme.MUTED, width=canvas.width)
        area = (0, top + 26, canvas.width, ROW)
        share = gui.slider(canvas, area, N_("Coins"), self.coins / MOST_COINS, 1 / MOST_COINS, art.GOLD)
        self.coins = round(share * MOST_COINS)
        return draft

    def locate(self, draft: Json, location: Location) -> Vector2 | None:
        if len(location) < 2:
            return None
        place = draft["hexes"][location[1]]
        return centre_of((place["q"], place["r"]))

    def figures(self, body: Json) -> Figures:
        board = read_board(body)
        found = analyse(board, self._rules, load_adaptation().central_share)
        figures = {N_("Hexes"): [str(len(board.cells))]}
        figures |= {FIGURES[name]: [f"{found.board[name]:.0%}"] for name in ("mean_width", "diameter")}
        for name, values in found.seats.items():
            figures[FIGURES[name]] = [
                f"{value:.1f}" if name in PRESSURES else f"{100 * value:.0f}" for value in values
            ]
        return figures

    def _state(self, draft: Json) -> BoardState:
        if self._drawn is None or self._drawn[0] is not draft:
            earlier = self._drawn[1] if self._drawn else None
            self._drawn = draft, BoardState(_frame_of(brushes.board_of(brushes.hexes_of(draft))), earlier)
        return self._drawn[1]


def _frame_of(board: Board) -> Frame:
    """Builds the part of a first frame that drawing the island needs."""
    hexes, nothing = board.hexes(), np.zeros(0)
    hexes["region"] = NOBODY
    for region in board.regions:
        hexes["region"][region] = region[0]
    arrays = {name: hexes[name] for name in HEX.names or ()}
    arrays |= {"cells": np.array(board.cells), "agents": np.arange(MAX_PLAYERS)}
    arrays |= {"seat": np.array(0), "turn": np.array(0)}
    return Frame(0, 0, (), arrays, (), {"ending": ""}, nothing, nothing, nothing, ())
