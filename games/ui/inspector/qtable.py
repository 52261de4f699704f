"""A Q-table: the state that it is in, that state's row of values, and a map of its best actions."""

import numpy as np
from pygame import FRect

from ai.messages import N_
from ai.schema import DefinitionError
from ai.tabular import QTable
from games.engine.brains.kinds.qtable import bin_names, bins_of
from games.engine.brains.networks import UNTRAINED
from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.graphics.theme import GAP, SMALL, Colour
from games.ui.inspector.conditions import number
from games.ui.inspector.history import colour_of
from games.ui.inspector.page import HEADING, LINE, Column
from games.ui.inspector.subject import Subject

FONT = SMALL - 2
NAME, CELL, AXIS = 150, 26, 56  # the width of a name, the height of a map's cell, and the width of its labels
MOST_NAMED_BINS = 4  # with more, only the present one is named
MOST_SHOWN = 12  # bins along each side of the map


class TableState:
    """What the section keeps between frames."""

    def __init__(self, subject: Subject) -> None:
        try:
            self.table: QTable | None = QTable.from_bytes(subject.brain.source)
        except DefinitionError:  # a replay's thoughts can be shown without it
            self.table = None
        self.names = bin_names(subject.outline)
        self.short_actions = _without_shared_skills(subject.outline["actions"])
        self.across, self.down = 0, min(1, len(self.names) - 1)  # the inputs on the map's two sides


def _without_shared_skills(actions: list[str]) -> list[str]:
    """A skill that every action has does not tell them apart."""
    bundles = [action.split("+") for action in actions]
    shared = set(bundles[0]).intersection(*bundles)
    return ["+".join([skill for skill in bundle if skill not in shared] or bundle) for bundle in bundles]


def qtable(page: Column, subject: Subject) -> None:
    state = subject.cached(TableState, lambda: TableState(subject))
    bins = bins_of(subject.outline, subject.thoughts["state"])
    subject.listed.update(subject.outline["inputs"])
    if subject.brain.name.endswith(UNTRAINED):
        page.y += GAP
        page.note(tr("It acts at random until you train it: see Train, on the first screen."), theme.WARN)
    _draw_row(page, subject, state)
    _draw_state(page, subject, state, bins)
    if state.table and len(bins) > 1:
        _draw_map(page, subject, state, state.table, bins)


def _colour(subject: Subject, action: int) -> Colour:
    """An action has the same colour here as in the history strip."""
    return colour_of(subject.colours, subject.outline["actions"][action])


def _draw_row(page: Column, subject: Subject, state: TableState) -> None:
    """Values are close together, so the bars run from the row's lowest to its highest."""
    values, canvas = subject.thoughts["values"], page.canvas
    page.heading(tr("Values"), tr("the reward that it expects after each action"))
    low, high = min(values), max(values)
    for action, (name, value) in enumerate(zip(subject.outline["actions"], values, strict=True)):
        if not page.shows(area := page.row(LINE - 2)):
            continue
        is_taken = action == subject.thoughts["action"]
        if is_taken:
            canvas.panel(area.inflate(GAP, 0), theme.RAISED, 6)
        ink, face = (theme.TEXT, "bold") if is_taken else (theme.MUTED, "regular")
        canvas.panel((area.x, area.centery - 5, 10, 10), _colour(subject, action), 2)
        canvas.text(name, (area.x + 16, area.centery - 1), SMALL - 1, ink, face=face, width=NAME - 20)
        is_tried = not state.table or state.table.visits[subject.thoughts["state"], action] > 0
        share = 0.05 + 0.95 * (value - low) / (high - low) if high > low and is_tried else 0
        bar = (area.x + NAME, area.centery - 4, area.width - NAME - 68, 8)
        canvas.bar(bar, share, page.accent if is_taken else theme.MUTED)
        text = f"{value:z.3f}" if abs(value) < 100 else number(value)
        canvas.text(text if is_tried else tr("untried"), area.midright, SMALL - 1, ink, "midright", width=64)


