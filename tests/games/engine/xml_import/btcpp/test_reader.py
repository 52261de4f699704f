"""What is expected of a tree here is what BehaviorTree.CPP does with it."""

import json
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest

from games.engine.brains.loading import factory_of
from games.engine.errors import InputError
from games.engine.xml_import.importing import import_xml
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
      <ForceFailure><RunOnce then_skip="false"><Script code="volleys := 0"/></RunOnce></ForceFailure>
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


def tree_of(node, more="", **subtrees):
    trees = "".join(f'<BehaviorTree ID="{name}">{body}</BehaviorTree>' for name, body in subtrees.items())
    return f'<root BTCPP_format="4">\n<BehaviorTree ID="Main">\n{node}\n</BehaviorTree>{trees}{more}</root>'


def script(code):
    return f"<Script code={quoteattr(code)}/>"


def condition(code):
    return f"<ScriptCondition code={quoteattr(code)}/>"


def sequence(*nodes):
    return f"<Sequence>{''.join(nodes)}</Sequence>"


@pytest.mark.parametrize(
    "text", [SAVED_BY_AN_EDITOR, SAVED_BY_AN_EDITOR.replace(' main_tree_to_execute="Duel"', "")]
)
def test_a_tree_from_the_editor_plays(load, drive, text):
    assert drive(load(text), 30, 30, 10, 10) == ["", "chase", "aim", "aim fire"]


def test_an_entry_of_its_own_hides_a_sense_of_the_same_name(load, drive):
    tree = tree_of(sequence(script("health := distance"), condition("health < 20"), "<aim/>"))
    assert drive(load(tree), 30, 10, health=100) == ["", "aim"]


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
        ('<aim _skipIf="visible"/>', ":3: '_skipIf' is supported only in a sequence or a fallback"),
        ('<aim _onHalted="n := 1"/>', ":3: the attribute '_onHalted' is not supported"),
        (
            '<aim _failureif="visible"/>',
            ":3: in <aim>: unknown attribute '_failureif'; did you mean '_failureIf'",
        ),
        ('<aim _autoremap="true"/>', ":3: in <aim>: unknown attribute '_autoremap'"),
        ('<aim ID="fire"/>', ":3: in <aim>: unknown attribute 'ID'"),
        ('<AlwaysSuccess code="false"/>', ":3: in <AlwaysSuccess>: unknown attribute 'code'"),
        ('<Sleep msec="1" MSEC="2"/>', ":3: in <Sleep>: the attribute 'MSEC' is given twice"),
        ('<Sleep msec="1e3"/>', ":3: in <Sleep>: write '1e3' with digits alone"),
        ('<Delay delay_msec="0"><aim/></Delay>', ":3: in <Delay>: 0 must be from 1"),
        ("<aim>visible</aim>", ":3: in <aim>: the text 'visible' means nothing here"),
        ('<Teleport metres="3"/>', ":3: unknown node 'Teleport'"),
        ('<RunOnce then_skip="false"><aim/></RunOnce>', ":3: <RunOnce> is supported only around one plain"),
        (
            f"<RunOnce>{script('n := 1')}</RunOnce>",
            ':3: here <RunOnce> is supported only with then_skip="false"',
        ),
        (condition("Distance < 3"), ":3: unknown sense 'Distance'; did you mean 'distance'?"),
        (condition("health"), ":3: 'health' is not always 0 or 1"),
        (condition("visible && 1 + 1"), ":3: a condition must be 0 or 1"),
        (condition("health = 3"), ":3: in <ScriptCondition>: a condition is one formula that sets nothing"),
        (condition("visible and reloaded"), ":3: in <ScriptCondition>: in a script, write && for 'and'"),
        (condition("visible || reloaded && in_cover"), ":3: in <ScriptCondition>: versions of"),
        (script("n := 8 - 4 - 2"), ":3: in <Script>: versions of BehaviorTree.CPP disagree about - after -"),
        (script("n := 3 & 1"), ":3: in <Script>: text and bitwise operators are not supported"),
        (script("n := 1 +"), ":3: in <Script>: the script ends too early"),
        (script("n := 0,5"), ":3: in <Script>: write decimals with a point"),
        (script("n := " + "!" * 5000 + "1"), ":3: in <Script>: a condition may be at most 400"),
        (script("n := " + "9" * 5000), ":3: in <Script>: the number '999"),
        (script("health := health - 1"), ":3: 'health' may be used before it is set"),
        (script("Shots += 1"), ":3: 'Shots' may be used before it is set"),
        (script("n = 1"), ":3: 'n' may be used before it is set"),
        (script("N := 0; N += 0.5"), ":3: 'N' starts as an integer"),
        (script("a := true; b := a; b := distance"), ":3: 'b' starts as an integer"),
        (script("n := 1; n *= 2"), ":3: 'n' starts as an integer"),
        (
            sequence(f"<Fallback><visible/>{script('n := 1')}</Fallback>", condition("n == 1")),
            ":3: 'n' may be used before it is set",
        ),
        (
            f'<Parallel><Delay delay_msec="5">{script("n := 1")}</Delay>{condition("n")}</Parallel>',
            ":3: 'n' may be used before it is set",
        ),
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


