"""Clips, and the poses that they give.

A pose is a number for each named *track*, most of them degrees by which a joint has turned from rest.
It holds no lengths, so it suits any body. A track that is left out is at rest.
"""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from pydantic import Field

from ai.schema import Keyword, Schema

Pose: TypeAlias = dict[str, float]


class Clip(Schema):
    """Each track's keys are spread evenly over the clip. One that loops goes on from its last to its first."""

    seconds: float = Field(gt=0)
    loop: bool = False
    tracks: dict[Keyword, Annotated[tuple[float, ...], Field(min_length=1)]]

    def at(self, seconds: float) -> Pose:
        return self.at_phase(seconds / self.seconds)

    def at_phase(self, phase: float) -> Pose:
        """`phase` runs from 0 to 1 through the clip. One that does not loop then holds its last keys."""
        phase = phase % 1 if self.loop else min(max(phase, 0), 1)
        pose, unlooped = {}, not self.loop
        for track, keys in self.tracks.items():
            count = len(keys)
            place = phase * (count - unlooped)
            index = int(place)
            before, after = keys[index % count], keys[(index + 1) % count]
            pose[track] = before + (after - before) * (place - index)
        return pose


def mix(poses: Iterable[tuple[Pose, float]]) -> Pose:
    """The sum of the poses, each times its weight. Weights that add up to 1 blend; any beyond that add on."""
    (first, share), *others = poses
    total = {track: share * value for track, value in first.items()}
    for pose, weight in others:
        for track, value in pose.items():
            total[track] = total.get(track, 0.0) + weight * value
    return total
