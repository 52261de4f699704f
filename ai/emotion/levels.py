"""The arithmetic that every emotion shares: decay, a threshold, and which one is active."""

from collections.abc import Iterator, Sequence

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import optional_kernel, prepare_for

STEPS_PER_SECOND = 10  # emotions have a fixed time step of their own, so the game's makes no difference
NONE = -1  # the active emotion of a neutral agent


class Levels:
    """The emotions of a batch of agents. Arrays have a row for each agent, and a column for each emotion.

    The *active* emotion is the one furthest above its threshold. With none, the agent is neutral. The
    active one gets a bonus of `hysteresis`, so that small changes do not switch it on and off all the time.

    A compound that has reached its own threshold is active in place of its parts, since it says more:
    anger is both reproach and distress. `part_of[i, j]` says whether emotion i is a part of compound j.
    """

    def __init__(
        self,
        agents: int,
        thresholds: Sequence[float],
        decays: Sequence[float],
        hysteresis: float,
        part_of: Mask | None = None,
    ) -> None:
        prepare_for(agents)
        self.intensity: Floats = np.zeros((agents, len(thresholds)))  # from 0 to 1
        self.threshold: Floats = np.tile(np.array(thresholds, float), (agents, 1))
        self.decay: Floats = np.tile(np.array(decays, float), (agents, 1))  # the share lost in a second
        self.active: Ints = np.full(agents, NONE, np.int64)
        self.time: Floats = np.zeros(agents)
        self.steps: Ints = np.zeros(agents, np.int64)
        self._as_usual = np.ones((len(thresholds), len(thresholds)))
        self._hysteresis = float(hysteresis)
        self._part_of = np.zeros((len(thresholds),) * 2, bool) if part_of is None else part_of

    def arrays(self) -> dict[str, Array]:
        names = ("intensity", "threshold", "decay", "active", "time")
        return {name: getattr(self, name) for name in names} | {"beats": self.steps}

    def pass_time(self, seconds: float, among: Mask | None) -> Iterator[Mask]:
        """For each time step that falls in these seconds, yields the agents that take it."""
        self._add_time(seconds, among)
        behind = True
        while behind:
            due = np.empty(len(self.steps), bool)
            stepping, behind = _take_step(self.time, self.steps, due)
            if stepping:
                yield due

    def follow(self, seconds: float, among: Mask | None, target: Floats, share: float) -> None:
        """Lets time pass. At each step the first emotion fades, and then rises a `share` of the way to `target`."""
        self._add_time(seconds, among)
        levels = (self.intensity, self.threshold, self.decay, self.active, self._as_usual, self._part_of)
        _follow(*levels, self._hysteresis, self.time, self.steps, np.empty(len(target), bool), target, share)

    def _add_time(self, seconds: float, among: Mask | None) -> None:
        if not 0 <= seconds < np.inf:
            raise ValueError(f"cannot advance by {seconds} seconds")
        self.time += seconds if among is None else seconds * among

    def fade(self, due: Mask, speed_up: Floats | None = None) -> None:
        """Applies one time step of decay. It is `speed_up[active, emotion]` times as fast as usual."""
        _fade(self.intensity, self.decay, self.active, self._as_usual if speed_up is None else speed_up, due)

    def choose(self, thresholds: Floats, agents: slice = slice(None)) -> int:
        """Chooses the active emotion, and returns how many agents have just become neutral.

        `thresholds` are these agents', after mood and memory.
        """
        return _choose(
            self.intensity[agents], thresholds, self._hysteresis, self._part_of, self.active[agents]
        )


@optional_kernel
def _follow(
    intensity: Floats,
    thresholds: Floats,
    decay: Floats,
    active: Ints,
    speed_up: Floats,
    part_of: Mask,
    hysteresis: float,
    time: Floats,
    steps: Ints,
    due: Mask,
    target: Floats,
    share: float,
) -> None:
    while _take_step(time, steps, due)[0]:
        _fade(intensity, decay, active, speed_up, due)
        for agent in range(len(due)):
            if due[agent] and target[agent] > intensity[agent, 0]:
                intensity[agent, 0] += (target[agent] - intensity[agent, 0]) * share
        _choose(intensity, thresholds, hysteresis, part_of, active)


@optional_kernel
def _take_step(time: Floats, steps: Ints, due: Mask) -> tuple[bool, bool]:
    """Marks the agents whose next time step is due. Says whether there are any, and whether more will follow."""
    stepping = behind = False
    for agent in range(len(steps)):
        owed = int(time[agent] * STEPS_PER_SECOND + 1e-6) - steps[agent]
        due[agent] = owed > 0
        steps[agent] += owed > 0
        stepping, behind = stepping or owed > 0, behind or owed > 1
    return stepping, behind


@optional_kernel
def _fade(intensity: Floats, decay: Floats, active: Ints, speed_up: Floats, due: Mask) -> None:
    for agent in range(len(due)):
        for emotion in range(intensity.shape[1] if due[agent] else 0):
            lost = decay[agent, emotion] * speed_up[active[agent], emotion] / STEPS_PER_SECOND
            intensity[agent, emotion] *= max(0.0, 1.0 - lost)


@optional_kernel
def _choose(intensity: Floats, thresholds: Floats, hysteresis: float, part_of: Mask, active: Ints) -> int:
    calmed = 0
    for agent in range(len(active)):
        chosen = NONE
        for among_compounds in (False, True):  # first the strongest of all, and then its strongest compound
            part, best_margin = chosen, -1.0
            for emotion in range(intensity.shape[1]):
                bonus = hysteresis if emotion == active[agent] else 0.0
                margin = intensity[agent, emotion] - thresholds[agent, emotion] + bonus
                counts = not among_compounds or (part != NONE and part_of[part, emotion])
                if counts and margin >= 0 and margin > best_margin:
                    chosen, best_margin = emotion, margin
        calmed += chosen == NONE and active[agent] != NONE
        active[agent] = chosen
    return calmed
