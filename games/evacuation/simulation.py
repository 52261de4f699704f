"""One round: a building, the people in it, and the order in which things happen in a tick."""

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.emotion import Contagion
from ai.formations import slot_table
from ai.rng import CounterRng
from games.engine.frame import Event, WorldCommand
from games.evacuation import records
from games.evacuation.crowd import alarm, grouping, obstruction, ticks, wayfinding
from games.evacuation.crowd.assembly_area import AssemblyArea
from games.evacuation.crowd.exit_knowledge import ExitKnowledge
from games.evacuation.crowd.office_routine import OfficeDay
from games.evacuation.crowd.personality import draw_minds
from games.evacuation.crowd.population import populate
from games.evacuation.floorplan.building import Building
from games.evacuation.floorplan.plan import PreparedFloor
from games.evacuation.records import DECISION, NEVER, NONE, OVERCOME, TICK, TICKS_PER_DECISION
from games.evacuation.rules import MAX_GROUP, Rules

_PEOPLE_STREAM, _ROUTINE_STREAM, _STUCK_STREAM, _MIND_STREAM = range(4)


class Simulation:
    """With `mixed`, agents are shuffled over the map's starting areas, so that no brain has better places."""

    def __init__(self, plan: PreparedFloor, rules: Rules, rng: CounterRng, mixed: bool = False) -> None:
        self.plan, self.rules = plan, rules
        self.tick, self.finished, self.peak_density = 0, False, 0.0
        self.events: list[Event] = []  # of the latest tick
        self._pending: list[Event] = []  # of the coming one
        self.building = Building(plan, rules, self._pending)
        people, party_of = populate(plan, rules.people, rng.fork(_PEOPLE_STREAM), mixed)
        self.people, self.minds = people, draw_minds(plan.drawing, party_of, rng.fork(_MIND_STREAM))
        self.knowledge = ExitKnowledge(self.building, party_of, rules.guidance)
        self.day = OfficeDay(
            people, plan.spots, len(plan.drawing.tables), rules.day, rng.fork(_ROUTINE_STREAM)
        )
        self.fear = Contagion(rules.fear, len(people))
        self.hurt = np.zeros(len(people), bool)  # in a crush or by rubble; they walk on
        self.groups = np.zeros(len(people), records.GROUP)
        self.members = np.zeros((len(people), MAX_GROUP), np.int32)
        self._assembly = AssemblyArea(plan.assembly_sites, rules.groups.spacing)
        self._panic, self._rulebook = np.zeros(len(people)), rules.record()
        self._frights, self._fear_nearby = np.zeros((2, len(people)))
        self._no_fire = np.full(len(people), np.inf)
        self._key = rng.fork(_STUCK_STREAM).keys[0]
        self._progress_at = 0.0  # when anybody last came nearer to getting out
        self._grouped = False
        people["cell"] = plan.layout.cells_at(people["position"])
        self._update_state()
        self._publish()

    @property
    def now(self) -> float:
        return self.tick * TICK

    def inside(self) -> Mask:
        return records.is_inside(self.people["status"])

    def fire_distances(self) -> Floats:
        fire = self.building.fire
        return fire.distances(self.people["cell"], self.now) if fire.burning else self._no_fire

    def apply_world_command(self, command: WorldCommand) -> None:
        present = (self.people["status"] >= records.WORKING) & (self.people["status"] < OVERCOME)
        self.building.apply_world_command(command, self.now + TICK, self.people["position"][present])

    def obey(self, commands: Ints) -> None:
        """Takes everybody's commands, at a decision."""
        exits = len(self.building.exit_closed)
        forfeit, grouped, arrived = wayfinding.apply_commands(self.people, commands, exits)
        if forfeit:
            self.finished, self.events = True, []
        else:
            self._grouped |= grouped
            self._plan(arrived)

    def run_to(self, tick: int) -> None:
        """Plays up to `tick`, which must not be after the next decision. It stops wherever the building acts."""
        while self.tick < tick and not self.finished:
            last = self.tick + 1
            while last < tick and not (self._pending or self.building.acts_at(last)):
                last += 1
            self._move_crowd(last)
            self._update_state()
            self._publish()

    def _move_crowd(self, last: int) -> None:
        building, plan = self.building, self.plan
        progress = ticks.move_crowd(
            self.people,
            self._panic,
            self.hurt,
            self.groups if self._grouped else self.groups[:0],
            self.members,
            slot_table(MAX_GROUP),
            plan.spots,
            building.fire.field,
            *self._ways_out(),
            building.layout.walls,
            self._rulebook,
            self._key,
            self.tick,
            last,
        )
        if progress != NONE:
            self._progress_at = progress * TICK
        self.tick = last

    def _ways_out(self) -> tuple[Floats, Floats, Ints, Mask]:
        building = self.building
        return building.layout.costs, building.routes.fields, self.plan.exit_at, building.exit_closed

    def _plan(self, arrived: bool) -> None:
        people, building = self.people, self.building
        if self.tick % records.TICKS_PER_SECOND == 0:
            self.day.advance(self.now, self.tick)
            obstruction.note_crates_in_the_way(building, people)
        self.knowledge.steer(people, self.minds)
        if self._grouped:
            limits = (self.rules.groups.size, self.rules.groups.within)
            grouping.form_groups(people, self.groups, self.members, building.layout.walls, *limits)
        if arrived and len(self.plan.assembly_sites):
            self._assembly.place_arrivals(people, self.groups, self.members)
        routes = building.routes
        if wayfinding.choose_routes(people, self.groups, routes.fields, building.exit_closed, routes.ready):
            self._prepare_errands()

    def _prepare_errands(self) -> None:
        routes, wanted = self.building.routes, self.people["route"]
        if len(self.plan.spots):
            routes.prepare(wanted[wanted >= routes.first_spot].tolist())

    def _update_state(self) -> None:
        people, building, routes = self.people, self.building, self.building.routes
        rubble = building.rubble
        building.advance(self.tick)
        if building.rubble is not rubble:
            obstruction.climb_out_of_rubble(building, people, self.hurt)
        if building.routes is not routes:
            self._prepare_errands()
        if ticks.arrive(people, *self._ways_out(), self.plan.origin, self.tick):
            self._progress_at = self.now
            for number in np.flatnonzero(people["out_at"] == self.now).tolist():
                self._emit("out", number, int(people["left_by"][number]))
            if (people["out_at"] != NEVER).all():
                self._pending.append(Event("all_out"))
        if self.tick % TICKS_PER_DECISION == 0:
            self._take_stock()

    def _take_stock(self) -> None:
        """Does what is done only at decisions: people notice danger, take fright or burn, and the round may end."""
        building, fear, fire, now = self.building, self.fear, self.fire_distances(), self.now
        ringing_for = now - building.alarm_at if building.ringing else -1.0
        feelings = (fear.levels, fear.active, self._frights, self._fear_nearby)
        self.knowledge.update(self.people, self.minds, now)
        density, *headcount = alarm.look_round(
            self.people, self.minds, building.layout.walls, fire, *feelings, ringing_for, now, self._rulebook
        )
        self.peak_density = max(self.peak_density, density)
        fear.advance(DECISION, self._frights, self._fear_nearby)
        np.multiply(fear.levels, fear.active, out=self._panic)
        if building.fire.burning:
            self._burn(self.inside() & (fire <= 0))
        self.finished = self._is_over(*headcount)

    def _burn(self, in_flames: Mask) -> None:
        self.people["burnt"] += DECISION * in_flames
        overcome = in_flames & (self.people["burnt"] > self.rules.fire.overcomes_after)
        for number in np.flatnonzero(overcome).tolist():
            self.people["status"][number] = OVERCOME
            self._emit("overcome", number)

    def _is_over(self, inside: int, unaware: int, walking_out: int) -> bool:
        """A round ends once all have left and settled, or when nobody has made progress for a long time."""
        building, rules = self.building, self.rules
        if not inside:
            return not walking_out or self.now >= self._progress_at + rules.linger
        if not building.ringing:
            self._progress_at = self.now
            return building.alarm_at == NEVER and self.now >= rules.time_limit
        if unaware:
            self._progress_at = self.now
        hopeless = self.now >= max(self._progress_at, building.changed_at) + rules.give_up_after
        return hopeless or self.now >= building.alarm_at + rules.time_limit

    def _emit(self, kind: str, number: int, value: float = 0.0) -> None:
        place = complex(self.people["position"][number])
        self._pending.append(Event(kind, number, round(place.real, 2), round(place.imag, 2), float(value)))

    def _publish(self) -> None:
        self.events = self._pending.copy()
        self._pending.clear()

    def state(self) -> list[Array]:
        building = self.building
        clocks = np.array([self.tick, self.finished, self.peak_density, building.alarm_at, self._progress_at])
        gates = [building.door_closed, building.exit_closed, building.crates, building.crate_down]
        # A person has no padding, so its bytes can be hashed at one go.
        return [
            clocks,
            self.people.view(np.uint8),
            self.groups.view(np.uint8),
            *gates,
            building.fire.picture,
            *self.fear.state(),
            *self.knowledge.state(self.minds),
        ]
