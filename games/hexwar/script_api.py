"""What a Python brain's `control` sees: the position, and the real rules to try moves with."""

import functools
import reprlib
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ai.arrays import Ints
from ai.influence import InfluenceMap
from ai.messages import N_
from ai.search.candidate_turns import Judgement
from games.engine.python.script_api import AnswerError
from games.hexwar import moves
from games.hexwar.battle import Battle
from games.hexwar.board import Board
from games.hexwar.records import (
    BUY_SOLDIER,
    BUY_TOWER,
    CAPITAL,
    END_TURN,
    HEX,
    MOVE,
    NOBODY,
    PIECES,
    UPGRADE,
    Order,
)
from games.hexwar.rules import Rules
from games.hexwar.search import HexSearch, TurnState
from games.hexwar.tactics.influence import own_and_enemy

MAX_MOVES = 1000  # in one turn: a unit can walk to and fro for ever

_ACTIONS = {
    "move": MOVE,
    "buy_soldier": BUY_SOLDIER,
    "buy_tower": BUY_TOWER,
    "upgrade": UPGRADE,
    "end_turn": END_TURN,
}


class Move(NamedTuple):
    """`source` is the hex of the unit that acts or, for a purchase, of the capital that pays."""

    action: str
    source: int = 0
    target: int = 0

    def __str__(self) -> str:
        words = {"move": f"move {self.source} to", "upgrade": "upgrade"}.get(self.action, f"{self.action} at")
        return self.action if self.action == "end_turn" else f"{words} {self.target}"


class Hex(NamedTuple):
    q: int
    r: int
    neighbours: tuple[int, ...]
    owner: int  # a seat, or -1
    piece: str
    ready: bool  # a unit that may still act in this turn
    region: int  # the hex of its capital, or -1 for a lone hex
    defence: int  # only a stronger unit can take it


class Region(NamedTuple):
    capital: int
    owner: int
    money: int
    size: int
    income: int
    upkeep: int


_END, _ACTION_NAMES = Move("end_turn"), {number: name for name, number in _ACTIONS.items()}


# A search meets the same moves and hexes again and again, and finding one is quicker than making it.
@functools.lru_cache(maxsize=2**15)
def _move(action: int, source: int, target: int) -> Move:
    return Move(_ACTION_NAMES[action], source, target)


@functools.lru_cache(maxsize=2**15)
def _hex(
    place: tuple[int, int, tuple[int, ...]], owner: int, piece: int, ready: int, region: int, defence: int
) -> Hex:
    return Hex(*place, owner, PIECES[piece], ready != 0, region, defence)


class Position:
    """A forward model. `apply` changes it, so try moves on a `clone`. A hex is named by its number."""

    __slots__ = ("_battle", "_hexes", "_judge", "_places")

    def __init__(
        self, battle: Battle, places: list[tuple[int, int, tuple[int, ...]]], judge: TurnState
    ) -> None:
        self._battle, self._places, self._judge = battle, places, judge
        self._hexes: list[Hex] | None = None

    @property
    def seat(self) -> int:
        """The player who moves next."""
        return self._battle.seat

    @property
    def turn(self) -> int:
        return self._battle.turn

    @property
    def playing(self) -> list[int]:
        return list(self._battle.playing)

    @property
    def winners(self) -> list[int]:
        """The list is empty until the game is over. After a draw it has more than one player."""
        return list(self._battle.leaders)

    @property
    def hexes(self) -> list[Hex]:
        if self._hexes is None:
            owners, pieces, ready, regions, defences = self._table()[:, :5].T.tolist()
            self._hexes = list(map(_hex, self._places, owners, pieces, ready, regions, defences))
        return self._hexes

    @property
    def regions(self) -> list[Region]:
        capitals = self._table()[self._battle.hexes["piece"] == CAPITAL].tolist()
        return [
            Region(region, owner, money, size, income, upkeep)
            for owner, _, _, region, _, money, size, income, upkeep, _ in capitals
        ]

    def influence(self, seat: int) -> InfluenceMap:
        """Each array has an entry for each hex."""
        hexes, neighbours, rulebook = self._battle.position
        return InfluenceMap(*own_and_enemy(hexes, neighbours, rulebook[0]["strength"], seat))

    def clone(self) -> "Position":
        return Position(self._battle.clone(), self._places, self._judge)

    def legal(self) -> list[Move]:
        """`end_turn` comes first. A game that is over has no moves."""
        battle = self._battle
        if battle.ending:
            return []
        return [_END, *map(_move, *moves.legal_orders(*battle.position, battle.seat).tolist())]

    def apply(self, move: Move) -> None:
        order = self._order_for(move)
        if order is None:
            raise ValueError(N_("{move} is not a legal move here", move=_shown(move)))
        self._battle.obey(order)
        self._hexes = None

    # The methods from here to `judged_by` are what `ai.search` needs.

    def promising(self) -> list[Move]:
        """Lists the first order of each macro move, the most promising first. `end_turn` is not among them."""
        state = self._turn_state()
        orders = [] if self._battle.ending else [state.commands(macro)[0] for macro in state.legal()]
        return [_move(*order) for order in dict.fromkeys(orders)]

    def value(self) -> float:
        return self._turn_state().value()

    def value_for(self, seat: int) -> float:
        return self._turn_state().value_for(seat)

    def key(self) -> tuple[int, int]:
        return self.seat, self._turn_state().key()

    def next_turn(self) -> "Position | None":
        later = self.clone()
        later._battle.obey(Order(END_TURN))
        return None if later._battle.ending else later

    def judged_by(self, judgement: Judgement) -> "Position":
        return Position(self._battle.clone(), self._places, self._judge.judged_by(judgement))

    def _table(self) -> Ints:
        """The hexes' records as rows of numbers, which are quicker to read."""
        return self._battle.hexes.view(np.int64).reshape(len(self._places), -1)

    def _turn_state(self) -> TurnState:
        return replace(self._judge, hexes=self._battle.hexes, seat=self.seat)

    def _order_for(self, move: Any) -> Order | None:
        match move:
            case ("end_turn", *_) | "end_turn" if not self._battle.ending:
                return Order(END_TURN)
            case (str(action), int() | np.integer() as source, int() | np.integer() as target):
                order = Order(_ACTIONS.get(action, 0), int(source), int(target))
                on_board = 0 <= min(order[1:]) <= max(order[1:]) < len(self._places)
                if on_board and moves.is_legal(*self._battle.position, self.seat, *order):
                    return None if self._battle.ending else order
        return None


