"""`kind: bt`: a behaviour tree."""

import collections
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import cast

from ai.arrays import Json
from ai.brain import BrainFactory, Vocabulary
from ai.bt import Tree
from ai.bt.definition import COMPOSITES, DECORATORS, SKILL, TreeDefinition
from ai.messages import N_
from games.engine.brains.changes import Change, Editor
from games.engine.brains.kind import SCALAR, BrainKind, Describe, Exported, Part, WrittenPart, counted, link
from games.engine.brains.kinds.tree_changes import in_running_order, tree_changes
from games.engine.files import formats
from games.engine.files.documents import read_traits
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.setup import BrainFile

ACTIVE_STATUSES = "SR"  # a node that fails was only tried


class TreeKind(BrainKind):
    name, title, schema = "bt", N_("behaviour tree"), TreeDefinition
    parts_title = "Nodes"
    batch_size_matters = False

    def parse(self, body: Json, vocabulary: Vocabulary, game: Game | None) -> BrainFactory:
        return Tree(body, vocabulary)

    def json_definitions(self, describe: Describe) -> Json:
        return {"node": _node({name: describe(each) for name, each in (COMPOSITES | DECORATORS).items()})}

    def changes(self, game: Game, brain: BrainFile) -> Iterable[Change]:
        editor, builder = Editor(brain, game.vocabulary), cast(Tree, self.factory(game, brain)).builder
        changes = tree_changes(editor, builder)
        return changes if builder.btcpp_numbers else editor.with_switches(changes)

    def written_parts(self, game: Game, brain: BrainFile) -> list[WrittenPart]:
        editor, builder = Editor(brain, game.vocabulary), cast(Tree, self.factory(game, brain)).builder
        nodes = zip(node_parts(brain.outline), in_running_order(builder, builder.root), strict=True)
        return [WrittenPart(part, editor.lines(spec.location), spec.kind == SKILL) for part, spec in nodes]

    def size(self, brain: BrainFile) -> str:
        return counted(len(brain.outline["nodes"]), "node")

    def active_parts(self, thoughts: Json, outline: Json) -> set[Part]:
        statuses = zip(node_parts(outline), thoughts.get("nodes", ""), strict=False)
        return {part for part, status in statuses if status in ACTIVE_STATUSES}

    def state_names(self, thoughts: Json, outline: Json) -> Sequence[str]:
        """Returns the path from the root to the last node that ran or succeeded."""
        path: list[str] = []
        found: list[str] = []
        for node, status in zip(outline["nodes"], thoughts.get("nodes", ""), strict=False):
            path = [*path[: node["depth"]], node["label"]]
            if status in ACTIVE_STATUSES or not found:
                found = path
        return found

    def explain(
        self, thoughts: Json, outline: Json, senses: Mapping[str, float], skills: Sequence[Collection[str]]
    ) -> list[str]:
        statuses = thoughts.get("nodes")
        reasons = [tree_reason(statuses, outline["nodes"], each) for each in skills if statuses]
        return [*reasons, thoughts.get("why", "")]

    def export(self, game: Game, brain: BrainFile, path: Path) -> Exported | None:
        if formats.claimed_by(path) is not Format.XML:
            return super().export(game, brain, path)
        from games.engine.xml_import.btcpp.export import export_tree  # slow to import

        has_traits = brain.traits != read_traits(game.traits_schema)
        warning = f"{path} has no place for the traits of {brain.name}" if has_traits else ""
        return Exported(export_tree(cast(Tree, self.factory(game, brain))), warning)


def node_parts(outline: Json) -> list[Part]:
    seen = collections.Counter[str]()
    parts = []
    for node in outline["nodes"]:
        parts.append(Part(node["label"], seen[node["label"]]))
        seen[node["label"]] += 1
    return parts


def tree_reason(statuses: str, nodes: Sequence[Json], skills: Collection[str]) -> str:
    """Says why the tree used one of these skills, or else why it used none."""
    paths: list[list[int]] = []  # for each node, from the root down to it
    for number, node in enumerate(nodes):
        paths.append([*(paths[-1][: node["depth"]] if paths else ()), number])
    active = {number for number, status in enumerate(statuses) if status in ACTIVE_STATUSES}
    tests = [number for number, node in enumerate(nodes) if "condition" in node or node["kind"] == "skill"]
    leaves = [number for number in tests if nodes[number]["label"] in skills]
    used = [leaf for leaf in leaves if leaf in active]
    if not used:
        above = {number for leaf in leaves for number in paths[leaf]}
        last_leaf = max(leaves, default=-1)
        failed = [n for n in tests if statuses[n] == "F" and n <= last_leaf and above >= {*paths[n][:-1]}]
        if failed:
            return N_("Its tree failed at “{node}”", node=nodes[failed[-1]]["label"])
        return N_("Its tree reached no such skill")
    leaf, skill = used[-1], nodes[used[-1]]["label"]
    # The tests that settled the way to the leaf: those with no successful branch of their own around them.
    met = [n for n in tests if n < leaf and set(paths[leaf]) >= active.intersection(paths[n][:-1])]
    if held := [nodes[n]["condition"] for n in met if "condition" in nodes[n] and active >= {*paths[n]}]:
        return N_("It used {skill} because {conditions}", skill=skill, conditions="; ".join(held))
    if failed := [n for n in met if statuses[n] == "F"]:
        node = nodes[failed[-1]]["label"]
        return N_("It fell back on {skill} after “{node}” failed", skill=skill, node=node)
    return N_("Its tree puts no condition on {skill}", skill=skill)


def _node(settings_of: dict[str, Json]) -> Json:
    keys: Json = {
        "if": SCALAR | {"description": "A condition, such as `distance < 17 and visible`."},
        "wait": {"type": "number", "minimum": 0, "description": "Seconds."},
        "set": {"type": "object", "additionalProperties": SCALAR, "description": "Blackboard entries."},
        "subtree": SCALAR,
    }
    for name, settings in settings_of.items():
        several = {"type": "array", "items": link("node"), "minItems": 1}
        children = several if name in COMPOSITES else link("node")
        in_full = {
            "type": "object",
            "properties": settings.get("properties", {}) | {"do": children},
            "required": [*settings.get("required", ()), "do"],
            "additionalProperties": False,
        }
        keys[name] = in_full if "required" in settings else {"anyOf": [children, in_full]}
    one_key = {"properties": keys, "additionalProperties": False, "minProperties": 1, "maxProperties": 1}
    return {"anyOf": [link("skill"), {"type": "object"} | one_key]}
