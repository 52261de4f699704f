"""Brain files of `kind: goals`. With `like: NAME`, one borrows the goals of another and changes some."""

from pydantic import Field

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.goals import Hierarchy
from ai.goals.definition import GoalDefinition, TopDefinition
from ai.schema import DefinitionError, Keyword, Schema, keyword, unknown
from games.engine import folders
from games.engine.documents import load_document
from games.engine.game import BrainKind

KIND = "goals"


class HierarchyFile(Schema):
    """For editors. What a file leaves out may come from the brain that it is `like`."""

    like: Keyword | None = None
    top: tuple[TopDefinition, ...] = ()
    otherwise: Keyword | None = None
    goals: dict[str, GoalDefinition] = Field({})


def read_hierarchy(body: Json, vocabulary: Vocabulary) -> Hierarchy:
    own = {key: value for key, value in body.items() if key != "like"}
    if body.get("like") is None:
        return Hierarchy(own, vocabulary)
    model = _model(str(keyword(body["like"])))
    goals = own.get("goals") or {}
    if isinstance(goals, dict):
        own["goals"] = model["goals"] | {keyword(name): goal for name, goal in goals.items()}
    return Hierarchy(model | own, vocabulary)


def _model(name: str) -> Json:
    """Only shipped brains serve, so that a replay never depends on another file of the user's."""
    shipped = {path.stem: path for path in (folders.DATA / "squad" / "brains").glob("*.yaml")}
    if name not in shipped:
        raise DefinitionError(unknown("built-in brain", name, sorted(shipped)), ("like",))
    document = load_document(shipped[name])
    if document.heading.kind != KIND or "like" in document.body:
        raise DefinitionError(f"{name!r} has no goal hierarchy of its own; try `like: stoic`", ("like",))
    return {key: value for key, value in document.body.items() if key != "traits"}


BRAIN_KIND = BrainKind(read_hierarchy, HierarchyFile)