class View(NamedTuple):
    me: int  # its seat
    board: Position
    moves: list[Move]
    rules: Rules
    senses: Any


class HexScriptApi:
    def __init__(self, static: tuple[dict[str, Any], list[tuple[Board, frozenset[int]]]]) -> None:
        rules, starts = static
        self._rules = Rules.model_validate(rules)
        # These have their own seed, so that a brain cannot foresee where trees will grow.
        self._battles = [Battle(board, self._rules, people=people) for board, people in starts]
        self._places = [_places(board.cells, board.neighbours) for board, _ in starts]
        self._judges = [
            HexSearch().start_state(battle.hexes, battle.board.neighbours, self._rules, 0)
            for battle in self._battles
        ]
        self._warm_up()

    def view(self, observation: Any, senses: Any) -> View:
        row, hexes, seat, turn, playing, history, self._moves_made = observation
        battle = self._battles[row].clone()
        battle.hexes = hexes.astype(np.int64).view(HEX)
        battle.seat, battle.turn, battle.playing, battle.history[:turn] = seat, turn, playing, history
        self._position = Position(battle, self._places[row], self._judges[row])
        return View(seat, self._position.clone(), self._position.legal(), self._rules, senses)

    def is_command(self, answer: Any) -> bool:
        """`upgrade` is both a skill and an action, so a move is known by its numbers."""
        parts = answer if isinstance(answer, list | tuple | set | frozenset) else [answer]
        return not all(isinstance(part, str | None) and part != "end_turn" for part in parts)

    def command(self, answer: Any) -> Order:
        order = Order(END_TURN) if answer is None else self._position._order_for(answer)
        if order is None:
            raise AnswerError(
                N_(
                    "control returned {shown}; it must return one of view.moves, or a skill",
                    shown=_shown(answer),
                )
            )
        if self._moves_made >= MAX_MOVES:
            raise AnswerError(N_("it made {limit:,} moves without ending its turn", limit=MAX_MOVES))
        return order

    def _warm_up(self) -> None:
        """Loads every kernel now. Later the time would count against the brain, and a confined one must compile."""
        position = Position(self._battles[0].clone(), self._places[0], self._judges[0])
        position.influence(0)
        for choice in (-1, 0):  # a move, and then the end of the turn
            if position.hexes and position.regions and not position.winners:
                position.apply(position.legal()[choice])
        self._judges[0].warm_up()


def _shown(move: Any) -> str:
    return str(move) if type(move) is Move else reprlib.repr(move)


def _places(cells: list[tuple[int, int]], neighbours: Ints) -> list[tuple[int, int, tuple[int, ...]]]:
    around = (tuple(other for other in others if other != NOBODY) for others in neighbours.tolist())
    return [(q, r, others) for (q, r), others in zip(cells, around, strict=True)]