def _draw_state(page: Column, subject: Subject, state: TableState, bins: list[int]) -> None:
    canvas, count = page.canvas, state.table.visits[subject.thoughts["state"]].sum() if state.table else None
    page.heading(tr("State"), "" if count is None else tr("visits in training: {count:,}", count=int(count)))
    for sense, names, present in zip(subject.outline["inputs"], state.names, bins, strict=True):
        if not page.shows(area := page.row()):
            continue
        page.pair(FRect(area.x, area.y, NAME + 4, area.height), sense, number(subject.values.get(sense, 0.0)))
        strip = FRect(area.x + NAME + 12, area.y + 1, area.width - NAME - 12, area.height - 3)
        is_named = len(names) <= MOST_NAMED_BINS
        if not is_named:
            strip.width -= AXIS
            canvas.text(names[present], area.midright, FONT, anchor="midright", width=AXIS - 4)
        width = strip.width / len(names)
        for place, name in enumerate(names):
            box = FRect(strip.x + place * width, strip.y, width - 2, strip.height)
            canvas.panel(box, page.accent if place == present else theme.INK, 4)
            if is_named:
                ink = theme.INK if place == present else theme.MUTED
                canvas.text(translate(name), box.move(0, -1).center, FONT, ink, "center", width=box.width)


def _draw_map(page: Column, subject: Subject, state: TableState, table: QTable, bins: list[int]) -> None:
    """Two inputs vary, and the others keep their present bins. So each cell is one row of the table."""
    canvas, inputs = page.canvas, subject.outline["inputs"]
    top = page.y
    page.y += GAP + HEADING
    _choose_sides(page, state, inputs)
    columns, lines = (_in_sight(len(state.names[side]), bins[side]) for side in (state.across, state.down))
    area = page.row(CELL * len(lines) + LINE)
    width, pointer, remark = (area.width - AXIS) / len(columns), page.gui.input.pointer(canvas), ""
    is_roomy = all(canvas.fits(name, width - GAP, FONT) for name in subject.outline["actions"])
    for y, line in enumerate(reversed(lines) if page.shows(area) else ()):
        middle = (area.x + AXIS - 6, area.y + (y + 0.5) * CELL - 2)
        canvas.text(
            translate(state.names[state.down][line]), middle, FONT, theme.MUTED, "midright", width=AXIS
        )
        for x, column in enumerate(columns):
            cell = list(bins)
            cell[state.across], cell[state.down] = column, line
            row = int(np.ravel_multi_index(cell, table.spec.bin_counts))
            box = FRect(area.x + AXIS + x * width, area.y + y * CELL, width - 2, CELL - 2)
            best, is_met = int(table.values[row].argmax()), table.visits[row].any()
            name = subject.outline["actions"][best] if is_met else tr("never met")
            canvas.panel(box, _colour(subject, best) if is_met else theme.INK, 4)
            label = name if is_roomy or not is_met else state.short_actions[best]
            if not canvas.fits(label, box.width - 2, FONT):
                label = "".join(label.partition("+")[:2])  # the + says that more skills follow
            if canvas.fits(label, box.width - 2, FONT):
                canvas.text(
                    label, box.move(0, -1).center, FONT, theme.INK if is_met else theme.MUTED, "center"
                )
            if cell == bins:
                canvas.circle(theme.INK, (box.x + 2, box.y + 2), 5)
                canvas.circle(theme.WHITE, (box.x + 2, box.y + 2), 3)
            remark = name if box.collidepoint(pointer) else remark
    for x, column in enumerate(columns if page.shows(area) else ()):
        if (
            canvas.fits(name := translate(state.names[state.across][column]), width, FONT)
            or column == bins[state.across]
        ):
            foot = (area.x + AXIS + (x + 0.5) * width, area.bottom - LINE / 2 - 2)
            canvas.text(name, foot, FONT, theme.MUTED, "center")
    bottom, page.y = page.y, top
    page.heading(tr("Policy map"), remark or tr("the best action; the dot is now"))
    page.y = bottom


def _choose_sides(page: Column, state: TableState, inputs: list[str]) -> None:
    """A click puts the next input on that side."""
    row, sides = page.row(30), [state.down, state.across]
    labels = {"Rows": N_("Rows: {sense}"), "Columns": N_("Columns: {sense}")}  # English
    for place, (key, label) in enumerate(labels.items()):
        box = FRect(row.x + place * (row.width + GAP) / 2, row.y, (row.width - GAP) / 2, 25)
        if page.gui.button(page.canvas, box, tr(label, sense=inputs[sides[place]]), key=f"Map {key}"):
            later = [(sides[place] + step) % len(inputs) for step in range(1, len(inputs))]
            free = [each for each in later if each not in sides]
            sides = (
                [free[0] if at == place else each for at, each in enumerate(sides)] if free else sides[::-1]
            )
    state.down, state.across = sides


def _in_sight(count: int, present: int) -> range:
    first = max(0, min(present - MOST_SHOWN // 2, count - MOST_SHOWN))
    return range(first, min(first + MOST_SHOWN, count))
