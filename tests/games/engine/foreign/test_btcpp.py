import itertools
import random
from xml.etree import ElementTree

import numpy as np
import pytest

from ai.bt import Tree
from ai.conditions import Condition
from games.app.catalogue import load_game
from games.engine.brains import blueprint_of, load_brain
from games.engine.errors import InputError
from games.engine.foreign import export_tree
from games.engine.foreign.btcpp_names import from_script, to_script
from games.tanks.game import Tanks

SAVED_BY_AN_EDITOR = """<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Duel">
  <BehaviorTree ID="Shoot">
    <Sequence name="shoot">
      <Action ID="aim"/>
      <Script code="volleys += 1; @spotted := true"/>
      <ScriptCondition code="volleys &gt; 1 &amp;&amp; !incoming"/>
      <fire/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Duel">
    <ReactiveFallback>
      <ReactiveSequence>
        <ScriptCondition code="distance &lt; 17"/>
        <ForceSuccess><SubTree ID="Shoot" _autoremap="true"/></ForceSuccess>
      </ReactiveSequence>
      <Delay delay_msec="1000"><chase/></Delay>
    </ReactiveFallback>
  </BehaviorTree>
  <!-- Description of Node Models (used by Groot) -->
  <TreeNodesModel><Action ID="aim" editable="true"/></TreeNodesModel>
</root>
"""


def tree_of(node):
    return f'<root BTCPP_format="4">\n<BehaviorTree ID="Main">\n{node}\n</BehaviorTree></root>'


@pytest.mark.parametrize(
    "text", [SAVED_BY_AN_EDITOR, SAVED_BY_AN_EDITOR.replace(' main_tree_to_execute="Duel"', "")]
)
def test_a_tree_from_the_editor_plays(load, drive, text):
    assert drive(load(text), 30, 30, 10, 10) == ["", "chase", "aim", "aim fire"]


@pytest.mark.parametrize(
    ("node", "label"),
    [
        ('<Parallel success_count="-1" failure_count="1"><aim/><fire/></Parallel>', "parallel 2 of 2"),
        (
            '<Parallel success_count="-2" failure_count="-1"><aim/><fire/><spin/></Parallel>',
            "parallel 2 of 3",
        ),
        ('<Repeat num_cycles="-1"><aim/></Repeat>', "repeat"),
        ("<KeepRunningUntilFailure><aim/></KeepRunningUntilFailure>", "repeat"),
        ('<RetryUntilSuccessful num_attempts="3"><aim/></RetryUntilSuccessful>', "retry_until_successful 3"),
        ('<Timeout msec="250"><aim/></Timeout>', "timeout 0.25"),
        ('<Sleep msec="1500"/>', "wait 1.5"),
        ("<AlwaysFailure/>", "if false"),
        ('<Condition ID="visible"/>', "if visible"),
    ],
)
def test_ports_become_settings(load, node, label):
    assert load(tree_of(node)).outline["nodes"][0]["label"] == label


@pytest.mark.parametrize(
    ("node", "message"),
    [
        ("<chace/>", ":3: unknown node 'chace'; did you mean 'chase'?"),
        ("<Sequense><aim/></Sequense>", ":3: unknown node 'Sequense'; did you mean 'Sequence'?"),
        (
            '<Inverter>\n<ScriptCondition code="distanse"/></Inverter>',
            ":4: unknown sense 'distanse'; did you mean",
        ),
        ("<IfThenElse><visible/><aim/></IfThenElse>", ":3: the node 'IfThenElse' is not supported"),
        ('<aim _skipIf="visible"/>', ":3: the attribute '_skipif' is not supported"),
        ('<chase speed="2"/>', ":3: in <chase>: unknown attribute 'speed'"),
        (
            '<Timeout msec="{patience}"><aim/></Timeout>',
            ":3: msec='{patience}': a port that reads the blackboard",
        ),
        ("<Timeout><aim/></Timeout>", ":3: <Timeout> needs the attribute msec"),
        ("<Inverter><aim/><fire/></Inverter>", ":3: <Inverter> needs one node under it"),
        ('<SubTree ID="Main"/>', ":3: the main tree 'Main' includes itself"),
        ('<ScriptCondition code="distance < 17"/>', ":3: not valid XML"),
        ("<Sequence>" * 50 + "<aim/>" + "</Sequence>" * 50, ":1: this is too large, or nested too deeply"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(load, node, message):
    with pytest.raises(InputError) as caught:
        load(tree_of(node))
    assert f"brain.xml{message}" in str(caught.value)


def test_every_node_survives_export_and_import(load):
    nodes = [
        {"parallel": {"successes": 1, "do": ["aim", {"wait": 0.25}]}},
        {"race": [{"subtree": "main"}, {"set": {"n": "n + 1", "team.seen": "visible"}}]},
        {"random": {"weights": [1, 2.5], "do": ["spin", {"random": ["stop"]}]}},
        {"sequence_with_memory": [{"repeat": "aim"}, {"retry_until_successful": {"times": 2, "do": "fire"}}]},
        {"guard": {"if": "not visible and n > 1", "do": {"every": {"ticks": 3, "do": "lead"}}}},
        *({name: {"seconds": 1.5, "do": "aim"}} for name in ("timeout", "delay", "cooldown")),
        *({name: "aim"} for name in ("inverter", "force_success", "force_failure")),
        *({name: ["aim"]} for name in ("fallback", "reactive_sequence", "reactive_fallback")),
    ]
    tree = Tree({"tree": {"sequence": nodes}, "subtrees": {"main": {"if": "team.seen"}}}, Tanks.vocabulary)
    exported = export_tree(tree)
    assert load(exported).outline == tree.outline()
    root = ElementTree.fromstring(exported)
    assert [action.get("ID") for action in root.iterfind("TreeNodesModel/Action")] == list(
        Tanks.vocabulary.skills
    )
    assert root.find(".//Parallel").attrib == {"success_count": "1", "failure_count": "2"}


def test_a_skill_may_have_the_name_of_a_node(tmp_path):
    game = load_game("hexwar")
    tree = Tree({"tree": {"guard": {"if": "ready", "do": "guard"}}}, game.vocabulary)
    (tmp_path / "tree.xml").write_bytes(export_tree(tree))
    assert blueprint_of(game, load_brain(game, str(tmp_path / "tree.xml"))).outline() == tree.outline()


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("not a < 3", "!(a < 3)"),
        ("1 <= a < 3 or b", "1 <= a && a < 3 || b"),
        ("team.x != -(a + 1)", "@x != -(a + 1)"),
    ],
)
def test_conditions_are_spelt_in_its_scripting_language(ours, theirs):
    assert to_script(ours) == theirs


def test_its_negation_binds_tighter_than_a_comparison():
    assert from_script("!a < 3 && !b") == "(not a) < 3 and not b"


@pytest.mark.parametrize("seed", range(5))
def test_a_condition_means_the_same_after_the_round_trip(seed):
    rng = random.Random(seed)

    def formula(depth):
        if depth == 0:
            return rng.choice(["a", "b", "2"])
        shape = rng.choice(
            ["not {}", "-{}", "{} and {}", "{} or {}", "{} - {}", "{} * {}", "{} < {} <= {}", "{} == {}"]
        )
        return "(" + shape.format(*(formula(rng.randrange(depth)) for _ in range(3))) + ")"

    a, b = np.array(list(itertools.product(range(-1, 4), repeat=2)), float).T
    for text in (formula(3) for _ in range(40)):
        back = Condition(from_script(to_script(text)))
        assert np.all(back.value({"a": a, "b": b}) == Condition(text).value({"a": a, "b": b})), text
