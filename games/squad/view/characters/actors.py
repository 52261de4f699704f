"""An *actor* is what the view remembers about one agent from one frame to the next."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pygame import Vector2

from games.engine.frame import Frame
from games.squad.rules import CREATURES, FRIENDS, Body, Rules
from games.squad.view.characters.animators import CATCH_UP, BodyAnimator
from games.squad.view.effects import Effects
from games.squad.view.expressions import feeling_of, is_cheering

STALLED = 0.2  # after this many seconds with no new tick, as at the end of a match, the legs stop
FADE_SECONDS = 0.3
HOWL_SECONDS = 1.3
LONGEST_TURN = 3  # about the most frames between two poses of one actor, however large the crowd
FALL_TICKS = 60  # the length of a fall


@dataclass
class Actor:
    agent: int
    kind: str
    body: Body
    model: BodyAnimator
    opacity: float = 1.0


class Actors:
    def __init__(self, kinds: tuple[str, ...], rules: Rules, effects: Effects, poses: int) -> None:
        """`poses` is how many actors may take a new pose in one frame."""
        self.effects, self._poses = effects, poses
        bodies = [rules.usual_body(kind) for kind in kinds]
        self.actors = [Actor(n, kind, bodies[n], BodyAnimator(kind, n / 7)) for n, kind in enumerate(kinds)]
        self._tick, self._ticked_at = -1, -math.inf
        self._time = 0.0

    def update(
        self, frame: Frame, time: float, opacities: Mapping[int, float], people: Collection[int], spare: int
    ) -> None:
        """Poses the agents that are in the picture, and fades each towards its opacity.

        Posing is slow, so they take turns, except for `people`. While time runs, a frame takes as
        many as its `spare` time allows.
        """
        before, fresh = self._tick, frame.tick != self._tick
        if fresh:
            self._tick, self._ticked_at = frame.tick, time
        actors = [self.actors[agent] for agent in opacities]
        actors.sort(key=lambda actor: (actor.agent not in people, actor.model.posed_at))
        poses = max(self._poses, len(actors) // LONGEST_TURN) * (spare if frame.tick == before + 1 else 1)
        for actor in actors:
            seconds, wanted = abs(time - actor.model.posed_at), opacities[actor.agent]
            step = abs(time - self._time) / FADE_SECONDS if 0 < seconds <= CATCH_UP else 1
            actor.opacity += min(max(wanted - actor.opacity, -step), step)
            if seconds <= CATCH_UP and _lies_still(actor, frame):
                actor.model.posed_at = time
            elif seconds > CATCH_UP or ((seconds or fresh) and (poses > 0 or actor.agent in people)):
                self._pose(actor, frame, time)
                poses -= 1
        self._time = time

    def _pose(self, actor: Actor, frame: Frame, time: float) -> None:
        agent, since, seconds = actor.agent, self.effects.since, abs(time - actor.model.posed_at)
        lately = min(seconds, CATCH_UP) + 1e-6
        cues = {
            "down": not frame["energy"][agent],
            "struck": since("strike", agent) <= lately,
            "hurt": since("hit", agent) <= lately,
            "reviving": agent in FRIENDS and frame["revival"][1 - agent] > 0,
            "cheering": is_cheering(frame, agent),
            "calling": frame["call_ticks"][agent] > 0
            and (agent in FRIENDS or since("call", agent) < HOWL_SECONDS),
        }
        velocity = Vector2(frame["velocity"][agent].tolist()) * (time - self._ticked_at < STALLED)
        facing = Vector2(frame["facing"][agent].tolist())
        if cues["reviving"]:
            facing = Vector2((frame["position"][1 - agent] - frame["position"][agent]).tolist())
        posture = "" if cues["down"] else self._posture(actor, frame, cues["calling"])
        actor.model.pose(time, velocity, facing, cues, posture)

    def _posture(self, actor: Actor, frame: Frame, calling: bool) -> str:
        if actor.kind in CREATURES:
            return "windup" if frame["windup"][actor.agent] else "howl" * bool(calling)
        sheltered = frame["in_cover"][actor.agent] or is_hidden(frame, actor.agent)
        return feeling_of(frame, actor.agent)[1].name or "crouch" * bool(sheltered)


def _lies_still(actor: Actor, frame: Frame) -> bool:
    """A friend who is down still crawls."""
    fallen = actor.agent not in FRIENDS and actor.model.animator.state == "down"
    return fallen and not frame["energy"][actor.agent] and frame["down_ticks"][actor.agent] > FALL_TICKS


def is_hidden(frame: Frame, agent: int) -> bool:
    return "hidden" in frame.arrays and bool(frame["hidden"][agent])
