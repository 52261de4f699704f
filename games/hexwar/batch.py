"""Many battles with their hexes in one array, so that one call of a kernel serves them all."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import kernel
from games.engine.kernels.records import layout
from games.hexwar import moves, rewards, senses
from games.hexwar.battle import Battle
from games.hexwar.board import Board
from games.hexwar.records import CONTROLS, HEX, NEXT_REGION, NOBODY, Order
from games.hexwar.rules import Rules
from games.hexwar.skills import MOVE_SKILLS

# What the kernels need to know of a battle. Its hexes run from `first` up to `last`.
_STATUS = layout(integers="first last seat cursor turn players over")


class Start(NamedTuple):
    """The arguments of one `Battle`."""

    board: Board
    key: int
    people: Collection[int] = ()


class BattleBatch:
    """Give orders through `obey` here, and not to the battles themselves, or `status` falls behind."""

    def __init__(self, starts: Sequence[Start], rules: Rules) -> None:
        self.status = np.zeros(len(starts), _STATUS)
        sizes = [len(start.board.cells) for start in starts]
        self.status["last"] = np.cumsum(sizes)
        self.status["first"] = self.status["last"] - sizes
        hexes = np.zeros(sum(sizes), HEX)
        self.battles = [
            Battle(board, rules, key, people, hexes[first:last])
            for (board, key, people), (first, last, *_) in zip(starts, self.status.tolist(), strict=True)
        ]
        self._position = hexes, np.concatenate([start.board.neighbours for start in starts]), rules.record()
        self._points = np.array([getattr(rules.rewards, name) for name in rewards.ASSETS], float)
        self._note_status(list(range(len(starts))))

    def sense(self, with_influence: bool) -> tuple[Array, Floats, Ints]:
        """Returns each battle's READING, its INFLUENCES, and each skill's command, as [row, skill, control]."""
        influences = np.zeros((len(self.battles), len(senses.INFLUENCES)))
        readings = np.zeros(len(self.battles), senses.READING)
        readings["turn"] = self.status["turn"]
        plans = np.zeros((len(self.battles), len(MOVE_SKILLS), len(CONTROLS)), np.int64)
        plans[:] = Order(NEXT_REGION)
        _sense_all(readings, influences, plans, *self._position, self.status, with_influence)
        return readings, influences, plans

    def leads(self) -> Floats:
        """Returns the reward for each seat's lead over the others, as [row, seat]."""
        hexes, _, rulebook = self._position
        return rewards.leads(hexes, rulebook, self.status, self.battles[0].board.players, self._points)

    def obey(self, given: Ints) -> None:
        """Carries out an order, `given[row]`, in each battle that is not over."""
        rows = np.flatnonzero(~self.over)
        known = [self.status[name] for name in ("first", "last", "seat", "cursor")]
        effects = moves.carry_out(*self._position, np.column_stack([*known, given])[rows])
        for row, order, effect in zip(rows.tolist(), given[rows].tolist(), effects.tolist(), strict=True):
            self.battles[row].follow_up(order, effect)
        self._note_status(rows.tolist())

    def _note_status(self, rows: list[int]) -> None:
        battles = [self.battles[row] for row in rows]
        self.status["seat"][rows] = [battle.seat for battle in battles]
        self.status["cursor"][rows] = [battle.cursor for battle in battles]
        self.status["turn"][rows] = [battle.turn for battle in battles]
        self.status["players"][rows] = [len(battle.playing) for battle in battles]
        self.status["over"][rows] = [battle.ending != "" for battle in battles]
        self.over: Mask = self.status["over"] != 0


@kernel
def _sense_all(
    readings: Array,
    influences: Floats,
    plans: Ints,
    hexes: Array,
    neighbours: Ints,
    rulebook: Array,
    status: Array,
    with_influence: bool,
) -> None:
    for row in range(len(status)):
        battle = status[row]
        if not battle.over:
            own, beside = hexes[battle.first : battle.last], neighbours[battle.first : battle.last]
            region = senses.sense(
                readings[row], plans[row], own, beside, rulebook, battle.seat, battle.cursor
            )
            if with_influence and region != NOBODY:
                senses.sense_influence(influences[row], own, beside, rulebook, region)
