"""Runs a goal hierarchy as a brain, for a batch of agents, and explains its decisions."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np

from ai.arrays import Array, Json, Mask
from ai.brain import Decision, Situation, Vocabulary
from ai.condition_table import ConditionTable, names_read
from ai.conditions import Condition
from ai.goals.arbiter import CHOICE, INHIBITED, NONE_WANTED, UNDECIDED, arbitrate
from ai.goals.definition import HierarchyDefinition
from ai.goals.goal import ENTRY, NO_GOAL, Library
from ai.messages import N_
from ai.sense_table import copy_senses

_WANTED = N_("{goal} is the first goal that is wanted: {condition}")
_KEPT = N_("It keeps to {goal} while {condition}")


class Tables(NamedTuple):
    """A hierarchy as the kernels read it."""

    library: Library
    tops: Array
    otherwise: int
    conditions: Sequence[Condition | float]


class GoalBrain:
    def __init__(
        self, definition: HierarchyDefinition, tables: Tables, vocabulary: Vocabulary, agents: int
    ) -> None:
        self._definition, self._tables, self._vocabulary = definition, tables, vocabulary
        self._names = list(definition.goals)
        self._conditions = ConditionTable(tables.conditions, names_read(tables.conditions), agents)
        self._skills = vocabulary.choices_for([goal.do for goal in definition.goals.values()])

        # No goal is its own subgoal, so a stack holds each composite goal once at most, one atomic goal and its end.
        self._stacks = np.zeros(
            (agents, sum(bool(goal.plans) for goal in definition.goals.values()) + 2), ENTRY
        )
        self._choices = np.zeros(agents, CHOICE)
        self._stacks["goal"], self._choices["goal"], self._choices["top"] = NO_GOAL, NO_GOAL, UNDECIDED
        self._ranks = np.ones((agents, len(definition.top)))
        self._acting = np.zeros(agents, np.int64)
        pursued = dict.fromkeys([*tables.tops["goal"].tolist(), tables.otherwise])
        self._pursued = [goal for goal in pursued if goal != NO_GOAL]
        self._thoughts: dict[int, tuple[object, Json]] = {}  # by agent, each with the state that it describes

    def decide(self, situation: Situation) -> Decision:
        library, tops, otherwise, _ = self._tables
        copy_senses(situation.senses, self._conditions.names, self._conditions.inputs)
        values, times = self._conditions.evaluate(), np.array(situation.time, float)
        state = self._choices, self._ranks, self._stacks
        arbitrate(tops, otherwise, library, values, situation.mask, times, *state, self._acting)
        decision = Decision(self._vocabulary, len(self._acting))
        decision.choices = self._skills.take(self._acting, axis=1)
        return decision

    def parts(self) -> list[tuple[str, int]]:
        return [(self._names[goal], 0) for goal in self._pursued]

    def active(self) -> Mask:
        active: Mask = np.equal.outer(self._pursued, self._choices["goal"])
        return active

    def thoughts(self, agent: int) -> Json:
        """It returns the very same dict for as long as nothing changes, so a recorder need not compare them."""
        state = self._choices[agent].item(), self._stacks["goal"][agent].tolist(), self._ranks[agent].tolist()
        if agent not in self._thoughts or self._thoughts[agent][0] != state:
            self._thoughts[agent] = state, self._describe(*state)
        return self._thoughts[agent][1]

    def _describe(self, choice: tuple[int, int, int], stack: list[int], ranks: list[float]) -> Json:
        goal, top, kept = choice
        active = itertools.takewhile(lambda each: each != NO_GOAL, stack if stack[0] != NO_GOAL else [goal])
        goals = [self._names[each] for each in active]
        lines = [self._definition.goals[name].says for name in goals]
        order = sorted(range(len(ranks)), key=lambda place: (ranks[place] <= INHIBITED, ranks[place]))
        return {
            "goals": goals,
            "goal_order": [self._definition.top[place].goal for place in order],
            "why": self._why(top, bool(kept)),
            "says": next(filter(None, reversed(lines)), ""),
        }

    def _why(self, top: int, kept: bool) -> str:
        if top == UNDECIDED:
            return N_("It has not decided yet")
        if top == NONE_WANTED:
            if otherwise := self._definition.otherwise:
                return N_("No top goal is wanted, so it falls back on {goal}", goal=otherwise)
            return N_("No goal is wanted")
        goal, number = self._definition.top[top].goal, self._tables.tops[top]["keep" if kept else "wanted"]
        condition = cast(Condition, self._tables.conditions[number])
        if kept:
            return _KEPT.format(goal=goal, condition=condition.text)
        return _WANTED.format(goal=goal, condition=condition.text if condition.reads else N_("it always is"))
