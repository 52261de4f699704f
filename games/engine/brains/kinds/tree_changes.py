"""The changes that a diagnosis tries in a behaviour tree."""

from collections.abc import Iterator, Sequence

from ai.bt.builder import TreeBuilder
from ai.bt.definition import COMPOSITES, DECORATORS, SKILL, NodeSpec
from ai.messages import N_
from ai.schema import Location
from games.engine.brains.changes import Change, Editor, quoted, wrong_skill
from games.engine.brains.condition_changes import LIKELY, POSSIBLE, UNLIKELY, suggestion

_MAY_RUN = ("wait", "delay", "repeat", "retry_until_successful")  # these can take several ticks
_UNORDERED = ("parallel", "race", "random")


def tree_changes(editor: Editor, builder: TreeBuilder) -> Iterator[Change]:
    used = [spec.settings["name"] for spec in builder.specs() if spec.kind == SKILL]
    for spec in builder.specs():
        at = spec.location
        if spec.kind == SKILL:
            for other in editor.other_skills(skill := spec.settings["name"], used):
                yield editor.change(at, {at: other}, *wrong_skill(skill, other), UNLIKELY)
        elif spec.kind == "if":
            yield from editor.condition_changes(at)
        elif spec.kind == "wait":
            yield from editor.setting_changes(at)
        elif spec.kind in DECORATORS:
            yield from _decorator_changes(editor, spec)
        elif spec.kind in COMPOSITES and len(spec.children) > 1:
            yield from _removals(editor, spec)
            yield from _reorderings(editor, spec)
            yield from _other_composites(editor, builder, spec)


def in_running_order(builder: TreeBuilder, spec: NodeSpec) -> Iterator[NodeSpec]:
    """Yields the nodes as a brain numbers them: a subtree's come wherever it is used."""
    yield spec
    for child in [builder.subtrees[spec.settings["name"]]] if spec.kind == "subtree" else spec.children:
        yield from in_running_order(builder, child)


def _place(spec: NodeSpec) -> Location:
    """Returns the location of the whole node. For all but a skill, its own is that of its one key."""
    return spec.location if spec.kind == SKILL else spec.location[:-1]


def _name(spec: NodeSpec) -> str:
    if spec.kind == "if":
        return N_("the test “{test}”", test=spec.settings["condition"])
    names = [each.settings["name"] for each in spec.walk() if each.kind in (SKILL, "subtree")]
    if not spec.children or not names:
        return quoted(names[0] if names else spec.kind)
    return N_("the branch with “{skills}”", skills=", ".join(names[:2]) + ", …" * (len(names) > 2))


def _decorator_changes(editor: Editor, spec: NodeSpec) -> Iterator[Change]:
    at, child = spec.location, editor.read(_place(spec.children[0]))
    if spec.kind != "force_success":  # without it, its parent would stop
        fault = N_("{part} does more harm than good", part=quoted(spec.kind))
        advice = N_("Try removing it, and keeping the node inside.")
        yield editor.change(at, {_place(spec): child}, fault, advice, LIKELY)
    if spec.kind == "guard":
        yield from editor.condition_changes((*at, "if"))
    for key in ("seconds", "times", "ticks"):
        if spec.settings.get(key):
            yield from editor.setting_changes((*at, key), whole=key != "seconds")


def _removals(editor: Editor, spec: NodeSpec) -> Iterator[Change]:
    """A branch's last action stays, since removing the whole branch says the same."""
    weights = [(*spec.location, "weights")] if spec.settings.get("weights") else []
    actions = [child for child in spec.children if child.kind != "if"]
    for child in spec.children:
        if actions != [child]:
            yield editor.removal(_place(child), _name(child), *weights)


def _reorderings(editor: Editor, spec: NodeSpec) -> Iterator[Change]:
    """A test is only ever moved ahead of an action."""
    if spec.kind in _UNORDERED:
        return
    children: Sequence[NodeSpec] = spec.children
    at, names, is_choice = _place(children[0])[:-1], list(map(_name, children)), "fallback" in spec.kind
    for index, child in enumerate(children[:-1]):
        if child.kind != "if":
            matters = is_choice or children[index + 1].kind == "if"
            yield editor.swap(at, index, names, POSSIBLE if matters else UNLIKELY)
    if is_choice:
        yield from (editor.promotion(at, index, names) for index in range(2, len(children)))


def _other_composites(editor: Editor, builder: TreeBuilder, spec: NodeSpec) -> Iterator[Change]:
    """Beginners mix up sequences with fallbacks, and forget that a plain one does not test again."""

    def renamed(kind: str, fault: str) -> Change:
        edits = {_place(spec): {kind: editor.read(spec.location)}}
        return editor.change(spec.location, edits, fault, suggestion(kind), POSSIBLE)

    may_run = any(each.kind in _MAY_RUN for each in in_running_order(builder, spec))
    if spec.kind in ("sequence", "fallback") and may_run:
        fault = N_("“{node}” does not look back while a child is running", node=spec.kind)
        yield renamed(f"reactive_{spec.kind}", fault)
    # A sequence usually starts with a test, and a fallback with a branch.
    first, fault = spec.children[0], N_("“{node}” is the wrong kind of node", node=spec.kind)
    if spec.kind.endswith("sequence") and first.children:
        yield renamed(spec.kind.replace("sequence", "fallback"), fault)
    if spec.kind.endswith("fallback") and first.kind == "if":
        yield renamed(spec.kind.replace("fallback", "sequence"), fault)
