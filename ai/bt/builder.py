"""Checks a written tree against a game's senses and skills, and grows nodes from it."""

from collections.abc import Callable, Iterator
from functools import partial

from ai.arrays import Json
from ai.blackboard import TEAM
from ai.brain import Vocabulary
from ai.bt import composites, decorators, leaves
from ai.bt.btcpp_numbers import ScriptFormula
from ai.bt.definition import NODE_NAMES, SKILL, NodeSpec, TreeDefinition, read_node
from ai.bt.node import FAILURE, SUCCESS, Node
from ai.conditions import Condition
from ai.schema import DefinitionError, inside, keyword, parse, unknown

MAX_NODES = 1000
MAX_DEPTH = 100

# Each takes the node's kind, its children, and its settings by name.
BRANCHES: dict[str, Callable[..., Node]] = {
    "sequence": partial(composites.Chain, go_on=SUCCESS),
    "fallback": partial(composites.Chain, go_on=FAILURE),
    "reactive_sequence": partial(composites.ReactiveChain, go_on=SUCCESS),
    "reactive_fallback": partial(composites.ReactiveChain, go_on=FAILURE),
    "sequence_with_memory": composites.SequenceWithMemory,
    "parallel": composites.Parallel,
    "race": partial(composites.Parallel, successes=1),
    "random": composites.Random,
    "inverter": partial(decorators.Relabel, success=FAILURE, failure=SUCCESS),
    "force_success": partial(decorators.Relabel, success=SUCCESS, failure=SUCCESS),
    "force_failure": partial(decorators.Relabel, success=FAILURE, failure=FAILURE),
    "repeat": partial(decorators.Loop, again=SUCCESS),
    "retry_until_successful": partial(decorators.Loop, again=FAILURE),
    "timeout": decorators.Timeout,
    "delay": decorators.Delay,
    "cooldown": decorators.Cooldown,
    "every": decorators.Every,
}


class TreeBuilder:
    """Nodes hold their agents' memory, so each brain grows its own, and so does each use of a subtree."""

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        written = parse(TreeDefinition, definition)
        self.vocabulary = vocabulary
        self.btcpp_numbers = written.numbers == "btcpp"
        self.root = read_node(written.tree, ("tree",))
        self.subtrees = {
            keyword(name): read_node(node, ("subtrees", name)) for name, node in written.subtrees.items()
        }
        self.assigned = [name for node in self.sketches() if node.kind == "set" for name in node.settings]
        self.conditions: dict[str, Condition] = {}  # by their text
        for sketch in self.sketches():
            with inside(*sketch.location):
                self._check(sketch)
        cleared: set[str] = set()
        for name in self.subtrees:
            self._refuse_cycles([name], cleared)
        shared = [name for test in self.conditions.values() for name in test.reads if name.startswith(TEAM)]
        self.entries = list(dict.fromkeys(self.assigned + shared))  # of the blackboard

    def sketches(self) -> Iterator[NodeSpec]:
        """Every node that was written, once."""
        for top in (self.root, *self.subtrees.values()):
            yield from top.walk()

    def grow(self) -> Node:
        self._grown = 0
        return self._grow(self.root, 1)

    def _check(self, sketch: NodeSpec) -> None:
        settings, skills = sketch.settings, self.vocabulary.skills
        if sketch.kind == SKILL:
            # A game may have a skill called `guard`, say.
            if settings["name"] in NODE_NAMES and skills and settings["name"] not in skills:
                raise DefinitionError("{name!r} needs a colon and its contents", name=settings["name"])
            self.vocabulary.skill(settings["name"])
        elif sketch.kind == "subtree" and settings["name"] not in self.subtrees:
            raise DefinitionError(unknown("subtree", settings["name"], self.subtrees))
        elif sketch.kind == "set":
            for name, formula in settings.items():
                with inside(name):
                    if name in self.vocabulary.senses:
                        raise DefinitionError("{name!r} is a sense, which only the game can set", name=name)
                    self._condition(formula)
        elif sketch.kind == "if":
            self._condition(settings["condition"])
        elif sketch.kind == "guard":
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
        for sketch in self.subtrees[path[-1]].walk():
            if sketch.kind != "subtree" or (name := sketch.settings["name"]) in cleared:
                continue
            if name in path:
                loop = " > ".join([*path[path.index(name) :], name])
                raise DefinitionError(
                    "subtree {name!r} includes itself: {loop}", sketch.location, name=name, loop=loop
                )
            if len(path) == MAX_DEPTH:
                raise DefinitionError(
                    "a tree may be at most {limit} levels deep", sketch.location, limit=MAX_DEPTH
                )
            self._refuse_cycles([*path, name], cleared)
        cleared.add(path[-1])

    def _grow(self, sketch: NodeSpec, depth: int) -> Node:
        self._grown += 1
        if self._grown > MAX_NODES:
            raise DefinitionError(
                "a tree may have at most {limit} nodes, subtrees included", ("tree",), limit=MAX_NODES
            )
        if depth > MAX_DEPTH:
            raise DefinitionError(
                "a tree may be at most {limit} levels deep", sketch.location, limit=MAX_DEPTH
            )
        settings = sketch.settings
        children = [self._grow(child, depth + 1) for child in sketch.children]
        match sketch.kind:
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
                return decorators.Subtree("subtree", [self._grow(self.subtrees[name], depth + 1)], name)
        return BRANCHES[sketch.kind](sketch.kind, children, **settings)
