"""Random behaviour trees, in BehaviorTree.CPP's XML and in our YAML, and random senses to run them on.

Most choices are ordinary. Now and then one is rare: an unset entry, a fraction in an integer, a node
that the other side lacks.
"""

from random import Random
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from ai.arrays import Json

SKILLS = ("chase", "retreat", "circle", "dodge", "spin", "aim", "lead", "fire")
FLAGS = ("visible", "reloaded")
REALS = ("distance", "speed", "health")
PERIOD = 80  # milliseconds from one tick to the next
TIMES = (40, 120, 200)  # halfway between ticks, so that a timer never races with one

# Version 4.8 cannot read ! near arithmetic, and rounds a + b - c in another order than later ones do.
# So these marks become brackets in the library's copy of a tree, and are removed from ours.
OPEN, CLOSE = "«", "»"

_NUMBERS = ("0", "1", "2", "3", "0.5", "1.0", "2.5", "0.1", "0.3", "1e1", "1.00000001", "0.00000005")
_COMPARISONS = ("<", "<=", ">", ">=", "==", "==", "!=")


def senses(rng: Random) -> dict[str, float]:
    reals = (0.0, 0.0, 1.0, 2.0, 3.0, 0.5, -1.0, 0.1 + 0.2, 1e-8, 1 + 1e-8, 10.0)
    return {name: rng.choice(reals) for name in REALS} | {name: float(rng.randrange(2)) for name in FLAGS}


