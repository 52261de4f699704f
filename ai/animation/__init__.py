"""Skeletal animation in the plane. Read `clip`, `gait`, `machine`, `skeleton` and `aim`, in that order."""

from ai.animation.aim import aim
from ai.animation.clip import Clip, Pose
from ai.animation.machine import Animator, Moves
from ai.animation.skeleton import Placed, Skeleton

__all__ = ["Animator", "Clip", "Moves", "Placed", "Pose", "Skeleton", "aim"]
