"""Goal-driven behaviour: a large goal breaks down into smaller ones, and the smallest use skills.

This separates an agent's aims from its ways to reach them. An *atomic* goal, such as "heal", uses skills
until it is done. A *composite* goal, such as "recover", has *plans*. A plan is a condition and a list of
subgoals, such as "if in danger: hide, then heal". A goal is *activated* once, *processed* at each decision
until it completes or fails, and then *terminated*. Processing a composite goal processes its current
subgoal, so each decision runs down from the top goal, which `arbiter.py` chooses, to one atomic goal.

Each agent of a batch has its own `Goal` objects, and those in the situation's mask decide one after
another. Only the conditions are evaluated for the whole batch at once.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum

from ai.brain import Decision, Situation
from ai.conditions import Condition

Status = Enum("Status", "INACTIVE ACTIVE COMPLETED FAILED")


class Context:
    """What goals read and write during one decision. `agent` is the index of the agent that is deciding."""

    def __init__(self, situation: Situation, decision: Decision) -> None:
        self.situation = situation
        self.decision = decision
        self.agent = 0
        self._cache: dict[Condition, list[bool]] = {}

    @property
    def time(self) -> float:
        return float(self.situation.time[self.agent])

    def holds(self, condition: Condition) -> bool:
        if condition not in self._cache:
            self._cache[condition] = condition.holds(self.situation.senses, self.situation.mask).tolist()
        return self._cache[condition][self.agent]


@dataclass(frozen=True)
class PlanSpec:
    when: Condition
    steps: tuple[GoalSpec, ...]


@dataclass(frozen=True)
class GoalSpec:
    """The definition of a goal, which all agents share."""

    name: str
    plans: tuple[PlanSpec, ...] = ()  # only a composite goal has any
    skills: tuple[str, ...] = ()
    until: Condition | None = None  # an atomic goal is completed when this holds
    needs: Condition | None = None  # it fails when this does not hold
    seconds: float | None = None  # it is completed after this long on the game's clock
    says: str = ""  # a line that the agent speaks

    def new_goal(self) -> Goal:
        return CompositeGoal(self) if self.plans else AtomicGoal(self)


class Goal(ABC):
    def __init__(self, spec: GoalSpec) -> None:
        self.spec = spec
        self.status = Status.INACTIVE

    def pursue(self, context: Context) -> Status:
        if self.status is not Status.ACTIVE:
            self.activate(context)
        self.status = self.process(context)
        return self.status

    @abstractmethod
    def activate(self, context: Context) -> None:
        """Prepares the goal, before the first `process`."""

    @abstractmethod
    def process(self, context: Context) -> Status:
        """Works on the goal for one decision."""

    def terminate(self) -> None:
        """Is called when the goal has ended or is dropped."""
        self.status = Status.INACTIVE

    def active_goals(self) -> list[GoalSpec]:
        """Lists this goal, its current subgoal, and so on down."""
        return [self.spec]


class AtomicGoal(Goal):
    def activate(self, context: Context) -> None:
        self._started = context.time

    def process(self, context: Context) -> Status:
        spec = self.spec
        if spec.until and context.holds(spec.until):
            return Status.COMPLETED
        if spec.seconds and round(context.time - self._started, 9) >= spec.seconds:
            return Status.COMPLETED
        if spec.needs and not context.holds(spec.needs):
            return Status.FAILED
        for skill in spec.skills:
            context.decision.use(skill, context.agent)
        return Status.ACTIVE


class CompositeGoal(Goal):
    """Takes the first plan whose condition holds, and works through its steps as a stack of subgoals.

    A plan goes on even if its condition stops holding, so the agent does not keep changing its mind.
    But a plan that is earlier in the list takes over as soon as its condition holds, even if it has just
    failed. When a step fails, the plans that are later in the list are tried.
    """

    def __init__(self, spec: GoalSpec) -> None:
        super().__init__(spec)
        self.subgoals: list[Goal] = []  # the last is the current one
        self._plan = self._no_plan = len(spec.plans)  # an index into the plans; one past the end means none

    def activate(self, context: Context) -> None:
        self._start_plan(self._first_plan(context, range(self._no_plan)))

    def process(self, context: Context) -> Status:
        if (urgent := self._first_plan(context, range(self._plan))) != self._no_plan:
            self._start_plan(urgent)
        while self.subgoals:
            status = self.subgoals[-1].pursue(context)
            if status is Status.ACTIVE:
                return status
            self.subgoals.pop().terminate()
            if status is Status.FAILED:
                self._start_plan(self._first_plan(context, range(self._plan + 1, self._no_plan)))
        return Status.FAILED if self._plan == self._no_plan else Status.COMPLETED

    def terminate(self) -> None:
        self._start_plan(self._no_plan)
        super().terminate()

    def active_goals(self) -> list[GoalSpec]:
        return [self.spec, *(self.subgoals[-1].active_goals() if self.subgoals else [])]

    def _first_plan(self, context: Context, among: range) -> int:
        return next((index for index in among if context.holds(self.spec.plans[index].when)), self._no_plan)

    def _start_plan(self, plan: int) -> None:
        while self.subgoals:
            self.subgoals.pop().terminate()
        self._plan = plan
        if plan != self._no_plan:
            self.subgoals = [step.new_goal() for step in reversed(self.spec.plans[plan].steps)]
