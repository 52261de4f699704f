"""The numbers of data/squad/rules.yaml, with the ranges in which the physics holds."""

from typing import Annotated, Literal, TypeAlias

import numpy as np
from pydantic import BeforeValidator, Field

from ai.arrays import Array
from ai.schema import DefinitionError, Schema, keyword
from games.engine.kernels.records import layout
from games.engine.setup import MapFile, Setup

TICKS_PER_SECOND = 60
TICKS_PER_DECISION = 6
TICK = 1 / TICKS_PER_SECOND
DECISION = TICKS_PER_DECISION * TICK

PLAYER, ALLY = 0, 1
FRIENDS = (PLAYER, ALLY)
ENEMIES = ("brute", "gunner", "sniper", "scout")
SEATS = ("player", "ally", *ENEMIES)  # an agent's number is its place here

RUN = "run"  # the `mode` of a map, and the name of the shipped map that has it
OVERSEER = "overseer"  # a run's last enemy
ROBOTS = (*ENEMIES, OVERSEER)
RUN_SEATS = ("player", "ally", *["brute"] * 3, *["gunner"] * 3, *["sniper"] * 2, *["scout"] * 5, OVERSEER)

EXPEDITION = "expedition"  # the name of the generated map
CREATURES = WOLF, BOAR, SPITTER, WARDEN = "wolf", "boar", "spitter", "warden"
PACK = (WOLF,) * 3
# A *band* is a group of creatures that share a den and a blackboard. The path passes them in this order.
BANDS = (
    *((BOAR,), (SPITTER,), PACK, (BOAR, SPITTER), (SPITTER,), PACK, (BOAR, BOAR)),
    *((SPITTER, SPITTER), PACK, (BOAR, SPITTER), (BOAR, BOAR, SPITTER), PACK, (BOAR, SPITTER, SPITTER)),
    (WARDEN,),
)
EXPEDITION_SEATS = ("player", "ally", *(creature for band in BANDS for creature in band))

Amount: TypeAlias = Annotated[float, Field(ge=0, le=10_000)]
Metres: TypeAlias = Annotated[float, Field(ge=0, le=200)]
Seconds: TypeAlias = Annotated[float, Field(ge=0.1, le=3600)]
Share: TypeAlias = Annotated[float, Field(ge=0, le=1)]
Factor: TypeAlias = Annotated[float, Field(ge=0.1, le=10)]
Pace: TypeAlias = Annotated[float, Field(ge=0.2, le=1)]
Count: TypeAlias = Annotated[int, Field(ge=0, le=200)]
Change: TypeAlias = Annotated[int, Field(ge=-10, le=10)]
Density: TypeAlias = Annotated[float, Field(ge=0, le=0.4)]


def outdoors(setup: Setup) -> bool:
    return setup.map.body is None


def is_run(map_file: MapFile) -> bool:
    return map_file.body is not None and map_file.body.get("mode") == RUN


def seats(setup: Setup) -> tuple[str, ...]:
    """Returns the kind of each agent, such as "ally" or "wolf"."""
    return EXPEDITION_SEATS if outdoors(setup) else RUN_SEATS if is_run(setup.map) else SEATS


class Body(Schema):
    energy: float = Field(ge=1, le=10_000)
    ammo: int = Field(ge=1, le=1000)
    radius: float = Field(ge=0.6, le=1.4)  # a soldier must fit a lane of one tile
    speed: float = Field(ge=0, le=20)
    turn_rate: float = Field(ge=10, le=10_000)
    sight: Metres
    memory: Seconds
    damage: Amount
    pellets: int = Field(ge=1, le=8)
    spread: float = Field(ge=0, le=90)
    reload: Seconds
    windup: float = Field(ge=0, le=10)
    bullet_speed: float = Field(ge=10, le=200)
    range: float = Field(ge=2, le=60)
    strike_damage: Amount
    heals: Amount = 0
    shield: Share = 0


class Bodies(Schema):
    friend: Body
    brute: Body
    gunner: Body
    sniper: Body
    scout: Body
    wolf: Body
    boar: Body
    spitter: Body
    warden: Body


class Difficulty(Schema):
    """Each multiplies that number of every enemy and creature."""

    energy: Factor
    speed: Factor
    damage: Factor
    spread: Factor
    reload: Factor
    memory: Factor


