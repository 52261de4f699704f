"""Writes a tree as BehaviorTree.CPP 4 XML, with a model of the game's skills for Groot2's palette.

Only the library's own nodes are used. Where it lacks one of ours, or its own version differs by a tick,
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
from games.engine.xml_import.btcpp.names import LARGEST_PORT, PORTS, TAGS, UNLIMITED, unique
from games.engine.xml_import.btcpp.script_writer import ScriptWriter

_MAIN = "Main"  # our names are in lower case, so no subtree has this one


def export_tree(tree: Tree) -> bytes:
    builder = tree.builder
    exporter = _Exporter(builder)
    root = Element("root", BTCPP_format="4", main_tree_to_execute=_MAIN)
    root.append(exporter.tree(_MAIN, builder.root, list(exporter.scripts.names.values())))
    for name, spec in builder.subtrees.items():
        root.append(exporter.tree(exporter.ids[name], spec, []))
    model = SubElement(root, "TreeNodesModel")
    for skill in builder.vocabulary.skills.values():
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


def _refusal(spec: NodeSpec, problem: str) -> InputError:
    place = " > ".join(str(step + 1) if isinstance(step, int) else step for step in spec.location)
    return InputError("{place}: {problem}", place=place, problem=problem)


class _Exporter:
    def __init__(self, builder: TreeBuilder) -> None:
        self.builder, self.scripts = builder, ScriptWriter(builder)
        taken = {*builder.vocabulary.skills, *builder.vocabulary.senses}  # a tree cannot have a node's name
        self.ids = {name: unique(re.sub(r"\W", "_", name) or "tree", taken) for name in builder.subtrees}
        self._entries: list[str] = []

    def tree(self, name: str, spec: NodeSpec, entries: list[str]) -> Element:
        """Writes a tree that first sets its entries to 0.0. The library's start unset, and 0 is an integer."""
        self._entries = entries
        body = self._element(spec)
        if entries:
            start = _script("; ".join(f"{entry} := 0.0" for entry in entries))
            body = _node("Sequence", _node("RunOnce", start, then_skip="false"), body)
        return _node("BehaviorTree", body, ID=name)

    def _counter(self, purpose: str) -> str:
        """Adds an entry to count in. Its name starts with _, so each use of a subtree has its own."""
        self._entries.append(f"_{purpose}_{len(self._entries) + 1}")
        return self._entries[-1]

    def _element(self, spec: NodeSpec) -> Element:
        kind, settings = spec.kind, spec.settings
        if kind in ("random", "cooldown"):
            raise _refusal(spec, N_("BehaviorTree.CPP has nothing that does what {kind!r} does", kind=kind))
        children = [self._element(child) for child in spec.children]
        match kind:
            case "skill":
                return Element(settings["name"])
            case "subtree":
                return _node("SubTree", ID=self.ids[settings["name"]], _autoremap="true")
            case "set":
                return _script("; ".join(self.scripts.assignment(*pair) for pair in settings.items()))
            case "if":
                return _condition(self.scripts.condition(settings["condition"]))
            case "guard":
                test = _condition(self.scripts.condition(settings["condition"]))
                return _node("ReactiveSequence", test, *children)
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
                return self._loop(spec, children[0])
            case "wait" | "delay" | "timeout":
                return _timed(spec, children)
        return _node(TAGS[kind], *children)

    def _with_memory(self, children: list[Element]) -> Element:
        """The library's SequenceWithMemory spends a tick on each child."""
        place, stages = self._counter("place"), []
        for i, child in enumerate(children):
            stage = _node("Sequence", child, _script(f"{place} += 1"))
            stages.append(_node("Fallback", _condition(f"{place} > {i}"), stage))
        return _node("Sequence", *stages, _script(f"{place} := 0"), name="sequence_with_memory")

    def _loop(self, spec: NodeSpec, child: Element) -> Element:
        """The library starts the next round in the same tick. That differs only if the child can be running."""
        times, [port] = spec.settings["times"], PORTS[spec.kind]
        if times and times > LARGEST_PORT:
            raise _refusal(spec, N_("this number is too large for BehaviorTree.CPP"))
        if spec.settings["eager"] or (times and not self._can_run(spec.children[0])):
            return _node(TAGS[spec.kind], child, **{port: times or UNLIMITED})
        if spec.kind == "repeat":
            return self._repeat(child, times)
        return _node("Inverter", self._repeat(_node("Inverter", child), times), name=spec.kind)

    def _repeat(self, child: Element, times: int | None) -> Element:
        if times is None:
            return _node("KeepRunningUntilFailure", child)
        laps = self._counter("laps")
        lap = _node("Sequence", child, _script(f"{laps} += 1"), _condition(f"{laps} < {times}"))
        loop = _node("Fallback", _node("KeepRunningUntilFailure", lap), _condition(f"{laps} == {times}"))
        return _node("Sequence", _script(f"{laps} := 0"), loop, name="repeat")

    def _can_run(self, top: NodeSpec) -> bool:
        """Tells whether a node may return "running". Any subtree is assumed to."""
        return any(
            spec.kind in ("wait", "delay", "repeat", "retry_until_successful", "subtree")
            or spec.settings.get("stepwise") is True
            or (spec.kind == SKILL and self.builder.vocabulary.skill(spec.settings["name"]).until)
            for spec in top.walk()
        )


def _timed(spec: NodeSpec, children: list[Element]) -> Element:
    milliseconds, [port] = spec.settings["seconds"] * 1000, PORTS[spec.kind]
    if milliseconds > LARGEST_PORT:
        raise _refusal(spec, N_("this number is too large for BehaviorTree.CPP"))
    if milliseconds > 1 and not math.isclose(milliseconds, round(milliseconds), rel_tol=0, abs_tol=1e-6):
        raise _refusal(spec, N_("BehaviorTree.CPP counts whole milliseconds; give at most three decimals"))
    if milliseconds > 1e-6 or spec.kind == "wait":  # no two decisions are less than a millisecond apart
        return _node(TAGS[spec.kind], *children, **{port: math.ceil(milliseconds - 1e-6)})
    if spec.kind == "delay":
        return children[0]
    # The library's Timeout of 0 has no limit. Ours fails at its second tick, and so does this.
    second_tick = _node("Inverter", _node("Repeat", _node("AlwaysSuccess"), num_cycles=2))
    return _node("Parallel", second_tick, *children, success_count=1, failure_count=1, name="timeout")
