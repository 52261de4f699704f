"""Writes a tree as BehaviorTree.CPP 4 XML, with a model of the game's skills for Groot2's palette.

Only the library's own nodes are used. Where it lacks one of ours, or its namesake differs by a tick,
several of its nodes do the same together.
"""

import math
import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ai.bt import Tree
from ai.bt.builder import TreeBuilder
from ai.bt.definition import SKILL, NodeSpec
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.xml_import.btcpp_names import LARGEST_PORT, PORTS, TAGS, UNLIMITED, unique
from games.engine.xml_import.btcpp_spelling import Speller

_MAIN = "Main"  # our names are in lower case, so no subtree has this one


def export_tree(tree: Tree) -> bytes:
    nursery = tree.nursery
    exporter = _Exporter(nursery)
    root = Element("root", BTCPP_format="4", main_tree_to_execute=_MAIN)
    root.append(exporter.tree(_MAIN, nursery.root, list(exporter.speller.names.values())))
    for name, sketch in nursery.subtrees.items():
        root.append(exporter.tree(exporter.ids[name], sketch, []))
    model = SubElement(root, "TreeNodesModel")
    for skill in nursery.vocabulary.skills.values():
        SubElement(SubElement(model, "Action", ID=skill.name), "description").text = skill.meaning
    indent(root)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").encode() + b"\n"


def _node(tag: str, *children: Element, **attributes: object) -> Element:
    element = Element(tag, {name: str(value) for name, value in attributes.items()})
    element.extend(children)
    return element


def _script(code: str) -> Element:
    return _node("Script", code=code)


def _condition(code: str) -> Element:
    return _node("ScriptCondition", code=code)


def _refusal(sketch: NodeSpec, problem: str) -> InputError:
    place = " > ".join(str(step + 1) if isinstance(step, int) else step for step in sketch.location)
    return InputError("{place}: {problem}", place=place, problem=problem)