class XmlTrees:
    """Makes XML trees. An entry's letter says what it usually holds: x and y reals, n an integer, f a flag.

    A third of the files are `plain`, as a beginner's are: no ports, pre- or post-conditions, RunOnce or ? :.
    """

    NAMES = ("x", "X", "_y", "n", "N", "f", "F")

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.plain = rng.random() < 1 / 3
        subtrees = rng.sample(["Sub", "Last" if self.plain else "sub", "Other"], rng.randrange(4))
        self.trees = ["Main", *subtrees]
        self.shares = {name: rng.random() < 0.5 for name in self.trees}

    def text(self) -> str:
        root = Element("root", BTCPP_format="4", main_tree_to_execute="Main")
        for i, name in enumerate(self.trees):
            self.tree, self.below = name, self.trees[i + 1 :]
            sequence = SubElement(SubElement(root, "BehaviorTree", ID=self.tree), "Sequence")
            start = Element("Script", code=self._first_values())
            if self.plain:
                sequence.extend([Element("Script", code=code) for code in start.attrib["code"].split("; ")])
            elif self.rng.random() < 0.7:
                once = SubElement(sequence, "RunOnce", self.rng.choice([{}, {"then_skip": "false"}]))
                once.append(start)
            else:
                sequence.append(start)
            sequence.append(self._node(2 if i else 3, "Sequence"))
            if self.below and self.rng.random() < 0.7:
                sequence.insert(len(sequence) - self.rng.randrange(2), self._subtree())
        if not self.plain and len(self.trees) > 1 and self.rng.random() < 0.2:
            model = SubElement(SubElement(root, "TreeNodesModel"), "SubTree", ID=self.trees[1])
            SubElement(model, "input_port", name="x", default="{X}")
        return tostring(root, "unicode")

    def _rare(self, chance: float = 0.002) -> bool:
        return self.rng.random() < chance

    def _first_values(self) -> str:
        values = {"x": ("0.0", "1.5", "-1"), "n": ("0", "1", "0x2"), "f": ("true", "false", "0")}
        names = [name for name in self.NAMES if not self._rare(0.01 if self.tree == "Main" else 0.03)]
        return "; ".join(
            f"{name} := {self.rng.choice(values.get(name.lower(), values['x']))}" for name in names
        )

    def _entry(self, letters: str) -> str:
        name = self.rng.choice([name for name in self.NAMES if name[-1].lower() in letters])
        return "@" + name if self._rare(0.15) else name

    def _sense(self, names: tuple[str, ...]) -> str:
        name = self.rng.choice(names)
        if self._rare():
            return name.title()
        in_reach = self.tree == "Main" or self._rare(0.1 if self.shares[self.tree] else 0.005)
        return name if in_reach else "@" + name

    def _real(self, depth: int) -> str:
        rng = self.rng
        if depth <= 0 or rng.random() < 0.3:
            return rng.choice(
                [rng.choice(_NUMBERS), self._sense(REALS), self._entry("xyn"), self._entry("xy")]
            )
        a, b = self._real(depth - 1), self._real(depth - 1)
        if self._rare():
            return rng.choice(["(3 & 1)", "'text'", f"({a}) - ({b}) - 1", f"({a}) / 2 * ({b})"])
        a, b = (f"({term})" if " " in term else term for term in (a, b))
        shapes = ["{a} + {b}", "{a} - {b}", "{a} * {b}", "{a} / {b}", "{a} - {b} * {c}", "{a} / {b} + {c}"]
        shapes += ["«{a} + {b}» - {c}", "-{a} - {b}", "({test}) * {b}"]
        shapes += [] if self.plain else ["({test} ? {a} : {b})"]
        shapes += ["{a} * «!{b}»", "«!{name}» * {b}"]
        others = {"c": self._real(0), "test": self._test(depth - 1), "name": self._entry("xnf")}
        return rng.choice(shapes).format(a=a, b=b, **others)

    def _test(self, depth: int = 2) -> str:
        rng = self.rng
        if self._rare():
            return self._real(1)
        if depth <= 0 or rng.random() < 0.2:
            return rng.choice([self._sense(FLAGS), self._entry("f"), f"«!{self._entry('xnf')}»"])
        if rng.random() < 0.6:
            terms = [self._real(depth - 1) for _ in range(rng.choice([2, 2, 2, 3]))]
            if self._rare(0.15):
                terms[rng.randrange(2)] = f"«!{self._entry('xnf')}»"
            return terms[0] + "".join(f" {rng.choice(_COMPARISONS)} {term}" for term in terms[1:])
        shapes = ["{} && {}", "({} || {})", "({} && {} || {})", "«!({})»", "({} || ({} && {}))"]
        shape = "{} || {} && {}" if self._rare(0.02) else rng.choice(shapes)
        return shape.format(*(self._test(depth - 1) for _ in range(shape.count("{}"))))

    def _assignments(self) -> str:
        rng, statements = self.rng, []
        for _ in range(1 if self.plain else rng.choice([1, 1, 2, 3])):
            letters = rng.choice(["xy", "xy", "n", "f"])
            if letters == "xy" or self._rare(0.01):
                sign, value = rng.choice([":=", "=", "+=", "-=", "*=", "/="]), self._real(2)
            elif letters == "n":
                sign, value = rng.choice([":=", "+=", "+=", "-="]), rng.choice(["1", "2", self._entry("f")])
            else:
                sign, value = rng.choice([":=", "="]), self._test(1)
            statements.append(f"{self._entry(letters)} {sign} {value}")
        return "; ".join(statements)

    def _node(self, depth: int, parent: str) -> Element:
        node = self._leaf(parent) if depth == 0 or self.rng.random() < 0.15 else self._branch(depth)
        if self.plain:
            return node
        skippable = parent in ("Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback")
        for attribute in ("_failureIf", "_successIf", "_skipIf", "_while"):
            if self._rare(0.04 if skippable or attribute in ("_failureIf", "_successIf") else 0.002):
                node.set(attribute, self._test(1))
        for attribute in ("_onSuccess", "_onFailure", "_post"):
            if self._rare(0.04):
                node.set(attribute, self._assignments())
        if self._rare(0.001):
            node.set("_onHalted", "halted := 1")  # one that throws would end the process
        return node

    def _leaf(self, parent: str) -> Element:
        rng = self.rng
        weights = {"skill": 4, "test": 3, "script": 2, "sleep": 2, "other": 1, "subtree": 1}
        match rng.choice([kind for kind, weight in weights.items() for _ in range(weight)]):
            case "test":
                return Element("ScriptCondition", code=self._test())
            case "script":
                return Element("Script", code=self._assignments())
            case "sleep":
                return Element("Sleep", msec=str(rng.choice([0, *TIMES])))
            case "other":
                return Element(rng.choice(["AlwaysSuccess", "AlwaysFailure", *FLAGS]))
            case "subtree" if self.below:
                return self._subtree()
        if rng.random() < 0.2 and parent != "ReactiveSequence":  # there, version 4.8 cannot load an <Action>
            return Element("Action", ID=rng.choice(SKILLS))
        return Element(rng.choice(SKILLS))

    def _subtree(self) -> Element:
        rng = self.rng
        node = Element("SubTree", ID=(name := rng.choice(self.below)))
        if self.shares[name] or self._rare(0.3):
            node.set("_autoremap", "true" if self.shares[name] else "false")
        for port in () if self.plain else ("x", "X", "n", "N", "f"):
            if self._rare(0.2):
                node.set(
                    port, "2" if self._rare(0.02) else rng.choice(["{=}", f"{{{self._entry(port.lower())}}}"])
                )
        return node

    def _branch(self, depth: int) -> Element:
        rng, count = self.rng, self.rng.randint(2, 4)
        if self._rare(0.004):
            unsupported = ["IfThenElse", "WhileDoElse", "ParallelAll", "AsyncSequence"]
            node, count = Element(rng.choice(unsupported)), 2
        elif rng.random() < 0.6:
            plain = ["Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback", "SequenceWithMemory"]
            node = Element(rng.choice([*plain, "Parallel"]))
            for port in ("success_count", "failure_count") if node.tag == "Parallel" else ():
                if rng.random() < 0.6:
                    node.set(port, str(rng.choice([-2, -1, 1, 2])))
        else:
            node, count = self._decorator(), 1
        node.extend([self._node(depth - 1, node.tag) for _ in range(count)])
        return node

    def _decorator(self) -> Element:
        rng = self.rng
        times = str(0 if self._rare(0.01) else rng.choice([-1, 1, 2, 3]))
        return rng.choice(
            [
                *map(Element, ("Inverter", "ForceSuccess", "ForceFailure", "KeepRunningUntilFailure")),
                Element("Repeat", num_cycles=times),
                Element("RetryUntilSuccessful", num_attempts=times),
                Element("Timeout", msec=str(rng.choice([0, *TIMES]))),
                Element("Delay", delay_msec=str(rng.choice(TIMES))),
            ]
        )


