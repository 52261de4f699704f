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
from games.ui.inspector.network.picture import NetworkPicture, effect_colour
from games.ui.inspector.network.state import NetworkState
from games.ui.inspector.page import Column
from games.ui.inspector.subject import EXPLAINED, Subject

MIN_SCALE = 0.25  # effects are drawn relative to the strongest, or to this if it is larger
VALUE_HEIGHT = 44


def network(page: Column, subject: Subject) -> None:
    state = subject.cached(NetworkState, lambda: NetworkState(subject))
    explained = subject.cache.get(EXPLAINED, 0)
    inputs = [(name, subject.values.get(name, 0.0)) for name in subject.outline.get("inputs", ())]
    subject.listed.update(name for name, _ in inputs)
    effects: Floats = np.zeros(len(inputs))
    if activations := state.update(subject):
        thoughts, outline = subject.thoughts, subject.outline
        option = option_taken(thoughts, explained)
        effects = activations.effects(explained, option)
        effects /= max(np.abs(effects).max(), MIN_SCALE)
        page.heading(tr("Network"), _shape(subject))
        answers = [answer_of(thoughts, outline, place) for place in range(len(outline["outputs"]))]
        picture = subject.cached(NetworkPicture, NetworkPicture)
        picture.draw(page, activations, inputs, effects, answers, explained)
        if option is None:
            name = outline["outputs"][explained]["name"]
            _draw_legend(page, tr("raises {name}", name=name), tr("lowers it"))
        else:
            label = output_label(thoughts, outline, explained)
            _draw_legend(page, tr("speaks for {option}", option=label), tr("against it"))
        if outline["memory_size"] and state.probe and not state.probe.exact:
            page.note(tr("The memory is rebuilt from recent decisions only."))
    if subject.brain.name.endswith(UNTRAINED):
        page.note(tr("It acts at random until you train it: see Train, on the first screen."), theme.WARN)
    subject.cache[EXPLAINED] = draw_outputs(page, subject, explained)
    if "value" in subject.thoughts:
        _draw_value(page, subject, list(state.values))
    _draw_inputs(page, inputs, effects)


def _shape(subject: Subject) -> str:
    widths, memory = subject.outline["layers"], subject.outline["memory_size"]
    if len(set(widths)) == 1:
        layers = f"{len(widths)} × {widths[0]}"
    elif len(widths) <= 4:
        layers = ", ".join(map(str, widths))
    else:
        least, most = min(widths), max(widths)
        layers = tr("{count} layers of {least} to {most}", count=len(widths), least=least, most=most)
    if memory:
        return tr("{layers} units, LSTM of {memory}", layers=layers, memory=memory // 2)
    return tr("{layers} units", layers=layers)


def _draw_legend(page: Column, positive: str, negative: str) -> None:
    canvas, area = page.canvas, page.row(18)
    x, room = area.x, area.width - canvas.text_width(negative, SMALL - 2) - 40
    for meaning, effect in ((positive, 1), (negative, -1)):
        canvas.circle(effect_colour(effect), (x + 3, area.centery + 1), 3)
        x = canvas.text(meaning, (x + 11, area.centery), SMALL - 2, theme.MUTED, width=room).right + theme.PAD


def _draw_value(page: Column, subject: Subject, values: list[tuple[int, float]]) -> None:
    """Plots the critic's value over the same time as the history strip. The line marks zero."""
    page.heading(tr("Value"), tr("the reward that its critic expects"))
    area, now = page.row(VALUE_HEIGHT), subject.look_back(0).frame.tick
    if not page.shows(area):
        return
    value = subject.thoughts["value"]
    values = [*values, (now, value)]
    low, high = min(0, *(each for _, each in values)), max(0, *(each for _, each in values))
    box = FRect(area.x, area.y, area.width - 52, area.height)
    page.canvas.panel(box, theme.INK, 5)
    ticks = (now - subject.max_look_back, now)
    plot = Plot(page.canvas, box.inflate(-8, -10), ticks, (low, max(high, low + 0.1)))
    plot.levels({0: ""})
    plot.curve(values, page.accent)
    page.canvas.circle(theme.TEXT, plot.point(now, value), 3)
    page.canvas.text(number(float(value)), area.midright, anchor="midright", face="bold")


def _draw_inputs(page: Column, inputs: list[tuple[str, float]], effects: Floats) -> None:
    """Each input is underlined with a bar that shows its effect."""
    if inputs:
        page.heading(tr("Inputs"), tr("at its latest decision"))
    for cell, effect in zip(page.numbers(dict(inputs)), effects.tolist(), strict=False):
        if page.shows(cell):
            page.canvas.fill(effect_colour(effect), (cell.x, cell.bottom - 1, cell.width * abs(effect), 2))
