"""The numbers of data/hexwar/rules.yaml, with the ranges in which they make sense."""

from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from ai.arrays import Array
from ai.messages import N_
from ai.schema import DefinitionError, Schema
from games.hexwar.records import PIECES

MIN_GENERATED_HEXES, MAX_HEXES = 20, 2000
MAX_MONEY = 10_000


def _ordered(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] > span[1]:
        raise ValueError(N_("write the smaller number first: [{low}, {high}]", low=span[1], high=span[0]))
    return span


Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=-1000, le=1000)]
Coins = Annotated[int, Field(ge=0, le=MAX_MONEY)]
_Count = Annotated[int, Field(ge=MIN_GENERATED_HEXES, le=MAX_HEXES)]
_Patch = Annotated[int, Field(ge=2, le=MAX_HEXES)]
HexRange = Annotated[tuple[_Count, _Count], AfterValidator(_ordered)]


class Piece(Schema):
    cost: Coins = 0
    upkeep: Coins = 0
    strength: int = Field(ge=1, le=9)


class Pieces(Schema):
    soldier: Piece
    knight: Piece
    king: Piece
    tower: Piece
    capital: Piece

    @model_validator(mode="after")
    def _nothing_is_free(self) -> "Pieces":
        if not 0 < self.soldier.cost < self.knight.cost < self.king.cost or not self.tower.cost:
            raise DefinitionError(
                "a soldier and a tower must cost something, and each rank more than the last"
            )
        if not self.capital.strength <= self.soldier.strength < self.knight.strength < self.king.strength:
            raise DefinitionError(
                "each rank must be stronger than the last, and a capital no stronger than any"
            )
        return self


class Tactics(Schema):
    """What the skills look for in a hex to conquer."""

    join: float
    compact: float
    loot: float
    cut: float
    bold: float
    timid: float
    thrift: float


class EvaluationWeights(Schema):
    """How much a search values having one more of each of these than its rivals have."""

    alive: Weight
    land: Weight
    income: Weight
    coins: Weight
    army: Weight
    upkeep: Weight
    regions: Weight
    heartland: Weight
    exposed: Weight
    at_stake: Weight
    necks: Weight


class Rewards(Schema):
    """For training. The defaults are for old replays, whose rules have no such table."""

    win: float = 1
    loss: float = 0
    land: float = 0
    income: float = 0
    upkeep: float = 0
    coins: float = 0
    army: float = 0


class Sizes(Schema):
    small: HexRange
    medium: HexRange
    large: HexRange


class LandShape(Schema):
    walked: float = Field(ge=0.3, le=0.9)
    radius: float = Field(ge=1.1, le=4)
    sprawl: float = Field(ge=0.1, le=0.95)
    choke: float = Field(ge=0.1, le=1)


class Owners(Schema):
    dealt: float = Field(ge=0, le=0.7)  # with more, six equal shares would not fit the smallest board
    region_hexes: Annotated[tuple[_Patch, _Patch], AfterValidator(_ordered)]
    largest_region: _Patch


class Scatter(Schema):
    soldier: Share
    tower: Share
    grave: Share
    cap: float = Field(ge=0, le=10)


class Money(Schema):
    range: Annotated[tuple[Coins, Coins], AfterValidator(_ordered)]
    luck: Share
    compensation: float = Field(ge=0, le=100)


class Generation(Schema):
    sizes: Sizes
    layout: LandShape
    owners: Owners
    pieces: Scatter
    money: Money


class Hopeless(Schema):
    lead: float = Field(gt=1, le=100)
    turns: int = Field(ge=1, le=1000)


class Deadlock(Schema):
    hexes: int = Field(ge=0, le=MAX_HEXES)
    turns: int = Field(ge=1, le=1000)


class Basics(Schema):
    """The rules that drawing needs. They stand apart so that old replays still play if the others change."""

    pieces: Pieces
    concede_share: float = Field(gt=0.5, le=1)
    hopeless: Hopeless
    deadlock: Deadlock
    turn_limit: int = Field(ge=1, le=1000)

    def table(self, column: str) -> list[int]:
        """Lists the `cost`, `upkeep` or `strength` of each piece, by its code."""
        return [getattr(getattr(self.pieces, name, None), column, 0) for name in PIECES]


_RULEBOOK = np.dtype(
    [(column, np.int64, (len(PIECES),)) for column in Piece.model_fields]
    + [(name, np.float64) for name in (*Tactics.model_fields, "tree_spread")]
)


class Rules(Basics):
    tree_spread: Share
    tactics: Tactics
    judgement: EvaluationWeights
    generation: Generation
    rewards: Rewards = Rewards()

    def record(self) -> Array:
        """Returns the numbers as an array of one record, which kernels can read by name."""
        tables = [self.table(column) for column in Piece.model_fields]
        return np.array([(*tables, *self.tactics.model_dump().values(), self.tree_spread)], _RULEBOOK)
