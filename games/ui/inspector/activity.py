"""Reads from an agent's thoughts which of its states or nodes are active."""

import collections
from collections.abc import Collection
from typing import NamedTuple

from ai.arrays import Json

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
