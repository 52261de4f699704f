"""One function for each kind of thought."""

from collections.abc import Callable

from games.engine.language import tr, translate
from games.ui.graphics import icons
from games.ui.graphics.theme import SMALL
from games.ui.inspector import program
from games.ui.inspector.emotions.appraisal import appraisal
from games.ui.inspector.emotions.section import emotions
from games.ui.inspector.machine.section import machine
from games.ui.inspector.network.section import network
from games.ui.inspector.page import LINE, Column
from games.ui.inspector.search import search
from games.ui.inspector.subject import Subject
from games.ui.inspector.tree import tree

INDENT = 12


def board(page: Column, subject: Subject) -> None:
    page.heading(tr("Blackboard"))
    page.numbers({name: subject.values[name] for name in subject.thoughts["board"]})


def goals(page: Column, subject: Subject) -> None:
    stack = subject.thoughts["goals"]
    if (order := subject.thoughts.get("goal_order")) and "affect" not in subject.thoughts:  # which plots it
        page.heading(tr("Goal order"))
        page.pills(order, [name in stack[:1] for name in order])
    page.heading(tr("Goal stack"))
    bottom = page.y + 4 * LINE
    for depth, name in enumerate(stack):
        area, last = page.row(), depth == len(stack) - 1
        x = area.x + depth * INDENT
        page.canvas.sprite(icons.CHEVRON.silhouette(page.accent), (x + 5, area.centery), 5)
        page.canvas.text(
            name, (x + 16, area.centery), SMALL, face="bold" if last else "regular", width=area.width
        )
    page.y = max(page.y, bottom)


def why(page: Column, subject: Subject) -> None:
    if "states" not in subject.thoughts:  # a machine shows it under its states
        page.heading(tr("Why"))
        with page.steady(subject.kept, "why"):
            page.note(translate(subject.thoughts["why"]))


def facts(page: Column, subject: Subject) -> None:
    page.heading(tr("Situation"))
    for label, value in subject.thoughts["facts"].items():
        page.pair(page.row(), translate(label), translate(str(value)))


SECTIONS: dict[str, Callable[[Column, Subject], None]] = {
    "fault": program.fault,
    "emotions": emotions,
    "states": machine,
    "nodes": tree,
    "board": board,
    "outputs": network,
    "goals": goals,
    "why": why,
    "affect": appraisal,
    "search": search,
    "moves": program.moves,
    "memory": program.memory,
    "printed": program.printed,
    "facts": facts,
}
"""By the key in an agent's thoughts that each one shows."""
