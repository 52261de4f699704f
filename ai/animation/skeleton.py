"""Bones, and how a pose moves them.

A body is seen from the side and faces right. A point is a complex number, `x + yj`, with y pointing down.
So angles, in degrees, go clockwise: 0 is ahead, 90 down and -90 up.
"""

import cmath
import functools
import math
from collections.abc import Mapping
from typing import NamedTuple, Self, TypeAlias

from pydantic import Field, model_validator

from ai.animation.clip import Pose
from ai.schema import DefinitionError, Keyword, Keywords, Schema, parse, require

Turns: TypeAlias = dict[str, float]  # by bone: degrees from rest, relative to its parent

LIFT, SHIFT = "lift", "shift"  # the tracks that move the whole body, up and ahead, in leg lengths

_DEGREE = cmath.rect(1, math.radians(1))  # multiplying a point by this turns it by one degree
_Reach: TypeAlias = dict[str, tuple[complex, complex, float]]  # as Placed, before it is stood on the ground


class Bone(Schema):
    parent: Keyword | None = None
    length: float = Field(0, ge=0)
    angle: float = Field(0, description="Where it points at rest.")
    offset: tuple[float, float] = Field((0, 0), description="From its parent's end to its start, at rest.")
    plays: dict[Keyword, float] | None = Field(
        None, description="The tracks that turn it, each with a gain. By default, the one of its own name."
    )
    aims: float = Field(0, ge=0, description="Its share of the turn towards a target.")


class Placed(NamedTuple):
    start: complex
    end: complex
    turn: float  # degrees from rest, its ancestors' turns included


class Skeleton(Schema):
    """A tree of bones, each listed after its parent."""

    bones: dict[Keyword, Bone] = Field(min_length=1)
    feet: Keywords = Field(min_length=1, description="The bones that it stands on.")
    pointer: Keyword = Field(description="The bone that it aims with.")
    aim_limit: float = Field(180, ge=0, description="How far it can aim above or below straight ahead.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        names = list(self.bones)
        for index, (name, bone) in enumerate(self.bones.items()):
            if bone.parent:
                require("earlier bone", [bone.parent], names[:index], "bones", name, "parent")
        require("bone", [self.pointer], names, "pointer")
        require("bone", self.feet, names, "feet")
        if not any(self.bones[name].aims for name in self.lineage(self.pointer)):
            raise DefinitionError("the pointer, or a bone that it hangs from, needs `aims`", ("pointer",))
        if self.leg_length <= 0:
            raise DefinitionError("the feet must be below the first bone", ("feet",))
        return self

    def lineage(self, name: str) -> list[str]:
        """The bone, and all that it hangs from."""
        parent = self.bones[name].parent
        return [name, *self.lineage(parent)] if parent else [name]

    @functools.cached_property
    def leg_length(self) -> float:
        return self._lowest(self._reach({}))

    def resized(self, lengths: Mapping[str, float], girth: float = 1) -> "Skeleton":
        """The same build in other proportions. `girth` multiplies the offsets, such as of the shoulders."""
        require("bone", lengths, self.bones)
        bones = {
            name: bone.model_copy(
                update={
                    "length": lengths.get(name, bone.length),
                    "offset": (girth * bone.offset[0], girth * bone.offset[1]),
                }
            )
            for name, bone in self.bones.items()
        }
        return parse(
            Skeleton, {name: getattr(self, name) for name in Skeleton.model_fields} | {"bones": bones}
        )

    def retarget(self, pose: Pose) -> Turns:
        """What a pose means for these bones. A foreleg, say, may play the track of the opposite hind leg."""
        return {
            name: pose.get(name, 0.0)
            if bone.plays is None
            else sum([gain * pose.get(track, 0.0) for track, gain in bone.plays.items()])
            for name, bone in self.bones.items()
        }

    def place(self, turns: Turns, pose: Pose) -> dict[str, Placed]:
        """Where each bone is, with (0, 0) on the ground.

        The body is lowered until a foot, a knee or its hips touch the ground, and only then lifted as the
        pose says. So legs of any length neither float nor sink, and a walk bobs without being told to.
        """
        bones = self._reach(turns)
        move = complex(pose.get(SHIFT, 0.0), -pose.get(LIFT, 0.0)) * self.leg_length
        move -= 1j * self._lowest(bones)
        return {name: Placed(start + move, end + move, turn) for name, (start, end, turn) in bones.items()}

    @functools.cached_property
    def _at_rest(self) -> list[tuple[str, str | None, complex, complex]]:
        """Each bone with its parent, its offset, and the way from its start to its end."""
        return [
            (name, bone.parent, complex(*bone.offset), cmath.rect(bone.length, math.radians(bone.angle)))
            for name, bone in self.bones.items()
        ]

    def _reach(self, turns: Turns) -> _Reach:
        """Forward kinematics: each bone starts where its parent ends, and turns with it."""
        reach: _Reach = {}
        for name, parent, offset, span in self._at_rest:
            _, joint, inherited = reach[parent] if parent else (0j, 0j, 0.0)
            start = joint + offset * _DEGREE**inherited
            turn = inherited + turns.get(name, 0.0)
            reach[name] = start, start + span * _DEGREE**turn, turn
        return reach

    def _lowest(self, reach: _Reach) -> float:
        return max(0.0, *[point.imag for foot in self.feet for point in reach[foot][:2]])
