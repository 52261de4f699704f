"""The animation state machine: which clip plays, and how it fades into the next.

A pose is built in three layers. The gait always runs. The state's clip replaces the tracks that it has,
so a character can strike while it runs. A *posture*, such as a sad slump, is added on top.
"""

import functools
import itertools
from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field, model_validator

from ai.animation.gait import Gait
from ai.animation.pose import Clip, Pose, blend
from ai.conditions import Condition
from ai.messages import N_
from ai.schema import DefinitionError, Keyword, Keywords, Location, Schema, inside, require

FINISHED = "finished"  # in a condition: the state's clip has played to its end
POSTURE_FADE = 0.4  # seconds


class Transition(Schema):
    to: Keyword
    when: str

    @functools.cached_property
    def condition(self) -> Condition:
        return Condition(self.when)


class State(Schema):
    clip: Keyword | None = Field(None, description="Without one, the gait shows.")
    fade: float = Field(0.12, gt=0, description="Seconds that it takes to replace the state before.")
    transitions: tuple[Transition, ...] = ()


class Moves(Schema):
    """The clips and states that all bodies share. A character starts in the first state."""

    cues: Keywords = Field((), description="What the game tells an animator, for conditions to read.")
    gait: dict[Keyword, float] = Field(min_length=1, description="Clips, and the speed of each.")
    states: dict[Keyword, State] = Field(min_length=1)
    from_any: tuple[Transition, ...] = Field((), description="Tried before a state's own transitions.")
    clips: dict[Keyword, Clip]

    @model_validator(mode="after")
    def _check(self) -> Self:
        speeds = list(self.gait.values())
        if speeds[0] or any(low >= high for low, high in itertools.pairwise(speeds)):
            raise DefinitionError("the gait's speeds must start at 0 and rise", ("gait",))
        require(N_("clip"), self.gait, self.clips, "gait")
        outgoing: dict[Location, tuple[Transition, ...]] = {("from_any",): self.from_any}
        for name, state in self.states.items():
            if state.clip:
                require(N_("clip"), [state.clip], self.clips, "states", name, "clip")
            outgoing["states", name, "transitions"] = state.transitions
        for place, transitions in outgoing.items():
            for index, transition in enumerate(transitions):
                require(N_("state"), [transition.to], self.states, *place, index, "to")
                with inside(*place, index, "when"):
                    require(N_("cue"), transition.condition.reads, (*self.cues, FINISHED))
        return self


class Animator:
    """Runs the machine for one character. `weights` and `postures` say how much of each one shows."""

    def __init__(self, moves: Moves) -> None:
        self.moves = moves
        self.gait = Gait(moves.clips, moves.gait)
        self.state = next(iter(moves.states))
        self.weights = {self.state: 1.0}
        self.postures: dict[str, float] = {}
        self._clock = 0.0
        self._entered_at = {self.state: 0.0}
        self._settled: tuple[str, Mapping[str, Any]] | None = None  # known to cause no transition

    def advance(self, seconds: float, speed: float, cues: Mapping[str, Any], posture: str = "") -> None:
        """`speed` is in leg lengths a second, and `posture` names a clip.

        To start in the middle of an action, advance by a few seconds, so that every fade is over.
        """
        self._follow_transition({**cues, FINISHED: self._finished()})
        self._clock += seconds
        self.gait.advance(seconds, speed)
        self.weights = _fade(self.weights, self.state, seconds / self.moves.states[self.state].fade)
        self.postures = _fade(self.postures, posture, seconds / POSTURE_FADE)

    def pose(self) -> Pose:
        gait, clips = self.gait.pose(), self.moves.clips
        layers = [(gait | self._action(state), weight) for state, weight in self.weights.items()]
        layers += [(clips[name].at(self._clock), weight) for name, weight in self.postures.items() if name]
        return blend(layers)

    def _follow_transition(self, cues: Mapping[str, Any]) -> None:
        if (self.state, cues) == self._settled:
            return
        outgoing = (*self.moves.from_any, *self.moves.states[self.state].transitions)
        state = next(
            (transition.to for transition in outgoing if transition.condition.value(cues)), self.state
        )
        if state == self.state:
            self._settled = (state, cues)
        else:
            self.state, self._entered_at[state] = state, self._clock

    def _action(self, state: str) -> Pose:
        clip = self.moves.states[state].clip
        return self.moves.clips[clip].at(self._clock - self._entered_at[state]) if clip else {}

    def _finished(self) -> bool:
        clip = self.moves.states[self.state].clip
        return not clip or self._clock - self._entered_at[self.state] >= self.moves.clips[clip].seconds


def _fade(weights: Mapping[str, float], rising: str, step: float) -> dict[str, float]:
    """A cross-fade: `rising` gains `step`, and the others shrink in proportion to make room."""
    before = weights.get(rising, 0.0)
    if before + step >= 1:
        return {rising: 1.0}
    kept = (1 - before - step) / (1 - before)
    return {name: weight * kept for name, weight in weights.items()} | {rising: before + step}
