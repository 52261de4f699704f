"""The end screen's figures, and a profile's record."""

from collections.abc import Callable

from pygame import FRect

from games.evacuation.challenges import CHALLENGES, Record
from games.evacuation.tally import Tally
from games.evacuation.view import hud
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.theme import GAP, PAD, SMALL


def verdict(run: Tally) -> str:
    if run.out < run.people:
        return f"{run.people - run.out:,} did not get out"
    return "All out, but late" if run.late else "Everyone is out"


def draw_summary(
    canvas: Canvas, run: Tally, best: float | None, draw_crowding: Callable[[Canvas], None]
) -> None:
    late = 0 if run.deadline is None else int((run.leaving_times > run.deadline).sum())
    figures = {
        "until the last was out": f"{run.leaving_times[-1]:.1f} s" if run.out else "–",
        "got out": f"{run.out:,} of {run.people:,}",
        "out late": f"{late:,}",
        "peak per m²": f"{run.peak_density:.1f}",
    }
    width = (canvas.width + GAP) / len(figures)
    for place, (label, figure) in enumerate(figures.items()):
        box = FRect(place * width, 0, width - GAP, 62)
        canvas.panel(box, theme.RAISED, GAP)
        canvas.text(figure, (box.centerx, 22), theme.LARGE + 2, anchor="center", face="bold", width=box.width)
        canvas.text(label, (box.centerx, 47), SMALL - 1, theme.MUTED, "center")
    middle = canvas.width / 2 + GAP / 2
    canvas.text("People out", (0, 82), SMALL, theme.MUTED)
    hud.draw_curve(canvas, FRect(40, 106, middle - 72, canvas.height - 132), run, best)
    canvas.text("Where it was crowded", (middle, 82), SMALL, theme.MUTED)
    area = FRect(middle, 96, canvas.width - middle, canvas.height - 96)
    draw_crowding(canvas.part(area))
    canvas.round_off(area, theme.PANEL)


def draw_record(canvas: Canvas, record: Record) -> None:
    canvas.text(
        f"Challenges: {len(CHALLENGES) - len(record.open)} of {len(CHALLENGES)}", (0, 10), face="bold"
    )
    width, bottom = (canvas.width + GAP) / 2, 0.0
    for place, challenge in enumerate(CHALLENGES):
        box = FRect(place % 2 * width, 30 + place // 2 * 68, width - GAP, 62)
        hud.draw_challenge(canvas, box, challenge.title, challenge.task, challenge.title in record.done)
        bottom = box.bottom
    canvas.text("Best times", (0, bottom + 24), face="bold")
    if not record.best:
        canvas.text("Get everyone out in time to set one.", (0, bottom + 50), SMALL, theme.MUTED)
    for place, (course, seconds) in enumerate(record.best[: max(int((canvas.height - bottom - 38) / 24), 0)]):
        y = bottom + 50 + 24 * place
        canvas.text(course, (0, y), SMALL, theme.MUTED, width=canvas.width - 90)
        canvas.text(f"{seconds:.1f} s", (canvas.width - PAD, y), SMALL, anchor="midright", face="bold")
