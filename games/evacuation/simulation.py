"""One round: a building, the people in it, and the order in which things happen in a tick."""

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.emotion import Contagion
from ai.formations import slot_table
from ai.rng import CounterRng
from games.engine.frame import Event, WorldCommand
from games.engine.world import FORFEIT
from games.evacuation import records
from games.evacuation.crowd import grouping, surroundings, walking, wayfinding
from games.evacuation.crowd.assembly_area import AssemblyArea
from games.evacuation.crowd.office_routine import OfficeDay
from games.evacuation.crowd.population import populate
from games.evacuation.floorplan.building import Building
from games.evacuation.floorplan.plan import PreparedFloor
from games.evacuation.records import DECISION, NEVER, OUT, OVERCOME, TICK, TICKS_PER_DECISION, TRAPPED
from games.evacuation.rules import MAX_GROUP, Rules

_PEOPLE_STREAM, _ROUTINE_STREAM, _STUCK_STREAM = range(3)


class Simulation:
    """With `mixed`, agents are shuffled over the map's starting areas, so that no brain has better places."""

    def __init__(self, plan: PreparedFloor, rules: Rules, rng: CounterRng, mixed: bool = False) -> None:
        self.plan, self.rules = plan, rules
        self.tick, self.finished, self.peak_density = 0, False, 0.0
        self.events: list[Event] = []  # of the latest tick
        self._pending: list[Event] = []  # of the coming one
        self.building = Building(plan, rules, self._pending)
        self.people = people = populate(plan, rules.people, rng.fork(_PEOPLE_STREAM), mixed)
        self.day = OfficeDay(
            people, plan.spots, len(plan.drawing.tables), rules.day, rng.fork(_ROUTINE_STREAM)
        )
        self.fear = Contagion(rules.fear, len(people))
        self.hurt = np.zeros(len(people), bool)  # in a crush; they walk on
        self.groups = np.zeros(len(people), records.GROUP)
        self.members = np.zeros((len(people), MAX_GROUP), np.int32)
        self._assembly = AssemblyArea(plan.assembly_sites, rules.groups.spacing)
        self._panic, self._params = np.zeros(len(people)), rules.record()
        self._key = rng.fork(_STUCK_STREAM).keys[0]
        self._progress_at = 0.0  # when anybody last came nearer to getting out
        self._grouped = False
        wayfinding.locate(people, plan.layout.costs, plan.origin)
        self._update_state()
        self._publish()

    @property
    def now(self) -> float:
        return self.tick * TICK

    def inside(self) -> Mask:
        return records.is_inside(self.people["status"])

    def fire_distances(self) -> Floats:
        return self.building.fire.distances(self.people["cell"], self.now)

    def apply_world_command(self, command: WorldCommand) -> None:
        present = (self.people["status"] >= records.WORKING) & (self.people["status"] < OVERCOME)
        self.building.apply_world_command(command, self.now + TICK, self.people["position"][present])

    def step(self, commands: Ints) -> None:
        people, building, deciding = self.people, self.building, self.tick % TICKS_PER_DECISION == 0
        if deciding:
            if (commands[:, 0] == FORFEIT).any():
                self.finished, self.events = True, []
                return
            wayfinding.apply_commands(people, commands, len(building.exit_closed))
            self._plan()
        layout, spots = building.layout, self.plan.spots
        ground = (building.routes.fields, building.fire.field, layout.shape[1], layout.origin)
        if wayfinding.set_desired_velocities(people, self._panic, spots, *ground, self._params):
            self._progress_at = self.now
        if self._grouped:
            groups = (self.groups, self.members, slot_table(MAX_GROUP))
            grouping.keep_formations(people, *groups, layout.walls, deciding, self._params)
        walking.walk(people, layout.walls, self._params, self._key, self.tick, self.hurt)
        self.tick += 1
        self._update_state()
        self._publish()

    def _plan(self) -> None:
        people, building = self.people, self.building
        if self.tick % records.TICKS_PER_SECOND == 0:
            self.day.advance(self.now, self.tick)
        self._grouped = self._grouped or bool(people["formation"].any())
        if self._grouped:
            limits = (self.rules.groups.size, self.rules.groups.within)
            grouping.form_groups(people, self.groups, self.members, building.layout.walls, *limits)
        if len(self.plan.assembly_sites):
            self._assembly.place_arrivals(people, self.groups, self.members)
        wayfinding.choose_routes(people, self.groups, building.routes.fields, building.exit_closed)
        self._prepare_errands()

    def _prepare_errands(self) -> None:
        routes, wanted = self.building.routes, self.people["route"]
        if len(self.plan.spots):
            routes.prepare(wanted[wanted >= routes.first_spot].tolist())

    def _update_state(self) -> None:
        people, building, routes = self.people, self.building, self.building.routes
        building.advance(self.tick)
        if building.routes is not routes:
            self._prepare_errands()
        wayfinding.locate(people, building.layout.costs, self.plan.origin)
        if wayfinding.pass_exits(
            people, self.plan.exit_at, building.exit_closed, building.routes.fields, self.now
        ):
            self._progress_at = self.now
            for number in np.flatnonzero(people["out_at"] == self.now).tolist():
                self._emit("out", number, int(people["left_by"][number]))
            if (people["out_at"] != NEVER).all():
                self._pending.append(Event("all_out"))
        if self.tick % TICKS_PER_DECISION == 0:
            inside, fire = self.inside(), self.fire_distances()
            self.peak_density = max(self.peak_density, surroundings.densest(people, building.layout.walls))
            self._notice_the_alarm(fire)
            self._update_fear(inside, fire)
            if building.fire.burning:
                self._burn(inside & (fire <= 0))
            self.finished = self._is_over(inside)

    def _notice_the_alarm(self, fire: Floats) -> None:
        """`fire` is each person's distance from the flames. Smoke or fear cuts a reaction time short."""
        people, building = self.people, self.building
        alerted = fire <= self.rules.fire.smoke
        if building.ringing:
            alerted |= self.fear.active | (people["reaction"] <= self.now - building.alarm_at + TICK / 2)
        people["noticed_at"][alerted & (people["noticed_at"] == NEVER)] = self.now

    def _update_fear(self, inside: Mask, fire: Floats) -> None:
        people, frights, levels = self.people, self.rules.frights, self.fear.levels
        causes = [
            frights.alarm * (people["noticed_at"] != NEVER),
            frights.trapped * (people["status"] == TRAPPED),
            people["density"] - frights.crush,
            1 - fire / self.rules.fire.frightens_within,
        ]
        calm, nearby = frights.alarm + 0.01, np.zeros(len(people))  # what everybody feels need not spread
        if levels.max() > calm:
            nearby += surroundings.fear_nearby(people, levels, calm, self.building.layout.walls)
        self.fear.advance(DECISION, np.max(causes, axis=0) * inside, nearby * inside)
        self._panic[:] = self.fear.levels * self.fear.active

    def _burn(self, in_flames: Mask) -> None:
        self.people["burnt"] += DECISION * in_flames
        overcome = in_flames & (self.people["burnt"] > self.rules.fire.overcomes_after)
        for number in np.flatnonzero(overcome).tolist():
            self.people["status"][number] = OVERCOME
            self._emit("overcome", number)

    def _is_over(self, inside: Mask) -> bool:
        """A round ends once all have left and settled, or when nobody has made progress for a long time."""
        people, building, rules = self.people, self.building, self.rules
        if not inside.any():
            return bool(not (people["status"] == OUT).any() or self.now >= self._progress_at + rules.linger)
        if not building.ringing:
            self._progress_at = self.now
            return building.alarm_at == NEVER and self.now >= rules.time_limit
        if (people["noticed_at"][inside] == NEVER).any():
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
        ]
