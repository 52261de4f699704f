"""Map files: reading, checking and writing them."""

from typing import Annotated, Literal

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from ai.messages import N_
from ai.schema import DefinitionError, Schema, keyword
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
            problem = N_(
                "a map has {value} to {limit:,} hexes, not {count:,}",
                value=2 * MIN_PLAYERS,
                limit=MAX_HEXES,
                count=len(self.hexes),
            )
            raise DefinitionError(problem, ("hexes",))
        self._check_each_hex()
        board = self.board()
        islands = grid.parts_of(grid.graph_of(board.neighbours))
        if len(islands) > 1:
            raise self._fault(min(reversed(islands), key=len)[0], N_("is cut off from the rest of the board"))
        self._check_capitals(board)
        self._check_owners(board)
        return self

    def _check_each_hex(self) -> None:
        seen = set()
        for number, place in enumerate(self.hexes):
            if (place.q, place.r) in seen:
                raise self._fault(number, N_("is listed twice"))
            seen.add((place.q, place.r))
            if not 0 <= place.owner < MAX_PLAYERS:
                raise self._fault(
                    number,
                    N_(
                        "has owner {owner}; owners are 0 to {limit}", owner=place.owner, limit=MAX_PLAYERS - 1
                    ),
                )
            if not 0 <= place.money <= MAX_MONEY:
                raise self._fault(
                    number,
                    N_(
                        "has money {money}; a treasury holds 0 to {limit:,}",
                        money=place.money,
                        limit=MAX_MONEY,
                    ),
                )
            if place.money and place.piece != "capital":
                raise self._fault(number, N_("has money, which only a capital can hold"))

    def _check_capitals(self, board: Board) -> None:
        for holding in board.holdings:
            capitals = [number for number in holding if board.pieces[number] == CAPITAL]
            if len(holding) == 1 and capitals:
                raise self._fault(holding[0], N_("has a capital but touches no other hex of its owner"))
            if len(holding) > 1 and not capitals:
                raise self._fault(
                    holding[0], N_("is in a region of {count} hexes with no capital", count=len(holding))
                )
            if len(capitals) > 1:
                raise self._fault(
                    capitals[1],
                    N_("has a second capital in the region of {cell}", cell=board.cells[capitals[0]]),
                )

    def _check_owners(self, board: Board) -> None:
        if board.players < MIN_PLAYERS:
            raise DefinitionError(
                "a map needs at least {min_players} owners", ("hexes",), min_players=MIN_PLAYERS
            )
        for owner in range(board.players):
            if not (board.owners == owner).any():
                problem = N_(
                    "has owner {players}, but owners count from 0 and no hex has owner {owner}",
                    players=board.players - 1,
                    owner=owner,
                )
                raise self._fault(int(board.owners.argmax()), problem)
            if CAPITAL not in board.pieces[board.owners == owner]:
                problem = N_(
                    "belongs to owner {owner}, who has no region (two hexes that touch)", owner=owner
                )
                raise self._fault(int((board.owners == owner).argmax()), problem)

    def _fault(self, number: int, problem: str) -> DefinitionError:
        place = self.hexes[number]
        return DefinitionError(
            "hex ({q}, {r}) {problem}", ("hexes", number), q=place.q, r=place.r, problem=problem
        )


def players_on(map_file: MapFile) -> int | None:
    """None for a generated map, which seats any number."""
    return 1 + max(int(place["owner"]) for place in map_file.body["hexes"]) if map_file.body else None


def map_text(board: Board, about: str) -> str:
    """A map file, with one hex on each line."""
    return yaml_of(Heading(kind="map", game="hexwar", about=about), board.body()).decode()
