"""The numbers of data/tanks/rules.yaml, with the ranges in which the physics holds."""

from pydantic import Field, model_validator

from ai.arrays import Array
from ai.schema import DefinitionError, Schema
from games.engine.kernels.records import as_record

TICKS_PER_SECOND = 60
TICKS_PER_DECISION = 6
TICK = 1 / TICKS_PER_SECOND
DECISION = TICKS_PER_DECISION * TICK


class Rewards(Schema):
    win: float
    loss: float
    damage_dealt: float
    damage_taken: float
    shot: float
    second: float

    def record(self) -> Array:
        return as_record(self.model_dump())


class Rules(Schema):
    round_seconds: float = Field(ge=1, le=3600)
    first_to: int = Field(ge=1, le=99)
    health: float = Field(gt=0, le=10_000)
    radius: float = Field(ge=0.8, le=1.4)  # a tank must fit a lane of one tile
    speed: float = Field(ge=0.1, le=25)  # with `push`, less than a radius in one tick
    reverse_speed: float = Field(ge=0.1, le=25)
    acceleration: float = Field(gt=0, le=1000)
    turn_rate: float = Field(ge=1, le=1080)
    turret_rate: float = Field(ge=1, le=1080)
    reload: float = Field(ge=0.1, le=60)
    shell_speed: float = Field(ge=5, le=1000)
    max_range: float = Field(ge=2, le=200)
    damage: float = Field(ge=0, le=10_000)
    splash: float = Field(gt=0, le=30)
    push: float = Field(ge=0, le=20)
    push_fade: float = Field(ge=0.1, le=60)
    kit_health: float = Field(ge=0, le=10_000)
    kit_respawn: float = Field(ge=0.1, le=3600)
    rewards: Rewards

    @model_validator(mode="after")
    def _splash_reaches_the_hull(self) -> "Rules":
        if self.splash <= self.radius:
            raise DefinitionError("splash must be larger than radius", ("splash",))
        return self

    def record(self) -> Array:
        return as_record(self.model_dump(include=set(Rules.model_fields) - {"rewards"}))
