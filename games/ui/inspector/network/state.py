"""What the inspector keeps about a network from one frame to the next."""

import collections
from contextlib import suppress

import numpy as np

from ai.arrays import Floats
from ai.neural import Model
from ai.schema import DefinitionError
from games.engine.frame import Frame
from games.ui.inspector.history import LEAP
from games.ui.inspector.network.probe import Probe, Reading
from games.ui.inspector.subject import Subject


class NetworkState:
    def __init__(self, subject: Subject) -> None:
        self.values = collections.deque[tuple[int, float]]()  # the critic's, each with its tick
        self.probe: Probe | None = None
        self._seen = (-1, 0)  # the round and the tick
        names, inputs = list(subject.senses), subject.outline.get("inputs", ())
        with suppress(DefinitionError, ValueError):  # an old replay still shows the outputs that it stored
            self._columns = [names.index(name) for name in inputs]
            self.probe = Probe(Model.from_bytes(subject.brain.source))

    def update(self, subject: Subject) -> Reading | None:
        """Takes in the decisions that are new. After a leap, such as a seek, it catches up over a few frames."""
        agent, now = subject.agent, subject.look_back(0).frame
        oldest = max(now.tick - subject.reach, 0)
        if leapt := self._seen[0] != now.round or not oldest - LEAP <= self._seen[1] <= now.tick:
            self._seen = (now.round, oldest)
            self.values.clear()
            if self.probe:
                self.probe.forget(exact=oldest == 0)
        elif self.probe and self._seen[1] < oldest:
            self.probe.exact = False
        first, decisions = max(self._seen[1], oldest), []
        last = first if leapt else min(first + LEAP, now.tick)
        for back in reversed(range(now.tick - last, now.tick - first)):
            before = subject.look_back(back + 1)
            if agent in before.deciding and before.setup.brain_of(agent) is subject.brain:
                decisions.append(subject.look_back(back).frame)
        self._seen = (now.round, last)

        valued = [frame for frame in decisions if "value" in frame.thoughts[agent]]
        self.values.extend((frame.tick, frame.thoughts[agent]["value"]) for frame in valued)
        while self.values and self.values[0][0] < oldest:
            self.values.popleft()
        if self.probe is None:
            return None

        def inputs_of(frame: Frame) -> Floats:
            return frame.senses[agent, self._columns].astype(np.float32)

        self.probe.follow(decisions, inputs_of)
        return self.probe.read(inputs_of(now))
