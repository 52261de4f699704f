"""The course of one run. Each wave is announced, fought and cleared, and then the player chooses an upgrade.

The last wave brings the overseer, and the run is won when it falls.
"""

from typing import NamedTuple

import numpy as np

from ai.arrays import Array
from ai.rng import CounterRng
from games.engine.frame import Event
from games.engine.kernels.records import Record
from games.squad.records import NOBODY
from games.squad.rules import ALLY, ENEMIES, FRIENDS, OVERSEER, PLAYER, RUN_SEATS, TICK, Rules, Wave
from games.squad.run.director import Director, Team
from games.squad.run.records import (
    ALLY_COLUMN,
    CHOICE,
    CLEARED,
    COLUMNS,
    FIGHT,
    NOT_CHOSEN,
    READY,
    UPGRADES,
    WEAPONS,
)
from games.squad.run.shapes import entries, squared

UPDATE_TICKS = 30  # the waves and the director move on twice a second
SHOWN_SECONDS = 1.5  # for which an offer stays even if a brain chooses at once, so that an onlooker sees it
GATE_SPREAD = 0.3  # metres between robots that share a gate, so that they can push each other apart
_ORDER_STREAM, _GATE_STREAM, _OFFER_STREAM = range(3)


class RoundRecords(NamedTuple):
    """One round's part of the world's arrays."""

    run: Record
    bonuses: Record
    squad: Array
    marks: Array
    memories: Array


