"""Finds what the names in another tool's file mean in a game. A bindings file lists such meanings."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field

from ai.brain import Vocabulary
from ai.messages import N_
from ai.schema import Schema, SkillNames, inside, unknown
from games.engine.files import folders
from games.engine.files.documents import Document, load_document
from games.engine.files.folders import BINDINGS_FILE
from games.engine.game import Game

if TYPE_CHECKING:  # `check` imports this module for every file, and the XML parser is slow to import
    from games.engine.xml_import.elements import Element

BINDINGS = "bindings"


class Bindings(Schema):
    conditions: dict[str, str] = Field({}, description="The condition that each event or test means.")
    actions: dict[str, SkillNames] = Field({}, description="The skills that each action means, if any.")
    switches: tuple[str, ...] = Field(
        (), description="The actions of a GAIA agent's discrete outputs, in order."
    )


def read_bindings(document: Document, vocabulary: Vocabulary) -> Bindings:
    bindings = document.parse(Bindings)
    with document.locate_errors():
        for name, text in bindings.conditions.items():
            with inside("conditions", name):
                vocabulary.condition(text)
        for name, skills in bindings.actions.items():
            with inside("actions", name):
                for skill in skills:
                    vocabulary.skill(skill)
    return bindings


class ImportContext:
    """The state of one import: the meaning of each name, the other files that were read, and the warnings.

    A game's own senses and skills need no binding. If there is no game, every name is accepted.
    """

    def __init__(self, game: Game | None, path: Path) -> None:
        self.game = game
        self.path = path
        self.includes: list[Path] = []
        self.warnings: list[str] = []
        self.switches: tuple[str, ...] = ()
        self._meanings: dict[str, str | list[str]] = {}  # a condition, or skills
        self._spellings: dict[str, str] = {}
        if game is None:
            return
        self._bind({name: name for name in game.vocabulary.senses})
        self._bind({name: [name] for name in game.vocabulary.skills})
        for folder in (folders.DATA / game.name, folders.home() / game.name, path.parent):
            if not os.path.isfile(folder / BINDINGS_FILE):
                continue
            document = load_document(folder / BINDINGS_FILE)
            if folder == path.parent and document.heading.game not in (None, game.name):
                continue
            document.expect(BINDINGS, game.name)
            bindings = read_bindings(document, game.vocabulary)
            self._bind(bindings.conditions)
            self._bind({name: list(skills) for name, skills in bindings.actions.items()})
            self.switches = bindings.switches or self.switches
            self.includes.append(folder / BINDINGS_FILE)

    def warn(self, element: Element, message: str) -> None:
        self.warnings.append(element.locate(message))

    def condition(self, element: Element, name: str) -> str:
        return str(self._look_up(element, name, N_("event"), str)) if self.game else "event"

    def skills(self, element: Element, name: str | None = None) -> list[str]:
        """Returns the skills that an action means. By default its name is the element's text."""
        name = name or element.value
        if name is None:
            return []
        return list(self._look_up(element, name, N_("action"), list)) if self.game else [name]

    def leaf(self, element: Element, name: str, *node_names: str) -> Any:
        """Returns the tree node for a name, which may stand for a condition or for skills."""
        if self.game is None:
            return {"if": "leaf"}
        meaning = self._look_up(element, name, N_("node"), (str, list), *node_names)
        if isinstance(meaning, str) or not meaning:
            return {"if": meaning or "true"}
        return meaning[0] if len(meaning) == 1 else {"sequence": meaning}

    def _bind(self, meanings: dict[str, Any]) -> None:
        self._meanings |= {name.lower(): meaning for name, meaning in meanings.items()}
        self._spellings |= {name.lower(): name for name in meanings}

    def _look_up(
        self, element: Element, name: str, what: str, kind: type | tuple[type, ...], *others: str
    ) -> str | list[str]:
        fitting = {key: meaning for key, meaning in self._meanings.items() if isinstance(meaning, kind)}
        if name.lower() not in fitting:
            problem = unknown(what, name, [*(self._spellings[key] for key in reversed(fitting)), *others])
            message = N_("{problem} (a {file} beside this file can give it a meaning)")
            raise element.error(message, problem=problem, file=BINDINGS_FILE)
        return fitting[name.lower()]
