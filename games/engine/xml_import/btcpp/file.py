"""Reads the top of a BehaviorTree.CPP file: its trees, which of them runs, and the ports that they declare."""

from collections.abc import Collection

from ai.messages import N_
from ai.schema import unknown
from games.engine.xml_import.btcpp.names import OWN_TAGS
from games.engine.xml_import.elements import Element


class TreeFile:
    def __init__(self, root: Element) -> None:
        if root.attributes.get("btcpp_format", "4") != "4":
            raise root.error('only BTCPP_format="4" is supported')
        for child in root.children:
            if child.named("include"):
                raise child.error("<include> is not supported; put the trees in one file")
        root.allow("BehaviorTree", "TreeNodesModel", attributes=["BTCPP_format", "main_tree_to_execute"])
        self.trees: dict[str, Element] = {}
        for tree in (child for child in root.children if child.named("BehaviorTree")):
            tree.allow_attributes("ID", "name", "_description", "_fullpath")
            tree.refuse_text()
            name = tree.attributes.get("id") or "main"
            if first := self.trees.get(name):
                raise tree.error(
                    "a second tree {name!r} (the first is on line {line})", name=name, line=first.line
                )
            if len(tree.children) != 1:
                raise tree.error("a <BehaviorTree> holds one node, not {count}", count=len(tree.children))
            self.trees[name] = tree
        self.main = self._main_tree(root)
        models = [node for child in root.children if child.named("TreeNodesModel") for node in child.children]
        self._models = {model.attributes.get("id"): model for model in models if model.named("SubTree")}
        # Only the exports of Mindfield 1.0.0 declare our own nodes.
        self.is_from_first_release = {model.attributes.get("id") for model in models} >= {*OWN_TAGS.values()}

    def tree_named(self, element: Element, name: str) -> str:
        if name not in self.trees:
            raise element.error(unknown(N_("tree"), name, self.trees))
        return name

    def default_ports(self, use: Element, tree: str, given: Collection[str]) -> dict[str, str]:
        """Returns the `TreeNodesModel`'s defaults for the ports that a use of a subtree leaves out."""
        defaults = {}
        for port in self._models[tree].children if tree in self._models else ():
            if port.named("input_port", "output_port", "inout_port") and port.attribute("name") not in given:
                name, default = port.attribute("name"), port.attributes.get("default")
                if not default:
                    raise use.error("<{tag}> needs the attribute {name}", tag=use.tag, name=name)
                defaults[name] = default
        return defaults

    def _main_tree(self, root: Element) -> str:
        if not self.trees:
            raise root.error("there is no <BehaviorTree>")
        if named := root.attributes.get("main_tree_to_execute"):
            return self.tree_named(root, named)
        # Groot2 often leaves the attribute out. The main tree is then the one that no other tree uses.
        uses = [node for tree in self.trees.values() for node in tree.walk() if node.named("SubTree")]
        used = {self.tree_named(use, use.attribute("ID")) for use in uses}
        tops = [name for name in self.trees if name not in used] or list(self.trees)[:1]
        if len(tops) > 1:
            message = N_("say which tree to run with main_tree_to_execute: {names} or {last}")
            raise root.error(message, names=", ".join(tops[:-1]), last=tops[-1])
        return tops[0]