class Waves:
    def __init__(self, rules: Rules, records: RoundRecords, gates: list[complex], rng: CounterRng) -> None:
        self._rules, self._settings, self._gates, self._rng = rules, rules.of_run, gates, rng
        self._run, self._bonuses, self._squad, self._marks, self._memories = records
        self.director = Director(self._settings.director)
        self.waiting: list[str] = []  # the kinds of the robots still to come, in order
        self.taken = [0] * len(UPGRADES)  # how often each upgrade has been
        self.events: list[Event] = []  # of the latest update
        self._announce(1)

    @property
    def in_play(self) -> int:
        """Counts the robots that stand, or are about to come through a gate."""
        return int(((self._squad["energy"] > 0) | (self._marks["arriving_ticks"] > 0))[ALLY + 1 :].sum())

    @property
    def _wave(self) -> Wave:
        return self._settings.waves[int(self._run["wave"]) - 1]

    def update(self, feeling: str) -> None:
        """`feeling` is the name of the ally's active emotion."""
        run, settings, self.events = self._run, self._settings, []
        stage, seconds = run["stage"], run["stage_ticks"] * TICK
        if stage == READY and seconds >= settings.ready_seconds:
            self._enter(FIGHT)
            if run["wave"] == len(settings.waves):
                self._send(OVERSEER, self._choose_gate())
        elif stage == FIGHT and not self.waiting and not self.in_play:
            self._clear()
        elif stage == CLEARED and seconds >= settings.cleared_seconds:
            self._offer()
        elif stage == CHOICE and seconds >= (
            settings.choice_seconds if run["chosen"] == NOT_CHOSEN else SHOWN_SECONDS
        ):
            self._upgrade(max(int(run["chosen"]), 0))
            self._announce(int(run["wave"]) + 1)

        wave = self._wave if run["stage"] == FIGHT else None
        count = self.director.update(
            UPDATE_TICKS * TICK, self._team(feeling), wave, self.in_play, len(self.waiting)
        )
        if count := count + settings.summons * int(run["summoned"]):
            self._send_group(count)
        self._point_out_friends()
        run["harm"] = run["summoned"] = 0

    def _enter(self, stage: int) -> None:
        self._run["stage"], self._run["stage_ticks"] = stage, 0

    def _team(self, feeling: str) -> Team:
        friends = self._squad[: len(FRIENDS)]
        energy, ammo = (friends[name] / friends[f"full_{name}"] for name in ("energy", "ammo"))
        means = (sum(shares.tolist()) / len(FRIENDS) for shares in (energy, ammo))
        return Team(next(means), next(means), float(self._run["harm"]), not energy.all(), feeling)

    def _announce(self, number: int) -> None:
        self._run["wave"] = number
        kinds = [kind for kind in ENEMIES for _ in range(getattr(self._wave, kind))]
        order = self._rng.uniform(_ORDER_STREAM, number, np.arange(len(kinds))).argsort(kind="stable")
        self.waiting = [kinds[index] for index in order]
        self._enter(READY)
        self.events.append(Event("wave", value=number, text=str(number)))

    def _send_group(self, count: int) -> None:
        """Sends the next robots in the wave's shape. A robot waits while all the seats of its kind are taken."""
        group: list[str] = []
        for kind in list(self.waiting):
            if len(group) < count and group.count(kind) < len(self._free_seats(kind)):
                self.waiting.remove(kind)
                group.append(kind)
        shaped = entries(self._wave.shape, group, self._choose_gate(), self._open_gates(), self._settings)
        for kind, entry in zip(group, shaped, strict=True):
            self._send(kind, *entry)

    def _free_seats(self, kind: str) -> list[int]:
        taken = (self._squad["energy"] > 0) | (self._marks["arriving_ticks"] > 0)
        return [agent for agent, seat in enumerate(RUN_SEATS) if seat == kind and not taken[agent]]

    def _send(self, kind: str, gate: complex, delay: float = 0.0) -> None:
        squad, marks = self._squad, self._marks
        # The oldest wreck gives up its seat.
        agent = max(self._free_seats(kind), key=lambda seat: int(squad["down_ticks"][seat]))
        robot, body = squad[agent], self._rules.body(kind)
        strength = 1 if kind == OVERSEER else self._wave.strength
        robot["full_energy"] = body["energy"] * strength
        robot["damage"], robot["strike_damage"] = body["damage"] * strength, body["strike_damage"] * strength
        robot["position"] = robot["home"] = gate + GATE_SPREAD * (1, 1j, -1, -1j)[agent % 4]
        marks["arriving_ticks"][agent] = max(round((self._settings.warning_seconds + delay) / TICK), 1)

    def _open_gates(self) -> list[complex]:
        """Returns the gates that no friend is close to, or else the one with the most room."""
        friends, room = self._squad["position"][: len(FRIENDS)].tolist(), self._settings.gate_room

        def squared_room(gate: complex) -> float:
            return min(squared(gate - friend) for friend in friends)

        gates = [gate for gate in self._gates if squared_room(gate) >= room * room]
        return gates or [max(self._gates, key=squared_room)]

    def _choose_gate(self) -> complex:
        gates, ally = self._open_gates(), complex(self._squad["position"][ALLY])
        if self.director.sends_at_ally:
            return min(gates, key=lambda gate: squared(gate - ally))
        return gates[int(self._rng.uniform(_GATE_STREAM, int(self._run["tick"]))[0] * len(gates))]

    def _point_out_friends(self) -> None:
        """A robot that knows of nobody is told where a friend is, so that no wave ends in a search."""
        squad = self._squad
        places, standing = squad["position"].tolist(), [agent for agent in FRIENDS if squad["energy"][agent]]
        if self.director.sends_at_ally and ALLY in standing:
            standing = [ALLY]
        for agent in np.flatnonzero((squad["energy"] > 0) & (squad["target"] == NOBODY)).tolist():
            if agent not in FRIENDS and standing:
                friend = min((squared(places[each] - places[agent]), each) for each in standing)[1]
                self._memories[agent, friend] = (places[friend], 0j, self._settings.hint_seconds, 0)

    def _clear(self) -> None:
        for friend in self._squad[: len(FRIENDS)]:
            friend["rose"] = not friend["energy"]
            mended = friend["energy"] + self._settings.cleared_energy * friend["full_energy"]
            friend["energy"], friend["ammo"] = min(mended, friend["full_energy"]), friend["full_ammo"]
        self._enter(CLEARED)
        self.events.append(Event("cleared"))

    def _offer(self) -> None:
        """No upgrade is offered twice in a row, and none for a weapon that the next wave will not have."""
        run, weapons = self._run, self._settings.weapons
        locked = [name for name in WEAPONS if getattr(weapons, name).from_wave > run["wave"] + 1]
        last = [UPGRADES[number] for number in run["offer"]] if run["wave"] > 1 else []
        for column, names in enumerate(COLUMNS):
            useful = [name for name in names if name.rpartition("_")[2] not in locked]
            fresh = [name for name in useful if name not in last] or useful
            sample = self._rng.uniform(_OFFER_STREAM, int(run["wave"]), column)[0]
            run["offer"][column] = UPGRADES.index(fresh[int(sample * len(fresh))])
        run["chosen"] = NOT_CHOSEN
        self._enter(CHOICE)

    def _upgrade(self, column: int) -> None:
        number, bonuses, body = int(self._run["offer"][column]), self._bonuses, self._rules.bodies.friend
        self.taken[number] += 1
        bonuses[UPGRADES[number]] += getattr(self._settings.upgrades, UPGRADES[number])
        for agent, armour in ((PLAYER, bonuses["armour"]), (ALLY, bonuses["ally_armour"])):
            friend, full = self._squad[agent], body.energy * (1 + armour)
            friend["energy"] += (full - friend["full_energy"]) * bool(friend["energy"])
            friend["full_energy"] = full
        self._squad["speed"][PLAYER] = body.speed * (1 + bonuses["speed"])
        self._run["upgrades_given"] += column == ALLY_COLUMN
        self.events.append(Event("upgrade", ALLY if column == ALLY_COLUMN else PLAYER, value=number))
