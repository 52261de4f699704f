import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.authoring.json_schemas import json_schema
from games.engine.brains.loading import load_brain
from games.engine.brains.numbers import numbers_in
from games.engine.brains.parameters import parameters_of, save_values, with_values
from games.engine.brains.registry import kind_of
from games.engine.brains.reloading import WatchedBrain
from games.engine.errors import InputError

TREE = """kind: bt   # café
game: tanks
parameters:
  range:   {value: 17, from: 5, to: 30}   # metres
  pause: '0.5'
  shots:
    value: 2
tree:
  reactive_fallback:
    - sequence: [{if: distance <= range}, aim, {repeat: {times: shots, do: fire}}, {wait: pause}]
    - chase
"""
PLAIN = """kind: bt
tree:
  reactive_fallback:
    - sequence: [{if: distance <= 12.5}, aim, {repeat: {times: 3, do: fire}}, {wait: 0.25}]
    - chase
"""
TANKS = load_game("tanks")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_bytes(TREE.encode())
    Path("plain.yaml").write_text(PLAIN)


def digest(capsys, *words):
    assert run(["match", *words, "--rounds", "2", "--seed", "1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["digest"]


def test_names_play_as_their_numbers_do(capsys):
    plain = digest(capsys, "tanks", "plain.yaml", "orbiter")
    assert digest(capsys, "tanks", "mine.yaml@Range=12.5, pause=.25,shots=3", "orbiter") == plain
    assert digest(capsys, "tanks", "mine.yaml", "orbiter") != plain


def test_an_export_has_the_values():
    assert run(["export", "tanks", "mine.yaml@range=12.5,pause=0.25,shots=3", "a.xml"]) == 0
    assert run(["export", "tanks", "plain.yaml", "b.xml"]) == 0
    assert Path("a.xml").read_text() == Path("b.xml").read_text()


def test_a_name_stands_in_traits_and_their_conditions_and_in_a_search():
    shipped = load_brain(squad := load_game("squad"), "emotional").source.decode()
    condition = re.search(r"when: ([^,}\n]*[<>]=? )(\d+)", shipped)
    named = shipped.replace("threshold: 0.4", "threshold: temper").replace(
        condition[0], f"when: {condition[1]}limit"
    )
    Path("ally.yaml").write_text(f"{named}\nparameters: {{temper: 0.4, limit: {condition[2]}}}")
    traits = load_brain(squad, "ally.yaml@temper=0.7,limit=77").traits["temperament"]
    assert traits["emotions"]["desprecio"]["threshold"] == 0.7
    assert any(f"{condition[1]}77" in (event["when"] or "") for event in traits["events"].values())

    Path("search.yaml").write_text("kind: search\nparameters: {moves: 50}\nbudget: moves")
    brain = load_brain(load_game("hexwar"), "search.yaml@moves=70")
    assert (brain.outline["budget"], parameters_of(brain)["moves"].step) == (70, 1)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_saving_changes_the_numbers_and_nothing_else(ending):
    Path("mine.yaml").write_bytes(TREE.replace("\n", ending).encode())
    save_values(TANKS, load_brain(TANKS, "mine.yaml"), {"range": 12.5, "pause": 1, "shots": 4})
    expected = TREE.replace("17", "12.5").replace("'0.5'", "'1'").replace("value: 2\n", "value: 4\n")
    assert Path("mine.yaml").read_bytes() == expected.replace("\n", ending).encode()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("mine.yaml@rnage=3", "unknown parameter 'rnage'; did you mean 'range'"),
        ("mine.yaml@range=50", "50 is above its `to`, 30"),
        ("mine.yaml@range=12,5", "point, not a comma"),
        ("mine.yaml@range=far", "must be a number"),
        ("mine.yaml@range=inf", "must be a number"),
        ("mine.yaml@range=6,range=7", "set twice"),
        ("mine.yaml@shots=1.5", "whole number"),
        ("mine.yaml@range:12", "write NAME=NUMBER"),
        ("mine.yaml@12", "write NAME=NUMBER"),
        ("human@range=3", "declares no parameters"),
        ("bt@range=3", "declares no parameters"),
        ("neural@range=3", "declares no parameters"),
    ],
)
def test_a_bad_setting_is_refused(name, words):
    with pytest.raises(InputError, match=words):
        load_brain(TANKS, name)


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("<= range", "<= rang", ":10: unknown parameter 'rang'"),
        ("wait: pause", "wait: puase", ":10: unknown parameter 'puase'"),
        ("  pause:", "  health:", ":5: 'health' is a parameter's name, and also a sense's"),
        ("parameters:", "paramters:", ":3: unknown key 'paramters'; did you mean 'parameters'"),
    ],
)
def test_a_slip_in_the_file_has_its_line(right, wrong, words):
    Path("mine.yaml").write_bytes(TREE.replace(right, wrong).encode())
    with pytest.raises(InputError, match=words):
        load_brain(TANKS, "mine.yaml")