@pytest.mark.parametrize(
    ("code", "test"),
    [
        ("n := 1; N := 2", "n == 1 && N == 2"),
        ("n := 1; @n := 2", "n == 2"),
        ("n := 1; n += 2; n *= 0 + 1; n -= 1", "n == 2"),
        ("n := 1.0; n /= 4", "n == 0.25"),
        ("urge := !(health < 0 || (distance < 0)) * 5", "urge == 5"),
        ("a := 0; b := 1", "b == !a && !a < 2"),
        ("n := 2 + 3 * -4", "n == -10"),
        ("n := 0.1 + 0.2", "n == 0.3 && n != 0.3000002 && !(n != 0.3000001)"),
        ("n := 0x1F;", "30 < n < 32"),
        ("n := visible ? 1 : 2", "n == 2"),
        ("n := 1e15; n *= 100", "n > 1e16"),
        ("n := health / health", "n < 0 && n > 0 && n != n"),
        ("if := 1; None := 2; Team := 3; Health := 4; é := 5", "if + None + Team + Health + é == 15"),
    ],
)
def test_scripts_compute_as_the_library_does(load, drive, code, test):
    assert drive(load(tree_of(sequence(script(code), condition(test), "<fire/>"))), 1) == ["fire"]
    assert drive(load(tree_of(sequence(script(code), condition(f"!({test})"), "<fire/>"))), 1) == [""]


def test_an_infinite_entry_can_be_stored_in_a_replay(load):
    brain = factory_of(Tanks(), load(tree_of(script("n := 1 / 0")))).build(1)
    brain.board.values["n"][:] = float("inf")
    assert json.loads(json.dumps(brain.thoughts(0), allow_nan=False))["board"] == {"n": 1e15}


@pytest.mark.parametrize(
    ("ports", "code", "test"),
    [
        ("", "n := 2", "n == 1"),
        ('_autoremap="false"', "n := 2", "n == 1"),
        ('_autoremap="true"', "n := 2; _n := 2", "n == 2 && _n == 1"),
        ("", "@n := 2; @_n := @distance > 5", "n == 2 && _n == 0"),
        ('m="{n}" M="{_n}"', "m += 1; M += 2", "n == 2 && _n == 3"),
        ('n="{=}"', "n := 2", "n == 2"),
        ('_autoremap="true" n="{_n}"', "n := 2", "n == 1 && _n == 2"),
        ('range="-2.5" far="{distance}"', "@n := far > range ? 2 : 3", "n == 2"),
    ],
)
def test_a_subtree_shares_only_what_it_is_given(load, drive, ports, code, test):
    main = sequence(script("n := 1; _n := 1"), f'<SubTree ID="Inner" {ports}/>', condition(test), "<fire/>")
    assert drive(load(tree_of(main, Inner=script(code))), 1) == ["fire"]


def test_each_use_of_a_subtree_has_its_own_entries(load, drive):
    count = sequence(f"<RunOnce>{script('n := 0')}</RunOnce>", script("n += 1; out := n"))
    uses = '<SubTree ID="Count" out="{a}"/><SubTree ID="Count" out="{b}"/>'
    main = sequence(uses, condition("a == 2 && b == 2"), "<fire/>")
    assert drive(load(tree_of(main, Count=count)), 1, 1, 1) == ["", "fire", ""]


def test_trees_whose_names_differ_by_case_are_two(load, drive):
    main = sequence('<SubTree ID="go"/><SubTree ID="Go"/>')
    assert drive(load(tree_of(main, go="<aim/>", Go="<fire/>")), 1) == ["aim fire"]


def test_the_model_gives_a_port_its_default(load, drive):
    model = '<TreeNodesModel><SubTree ID="Near"><input_port name="d" default="{distance}"/></SubTree></TreeNodesModel>'
    text = tree_of(sequence('<SubTree ID="Near"/><fire/>'), model, Near=condition("d < 5"))
    assert drive(load(text), 9, 1) == ["", "fire"]
    with pytest.raises(InputError, match="<SubTree> needs the attribute d"):
        load(text.replace(' default="{distance}"', ""))


