"""One game from first move to last: whose turn it is, undo, and who has won."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from ai.arrays import Array, Ints
from ai.persona import StyleAverage
from games.hexwar import endgame, moves, regions, styles, upkeep
from games.hexwar.board import Board
from games.hexwar.records import (
    BUY_SOLDIER,
    BUY_TOWER,
    CAPITAL,
    EMPTY,
    END_TURN,
    GRAVE,
    HINTED,
    NEXT_REGION,
    NOBODY,
    RESIGN,
    TREE,
    UNDO,
    UPGRADE,
    Order,
    copy_of,
    from_bytes,
)
from games.hexwar.rules import Rules


class BattleEvent(NamedTuple):
    """Something that an order caused. `value` is a sum of money, or the hex that a unit came from, or NOBODY."""

    kind: str
    seat: int
    at: int = NOBODY
    value: int = NOBODY


# A move's order, and the cursor, `most_units` and `playing` before it. A named tuple would be slower to make.
PastMove: TypeAlias = tuple[Sequence[int], int, int, list[int]]


class Battle:
    """`key` seeds the spread of trees. `people` are the seats of human players, who never concede.

    `hexes` is a blank array to play on, for a caller that keeps many battles in one.
    """

    def __init__(
        self,
        board: Board,
        rules: Rules,
        key: int = 0,
        people: Collection[int] = (),
        hexes: Array | None = None,
    ) -> None:
        self.board = board
        self.rules = rules
        self.rulebook = rules.record()
        self.people = frozenset(people)
        self.hexes = board.hexes(hexes)
        self.seat, self.turn = 0, 1
        self.playing = list(range(board.players))
        self.leaders: list[int] = []  # once it is over: the winner, or those who drew
        self.ending = ""  # once it is over: how it ended
        self.habits = [StyleAverage(styles.STYLES) for _ in self.playing]
        self.history = np.zeros((rules.turn_limit + 1, board.players), np.int16)  # hexes held after each turn
        self.history[0] = self.territory()
        self.past: list[PastMove] = []  # the moves of this turn
        self.most_units = 0  # the most that the seat has had at once in this turn
        self.cursor = NOBODY  # see moves.py
        self._hinted: int | None = None  # the place in `past` of the first move that followed a hint
        self._key = np.uint64(key)
        self._move: tuple[Sequence[int], Sequence[int]] | None = None  # the latest order, if it was a move
        self._events: list[BattleEvent] = []  # those that are neither the move's nor the upkeep's
        self._earlier: list[bytes] = []  # `hexes` before each of `past`, as far as anyone has asked
        self._before_upkeep = b""  # `hexes` before the upkeep, if the latest order began a turn
        regions.update_all(*self.position)
        self._begin_turn()

    @property
    def position(self) -> tuple[Array, Ints, Array]:
        """The first three arguments of most kernels."""
        return self.hexes, self.board.neighbours, self.rulebook

    @property
    def region(self) -> int:
        """The region that a brain is deciding for, or NOBODY once it has visited them all."""
        return NOBODY if self.cursor == NOBODY else int(self.hexes["region"][self.cursor])

    @property
    def events(self) -> list[BattleEvent]:
        """What the latest order caused. Most of it is worked out only now, since few callers want it."""
        if self._move:
            return [_event_of(self.seat, *self._move), *self._events]
        if not self._before_upkeep:
            return self._events
        before = from_bytes(self._before_upkeep)
        gains = self.hexes["money"] - before["money"]
        dead = (self.hexes["piece"] == GRAVE) & (before["piece"] != GRAVE)
        return [
            *self._events,
            BattleEvent("turn", self.seat),
            *(BattleEvent("income", self.seat, int(at), int(gains[at])) for at in gains.nonzero()[0]),
            *(BattleEvent("starve", self.seat, int(at)) for at in dead.nonzero()[0]),
        ]

    def territory(self) -> Ints:
        """Counts the hexes of each seat."""
        return np.bincount(self.hexes["owner"] + 1, minlength=self.history.shape[1] + 1)[1:]

    def clone(self) -> "Battle":
        """Makes a copy to try moves on. The copy cannot undo earlier moves, and does not measure styles."""
        copied = object.__new__(Battle)  # `copy.copy` takes longer than all the rest
        copied.__dict__ = self.__dict__.copy()
        copied.hexes, copied.history = copy_of(self.hexes), self.history.copy()
        copied.past, copied.habits, copied.cursor = [], [], NOBODY
        copied._earlier = [self.hexes.tobytes()]
        return copied

    def earlier_hexes(self) -> list[Array]:
        """Returns the position before each move of this turn. It plays them again, since storing them is costly."""
        for order, _, _, playing in self.past[len(self._earlier) - 1 : -1]:
            again = self.clone()
            again.hexes, again.playing, again.ending = from_bytes(self._earlier[-1]), playing, ""
            again.obey(Order(*order))
            self._earlier.append(again.hexes.tobytes())
        return [from_bytes(hexes) for hexes in self._earlier[: len(self.past)]]

    def obey(self, order: Order) -> None:
        """Carries out an order of the seat whose turn it is. An illegal one does nothing."""
        if not self.ending:
            request = (0, len(self.hexes), self.seat, self.cursor, *order)
            [effect] = moves.carry_out(*self.position, np.array([request], np.int64)).tolist()
            self.follow_up(order, effect)

    def follow_up(self, order: Sequence[int], effect: Sequence[int]) -> None:
        """Does the rest of `obey`, once `moves.carry_out` has had its `effect` on the hexes."""
        cursor, units, owner, _, fallen = effect
        self._move, self._events, self._before_upkeep = None, [], b""
        if units != NOBODY:
            self.past.append((order, self.cursor, self.most_units, self.playing))
            self._move, self.cursor, self.most_units = (order, effect), cursor, max(self.most_units, units)
            if fallen and owner in self.playing:
                self._retire([owner], "fall")
                if self.ending:
                    self._measure_turn()
            return
        action, self.cursor = order[0], cursor
        if action == END_TURN or (action == NEXT_REGION and cursor == NOBODY):
            self._end_turn()
        elif action == UNDO and self.past:
            self.hexes[:] = self.earlier_hexes()[-1]
            del self._earlier[len(self.past) :]
            _, self.cursor, self.most_units, self.playing = self.past.pop()
            self._events.append(BattleEvent("undo", self.seat))
            if self._hinted == len(self.past):
                self._hinted = None
        elif action == HINTED and self._hinted is None:
            self._hinted = len(self.past)
        elif action == RESIGN:
            self._retire([self.seat], "resign")
            if not self.ending:
                self._end_turn()

    def _begin_turn(self) -> None:
        self._before_upkeep = self.hexes.tobytes()
        self.cursor, self.most_units = upkeep.begin_turn(*self.position, self.seat, self._key, self.turn)
        self.past, self._earlier, self._hinted = [], [self.hexes.tobytes()], None

    def _measure_turn(self) -> None:
        """A turn with a hinted move is not measured, since styles belong to whole turns."""
        if self._hinted is not None:
            self._events.append(BattleEvent("hinted", self.seat))
        elif self.habits:
            first = from_bytes(self._earlier[0])
            self.habits[self.seat].add(
                *styles.measure_turn(first, *self.position, self.seat, self.most_units)
            )

    def _end_turn(self) -> None:
        if self.seat in self.playing:
            self._measure_turn()
        territory = self.history[self.turn] = self.territory()
        leader = int(territory.argmax())
        if territory[leader] >= self.rules.concede_share * len(self.hexes):
            self._concede_to(leader)
        if not self.ending and self.playing[-1] <= self.seat:
            self._review(leader)
        later = [seat for seat in self.playing if seat > self.seat]
        if not self.ending:
            self.seat, self.turn = (later[0], self.turn) if later else (self.playing[0], self.turn + 1)
            self._begin_turn()

    def _review(self, leader: int) -> None:
        """Ends the game if it is not worth another turn. It is called after all players have moved."""
        history, rules = self.history[: self.turn + 1], self.rules
        if endgame.turns_on_top(history, len(self.hexes), rules) >= rules.hopeless.turns:
            self._concede_to(leader)
        if not self.ending and self.turn == rules.turn_limit:
            self._finish("limit")
        if not self.ending and endgame.turns_stuck(history, rules) >= rules.deadlock.turns:
            self._finish("deadlock")

    def _concede_to(self, leader: int) -> None:
        self._retire([seat for seat in self.playing if seat not in {leader, *self.people}], "concede")

    def _retire(self, seats: list[int], how: str) -> None:
        """Removes players and frees their land. The game ends when one player is left, or no human is."""
        self.playing = [seat for seat in self.playing if seat not in seats]
        self._events += [BattleEvent(how, seat) for seat in seats]
        if len(self.playing) == 1 or (self.people and self.people.isdisjoint(self.playing)):
            self._finish(how)
        elif seats:
            abandoned = np.isin(self.hexes["owner"], seats)
            self.hexes["piece"][abandoned & (self.hexes["piece"] != TREE)] = EMPTY
            self.hexes["owner"][abandoned] = self.hexes["region"][abandoned] = NOBODY
            self.hexes["ready"][abandoned] = 0
            regions.update_all(*self.position)

    def _finish(self, how: str) -> None:
        territory = self.history[self.turn] = self.territory()
        most = max(territory[seat] for seat in self.playing)
        self.leaders = [seat for seat in self.playing if territory[seat] == most]
        self.ending = how


def _event_of(seat: int, order: Sequence[int], effect: Sequence[int]) -> BattleEvent:
    (action, source, target), (_, _, owner, piece, _) = order, effect
    if owner != seat:
        kind = "sack" if piece == CAPITAL else "conquer"
    elif action in (UPGRADE, BUY_TOWER):
        kind = "upgrade" if action == UPGRADE else "build"
    else:
        kind = "move" if piece == EMPTY else "clear" if piece in (GRAVE, TREE) else "merge"
    return BattleEvent(kind, seat, target, NOBODY if action == BUY_SOLDIER else source)