class _Exporter:
    def __init__(self, nursery: TreeBuilder) -> None:
        self.nursery, self.speller = nursery, Speller(nursery)
        taken = {*nursery.vocabulary.skills, *nursery.vocabulary.senses}  # a tree cannot have a node's name
        self.ids = {name: unique(re.sub(r"\W", "_", name) or "tree", taken) for name in nursery.subtrees}
        self._entries: list[str] = []

    def tree(self, name: str, sketch: NodeSpec, entries: list[str]) -> Element:
        """It starts by setting its entries to 0.0, since the library's start unset and 0 is an integer."""
        self._entries = entries
        body = self._element(sketch)
        if entries:
            start = _script("; ".join(f"{entry} := 0.0" for entry in entries))
            body = _node("Sequence", _node("RunOnce", start, then_skip="false"), body)
        return _node("BehaviorTree", body, ID=name)

    def _counter(self, purpose: str) -> str:
        """With _ in front, each use of a subtree has its own."""
        self._entries.append(f"_{purpose}_{len(self._entries) + 1}")
        return self._entries[-1]

    def _element(self, sketch: NodeSpec) -> Element:
        kind, settings = sketch.kind, sketch.settings
        if kind in ("random", "cooldown"):
            raise _refusal(sketch, N_("BehaviorTree.CPP has nothing that does what {kind!r} does", kind=kind))
        children = [self._element(child) for child in sketch.children]
        match kind:
            case "skill":
                return Element(settings["name"])
            case "subtree":
                return _node("SubTree", ID=self.ids[settings["name"]], _autoremap="true")
            case "set":
                return _script("; ".join(self.speller.assignment(*pair) for pair in settings.items()))
            case "if":
                return _condition(self.speller.condition(settings["condition"]))
            case "guard":
                return _node(
                    "ReactiveSequence", _condition(self.speller.condition(settings["condition"])), *children
                )
            case "parallel" | "race":
                successes = 1 if kind == "race" else settings["successes"] or len(children)
                failures = settings.get("failures") or len(children) + 1 - successes
                return _node("Parallel", *children, success_count=successes, failure_count=failures)
            case "every":
                count = self._counter("ticks")
                due = _condition(f"{count} >= {float(settings['ticks'])}")
                return _node("Sequence", _script(f"{count} += 1"), due, _script(f"{count} := 0"), *children)
            case "sequence_with_memory" if not settings["stepwise"] and len(children) > 1:
                return self._with_memory(children)
            case "repeat" | "retry_until_successful":
                return self._loop(sketch, children[0])
            case "wait" | "delay" | "timeout":
                return _timed(sketch, children)
        return _node(TAGS[kind], *children)

    def _with_memory(self, children: list[Element]) -> Element:
        """The library's SequenceWithMemory spends a tick on each child."""
        place = self._counter("place")
        stages = [
            _node(
                "Fallback", _condition(f"{place} > {i}"), _node("Sequence", child, _script(f"{place} += 1"))
            )
            for i, child in enumerate(children)
        ]
        return _node("Sequence", *stages, _script(f"{place} := 0"), name="sequence_with_memory")

    def _loop(self, sketch: NodeSpec, child: Element) -> Element:
        """The library's Repeat and RetryUntilSuccessful are eager, which shows only if the child can run."""
        times, [port] = sketch.settings["times"], PORTS[sketch.kind]
        if times and times > LARGEST_PORT:
            raise _refusal(sketch, N_("this number is too large for BehaviorTree.CPP"))
        if sketch.settings["eager"] or (times and not self._can_run(sketch.children[0])):
            return _node(TAGS[sketch.kind], child, **{port: times or UNLIMITED})
        if sketch.kind == "repeat":
            return self._repeat(child, times)
        return _node("Inverter", self._repeat(_node("Inverter", child), times), name=sketch.kind)

    def _repeat(self, child: Element, times: int | None) -> Element:
        if times is None:
            return _node("KeepRunningUntilFailure", child)
        laps = self._counter("laps")
        lap = _node("Sequence", child, _script(f"{laps} += 1"), _condition(f"{laps} < {times}"))
        loop = _node("Fallback", _node("KeepRunningUntilFailure", lap), _condition(f"{laps} == {times}"))
        return _node("Sequence", _script(f"{laps} := 0"), loop, name="repeat")

    def _can_run(self, top: NodeSpec) -> bool:
        """Whether it may answer that it is running. A subtree is assumed to."""
        return any(
            sketch.kind in ("wait", "delay", "repeat", "retry_until_successful", "subtree")
            or sketch.settings.get("stepwise") is True
            or (sketch.kind == SKILL and self.nursery.vocabulary.skill(sketch.settings["name"]).until)
            for sketch in top.walk()
        )


def _timed(sketch: NodeSpec, children: list[Element]) -> Element:
    milliseconds, [port] = sketch.settings["seconds"] * 1000, PORTS[sketch.kind]
    if milliseconds > LARGEST_PORT:
        raise _refusal(sketch, N_("this number is too large for BehaviorTree.CPP"))
    if milliseconds > 1 and not math.isclose(milliseconds, round(milliseconds), rel_tol=0, abs_tol=1e-6):
        raise _refusal(sketch, N_("BehaviorTree.CPP counts whole milliseconds; give at most three decimals"))
    if milliseconds > 1e-6 or sketch.kind == "wait":  # no two decisions are less than a millisecond apart
        return _node(TAGS[sketch.kind], *children, **{port: math.ceil(milliseconds - 1e-6)})
    if sketch.kind == "delay":
        return children[0]
    # The library's Timeout of 0 has no limit. Ours fails at its second tick, and so does this.
    second_tick = _node("Inverter", _node("Repeat", _node("AlwaysSuccess"), num_cycles=2))
    return _node("Parallel", second_tick, *children, success_count=1, failure_count=1, name="timeout")
