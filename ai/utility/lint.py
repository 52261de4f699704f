"""Finds what is probably a mistake in a utility brain that works."""

from collections.abc import Iterator

from ai.messages import N_
from ai.schema import LintWarning, nearest
from ai.utility.options import Options


def lint(options: Options) -> list[LintWarning]:
    checks = (_hopeless_options, _flat_considerations, _misspelt_groups, _overruled_skills)
    return [warning for check in checks for warning in check(options)]


def _hopeless_options(options: Options) -> Iterator[LintWarning]:
    """An option scores its weight at most. One with nothing to consider always scores exactly that."""
    names, weights = options.names, [weight.constant for weight in options.weights]
    varying = {each.option for each in options.requirements} | {
        each.option for each in options.considerations
    }
    barred = {each.option for each in options.requirements if each.condition.constant == 0}
    for members in options.groups.values():
        known = {number: weight for number in members.tolist() if (weight := weights[number]) is not None}
        # Without a game, a skill may need something.
        fixed = [number for number in known if number not in varying and options.vocabulary.skills]
        best = max(fixed, key=known.__getitem__, default=None)
        for number in members.tolist():
            name = names[number]
            if number in barred or known.get(number, 1) <= 0:
                problem = N_("option {name!r} is never chosen: it always scores 0", name=name)
                yield LintWarning(problem, ("options", name))
            elif best is not None and number in known and (known[number], best) < (known[best], number):
                problem = N_("option {name!r} is never chosen: it cannot score more than {other!r}")
                yield LintWarning(problem.format(name=name, other=names[best]), ("options", name))


def _flat_considerations(options: Options) -> Iterator[LintWarning]:
    places = [
        ("options", name, "considerations", index)
        for name, option in options.definition.options.items()
        for index in range(len(option.considerations))
    ]
    for place, each in zip(places, options.considerations, strict=True):
        if not (each.input.reads or each.start.reads or each.end.reads):
            yield LintWarning(N_("this consideration reads no sense, so its response never changes"), place)
        elif each.start.constant is not None and each.start.constant == each.end.constant:
            yield LintWarning(N_("`from` equals `to`, so there is no curve; for a test, use `when`"), place)
        elif not 0 <= (each.floor.constant or 0) < 1:
            yield LintWarning(N_("`floor` should be at least 0 and below 1"), (*place, "floor"))


def _misspelt_groups(options: Options) -> Iterator[LintWarning]:
    for group, members in options.groups.items():
        others = [other for other in options.groups if other != group and len(options.groups[other]) > 1]
        if len(members) == 1 and (guess := nearest(group, others, likeness=0.8)):
            problem = N_("no other option is in the group {name!r}; did you mean {guess!r}?")
            location = ("options", options.names[members[0]], "group")
            yield LintWarning(problem.format(name=group, guess=guess), location)


def _overruled_skills(options: Options) -> Iterator[LintWarning]:
    for name, skills in zip(options.names, options.skills, strict=True):
        yield from options.vocabulary.overruled(skills, ("options", name, "do"))
