"""A neural network: why it chose as it did, its outputs, its critic's value, and its inputs."""

import numpy as np
from pygame import FRect

from ai.arrays import Floats
from games.engine.brains.kinds.neural import answer_of, option_taken, output_label
from games.engine.brains.networks import UNTRAINED
from games.engine.language import tr
from games.ui.graphics import theme
from games.ui.graphics.plot import Plot
from games.ui.graphics.theme import SMALL
from games.ui.inspector.conditions import number
from games.ui.inspector.network.outputs import draw_outputs
from games.ui.inspector.network.picture import NetworkPicture, push_colour
from games.ui.inspector.network.state import NetworkState
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

EXPLAINED = "explained"  # its key in `Subject.kept`
FAINT_PUSH = 0.25  # pushes are drawn against the strongest, unless even that is below this
VALUE_HEIGHT = 44


def network(page: Column, subject: Subject) -> None:
    if NetworkState not in subject.kept:
        subject.kept[NetworkState] = NetworkState(subject)
    state, explained = subject.kept[NetworkState], subject.kept.get(EXPLAINED, 0)
    inputs = [(name, subject.values.get(name, 0.0)) for name in subject.outline.get("inputs", ())]
    pushes: Floats = np.zeros(len(inputs))
    if reading := state.update(subject):
        thoughts, outline = subject.thoughts, subject.outline
        option = option_taken(thoughts, explained)
        pushes = reading.pushes(explained, option)
        pushes /= max(np.abs(pushes).max(), FAINT_PUSH)
        page.heading(tr("Network"), _shape(subject))
        answers = [answer_of(thoughts, outline, place) for place in range(len(outline["outputs"]))]
        picture = subject.kept.setdefault(NetworkPicture, NetworkPicture())
        picture.draw(page, reading, inputs, pushes, answers, explained)
        name = outline["outputs"][explained]["name"]
        _draw_key(
            page,
            (tr("raises {name}", name=name), tr("lowers it"))
            if option is None
            else _sides(subject, explained),
        )
        if outline["memory_size"] and not state.probe.exact:
            page.note(tr("The memory is rebuilt from recent decisions only."))
    if subject.brain.name.endswith(UNTRAINED):
        page.note(tr("It acts at random until you train it: see Train, on the first screen."), theme.WARN)
    subject.kept[EXPLAINED] = draw_outputs(page, subject, explained)
    if "value" in subject.thoughts:
        _draw_value(page, subject, list(state.values))
    _draw_inputs(page, inputs, pushes)


def _shape(subject: Subject) -> str:
    widths, memory = subject.outline["layers"], subject.outline["memory_size"]
    if len(set(widths)) == 1:
        layers = f"{len(widths)} × {widths[0]}"
    elif len(widths) <= 4:
        layers = ", ".join(map(str, widths))
    else:
        layers = tr(
            "{count} layers of {least} to {most}", count=len(widths), least=min(widths), most=max(widths)
        )
    return tr(
        "{layers} units, LSTM of {memory}" if memory else "{layers} units", layers=layers, memory=memory // 2
    )


def _sides(subject: Subject, explained: int) -> tuple[str, str]:
    return tr("speaks for {option}", option=output_label(subject.thoughts, subject.outline, explained)), tr(
        "against it"
    )


def _draw_key(page: Column, meanings: tuple[str, str]) -> None:
    canvas, area = page.canvas, page.row(18)
    x, room = area.x, area.width - canvas.text_width(meanings[1], SMALL - 2) - 40
    for meaning, push in zip(meanings, (1, -1), strict=True):
        canvas.circle(push_colour(push), (x + 3, area.centery + 1), 3)
        x = canvas.text(meaning, (x + 11, area.centery), SMALL - 2, theme.MUTED, width=room).right + theme.PAD


def _draw_value(page: Column, subject: Subject, values: list[tuple[int, float]]) -> None:
    """Over the same stretch of time as the strip above. The rule marks zero."""
    page.heading(tr("Value"), tr("the reward that its critic expects"))
    area, now = page.row(VALUE_HEIGHT), subject.look_back(0).frame.tick
    if not page.shows(area):
        return
    value = subject.thoughts["value"]
    values = [*values, (now, value)]
    least, most = min(0, *(each for _, each in values)), max(0, *(each for _, each in values))
    box = FRect(area.x, area.y, area.width - 52, area.height)
    page.canvas.panel(box, theme.INK, 5)
    plot = Plot(
        page.canvas, box.inflate(-8, -10), (now - subject.reach, now), (least, max(most, least + 0.1))
    )
    plot.levels({0: ""})
    plot.curve(values, page.accent)
    page.canvas.circle(theme.TEXT, plot.point(now, value), 3)
    page.canvas.text(number(float(value)), area.midright, anchor="midright", face="bold")


def _draw_inputs(page: Column, inputs: list[tuple[str, float]], pushes: Floats) -> None:
    """Each is underlined by its push."""
    if inputs:
        page.heading(tr("Inputs"), tr("at its latest decision"))
    for cell, push in zip(page.numbers(dict(inputs)), pushes.tolist(), strict=False):
        if page.shows(cell):
            page.canvas.fill(push_colour(push), (cell.x, cell.bottom - 1, cell.width * abs(push), 2))
