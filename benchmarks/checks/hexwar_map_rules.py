"""Checks a map file's contents against the rules of generation, with none of the game's code."""

import collections
import math
from collections.abc import Iterator

from ai.arrays import Json

Cell = tuple[int, int]


def faults(hexes: list[Json], count: int, players: int, rules: Json) -> list[str]:
    """Each rule that a map of `count` hexes breaks. `rules` is as rules.yaml has them."""
    land = {(place["q"], place["r"]): place for place in hexes}
    if not len(land) == len(hexes) == count:
        return ["size"]
    if len(_parts(set(land))) > 1:
        return ["connected"]
    held = [{cell for cell in land if land[cell]["owner"] == owner} for owner in range(players)]
    parts = [part for cells in held for part in _parts(cells)]
    broken = [
        *_layout(set(land), rules["generation"]["layout"]),
        *_owners(held, count, rules["generation"]["owners"]),
        *(fault for part in parts for fault in _contents([land[cell] for cell in part], rules["generation"])),
        *_knockouts(land, [part for part in parts if len(part) > 1], rules["pieces"]),
    ]
    return sorted(set(broken))


def _layout(land: set[Cell], settings: Json) -> Iterator[str]:
    radius = math.ceil(settings["radius"] * math.sqrt(len(land) / 3))
    if any(abs(q) + abs(r) + abs(q + r) > 2 * radius for q, r in land):
        yield "radius"
    for cell in land:
        ring = [other in land for other in _around(cell)]
        arcs = sum(ring[side] and not ring[side - 1] for side in range(6))  # with one, it cuts nothing
        if arcs > 1 and len(_parts(land - {cell})) > 1 and _betweenness(land, cell) >= settings["choke"]:
            yield "choke"


def _owners(held: list[set[Cell]], count: int, settings: Json) -> Iterator[str]:
    if sum(map(len, held)) != count:
        yield "owners"
    for cells in held:
        if len(cells) < settings["dealt"] * count / len(held):
            yield "equal share"
        if not any(other in cells for cell in cells for other in _around(cell)):
            yield "first region"


def _contents(part: list[Json], settings: Json) -> Iterator[str]:
    pieces = collections.Counter(place["piece"] for place in part if "piece" in place)
    if pieces.pop("capital", 0) != (len(part) > 1):
        yield "capital"
    coins = sum(place.get("money", 0) for place in part)
    if pieces.pop("tree", 0) and (pieces["soldier"] or coins > settings["money"]["range"][0]):
        yield "trees"  # they are the last resort against a knockout
    room = settings["pieces"]["cap"] * math.sqrt(len(part)) if len(part) > 1 else 0
    if pieces.keys() - {"soldier", "tower", "grave"} or pieces.total() > room:
        yield "pieces"
    for place in part:
        least, most = settings["money"]["range"] if place.get("piece") == "capital" else (0, 0)
        if not least <= place.get("money", 0) <= most:
            yield "money"


def _knockouts(land: dict[Cell, Json], regions: list[set[Cell]], prices: Json) -> Iterator[str]:
    """Generous to the attacker: no tower stops it. It still needs a unit a hex, and a knight for the capital."""
    soldier, knight = prices["soldier"], prices["knight"]
    for region in regions:
        pieces = [land[cell].get("piece") for cell in region]
        money = sum(land[cell].get("money", 0) for cell in region)
        money += (
            len(region)
            - pieces.count("grave")
            - pieces.count("tree")
            - pieces.count("soldier") * soldier["upkeep"]
        )
        upgrade = knight["cost"] - soldier["cost"]
        by_merging = pieces.count("soldier") + money // soldier["cost"] - 1
        by_paying = pieces.count("soldier") + (money - upgrade) // soldier["cost"] if money >= upgrade else 0
        front = {other for cell in region for other in _around(cell)} - region
        if money >= 0 and any(
            front & victim and len(victim) <= max(by_merging, by_paying) for victim in regions
        ):
            yield "knockout"


def _around(cell: Cell) -> list[Cell]:
    q, r = cell
    return [(q + 1, r), (q + 1, r - 1), (q, r - 1), (q - 1, r), (q - 1, r + 1), (q, r + 1)]


def _paths(land: set[Cell], start: Cell) -> dict[Cell, tuple[int, int]]:
    """For each hex within reach: its distance, and the number of shortest paths to it."""
    found, queue = {start: (0, 1)}, [start]
    for cell in queue:
        steps, ways = found[cell]
        for other in _around(cell):
            if other in land and other not in found:
                found[other] = (steps + 1, ways)
                queue.append(other)
            elif other in land and found[other][0] == steps + 1:
                found[other] = (steps + 1, found[other][1] + ways)
    return found


def _parts(cells: set[Cell]) -> list[set[Cell]]:
    parts, left = [], set(cells)
    while left:
        parts.append(set(_paths(left, min(left))))
        left -= parts[-1]
    return parts


def _betweenness(land: set[Cell], middle: Cell) -> float:
    via, others, through = _paths(land, middle), land - {middle}, 0.0
    for start in others:
        for end, (steps, ways) in _paths(land, start).items():
            if end != middle and via[start][0] + via[end][0] == steps:
                through += via[start][1] * via[end][1] / ways
    return through / (len(others) * (len(others) - 1))
