"""The charts of a run: one large, and a row of small ones under it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pygame import FRect

from ai.arrays import Floats, Json
from ai.messages import N_
from games.engine.language import tr
from games.engine.replay import descriptions
from games.lab.training.config import EVOLUTION, TABULAR, TrainingConfig
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.plot import Plot, round_marks
from games.ui.graphics.theme import GAP, PAD, SMALL, Colour

MOST_POINTS = 80  # on a curve; further batches are averaged
SHORTEST_AXIS = 15  # seconds; it doubles whenever the curves reach its end
SMALL_HEIGHT = 164
FIRST_OPPONENT = 1  # the first team colour for opponents; colour 0 is the network's own
TIME_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)


@dataclass(frozen=True)
class Measure:
    column: str  # in progress.csv
    title: str
    meaning: str
    share: bool = False  # it goes from 0 to 1
    by_opponent: bool = False

    def show(self, value: float) -> str:
        return f"{value:.0%}" if self.share else f"{value:.3g}" if abs(value) < 100 else f"{value:.0f}"


AGREEMENT = Measure("imitation", N_("Agreement"), N_("decisions that match the teacher's"), share=True)
WIN_RATE = Measure("win_rate", N_("Win rate"), N_("in practice rounds"), share=True, by_opponent=True)
LOSS = Measure("loss", N_("Loss"), N_("how wrong it is"))
REWARD = Measure("reward", N_("Reward"), N_("in a round"), by_opponent=True)
ENTROPY = Measure("entropy", N_("Entropy"), N_("how undecided it is"))
CURIOSITY = Measure("curiosity", N_("Curiosity"), N_("its surprise"))
TRIED = Measure("tried", N_("Tried"), N_("of the table's values"), share=True)
BEST_REWARD = Measure("best_reward", N_("Fittest"), N_("the best child's reward"), by_opponent=True)

OF_IMITATION, OF_PPO = (AGREEMENT, LOSS, WIN_RATE), (WIN_RATE, REWARD, ENTROPY, CURIOSITY)
OF_METHOD: dict[str | None, tuple[Measure, ...]] = {
    **dict.fromkeys(TABULAR, (WIN_RATE, REWARD, TRIED)),
    EVOLUTION: (WIN_RATE, REWARD, BEST_REWARD),
}


def measures(rows: Sequence[Json], config: TrainingConfig) -> list[Measure]:
    """Lists the measures to chart, the most important first."""
    every = OF_IMITATION if config.teacher else OF_METHOD.get(config.method, OF_PPO)
    return [each for each in every if each.column in rows[-1]] if rows else list(every[:3])


class Curves:
    """To keep the window smooth, at most one chart is repainted in each frame."""

    def __init__(self, accent: Colour, alone: bool = False) -> None:
        """If the brain plays `alone`, its curves are named after maps, and not after opponents."""
        self._accent, self._alone = accent, alone
        self._charts: dict[Measure, tuple[object, CachedPicture]] = {}  # each with what it was painted from

    def draw(self, canvas: Canvas, rows: list[Json], config: TrainingConfig, seconds: float) -> None:
        """`seconds` is how long the run may get."""
        shown = measures(rows, config) or [WIN_RATE]
        reached = rows[-1]["seconds"] if rows else 0
        span = max(min(SHORTEST_AXIS * 2 ** int(reached / SHORTEST_AXIS).bit_length(), seconds), reached, 1)
        top, width = canvas.height - SMALL_HEIGHT, (canvas.width + PAD) / max(len(shown) - 1, 1)
        areas = [FRect(0, 0, canvas.width, top - PAD)]
        areas += [FRect(i * width, top, width - PAD, SMALL_HEIGHT) for i in range(len(shown) - 1)]
        news, repainted = (len(rows), reached, span), False
        for measure, area in zip(shown, areas, strict=True):
            if measure not in self._charts or (self._charts[measure][0] != news and not repainted):
                paint = functools.partial(self._paint, measure, rows[:], span, measure is shown[0])
                self._charts[measure], repainted = (news, CachedPicture(paint)), True
            self._charts[measure][1].draw(canvas.part(area))

    def _paint(self, measure: Measure, rows: list[Json], span: float, large: bool, canvas: Canvas) -> None:
        canvas.panel(canvas.rect, theme.BACKGROUND)
        title = canvas.text(tr(measure.title), (12, 20), theme.BODY if large else SMALL, face="bold")
        room = canvas.width - title.right - PAD
        curves, meaning = _curves(measure, rows), tr(measure.meaning)
        if measure is WIN_RATE and curves and not large:  # no legend tells its opponents apart
            first = next(iter(curves))
            curves, meaning = (
                {first: curves[first]},
                first if self._alone else tr("against {opponent}", opponent=first),
            )
        canvas.text(meaning, (title.right + GAP, 21), SMALL - 1, theme.MUTED, width=room)
        marks = [0, 0.25, 0.5, 0.75, 1.0] if large else [0, 0.5, 1.0]
        if curves and not measure.share:
            values = np.concatenate([curve[:, 1] for curve in curves.values()])
            marks = round_marks(float(values.min()), float(values.max()))
        legend = 26 * (large and measure.by_opponent)
        area = FRect(52, 46, canvas.width - 76, canvas.height - 74 - legend)
        plot = Plot(canvas, area, (0, span), (marks[0], marks[-1]))
        plot.levels({mark: measure.show(mark) if curves or measure.share else "" for mark in marks})
        step = next((step for step in TIME_STEPS if span / step <= area.width / 70), int(span))
        plot.ticks({second: descriptions.clock(second) for second in range(0, int(span) + 1, step)})
        for team, (opponent, curve) in enumerate(curves.items(), FIRST_OPPONENT):
            colour = team_colour(team) if opponent else self._accent
            plot.curve(curve.tolist(), colour, shaded=len(curves) == 1)
            if opponent:
                canvas.sprite(emblem(team), plot.point(*curve[-1]), 6 if large else 4)
            else:
                canvas.circle(colour, plot.point(*curve[-1]), 4)
        if legend:
            _draw_legend(canvas, {name: measure.show(curve[-1, 1]) for name, curve in curves.items()})


def _draw_legend(canvas: Canvas, latest: dict[str, str]) -> None:
    """Draws the legend at the foot. If it is crowded, it drops the figures and shortens the names."""
    labels, longest = [f"{name} {figure}" for name, figure in latest.items()], canvas.width
    x, y, room = 12.0, canvas.height - 20, canvas.width - 12
    if sum(canvas.text_width(label, SMALL - 1) + 28 for label in labels) > room:
        labels, longest = list(latest), max(room / len(labels) - 28, 12)
    for team, label in enumerate(labels, FIRST_OPPONENT):
        canvas.sprite(emblem(team), (x + 6, y + 1), 6)
        x = canvas.text(label, (x + 17, y), SMALL - 1, width=longest).right + 11


def _curves(measure: Measure, rows: Sequence[Json]) -> dict[str, Floats]:
    """Gives a curve for each opponent, or one curve with no name. A curve's rows are (seconds, value)."""
    points: dict[str, list[tuple[float, float]]] = {}
    for row in rows:
        if measure.column in row:
            name = row.get("opponent", "") if measure.by_opponent else ""
            points.setdefault(name, []).append((row["seconds"], row[measure.column]))
    curves = {name: np.nan_to_num(np.array(each), posinf=0, neginf=0) for name, each in points.items()}
    return {name: _thinned(curve) for name, curve in curves.items()}


def _thinned(curve: Floats) -> Floats:
    # Groups of a power of two, so that the old part of a curve stands still as it grows.
    starts = np.arange(0, len(curve), 1 << ((len(curve) - 1) // MOST_POINTS).bit_length())
    means: Floats = np.add.reduceat(curve, starts) / np.diff([*starts, len(curve)])[:, None]
    return means
