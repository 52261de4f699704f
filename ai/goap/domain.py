"""A planner's *domain* is its facts, goals and actions. Here they are checked against a game, and numbered."""

from collections.abc import Sequence
from typing import NamedTuple

from ai.brain import Vocabulary
from ai.conditions import Condition
from ai.goap.definition import MAX_FACTS, ActionDefinition, PlannerDefinition, PlanningGoalDefinition
from ai.goap.facts import Action, Facts, State
from ai.goap.plan import Plan
from ai.goap.search import find_plan, useful_actions
from ai.messages import N_
from ai.schema import LONGEST_NAME, DefinitionError, inside, unknown

MAX_REMEMBERED = 20_000  # plans


class Goal(NamedTuple):
    facts: Facts
    actions: list[Action]  # those that can help
    relevant: int  # a bit for each fact that can matter to its plans


class Domain:
    def __init__(self, definition: PlannerDefinition, vocabulary: Vocabulary) -> None:
        self.definition, self.vocabulary = definition, vocabulary
        with inside("facts"):  # a fact's place here is its bit in a state
            self.facts = {name: self._read(name, text) for name, text in definition.facts.items()}
        self.costs: list[Condition] = []
        self.when: list[Condition] = []
        self.keep: list[Condition] = []
        self.priorities: list[Condition] = []
        self.actions = [self._action(name, action) for name, action in definition.actions.items()]
        self.goals = [self._goal(name, goal) for name, goal in definition.goals.items()]
        self._plans: dict[tuple[float, ...], Plan | None] = {}

    def formulas(self) -> list[list[Condition]]:
        """Lists everything that is worked out from the senses at a decision."""
        return [list(self.facts.values()), self.when, self.keep, self.priorities, self.costs]

    def plan(self, number: int, state: State, costs: Sequence[float]) -> Plan | None:
        """Plans for one goal. The agents of a batch meet the same few problems, so the answers are remembered."""
        goal = self.goals[number]
        state &= goal.relevant
        problem = (number, state, *[costs[action.number] for action in goal.actions])
        if problem not in self._plans:
            if len(self._plans) >= MAX_REMEMBERED:
                self._plans.clear()
            own_costs = {action: costs[action.number] for action in goal.actions}
            steps = find_plan(state, goal.facts, own_costs)
            self._plans[problem] = Plan(steps, goal.facts, state, own_costs) if steps else None
        return self._plans[problem]

    def words(self, facts: Facts) -> list[str]:
        """Writes the facts as a file does, such as `loaded` and `not hurt`."""
        names = list(self.facts)
        return [
            "not " * bool(false) + names[(true | false).bit_length() - 1] for true, false in facts.singly()
        ]

    def _action(self, name: str, action: ActionDefinition) -> Action:
        with inside("actions", name):
            with inside("do"):
                for skill in action.do:
                    self.vocabulary.skill(skill)
            self.costs.append(self._read("cost", action.cost))
            preconditions = self._facts("preconditions", action.preconditions)
            return Action(len(self.costs) - 1, preconditions, self._facts("effects", action.effects))

    def _goal(self, name: str, goal: PlanningGoalDefinition) -> Goal:
        with inside("goals", name):
            self.when.append(self._read("when", goal.when))
            self.keep.append(self._read("keep", goal.keep))
            self.priorities.append(self._read("priority", goal.priority))
            facts = self._facts("achieve", goal.achieve)
        actions, relevant = useful_actions(facts, self.actions), facts.true | facts.false
        for action in actions:
            relevant |= action.preconditions.true | action.preconditions.false
        # Other effects would only multiply the states to search.
        irrelevant = Facts(~relevant, ~relevant)
        return Goal(
            facts, [each._replace(effects=each.effects.without(irrelevant)) for each in actions], relevant
        )

    def _facts(self, key: str, written: Sequence[str]) -> Facts:
        facts = Facts()
        for index, text in enumerate(written):
            with inside(key, index):
                name = text.removeprefix("not ").strip()
                bit = self._bit(name)
                facts = facts.together_with(Facts(true=bit) if name == text else Facts(false=bit))
                if facts.true & facts.false:
                    raise DefinitionError("{name!r} cannot be both true and false", name=name)
        return facts

    def _bit(self, name: str) -> int:
        """A sense may stand as a fact without being listed."""
        if name not in self.facts:
            if not name.isidentifier():
                problem = N_("{text!r} is not a fact's name; give the condition a name under `facts`")
                raise DefinitionError(problem, text=name[:LONGEST_NAME])
            try:
                self.vocabulary.sense(name)
            except DefinitionError:
                raise DefinitionError(
                    unknown(N_("fact"), name, [*self.facts, *self.vocabulary.senses])
                ) from None
            if len(self.facts) == MAX_FACTS:
                raise DefinitionError("a planner may have at most {limit} facts", limit=MAX_FACTS)
            self.facts[name] = self.vocabulary.condition(name)
        return 1 << list(self.facts).index(name)

    def _read(self, key: str, text: str) -> Condition:
        with inside(key):
            return self.vocabulary.condition(text)
