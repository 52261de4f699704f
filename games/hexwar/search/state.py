"""Hexwar as a search sees it: the rest of one player's turn, and the way into the next.

It is made from what is on the board and nothing else, so it cannot know where trees will spread.
"""

from dataclasses import dataclass, replace

import numpy as np

from ai.arrays import Array, Floats, Ints, Json
from ai.kernel import kernel, lean_kernel
from ai.messages import N_
from ai.schema import unknown
from ai.search.candidate_turns import Judgement
from games.hexwar import moves, upkeep
from games.hexwar.records import BUY_TOWER, CAPITAL, END_TURN, HEX, IDLE, NOBODY, TOWER, Order, copy_of
from games.hexwar.search import evaluation, explanations
from games.hexwar.search.macro_moves import MAX_ORDERS, find_macro_moves, order_in, pack, unpack

_WEIGHTS = evaluation.COUNTS.names or ()
_IS_DANGER = np.isin(_WEIGHTS, ("exposed", "at_stake", "necks"))
_GUESSED_TREES = np.uint64(0)  # a seed of its own, which is not the game's


@dataclass(slots=True)
class TurnState:
    """`hexes` is never changed, only replaced, so clones share it. A move is a packed `MacroMove`."""

    hexes: Array
    neighbours: Ints
    rulebook: Array
    seat: int
    weights: Floats  # one for each of evaluation.COUNTS

    def clone(self) -> "TurnState":
        return TurnState(self.hexes, self.neighbours, self.rulebook, self.seat, self.weights)

    def legal(self) -> list[int]:
        codes: list[int] = find_macro_moves(self.hexes, self.neighbours, self.rulebook, self.seat).tolist()
        return codes

    def apply(self, move: int) -> None:
        before, self.hexes = self.hexes, np.empty(len(self.hexes), HEX)
        _carry_out(self.hexes, before, self.neighbours, self.rulebook, move)

    def preview_moves(self, most: int) -> tuple[list[int], list[float], list[int]]:
        """Tries the first `most` legal moves in one call. It returns them, and each one's value and key."""
        codes, values, keys = _preview(
            self.hexes, self.neighbours, self.rulebook, self.seat, self.weights, most
        )
        return codes.tolist(), values.tolist(), keys.tolist()

    def value(self) -> float:
        return _evaluate(self.hexes, self.neighbours, self.rulebook, self.seat, self.weights)

    def key(self) -> int:
        return _hash(self.hexes)

    def value_for(self, seat: int) -> float:
        """What the player who has just moved leaves open is a gain for the others."""
        value: float = _evaluate(self.hexes, self.neighbours, self.rulebook, seat, self.weights)
        if seat != self.seat:
            value -= evaluation.weigh(self._counts(), self.weights * _IS_DANGER)
        return value

    def judged_by(self, judgement: Judgement) -> "TurnState":
        weights = self.weights.copy()
        for name, weight in judgement.items():
            if name not in _WEIGHTS:
                raise ValueError(unknown(N_("weight"), name, _WEIGHTS))
            weights[_WEIGHTS.index(name)] = weight
        return replace(self, weights=weights)

    def next_turn(self) -> "TurnState | None":
        rivals = sorted(set(self.hexes["owner"][self.hexes["piece"] == CAPITAL].tolist()) - {self.seat})
        if not rivals:
            return None
        seat = next((rival for rival in rivals if rival > self.seat), rivals[0])
        hexes = copy_of(self.hexes)
        upkeep.begin_turn(hexes, self.neighbours, self.rulebook, seat, _GUESSED_TREES, 0)
        return replace(self, hexes=hexes, seat=seat)

    def commands(self, move: int | None) -> list[Order]:
        if move is None:
            return [Order(END_TURN)]
        macro = unpack(move)
        rank = int(self.hexes["piece"][macro.source])
        orders = (Order(*order_in(macro, rank, number)) for number in range(MAX_ORDERS))
        return [order for order in orders if order.action != IDLE]

    def describe(self, move: int) -> Json:
        macro = unpack(move)
        region = int(self.hexes[macro.source]["region"])
        source = macro.source if self.hexes[macro.source]["ready"] else region
        label = explanations.name(self.hexes, macro)
        return {"label": label, "source": source, "target": macro.target, "piece": macro.piece}

    def explain(self, move: int | None) -> str:
        if move is None:
            return N_("Nothing more is worth what it costs, so end the turn.")
        future = self.clone()
        future.apply(move)
        gains = (future._counts() - self._counts()) * self.weights
        return explanations.reason(self.hexes, future.hexes, unpack(move), gains)

    def warm_up(self) -> None:
        """Calls every kernel once."""
        self.preview_moves(1)
        self.legal()
        self.value()
        self.value_for(1 - min(self.seat, 1))
        self.key()
        self.explain(pack(BUY_TOWER, 0, 0, TOWER, NOBODY))

    def _counts(self) -> Floats:
        return evaluation.count(self.hexes, self.neighbours, self.rulebook, self.seat)


@kernel
def _carry_out(hexes: Array, before: Array, neighbours: Ints, rulebook: Array, move: int) -> None:
    """Writes into `hexes` the position that a move leads to from `before`."""
    for at in range(len(hexes)):
        hexes[at] = before[at]
    macro = unpack(move)
    rank = hexes[macro.source].piece
    for number in range(MAX_ORDERS):
        action, source, target = order_in(macro, rank, number)
        if action != IDLE:
            moves.apply(hexes, neighbours, rulebook, action, source, target)


@kernel
def _preview(
    hexes: Array, neighbours: Ints, rulebook: Array, seat: int, weights: Floats, most: int
) -> tuple[Ints, Floats, Ints]:
    codes = find_macro_moves(hexes, neighbours, rulebook, seat)[:most]
    values, keys, future = np.full(len(codes), 0.0), np.full(len(codes), 0), np.empty(len(hexes), HEX)
    for number in range(len(codes)):
        _carry_out(future, hexes, neighbours, rulebook, codes[number])
        values[number], keys[number] = _evaluate(future, neighbours, rulebook, seat, weights), _hash(future)
    return codes, values, keys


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
