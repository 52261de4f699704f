"""Runs random trees here and in the real BehaviorTree.CPP, in both directions, and counts the differences.

    python -m benchmarks.checks.btcpp --trees 1000 --seed 1

Both sides get the same senses. After each tick, they must agree on the root's status and on the skills
that were used, and each value on the source's main blackboard must be on the other's too.
"""

import argparse
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

import behaviortreepy as library
import numpy as np

from ai.brain import Situation, Vocabulary
from ai.bt import Tree
from ai.rng import CounterRng
from benchmarks.checks import random_trees
from benchmarks.checks.random_trees import CLOSE, FLAGS, OPEN, PERIOD, XmlTrees, YamlTrees
from games.app.catalogue import GAMES, load_game
from games.engine.brains.loading import factory_of, load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.files.documents import read_document
from games.engine.game import Game
from games.engine.xml_import.btcpp.export import export_tree
from games.engine.xml_import.importing import import_xml

TICKS = 16
BATCH_SIZE = 25  # trees that wait for the library's timers at the same time
ATTEMPTS = 3  # those timers follow the wall clock, so a busy computer can make one late

_TANKS = load_game("tanks").vocabulary
# With a channel for each skill, a decision shows every skill that was ticked.
VOCABULARY = Vocabulary(
    list(_TANKS.senses.values()), [replace(skill, channel=name) for name, skill in _TANKS.skills.items()]
)


class TickResult(NamedTuple):
    status: str
    skills: frozenset[str]
    values: frozenset[str]


@dataclass
class Case:
    seed: str
    source: str  # the tree as it was generated
    imported: bool
    xml: str = ""  # for the library
    tree: Tree | None = None
    refusal: str = ""
    senses: list[dict[str, float]] = field(default_factory=list)


def import_tree(xml: str) -> Tree:
    """Goes through YAML, as a match does."""
    game = cast(Game, SimpleNamespace(name="tanks", vocabulary=VOCABULARY))
    document = import_xml(game, xml.encode(), Path("tree.xml"))
    with document.locate_errors():
        return Tree(read_document(document.to_yaml(), "tree.xml").body, VOCABULARY)


def import_case(seed: str) -> Case:
    text = XmlTrees(rng := Random(seed)).text()
    case = Case(seed, text.replace(OPEN, "").replace(CLOSE, ""), imported=True)
    case.xml = text.replace(OPEN, "(").replace(CLOSE, ")")
    case.senses = [random_trees.senses(rng) for _ in range(TICKS)]
    try:
        case.tree = import_tree(case.source)
    except InputError as error:
        case.refusal = str(error)
    return case


def export_case(seed: str) -> Case:
    definition = YamlTrees(rng := Random(seed)).definition()
    case = Case(seed, str(definition), imported=False)
    case.senses = [random_trees.senses(rng) for _ in range(TICKS)]
    try:
        case.tree = Tree(definition, VOCABULARY)
        case.xml = export_tree(case.tree).decode()
    except (InputError, ValueError) as error:
        case.refusal = str(error)
    return case


def _values(numbers: Sequence[float]) -> frozenset[str]:
    """Returns them as text, so that NaN equals itself. An entry of ours that was never set holds 0."""
    return frozenset(repr(float(number)) for number in numbers if number != 0)


def run_ours(tree: Tree, senses: list[dict[str, float]]) -> Iterator[TickResult]:
    brain = tree.build(1)
    for tick, given in enumerate(senses):
        values = {name: np.full(1, value) for name, value in given.items()}
        clock = np.full(1, tick * PERIOD / 1000)
        with np.errstate(all="ignore"):
            decision = brain.decide(Situation(values, np.ones(1, bool), clock, CounterRng.seeded(tick)))
        entries = _values([row[0] for row in brain.board.values.values()])
        yield TickResult(brain.thoughts(0)["nodes"][0], frozenset(decision.skills(0)), entries)


def load_theirs(xml: str, skills: Sequence[str], board: Any, used: set[str]) -> Any:
    factory, status = library.BehaviorTreeFactory(), library.NodeStatus

    def use(skill: str) -> Any:
        used.add(skill)
        return status.SUCCESS

    for name in skills:
        factory.register_simple_action(name, lambda node, name=name: use(name))
    for name in FLAGS:
        factory.register_simple_condition(
            name, lambda node, name=name: status.SUCCESS if board.get_double(name) else status.FAILURE
        )
    return factory.create_tree_from_text(xml, board)


