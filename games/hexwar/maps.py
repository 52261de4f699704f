"""Map files: reading, checking and writing them."""

from typing import Annotated, Literal

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from ai.arrays import Json
from ai.messages import N_
from ai.schema import DefinitionError, Schema, keyword, parse
from games.engine.files.documents import Heading, yaml_of
from games.engine.setup import MapFile
from games.hexwar import grid
from games.hexwar.board import Board
from games.hexwar.records import CAPITAL, MAX_PLAYERS, MIN_PLAYERS, PIECES
from games.hexwar.rules import MAX_HEXES, MAX_MONEY

MAX_COORDINATE = 1000

PieceName = Literal["soldier", "knight", "king", "tower", "capital", "grave", "tree", "empty"]


class MapHex(Schema):
    q: int = Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)
    r: int = Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)
    owner: int
    piece: Annotated[PieceName, BeforeValidator(keyword)] = "empty"
    money: int = 0


class HexMap(Schema):
    hexes: tuple[MapHex, ...]

    def board(self) -> Board:
        return Board(
            cells=[(place.q, place.r) for place in self.hexes],
            owners=np.array([place.owner for place in self.hexes]),
            pieces=np.array([PIECES.index(place.piece) for place in self.hexes]),
            money=np.array([place.money for place in self.hexes]),
        )

    @model_validator(mode="after")
    def _check(self) -> "HexMap":
        if not 2 * MIN_PLAYERS <= len(self.hexes) <= MAX_HEXES:
            limits = {"least": 2 * MIN_PLAYERS, "most": MAX_HEXES, "count": len(self.hexes)}
            raise DefinitionError("a map has {least} to {most:,} hexes, not {count:,}", ("hexes",), **limits)
        self._check_each_hex()
        board = self.board()
        islands = grid.parts_of(grid.graph_of(board.neighbours))
        if len(islands) > 1:
            raise self._error(min(reversed(islands), key=len)[0], N_("is cut off from the rest of the board"))
        self._check_capitals(board)
        self._check_owners(board)
        return self

    def _check_each_hex(self) -> None:
        seen = set()
        for number, place in enumerate(self.hexes):
            if (place.q, place.r) in seen:
                raise self._error(number, N_("is listed twice"))
            seen.add((place.q, place.r))
            if not 0 <= place.owner < MAX_PLAYERS:
                problem = N_("has owner {owner}; owners are 0 to {limit}")
                raise self._error(number, problem.format(owner=place.owner, limit=MAX_PLAYERS - 1))
            if not 0 <= place.money <= MAX_MONEY:
                problem = N_("has money {money}; a treasury holds 0 to {limit:,}")
                raise self._error(number, problem.format(money=place.money, limit=MAX_MONEY))
            if place.money and place.piece != "capital":
                raise self._error(number, N_("has money, which only a capital can hold"))

    def _check_capitals(self, board: Board) -> None:
        for holding in board.holdings:
            capitals = [number for number in holding if board.pieces[number] == CAPITAL]
            if len(holding) == 1 and capitals:
                raise self._error(holding[0], N_("has a capital but touches no other hex of its owner"))
            if len(holding) > 1 and not capitals:
                problem = N_("is in a region of {count} hexes with no capital", count=len(holding))
                raise self._error(holding[0], problem)
            if len(capitals) > 1:
                problem = N_("has a second capital in the region of {cell}", cell=board.cells[capitals[0]])
                raise self._error(capitals[1], problem)

    def _check_owners(self, board: Board) -> None:
        if board.players < MIN_PLAYERS:
            raise DefinitionError("a map needs at least {count} owners", ("hexes",), count=MIN_PLAYERS)
        for owner in range(board.players):
            owned = board.owners == owner
            if not owned.any():
                problem = N_("has owner {highest}, but owners count from 0 and no hex has owner {owner}")
                problem = problem.format(highest=board.players - 1, owner=owner)
                raise self._error(int(board.owners.argmax()), problem)
            if CAPITAL not in board.pieces[owned]:
                problem = N_("belongs to owner {owner}, who has no region (two hexes that touch)")
                raise self._error(int(owned.argmax()), problem.format(owner=owner))

    def _error(self, number: int, problem: str) -> DefinitionError:
        place = self.hexes[number]
        return DefinitionError(
            "hex ({q}, {r}) {problem}", ("hexes", number), q=place.q, r=place.r, problem=problem
        )


def read_board(body: Json | None) -> Board:
    return parse(HexMap, body).board()


def players_on(map_file: MapFile) -> int | None:
    """Counts the seats of a map. A generated map seats any number, so it gives None."""
    return 1 + max(int(place["owner"]) for place in map_file.body["hexes"]) if map_file.body else None


def map_text(board: Board, about: str) -> str:
    """Writes a map file, with one hex on each line."""
    heading = yaml_of(Heading(kind="map", game="hexwar", about=about), {"hexes": []}).decode()
    # PyYAML would take five times as long as making the map. A hex holds only numbers and our own names.
    hexes = (", ".join(f"{key}: {value}" for key, value in place.items()) for place in board.body()["hexes"])
    return heading.removesuffix(" []\n") + "".join(f"\n- {{{place}}}" for place in hexes) + "\n"
