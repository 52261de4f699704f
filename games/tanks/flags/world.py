"""A batch of arenas with flags."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from games.engine.frame import Event, Snapshot, coarse
from games.engine.setup import Setup
from games.engine.world import EpisodeEnds, Outcome, World
from games.tanks.flags import maps, records, referee, sensing, skills
from games.tanks.flags.rules import FlagRules
from games.tanks.flags.senses import SENSES
from games.tanks.maps import TankMap
from games.tanks.records import NOBODY
from games.tanks.rules import TICK
from games.tanks.senses import SENSES as DUEL_SENSES
from games.tanks.world import TankWorld, points

_STATS = ("captures", "pickups", "recoveries", "kills", "deaths")
_EVENTS = {
    records.TAKEN: "flag_taken",
    records.LOST: "flag_dropped",
    records.RETURNED: "flag_returned",
    records.CAPTURED: "flag_captured",
}


class FlagWorld(TankWorld):
    rules: FlagRules
    rules_schema = FlagRules
    sense_count = len(SENSES)

    def __init__(self, setup: Setup, rounds: range) -> None:
        super().__init__(setup, rounds)
        self._flag_rulebook = self.rules.flag_record()
        self._wishes = np.zeros(self.tanks.shape, np.int8)  # the latest choices on the target channel
        size = len(setup.agents) // 2
        self.players = np.zeros(self.tanks.shape, records.PLAYER)
        self.players["number"] = np.arange(2 * size) % size + 1
        for name in ("x", "y", "heading"):
            self.players[f"spawn_{name}"] = self.tanks[name]

        bases, by_side = maps.base_tiles(self.arena), np.zeros(2, records.FLAG)
        by_side["x"], by_side["y"] = by_side["home_x"], by_side["home_y"] = self.arena.centres[bases].T
        by_side["left"], by_side["right"] = np.transpose(
            [maps.flank_tiles(self.arena, *ends) for ends in (bases, bases[::-1])]
        )
        by_side["carrier"] = by_side["news_by"] = NOBODY
        self.flags = by_side[[setup.seats(number)[::size] // size for number in rounds]]

    def _map_of(self, setup: Setup) -> TankMap:
        return maps.read_map(setup.map, setup.seed)

    def limit_senses(self, wanted: Mask) -> None:
        super().limit_senses(wanted[: len(DUEL_SENSES)])

    def sense(self) -> Floats:
        solid, routes = self.arena.solid, self.arena.routes
        skills.choose_targets(self._wishes, self.rounds, self.tanks, self.flags, solid)
        super().sense()
        sensing.sense(
            self._table, self.rounds, self.tanks, self.flags, self.players, solid, routes, self._rulebook
        )
        return self.kept_senses

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        super().perform(choices, agents, commands)
        np.copyto(self._wishes, choices[skills.TARGET_CHANNEL], where=agents)
        arena = (self.arena.solid, self.arena.routes, self._rulebook)
        skills.perform(choices, agents, commands, self._memories, self.tanks, self.flags, *arena)

    def _play(self, commands: Ints, ticks: int) -> None:
        arrays, rulebooks = (*self._arrays, self.flags, self.players), (self._rulebook, self._flag_rulebook)
        referee.step(*arrays, commands, self.arena.solid, *rulebooks, ticks, self._courses)
        self._tick += ticks

    def state(self, row: int) -> Sequence[Array]:
        return (*super().state(row), self.flags[row].view(np.uint64), self.players[row].view(np.uint64))

    def observe(self, row: int, agent: int) -> Any:
        """The flags follow the fields of Flag in `script_api`, with the agent's own first."""
        fields = ["x", "y", "home_x", "home_y", "state", "carrier", "wait_ticks"]
        flags = [
            (*places, state == records.AT_HOME, carrier, wait_ticks * TICK)
            for *places, state, carrier, wait_ticks in self.flags[row][fields].tolist()
        ]
        return super().observe(row, agent), flags[::-1] if self._setup.agents[agent].team else flags

    def rewards(self) -> Floats:
        """Captures count for the whole team. Being destroyed is no loss in itself."""
        table, tanks, players = self.rules.rewards, self.tanks, self.players
        teams, winners = tanks["team"][0], self.rounds["winner"][:, None]
        earned: Floats = (
            table.win * (winners == teams)
            + table.loss * (winners == 1 - teams)
            + table.capture * self.flags["captures"][:, teams]
            + table.enemy_capture * self.flags["captures"][:, 1 - teams]
            + table.pickup * players["pickups"]
            + table.recovery * players["recoveries"]
            + table.damage_dealt * tanks["dealt"]
            + table.damage_taken * tanks["taken"]
            + table.shot * tanks["shots"]
            + table.second * tanks["ticks_alive"] * TICK
        )
        return earned

    def episode_ends(self, teams: Ints) -> EpisodeEnds:
        """A destroyed tank comes back, so its episode goes on."""
        return World.episode_ends(self, teams)

    def outcome(self, row: int) -> Outcome:
        outcome, captures = super().outcome(row), self.flags["captures"][row]
        stats = [
            {**dict(zip(_STATS, counts, strict=True)), **of_duel}
            for counts, of_duel in zip(
                self.players[row][list(_STATS)].tolist(), outcome.agent_stats, strict=True
            )
        ]
        out_of_time = self.rounds["tick"][row] * TICK > self.rules.round_seconds - TICK / 2
        return replace(
            outcome,
            agent_stats=stats,
            stats={**outcome.stats, "captures": int(captures.sum())},
            timed_out=bool(out_of_time and outcome.winner is None),
        )

    def snapshot(self, row: int) -> Snapshot:
        snapshot, flags = super().snapshot(row), self.flags[row]
        arrays = {
            "base_position": coarse(points(flags, "home_x", "home_y")),
            "flag_position": coarse(points(flags), 32),
            "flag_state": flags["state"].astype(np.int8),
            "flag_carrier": flags["carrier"].astype(np.int8),
            "flag_wait_ticks": flags["wait_ticks"].astype(np.int32),
            "captures": flags["captures"].astype(np.int16),
            "respawn_ticks": self.players["wait_ticks"][row].astype(np.int32),
        }
        return Snapshot({**snapshot.arrays, **arrays}, (*snapshot.events, *self._flag_events(row)))

    def _flag_events(self, row: int) -> list[Event]:
        """A flag's event has the flag's team as its value."""
        tick, tanks = int(self.rounds["tick"][row]), self.tanks[row]
        events = []
        for team, flag in enumerate(self.flags[row]):
            if flag["news"]:
                place = flag if flag["news_by"] == NOBODY else tanks[flag["news_by"]]
                x, y = round(float(place["x"]), 2), round(float(place["y"]), 2)
                events.append(Event(_EVENTS[flag["news"]], int(flag["news_by"]), x, y, float(team)))
        for agent, born in enumerate(self.players["born"][row].tolist()):
            if born == tick > 0:
                x, y = round(float(tanks["x"][agent]), 2), round(float(tanks["y"][agent]), 2)
                events.append(Event("respawn", agent, x, y))
        return events
