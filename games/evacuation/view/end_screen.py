"""The end screen's figures, and a profile's record."""

from collections.abc import Callable

from pygame import FRect

from games.engine.language import tr, trc, trn
from games.evacuation import puzzles
from games.evacuation.challenges import CHALLENGES, ChallengeProgress
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.frame_stats import FrameStats
from games.evacuation.view import hud
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, SMALL


def verdict(stats: FrameStats) -> str:
    if stats.out < stats.people:
        return trn("{count:,} did not get out", "{count:,} did not get out", stats.people - stats.out)
    if stats.late:
        return tr("All out, but late")
    if stats.hurt:
        return trn("All out, but {count:,} hurt", "All out, but {count:,} hurt", stats.hurt)
    return tr("Everyone is out")


def puzzle_verdict(stats: FrameStats, drawing: Drawing) -> str:
    miss = puzzles.shortfall(stats, drawing)
    return tr("Not solved: {miss}", miss=miss) if miss else tr("Solved")


def draw_summary(
    canvas: Canvas, stats: FrameStats, best: float | None, draw_crowding: Callable[[Canvas], None]
) -> None:
    late = 0 if stats.deadline is None else int((stats.leaving_times > stats.deadline).sum())
    first = {tr("until the last was out"): f"{stats.seconds:.1f} s"}
    if stats.out < stats.people:
        first = {trc("people", "left inside"): f"{stats.people - stats.out:,}"}
    figures = first | {
        tr("got out"): tr("{part:,} of {whole:,}", part=stats.out, whole=stats.people),
        tr("out late"): str(late),
        trc("people", "hurt"): str(stats.hurt),
        tr("peak per m²"): f"{stats.peak_density:.1f}",
    }
    width = (canvas.width + GAP) / len(figures)
    for place, (label, figure) in enumerate(figures.items()):
        box = FRect(place * width, 0, width - GAP, 62)
        canvas.panel(box, theme.RAISED, GAP)
        canvas.text(figure, (box.centerx, 22), theme.LARGE + 2, anchor="center", face="bold", width=box.width)
        canvas.text(label, (box.centerx, 47), SMALL - 1, theme.MUTED, "center", width=box.width)
    middle = canvas.width / 2 + GAP / 2
    canvas.text(tr("People out"), (0, 82), SMALL, theme.MUTED)
    hud.draw_curve(canvas, FRect(40, 106, middle - 72, canvas.height - 132), stats, best)
    canvas.text(tr("Where it was crowded"), (middle, 82), SMALL, theme.MUTED)
    area = FRect(middle, 96, canvas.width - middle, canvas.height - 96)
    draw_crowding(canvas.part(area))
    canvas.round_corners(area, theme.PANEL)


def draw_progress(canvas: Canvas, progress: ChallengeProgress) -> None:
    done = len(CHALLENGES) - len(progress.open)
    canvas.text(tr("Challenges: {done} of {total}", done=done, total=len(CHALLENGES)), (0, 10), face="bold")
    width, bottom = (canvas.width + GAP) / 2, 0.0
    for place, challenge in enumerate(CHALLENGES):
        box = FRect(place % 2 * width, 30 + place // 2 * 68, width - GAP, 62)
        hud.draw_challenge(canvas, box, challenge, challenge.title in progress.done)
        bottom = box.bottom
    canvas.text(tr("Best times"), (0, bottom + 24), face="bold")
    if not progress.best:
        canvas.text(tr("Get everyone out in time to set one."), (0, bottom + 50), SMALL, theme.MUTED)
    for place, (name, seconds) in enumerate(progress.best[: max(int((canvas.height - bottom - 38) / 24), 0)]):
        y = bottom + 50 + 24 * place
        canvas.text(name, (0, y), SMALL, theme.MUTED, width=canvas.width - 90)
        canvas.text(f"{seconds:.1f} s", (canvas.width - PAD, y), SMALL, anchor="midright", face="bold")
