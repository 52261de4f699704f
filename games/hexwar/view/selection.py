"""What a person has chosen and picked up, and the order that comes of it. Nothing here draws."""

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
from games.hexwar.view.names import who_can_take
from games.hexwar.view.picture import Picture


@dataclass(frozen=True)
class Offer:
    """Something for sale to the chosen region."""

    piece: int
    cost: int
    upkeep: int  # what it adds
    possible: bool
    left: int  # in the treasury next turn, after it has been bought and paid its upkeep


class Selection:
    """The view gives it each new `picture`. Legal moves come from the same kernels that enforce them."""

    picture: Picture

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
        mine = self.anchor != NOBODY and self.picture.holders[self.anchor] == self.picture.agent
        return self.picture.region_of(self.anchor) if mine else NOBODY

    @property
    def held_piece(self) -> int | None:
        if self.action == MOVE:
            return self.picture.piece_on(self.unit)
        return {BUY_SOLDIER: SOLDIER, BUY_TOWER: TOWER}.get(self.action)

    def put_down(self) -> None:
        self.action, self.unit, self.complaint = IDLE, NOBODY, ""

    def give(self, *orders: Order) -> None:
        self.put_down()
        self.orders = self.orders or list(orders)

    def next_region(self) -> int:
        """Chooses the next region that can still act, going round. NOBODY if none can."""
        position = (self.picture.hexes, self._rulebook, self.picture.seat)
        found = moves.next_region(*position, self.region)
        found = moves.next_region(*position, NOBODY) if found == NOBODY else found
        if found != NOBODY:
            self.put_down()
            self.anchor = found
        return found

    def region_can_act(self) -> bool:
        return self.region != NOBODY and moves.can_act(self.picture.hexes, self._rulebook, self.region)

    def anything_left(self) -> bool:
        return moves.next_region(self.picture.hexes, self._rulebook, self.picture.seat, NOBODY) != NOBODY

    def targets(self, action: int) -> list[int]:
        """The hexes on which `action` is legal for the chosen region."""
        picture, region = self.picture, self.region
        if action == IDLE or region == NOBODY:
            return []
        position = (picture.hexes, picture.chart.neighbours, self._rulebook, picture.seat)
        if action == UPGRADE:
            return [at for at in self._units() if moves.is_legal(*position, UPGRADE, at, at)]
        legal = moves.legal_targets(*position, action, self.unit if action == MOVE else region)
        return list(np.flatnonzero(legal).tolist())

    def offer(self, action: int, pointed: int = NOBODY) -> Offer:
        """An upgrade is priced for the unit in hand, or else the one pointed at, or else the lowest rank."""
        targets = self.targets(action)
        if action != UPGRADE:
            return self._priced(SOLDIER if action == BUY_SOLDIER else TOWER, EMPTY, bool(targets))
        units = self._units()
        meant = [at for at in (self.unit, pointed) if at in units][:1] or units
        rank = min([KNIGHT, *map(self.picture.piece_on, meant)]) if meant else SOLDIER
        return self._priced(rank + 1, rank, self.unit in targets if self.action == MOVE else bool(targets))

    def _priced(self, piece: int, replaced: int, possible: bool) -> Offer:
        cost, upkeep = (table[piece] - table[replaced] for table in (self._cost, self._upkeep))
        return Offer(piece, cost, upkeep, possible, self.picture.forecast(self.region) - cost - upkeep)

    def shop(self, action: int) -> None:
        """Takes up a purchase, or puts it back. A unit in hand is upgraded at once."""
        offer, region = self.offer(action), self.region
        if action == self.action:
            self.put_down()
        elif region == NOBODY:
            self.complaint = tr("Choose one of your regions first.")
        elif not offer.possible and (money := self.picture.frame["money"][region]) < offer.cost:
            self.complaint = tr(
                "That costs {cost}, and this region has {money}.", cost=offer.cost, money=money
            )
        elif not offer.possible:
            self.complaint = (
                tr("There is no unit to upgrade.") if action == UPGRADE else tr("There is no room for it.")
            )
        elif action == UPGRADE and self.action == MOVE:
            self.give(Order(UPGRADE, self.unit, self.unit))
        else:
            self.put_down()
            self.action = action

    def choose(self, at: int) -> None:
        """A click on a hex, or on the sea."""
        picture = self.picture
        if at in (NOBODY, self.unit):
            self.put_down()
        elif at in self.targets(self.action):
            source = {MOVE: self.unit, UPGRADE: at}.get(self.action, self.region)
            self.give(Order(self.action, source, at))
        elif picture.holders[at] == picture.agent and picture.region_of(at) != NOBODY:
            self.put_down()
            self.anchor = at
            if picture.frame["ready"][at]:
                self.action, self.unit = MOVE, at
            elif SOLDIER <= picture.piece_on(at) <= KING:
                self.complaint = tr("That unit has acted in this turn.")
        else:
            self.complaint = self._why_not(at)

    def _units(self) -> list[int]:
        pieces, regions = self.picture.frame["piece"], self.picture.frame["region"]
        units = (regions == self.region) & (regions != NOBODY) & (pieces >= SOLDIER) & (pieces <= KING)
        return list(np.flatnonzero(units).tolist())

    def _why_not(self, at: int) -> str:
        picture = self.picture
        if picture.holders[at] == picture.agent:
            return tr("A lone hex earns nothing until you link it to a region.")
        if self.action not in (MOVE, BUY_SOLDIER):
            return (
                tr("That is not your land.")
                if self.action
                else tr("To conquer, pick up a unit or buy a soldier.")
            )
        if self.region not in map(picture.region_of, picture.chart.neighbours[at]):
            return tr("A unit can conquer only a hex that touches its region.")
        defence = int(picture.frame["defence"][at])
        return tr("Its defence is {defence}.", defence=defence) + " " + who_can_take(defence, self._strength)
