"""The playground's sliders."""

from pygame import FRect

from games.app.screens.playground.demos import RunningDemo
from games.app.screens.playground.forces import BEHAVIOURS
from games.app.screens.playground.parameters import PARAMETERS, Parameter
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


def draw(canvas: Canvas, gui: Gui, running: RunningDemo, watched: int) -> None:
    """Draws the sliders, and changes the demo as the user moves them."""
    row, weights, params = FRect(0, 0, canvas.width, STEP), running.weights, running.params
    for rank, name in enumerate(list(weights) if running.demo.mixed else []):
        label = f"{rank + 1}. " * running.demo.by_priority + tr(BEHAVIOURS[name].label)
        weights[name] = _slide(canvas, gui, row, label, name, WEIGHT, weights[name], BEHAVIOURS[name].colour)
        button, can_rise = (row.right - 104, row.y + 1, 56, 19), running.demo.by_priority and rank > 0
        if can_rise and gui.button(canvas, button, tr("Raise"), key=f"Raise {name}"):
            running.promote(name)
        row.y += STEP
    for name in (*running.demo.params, *BODY):
        label = tr(PARAMETERS[name].label)
        params[name] = _slide(canvas, gui, row, label, name, PARAMETERS[name], params[name], theme.ACCENT)
        row.y += STEP
    if not running.demo.mixed:
        _draw_meters(canvas, FRect(0, canvas.height - 200, canvas.width, 26), running, watched)


def _draw_meters(canvas: Canvas, row: FRect, running: RunningDemo, fish: int) -> None:
    """Shows the lengths of the watched fish's arrows as bars."""
    canvas.text(tr("The large fish").upper(), row.midleft, SMALL - 2, theme.MUTED, face="bold")
    velocity, wanted = running.pond.velocities[fish], running.wanted[fish]
    for (name, colour), vector in zip(
        BODY_ARROWS.items(), (velocity, wanted, wanted - velocity), strict=True
    ):
        row.y += row.height
        canvas.text(tr(name), row.midleft, SMALL, colour, width=76)
        canvas.bar((82, row.centery - 4, row.width - 82, 8), abs(vector) / running.params["speed"], colour)
    formula = tr("force = wanted – velocity")
    canvas.text(formula, (0, row.bottom + 16), SMALL, theme.MUTED, face="code", width=row.width)


def _slide(
    canvas: Canvas,
    gui: Gui,
    row: FRect,
    label: str,
    key: str,
    parameter: Parameter,
    value: float,
    colour: Colour,
) -> float:
    canvas.text(label, (row.x, row.y + 10), SMALL, theme.TEXT if colour == theme.ACCENT else colour)
    canvas.text(parameter.form.format(value), (row.right, row.y + 10), SMALL, theme.MUTED, "midright")
    span, track = parameter.high - parameter.low, (row.x, row.y + 23, row.width, 26)
    share = (value - parameter.low) / span
    moved = gui.slider(canvas, track, key, share, 1 / NOTCHES, colour)
    return value if moved == share else parameter.low + span * moved