class SkillSettings(Schema):
    """How the skills go about their work."""

    hunt_to: Share
    join_to: Metres
    search_seconds: Seconds
    dodge_seconds: Seconds
    escape_room: float = Field(ge=1, le=200)
    shun_weight: float = Field(ge=0, le=10)
    follow_to: Metres
    circle_at: float = Field(ge=1, le=200)
    patrol_radius: Metres
    stroll: Share
    trot: Share
    drift: Share
    scent_from: Metres
    scent_to: Metres
    wild_aim: float = Field(15.0, ge=0, le=90)


class Paces(Schema):
    """The share of its top speed that anyone keeps on this ground."""

    tall_grass: Pace
    moss: Pace
    snow: Pace
    shallows: Pace


class Props(Schema):
    """The share of a biome's cells with a tree or a boulder."""

    valley: Density
    woodland: Density
    forest: Density
    heights: Density


class Landscape(Schema):
    steepest: float = Field(ge=0.2, le=10)
    ridges: float = Field(ge=0, le=20)
    snow_line: Metres
    tall_grass: Share
    props: Props
    pace: Paces


class Expedition(Schema):
    seconds: float = Field(ge=1, le=3600)
    objective_points: int = Field(ge=0, le=10_000)
    time_points: Amount
    escalation: float = Field(ge=0, le=10)
    shots_carry: Metres
    slip: Share
    grass_sight: Metres
    supply_range: Metres
    straggles: Metres
    catch_up: float = Field(ge=1, le=2)
    thinks_within: Metres
    wakes_within: float = Field(ge=60, le=3000)  # beyond the range of any gun
    land: Landscape
    # Older replays lack the rest.
    ambush_seconds: Seconds = 14.0
    hold_seconds: Seconds = 30.0
    wave_seconds: Seconds = 8.0
    chase_seconds: Seconds = 20.0
    egg_pace: Factor = 0.85
    boots_pace: Factor = 1.12
    relic_pace: Factor = 0.96
    relic_points: int = Field(15, ge=0, le=10_000)
    heavy_damage: Factor = 1.25
    kit_energy: Amount = 50.0
    kit_below: float = Field(20.0, ge=0, le=100)
    give_kit_below: float = Field(50.0, ge=0, le=100)


class Wave(Schema):
    at_once: int = Field(ge=1, le=len(RUN_SEATS))
    gap: float = Field(ge=0, le=60)
    strength: Factor = 1
    shape: Annotated[Literal["group", "ring", "pincer", "column", "screen"], BeforeValidator(keyword)] = (
        "group"
    )
    brute: Count = 0
    gunner: Count = 0
    sniper: Count = 0
    scout: Count = 0


class Weapon(Schema):
    from_wave: int = Field(ge=1, le=1000)
    ammo: int = Field(ge=1, le=1000)
    damage: Amount
    pellets: int = Field(1, ge=1, le=8)
    spread: float = Field(0, ge=0, le=90)
    reload: Seconds
    bullet_speed: float = Field(46, ge=10, le=200)
    range: float = Field(ge=2, le=60)
    recoil: float = Field(0, ge=0, le=30)


class Weapons(Schema):
    rifle: Weapon
    shotgun: Weapon
    railgun: Weapon


class Upgrades(Schema):
    """What each upgrade adds, every time that it is taken."""

    fast_rifle: Share
    heavy_shotgun: Share
    fast_railgun: Share
    explosions: Amount
    armour: Share
    speed: Share
    ammo_drops: Amount
    repair: Amount
    ally_damage: Share
    ally_armour: Share
    long_joint_move: Share
    closeness: Amount


class PaceChanges(Schema):
    """Each is added to the number of robots that the director allows at once."""

    contento: Change
    desprecio: Change
    fear: Change
    unhurt: Change
    low_energy: Change
    low_ammo: Change


class DirectorSettings(Schema):
    stress_per_harm: float = Field(ge=0, le=100)
    stress_fades: Share
    peak_stress: Share
    calm_stress: Share
    peak_seconds: Seconds
    relax_seconds: Seconds
    empty_haste: Factor
    low: Share
    high: Share
    changes: PaceChanges


