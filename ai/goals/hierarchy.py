"""Checks a goal hierarchy against a game's senses and skills, and numbers its parts for the kernels."""

import math

import numpy as np

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.conditions import Condition
from ai.goals.arbiter import TOP
from ai.goals.brain import GoalBrain, Tables
from ai.goals.definition import GoalDefinition, HierarchyDefinition, TopDefinition
from ai.goals.goal import GOAL, NO_GOAL, PLAN, Library
from ai.schema import DefinitionError, inside, parse


class Hierarchy:
    """The `BrainFactory` of a goal hierarchy."""

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._definition = written = parse(HierarchyDefinition, definition)
        self._numbers = {name: number for number, name in enumerate(written.goals)}
        self._conditions: list[Condition | float] = []
        self._plans: list[tuple[int, int, int]] = []
        self._steps: list[int] = []
        goals = np.array([self._goal(name, goal) for name, goal in written.goals.items()], GOAL)
        tops = np.array([self._top(place, top) for place, top in enumerate(written.top)], TOP)
        library = Library(goals, np.array(self._plans, PLAN), np.array(self._steps, np.int64))
        otherwise = self._numbers[written.otherwise] if written.otherwise else NO_GOAL
        self._tables = Tables(library, tops, otherwise, self._conditions)

    def build(self, agents: int) -> GoalBrain:
        return GoalBrain(self._definition, self._tables, self.vocabulary, agents)

    def outline(self) -> Json:
        return self._definition.model_dump(mode="json", exclude_defaults=True)

    def _goal(self, name: str, goal: GoalDefinition) -> tuple[int, int, int, float, int]:
        first_plan = len(self._plans)
        with inside("goals", name):
            for index, plan in enumerate(goal.plans):
                with inside("plans", index):
                    when, first_step = self._condition("when", plan.when), len(self._steps)
                self._steps += [self._numbers[step] for step in plan.steps]
                self._plans.append((when, first_step, len(self._steps) - 1))
            with inside("do"):
                for skill in goal.do:
                    self.vocabulary.skill(skill)
            until = self._condition("until", goal.until or None, otherwise=False)
            needs = self._condition("needs", goal.needs or None, otherwise=True)
        return first_plan, len(self._plans), until, goal.seconds or math.inf, needs

    def _top(self, place: int, top: TopDefinition) -> tuple[int, int, int, int]:
        with inside("top", place):
            wanted = self._condition("wanted", top.wanted)
            rank = self._condition("rank", top.rank or None, otherwise=place + 1)
            if isinstance(sense := self._conditions[rank], Condition) and sense.reads != [top.rank]:
                raise DefinitionError("`rank` is the name of one sense", ("rank",))
            keep = self._condition("keep", top.keep or None, otherwise=False)
        return self._numbers[top.goal], wanted, keep, rank

    def _condition(self, key: str, text: str | None, otherwise: float = 0.0) -> int:
        """Adds a condition, and returns its number. Where the file has none, a constant takes its place."""
        with inside(key):
            self._conditions.append(otherwise if text is None else self.vocabulary.condition(text))
        return len(self._conditions) - 1