def run_theirs(case: Case) -> Iterator[TickResult | str]:
    """Yields "loaded", and then the result of each tick. If the library throws, its message comes last."""
    board, used = library.Blackboard.create(), set[str]()
    try:
        tree = load_theirs(case.xml, list(VOCABULARY.skills), board, used)
        yield "loaded"
        for given in case.senses:
            for name, value in given.items():
                board.set_double(name, value)
            used.clear()
            status = tree.tick_exactly_once().name
            entries = [board.get_double(name) for name in board.get_keys() if name not in given]
            yield TickResult(
                "skipped" if status == "SKIPPED" else status[0], frozenset(used), _values(entries)
            )
    except RuntimeError as error:
        yield str(error)


def run_batch(cases: Sequence[Case]) -> list[list[TickResult | str]]:
    runs = [run_theirs(case) for case in cases]
    first = [next(run) for run in runs]
    seen: list[list[TickResult | str]] = [[] if text == "loaded" else [text] for text in first]
    start = time.monotonic()
    for tick in range(TICKS):
        time.sleep(max(0.0, start + tick * PERIOD / 1000 - time.monotonic()))
        for run, ticks in zip(runs, seen, strict=True):
            if (latest := next(run, None)) is not None:
                ticks.append(latest)
    return seen


def difference(case: Case, theirs: list[TickResult | str]) -> str:
    assert case.tree
    for tick, (here, there) in enumerate(zip(run_ours(case.tree, case.senses), theirs, strict=False)):
        if isinstance(there, str):
            return f"the library throws: {there}"
        source, copy = (there, here) if case.imported else (here, there)
        if here[:2] != there[:2] or not source.values <= copy.values:
            return f"tick {tick}: here {here}, there {there}"
    return ""


def reason(refusal: str) -> str:
    """Returns the message without its place, its names and its advice."""
    problem = re.sub(r"^(tree|subtrees)[^:]*(:\d+)?: (in <\w+>: )?", "", refusal).partition(";")[0]
    return re.sub(r"(?<!\w)'[^']*'|<\w+>", "…", problem)


def verdict(case: Case, theirs: list[TickResult | str], show: bool) -> str:
    if case.refusal:
        both = case.imported and isinstance(theirs[-1], str)
        return f"refused{', and the library throws' if both else ''}: {reason(case.refusal)}"
    found = difference(case, theirs)
    for _ in range(ATTEMPTS - 1):
        if found.startswith("tick") and "msec" in case.xml:
            found = difference(case, run_batch([case])[0])
    if found and show:
        print(f"\n{case.seed}: {found}\n{case.source}", file=sys.stderr)
    if found:
        return "DIFFERENT: " + ("it plays otherwise" if found.startswith("tick") else "the library throws")
    return "the same"


def compare(make: Callable[[str], Case], seeds: Sequence[str], show: bool) -> Counter[str]:
    counts = Counter[str]()
    for first in range(0, len(seeds), BATCH_SIZE):
        cases = [make(seed) for seed in seeds[first : first + BATCH_SIZE]]
        for case, results in zip(cases, run_batch(cases), strict=True):
            counts[verdict(case, results, show)] += 1
    return counts


def load_shipped() -> Counter[str]:
    """Exports each tree of each game, and ticks it once in the library."""
    counts = Counter[str]()
    for path in sorted(folders.DATA.rglob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        if not re.search(r"^kind: bt$", text, re.MULTILINE):
            continue
        game = load_game(next(name for name in GAMES if f"\ngame: {name}" in text))
        xml = export_tree(cast(Tree, factory_of(game, load_brain(game, str(path))))).decode()
        board = library.Blackboard.create()
        for name in game.vocabulary.senses:
            board.set_double(name, 1.0)
        try:
            load_theirs(xml, list(game.vocabulary.skills), board, set()).tick_exactly_once()
            counts["loads and ticks"] += 1
        except RuntimeError:
            counts[f"DIFFERENT: the library throws on {path.relative_to(folders.DATA).as_posix()}"] += 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.checks.btcpp", description=__doc__)
    parser.add_argument("--trees", type=int, default=1000, help="in each direction")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each tree that differs")
    arguments = parser.parse_args()
    seeds = [f"{arguments.seed}/{number}" for number in range(arguments.trees)]
    tables = {
        "Import": compare(import_case, seeds, arguments.show),
        "Export": compare(export_case, seeds, arguments.show),
        "Shipped trees": load_shipped(),
    }
    for title, counts in tables.items():
        kinds = Counter(outcome.partition(":")[0] for outcome in counts.elements())
        print(f"\n{title}: " + "; ".join(f"{count} {kind}" for kind, count in kinds.most_common()))
        for outcome, count in counts.most_common():
            print(f"{count:6}  {outcome}")
    return int(any(outcome.startswith("DIFFERENT") for counts in tables.values() for outcome in counts))


if __name__ == "__main__":
    sys.exit(main())
