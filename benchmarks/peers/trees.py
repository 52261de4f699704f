"""py_trees, at its leanest: a tree for each agent, and neither visitors nor its blackboard."""

import itertools
from dataclasses import dataclass, field
from typing import Any

from py_trees.behaviour import Behaviour
from py_trees.common import Status
from py_trees.composites import Selector, Sequence
from py_trees.decorators import Inverter

from benchmarks.suite import twins
from benchmarks.suite.processes import Reading
from benchmarks.suite.stepping import rate


@dataclass
class Agent:
    senses: dict[str, float] = field(default_factory=dict)
    skills: list[str] = field(default_factory=list)


class Below(Behaviour):  # type: ignore[misc]
    def __init__(self, text: str, agent: Agent) -> None:
        super().__init__(text)
        self.agent, self.sense, self.limit = agent, text.split()[0], float(text.split()[2])

    def update(self) -> Any:
        return Status.SUCCESS if self.agent.senses[self.sense] < self.limit else Status.FAILURE


class Use(Behaviour):  # type: ignore[misc]
    def __init__(self, skill: str, agent: Agent) -> None:
        super().__init__(skill)
        self.agent = agent

    def update(self) -> Any:
        self.agent.skills.append(self.name)
        return Status.SUCCESS


def grow(written: Any, agent: Agent) -> Any:
    if isinstance(written, str):
        return Use(written, agent)
    [(kind, inner)] = written.items()
    if kind == "if":
        return Below(inner, agent)
    if kind == "inverter":
        return Inverter(kind, grow(inner, agent))
    composite = Sequence if kind == "reactive_sequence" else Selector
    return composite(kind, memory=False, children=[grow(child, agent) for child in inner])


def agent_ticks(seconds: float) -> Reading:
    agents, moments = [Agent() for _ in range(twins.AGENTS)], itertools.cycle(twins.senses_by_agent())
    roots = [grow(twins.TREE, agent) for agent in agents]

    def tick() -> int:
        for agent, root, senses in zip(agents, roots, next(moments), strict=True):
            agent.senses, agent.skills = senses, []
            root.tick_once()
        return len(agents)

    tick()
    answer = twins.answer(agent.skills for agent in agents)
    return Reading(rate(tick, seconds), answer=answer)
