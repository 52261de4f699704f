"""Maps: a grid of square tiles, written as rows of text."""

from typing import Annotated, Literal

import numpy as np
from pydantic import BeforeValidator, field_validator

from ai.arrays import Array
from ai.navigation import Graph, dijkstra
from ai.schema import Schema, keyword
from games.engine.tiles import read_rows

FLOOR, COVER, ENERGY, AMMO, PLAYER, ALLY, GATE = ".o+a12x"
OBSTACLES = WALL, CRATES, TREE = "#=%"  # they differ in looks only
LEGEND = FLOOR + OBSTACLES + COVER + ENERGY + AMMO + PLAYER + ALLY + GATE
MAX_COLUMNS, MAX_ROWS = 40, 24
MAX_PLACES = 60  # covers and supplies together


class SquadMap(Schema):
    tiles: str
    look: Annotated[Literal["courtyard", "foundry", "glacier"], BeforeValidator(keyword)] = "courtyard"

    @field_validator("tiles")
    @classmethod
    def _check(cls, text: str) -> str:
        rows = read_rows(text, LEGEND, MAX_COLUMNS, MAX_ROWS)
        tiles = walled(" ".join(rows))
        for mark, who in ((PLAYER, "player"), (ALLY, "ally")):
            if (tiles == mark).sum() != 1:
                raise ValueError(f"a map needs exactly one {mark!r}, where the {who} starts")
        if GATE not in tiles:
            raise ValueError(f"a map needs at least one {GATE!r}, where enemies come from")
        if np.isin(tiles, [COVER, ENERGY, AMMO]).sum() > MAX_PLACES:
            raise ValueError(f"a map may have at most {MAX_PLACES} covers and supplies")
        graph = Graph.from_grid(~np.isin(tiles, list(OBSTACLES)))
        reached = dijkstra(graph, int(np.flatnonzero(tiles == PLAYER)[0]))
        if cut_off := graph.positions.keys() - reached.keys():
            row, column = divmod(min(cut_off), tiles.shape[1])
            raise ValueError(f"the player cannot reach row {row}, column {column}")
        return "\n".join(rows) + "\n"


def walled(text: str) -> Array:
    """[row, column] of characters, with a wall all round."""
    return np.pad([list(row) for row in text.split()], 1, constant_values=WALL)