@pytest.mark.parametrize(
    ("use", "inner", "message"),
    [
        ('<SubTree ID="Inner"/>', condition("distance < 3"), "'distance' is on another tree's blackboard"),
        ('<SubTree ID="inner"/>', "<aim/>", "unknown tree 'inner'; did you mean 'Inner'?"),
        ('<SubTree ID="Inner" n="3"/>', script("m := n + 1"), "the port 'n' holds text"),
        ('<SubTree ID="Inner" n="3"/>', script("n := 1"), "'n' is a constant"),
        ('<SubTree ID="Inner" n="{@n}"/>', script("n := 1"), "'n' may be used before it is set"),
        ('<SubTree ID="Inner" _AutoRemap="true"/>', "<aim/>", "did you mean '_autoremap'?"),
        ('<SubTree ID="Inner" _autoremap="yes"/>', "<aim/>", "unknown value 'yes'"),
        ('<SubTree ID="Inner"/>', '<SubTree ID="Inner"/>', "subtree 'Inner' includes itself"),
    ],
)
def test_what_a_subtree_cannot_reach_is_refused(load, use, inner, message):
    with pytest.raises(InputError) as caught:
        load(tree_of(use, Inner=inner))
    assert message in str(caught.value)


SLOW_AIM = '<Sequence><aim/><Sleep msec="500"/></Sequence>'
NEAR = quoteattr("distance < 5")


@pytest.mark.parametrize(
    ("node", "decisions"),
    [
        (sequence('<Timeout msec="0"><Sleep msec="1500"/></Timeout><fire/>'), ",,fire,"),
        ("<SequenceWithMemory><aim/><fire/></SequenceWithMemory>", "aim,fire,aim,fire"),
        (f"<SequenceWithMemory>{SLOW_AIM}<fire/></SequenceWithMemory>", "aim,fire,aim,fire"),
        (sequence(f'<Repeat num_cycles="2">{SLOW_AIM}</Repeat><fire/>'), "aim,aim,fire,aim"),
        (f"<KeepRunningUntilFailure>{SLOW_AIM}</KeepRunningUntilFailure>", "aim,,aim,"),
        ('<Parallel success_count="1"><AlwaysFailure/><fire/></Parallel>', ",,,"),
        (
            '<Parallel success_count="1" failure_count="-1"><AlwaysFailure/><fire/></Parallel>',
            "fire,fire,fire,fire",
        ),
        (sequence(f"<aim _skipIf={NEAR}/><fire/>"), "aim fire,fire,fire,aim fire"),
        (f"<Fallback><aim _skipIf={NEAR}/><fire/></Fallback>", "aim,fire,fire,aim"),
        (sequence(f"<aim _failureIf={NEAR}/><fire/>"), "aim fire,,,aim fire"),
        (f"<Fallback><aim _successIf={NEAR}/><fire/></Fallback>", "aim,,,aim"),
        (sequence(f'<Sleep msec="1500" _failureIf={NEAR}/><fire/>'), ",,fire,"),
        (sequence(f'<Sleep msec="9000" _while={NEAR}/><fire/>'), "fire,,,fire"),
        (
            sequence(
                f'<ForceSuccess><ScriptCondition code={NEAR} _onSuccess="n := 1" _onFailure="n := 2" _post="n += 5"/>',
                "</ForceSuccess>" + condition("n == 7") + "<fire/>",
            ),
            "fire,,,fire",
        ),
    ],
)
def test_nodes_act_on_the_same_ticks_as_in_the_library(load, drive, node, decisions):
    assert drive(load(tree_of(node)), 9, 1, 1, 9) == decisions.split(",")


def test_a_tree_that_the_first_release_exported_keeps_its_team_and_its_zeros(load, drive):
    own = "".join(f'<Decorator ID="{tag}"/>' for tag in ("Race", "Random", "Guard", "Cooldown", "Every"))
    body = sequence(script("n := n + 0.5; @alarm := n"), '<Every ticks="2"><fire/></Every>')
    text = tree_of(body, f"<TreeNodesModel>{own}</TreeNodesModel>")
    assert drive(load(text), 1, 1) == ["", "fire"]
    assert "team.alarm" in load(text).source.decode()
    assert "export it again" in import_xml(Tanks(), text.encode(), Path("old.xml")).warnings[0]


def test_without_a_game_a_node_with_ports_is_still_unknown():
    with pytest.raises(InputError, match="unknown node 'Teleport'"):
        import_xml(None, tree_of('<Teleport metres="3"/>').encode(), Path("tree.xml"))
    assert import_xml(None, tree_of(condition("hungry && n > 2")).encode(), Path("tree.xml"))


def test_the_parser_is_not_imported_until_a_script_is_read():
    code = "import sys, games.engine.xml_import.importing; sys.exit('lark' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[5], check=False).returncode
        == 0
    )
