"""The keys of a tree's file. Each node is a skill's name, or one key with its contents."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from keyword import iskeyword
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Field, WithJsonSchema

from ai.blackboard import TEAM
from ai.messages import N_
from ai.schema import DECIMAL_COMMA, DefinitionError, Location, Schema, inside, keyword, parse, unknown

SKILL = "skill"

WrittenNode: TypeAlias = Annotated[Any, WithJsonSchema({"format": "node"})]


class TreeDefinition(Schema):
    tree: WrittenNode = Field(description="The root node.")
    subtrees: dict[str, WrittenNode] = Field({}, description="Named branches, for `subtree: NAME`.")
    numbers: Annotated[Literal["exact", "btcpp"], BeforeValidator(keyword)] = Field(
        "exact", description="With btcpp, formulas compute as the scripts of BehaviorTree.CPP do."
    )


class Settings(Schema):
    """What a node takes besides its children. They go under `do`, or stand alone if nothing else is set."""


class Duration(Settings):
    seconds: float = Field(ge=0)


class Count(Settings):
    times: int | None = Field(None, ge=1, description="Without it, there is no limit.")
    eager: bool = Field(False, description="A child that was running starts again in the tick that ends it.")


class Pace(Settings):
    stepwise: bool = Field(False, description="After a child that succeeds at once, wait for the next tick.")


class Period(Settings):
    ticks: int = Field(ge=1)


class GuardSettings(Settings):
    condition: str = Field(alias="if")


class ParallelSettings(Settings):
    successes: int | None = Field(None, ge=1, description="How many must succeed. By default, all.")
    failures: int | None = Field(None, ge=1, description="Give up after this many, even if it could succeed.")


class RandomSettings(Settings):
    weights: tuple[Annotated[float, Field(ge=0, le=1e9)], ...] = Field((), description="One for each child.")


COMPOSITES: dict[str, type[Settings]] = {
    "sequence": Settings,
    "fallback": Settings,
    "reactive_sequence": Settings,
    "reactive_fallback": Settings,
    "sequence_with_memory": Pace,
    "parallel": ParallelSettings,
    "race": Settings,
    "random": RandomSettings,
}
DECORATORS: dict[str, type[Settings]] = {
    "inverter": Settings,
    "force_success": Settings,
    "force_failure": Settings,
    "repeat": Count,
    "retry_until_successful": Count,
    "timeout": Duration,
    "delay": Duration,
    "cooldown": Duration,
    "guard": GuardSettings,
    "every": Period,
}
LEAVES = ("if", "wait", "set", "subtree")
NODE_NAMES = (*COMPOSITES, *DECORATORS, *LEAVES)


@dataclass(frozen=True)
class NodeSpec:
    """A node whose form has been checked, but not yet the senses and skills that it names."""

    kind: str
    location: Location
    settings: dict[str, Any] = field(default_factory=dict)  # a skill or a subtree has only `name`
    children: tuple["NodeSpec", ...] = ()

    def walk(self) -> Iterator["NodeSpec"]:
        yield self
        for child in self.children:
            yield from child.walk()


def read_node(written: Any, location: Location) -> NodeSpec:
    if isinstance(written, str):
        return NodeSpec(SKILL, location, {"name": keyword(written)})
    if isinstance(written, dict) and any(str(key).isdigit() for key in written):
        raise DefinitionError(DECIMAL_COMMA, location)  # in {wait: 0,5} YAML sees a second key, "5"
    if not isinstance(written, dict) or len(written) != 1:
        raise DefinitionError("a node is a skill's name, or one key such as `sequence:` or `if:`", location)
    [(key, contents)] = written.items()
    kind, location = keyword(key), (*location, key)
    if kind not in NODE_NAMES:
        raise DefinitionError(unknown(N_("node"), kind, NODE_NAMES), location)
    if kind in LEAVES:
        with inside(*location):
            return NodeSpec(kind, location, _read_leaf(kind, contents))
    return _read_branch(kind, contents, location)


def _read_leaf(kind: str, contents: Any) -> dict[str, Any]:
    if kind == "wait":
        return parse(Duration, {"seconds": contents}).model_dump()
    if kind == "set":
        if not isinstance(contents, dict) or not contents:
            raise DefinitionError("`set` takes names with values, such as `{shots: shots + 1}`")
        return dict(_read_assignment(str(name), value) for name, value in contents.items())
    if isinstance(contents, str):
        return {"condition": contents} if kind == "if" else {"name": keyword(contents)}
    if kind == "if":
        raise DefinitionError("`if` takes a condition, such as `distance < 17`")
    raise DefinitionError("`subtree` takes the name of one of the `subtrees`")


def _read_assignment(name: str, value: Any) -> tuple[str, str]:
    entry = keyword(name).removeprefix(TEAM)
    if entry.isdigit():
        raise DefinitionError(DECIMAL_COMMA, (name,))
    if not entry.isidentifier() or iskeyword(entry) or entry in ("true", "false", "team"):
        raise DefinitionError("{name!r} cannot name an entry: use letters, digits and _", (name,), name=name)
    if not isinstance(value, str | int | float):
        raise DefinitionError("{name!r} takes a number or a formula", (name,), name=name)
    return keyword(name), str(value)


def _read_branch(kind: str, contents: Any, location: Location) -> NodeSpec:
    schema = (COMPOSITES | DECORATORS)[kind]
    given, below = {}, location
    if _has_settings(contents, schema, kind in COMPOSITES):
        given = {keyword(key): value for key, value in contents.items()}
        contents, below = given.pop("do", None), (*location, "do")
    with inside(*location):
        settings = parse(schema, given).model_dump()
        if contents is None:
            raise DefinitionError(
                N_("'do' is missing") if given else N_("{kind!r} has nothing under it", kind=kind)
            )
    if kind in DECORATORS:
        if isinstance(contents, list):
            raise DefinitionError("{kind!r} takes one node; put several in a `sequence`", below, kind=kind)
        return NodeSpec(kind, location, settings, (read_node(contents, below),))

    if not isinstance(contents, list) or not contents:
        raise DefinitionError("{kind!r} takes a list of one or more nodes", below, kind=kind)
    for key in ("successes", "failures"):
        if (settings.get(key) or 0) > len(contents):
            problem = N_("{key} cannot be more than its {count} children", key=key, count=len(contents))
            raise DefinitionError(problem, (*location, key))
    if (weights := settings.get("weights")) and (len(weights) != len(contents) or not any(weights)):
        raise DefinitionError("give one weight for each child, not all 0", (*location, "weights"))
    return NodeSpec(
        kind, location, settings, tuple(read_node(node, (*below, i)) for i, node in enumerate(contents))
    )


def _has_settings(contents: Any, schema: type[Settings], composite: bool) -> bool:
    """Whether the contents are settings and `do`, rather than the children themselves."""
    if not isinstance(contents, dict) or not contents:
        return False
    keys, fields = {keyword(key) for key in contents}, schema.model_fields
    if not fields:
        return "do" in keys
    required = any(setting.is_required() for setting in fields.values())
    return composite or required or bool(keys & {"do", *fields})
