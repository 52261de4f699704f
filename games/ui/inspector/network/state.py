"""What the inspector keeps about a network from one frame to the next."""

import collections
from contextlib import suppress

import numpy as np

from ai.arrays import Floats
from ai.neural import Model
from ai.schema import DefinitionError
from games.engine.frame import Frame
from games.ui.inspector.history import MAX_STEP
from games.ui.inspector.network.probe import Activations, Probe
from games.ui.inspector.subject import Subject


class NetworkState:
    def __init__(self, subject: Subject) -> None:
        self.values = collections.deque[tuple[int, float]]()  # a tick, and the critic's value then
        self.probe: Probe | None = None
        self._seen = (-1, 0)  # the round and the tick that it has read up to
        names, inputs = list(subject.senses), subject.outline.get("inputs", ())
        with suppress(DefinitionError, ValueError):  # an old replay still shows the outputs that it stored
            self._columns = [names.index(name) for name in inputs]
            self.probe = Probe(Model.from_bytes(subject.brain.source))

    def update(self, subject: Subject) -> Activations | None:
        """Reads the new decisions. After a jump, such as a seek, it catches up over a few calls."""
        agent, now = subject.agent, subject.look_back(0).frame
        oldest = max(now.tick - subject.max_look_back, 0)
        if jumped := self._seen[0] != now.round or not oldest - MAX_STEP <= self._seen[1] <= now.tick:
            self._seen = (now.round, oldest)
            self.values.clear()
            if self.probe:
                self.probe.forget(exact=oldest == 0)
        elif self.probe and self._seen[1] < oldest:
            self.probe.exact = False
        first, decisions = max(self._seen[1], oldest), []
        last = first if jumped else min(first + MAX_STEP, now.tick)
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
