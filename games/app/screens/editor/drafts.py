"""A map in the making: its history, its checks and its file."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ai.arrays import Json
from ai.schema import DefinitionError, parse
from games.engine import names
from games.engine.authoring import listing
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.files.documents import Heading, load_document, yaml_of
from games.engine.game import Game
from games.engine.language import tr
from games.engine.setup import MapFile
from games.engine.storage.user_data import Storage
from games.ui.editor import Figures, MapEditor

MOST_UNDONE = 200


@dataclass(frozen=True)
class Review:
    draft: Json
    problem: DefinitionError | None = None
    figures: Figures = field(default_factory=dict)


def review(game: Game, editor: MapEditor, draft: Json) -> Review:
    try:
        return Review(draft, figures=editor.figures(_checked(game, draft)))
    except DefinitionError as problem:
        return Review(draft, problem)


def _checked(game: Game, draft: Json, brief: bool = False) -> Json:
    return parse(game.map_schema, draft).model_dump(mode="json", by_alias=True, exclude_defaults=brief)


class Drafts:
    def __init__(self, game: Game, name: str, draft: Json) -> None:
        self.game, self.name, self.latest = game, name, draft
        self.earlier: list[Json] = []
        self.undone: list[Json] = []
        self._safe = draft  # the latest draft that is saved, or that the user has chosen to lose
        self._written: Path | None = None
        self._discarded = False

    @property
    def unsaved(self) -> bool:
        return self.latest != self._safe

    def add(self, draft: Json) -> None:
        if draft != self.latest:
            self.earlier = [*self.earlier, self.latest][-MOST_UNDONE:]
            self.latest, self.undone = draft, []

    def undo(self) -> None:
        if self.earlier:
            self.undone.append(self.latest)
            self.latest = self.earlier.pop()

    def redo(self) -> None:
        if self.undone:
            self.earlier.append(self.latest)
            self.latest = self.undone.pop()

    def discard(self) -> None:
        self._safe, self._discarded = self.latest, True

    def map_file(self, brief: bool = False) -> MapFile:
        try:
            return MapFile(self.name, _checked(self.game, self.latest, brief))
        except DefinitionError as problem:
            raise InputError("This map needs mending first: {problem}", problem=problem) from None

    def own_file(self, name: str) -> Path | None:
        """Finds the user's map of that name, if they have exactly one."""
        paths = list(folders.meanings(self.game.name, "maps", folders.USER + name).values())
        return paths[0] if len(paths) == 1 else None

    def suggested_name(self) -> str:
        if self.own_file(self.name) and len(names.meanings(self.game, self.name, "maps")) == 1:
            return self.name
        return listing.new_name(self.game, f"my_{self.name}", "maps")

    def would_replace(self, name: str) -> bool:
        """Saving again where this editor has just saved replaces nothing of value."""
        return self.own_file(name) not in (None, self._written)

    def save(self, name: str) -> Path:
        about = str(tr("Drawn in the editor."))  # from here on it is the user's own text
        if path := self.own_file(name):
            with suppress(InputError):  # a broken file has nothing to keep
                about = load_document(path).heading.about
        else:
            listing.check_new_name(self.game, name, "maps")
            path = folders.home() / self.game.name / "maps" / f"{name}.yaml"
        heading = Heading(kind="map", game=self.game.name, about=about)
        folders.write_atomically(path, yaml_of(heading, self.map_file(brief=True).body or {}))
        self.name, self._safe, self._written = name, self.latest, path
        return path

    def keep_unsaved(self) -> None:
        """Keeps the draft when the window closes. An earlier kept draft stays until it is saved or discarded."""
        if self.unsaved or self._written or self._discarded:
            Storage().set_setting(_kept(self.game), self.latest if self.unsaved else None)


def kept_draft(game: Game) -> Json | None:
    kept: Json | None = Storage().setting(_kept(game), shape=dict | None)
    return kept


def _kept(game: Game) -> str:
    return f"unsaved_map.{game.name}"
