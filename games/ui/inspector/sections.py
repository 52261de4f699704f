"""The inspector's sections, and the table that says which of them each kind of brain gets."""

from collections.abc import Callable
from typing import TypeAlias

from games.engine.language import tr, translate
from games.engine.setup import BrainFile
from games.ui.graphics import icons
from games.ui.graphics.theme import GAP, MUTED, SMALL
from games.ui.inspector import program
from games.ui.inspector.emotions.appraisal import appraisal
from games.ui.inspector.emotions.section import emotions
from games.ui.inspector.game_tree import game_tree
from games.ui.inspector.machine.section import machine
from games.ui.inspector.network.section import network
from games.ui.inspector.pacing import pacing
from games.ui.inspector.page import LINE, Column
from games.ui.inspector.planner import planner
from games.ui.inspector.qtable import qtable
from games.ui.inspector.search import search
from games.ui.inspector.subject import Subject
from games.ui.inspector.tree import tree
from games.ui.inspector.utility import utility

INDENT = 12


def board(page: Column, subject: Subject) -> None:
    page.heading(tr("Blackboard"))
    page.numbers({name: subject.values[name] for name in subject.thoughts["board"]})


def goals(page: Column, subject: Subject) -> None:
    stack = subject.thoughts["goals"]
    # With `affect`, the emotions' section plots the order.
    if (order := subject.thoughts.get("goal_order")) and "affect" not in subject.thoughts:
        page.heading(tr("Goal order"))
        page.pills([*map(subject.goal_name, order)], [name in stack[:1] for name in order])
    page.heading(tr("Goal stack"))
    bottom = page.y + 4 * LINE
    for depth, name in enumerate(stack):
        area, face = page.row(), "bold" if depth == len(stack) - 1 else "regular"
        x = area.x + depth * INDENT
        page.canvas.sprite(icons.CHEVRON.silhouette(page.accent), (x + 5, area.centery), 5)
        words = subject.goal_name(name)
        room = (
            area.right
            - page.canvas.text(words, (x + 16, area.centery), SMALL, face=face, width=area.width).right
        )
        if words != name and page.canvas.fits(name, room - GAP, SMALL - 2):  # what to look for in its file
            page.canvas.text(name, area.midright, SMALL - 2, MUTED, "midright")
    page.y = max(page.y, bottom)


def why(page: Column, subject: Subject) -> None:
    page.heading(tr("Why"))
    with page.stable_height(subject.cache, "why"):
        page.note(translate(subject.thoughts["why"]))


def personality(page: Column, subject: Subject) -> None:
    """Its `traits` name the senses, each from 0 to 1, that make this agent unlike others."""
    page.heading(tr("Personality"))
    for name in subject.thoughts["personality"]["traits"]:
        level = subject.values.get(name, 0.0)
        page.meter(translate(name), level, f"{level:.2f}", lit=True)
        subject.listed.add(name)
    page.note(translate(subject.thoughts["personality"]["note"]))


def facts(page: Column, subject: Subject) -> None:
    page.heading(tr("Situation"))
    for label, value in subject.thoughts["facts"].items():
        page.pair(page.row(), translate(label), translate(str(value)))


# Each section is listed under a key of the thoughts, and is drawn only while they have that key.
Sections: TypeAlias = dict[str, Callable[[Column, Subject], None]]

_PROGRAM: Sections = {
    "why": why,
    "moves": program.moves,
    "memory": program.memory,
    "printed": program.printed,
}
SECTIONS: dict[str, Sections] = {
    "fsm": {"states": machine, "board": board},
    "bt": {"nodes": tree, "board": board, "why": why},
    "neural": {"outputs": network, "why": why},
    "qtable": {"values": qtable},
    "goals": {"board": board, "goals": goals, "why": why},
    "utility": {"scores": utility},
    "goap": {"priorities": planner},
    "search": {"why": why, "game_tree": game_tree, "search": search},
    "python": _PROGRAM,
    "function": _PROGRAM,
}


def sections_of(brain: BrainFile) -> Sections:
    """A kind that is not in the table shows its `board` and `why`. Any brain can have the other sections here."""
    own = SECTIONS.get(brain.kind, {"board": board, "why": why})
    return {
        "fault": program.fault,
        "personality": personality,
        "emotions": emotions,
        **own,
        "affect": appraisal,
        "pacing": pacing,
        "facts": facts,
    }
