"""The region and piece that a person has selected, and the orders that follow. Nothing here draws."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ai.arrays import Array
from ai.schema import parse
from games.engine.language import tr
from games.engine.setup import Setup
from games.hexwar import moves
from games.hexwar.records import (
    BUY_SOLDIER,
    BUY_TOWER,
    EMPTY,
    IDLE,
    KING,
    KNIGHT,
    MOVE,
    NOBODY,
    SOLDIER,
    TOWER,
    UPGRADE,
    Order,
)
from games.hexwar.rules import Basics, Rules
from games.hexwar.view.board_state import BoardState
from games.hexwar.view.names import who_can_take


@dataclass(frozen=True)
class Purchase:
    """Something for sale to the chosen region."""

    piece: int
    cost: int
    upkeep: int  # the upkeep that it adds
    possible: bool
    left: int  # what the treasury will hold next turn, after the purchase and its upkeep


class Selection:
    """The view sets `state` for each frame. Legal moves come from the same kernels that enforce them."""

    state: BoardState

    def __init__(self, setup: Setup, rules: Basics) -> None:
        self._setup = setup
        self._cost, self._upkeep, self._strength = map(rules.table, ("cost", "upkeep", "strength"))
        self.anchor = NOBODY  # a hex of the chosen region: unlike its capital, it survives a join
        self.action = IDLE  # what the next choice of a hex will do
        self.unit = NOBODY  # the hex of the unit that has been picked up
        self.orders: list[Order] = []  # given, and waiting for the match to take them
        self.complaint = ""  # why the latest choice did nothing

    @cached_property
    def _rulebook(self) -> Array:
        return parse(Rules, self._setup.rules).record()

    @property
    def region(self) -> int:
        mine = self.anchor != NOBODY and self.state.holders[self.anchor] == self.state.agent
        return self.state.region_of(self.anchor) if mine else NOBODY

    @property
    def held_piece(self) -> int | None:
        if self.action == MOVE:
            return self.state.piece_on(self.unit)
        return {BUY_SOLDIER: SOLDIER, BUY_TOWER: TOWER}.get(self.action)

    def put_down(self) -> None:
        self.action, self.unit, self.complaint = IDLE, NOBODY, ""

    def give(self, *orders: Order) -> None:
        self.put_down()
        self.orders = self.orders or list(orders)

    def next_region(self) -> int:
        """Selects and returns the next region that can still act, wrapping round. It returns NOBODY if none can."""
        position = (self.state.hexes, self._rulebook, self.state.seat)
        found = moves.next_region(*position, self.region)
        found = moves.next_region(*position, NOBODY) if found == NOBODY else found
        if found != NOBODY:
            self.put_down()
            self.anchor = found
        return found

    def region_can_act(self) -> bool:
        return self.region != NOBODY and moves.can_act(self.state.hexes, self._rulebook, self.region)

    def anything_left(self) -> bool:
        return moves.next_region(self.state.hexes, self._rulebook, self.state.seat, NOBODY) != NOBODY

    def targets(self, action: int) -> list[int]:
        """Lists the hexes on which `action` is legal for the selected region."""
        state, region = self.state, self.region
        if action == IDLE or region == NOBODY:
            return []
        position = (state.hexes, state.shape.neighbours, self._rulebook, state.seat)
        if action == UPGRADE:
            return [at for at in self._units() if moves.is_legal(*position, UPGRADE, at, at)]
        legal = moves.legal_targets(*position, action, self.unit if action == MOVE else region)
        return list(np.flatnonzero(legal).tolist())

    def offer(self, action: int, pointed: int = NOBODY) -> Purchase:
        """An upgrade is priced for the selected unit, or else the one pointed at, or else the lowest rank."""
        targets = self.targets(action)
        if action != UPGRADE:
            return self._priced(SOLDIER if action == BUY_SOLDIER else TOWER, EMPTY, bool(targets))
        units = self._units()
        meant = [at for at in (self.unit, pointed) if at in units][:1] or units
        rank = min([KNIGHT, *map(self.state.piece_on, meant)]) if meant else SOLDIER
        return self._priced(rank + 1, rank, self.unit in targets if self.action == MOVE else bool(targets))

    def _priced(self, piece: int, replaced: int, possible: bool) -> Purchase:
        cost, upkeep = (table[piece] - table[replaced] for table in (self._cost, self._upkeep))
        return Purchase(piece, cost, upkeep, possible, self.state.forecast(self.region) - cost - upkeep)

    def shop(self, action: int) -> None:
        """Starts a purchase, or cancels it. A selected unit is upgraded at once."""
        offer, region = self.offer(action), self.region
        if action == self.action:
            self.put_down()
        elif region == NOBODY:
            self.complaint = tr("Choose one of your regions first.")
        elif not offer.possible and (money := self.state.frame["money"][region]) < offer.cost:
            self.complaint = tr(
                "That costs {cost}, and this region has {money}.", cost=offer.cost, money=money
            )
        elif not offer.possible and action == UPGRADE:
            self.complaint = tr("There is no unit to upgrade.")
        elif not offer.possible:
            self.complaint = tr("There is no room for it.")
        elif action == UPGRADE and self.action == MOVE:
            self._upgrade(self.unit)
        else:
            self.put_down()
            self.action = action

    def choose(self, at: int) -> None:
        """Handles a click on a hex, or on the sea."""
        state = self.state
        if at in (NOBODY, self.unit):
            self.put_down()
        elif at in self.targets(self.action) and self.action == UPGRADE:
            self._upgrade(at)
        elif at in self.targets(self.action):
            self.give(Order(self.action, self.unit if self.action == MOVE else self.region, at))
        elif state.holders[at] == state.agent and state.region_of(at) != NOBODY:
            self.put_down()
            self.anchor = at
            if state.frame["ready"][at]:
                self.action, self.unit = MOVE, at
            elif SOLDIER <= state.piece_on(at) <= KING:
                self.complaint = tr("That unit has acted in this turn.")
        else:
            self.complaint = self._why_not(at)

    def _upgrade(self, at: int) -> None:
        """A unit that can still act is left in the hand, ready to be placed."""
        self.give(Order(UPGRADE, at, at))
        if self.state.frame["ready"][at]:
            self.action, self.unit = MOVE, at

    def _units(self) -> list[int]:
        pieces, regions = self.state.frame["piece"], self.state.frame["region"]
        units = (regions == self.region) & (regions != NOBODY) & (pieces >= SOLDIER) & (pieces <= KING)
        return list(np.flatnonzero(units).tolist())

    def _why_not(self, at: int) -> str:
        state = self.state
        if state.holders[at] == state.agent:
            return tr("A lone hex earns nothing until you link it to a region.")
        if self.action == IDLE:
            return tr("To conquer, pick up a unit or buy a soldier.")
        if self.action not in (MOVE, BUY_SOLDIER):
            return tr("That is not your land.")
        if self.region not in map(state.region_of, state.shape.neighbours[at]):
            return tr("A unit can conquer only a hex that touches its region.")
        defence = int(state.frame["defence"][at])
        return tr("Its defence is {defence}.", defence=defence) + " " + who_can_take(defence, self._strength)