class YamlTrees:
    NAMES = ("n", "N", "x", "_y", "true_north", "team.n", "team.alarm")

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.trees = rng.sample(["dodge", "main", "go home", "Visible"], rng.randrange(4))
        self.btcpp_numbers = rng.random() < 0.05

    def definition(self) -> Json:
        subtrees = {name: self._node(2, self.trees[i + 1 :]) for i, name in enumerate(self.trees)}
        tree = self._node(3, self.trees)
        subtrees["never used"] = {"set": dict.fromkeys(self.NAMES[1:], "1")}  # so that each name is an entry
        return {"tree": tree, "subtrees": subtrees} | ({"numbers": "btcpp"} if self.btcpp_numbers else {})

    def _formula(self, depth: int) -> str:
        rng = self.rng
        if depth == 0 or rng.random() < 0.15:
            return rng.choice(rng.choice([_NUMBERS, self.NAMES, REALS + FLAGS + ("true", "Distance")]))
        shapes = ["{} + {}", "{} - {}", "{} * {}", "{} / {}", "-{}", "(not {})", "{} and {}", "{} or {}"]
        shapes += [f"{{}} {order} {{}}" for order in _COMPARISONS] + ["{} < {} <= {}", "{} * 1e14"]
        shape = rng.choice(shapes)
        text = shape.format(*(self._formula(depth - 1) for _ in range(shape.count("{}"))))
        return f"({text})" if rng.random() < 0.5 else text

    def _seconds(self) -> float:
        return 0.12345 if self.rng.random() < 0.005 else self.rng.choice([0, 0.4, *TIMES, *TIMES]) / 1000

    def _leaf(self, subtrees: list[str]) -> Any:
        rng = self.rng
        match rng.choice(["skill", "skill", "if", "if", "set", "set", "wait", "subtree"]):
            case "if":
                return {"if": self._formula(rng.randrange(3))}
            case "set":
                names = rng.sample(self.NAMES[1:], rng.randint(1, 2))
                return {"set": {name: rng.choice([f"{name} + 1", self._formula(2)]) for name in names}}
            case "wait":
                return {"wait": self._seconds()}
            case "subtree" if subtrees:
                return {"subtree": rng.choice(subtrees)}
        return rng.choice(SKILLS)

    def _node(self, depth: int, subtrees: list[str]) -> Any:
        rng = self.rng
        if depth == 0 or (depth < 3 and rng.random() < 0.15):
            return self._leaf(subtrees)
        children = [self._node(depth - 1, subtrees) for _ in range(rng.randint(2, 4))]
        loop = {"times": rng.choice([None, 1, 2, 3])} | ({"eager": True} if rng.random() < 0.05 else {})
        composites: Json = {kind: {} for kind in ("sequence", "fallback", "race")} | {
            "reactive_sequence": {},
            "reactive_fallback": {},
            "sequence_with_memory": {"stepwise": True} if rng.random() < 0.05 else {},
            "parallel": {key: rng.choice([None, 1, 2]) for key in ("successes", "failures")},
        }
        decorators: Json = {kind: {} for kind in ("inverter", "force_success", "force_failure")} | {
            "repeat": loop,
            "retry_until_successful": loop,
            "timeout": {"seconds": self._seconds()},
            "delay": {"seconds": self._seconds()},
            "guard": {"if": self._formula(2)},
            "every": {"ticks": rng.randint(1, 3)},
        }
        if rng.random() < 0.005:
            composites, decorators = {"random": {}}, {"cooldown": {"seconds": 0.12}}
        kind, settings = rng.choice(list((composites if rng.random() < 0.55 else decorators).items()))
        given = {key: value for key, value in settings.items() if value is not None}
        return {kind: given | {"do": children if kind in composites else children[0]}}
