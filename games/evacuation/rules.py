"""The numbers in data/evacuation/rules.yaml, which says what each one means."""

import functools
from typing import Annotated

import numpy as np
from pydantic import Field, model_validator

from ai.arrays import Array
from ai.emotion import ContagionDefinition
from ai.messages import N_
from ai.schema import Schema, parse
from games.engine.kernels.records import layout

MAX_RADIUS = 0.22  # doors of 0.5 m, and the spacing at which people are placed, count on it
MAX_SPEED = 6.0
MAX_GROUP = 12

Seconds = Annotated[float, Field(ge=0, le=3600)]
Share = Annotated[float, Field(ge=0, le=1)]


_layout = functools.cache(layout)  # numba knows a type that it has seen more quickly than an equal one


class Range(Schema):
    least: float = Field(ge=0, le=3600)
    most: float = Field(ge=0, le=3600)

    @model_validator(mode="after")
    def _in_order(self) -> "Range":
        if self.least > self.most:
            raise ValueError(
                N_("least ({least:g}) is more than most ({most:g})", least=self.least, most=self.most)
            )
        return self


class People(Schema):
    mass: float = Field(ge=40, le=200)
    radius: float = Field(ge=0.15, le=MAX_RADIUS)
    radius_spread: float = Field(ge=0, le=0.02)
    speed: float = Field(ge=0.2, le=MAX_SPEED)
    speed_spread: float = Field(ge=0, le=1)
    reaction: Range
    stroll: float = Field(ge=0.2, le=1)
    hurry: float = Field(ge=1, le=4)
    run: float = Field(ge=1, le=4)


class Forces(Schema):
    relaxation: float = Field(ge=0.1, le=2)
    repulsion: float = Field(ge=0, le=5000)
    repulsion_range: float = Field(ge=0.02, le=0.12)
    from_behind: Share
    body_force: float = Field(ge=1e4, le=1.5e5)
    hurts_above: float = Field(ge=0, le=1e6)
    friction: float = Field(ge=0, le=1e6)
    wall_repulsion: float = Field(ge=0, le=2000)
    wall_range: float = Field(ge=0.02, le=0.08)
    standstill: float = Field(ge=0, le=0.5)
    shuffle: float = Field(ge=0.05, le=1)
    sidestep: float = Field(ge=0, le=2)
    patience: float = Field(ge=0.5, le=60)


class Manners(Schema):
    """The four settings that `mindfield adjust` tunes."""

    speed: float = Field(ge=0.2, le=3)
    cohesion: float = Field(ge=0.1, le=4)
    separation: float = Field(ge=0, le=4)
    following: float = Field(ge=0.1, le=3)


class Adjustment(Schema):
    speed: Range
    cohesion: Range
    separation: Range
    following: Range
    crowding: float = Field(ge=0, le=1000)

    @model_validator(mode="after")
    def _within_bounds(self) -> "Adjustment":
        for end in ("least", "most"):
            parse(Manners, {name: getattr(getattr(self, name), end) for name in Manners.model_fields})
        return self


class Groups(Schema):
    size: int = Field(ge=2, le=MAX_GROUP)
    spacing: float = Field(ge=0.6, le=2)
    within: float = Field(gt=0, le=50)


class Day(Schema):
    at_desk: Range
    away: Range
    meeting: Range
    between_meetings: Range


class Fire(Schema):
    spread: float = Field(ge=0.01, le=2)
    smoke: float = Field(ge=0.5, le=10)
    detected_after: Seconds
    frightens_within: float = Field(gt=0, le=100)
    overcomes_after: Seconds


class Frights(Schema):
    alarm: Share
    trapped: Share
    crush: float = Field(ge=1, le=20)


class Guidance(Schema):
    exit_seen_within: float = Field(3, ge=0, le=100)
    sign_seen_within: float = Field(3, ge=0, le=100)
    warden_heard_within: float = Field(4, ge=0, le=100)

    def reach(self, tool: str) -> float:
        return self.sign_seen_within if tool == "sign" else self.warden_heard_within


class Rewards(Schema):
    """For training. The defaults are for old replays, whose rules have no such table."""

    second: float = -1
    second_to_go: float = 0
    work: float = 0
    hurt: float = -10
    left_inside: float = -60


class Rules(Schema):
    people: People
    forces: Forces
    manners: Manners
    adjustment: Adjustment
    groups: Groups
    day: Day
    fire: Fire
    fear: ContagionDefinition
    frights: Frights
    guidance: Guidance = Field(default_factory=lambda: parse(Guidance, {}))
    give_up_after: float = Field(ge=1, le=3600)
    linger: Seconds
    time_limit: float = Field(ge=1, le=36000)
    rewards: Rewards = Rewards()

    def record(self) -> Array:
        """Returns the numbers that kernels need, as an array of one record."""
        people = self.people.model_dump(include={"mass", "stroll", "hurry", "run"})
        numbers = people | dict(self.forces) | dict(self.manners) | dict(self.fire) | dict(self.frights)
        numbers["spacing"] = self.groups.spacing
        return np.array([tuple(numbers.values())], _layout(" ".join(numbers)))
