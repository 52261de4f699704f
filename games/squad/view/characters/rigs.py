"""Reads data/animation: the moves that everyone shares, and a skeleton for each body."""

import functools
from typing import NamedTuple

from pydantic import Field, NonNegativeFloat

from ai.animation import Moves, PlacedBone, Skeleton
from ai.messages import N_
from ai.schema import Keyword, Schema, inside, require
from games.engine.files import folders
from games.engine.files.documents import load_document

FAR = "far_"
LOWEST_FEET = 1.3  # metres below its place; any lower, and it would seem to stand inside walls


class Body(Schema):
    build: Keyword
    radius: float = Field(gt=0)
    girth: float = Field(1, gt=0)
    lengths: dict[Keyword, NonNegativeFloat] = Field(default_factory=dict)


class Bodies(Schema):
    builds: dict[Keyword, Skeleton]
    bodies: dict[Keyword, Body]


class Rig(NamedTuple):
    skeleton: Skeleton
    radius: float
    rest: dict[str, PlacedBone]
    feet: float  # how far below its place it stands, so that its weapon is level with its bullets
    height: float  # of the end of its head, above its feet


@functools.cache
def moves() -> Moves:
    return load_document(folders.DATA / "animation/moves.yaml").parse(Moves)


@functools.cache
def rigs() -> dict[str, Rig]:
    document = load_document(folders.DATA / "animation/bodies.yaml")
    written, made = document.parse(Bodies), {}
    for name, body in written.bodies.items():
        with document.locate_errors(), inside("bodies", name):
            made[name] = _rig(body, written.builds)
    return made


def _rig(body: Body, builds: dict[str, Skeleton]) -> Rig:
    require(N_("build"), [body.build], builds, "build")
    build = builds[body.build]
    twins = {FAR + bone: length for bone, length in body.lengths.items() if FAR + bone in build.bones}
    with inside("lengths"):
        skeleton = build.resized(twins | body.lengths, body.girth)
    rest = skeleton.place({}, {})
    feet = min(-rest[skeleton.pointer].start.imag - 0.2, LOWEST_FEET)
    return Rig(skeleton, body.radius, rest, feet, -rest["head"].end.imag)
