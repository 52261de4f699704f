"""Goals in pursuit. Each belongs to one agent, is activated once, processed at each decision, and terminated."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum

from ai.brain import Decision, Situation
from ai.conditions import Condition

Status = Enum("Status", "INACTIVE ACTIVE COMPLETED FAILED")


class Context:
    """One decision, as the goals of one `agent` after another see it.

    A condition is worked out for the whole batch when the first agent asks about it.
    """

    def __init__(self, situation: Situation, decision: Decision) -> None:
        self.situation = situation
        self.decision = decision
        self.agent = 0
        self._answers: dict[Condition, list[bool]] = {}

    @property
    def time(self) -> float:
        return float(self.situation.time[self.agent])

    def holds(self, condition: Condition) -> bool:
        if condition not in self._answers:
            self._answers[condition] = condition.holds(self.situation.senses, self.situation.mask).tolist()
        return self._answers[condition][self.agent]


@dataclass(frozen=True)
class Decomposition:
    when: Condition
    steps: tuple[GoalSpec, ...]


@dataclass(frozen=True)
class GoalSpec:
    """What a goal is, apart from any agent that pursues it."""

    name: str
    plans: tuple[Decomposition, ...] = ()
    skills: tuple[str, ...] = ()
    until: Condition | None = None
    needs: Condition | None = None
    seconds: float | None = None
    says: str = ""

    def goal(self) -> Goal:
        return CompositeGoal(self) if self.plans else AtomicGoal(self)


class Goal(ABC):
    def __init__(self, recipe: GoalSpec) -> None:
        self.recipe = recipe
        self.status = Status.INACTIVE

    def pursue(self, moment: Context) -> Status:
        if self.status is not Status.ACTIVE:
            self.activate(moment)
        self.status = self.process(moment)
        return self.status

    @abstractmethod
    def activate(self, moment: Context) -> None:
        """Gets ready, before the first `process`."""

    @abstractmethod
    def process(self, moment: Context) -> Status:
        """Does this decision's share of the work."""

    def terminate(self) -> None:
        """Tidies up, whether the goal ended by itself or was dropped."""
        self.status = Status.INACTIVE

    def chain(self) -> list[GoalSpec]:
        """This goal and the subgoals at work below it."""
        return [self.recipe]


class AtomicGoal(Goal):
    """Uses its skills `until` it is completed, or for so many `seconds`. It fails without what it `needs`."""

    def activate(self, moment: Context) -> None:
        self._started = moment.time

    def process(self, moment: Context) -> Status:
        recipe = self.recipe
        if recipe.until and moment.holds(recipe.until):
            return Status.COMPLETED
        if recipe.seconds and round(moment.time - self._started, 9) >= recipe.seconds:
            return Status.COMPLETED
        if recipe.needs and not moment.holds(recipe.needs):
            return Status.FAILED
        for skill in recipe.skills:
            moment.decision.use(skill, moment.agent)
        return Status.ACTIVE


class CompositeGoal(Goal):
    """Takes the first plan whose condition holds, and works through its steps as a stack of subgoals.

    A plan is seen through even if its condition stops holding, which keeps the agent from dithering.
    But an earlier plan cuts in as soon as it applies, and when a step fails the later plans get a turn.
    """

    def __init__(self, recipe: GoalSpec) -> None:
        super().__init__(recipe)
        self.subgoals: list[Goal] = []  # the last is the one at work
        self._plan = self._no_plan = len(recipe.plans)

    def activate(self, moment: Context) -> None:
        self._adopt(self._first_plan(moment, range(self._no_plan)))

    def process(self, moment: Context) -> Status:
        if (urgent := self._first_plan(moment, range(self._plan))) != self._no_plan:
            self._adopt(urgent)
        while self.subgoals:
            status = self.subgoals[-1].pursue(moment)
            if status is Status.ACTIVE:
                return status
            self.subgoals.pop().terminate()
            if status is Status.FAILED:
                self._adopt(self._first_plan(moment, range(self._plan + 1, self._no_plan)))
        return Status.FAILED if self._plan == self._no_plan else Status.COMPLETED

    def terminate(self) -> None:
        self._adopt(self._no_plan)
        super().terminate()

    def chain(self) -> list[GoalSpec]:
        return [self.recipe, *(self.subgoals[-1].chain() if self.subgoals else [])]

    def _first_plan(self, moment: Context, among: range) -> int:
        for index in among:
            if moment.holds(self.recipe.plans[index].when):
                return index
        return self._no_plan

    def _adopt(self, plan: int) -> None:
        while self.subgoals:
            self.subgoals.pop().terminate()
        self._plan = plan
        if plan != self._no_plan:
            self.subgoals = [step.goal() for step in reversed(self.recipe.plans[plan].steps)]
