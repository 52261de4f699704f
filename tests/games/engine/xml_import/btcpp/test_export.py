"""An exported tree is read back by the importer, which follows the library and refuses what it throws on."""

import re
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest

from ai.brain import Situation
from ai.bt import Tree
from ai.rng import CounterRng
from benchmarks.checks import random_trees
from games.app.catalogue import GAMES, load_game
from games.engine.brains.loading import factory_of, load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.xml_import.btcpp.export import export_tree
from games.engine.xml_import.importing import import_xml
from games.tanks.game import Tanks

LIBRARY_NODES = {
    *("Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback", "SequenceWithMemory", "Parallel"),
    *("Inverter", "ForceSuccess", "ForceFailure", "Repeat", "RetryUntilSuccessful", "Timeout", "Delay"),
    *("KeepRunningUntilFailure", "RunOnce", "SubTree", "Script", "ScriptCondition", "Sleep", "AlwaysSuccess"),
}
SHIPPED = [
    path for path in sorted(folders.DATA.rglob("*.yaml")) if b"\nkind: bt" in b"\n" + path.read_bytes()
]


def exported(node, **more):
    return ElementTree.fromstring(export_tree(Tree({"tree": node} | more, Tanks.vocabulary)))


def read_back(game, tree):
    xml = export_tree(tree)
    tags = {
        element.tag for top in ElementTree.fromstring(xml).iter("BehaviorTree") for element in top[0].iter()
    }
    assert tags <= LIBRARY_NODES | set(game.vocabulary.skills)
    return Tree(import_xml(game, xml, Path("tree.xml")).body, game.vocabulary)


def play(tree, senses):
    """Returns the decisions, and the root's statuses."""
    agents = len(next(iter(senses[0].values())))
    brain, seen = tree.build(agents), []
    for tick, values in enumerate(senses):
        clock = np.full(agents, tick * random_trees.PERIOD / 1000)
        with np.errstate(all="ignore"):
            decision = brain.decide(Situation(values, np.ones(agents, bool), clock, CounterRng.seeded(tick)))
        seen.append((decision.choices.tolist(), [brain.thoughts(i)["nodes"][0] for i in range(agents)]))
    return seen


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.relative_to(folders.DATA).as_posix())
def test_every_shipped_tree_comes_back_and_plays_the_same(path):
    game = load_game(next(name for name in GAMES if f"game: {name}" in path.read_text(encoding="utf-8")))
    tree, rng = factory_of(game, load_brain(game, str(path))), np.random.default_rng(1)
    choices = {
        name: [0, 1] if "0 or 1" in sense.unit else [0, 1, 5, 99]
        for name, sense in game.vocabulary.senses.items()
    }
    senses = [{name: 1.0 * rng.choice(each, 8) for name, each in choices.items()} for _ in range(10)]
    back = read_back(game, tree)
    assert play(back, senses) == play(tree, senses)
    assert {name for name in tree.builder.entries if "." in name} <= set(back.builder.entries)


@pytest.mark.parametrize("seed", range(16))
def test_a_random_tree_comes_back_and_plays_the_same(seed):
    rng = Random(seed)
    tree = Tree(random_trees.YamlTrees(rng).definition(), Tanks.vocabulary)
    moments = [[random_trees.senses(rng) for _ in range(6)] for _ in range(12)]
    senses = [{name: np.array([each[name] for each in batch]) for name in batch[0]} for batch in moments]
    assert play(read_back(Tanks(), tree), senses) == play(tree, senses)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("visible and not distance < 3", "visible && !(distance < 3)"),
        ("visible or 1 <= distance < 3", "visible || (1 <= distance && distance < 3)"),
        ("health", "!!health"),
        ("health == 50", "!(health < 50 || health > 50)"),
        ("visible != reloaded", "visible != reloaded"),
        ("health - 4 - 2 > 0 and not visible", "(health - 4) - 2 > 0 && (!visible)"),
        ("health / enemy_health < 1", "(!(health / enemy_health >= 1))"),
    ],
)
def test_conditions_are_spelt_to_mean_the_same_in_every_version(ours, theirs):
    assert exported({"if": ours}).find(".//ScriptCondition").get("code") == theirs


def test_entries_start_as_reals_and_are_not_private():
    root = exported({"set": {"n": "n + 0.5", "_m": "1", "team.alarm": "1"}})
    assert root.find(".//RunOnce/Script").get("code") == "n := 0.0; my__m := 0.0; @team__alarm := 0.0"


def test_a_mate_does_not_clear_the_teams_entries_when_it_starts():
    back = read_back(Tanks(), Tree({"tree": {"if": "team.alarm > 0"}}, Tanks.vocabulary))
    assert [node["label"] for node in back.outline()["nodes"]] == ["if team.alarm > 0"]


def test_a_subtree_never_has_the_name_of_a_skill():
    root = exported({"subtree": "dodge"}, subtrees={"dodge": "dodge"})
    assert [tree.get("ID") for tree in root.iter("BehaviorTree")] == ["Main", "dodge_2"]
    assert [action.get("ID") for action in root.iterfind("TreeNodesModel/Action")] == list(
        Tanks.vocabulary.skills
    )


def test_a_timeout_of_zero_still_ends_its_child(load, drive):
    tree = Tree(
        {"tree": {"fallback": [{"timeout": {"seconds": 0, "do": {"wait": 5}}}, "fire"]}}, Tanks.vocabulary
    )
    assert drive(load(export_tree(tree)), 1, 1, 1) == ["", "fire", ""]


@pytest.mark.parametrize(
    ("node", "message"),
    [
        (
            {"sequence": ["aim", {"random": ["fire"]}]},
            "tree > sequence > 2 > random: BehaviorTree.CPP has nothing",
        ),
        ({"cooldown": {"seconds": 1, "do": "fire"}}, "has nothing that does what 'cooldown' does"),
        ({"wait": 0.3333}, "counts whole milliseconds"),
        ({"wait": 1e7}, "too large"),
        ({"repeat": {"times": 2**31, "do": "fire"}}, "too large"),
    ],
)
def test_what_the_library_cannot_do_is_refused(node, message):
    with pytest.raises(InputError, match=re.escape(message)):
        exported(node)


def test_a_skill_may_have_the_name_of_a_node():
    game = load_game("hexwar")
    back = read_back(game, Tree({"tree": {"guard": {"if": "ready > 0", "do": "guard"}}}, game.vocabulary))
    assert [node["label"] for node in back.outline()["nodes"]] == [
        "reactive_sequence",
        "if ready > 0",
        "guard",
    ]
