"""What a batch of arenas or expeditions is made of: arrays, and the kernels and feelings that work on them."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.messages import N_
from ai.perception import MEMORY
from ai.schema import parse
from games.engine.frame import Snapshot, WorldCommand
from games.engine.kernels.records import by_field
from games.engine.python.script_api import Floor
from games.engine.setup import Setup
from games.engine.world import Outcome, World
from games.squad import physics, records
from games.squad import snapshot as picture
from games.squad.agents import perception, senses
from games.squad.agents.emotion import SquadEmotions
from games.squad.agents.movement import Movement
from games.squad.agents.skills import VOCABULARY, command_for
from games.squad.agents.traits import RANK_SENSES, Traits
from games.squad.outcome import outcome_of
from games.squad.records import ENEMY_TEAM, FRIEND_TEAM, NOBODY, Outlook
from games.squad.rules import FRIENDS, TICK, TICKS_PER_DECISION, TICKS_PER_SECOND, Rules, outdoors, seats
from games.squad.terrain import Grids, Terrain

NO_LIMIT = -1

_SHOT_DICE, _SKILL_DICE, GATE_DICE = range(3)
_SKILL_NAMES = [("", *names) for names in VOCABULARY.channels.values()]


class SquadWorld(World):
    """A subclass puts the soldiers in their places, and then has them `perceive`."""

    def __init__(
        self,
        setup: Setup,
        rounds: range,
        terrains: Sequence[Terrain],
        supplies: Array,
        kinds: Array,
        covers: Array,
    ) -> None:
        """`supplies` and `covers` are places, for each round or the same for all."""
        self.rules = rules = parse(Rules, setup.rules)
        self.seats, self.grids = seats(setup), Grids.of(terrains)
        shape = (len(rounds), len(self.seats))
        rng = setup.rng(rounds)

        self.rounds = np.zeros(len(rounds), records.ROUND)
        limit = rules.expedition.seconds if outdoors(setup) else rules.round_seconds
        self.rounds["last_tick"] = NO_LIMIT if setup.humans else round(limit * TICKS_PER_SECOND)
        self.soldiers = np.zeros(shape, records.SOLDIER)
        self._equip()
        self.bullets = np.zeros((*shape, self._bullets_aloft()), records.BULLET)
        self.supplies = self._furnish(records.SUPPLY, supplies)
        self.supplies["kind"] = kinds
        self.covers = self._furnish(records.COVER, covers)
        self.supplies["taken_by"] = self.covers["occupant"] = NOBODY

        self.memories = np.zeros((*shape, len(self.seats)), MEMORY)
        self.stocked = np.zeros((*shape, self.supplies.shape[1]), bool)
        self.readings = np.zeros(shape, senses.READING)
        for rank, sense in enumerate(RANK_SENSES.values(), start=1):
            self.readings[sense] = rank
        self.feelings: dict[int, SquadEmotions] = {}
        for agent in range(len(self.seats)):
            if temperament := parse(Traits, setup.brain_of(agent).traits).temperament:
                own, partner = self.soldiers[:, agent], self.soldiers[:, _partner_of(agent)]
                self.feelings[agent] = SquadEmotions(
                    temperament, own, partner, self.readings[:, agent], rules.weak_below
                )

        self._tick = 0
        self._nobody = np.zeros(shape, bool)
        self._outlooks = np.zeros(shape, records.OUTLOOK)
        self._legs: dict[
            tuple[int, int], Movement
        ] = {}  # as of each one's latest decision, for the inspector
        self._thoughts: dict[tuple[int, int], Json] = {}  # likewise by row and agent, until they may change
        self._rulebook = rules.record(outdoors(setup))
        self._gates: Array = np.zeros(0, complex)
        self._walks: tuple[Floats, Floats] = np.zeros((0, 0)), np.zeros((0, 0))
        self._shot_keys = rng.fork(_SHOT_DICE).keys
        self._skill_keys = rng.fork(_SKILL_DICE, np.arange(len(self.seats))[:, None]).keys.T

    @abstractmethod
    def _legs_of(self, row: int, agent: int, outlook: Outlook) -> Movement: ...

    @abstractmethod
    def _floors(self) -> list[Floor]:
        """Each round's, for the cockpit."""

    def _equip(self) -> None:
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

    def _bullets_aloft(self) -> int:
        """The most that one soldier can have in the air."""
        soldier = self.soldiers[0]
        flight = soldier["range"] / soldier["bullet_speed"] + 2 * TICK
        shots = np.ceil(flight / np.maximum(soldier["reload"] + soldier["windup"] - 2 * TICK, TICK))
        return int((soldier["pellets"] * shots).max())

    def _furnish(self, kind: np.dtype[np.void], places: Array) -> Array:
        things = np.zeros((len(self.rounds), places.shape[-1]), kind)
        things["position"] = places
        return things

    def deciding(self) -> Mask:
        if self._tick % TICKS_PER_DECISION:
            return self._nobody
        able: Mask = (self.soldiers["energy"] > 0) | (self.soldiers["team"] == FRIEND_TEAM)
        able &= self.soldiers["thinks"] != 0
        return able & ~self.finished()[:, None]

    def sense(self) -> Floats:
        return by_field(self.readings)

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        acting = zip(
            *(places.tolist() for places in agents.nonzero()),
            self._outlooks[agents].tolist(),
            choices[:, agents].T.tolist(),
            strict=True,
        )
        moves, weapons, voices = _SKILL_NAMES
        for row, agent, outlook, (move, weapon, voice) in acting:
            legs = self._legs_of(row, agent, Outlook._make(outlook))
            commands[row, agent] = command_for(legs, moves[move], weapons[weapon], voices[voice], self.rules)
            self._legs[row, agent] = legs
            self._thoughts.pop((row, agent), None)

    def apply_world_command(self, row: int, direction: WorldCommand) -> None:
        if direction.agent in self.feelings:
            self.feelings[direction.agent].apply_world_command(row, direction)
            self._thoughts.clear()

    def step(self, commands: Ints) -> None:
        self._simulate(commands)
        self._tick += 1
        if self._tick % TICKS_PER_DECISION == 0:
            self.perceive()
            for feelings in self.feelings.values():
                feelings.update(self._tick * TICK, ~self.finished())

    def _simulate(self, commands: Ints) -> None:
        things = (self.rounds, self.soldiers, self.bullets, self.supplies, self.covers)
        physics.step(*things, commands, self._shot_keys, self._gates, self.grids, self._rulebook)

    def perceive(self) -> None:
        """Memories and feelings shape what happens next, so soldiers look about in `step`, not in `sense`."""
        self._thoughts.clear()
        minds = (self.readings, self._outlooks, self.memories, self.stocked)
        things = (self.rounds, self.soldiers, self.supplies, self.covers)
        perception.perceive(*minds, *things, *self._walks, self.grids, self._rulebook)

    def clock(self) -> Floats:
        ticks: Ints = self.rounds["tick"]
        return ticks * TICK

    def finished(self) -> Mask:
        return self.rounds["finished"].astype(bool)

    def state(self, row: int) -> Sequence[Array]:
        arrays = (self.rounds, self.soldiers, self.bullets, self.supplies, self.covers)
        minds = (self.memories, self.stocked, self.readings)
        felt = [array for feelings in self.feelings.values() for array in feelings.state(row)]
        return [*(array[row : row + 1] for array in arrays + minds), *felt]

    def static_observation(self) -> Any:
        return self._floors(), records.LEVERS

    def observe(self, row: int, agent: int) -> Any:
        me = Outlook._make(self._outlooks[row, agent].tolist())
        memories = self.memories[row, agent].tolist()
        known = [
            (place, velocity, visible) for place, velocity, seconds_left, visible in memories if seconds_left
        ]
        bodies, places = (me.position, me.facing, me.partner), (me.cover, me.energy, me.ammo, me.objective)
        return row, me.tick * TICK, me.range, bodies, places, known

    def outcome(self, row: int) -> Outcome:
        shares = {agent: feelings.shares(row) for agent, feelings in self.feelings.items()}
        return outcome_of(self.rounds[row], self.soldiers[row], shares)

    def snapshot(self, row: int) -> Snapshot:
        things = (self.soldiers[row], self.bullets[row], self.supplies[row], self.covers[row])
        events = picture.events(*things)
        if self._tick % TICKS_PER_DECISION == 0:
            for agent, feelings in self.feelings.items():
                events += picture.expressions(agent, self.soldiers[row, agent], feelings, row)
        return Snapshot(picture.arrays(*things, self.rules), tuple(events))

    def thoughts(self, row: int, agent: int) -> Json:
        if (row, agent) not in self._thoughts:
            self._thoughts[row, agent] = self._describe(row, agent)
        return self._thoughts[row, agent]

    def _describe(self, row: int, agent: int) -> Json:
        thoughts = dict(self.feelings[agent].thoughts(row)) if agent in self.feelings else {}
        target, legs = int(self.soldiers["target"][row, agent]), self._legs.get((row, agent))
        facts = {N_("target"): N_("none") if target == NOBODY else self.seats[target]}
        if thoughts.get("inhibited"):
            facts[N_("inhibited")] = ", ".join(thoughts["inhibited"])
        if legs and legs.destination:
            facts[N_("steering")] = N_("follow path") if legs.path else N_("seek and arrive")
            thoughts["path"] = list(legs.path) or [legs.terrain.node_at(legs.destination)]
        return thoughts | {"facts": facts}


def _partner_of(agent: int) -> int:
    """Soldiers go in pairs: 0 with 1, 2 with 3, 4 with 5."""
    return agent ^ 1
