"""Finds what is probably a mistake in a planner that works."""

from collections.abc import Iterator

from ai.goap.brain import TENTHS
from ai.goap.domain import Domain
from ai.goap.facts import Facts
from ai.messages import N_
from ai.schema import LintWarning


def lint(domain: Domain) -> list[LintWarning]:
    checks = (_hopeless_goals, _useless_actions, _costs, _skills, _unused_facts)
    return [warning for check in checks for warning in check(domain)]


def _never_sensed(domain: Domain, facts: Facts) -> list[Facts]:
    """Picks the facts whose condition is a constant that says the opposite."""
    constants = [condition.constant for condition in domain.facts.values()]
    always_false = sum(1 << bit for bit, value in enumerate(constants) if value == 0)
    always_true = sum(1 << bit for bit, value in enumerate(constants) if value)
    return Facts(facts.true & always_false, facts.false & always_true).singly()


def _hopeless_goals(domain: Domain) -> Iterator[LintWarning]:
    for name, goal, priority in zip(domain.definition.goals, domain.goals, domain.priorities, strict=True):
        needing_action = _never_sensed(domain, goal.facts) if goal.actions else goal.facts.singly()
        missing = [
            fact for fact in needing_action if not any(each.effects.overlap(fact) for each in goal.actions)
        ]
        if missing:
            problem = N_("goal {name!r} never has a plan: no action has the effect {fact!r}")
            yield LintWarning(problem.format(name=name, fact=domain.words(missing[0])[0]), ("goals", name))
        elif priority.constant is not None and priority.constant <= 0:
            problem = N_("goal {name!r} is never wanted: its priority must be above 0", name=name)
            yield LintWarning(problem, ("goals", name, "priority"))


def _useless_actions(domain: Domain) -> Iterator[LintWarning]:
    useful = {action.number for goal in domain.goals for action in goal.actions}
    for name, action in zip(domain.definition.actions, domain.actions, strict=True):
        if action.number not in useful:
            problem = N_("action {name!r} is never used: no goal needs its effects", name=name)
            yield LintWarning(problem, ("actions", name))
        elif action.effects.without(action.preconditions) == Facts():
            problem = N_("action {name!r} is never used: its effects are among its preconditions", name=name)
            yield LintWarning(problem, ("actions", name))
        elif never := _never_sensed(domain, action.preconditions):
            problem = N_(
                "action {name!r} never starts: the senses never show {fact!r}, whatever an effect says"
            )
            location = ("actions", name, "preconditions")
            yield LintWarning(problem.format(name=name, fact=domain.words(never[0])[0]), location)


def _costs(domain: Domain) -> Iterator[LintWarning]:
    for name, cost in zip(domain.definition.actions, domain.costs, strict=True):
        if cost.constant is not None and cost.constant < 1 / TENTHS:
            problem = N_("a cost below {least} counts as {least}", least=1 / TENTHS)
            yield LintWarning(problem, ("actions", name, "cost"))


def _skills(domain: Domain) -> Iterator[LintWarning]:
    """A planner knows only the preconditions, so it may choose an action whose skills then do nothing."""
    vocabulary = domain.vocabulary
    for (name, written), action in zip(domain.definition.actions.items(), domain.actions, strict=True):
        yield from vocabulary.overruled(written.do, ("actions", name, "do"))
        facts = [domain.facts[word.removeprefix("not ")] for word in domain.words(action.preconditions)]
        tested = {sense for fact in facts for sense in fact.reads}
        for skill in map(vocabulary.skill, written.do):
            if skill.needs and tested.isdisjoint(vocabulary.condition(skill.needs).reads):
                problem = N_("{skill!r} does nothing unless `{needs}` holds; make that a precondition")
                yield LintWarning(
                    problem.format(skill=skill.name, needs=skill.needs), ("actions", name, "do")
                )


def _unused_facts(domain: Domain) -> Iterator[LintWarning]:
    lists = [goal.facts for goal in domain.goals] + [action.preconditions for action in domain.actions]
    used = {word.removeprefix("not ") for facts in lists for word in domain.words(facts)}
    for name in domain.definition.facts:
        if name not in used:
            yield LintWarning(
                N_("no goal or precondition uses the fact {name!r}", name=name), ("facts", name)
            )
