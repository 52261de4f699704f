"""A run in words and numbers: what it learns from, how far it is, and how it did in the final test."""

from pathlib import Path

from pygame import FRect

from ai.arrays import Json
from ai.messages import N_
from games.app.background_training import BackgroundTraining, Phase
from games.app.screens.train.choices import METHOD_TITLES, RECORDINGS
from games.engine.files.folders import bare, split_settings
from games.engine.language import tr
from games.engine.replay import descriptions
from games.lab.training.config import SELF
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import SMALL, Colour

RECENT = 12  # batches, over which the speed is taken
NOTHING = "–"
REPORT_ROWS = 4
AGREEMENT, WIN_RATE, DECISIONS = N_("agreement"), N_("win rate"), N_("decisions")
SPEED, TIME_LEFT = N_("decisions a second"), N_("time left")

PHASES = {
    Phase.STARTING: (N_("Getting ready"), N_("Loading, and playing the first rounds.")),
    Phase.LEARNING: (N_("Learning"), N_("Above is the latest checkpoint. Stop keeps what it has learnt.")),
    Phase.TESTING: (N_("Final test"), N_("Playing rounds that training never saw.")),
    Phase.RESTING: (N_("Stopped"), N_("What it has learnt is kept. Find it by its name under Set up.")),
}


def lesson(training: BackgroundTraining) -> str:
    config, game = training.config, tr(training.game.presentation.title)
    if config is None:
        return game
    if config.teacher:
        teacher = _short_name(config.teacher)
        template = N_("imitating recorded play") if teacher == RECORDINGS else N_("imitating {teacher}")
        how = tr(template, teacher=teacher)
    else:
        names = [_short_name(name) for name in config.opponents or [training.game.lineups.first_opponent]]
        how = tr("by reward against {opponents}", opponents=", ".join(names))
        how = tr("by reward") if training.game.lineups.plays_alone else how
        if config.method in METHOD_TITLES:
            how = f"{tr(METHOD_TITLES[config.method])}  ·  {how}"
    return f"{game}  ·  {how}"


def figures(training: BackgroundTraining) -> dict[str, str]:
    """Gives the headline figures by their labels."""
    rows, running = training.rows, training.phase is not Phase.RESTING
    if not rows:
        score = AGREEMENT if training.config and training.config.teacher else WIN_RATE
        return dict.fromkeys((score, DECISIONS, SPEED, TIME_LEFT), NOTHING)
    last = rows[-1]
    first = rows[-RECENT] if running and len(rows) >= RECENT else {"steps": 0, "seconds": 0}
    speed = (last["steps"] - first["steps"]) / max(last["seconds"] - first["seconds"], 0.001)
    left = last["seconds"] * (1 - last["progress"]) / max(last["progress"], 1e-6)
    label, seconds = (TIME_LEFT, left) if running else (N_("trained for"), last["seconds"] + 0.5)
    counts = {DECISIONS: _count(last["steps"]), SPEED: _count(speed), label: descriptions.clock(seconds)}
    return _score(rows, None if running else training.report) | counts


def draw_figures(canvas: Canvas, training: BackgroundTraining, accent: Colour) -> None:
    shown = figures(training)
    for i, (label, figure) in enumerate(shown.items()):
        x = canvas.width * (i + 0.5) / len(shown)
        canvas.text(figure, (x, 16), theme.HEADING, theme.TEXT if i else accent, "center", "bold")
        canvas.text(tr(label), (x, 44), SMALL, theme.MUTED, "center", width=canvas.width / len(shown))


def draw_report(canvas: Canvas, report: Json, accent: Colour, alone: bool) -> None:
    title = canvas.text(tr("Final test"), (0, 22), face="bold")
    remark = tr("on rounds that it never learnt from")
    if report.get("stopped_early"):
        remark = tr("on new rounds; it had stopped improving")
    left = title.right + theme.GAP
    canvas.text(remark, (left, 23), SMALL - 1, theme.MUTED, width=canvas.width - left)
    rates = report["win_rates"]
    shares = {
        tr("Wins on {map}", map=name) if alone else tr("Wins against {opponent}", opponent=name): rate
        for name, rate in rates.items()
    }
    if "imitation" in report:
        guess = {tr("Commonest answer alone"): report["commonest"]}
        shares = {tr("Agrees with its teacher"): report["imitation"]} | guess | shares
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
    """Gives the score of the final test if there is one, or else of the latest batches."""
    if "imitation" in rows[-1]:
        return {AGREEMENT: f"{(report or rows[-1])['imitation']:.1%}"}
    if report:
        return {WIN_RATE: f"{report['win_rate']:.0%}"}
    latest = {row.get("opponent"): row.get("win_rate", 0) for row in rows[-RECENT:]}
    # The rate against itself says little.
    rates = [rate for name, rate in latest.items() if name != SELF or len(latest) == 1]
    return {WIN_RATE: f"{sum(rates) / len(rates):.0%}"}


def _count(number: float) -> str:
    if number >= 1e6:
        return f"{number / 1e6:.1f} M"
    return tr("{number:,.0f}", number=round(number, -3 if number >= 10_000 else 0))


def _short_name(brain: str) -> str:
    file, settings = split_settings(brain)
    return Path(bare(file)).stem + settings
