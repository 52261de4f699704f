"""A batch of arenas: the arrays, and the kernels that work on them."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.kernel import lean_kernel
from ai.schema import parse
from games.engine.frame import Event, Snapshot, coarse
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import TILE, tile_at, tiles_under
from games.engine.python.script_api import Floor
from games.engine.setup import Setup
from games.engine.world import EpisodeEnds, HeatmapGrid, Outcome, World
from games.tanks import dodging, physics, records, sensing, skills, status
from games.tanks.arena import arena_for
from games.tanks.maps import TankMap, random_map
from games.tanks.records import CONTROL_RANGES, NOBODY
from games.tanks.rules import TICK, TICKS_PER_DECISION, Rules
from games.tanks.senses import SENSES

SPAWN_TURN = 60.0  # degrees that a tank may start facing away from the middle
SPAWN_SHIFT = 0.1  # metres off its tile's centre, so that mirrored brains do not play mirrored games

SPARE_ROUNDS = 32  # at least

_TILE_STREAM, _TURN_STREAM, _X_STREAM, _Y_STREAM, _WANDER_STREAM = range(5)
_TANK_FIELDS = records.TANK.names or ()
_WIDTHS = [len(record.descr) for record in (records.ROUND, records.TANK, records.SHELL, records.KIT)]
_SEEN = ["x", "y", "heading", "turret", "speed", "vx", "vy", "health", "team", "reload_ticks"]


class TankWorld(World):
    rules_schema: type[Rules] = Rules
    sense_count = len(SENSES)

    def __init__(self, setup: Setup, rounds: range) -> None:
        self.rules = parse(self.rules_schema, setup.rules)
        self.arena = arena_for(self._map_of(setup).tiles)
        shape = (len(rounds), len(setup.agents))
        flight_seconds = self.rules.max_range / self.rules.shell_speed
        max_shells = 1 + math.ceil(flight_seconds / (self.rules.reload - TICK))

        self.rounds = np.zeros(len(rounds), records.ROUND)
        self.tanks = np.zeros(shape, records.TANK)
        self.shells = np.zeros((*shape, max_shells), records.SHELL)
        self.kits = np.zeros((len(rounds), len(self.arena.kits)), records.KIT)
        self.rounds["winner"] = self.kits["taken_by"] = self.tanks["target"] = NOBODY
        self.kits["x"], self.kits["y"] = self.arena.kits.T
        self.tanks["team"] = [agent.team for agent in setup.agents]
        self.tanks["health"] = self.rules.health
        self._spawn(setup, rounds)

        self._setup, self._later_rounds = setup, rounds.stop
        self._spare: TankWorld | None = (
            None  # it holds the openings of the next rounds, from the row `_spare_row` on
        )
        self._spare_row = 0
        self._tick = 0
        self._nobody = np.zeros(shape, bool)
        self._arrays = (self.rounds, self.tanks, self.shells, self.kits)
        self._rulebook = self.rules.record()
        slots = self.tanks.size
        # Rows whose length is a power of two would compete for the same few places in the cache.
        self._table = np.zeros((self.sense_count, (slots + 7) // 8 * 8 | 8))  # [sense, slot]
        # Kernels that make no arrays are quicker, so they are given room to work in.
        self._courses, self._room = np.zeros((3, slots * TICKS_PER_DECISION)), np.zeros(dodging.ROOM)
        self._wanted = np.full(slots, -1, np.int64)  # a bit for each sense
        self._wanted_by_anyone = -1
        self._enemies, self._leading = np.full(slots, NOBODY, np.int64), np.zeros(slots, np.uint64)
        self._reward_table = self.rules.rewards.record()
        self._memories = np.zeros(shape, records.SKILL_MEMORY)
        self._keys = setup.rng(rounds).fork(_WANDER_STREAM, np.arange(shape[1])[:, None]).keys.T.copy()
        self._tile_codes = np.vectorize(ord)(self.arena.tiles).astype(np.uint8)
        self._make_views()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Copying or pickling separates a numpy view from its array, so the views are made again."""
        self.__dict__.update(state)
        self._make_views()

    def _map_of(self, setup: Setup) -> TankMap:
        return parse(TankMap, setup.map.body) if setup.map.body else random_map(setup.seed)

    def _make_views(self) -> None:
        self._tanks_seen = self.tanks[_SEEN]
        self._by_slot = self.tanks.ravel()
        self.kept_senses = self._table[:, : self.tanks.size].reshape(self.sense_count, *self.tanks.shape)
        # All that belongs to a round, as plain numbers, which numpy copies far faster than records.
        numbers = [
            array.view(np.uint64) for array in (self.rounds[:, None], *self._arrays[1:], self._memories)
        ]
        self._by_row = [*numbers, self._keys, self.kept_senses.swapaxes(0, 1)]

    def _spawn(self, setup: Setup, rounds: range) -> None:
        count, rows = len(setup.agents), np.arange(len(rounds))
        rng = setup.rng(rounds).fork(np.arange(count)[:, None])
        picks, turns, across, down = (
            rng.uniform(use) for use in (_TILE_STREAM, _TURN_STREAM, _X_STREAM, _Y_STREAM)
        )
        cycle = len(setup.entrants)  # rounds, after which everyone is back in their first seat
        seated = np.argsort([setup.seats(number) for number in rounds[:cycle]])[rows % cycle]
        taken = np.zeros((len(rounds), 0), int)
        for seat, agents in enumerate(seated.T):
            tiles, choices = self.arena.spawn_tiles(seat, count)
            chosen = tiles[(picks[seat] * choices).astype(int)]
            for spare in tiles[: count + 1]:
                chosen[(taken == chosen[:, None]).any(axis=1)] = spare
            taken = np.column_stack([taken, chosen])
            x, y = self.arena.centres[chosen].T + SPAWN_SHIFT * (2 * np.array([across[seat], down[seat]]) - 1)
            heading = SPAWN_TURN * (2 * turns[seat] - 1)
            _turn_towards(heading, self.arena.middle[0] - x, self.arena.middle[1] - y)
            for name, values in {"x": x, "y": y, "heading": heading, "turret": heading}.items():
                self.tanks[name][rows, agents] = values

    def deciding(self) -> Mask:
        if self._tick % TICKS_PER_DECISION:
            return self._nobody
        return status.in_play(self.rounds, self.tanks)

    def limit_senses(self, wanted: Mask) -> None:
        self._wanted = (1 << np.arange(len(wanted), dtype=np.int64)) @ wanted.reshape(len(wanted), -1)
        self._wanted_by_anyone = int(np.bitwise_or.reduce(self._wanted))

    def sense(self) -> Floats:
        solid, sensed = self.arena.solid, (self._table, self._wanted, self._enemies)
        sensing.sense(*sensed, *self._arrays, solid, self.arena.routes, self._rulebook)
        if self._wanted_by_anyone & sensing.LEAD:
            sensing.sense_lead(*sensed, self._by_slot, solid, self._rulebook)
        if self._wanted_by_anyone & sensing.WALLS:
            sensing.sense_walls(*sensed, self._by_slot, solid, self._rulebook)
        return self.kept_senses

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        per_tank = (self._leading, self._room, self._memories, self._keys, self._table, self._enemies)
        solid, routes = self.arena.solid, self.arena.routes
        if count := skills.perform(
            choices, agents, commands, *per_tank, *self._arrays, solid, routes, self._rulebook
        ):
            by_slot, sensed = commands.reshape(agents.size, -1), (self._table, self._wanted, self._enemies)
            skills.lead(self._leading[:count], by_slot, *sensed, self._by_slot, solid, self._rulebook)

    def step(self, commands: Ints) -> None:
        self._play(commands, 1)

    def _play(self, commands: Ints, ticks: int) -> None:
        physics.step(*self._arrays, commands, self.arena.solid, self._rulebook, ticks, self._courses)
        self._tick += ticks

    def step_to_decision(self, commands: Ints) -> int:
        ticks = TICKS_PER_DECISION - self._tick % TICKS_PER_DECISION
        self._play(commands, ticks)
        return ticks

    def clock(self) -> Floats:
        seconds: Floats = self.rounds["tick"] * TICK
        return seconds

    def finished(self) -> Mask:
        return self.rounds["finished"].astype(bool)

    def restart(self, rows: Ints) -> None:
        """Call it between decisions. The openings are made many at a time, with their first senses."""
        while len(rows):
            if self._spare is None or self._spare_row == len(self._spare.rounds):
                numbers = range(self._later_rounds, self._later_rounds + max(len(self.rounds), SPARE_ROUNDS))
                self._spare, self._spare_row, self._later_rounds = (
                    TankWorld(self._setup, numbers),
                    0,
                    numbers.stop,
                )
                self._spare.sense()
            count = min(len(rows), len(self._spare.rounds) - self._spare_row)
            served, rows, taken = rows[:count], rows[count:], slice(self._spare_row, self._spare_row + count)
            for own, opening in zip(self._by_row, self._spare._by_row, strict=True):
                own[served] = opening[taken]
            self._spare_row += count

    def hold(self, rows: Ints) -> None:
        self.rounds["finished"][rows] = True

    def release(self, rows: Ints) -> None:
        self.rounds["finished"][rows] = False

    def state(self, row: int) -> Sequence[Array]:
        """Returns the arrays field by field, which saves the checksum a step for each."""
        rounds, tanks, shells, kits = (
            array[row].reshape(-1, width).T for array, width in zip(self._by_row, _WIDTHS, strict=False)
        )
        return rounds, tanks[: records.STATE_FIELDS], shells, kits

    def static_observation(self) -> Any:
        controls = CONTROL_RANGES | {"range": CONTROL_RANGES["range"]._replace(high=self.rules.max_range)}
        return Floor.of(self.arena.tiles, self.arena.solid, TILE), self.rules.model_dump(), controls

    def observe(self, row: int, agent: int) -> Any:
        """The tuples follow the fields of Tank, Shell and Kit in `script_api`."""
        tanks = [(*tank[:-1], max(tank[-1] - 1, 0) * TICK) for tank in self._tanks_seen[row].tolist()]
        shells = [
            (x, y, dx, dy, fuse, team)
            for (*_, team, _), fired in zip(tanks, self.shells[row].tolist(), strict=True)
            for x, y, dx, dy, fuse, flying, _ in fired
            if flying
        ]
        kits = [(x, y, wait_ticks * TICK) for x, y, wait_ticks, _ in self.kits[row].tolist()]
        return agent, int(self.rounds["tick"][row]) * TICK, tanks, shells, kits

    def heatmap_grid(self) -> HeatmapGrid:
        return HeatmapGrid(self.arena.solid)

    def heatmap_positions(self) -> Ints:
        return tiles_under(self.tanks["x"], self.tanks["y"], status.in_play(self.rounds, self.tanks))

    def rewards(self) -> Floats:
        return status.rewards(self.rounds, self.tanks, self._reward_table)

    def episode_ends(self, teams: Ints) -> EpisodeEnds:
        winner = self.rounds["winner"][:, None]
        terminated = (self.tanks["health"] == 0) | (winner != NOBODY)
        return EpisodeEnds(terminated, self.finished()[:, None] & ~terminated, winner == teams)

    def outcome(self, row: int) -> Outcome:
        """A win scores 1 and a draw a half."""
        tanks = [dict(zip(_TANK_FIELDS, tank, strict=True)) for tank in self.tanks[row].tolist()]
        winner = int(self.rounds["winner"][row])
        stats = [
            {
                "accuracy": tank["hits"] / tank["shots"] if tank["shots"] else None,
                "shots": tank["shots"],
                "damage_dealt": tank["dealt"],
                "damage_taken": tank["taken"],
                "self_damage": tank["self_damage"],
                "moving_share": tank["ticks_moving"] / max(tank["ticks_alive"], 1),
                "seconds_alive": tank["ticks_alive"] * TICK,
            }
            for tank in tanks
        ]
        return Outcome(
            winner=None if winner == NOBODY else winner,
            scores=[0.5 if winner == NOBODY else float(tank["team"] == winner) for tank in tanks],
            agent_stats=stats,
            stats={"seconds": int(self.rounds["tick"][row]) * TICK},
            timed_out=winner == NOBODY and any(tank["health"] for tank in tanks),
        )

    def snapshot(self, row: int) -> Snapshot:
        tanks, shells, kits = self.tanks[row], self.shells[row].ravel(), self.kits[row]
        arrays = {
            "tiles": self._tile_codes,
            "position": coarse(points(tanks), 32),
            "heading": coarse(tanks["heading"], 2),
            "turret": coarse(tanks["turret"], 2),
            "health": coarse(100 * tanks["health"] / self.rules.health, 4),
            "reload_ticks": tanks["reload_ticks"].astype(np.int16),
            "shell_flying": shells["flying"].astype(bool),
            "shell_position": coarse(points(shells), 16),
            "shell_direction": coarse(points(shells, "dx", "dy")),
            "kit_position": coarse(points(kits)),
            "kit_wait_ticks": kits["wait_ticks"].astype(np.int32),
        }
        return Snapshot(arrays, tuple(self._events(row)))

    def _events(self, row: int) -> list[Event]:
        def event(kind: str, agent: int, place: Record, value: float = 0.0) -> Event:
            x, y = round(float(place["x"]), 2), round(float(place["y"]), 2)
            return Event(kind, int(agent), x, y, round(value, 1))

        kits, tanks, shells = self.kits[row], self.tanks[row], self.shells[row]
        events = [event("kit", kit["taken_by"], kit) for kit in kits if kit["taken_by"] != NOBODY]
        news = zip(shells["burst"].tolist(), tanks["fired"].tolist(), tanks["hurt"].tolist(), strict=True)
        for agent, (bursts, fired, hurt) in enumerate(news):
            events += [event("burst", agent, shells[agent, i]) for i, burst in enumerate(bursts) if burst]
            if fired:
                events.append(event("fire", agent, tanks[agent], float(tanks["turret"][agent])))
            if hurt:
                kind = "hit" if tanks["health"][agent] else "destroyed"
                events.append(
                    event(kind, agent, tanks[agent], hurt)._replace(by=int(tanks["hurt_by"][agent]))
                )
        return events

    def thoughts(self, row: int, agent: int) -> Json:
        memory, tank = self._memories[row, agent], self.tanks[row, agent]
        if not memory["has_goal"] or not tank["health"]:
            return {}
        goal = tile_at(self.arena.solid, memory["goal_x"], memory["goal_y"])
        path = [tile_at(self.arena.solid, tank["x"], tank["y"])]
        while path[-1] != goal:
            path.append(int(self.arena.routes.step_back[goal, path[-1]]))
        return {"path": path[1:]}


@lean_kernel
def _turn_towards(angles: Floats, dx: Floats, dy: Floats) -> None:
    """Adds the direction of each (dx, dy) to its angle."""
    for i in range(len(angles)):
        angles[i] = maths.wrap(maths.direction(dx[i], dy[i]) + angles[i])


def points(things: Array, x: str = "x", y: str = "y") -> Floats:
    return np.array([things[x], things[y]]).T
