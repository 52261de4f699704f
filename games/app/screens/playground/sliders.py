"""The playground's sliders."""

from pygame import FRect

from games.app.screens.playground.demos import RunningDemo
from games.app.screens.playground.forces import URGES
from games.app.screens.playground.parameters import DIALS, Parameter
from games.app.screens.playground.picture import BODY_ARROWS
from games.engine.language import tr
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import SMALL, Colour
from games.ui.gui import Gui

WEIGHT = Parameter("", 0, 4, 1, "× {:.1f}")
NOTCHES = 20
STEP = 54
BODY = ("speed", "force", "fish")


def work(canvas: Canvas, gui: Gui, show: RunningDemo, watched: int) -> None:
    """Draws them, and changes the show as the user moves them."""
    row = FRect(0, 0, canvas.width, STEP)
    for rank, name in enumerate(list(show.weights) if show.exhibit.mixed else []):
        label = f"{rank + 1}. " * show.exhibit.by_priority + tr(URGES[name].label)
        show.weights[name] = _slide(
            canvas, gui, row, label, name, WEIGHT, show.weights[name], URGES[name].colour
        )
        button = (row.right - 104, row.y + 1, 56, 19)
        if show.exhibit.by_priority and rank and gui.button(canvas, button, tr("Raise"), key=f"Raise {name}"):
            show.promote(name)
        row.y += STEP
    for name in (*show.exhibit.dials, *BODY):
        dial = DIALS[name]
        show.dials[name] = _slide(
            canvas, gui, row, tr(dial.label), name, dial, show.dials[name], theme.ACCENT
        )
        row.y += STEP
    if not show.exhibit.mixed:
        _draw_meters(canvas, FRect(0, canvas.height - 200, canvas.width, 26), show, watched)


def _draw_meters(canvas: Canvas, row: FRect, show: RunningDemo, fish: int) -> None:
    """The lengths of the watched fish's arrows."""
    canvas.text(tr("The large fish").upper(), row.midleft, SMALL - 2, theme.MUTED, face="bold")
    velocity, wanted = show.pond.velocities[fish], show.wanted[fish]
    for (name, colour), vector in zip(
        BODY_ARROWS.items(), (velocity, wanted, wanted - velocity), strict=True
    ):
        row.y += row.height
        canvas.text(tr(name), row.midleft, SMALL, colour, width=76)
        canvas.bar((82, row.centery - 4, row.width - 82, 8), abs(vector) / show.dials["speed"], colour)
    formula = tr("force = wanted – velocity")
    canvas.text(formula, (0, row.bottom + 16), SMALL, theme.MUTED, face="code", width=row.width)


def _slide(
    canvas: Canvas, gui: Gui, row: FRect, label: str, key: str, dial: Parameter, value: float, colour: Colour
) -> float:
    canvas.text(label, (row.x, row.y + 10), SMALL, theme.TEXT if colour == theme.ACCENT else colour)
    canvas.text(dial.form.format(value), (row.right, row.y + 10), SMALL, theme.MUTED, "midright")
    span, track = dial.most - dial.least, (row.x, row.y + 23, row.width, 26)
    share = (value - dial.least) / span
    moved = gui.slider(canvas, track, key, share, 1 / NOTCHES, colour)
    return value if moved == share else dial.least + span * moved
