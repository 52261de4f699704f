"""Brain files of `kind: goals`. With `like: NAME`, one borrows the goals of another and changes some."""

import functools

from pydantic import Field

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.goals import Hierarchy
from ai.goals.definition import GoalDefinition, TopDefinition
from ai.schema import DefinitionError, Keyword, Schema, keyword, unknown
from games.engine.files import folders
from games.engine.files.documents import Document, load_document
from games.engine.game import BrainKind

KIND = "goals"


class HierarchyFile(Schema):
    """For editors. What a file leaves out may come from the brain that it is `like`."""

    like: Keyword | None = None
    top: tuple[TopDefinition, ...] = ()
    otherwise: Keyword | None = None
    goals: dict[str, GoalDefinition] = Field({})


def read_hierarchy(body: Json, vocabulary: Vocabulary) -> Hierarchy:
    return Hierarchy(_in_full(body), vocabulary)


@functools.cache
def shipped_brain(name: str) -> Document:
    """For `like`. Only shipped brains serve, so that a replay never depends on another file of the user's."""
    shipped = {path.stem: path for path in (folders.DATA / "squad" / "brains").glob("*.yaml")}
    if name not in shipped:
        raise DefinitionError(unknown("built-in brain", name, sorted(shipped)), ("like",))
    return load_document(shipped[name])


def _in_full(body: Json) -> Json:
    own = {key: value for key, value in body.items() if key != "like"}
    if body.get("like") is None:
        return own
    name = str(keyword(body["like"]))
    if shipped_brain(name).heading.kind != KIND:
        raise DefinitionError("{name!r} has no goal hierarchy; try `like: stoic`", ("like",), name=name)
    model, goals = _in_full(shipped_brain(name).body_without_traits), own.get("goals") or {}
    if isinstance(goals, dict):
        own["goals"] = model["goals"] | {keyword(name): goal for name, goal in goals.items()}
    return model | own


BRAIN_KIND = BrainKind(read_hierarchy, HierarchyFile)
