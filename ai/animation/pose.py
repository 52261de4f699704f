"""Skeletal animation: how a few stored angles become a moving body.

A body is a tree of rigid bones. A *pose* has a number for each named *track*, usually the angle by which
one joint has turned from rest. It holds no lengths, so it suits any body. Each frame takes three steps:

1. A *clip* stores a few *keys* for each track: its values at certain times. `Clip.at` interpolates them.
2. `blend` takes a weighted sum of poses, to mix a walk with a run or to fade from one clip to another.
3. `forward_kinematics` turns the angles into positions, working outwards from the root bone.

A body is seen from the side and faces right. A point is a complex number, `x + yj`, with y pointing down.
Angles are in degrees and go clockwise: 0 is ahead, 90 is down and -90 is up.
"""

import cmath
import math
from collections.abc import Iterable
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from ai.schema import Keyword, Schema

Pose: TypeAlias = dict[str, float]  # a track that is left out is at rest
Turns: TypeAlias = dict[str, float]  # for each bone, its degrees from rest, relative to its parent

ONE_DEGREE = cmath.rect(1, math.radians(1))  # multiplying a point by this rotates it by one degree


class Clip(Schema):
    """Each track's keys are spread evenly over the clip. In a loop, the first key follows the last."""

    seconds: float = Field(gt=0)
    loop: bool = False
    tracks: dict[Keyword, Annotated[tuple[float, ...], Field(min_length=1)]]

    def at(self, seconds: float) -> Pose:
        return self.at_phase(seconds / self.seconds)

    def at_phase(self, phase: float) -> Pose:
        """`phase` runs from 0 to 1 through the clip. After that, a clip that does not loop holds still."""
        phase = phase % 1 if self.loop else min(max(phase, 0), 1)
        pose = {}
        for track, keys in self.tracks.items():
            count = len(keys)
            position = phase * (count if self.loop else count - 1)
            index = int(position)
            before, after = keys[index % count], keys[(index + 1) % count]
            pose[track] = before + (after - before) * (position - index)
        return pose


def blend(poses: Iterable[tuple[Pose, float]]) -> Pose:
    """Adds up the poses, each times its weight. Weights that add up to 1 give a pose between them."""
    (first, first_weight), *others = poses
    total = {track: first_weight * value for track, value in first.items()}
    for pose, weight in others:
        for track, value in pose.items():
            total[track] = total.get(track, 0.0) + weight * value
    return total


class RestBone(NamedTuple):
    name: str
    parent: str | None
    offset: complex  # from its parent's end to its own start
    span: complex  # from its start to its end


class PlacedBone(NamedTuple):
    start: complex
    end: complex
    turn: float  # degrees from rest, including the turns of its ancestors


def forward_kinematics(bones: Iterable[RestBone], turns: Turns) -> dict[str, PlacedBone]:
    """Each bone hangs from the end of its parent, and turns with it. A parent must come before its children."""
    placed: dict[str, PlacedBone] = {}
    for name, parent, offset, span in bones:
        _, joint, parent_turn = placed[parent] if parent else (0j, 0j, 0.0)
        start = joint + offset * ONE_DEGREE**parent_turn
        turn = parent_turn + turns.get(name, 0.0)
        placed[name] = PlacedBone(start, start + span * ONE_DEGREE**turn, turn)
    return placed
