"""Maps: a grid of square tiles, written as rows of text."""

from typing import Annotated, Literal

import numpy as np
from pydantic import BeforeValidator, field_validator

from ai.arrays import Array
from ai.messages import N_
from ai.navigation import Graph, dijkstra
from ai.schema import Schema, keyword
from games.engine.kernels.tiles import read_rows

FLOOR, COVER, ENERGY, AMMO, PLAYER, ALLY, GATE = ".o+a12x"
OBSTACLES = WALL, CRATES, TREE = "#=%"  # they differ in looks only
LEGEND = FLOOR + OBSTACLES + COVER + ENERGY + AMMO + PLAYER + ALLY + GATE
MAX_COLUMNS, MAX_ROWS = 40, 24
MAX_PLACES = 60  # covers and supplies together


class SquadMap(Schema):
    tiles: str
    look: Annotated[Literal["courtyard", "foundry", "glacier"], BeforeValidator(keyword)] = "courtyard"
    mode: Annotated[Literal["arena", "run"], BeforeValidator(keyword)] = "arena"

    @field_validator("tiles")
    @classmethod
    def _check(cls, text: str) -> str:
        rows = read_rows(text, LEGEND, MAX_COLUMNS, MAX_ROWS)
        tiles = walled(" ".join(rows))
        for mark, who in ((PLAYER, N_("the player")), (ALLY, N_("the ally"))):
            if (tiles == mark).sum() != 1:
                raise ValueError(
                    N_("a map needs exactly one {mark!r}, where {who} starts", mark=mark, who=who)
                )
        if GATE not in tiles:
            raise ValueError(N_("a map needs at least one {gate!r}, where enemies come from", gate=GATE))
        if np.isin(tiles, [COVER, ENERGY, AMMO]).sum() > MAX_PLACES:
            raise ValueError(N_("a map may have at most {limit} covers and supplies", limit=MAX_PLACES))
        # `scipy.ndimage.label` could do this too, but importing it takes forty times as long as the search.
        graph = Graph.from_grid(~np.isin(tiles, list(OBSTACLES)))
        reached = dijkstra(graph, int(np.flatnonzero(tiles == PLAYER)[0]))
        if cut_off := graph.positions.keys() - reached.keys():
            row, column = divmod(min(cut_off), tiles.shape[1])
            raise ValueError(N_("the player cannot reach row {row}, column {column}", row=row, column=column))
        return "\n".join(rows) + "\n"


def walled(text: str) -> Array:
    """Returns the tiles as a grid of characters, with a wall added all round."""
    return np.pad([list(row) for row in text.split()], 1, constant_values=WALL)
