"""One game from first move to last: whose turn it is, undo, and who has won."""

import copy
from collections.abc import Collection
from typing import NamedTuple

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
    NEXT_REGION,
    NOBODY,
    RESIGN,
    TREE,
    UNDO,
    UPGRADE,
    Order,
    copy_of,
)
from games.hexwar.rules import Rules


class BattleEvent(NamedTuple):
    """Something that an order caused. `value` is a sum of money, or the hex that a unit came from, or NOBODY."""

    kind: str
    seat: int
    at: int = NOBODY
    value: int = NOBODY


class UndoState(NamedTuple):
    hexes: Array
    cursor: int
    most_units: int
    playing: list[int]


class Battle:
    """`key` seeds the spread of trees. `people` are the seats of human players, who never concede."""

    def __init__(self, board: Board, rules: Rules, key: int = 0, people: Collection[int] = ()) -> None:
        self.board = board
        self.rules = rules
        self.rulebook = rules.record()
        self.people = frozenset(people)
        self.hexes = board.hexes()
        self.seat, self.turn = 0, 1
        self.playing = list(range(board.players))
        self.leaders: list[int] = []  # once it is over: the winner, or those who drew
        self.ending = ""  # once it is over: how it ended
        self.events: list[BattleEvent] = []  # caused by the latest order
        self.habits = [StyleAverage(styles.STYLES) for _ in self.playing]
        self.history = np.zeros((rules.turn_limit + 1, board.players), np.int16)  # hexes held after each turn
        self.history[0] = self.territory()
        self.past: list[UndoState] = []  # before each move of this turn
        self.most_units = 0  # the most that the seat has had at once in this turn
        self.cursor = NOBODY  # a hex, not a region, so that the order of visits holds when regions join
        self._key = np.uint64(key)
        regions.update_regions(*self.position)
        self._begin_turn()

    @property
    def position(self) -> tuple[Array, Ints, Array]:
        """The first three arguments of most kernels."""
        return self.hexes, self.board.neighbours, self.rulebook

    @property
    def region(self) -> int:
        """The region that a brain is deciding for, or NOBODY once it has visited them all."""
        return NOBODY if self.cursor == NOBODY else int(self.hexes["region"][self.cursor])

    def territory(self) -> Ints:
        """Counts the hexes of each seat."""
        return np.bincount(self.hexes["owner"] + 1, minlength=self.history.shape[1] + 1)[1:]

    def clone(self) -> "Battle":
        """Makes a copy to try moves on. The copy cannot undo earlier moves, and does not measure styles."""
        copied = copy.copy(self)
        copied.hexes, copied.history = copy_of(self.hexes), self.history.copy()
        copied.past, copied.habits, copied.cursor = [], [], NOBODY
        return copied

    def obey(self, order: Order) -> None:
        """Carries out an order of the seat whose turn it is. An illegal one does nothing."""
        if self.ending:
            return
        self.events = []
        if order.action == NEXT_REGION and self.cursor != NOBODY:
            self._visit_next_region()
        if order.action == END_TURN or (order.action == NEXT_REGION and self.cursor == NOBODY):
            self._end_turn()
        elif order.action == UNDO and self.past:
            self.hexes, self.cursor, self.most_units, self.playing = self.past.pop()
            self.events.append(BattleEvent("undo", self.seat))
        elif order.action == RESIGN:
            self._retire([self.seat], "resign")
            if not self.ending:
                self._end_turn()
        elif moves.is_legal(*self.position, self.seat, *order):
            self._move(order)

    def _move(self, order: Order) -> None:
        before = self.hexes
        self.past.append(UndoState(before, self.cursor, self.most_units, self.playing))
        self.hexes = copy_of(before)
        moves.apply(*self.position, *order)
        self.most_units = max(self.most_units, styles.count_units(self.hexes, self.seat))
        if self.cursor != NOBODY and not moves.can_act(self.hexes, self.rulebook, self.region):
            self._visit_next_region()

        source = NOBODY if order.action == BUY_SOLDIER else order.source
        owner, piece = int(before["owner"][order.target]), int(before["piece"][order.target])
        self.events.append(
            BattleEvent(_event_kind(order, owner == self.seat, piece), self.seat, order.target, source)
        )
        if owner != self.seat and owner in self.playing and not self._has_region(owner):
            self._retire([owner], "fall")
            if self.ending:
                self._measure_turn()

    def _visit_next_region(self) -> None:
        self.cursor = moves.next_region(self.hexes, self.rulebook, self.seat, self.cursor)

    def _has_region(self, seat: int) -> bool:
        return CAPITAL in self.hexes["piece"][self.hexes["owner"] == seat]

    def _begin_turn(self) -> None:
        pieces, money = self.hexes["piece"].copy(), self.hexes["money"].copy()
        upkeep.begin_turn(*self.position, self.seat, self._key, self.turn)
        self.past = []
        self.most_units = styles.count_units(self.hexes, self.seat)
        self.cursor = moves.next_region(self.hexes, self.rulebook, self.seat, NOBODY)

        gains = self.hexes["money"] - money
        dead = (self.hexes["piece"] == GRAVE) & (pieces != GRAVE)
        self.events.append(BattleEvent("turn", self.seat))
        self.events += [
            BattleEvent("income", self.seat, int(at), int(gains[at])) for at in gains.nonzero()[0]
        ]
        self.events += [BattleEvent("starve", self.seat, int(at)) for at in dead.nonzero()[0]]

    def _measure_turn(self) -> None:
        if self.habits:
            first = self.past[0].hexes if self.past else self.hexes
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
        self.events += [BattleEvent(how, seat) for seat in seats]
        if len(self.playing) == 1 or (self.people and self.people.isdisjoint(self.playing)):
            self._finish(how)
        elif seats:
            abandoned = np.isin(self.hexes["owner"], seats)
            self.hexes["piece"][abandoned & (self.hexes["piece"] != TREE)] = EMPTY
            self.hexes["owner"][abandoned] = self.hexes["region"][abandoned] = NOBODY
            self.hexes["ready"][abandoned] = 0
            regions.update_regions(*self.position)

    def _finish(self, how: str) -> None:
        territory = self.history[self.turn] = self.territory()
        self.leaders = [seat for seat in self.playing if territory[seat] == territory[self.playing].max()]
        self.ending = how


def _event_kind(order: Order, at_home: bool, piece: int) -> str:
    """Names the event of a move whose target held `piece`."""
    if not at_home:
        return "sack" if piece == CAPITAL else "conquer"
    if order.action in (UPGRADE, BUY_TOWER):
        return "upgrade" if order.action == UPGRADE else "build"
    return "move" if piece == EMPTY else "clear" if piece in (GRAVE, TREE) else "merge"
