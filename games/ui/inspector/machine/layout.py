"""Places a machine's states on a grid: boxes in rows, and boxes in boxes. Sizes are in cells."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from ai.arrays import Json
from games.engine.brains.kinds.machine import encloses

ANY = ""  # the box that `any` transitions start from; no state can have this name

BOX_HEIGHT, MIN_WIDTH, ROOMY_WIDTH, MAX_WIDTH = 4, 8, 10, 18
ROW_GAP, COLUMN_GAP = 5, 3  # arrows run here
TITLE, INSET = 4, 2  # inside a parent
MAX_COLUMNS = 3
MAX_TO_REORDER = 40  # siblings; the time to reorder them grows with the square of their number

Link = tuple[str, str]


@dataclass(frozen=True)
class DiagramLayout:
    boxes: dict[str, Rect]  # parents come before their children
    parents: frozenset[str]
    links: tuple[Link, ...]  # one for each pair of different states with a transition
    width: int
    height: int


def lay_out(outline: Json, width: int, width_of: Callable[[str], int]) -> DiagramLayout:
    """`width_of(state)` is how wide a box has to be for that state's name."""
    outgoing = {state["name"]: state["transitions"] for state in outline["states"]} | {ANY: outline["any"]}
    pairs = [(start, transition["to"]) for start in outgoing for transition in outgoing[start]]
    links = tuple(dict.fromkeys((start, end) for start, end in pairs if end not in (None, start)))
    children: dict[str | None, list[str]] = {None: []}
    for state in sorted(outline["states"], key=lambda state: not state["initial"]):
        children.setdefault(state["parent"], []).append(state["name"])
    if outline["any"]:
        children[None].append(ANY)
    boxes: dict[str, Rect] = {}

    def place(parent: str | None, left: int, top: int, room: int) -> int:
        """Places the children of `parent`, and returns the y below them."""
        neighbours = _neighbours(children[parent], links)
        order = _breadth_first(neighbours)
        leaves = [name for name in order if name not in children]
        size = min(max([MIN_WIDTH, *map(width_of, leaves)]), MAX_WIDTH, room)
        wanted = 2 if len(leaves) == 4 else len(leaves)  # four make a square
        columns = max(1, min(wanted, MAX_COLUMNS, (room + COLUMN_GAP) // (size + COLUMN_GAP)))
        pitch = (room + COLUMN_GAP) // columns
        size = min(max(size, ROOMY_WIDTH), pitch - COLUMN_GAP)
        margin = (room - (columns - 1) * pitch - size) // 2
        waiting, y = leaves, top
        for name in order:
            if name in children:
                inset = INSET if room > MAX_WIDTH else 1 if room > MIN_WIDTH else 0
                boxes[name] = box = Rect(left, y, room, 0)
                box.height = place(name, left + inset, y + TITLE, room - 2 * inset) + INSET - y
                y = box.bottom + ROW_GAP
            elif name in waiting:
                row, waiting = waiting[:columns], waiting[columns:]
                for column, member in enumerate(row, start=(columns - len(row)) // 2):
                    boxes[member] = Rect(left + margin + column * pitch, y, size, BOX_HEIGHT)
                y += BOX_HEIGHT + ROW_GAP
        if len(leaves) <= MAX_TO_REORDER:
            _shorten_links(leaves, neighbours, boxes)
        return y - ROW_GAP

    height = place(None, INSET, INSET, width - 2 * INSET) + INSET
    parents = frozenset(name for name in children if name)
    return DiagramLayout(dict(sorted(boxes.items())), parents, links, width, height)


def _neighbours(siblings: Sequence[str], links: Sequence[Link]) -> dict[str, list[str]]:
    """A link to or from a nested state counts for the sibling that contains it."""
    ancestor = {
        name: sibling
        for name in set(itertools.chain(*links))
        for sibling in siblings
        if name == sibling or encloses(sibling, name)
    }
    neighbours: dict[str, list[str]] = {name: [] for name in siblings}
    for start, end in (*links, *((end, start) for start, end in links)):
        if start in ancestor and end in ancestor and ancestor[start] != ancestor[end]:
            neighbours[ancestor[start]].append(ancestor[end])
    return neighbours


def _breadth_first(neighbours: dict[str, list[str]]) -> list[str]:
    order: list[str] = []
    for turn in range(len(neighbours)):
        if turn == len(order):  # the start, or a part that nothing so far is linked to
            order.append(next(name for name in neighbours if name not in order))
        order += [name for name in dict.fromkeys(neighbours[order[turn]]) if name not in order]
    return order


def _shorten_links(movable: Sequence[str], neighbours: dict[str, list[str]], boxes: dict[str, Rect]) -> None:
    """Lets two boxes change places whenever that brings them nearer to their neighbours."""

    def length(name: str) -> int:
        x, y = boxes[name].center
        links = sum(abs(x - boxes[far].centerx) + 2 * abs(y - boxes[far].centery) for far in neighbours[name])
        return links + (x + 4 * y) * (name == movable[0])  # people look for the start at the top left

    for _ in range(3):
        for first, second in itertools.combinations(movable, 2):
            before = length(first) + length(second)
            boxes[first], boxes[second] = boxes[second], boxes[first]
            if length(first) + length(second) >= before:
                boxes[first], boxes[second] = boxes[second], boxes[first]
