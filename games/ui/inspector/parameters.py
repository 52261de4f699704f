"""The section on a brain's parameters: a slider for each, and buttons that save or undo what they changed."""

from collections.abc import Mapping
from typing import Protocol

from ai.parameters import Parameter, number_text, values_of
from games.engine.brains.parameters import parameters_of
from games.engine.language import tr
from games.ui.graphics import theme
from games.ui.graphics.theme import GAP, SMALL
from games.ui.gui import button_row
from games.ui.inspector.inspection import Inspection
from games.ui.inspector.page import BUTTON, Column
from games.ui.inspector.sliders import SliderRows
from games.ui.inspector.subject import Subject

NOTCHES = 50  # key presses from one end of a slider to the other, unless the parameter has a `step`
READING = 48


class ParameterEditor(Protocol):
    """What a live match lets the inspector do with the parameters of an agent's brain."""

    def values(self, agent: int) -> Mapping[str, float]: ...

    def in_file(self, agent: int) -> Mapping[str, Parameter] | None:
        """Gives the parameters as the brain's file has them, or None if it has no file."""

    def change(self, agent: int, values: Mapping[str, float]) -> None: ...

    def save(self, agent: int) -> None: ...


def draw_parameters(
    page: Column, subject: Subject, inspection: Inspection, editor: ParameterEditor | None
) -> None:
    declared, agent = parameters_of(subject.brain), subject.agent
    if not declared:
        return
    values = values_of(declared) | dict(editor.values(agent) if editor else {})
    saved = editor.in_file(agent) if editor else None
    changed = {
        name: value for name, value in values_of(saved or {}).items() if values.get(name, value) != value
    }
    _draw_heading(page, inspection, len(declared), bool(changed), live=editor is not None)
    if not inspection.shows_parameters:
        return
    longest = max(page.canvas.text_width(name, SMALL - 1) for name in declared)
    rows = SliderRows(
        page, page.accent, editor is not None, min(longest + GAP, page.canvas.width * 0.4), READING
    )
    # A bare number's range follows its value, so a slider keeps the range that it had before it was moved.
    first = subject.cached("first_parameters", lambda: declared)
    for name in declared:
        parameter = (declared | first | dict(saved or {}))[name]
        span, ink = parameter.high - parameter.low, theme.WARN if name in changed else theme.TEXT
        place = min(max((values[name] - parameter.low) / span, 0), 1)
        step = parameter.step / span if parameter.step else 1 / NOTCHES
        moved = rows.draw(f"Parameter {name}", name, place, number_text(values[name]), step, ink)  # English
        if editor and moved is not None:
            editor.change(agent, {name: parameter.rounded(parameter.low + moved * span)})
    if editor and saved is not None:
        labels = (tr("Save to the file"), tr("Use the file's values"))
        save, undo = button_row(page.canvas, page.row(BUTTON + GAP).inflate(0, -GAP), labels)
        if page.gui.button(page.canvas, save, labels[0], page.accent, enabled=bool(changed)):
            editor.save(agent)
        if page.gui.button(page.canvas, undo, labels[1], enabled=bool(changed)):
            editor.change(agent, changed)


def _draw_heading(page: Column, inspection: Inspection, count: int, changed: bool, live: bool) -> None:
    """A click on the heading folds the section, which would otherwise push a tall tree out of sight."""
    title, ink = tr("Parameters ({count})", count=count), theme.WARN if changed else theme.MUTED
    remark = tr("not saved") if changed else "" if live else tr("as recorded")
    key = "Parameters"  # English
    inspection.shows_parameters = page.fold(key, title, inspection.shows_parameters, remark, ink)
    page.above_figure += GAP + BUTTON
