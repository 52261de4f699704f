"""The standings as one table: each brain's figure and interval, then its row of the head-to-head matrix."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from ai.messages import N_
from games.engine.language import tr
from games.lab.tournament import Standing, Standings
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.plot import draw_interval
from games.ui.graphics.theme import GAP, SMALL, Colour
from games.ui.gui import Gui, WidgetState
from games.ui.tips import draw_tip

ROWS = 12  # on a page
HEAD, TALLEST_ROW, WIDEST_CELL = 44, 64, 128
NAME, FIGURE, WHISKERS, RECORD, MATRIX = 32, 268, 336, 640, 664  # where the columns are
WHISKERS_WIDTH, NUMBER_ROOM = 190, 26
SHARE_OF_POINTS = N_("Head to head: its share of points against")
SHARE_OF_SEEDS = N_("Head to head: its share of seeds against")
DECISIVE = N_("{name} took {share:.0%} of {rounds} against {rival}")
INDECISIVE = N_("{name} took {share:.0%} of {rounds} against {rival}, which could be chance")
# Blue against orange, which colour-blind people can tell apart.
AHEAD, BEHIND = theme.TEAMS[6], theme.TEAMS[5]


def draw_standings(
    canvas: Canvas,
    gui: Gui,
    standings: Standings,
    page: int,
    accent: Colour,
    watch: Callable[[str, str], None] | None,
) -> None:
    """With `watch`, each cell of the matrix is a button, which calls it with the two names."""
    rows, field = standings.rows[page * ROWS :][:ROWS], [row for row in standings.rows if not row.withdrawn]
    height = min((canvas.height - HEAD) / min(len(standings.rows), ROWS), TALLEST_ROW)
    cell = min((canvas.width - MATRIX) / max(len(field), 1), WIDEST_CELL)
    _draw_head(canvas, standings, field, cell)
    merits = [_merit(row, standings.rivals) for row in field if row.rounds]
    ends = [end for value, interval in merits for end in interval or (value,)] or [0]
    tip = None
    for i, row in enumerate(rows):
        area, place = FRect(0, HEAD + i * height, canvas.width, height), page * ROWS + i + 1
        canvas.fill(theme.RAISED, (0, area.y, MATRIX - GAP, 1))
        ink, y = theme.MUTED if row.withdrawn else theme.TEXT, area.centery
        canvas.text("–" if row.withdrawn else str(place), (12, y), SMALL, theme.MUTED, "center")
        canvas.text(row.name, (NAME, y), colour=ink, face="bold", width=FIGURE - NAME - 56)
        if row.withdrawn:
            canvas.text(tr("withdrawn: see Faults"), (WHISKERS, y), SMALL, theme.BAD)
            continue
        if row.rounds:
            _draw_figures(canvas, y, row, standings.rivals, (min(ends), max(ends)), accent)
        for column, rival in enumerate(field):
            box = FRect(MATRIX + column * cell, area.y + 1, cell - (2 if cell > 8 else 0), height - 2)
            words = _draw_cell(canvas, box, standings, row, rival)
            if not words:
                continue
            touch = gui.area(canvas, box, f"Cell {place} {column + 1}") if watch else WidgetState()  # English
            if touch.lit:
                canvas.panel(box, theme.fade(theme.WHITE, 0.1), 3, theme.WHITE, 2)
                tip = (tr("{result}. Watch a round", result=words), box.midtop)
            elif not watch and box.collidepoint(gui.input.pointer(canvas)):
                tip = (words, box.midtop)
            if watch and touch.chosen:
                watch(row.name, rival.name)
    if tip:
        draw_tip(canvas, *tip)


def _merit(row: Standing, rivals: bool) -> tuple[float, tuple[float, float] | None]:
    return (row.rating, row.rating_interval) if rivals else (row.score, row.score_interval)


def draw_title(canvas: Canvas, text: str, x: float, y: float = HEAD - 14, anchor: str = "midleft") -> None:
    canvas.text(text.upper(), (x, y), SMALL - 2, theme.MUTED, anchor, "bold")


def _draw_head(canvas: Canvas, standings: Standings, field: Sequence[Standing], cell: float) -> None:
    draw_title(canvas, tr("Brain"), NAME)
    draw_title(canvas, tr("Rating") if standings.rivals else tr("Score"), FIGURE, anchor="midright")
    draw_title(canvas, tr("95% interval"), WHISKERS)
    draw_title(canvas, tr("Won–drawn–lost"), RECORD, anchor="midright")
    draw_title(canvas, tr(SHARE_OF_POINTS if standings.rivals else SHARE_OF_SEEDS), MATRIX, 9)
    for column, rival in enumerate(field):
        at = (MATRIX + (column + 0.5) * cell - 1, HEAD - 14)
        if (column + 1) % math.ceil(NUMBER_ROOM / cell) == 0:
            label = rival.name if cell >= 56 else str(column + 1)
            canvas.text(label, at, SMALL - 2, theme.TEXT, "center", width=max(cell - 4, NUMBER_ROOM))


def _draw_figures(
    canvas: Canvas, y: float, row: Standing, rivals: bool, scale: tuple[float, float], accent: Colour
) -> None:
    (value, interval), digits = _merit(row, rivals), 0 if rivals else 2
    canvas.text(f"{value:.{digits}f}", (FIGURE, y), anchor="midright", face="bold")
    draw_interval(canvas, FRect(WHISKERS, y, WHISKERS_WIDTH, 0), scale, value, interval, accent)
    if interval:
        low, high = interval
        canvas.text(f"± {(high - low) / 2:.{digits}f}", (FIGURE + 6, y + 1), SMALL - 1, theme.MUTED)
    record = f"{row.wins}–{row.draws}–{row.rounds - row.wins - row.draws}"
    canvas.text(record, (RECORD, y), SMALL, theme.WARN if row.faults else theme.MUTED, "midright")


def _draw_cell(canvas: Canvas, box: FRect, standings: Standings, row: Standing, rival: Standing) -> str:
    """Draws one result of the matrix, and returns it in words for a tooltip."""
    duel = standings.duels.get((row.name, rival.name))
    if duel is None:
        unplayed = theme.blend(theme.PANEL, theme.RAISED, 0.4)
        canvas.panel(box, theme.BACKGROUND if row is rival else unplayed, 3)
        return ""
    lead = round(abs(2 * duel.share - 1), 1)
    canvas.panel(box, theme.blend(theme.RAISED, AHEAD if duel.share > 0.5 else BEHIND, 0.85 * lead), 3)
    if box.width >= 24:
        text = f"{100 * duel.share:.0f}" + "%" * (box.width >= 44)
        ink, face = (theme.TEXT, "bold") if duel.decisive else (theme.MUTED, "regular")
        canvas.text(text, box.center, SMALL - (box.width < 44) * 2, ink, "center", face)
    template = DECISIVE if duel.decisive else INDECISIVE
    return tr(template, name=row.name, share=duel.share, rounds=duel.rounds, rival=rival.name)
