"""Reads from an agent's thoughts which of its states or nodes are active, or what its outputs are."""

import collections
from collections.abc import Collection
from typing import NamedTuple

from ai.arrays import Json
from games.engine.language import tr

ACTIVE_STATUSES = "SR"  # a node that fails was only tried


class Part(NamedTuple):
    """A state or a node, named so that it is found again after an edit elsewhere in the file."""

    label: str
    namesakes_before: int = 0


def node_parts(outline: Json) -> list[Part]:
    seen = collections.Counter[str]()
    parts = []
    for node in outline["nodes"]:
        parts.append(Part(node["label"], seen[node["label"]]))
        seen[node["label"]] += 1
    return parts


def active_parts(thoughts: Json, outline: Json) -> set[Part]:
    if "nodes" in thoughts:
        statuses = zip(node_parts(outline), thoughts["nodes"], strict=True)
        return {part for part, status in statuses if status in ACTIVE_STATUSES}
    return {Part(name) for name in thoughts.get("states", ())}


def encloses(outer: str, inner: str) -> bool:
    """States are named by their paths, such as `combat/attack`."""
    return inner.startswith(outer + "/")


def innermost(states: Collection[str]) -> list[str]:
    return [name for name in states if not any(encloses(name, other) for other in states)]


def short_name(state: str) -> str:
    return state.rpartition("/")[2]


def state_label(thoughts: Json) -> str:
    """A machine's active states in a word or two. For any other brain it is empty."""
    return " + ".join(map(short_name, innermost(thoughts.get("states", ()))))


def option_taken(thoughts: Json, output: int) -> int | None:
    """Of one of a network's outputs. A continuous one has no options."""
    answer = thoughts["outputs"][output]
    if not isinstance(answer, list):
        return None
    return int(thoughts["taken"][output]) if "taken" in thoughts else answer.index(max(answer))


def answer_of(thoughts: Json, outline: Json, output: int) -> str:
    """The option taken, or the setting."""
    taken = option_taken(thoughts, output)
    return (
        f"{thoughts['outputs'][output]:z.2f}" if taken is None else _option(outline["outputs"][output], taken)
    )


def option_label(output: Json, option: int) -> str:
    """Words that make sense without the output's name beside them."""
    if output["from"] is not None:
        return f"{output['name']} {_option(output, option)}"
    return _option(output, option) if option else tr("no {name}", name=output["name"])


def output_label(thoughts: Json, outline: Json, output: int) -> str:
    """The label of the option taken, or which third of its range a setting is in."""
    about, taken = outline["outputs"][output], option_taken(thoughts, output)
    if taken is not None:
        return option_label(about, taken)
    share = (thoughts["outputs"][output] - about["from"]) / (about["to"] - about["from"])
    return tr(
        "{name} low" if share < 1 / 3 else "{name} high" if share > 2 / 3 else "{name} middling",
        name=about["name"],
    )


def _option(output: Json, option: int) -> str:
    name: str = output["options"][option]
    return name if output["from"] is None else f"{round(float(name), 2):g}"
