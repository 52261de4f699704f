"""transitions, as its manual advises for many agents: one machine, and a model for each."""

import itertools
from collections.abc import Callable
from typing import Any

from transitions import Machine

from benchmarks.suite import twins
from benchmarks.suite.processes import Reading
from benchmarks.suite.stepping import rate


class Agent:
    pass


def below(text: str) -> Callable[[dict[str, float]], bool]:
    sense, limit = text.split()[0], float(text.split()[2])
    return lambda senses: senses[sense] < limit


def agent_ticks(seconds: float) -> Reading:
    agents: list[Any] = [Agent() for _ in range(twins.AGENTS)]
    ways = [
        {"trigger": "decide", "source": name, "dest": way["to"], "conditions": below(way["when"])}
        for name, state in twins.MACHINE["states"].items()
        for way in state["transitions"]
    ]
    Machine(agents, twins.STATES, twins.MACHINE["initial"], ways, auto_transitions=False)
    moments = itertools.cycle(twins.senses_by_agent())

    def tick() -> int:
        for agent, senses in zip(agents, next(moments), strict=True):
            agent.decide(senses)
        return len(agents)

    for _ in range(twins.MOMENTS):
        tick()
    answer = twins.answer([agent.state] for agent in agents)
    return Reading(rate(tick, seconds), answer=answer)
