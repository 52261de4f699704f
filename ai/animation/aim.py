"""Aiming: the upper body turns to a target, whatever the legs are doing."""

from ai.animation.pose import Pose, Turns
from ai.animation.skeleton import Skeleton

AIM = "aim"  # the track that says how much to aim: 1 on its feet, 0 flat on its back
SWING = "swing"  # the track that swings the pointer away from the target, in degrees, as for a blow


def aim(skeleton: Skeleton, turns: Turns, pose: Pose, angle: float) -> Turns:
    """Corrects `turns` so that the skeleton's `pointer` bone lies at `angle`.

    Turns add up along a chain of bones. So the pointer's error can be shared out among the bones that it
    hangs from: a little for the spine, and the rest for the arm. A bone off that chain, such as the head,
    may take a share too, and then follows the target part of the way.
    """
    bones, chain, limit = skeleton.bones, skeleton.ancestors(skeleton.pointer), skeleton.aim_limit
    wanted = min(max(angle + pose.get(SWING, 0.0), -limit), limit)
    error = wanted - bones[skeleton.pointer].angle - sum([turns[name] for name in chain])
    each_share = error * pose.get(AIM, 0.0) / sum([bones[name].aims for name in chain])
    return {name: turn + bones[name].aims * each_share for name, turn in turns.items()}