def test_a_file_whose_name_looks_like_settings_is_still_a_file():
    Path("plain.yaml").rename("me@lr=3.yaml")
    assert load_brain(TANKS, "me@lr=3.yaml").name == "me@lr=3"


def test_values_that_share_an_anchor_cannot_part():
    Path("mine.yaml").write_text(PLAIN + "parameters: {a: &same 3, b: *same}")
    with pytest.raises(InputError, match="'b' shares its value"):
        load_brain(TANKS, "mine.yaml@a=4")


def test_check_warns_of_an_unused_parameter_and_an_editor_accepts_names(capsys):
    jsonschema.validate(yaml.safe_load(TREE.replace("'0.5'", "0.5")), json_schema(TANKS, "bt"))
    Path("mine.yaml").write_bytes(TREE.replace("wait: pause", "wait: 1").encode())
    assert run(["check", "mine.yaml"]) == 0
    printed = "".join(capsys.readouterr())
    assert ":5: nothing uses the parameter 'pause'" in printed
    assert printed.count("nothing uses") == 1


def test_a_setting_outlasts_an_edit_until_its_own_value_is_edited():
    watched = WatchedBrain(TANKS, load_brain(TANKS, "mine.yaml@range=12"))
    assert not watched.saved()
    for text, expected in ((TREE.replace("0.5", "0.7"), (12, 0.7)), (TREE.replace("17", "20"), (20, 0.5))):
        Path("mine.yaml").write_bytes(text.encode())
        values = parameters_of(watched.read())
        assert (values["range"].value, values["pause"].value) == expected


def test_the_numbers_of_conditions_are_found_once_each_and_written_back_in_place():
    text = (
        "kind: fsm\nabout: 3 < 4\ninitial: a\nstates:\n  a:\n    latency: 2\n    transitions:\n"
        "      - {to: a, when: &near2 '3 < distance <= 17and health == 100'}  # 17\n"
        "      - to: a\n        when: >\n          visible and\n          health > enemy_health + 5.5\n"
        "      - {to: a, when: *near2}\n"
    )
    Path("machine.yaml").write_text(text, newline="")
    found = numbers_in(TANKS, load_brain(TANKS, "machine.yaml"))
    assert [number.label for number in found.numbers.values()] == [
        "line 8: distance > 3",
        "line 8: distance <= 17",
        "line 12: the 5.5 in health > enemy_health + 5.5",
    ]
    values = dict(zip(found.numbers, (4, 20.5, 1), strict=True))
    expected = text.replace("'3 <", "'4 <").replace("17and", "20.5and").replace("5.5", "1")
    assert found.written(values).source.decode() == expected
    assert parameters_of(with_values(TANKS, found.brain, values))["_2"].value == 20.5


def test_check_takes_settings(capsys):
    assert run(["check", "mine.yaml@range=12"]) == 0
    assert run(["check", "mine.yaml@range=50"]) == 2
    assert run(["check", "plain.yaml@range=12"]) == 2
    out, err = capsys.readouterr()
    assert out == "mine.yaml@range=12: ok (bt for tanks)\n"
    assert "50 is above its `to`" in err and "needs a `game:` line" in err


def test_an_imported_brain_is_known_by_the_lines_of_its_xml():
    Path("groot.xml").write_text(
        "<!-- a comment -->\n" * 20
        + """<root BTCPP_format="4"><BehaviorTree ID="Main">
        <Sequence>
          <ScriptCondition code="distance &lt; 17" />

          <aim />
          <fire />
        </Sequence></BehaviorTree></root>"""
    )
    brain = load_brain(TANKS, "groot.xml")
    assert [number.label for number in numbers_in(TANKS, brain).numbers.values()] == [
        "line 23: distance < 17"
    ]
    parts = kind_of(brain).written_parts(TANKS, brain)
    assert [(part.lines[0], part.lines[-1]) for part in parts] == [(22, 26), (23, 23), (25, 25), (26, 26)]
    assert {each.line for each in kind_of(brain).changes(TANKS, brain) if "“fire” does" in each.fault} == {26}
