"""Draws a map before its first move, with one seat's land marked, and saves a map as a file."""

import re

import numpy as np
from pygame import FRect

from ai.arrays import Ints
from ai.messages import N_
from games.engine import names
from games.engine.authoring import listing
from games.engine.files import folders
from games.engine.language import tr
from games.engine.match import Match
from games.engine.session.requests import build_setup
from games.engine.setup import HUMAN, MapFile, Request
from games.hexwar import grid
from games.hexwar.maps import map_text, players_on, read_board
from games.hexwar.view import island, marks
from games.hexwar.view.board_state import BoardShape
from games.ui.dialogs import MessageDialog
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.theme import GAP
from games.ui.pages import PageContext
from games.ui.view import Viewing

PLACES = (
    N_("You move first"),
    N_("You move second"),
    N_("You move third"),
    N_("You move fourth"),
    N_("You move fifth"),
    N_("You move sixth"),
)


def draw_preview(canvas: Canvas, context: PageContext, map_file: MapFile, seat: int, agent: int = 0) -> None:
    """`agent` is the person's place in the line-up, which decides their colour."""
    players = players_on(map_file) or 0
    setup = build_setup(
        context.game, Request((HUMAN,) * players, map_file, 0, rotation=(seat - agent) % players)
    )
    frame = Match(context.game, setup, range(1)).frame()
    view = view_class(context.game)(setup, Viewing(miniature=True))
    view.draw(canvas, frame)
    own = set(np.flatnonzero(frame["owner"] == seat).tolist())
    shape = BoardShape(frame["cells"])
    marks.draw_outline(canvas, view.camera, shape, own, theme.WHITE)

    words = tr(PLACES[seat])
    label = _emptiest_corner(canvas, view.camera, shape, canvas.text_width(words, theme.SMALL) + 40, 26)
    canvas.panel(label, theme.fade(theme.INK, 0.8))
    canvas.sprite(emblem(agent), (label.x + 15, label.centery), 6)
    canvas.text(words, (label.x + 28, label.centery - 1), theme.SMALL)
    canvas.round_corners(canvas.rect, theme.PANEL)


def _emptiest_corner(canvas: Canvas, camera: Camera, shape: BoardShape, width: float, height: float) -> FRect:
    def hexes_under(box: FRect) -> int:
        wider = box.inflate(2 * camera.zoom, 2 * camera.zoom)
        return sum(wider.collidepoint(camera.to_screen(centre)) for centre in shape.centres)

    lefts, tops = (GAP, canvas.width - width - GAP), (GAP, canvas.height - height - GAP)
    return min((FRect(x, y, width, height) for y in tops for x in lefts), key=hexes_under)


def draw_thumbnail(canvas: Canvas, hexes: Ints, seat: int, agent: int) -> None:
    """`hexes` has a (q, r, owner) row for each hex. The rivals' land is dimmed."""
    canvas.panel(canvas.rect, island.SEA, GAP)
    points, players = grid.centres(hexes[:, :2]), int(hexes[:, 2].max()) + 1
    least, most = points.min(axis=0), points.max(axis=0)
    zoom = float(((canvas.width, canvas.height) / (most - least + 4)).min())
    spots = (points - (least + most) / 2) * zoom + canvas.rect.center
    for spot, owner in zip(spots.tolist(), hexes[:, 2].tolist(), strict=True):
        colour = theme.blend(
            team_colour((owner - seat + agent) % players), island.SEA, 0.55 * (owner != seat)
        )
        canvas.sprite(island.hexagon(colour, 0.94), spot, zoom)


def share(context: PageContext, map_file: MapFile) -> None:
    """Saves the map among the person's own maps, unless it is there already."""
    board = read_board(map_file.body)
    text = map_text(board, f"{len(board.cells)} hexes for {board.players} players.").encode()  # English
    stem = re.sub(r"[^\w-]+", "-", map_file.name)[:40].strip("-") or "map"
    files = names.named_files(context.game, "maps")
    name = next((name for name, path in files.items() if path.is_file() and path.read_bytes() == text), None)
    name = name or listing.new_name(context.game, stem, "maps")
    path = files.get(name) or folders.home() / context.game.name / "maps" / f"{name}.yaml"
    if name not in files:
        folders.write_atomically(path, text)
    note = tr(
        "It is {path}, and among your maps as {name}. Whoever gets the file can drop it on their window.",
        path=path,
        name=name,
    )
    context.window.push(MessageDialog(context.window, N_("The map is saved"), note))
