"""A run in words and numbers: what it learns from, how far it is, and how it did in the final test."""

from pathlib import Path

from pygame import FRect

from ai.arrays import Json
from games.app.background_training import BackgroundTraining, Phase
from games.app.screens.train.choices import RECORDINGS
from games.engine import wording
from games.lab.training.course import SELF
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.theme import SMALL, Colour

RECENT = 12  # batches, over which the speed is taken
NOTHING = "–"
REPORT_ROWS = 4

PHASES = {
    Phase.STARTING: ("Getting ready", "Loading PyTorch, and playing the first rounds."),
    Phase.LEARNING: ("Learning", "Above is the latest checkpoint. Stop keeps what it has learnt."),
    Phase.TESTING: ("Final test", "Playing rounds that training never saw."),
    Phase.RESTING: ("Stopped", "What it has learnt is kept. Find it by its name under Set up."),
}


def lesson(training: BackgroundTraining) -> str:
    course, game = training.course, training.game.title
    if course is None:
        return game
    if course.teacher:
        teacher = Path(course.teacher).stem
        return f"{game}  ·  imitating {'recorded play' if teacher == RECORDINGS else teacher}"
    names = [Path(name).stem for name in course.opponents or [training.game.first_opponent]]
    return f"{game}  ·  by reward against {', '.join(names)}"


def figures(training: BackgroundTraining) -> dict[str, str]:
    """By their labels."""
    rows, running = training.rows, training.phase is not Phase.RESTING
    if not rows:
        score = "agreement" if training.course and training.course.teacher else "win rate"
        return dict.fromkeys((score, "decisions", "decisions a second", "time left"), NOTHING)
    last = rows[-1]
    first = rows[-RECENT] if running and len(rows) >= RECENT else {"steps": 0, "seconds": 0}
    speed = (last["steps"] - first["steps"]) / max(last["seconds"] - first["seconds"], 0.001)
    left = last["seconds"] * (1 - last["progress"]) / max(last["progress"], 1e-6)
    time = (
        {"time left": wording.clock(left)}
        if running
        else {"trained for": wording.clock(last["seconds"] + 0.5)}
    )
    return (
        _score(rows, None if running else training.report)
        | {"decisions": _count(last["steps"]), "decisions a second": _count(speed)}
        | time
    )


def draw_figures(canvas: Canvas, training: BackgroundTraining, accent: Colour) -> None:
    shown = figures(training)
    for i, (label, figure) in enumerate(shown.items()):
        x = canvas.width * (i + 0.5) / len(shown)
        canvas.text(figure, (x, 16), theme.HEADING, theme.TEXT if i else accent, "center", "bold")
        canvas.text(label, (x, 44), SMALL, theme.MUTED, "center")


def draw_report(canvas: Canvas, report: Json, accent: Colour) -> None:
    title = canvas.text("Final test", (0, 22), face="bold")
    remark = "on rounds that it never learnt from" + "; it had stopped improving" * report.get(
        "stopped_early", 0
    )
    canvas.text(remark, (title.right + theme.GAP, 23), SMALL - 1, theme.MUTED)
    shares = {f"Wins against {name}": rate for name, rate in report["win_rates"].items()}
    if "imitation" in report:
        guess = {"Commonest answer alone": report["commonest"]}
        shares = {"Agrees with its teacher": report["imitation"]} | guess | shares
    columns = 1 if len(shares) <= REPORT_ROWS else 2
    rows = min(-(-len(shares) // columns), REPORT_ROWS)
    width = (canvas.width + theme.PAD) / columns - theme.PAD
    for i, (label, share) in enumerate(list(shares.items())[: 2 * REPORT_ROWS]):
        row = FRect(i // rows * (width + theme.PAD), 40 + i % rows * 23, width, 23)
        canvas.text(label, row.midleft, SMALL, theme.MUTED, width=190)
        canvas.text(f"{share:.1%}", row.midright, SMALL, anchor="midright", face="bold")
        if columns == 1:
            canvas.bar((row.x + 196, row.centery - 3, width - 256, 8), share, accent)


def _score(rows: list[Json], report: Json | None) -> dict[str, str]:
    """The final test's, once there is one."""
    if "imitation" in rows[-1]:
        return {"agreement": f"{(report or rows[-1])['imitation']:.1%}"}
    if report:
        return {"win rate": f"{report['win_rate']:.0%}"}
    latest = {row.get("opponent"): row.get("win_rate", 0) for row in rows[-RECENT:]}
    rates = [
        rate for name, rate in latest.items() if name != SELF or len(latest) == 1
    ]  # that one says little
    return {"win rate": f"{sum(rates) / len(rates):.0%}"}


def _count(number: float) -> str:
    if number >= 1e6:
        return f"{number / 1e6:.1f} M"
    return f"{round(number, -3 if number >= 10_000 else 0):,.0f}"
