"""Checks a tree's definition against a game's senses and skills, and builds nodes from it."""

from collections.abc import Callable, Iterator
from functools import partial

from ai.arrays import Json
from ai.blackboard import TEAM
from ai.brain import Vocabulary
from ai.bt import composites, decorators, leaves
from ai.bt.btcpp_numbers import ScriptFormula
from ai.bt.definition import NODE_NAMES, SKILL, NodeSpec, TreeDefinition, read_node
from ai.bt.node import Fallback, Node, Sequence
from ai.conditions import Condition
from ai.messages import N_
from ai.schema import DefinitionError, inside, keyword, parse, unknown

MAX_NODES = 1000
MAX_DEPTH = 100
_TOO_DEEP = N_("a tree may be at most {limit} levels deep", limit=MAX_DEPTH)

# Each takes the node's kind, its children, and its settings by name.
BRANCHES: dict[str, Callable[..., Node]] = {
    "sequence": Sequence,
    "fallback": Fallback,
    "reactive_sequence": composites.ReactiveSequence,
    "reactive_fallback": composites.ReactiveFallback,
    "sequence_with_memory": composites.SequenceWithMemory,
    "parallel": composites.Parallel,
    "race": partial(composites.Parallel, successes=1),
    "random": composites.Random,
    "inverter": decorators.Inverter,
    "force_success": decorators.ForceSuccess,
    "force_failure": decorators.ForceFailure,
    "repeat": decorators.Repeat,
    "retry_until_successful": decorators.RetryUntilSuccessful,
    "timeout": decorators.Timeout,
    "delay": decorators.Delay,
    "cooldown": decorators.Cooldown,
    "every": decorators.Every,
}


class TreeBuilder:
    """Nodes hold their agents' memory, so each brain gets its own, and so does each use of a subtree."""

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        parsed = parse(TreeDefinition, definition)
        self.vocabulary = vocabulary
        self.btcpp_numbers = parsed.numbers == "btcpp"
        self.root = read_node(parsed.tree, ("tree",))
        self.subtrees = {
            keyword(name): read_node(node, ("subtrees", name)) for name, node in parsed.subtrees.items()
        }
        self.assigned = [name for node in self.specs() if node.kind == "set" for name in node.settings]
        self.conditions: dict[str, Condition] = {}  # by their text
        for spec in self.specs():
            with inside(*spec.location):
                self._check(spec)
        cleared: set[str] = set()
        for name in self.subtrees:
            self._refuse_cycles([name], cleared)
        shared = [name for test in self.conditions.values() for name in test.reads if name.startswith(TEAM)]
        self.entries = list(dict.fromkeys(self.assigned + shared))  # the blackboard's names

    def specs(self) -> Iterator[NodeSpec]:
        """Yields each node of the file once."""
        for top in (self.root, *self.subtrees.values()):
            yield from top.walk()

    def build(self) -> Node:
        self._built = 0
        return self._build(self.root, 1)

    def _check(self, spec: NodeSpec) -> None:
        settings, skills = spec.settings, self.vocabulary.skills
        if spec.kind == SKILL:
            # A game may have a skill with a node's name, such as `guard`.
            if settings["name"] in NODE_NAMES and skills and settings["name"] not in skills:
                raise DefinitionError("{name!r} needs a colon and its contents", name=settings["name"])
            self.vocabulary.skill(settings["name"])
        elif spec.kind == "subtree" and settings["name"] not in self.subtrees:
            raise DefinitionError(unknown(N_("subtree"), settings["name"], self.subtrees))
        elif spec.kind == "set":
            for name, formula in settings.items():
                with inside(name):
                    self._condition(formula)
        elif spec.kind == "if":
            self._condition(settings["condition"])
        elif spec.kind == "guard":
            with inside("if"):
                self._condition(settings["condition"])

    def _condition(self, text: str) -> Condition:
        if text not in self.conditions and self.btcpp_numbers:
            self.conditions[text] = ScriptFormula(text)
            for name in self.conditions[text].reads:
                self.vocabulary.condition(name, *self.assigned, TEAM)  # refuses an unknown one
        elif text not in self.conditions:
            self.conditions[text] = self.vocabulary.condition(text, *self.assigned, TEAM)
        return self.conditions[text]

    def _refuse_cycles(self, path: list[str], cleared: set[str]) -> None:
        for spec in self.subtrees[path[-1]].walk():
            if spec.kind != "subtree" or (name := spec.settings["name"]) in cleared:
                continue
            if name in path:
                loop = " > ".join([*path[path.index(name) :], name])
                raise DefinitionError(
                    "subtree {name!r} includes itself: {loop}", spec.location, name=name, loop=loop
                )
            if len(path) == MAX_DEPTH:
                raise DefinitionError(_TOO_DEEP, spec.location)
            self._refuse_cycles([*path, name], cleared)
        cleared.add(path[-1])

    def _build(self, spec: NodeSpec, depth: int) -> Node:
        self._built += 1
        if self._built > MAX_NODES:
            raise DefinitionError(
                "a tree may have at most {limit} nodes, subtrees included", ("tree",), limit=MAX_NODES
            )
        if depth > MAX_DEPTH:
            raise DefinitionError(_TOO_DEEP, spec.location)
        settings = spec.settings
        children = [self._build(child, depth + 1) for child in spec.children]
        match spec.kind:
            case "skill":
                skill = self.vocabulary.skill(settings["name"])
                needs, until = (
                    self._condition(text) if text else None for text in (skill.needs, skill.until)
                )
                return leaves.UseSkill(skill.name, needs, until)
            case "if":
                return leaves.Check(self._condition(settings["condition"]))
            case "wait":
                return leaves.Wait("wait", (), settings["seconds"])
            case "set":
                return leaves.Assign({name: self._condition(text) for name, text in settings.items()})
            case "guard":
                return decorators.Guard(children, self._condition(settings["condition"]))
            case "subtree":
                name = settings["name"]
                return decorators.Subtree("subtree", [self._build(self.subtrees[name], depth + 1)], name)
        return BRANCHES[spec.kind](spec.kind, children, **settings)
