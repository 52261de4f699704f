"""A skeleton as people write it, and how it takes a pose and stands on the ground."""

import cmath
import functools
import math
from collections.abc import Mapping
from typing import Self

from pydantic import Field, model_validator

from ai.animation.pose import PlacedBone, Pose, RestBone, Turns, forward_kinematics
from ai.messages import N_
from ai.schema import DefinitionError, Keyword, Keywords, Schema, parse, require

LIFT, SHIFT = "lift", "shift"  # the tracks that move the whole body, up and ahead, in leg lengths


class Bone(Schema):
    parent: Keyword | None = None
    length: float = Field(0, ge=0)
    angle: float = Field(0, description="Where it points at rest.")
    offset: tuple[float, float] = Field((0, 0), description="From its parent's end to its start, at rest.")
    plays: dict[Keyword, float] | None = Field(
        None, description="The tracks that turn it, each with a gain. By default, the one of its own name."
    )
    aims: float = Field(0, ge=0, description="Its share of the turn towards a target.")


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
                require(N_("earlier bone"), [bone.parent], names[:index], "bones", name, "parent")
        require(N_("bone"), [self.pointer], names, "pointer")
        require(N_("bone"), self.feet, names, "feet")
        if not any(self.bones[name].aims for name in self.ancestors(self.pointer)):
            raise DefinitionError("the pointer, or a bone that it hangs from, needs `aims`", ("pointer",))
        if self.leg_length <= 0:
            raise DefinitionError("the feet must be below the first bone", ("feet",))
        return self

    def ancestors(self, name: str) -> list[str]:
        """Returns the bone, its parent, and so on up to the root."""
        parent = self.bones[name].parent
        return [name, *self.ancestors(parent)] if parent else [name]

    @functools.cached_property
    def leg_length(self) -> float:
        return self._lowest(forward_kinematics(self._at_rest, {}))

    def resized(self, lengths: Mapping[str, float], girth: float = 1) -> "Skeleton":
        """Returns a copy in other proportions. `girth` multiplies the offsets, such as the shoulders'."""
        require(N_("bone"), lengths, self.bones)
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
        """Maps a pose to these bones. For example, a foreleg may play the opposite hind leg's track."""
        return {
            name: pose.get(name, 0.0)
            if bone.plays is None
            else sum([gain * pose.get(track, 0.0) for track, gain in bone.plays.items()])
            for name, bone in self.bones.items()
        }

    def place(self, turns: Turns, pose: Pose) -> dict[str, PlacedBone]:
        """Returns where each bone is, with (0, 0) on the ground.

        The body is lowered until a foot, a knee or its hips touch the ground, and only then lifted as the
        pose says. So legs of any length neither float nor sink, and a walk bobs up and down by itself.
        """
        bones = forward_kinematics(self._at_rest, turns)
        move = complex(pose.get(SHIFT, 0.0), -pose.get(LIFT, 0.0)) * self.leg_length
        move -= 1j * self._lowest(bones)
        return {
            name: PlacedBone(start + move, end + move, turn) for name, (start, end, turn) in bones.items()
        }

    @functools.cached_property
    def _at_rest(self) -> list[RestBone]:
        return [
            RestBone(name, b.parent, complex(*b.offset), cmath.rect(b.length, math.radians(b.angle)))
            for name, b in self.bones.items()
        ]

    def _lowest(self, bones: Mapping[str, PlacedBone]) -> float:
        return max(0.0, *[point.imag for foot in self.feet for point in bones[foot][:2]])
