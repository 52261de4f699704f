"""The top of a BehaviorTree.CPP file: its trees, which of them runs, and the ports that they declare."""

from collections.abc import Collection

from ai.messages import N_
from ai.schema import unknown
from games.engine.xml_import.btcpp_names import OWN_TAGS
from games.engine.xml_import.elements import Element


class TreeFile:
    def __init__(self, root: Element) -> None:
        if root.attributes.get("btcpp_format", "4") != "4":
            raise root.error(N_('only BTCPP_format="4" is supported'))
        for child in root.children:
            if child.named("include"):
                raise child.error(N_("<include> is not supported; put the trees in one file"))
        root.allow("BehaviorTree", "TreeNodesModel", attributes=["BTCPP_format", "main_tree_to_execute"])
        self.trees: dict[str, Element] = {}
        for tree in (child for child in root.children if child.named("BehaviorTree")):
            tree.allow_attributes("ID", "name", "_description", "_fullpath")
            tree.refuse_text()
            name = tree.attributes.get("id") or "main"
            if name in self.trees:
                raise tree.error(
                    N_(
                        "a second tree {name!r} (the first is on line {line})",
                        name=name,
                        line=self.trees[name].line,
                    )
                )
            if len(tree.children) != 1:
                raise tree.error(N_("a <BehaviorTree> holds one node, not {count}", count=len(tree.children)))
            self.trees[name] = tree
        self.main = self._main_tree(root)
        models = [node for child in root.children if child.named("TreeNodesModel") for node in child.children]
        self._models = {model.attributes.get("id"): model for model in models if model.named("SubTree")}
        # Only the exports of Mindfield 1.0.0 declare our own nodes.
        self.is_from_first_release = {model.attributes.get("id") for model in models} >= {*OWN_TAGS.values()}

    def tree_named(self, element: Element, name: str) -> str:
        if name not in self.trees:
            raise element.error(unknown("tree", name, self.trees))
        return name

    def default_ports(self, use: Element, tree: str, given: Collection[str]) -> dict[str, str]:
        """What the `TreeNodesModel` gives the ports that a use of a subtree leaves out."""
        defaults = {}
        for port in self._models[tree].children if tree in self._models else ():
            if port.named("input_port", "output_port", "inout_port") and port.attribute("name") not in given:
                if not port.attributes.get("default"):
                    raise use.error(
                        N_(
                            "<{tag}> needs the attribute {attribute}",
                            tag=use.tag,
                            attribute=port.attribute("name"),
                        )
                    )
                defaults[port.attribute("name")] = port.attributes["default"]
        return defaults

    def _main_tree(self, root: Element) -> str:
        if not self.trees:
            raise root.error(N_("there is no <BehaviorTree>"))
        if named := root.attributes.get("main_tree_to_execute"):
            return self.tree_named(root, named)
        # Groot2 often leaves it out; then it is the one that no other uses.
        uses = [
            element for tree in self.trees.values() for element in tree.walk() if element.named("SubTree")
        ]
        used = {self.tree_named(use, use.attribute("ID")) for use in uses}
        tops = [name for name in self.trees if name not in used] or list(self.trees)[:1]
        if len(tops) > 1:
            raise root.error(
                N_("say which tree to run with main_tree_to_execute: {names}", names=" or ".join(tops))
            )
        return tops[0]
