"""Hexwar as a search sees it: the rest of one player's turn.

It is made from what is on the board and nothing else, so it cannot know where trees will spread.
"""

from dataclasses import dataclass

import numpy as np

from ai.arrays import Array, Floats, Ints, Json
from ai.kernel import kernel, lean_kernel
from ai.messages import N_
from games.hexwar import moves
from games.hexwar.records import BUY_TOWER, END_TURN, NOBODY, TOWER, Order, copy_of
from games.hexwar.search import evaluation, explanations
from games.hexwar.search.macro_moves import MacroMove, Row, find_macro_moves, orders_of

MAX_MACRO_MOVES = 200  # no search is broader


@dataclass(slots=True)
class TurnState:
    """`hexes` is never changed, only replaced, so clones share it."""

    hexes: Array
    neighbours: Ints
    rulebook: Array
    seat: int
    weights: Floats  # one for each of evaluation.COUNTS

    def clone(self) -> "TurnState":
        return TurnState(self.hexes, self.neighbours, self.rulebook, self.seat, self.weights)

    def legal(self) -> list[Row]:
        return find_macro_moves(self.hexes, self.neighbours, self.rulebook, self.seat, MAX_MACRO_MOVES)

    def apply(self, move: Row) -> None:
        self.hexes = copy_of(self.hexes)
        _carry_out(self.hexes, self.neighbours, self.rulebook, move)

    def value(self) -> float:
        return _evaluate(self.hexes, self.neighbours, self.rulebook, self.seat, self.weights)

    def key(self) -> int:
        return _hash(self.hexes)

    def commands(self, move: Row | None) -> list[Order]:
        return [Order(END_TURN)] if move is None else list(map(Order._make, orders_of(self.hexes, move)))

    def describe(self, move: Row) -> Json:
        macro = MacroMove(*move)
        region = int(self.hexes[macro.source]["region"])
        source = macro.source if self.hexes[macro.source]["ready"] else region
        label = explanations.name(self.hexes, macro)
        return {"label": label, "source": source, "target": macro.target, "piece": macro.piece}

    def explain(self, move: Row | None) -> str:
        if move is None:
            return N_("Nothing more is worth what it costs, so end the turn.")
        future = self.clone()
        future.apply(move)
        gains = (future._counts() - self._counts()) * self.weights
        return explanations.reason(self.hexes, future.hexes, MacroMove(*move), gains)

    def warm_up(self) -> None:
        """Calls every kernel once."""
        tower = (BUY_TOWER, 0, 0, TOWER, NOBODY)
        self.legal()
        self.value()
        self.key()
        self.commands(tower)
        self.explain(tower)

    def _counts(self) -> Floats:
        return evaluation.count(self.hexes, self.neighbours, self.rulebook, self.seat)


@kernel
def _carry_out(hexes: Array, neighbours: Ints, rulebook: Array, macro: Row) -> None:
    for action, source, target in orders_of(hexes, macro):
        moves.apply(hexes, neighbours, rulebook, action, source, target)


@kernel
def _evaluate(hexes: Array, neighbours: Ints, rulebook: Array, seat: int, weights: Floats) -> float:
    return evaluation.weigh(evaluation.count(hexes, neighbours, rulebook, seat), weights)


@lean_kernel
def _hash(hexes: Array) -> int:
    """Hashes everything that tells two positions apart, with the FNV-1a algorithm."""
    digest = np.uint64(0xCBF29CE484222325)
    for place in hexes:
        code = (place.owner - NOBODY) + 8 * (place.piece + 8 * (place.ready + 2 * place.money))
        digest = (digest ^ np.uint64(code)) * np.uint64(0x100000001B3)
    return int(digest >> np.uint64(1))
