"""`kind: goals`: a goal hierarchy. With `like: NAME`, one borrows the goals of another and changes some."""

import functools
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import cast

from pydantic import Field

from ai.arrays import Json
from ai.brain import BrainFactory, Vocabulary
from ai.goals import Hierarchy
from ai.goals.definition import GoalDefinition, HierarchyDefinition, TopDefinition
from ai.messages import N_
from ai.schema import DefinitionError, Keyword, Schema, keyword, parse, unknown
from games.engine.brains.changes import Change, Editor
from games.engine.brains.kind import NEEDS_GAME, BrainKind, Part, WrittenPart, counted
from games.engine.brains.kinds.goals_changes import hierarchy_changes
from games.engine.files import folders
from games.engine.files.documents import Document, load_document, read_document
from games.engine.game import Game
from games.engine.setup import BrainFile


class HierarchyFile(Schema):
    """The schema for editors. Every key is optional, since it may come from the brain that this one is `like`."""

    like: Keyword | None = None
    top: tuple[TopDefinition, ...] = ()
    otherwise: Keyword | None = None
    goals: dict[str, GoalDefinition] = Field({})


class GoalsKind(BrainKind):
    name, title, schema = "goals", N_("goal hierarchy"), HierarchyFile
    parts_title = "Goals"
    batch_size_matters = False

    def parse(self, body: Json, vocabulary: Vocabulary, game: Game | None) -> BrainFactory:
        return Hierarchy(self._with_inherited(body, game), vocabulary)

    def changes(self, game: Game, brain: BrainFile) -> Iterable[Change]:
        whole = self._with_inherited(read_document(brain.source, brain.name).body, game)
        definition = parse(HierarchyDefinition, self.factory(game, brain).outline())
        return hierarchy_changes(Editor(brain, game.vocabulary, whole), definition)

    def written_parts(self, game: Game, brain: BrainFile) -> list[WrittenPart]:
        editor, goals = Editor(brain, game.vocabulary), cast(Hierarchy, self.factory(game, brain)).build(0)
        return [WrittenPart(Part(name), editor.lines(("goals", name))) for name, _ in goals.parts()]

    def size(self, brain: BrainFile) -> str:
        return counted(len(brain.outline.get("goals", ())), "goal")

    def active_path(self, thoughts: Json) -> Sequence[str]:
        return list(thoughts.get("goals", ()))

    def activity(self, thoughts: Json, outline: Json, output: int) -> str:
        return "".join(self.active_path(thoughts)[:1])

    def explain(
        self, thoughts: Json, outline: Json, senses: Mapping[str, float], skills: Sequence[Collection[str]]
    ) -> list[str]:
        innermost = [N_("Its goal is {goal}", goal=goal) for goal in self.active_path(thoughts)[-1:]]
        return [*innermost, thoughts.get("why", "")]

    def _with_inherited(self, body: Json, game: Game | None) -> Json:
        own = {key: value for key, value in body.items() if key != "like"}
        if body.get("like") is None:
            return own
        if game is None:
            raise DefinitionError(NEEDS_GAME, ("like",), kind=self.name)
        original = shipped_brain(game.name, name := str(keyword(body["like"])))
        if original.heading.kind != self.name:
            raise DefinitionError("{name!r} has no goal hierarchy", ("like",), name=name)
        inherited, goals = self._with_inherited(original.body_without_traits, game), own.get("goals") or {}
        if isinstance(goals, dict):
            own["goals"] = inherited["goals"] | {keyword(name): goal for name, goal in goals.items()}
        return inherited | own


@functools.cache
def shipped_brain(game: str, name: str) -> Document:
    """Loads the brain that `like` names. It must be shipped, so that a replay needs no other file of the user's."""
    shipped = {path.stem: path for path in (folders.DATA / game / "brains").glob("*.yaml")}
    if name not in shipped:
        raise DefinitionError(unknown(N_("built-in brain"), name, sorted(shipped)), ("like",))
    return load_document(shipped[name])
