"""The base of both worlds, the arena and the expedition. It holds a batch's arrays and calls the kernels."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.perception import MEMORY
from ai.schema import parse
from games.engine.frame import Event, Parts, Snapshot, WorldCommand
from games.engine.kernels.records import as_record, by_field
from games.engine.python.script_api import Floor
from games.engine.setup import Setup
from games.engine.world import Outcome, World
from games.squad import physics, records, rewards, snapshot
from games.squad.agents import commands as commanding
from games.squad.agents import perception, senses
from games.squad.agents.emotion import SquadEmotions
from games.squad.agents.thoughts import RoundThoughts
from games.squad.agents.traits import RANK_SENSES, Traits
from games.squad.outcome import outcome_of
from games.squad.records import ENEMY_TEAM, FRIEND_TEAM, LOOK_AHEAD, NOBODY, Percept
from games.squad.rules import FRIENDS, TICK, TICKS_PER_DECISION, TICKS_PER_SECOND, Rules, outdoors, seats
from games.squad.terrain import Grids

NO_LIMIT = -1

_SHOT_STREAM, _SKILL_STREAM, GATE_STREAM = range(3)
_PATH_END = [0] * (LOOK_AHEAD + 1)  # node 0 is in the outer wall, so it is on no path


class SquadWorld(World):
    """A subclass puts the soldiers in their places, and then has them `perceive`."""

    def __init__(
        self,
        setup: Setup,
        rounds: range,
        grids: Grids,
        supplies: Array,
        kinds: Array,
        covers: Array,
    ) -> None:
        """`supplies` and `covers` are places. They may be given for each round, or once for all rounds."""
        self.rules = rules = parse(Rules, setup.rules)
        self.seats, self.grids = seats(setup), grids
        shape = (len(rounds), len(self.seats))
        rng = setup.rng(rounds)

        self.rounds = np.zeros(len(rounds), records.ROUND)
        limit = rules.expedition.seconds if outdoors(setup) else rules.round_seconds
        self.rounds["last_tick"] = NO_LIMIT if setup.humans else round(limit * TICKS_PER_SECOND)
        self._finished = self.rounds["finished"]
        self.soldiers = np.zeros(shape, records.SOLDIER)
        self._set_bodies()
        self.bullets = np.zeros((*shape, self._most_bullets()), records.BULLET)
        self._bullets_used = np.zeros(shape, np.int64)  # see combat.move_bullets
        self.supplies = self._records_at(records.SUPPLY, supplies)
        self.supplies["kind"] = kinds
        self.covers = self._records_at(records.COVER, covers)
        self.supplies["taken_by"] = self.covers["occupant"] = NOBODY

        self.memories = np.zeros((*shape, len(self.seats)), MEMORY)
        self.stocked = np.zeros((*shape, self.supplies.shape[1]), bool)
        self.readings = np.zeros(shape, senses.READING)
        for rank, sense in enumerate(RANK_SENSES.values(), start=1):
            self.readings[sense] = rank
        self.readings["item_distance"] = perception.FAR
        self._senses = by_field(self.readings)
        self.emotions: dict[int, SquadEmotions] = {}
        for agent in range(len(self.seats)):
            if temperament := parse(Traits, setup.brain_of(agent).traits).temperament:
                own, partner = self.soldiers[:, agent], self.soldiers[:, _partner_of(agent)]
                self.emotions[agent] = SquadEmotions(
                    temperament, own, partner, self.readings[:, agent], rules.weak_below
                )

        self._tick = 0
        self._nobody = np.zeros(shape, bool)
        self._percepts = np.zeros(shape, records.PERCEPT)
        self._percepts["key"] = rng.fork(_SKILL_STREAM, np.arange(len(self.seats))[:, None]).keys.T
        self._intents = np.zeros(shape, records.INTENT)
        self._path_requests = np.zeros((self._intents.size, 4), np.int64)
        self._path_starts = np.zeros((*shape, LOOK_AHEAD + 1), np.int64)
        self._paths: dict[tuple[int, int], list[int]] = {}  # in full, by row and agent, for the inspector
        self._describers: dict[int, RoundThoughts] = {}  # by row
        self._thoughts: dict[int, list[Json]] = {}  # by row, until something changes
        self._rule_array = rules.record(outdoors(setup))
        self._reward_table = as_record(rules.rewards.model_dump())
        things = (self.soldiers, self.bullets, self.supplies, self.covers)
        self._snapshots = snapshot.Snapshots(things, self._rule_array, self._more_to_show())
        self._gates: Array = np.zeros(0, complex)
        self._search_places: Array = np.zeros((0, 0), complex)  # for each round; see movement.Ground
        self._walks: tuple[Floats, Floats] = np.zeros((0, 0)), np.zeros((0, 0))
        self._shot_keys = rng.fork(_SHOT_STREAM).keys

    @abstractmethod
    def _plan(self, row: int, agent: int, start: int, goal: int) -> list[int]:
        """Returns the nodes of a path, without the start."""

    @abstractmethod
    def _floors(self) -> list[Floor]:
        """Returns each round's floor, for Python brains."""

    def _set_bodies(self) -> None:
        for agent, seat in enumerate(self.seats):
            soldier, body = self.soldiers[:, agent], self.rules.body(seat)
            for field, value in body.items():
                soldier[field] = value
            soldier["full_energy"], soldier["full_ammo"] = body["energy"], body["ammo"]
            soldier["team"] = FRIEND_TEAM if agent in FRIENDS else ENEMY_TEAM
            soldier["partner"] = _partner_of(agent)
        self.soldiers["sight_factor"] = self.soldiers["speed_factor"] = self.soldiers["haste"] = 1
        self.soldiers["thinks"] = True
        self.soldiers["weak_below"] = self.rules.weak_below
        self.soldiers["cover"] = self.soldiers["target"] = self.soldiers["attacker"] = NOBODY

    def _most_bullets(self) -> int:
        """Returns the most bullets that one soldier can have in the air."""
        soldier = self.soldiers[0]
        flight = soldier["range"] / soldier["bullet_speed"] + 2 * TICK
        shots = np.ceil(flight / np.maximum(soldier["reload"] + soldier["windup"] - 2 * TICK, TICK))
        return int((soldier["pellets"] * shots).max())

    def _records_at(self, kind: np.dtype[np.void], places: Array) -> Array:
        things = np.zeros((len(self.rounds), places.shape[-1]), kind)
        things["position"] = places
        return things

    def deciding(self) -> Mask:
        if self._tick % TICKS_PER_DECISION:
            return self._nobody
        able = np.empty(self.soldiers.shape, bool)
        perception.mark_deciding(able, self.rounds, self.soldiers)
        return able

    def sense(self) -> Floats:
        return self._senses

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        grids, rules, minds = self.grids, self._rule_array, (choices, agents, self._percepts, self._intents)
        ground = grids.solid, grids.pace, self._search_places
        if count := commanding.intend(*minds, *ground, rules, self._path_requests):
            self._plan_paths(self._path_requests[:count])
        commanding.command(*minds, self._path_starts, grids.solid, grids.opaque, rules, commands)
        self._thoughts.clear()

    def _plan_paths(self, requests: Ints) -> None:
        starts = []
        for row, agent, start, goal in requests.tolist():
            path = self._paths[row, agent] = self._plan(row, agent, start, goal)
            starts.append((path + _PATH_END)[: len(_PATH_END)])
        self._path_starts[requests[:, 0], requests[:, 1]] = starts

    def apply_world_command(self, row: int, command: WorldCommand) -> None:
        if command.agent in self.emotions:
            self.emotions[command.agent].apply_world_command(row, command)
            self._thoughts.clear()

    def step(self, commands: Ints) -> None:
        self._simulate(commands)
        self._tick += 1
        if self._tick % TICKS_PER_DECISION == 0:
            self.perceive()
            for emotions in self.emotions.values():
                emotions.update(self._tick * TICK, ~self.finished())

    def step_to_decision(self, commands: Ints) -> int:
        ticks = TICKS_PER_DECISION - self._tick % TICKS_PER_DECISION
        for _ in range(ticks):
            self.step(commands)
        return ticks

    def _simulate(self, commands: Ints) -> None:
        things = (self.rounds, self.soldiers, self.bullets, self._bullets_used, self.supplies, self.covers)
        physics.step(*things, commands, self._shot_keys, self._gates, self.grids, self._rule_array)

    def perceive(self) -> None:
        """Memories and emotions are part of the state, so this is called from `step` and not from `sense`."""
        self._thoughts.clear()
        minds = (self.readings, self._percepts, self.memories, self.stocked)
        things = (self.rounds, self.soldiers, self.supplies, self.covers)
        perception.perceive(*minds, *things, *self._walks, self.grids, self._rule_array)

    def clock(self) -> Floats:
        ticks: Ints = self.rounds["tick"]
        return ticks * TICK

    def finished(self) -> Mask:
        return self._finished.astype(bool)

    def state(self, row: int) -> Sequence[Array]:
        arrays = (self.rounds, self.soldiers, self.bullets, self.supplies, self.covers)
        minds = (self.memories, self.stocked, self.readings)
        felt = [array for emotions in self.emotions.values() for array in emotions.state(row)]
        return [*(array[row : row + 1] for array in arrays + minds), *felt]

    def static_observation(self) -> Any:
        return self._floors(), records.CONTROL_RANGES

    def observe(self, row: int, agent: int) -> Any:
        me = Percept._make(self._percepts[row, agent].tolist())
        memories = self.memories[row, agent].tolist()
        known = [(place, velocity, seen) for place, velocity, seconds_left, seen in memories if seconds_left]
        bodies, places = (me.position, me.facing, me.partner), (me.cover, me.energy, me.ammo, me.objective)
        return row, me.tick * TICK, me.range, bodies, places, known

    def rewards(self) -> Floats:
        return rewards.earned(self.rounds, self.soldiers, self._reward_table)

    def outcome(self, row: int) -> Outcome:
        shares = {agent: emotions.shares(row) for agent, emotions in self.emotions.items()}
        return outcome_of(self.rounds[row], self.soldiers[row], shares)

    def snapshot(self, row: int) -> Snapshot:
        events = self._show(row)
        return Snapshot(self._snapshots.buffer.copy(), tuple(events))

    def _more_to_show(self) -> Parts:
        """Lists the records that a subclass adds to a frame."""
        return {}

    def _show(self, row: int) -> list[Event]:
        """Fills the buffer of the snapshots, and returns the events of the latest tick."""
        events = self._snapshots.fill(row)
        if self._tick % TICKS_PER_DECISION == 0:
            for agent, emotions in self.emotions.items():
                events += snapshot.emotion_events(agent, self.soldiers, emotions, row)
        return events

    def thoughts(self, row: int, agent: int) -> Json:
        return self.round_thoughts(row, len(self.seats))[agent]

    def round_thoughts(self, row: int, agents: int) -> Sequence[Json]:
        if row not in self._thoughts:
            if row not in self._describers:
                self._describers[row] = RoundThoughts(
                    row, self.seats, self.soldiers, self._intents, self.emotions
                )
            self._thoughts[row] = self._describers[row].gather(self._paths)
        return self._thoughts[row]


def _partner_of(agent: int) -> int:
    """Soldiers go in pairs: 0 with 1, 2 with 3, 4 with 5."""
    return agent ^ 1
