"""The differences between entrants that played the same rivals on the same seeds."""

from collections.abc import Sequence

from pygame import FRect

from games.app.screens.lab.standings import HEAD, draw_title
from games.engine.language import tr
from games.lab.tournament import Standings
from games.lab.tournament.options import PairDifference
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.plot import draw_interval
from games.ui.graphics.theme import SMALL, Colour

ROWS, HEIGHT = 12, 34  # the rows on a page, and the height of each
FIGURE, RANGE, WHISKERS, P_VALUE, CONCLUSION = 380, 392, 520, 790, 812  # where the columns are
WHISKERS_WIDTH = 190


def draw_differences(
    canvas: Canvas, standings: Standings, pairs: Sequence[PairDifference], accent: Colour
) -> None:
    draw_title(canvas, tr("Pair"), 0)
    draw_title(canvas, tr("Difference in score"), FIGURE, anchor="midright")
    draw_title(canvas, tr("95% interval"), RANGE)
    draw_title(canvas, tr("Corrected p"), P_VALUE, anchor="midright")
    draw_title(canvas, tr("More than chance?"), CONCLUSION)
    ends = [0, *(end for pair in standings.main_differences for end in pair.ci95 or (pair.difference,))]
    scale = (min(ends), max(ends))
    zero = WHISKERS - WHISKERS_WIDTH * scale[0] / (scale[1] - scale[0] or 1)
    canvas.fill(theme.MUTED, (zero, HEAD, 1, len(pairs) * HEIGHT))
    for place, pair in enumerate(pairs):
        y, ink = HEAD + (place + 0.5) * HEIGHT, theme.TEXT if pair.is_real else theme.MUTED
        canvas.fill(theme.RAISED, (0, y - HEIGHT / 2, canvas.width, 1))
        canvas.text(f"{pair.first} – {pair.second}", (0, y), face="bold", width=FIGURE - 72)
        canvas.text(f"{pair.difference:+.2f}", (FIGURE, y), colour=ink, anchor="midright", face="bold")
        if pair.ci95:
            words = tr("{low} to {high}", low=f"{pair.ci95[0]:.2f}", high=f"{pair.ci95[1]:.2f}")
            canvas.text(words, (RANGE, y + 1), SMALL - 1, theme.MUTED, width=WHISKERS - RANGE - 8)
        line, colour = FRect(WHISKERS, y, WHISKERS_WIDTH, 0), accent if pair.is_real else theme.DISABLED
        draw_interval(canvas, line, scale, pair.difference, pair.ci95, colour)
        canvas.text(pair.p_text, (P_VALUE, y), SMALL, ink, "midright")
        canvas.text(_conclusion(pair), (CONCLUSION, y), SMALL, ink, width=canvas.width - CONCLUSION)


def _conclusion(pair: PairDifference) -> str:
    if pair.is_real:
        return tr("Yes")
    if pair.rounds_to_settle:
        return tr("Unclear; try {rounds:,} rounds", rounds=pair.rounds_to_settle)
    return tr("Unclear") if pair.difference else tr("They scored the same")
