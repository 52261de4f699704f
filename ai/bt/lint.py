"""Finds what is probably a mistake in a tree that works."""

from collections.abc import Iterator

from ai.blackboard import TEAM
from ai.bt.builder import TreeBuilder
from ai.bt.definition import SKILL, NodeSpec
from ai.messages import N_
from ai.schema import LintWarning, nearest


def lint(builder: TreeBuilder) -> list[LintWarning]:
    checks = (_unused_subtrees, _unreachable_children, _unset_entries, _hidden_senses)
    return [warning for check in checks for warning in check(builder)]


def _hidden_senses(builder: TreeBuilder) -> Iterator[LintWarning]:
    """This is no error, because a game may gain a sense whose name a tree already uses."""
    for spec in builder.specs():
        for name in spec.settings if spec.kind == "set" else ():
            if name in builder.vocabulary.senses:
                problem = N_("{name!r} is also a sense, which this tree's own entry hides", name=name)
                yield LintWarning(problem, (*spec.location, name))


def _unused_subtrees(builder: TreeBuilder) -> Iterator[LintWarning]:
    used = {spec.settings["name"] for spec in builder.specs() if spec.kind == "subtree"}
    for name in builder.subtrees:
        if name not in used:
            yield LintWarning(N_("subtree {name!r} is never used", name=name), ("subtrees", name))


def _unreachable_children(builder: TreeBuilder) -> Iterator[LintWarning]:
    for spec in builder.specs():
        if spec.kind in ("fallback", "reactive_fallback"):
            for child, following in zip(spec.children, spec.children[1:], strict=False):
                if _never_fails(child, builder):
                    problem = N_("this node is unreachable: the one before it never fails")
                    yield LintWarning(problem, following.location)
                    break


def _never_fails(spec: NodeSpec, builder: TreeBuilder) -> bool:
    if spec.kind == SKILL:  # without a game, a skill may need something
        skill = builder.vocabulary.skills.get(spec.settings["name"])
        return skill is not None and not skill.needs
    if "sequence" in spec.kind:
        return all(_never_fails(child, builder) for child in spec.children)
    if "fallback" in spec.kind:
        return any(_never_fails(child, builder) for child in spec.children)
    return spec.kind in ("force_success", "wait", "set")


def _unset_entries(builder: TreeBuilder) -> Iterator[LintWarning]:
    for spec in builder.specs():
        texts = spec.settings.values() if spec.kind in ("if", "guard", "set") else ()
        for name in (name for text in texts for name in builder.conditions[text].reads):
            if name.startswith(TEAM) and name not in builder.assigned:
                problem = N_("this tree never sets {name!r}; it stays 0 unless a team mate's brain does")
                if guess := nearest(name, builder.assigned):
                    problem = N_("this tree never sets {name!r}; did you mean {guess!r}?")
                yield LintWarning(problem.format(name=name, guess=guess), spec.location)
