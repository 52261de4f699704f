"""Skeletal animation in the plane. Start with `pose.py`, then read `gait`, `machine`, `skeleton` and `aim`."""

from ai.animation.aim import aim
from ai.animation.machine import Animator, Moves
from ai.animation.pose import Clip, PlacedBone, Pose
from ai.animation.skeleton import Skeleton

__all__ = ["Animator", "Clip", "Moves", "PlacedBone", "Pose", "Skeleton", "aim"]
