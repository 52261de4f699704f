"""Finds what is probably a mistake in a tree that works."""

from collections.abc import Iterator

from ai.blackboard import TEAM
from ai.bt.builder import TreeBuilder
from ai.bt.definition import SKILL, NodeSpec
from ai.messages import N_
from ai.schema import LintWarning, nearest


def lint(nursery: TreeBuilder) -> list[LintWarning]:
    return [*_unused_subtrees(nursery), *_unreachable_children(nursery), *_unset_entries(nursery)]


def _unused_subtrees(nursery: TreeBuilder) -> Iterator[LintWarning]:
    used = {sketch.settings["name"] for sketch in nursery.sketches() if sketch.kind == "subtree"}
    for name in nursery.subtrees:
        if name not in used:
            yield LintWarning(N_("subtree {name!r} is never used", name=name), ("subtrees", name))


def _unreachable_children(nursery: TreeBuilder) -> Iterator[LintWarning]:
    for sketch in nursery.sketches():
        if sketch.kind in ("fallback", "reactive_fallback"):
            for child, following in zip(sketch.children, sketch.children[1:], strict=False):
                if _never_fails(child, nursery):
                    yield LintWarning(
                        N_("this node is unreachable: the one before it never fails"), following.location
                    )
                    break


def _never_fails(sketch: NodeSpec, nursery: TreeBuilder) -> bool:
    if sketch.kind == SKILL:  # without a game, a skill may need something
        skill = nursery.vocabulary.skills.get(sketch.settings["name"])
        return skill is not None and not skill.needs
    if "sequence" in sketch.kind:
        return all(_never_fails(child, nursery) for child in sketch.children)
    if "fallback" in sketch.kind:
        return any(_never_fails(child, nursery) for child in sketch.children)
    return sketch.kind in ("force_success", "wait", "set")


def _unset_entries(nursery: TreeBuilder) -> Iterator[LintWarning]:
    for sketch in nursery.sketches():
        texts = sketch.settings.values() if sketch.kind in ("if", "guard", "set") else ()
        for name in (name for text in texts for name in nursery.conditions[text].reads):
            if name.startswith(TEAM) and name not in nursery.assigned:
                guess = nearest(name, nursery.assigned)
                hint = f"did you mean {guess!r}?" if guess else "it stays 0 unless a team mate's brain does"
                yield LintWarning(
                    N_("this tree never sets {name!r}; {hint}", name=name, hint=hint), sketch.location
                )