class RunSettings(Schema):
    seconds: float = Field(ge=1, le=3600)
    wave_points: int = Field(ge=0, le=10_000)
    time_points: Amount
    ready_seconds: Seconds
    cleared_seconds: Seconds
    choice_seconds: Seconds
    cleared_energy: float = Field(gt=0, le=1)
    warning_seconds: Seconds
    column_seconds: Seconds
    screen_seconds: Seconds
    wreck_seconds: Seconds
    hint_seconds: Seconds
    gate_room: Metres
    kill_ammo: Amount
    refill_seconds: Seconds
    refill_to: Amount
    switch_seconds: Seconds
    explosion_radius: Metres
    joint_charge_seconds: Seconds
    joint_seconds: Seconds
    joint_reach: Metres
    joint_damage: Amount
    joint_regain: Amount
    shotgun_within: Metres
    railgun_beyond: Metres
    upgrade_waits: Seconds
    joint_waits: Seconds
    joint_worth: Amount
    summons: Count
    weapons: Weapons
    upgrades: Upgrades
    director: DirectorSettings
    overseer: Body
    waves: tuple[Wave, ...] = Field(min_length=1, max_length=30)


class Rewards(Schema):
    """For training. The defaults are for old replays, whose rules have no such table."""

    win: float = 0
    loss: float = 0
    kill: float = 1
    partner_kill: float = 1
    hit: float = 0
    fall: float = 0
    partner_fall: float = 0
    revival: float = 0
    energy: float = 0
    partner_energy: float = 0
    ammo: float = 0


class Rules(Schema):
    round_seconds: float = Field(ge=1, le=3600)
    difficulty: Difficulty
    escalation: float = Field(ge=0, le=10)
    enemy_respawn: Seconds
    supply_respawn: Seconds
    cover_respawn: Seconds
    cover_lasts: Seconds
    cover_protection: Share
    cover_radius: float = Field(ge=0.5, le=3)
    energy_pack: Amount
    ammo_pack: Share
    partner_ammo: Share
    reach: float = Field(ge=2, le=10)  # at least two friends' radii, or they could not revive
    acceleration: float = Field(ge=1, le=1000)
    slip: Share
    crawl_speed: float = Field(ge=0, le=20)
    revive_seconds: Seconds
    revive_energy: float = Field(gt=0, le=1)
    strike_reach: Metres
    strike_reload: Seconds
    strike_push: float = Field(ge=0, le=30)
    bullet_push: float = Field(ge=0, le=30)
    call_seconds: Seconds
    call_pause: Seconds
    cheer_seconds: Seconds
    field_of_view: float = Field(ge=1, le=360)
    shots_carry: Metres
    steps_carry: Metres
    target_loyalty: Metres
    danger_range: float = Field(gt=0, le=200)
    weak_below: float = Field(ge=0, le=100)
    short_of_ammo: Share
    near_fight: Metres
    near: Metres
    answer_seconds: Seconds
    # A replay holds the rules of its day, so a key that older ones lack has a default.
    call_below: float = Field(90.0, ge=0, le=100)
    call_threat: Amount = 35.0
    call_lapses: Seconds = 3.0
    call_rest: Seconds = 12.0
    pinned_seconds: Seconds = 1.5
    pinned_within: Metres = 5.0
    habits: SkillSettings
    expedition: Expedition
    bodies: Bodies
    run: RunSettings | None = None  # older replays have none
    rewards: Rewards = Rewards()

    @property
    def of_run(self) -> RunSettings:
        if self.run is None:
            raise DefinitionError("a run needs its numbers, under `run` in the rules", ("run",))
        return self.run

    def usual_body(self, seat: str) -> Body:
        if seat == OVERSEER:
            return self.of_run.overseer
        return getattr(self.bodies, seat, self.bodies.friend)

    def body(self, seat: str) -> dict[str, float]:
        """Returns the numbers of a seat's body, scaled by the difficulty."""
        if seat not in (*ROBOTS, *CREATURES):
            return self.bodies.friend.model_dump()
        factors = self.difficulty.model_dump()
        factors["strike_damage"] = factors["damage"]
        return {name: value * factors.get(name, 1) for name, value in self.usual_body(seat)}

    def record(self, outdoors: bool) -> Array:
        """Packs the numbers that everyone shares into one record, which kernels can read by name.

        Where the expedition has a number of the same name, that one holds outdoors.
        """
        numbers = dict(self) | dict(self.habits) | dict(self.expedition) | ({} if outdoors else dict(self))
        numbers = dict(self.run or {}) | numbers
        shared = {name: value for name, value in numbers.items() if isinstance(value, float)}
        return np.array([tuple(shared.values())], layout(" ".join(shared)))
