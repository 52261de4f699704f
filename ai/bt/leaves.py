"""Leaves are nodes without children. They test senses, use skills and write to the blackboard."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Ints, Json, Mask, choose
from ai.bt.decorators import TimedNode
from ai.bt.node import FAILURE, RUNNING, SUCCESS, Node, Tick
from ai.conditions import Condition


class Check(Node):
    """Succeeds for the agents for whom its condition holds, and fails for the others."""

    is_instant = True

    def __init__(self, condition: Condition) -> None:
        super().__init__("if", detail=condition.text)
        self.condition = condition

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return choose(self.condition.holds(tick.values, agents), SUCCESS, FAILURE)

    def describe(self) -> Json:
        return super().describe() | {"condition": self.condition.text}


class UseSkill(Node):
    """Switches a skill on for this decision and succeeds.

    It fails where `needs` does not hold. With an `until`, it is running until that holds.
    """

    def __init__(self, skill: str, needs: Condition | None, until: Condition | None) -> None:
        super().__init__("skill")
        self.label = skill
        self.needs = needs
        self.until = until
        self.can_run = until is not None

    def update(self, tick: Tick, agents: Mask) -> Ints:
        senses = tick.situation.senses
        able = self.needs.holds(senses, agents) if self.needs else agents
        if not self.until:
            tick.decision.use(self.label, able)
            return choose(able, SUCCESS, FAILURE)
        done = self.until.holds(senses, agents)
        tick.decision.use(self.label, able & ~done)
        return choose(done, SUCCESS, choose(able, RUNNING, FAILURE))


class Assign(Node):
    """Writes entries of the blackboard, one after another, and succeeds."""

    is_instant = True

    def __init__(self, formulas: Mapping[str, Condition]) -> None:
        super().__init__("set", detail=", ".join(f"{name} = {to.text}" for name, to in formulas.items()))
        self.formulas = formulas

    def update(self, tick: Tick, agents: Mask) -> Ints:
        for name, formula in self.formulas.items():
            tick.board.write(name, formula.value(tick.values), agents)
        return np.full(len(agents), SUCCESS, np.int8)


class Wait(TimedNode):
    """Returns RUNNING for `seconds`, and then succeeds."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.start(tick, agents & ~self.running)
        return choose(self.expired(tick), SUCCESS, RUNNING)
