import pytest

from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files.documents import read_document
from games.engine.session.requests import load_rules
from games.tanks.game import Tanks

CLEAN = """kind: fsm
game: tanks
name: café
initial: on
states:
  on:
    do: [chase]
    transitions:
      - {to: no, when: distance <= 17}
  no:
    do: [aim, fire]
"""


@pytest.fixture
def load(tmp_path):
    def load(data):
        path = tmp_path / "mi cañón.yaml"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return load_brain(Tanks(), str(path))

    return load


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("chase", "chase\u200b"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.replace("  ", "\u00a0 "),
        CLEAN.replace("kind: fsm", "Kind: FSM").replace("do:", "DO:").replace("chase", "Chase"),
        CLEAN.replace("[aim, fire]", "aim, fire"),
        "---\n" + CLEAN + "\x1a",
    ],
)
def test_files_as_people_save_them_read_the_same(load, data):
    brain = load(data)
    assert (brain.name, brain.kind) == ("café", "fsm")
    on, no = brain.outline["states"]
    assert (on["name"], on["do"], no["name"], no["do"]) == ("on", ["chase"], "no", ["aim", "fire"])
    assert [(way["to"], way["when"]) for way in on["transitions"]] == [("no", "distance <= 17")]


BOMB = "kind: bt\na: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (CLEAN.replace("chase", "chace"), ":7: unknown skill 'chace'; did you mean 'chase'?"),
        (CLEAN.replace("distance", "distnce"), ":9: unknown sense 'distnce'; did you mean 'distance'?"),
        (CLEAN.replace("to: no", "to: noo"), ":9: unknown state 'noo'; did you mean 'no'?"),
        (CLEAN.replace("17", "17,5"), ":9: write decimals with a point, not a comma"),
        (CLEAN.replace("kind: fsm", "kind: fms"), ":1: unknown kind of brain 'fms'"),
        (CLEAN.replace("kind:", "knd:"), ":1: unknown key 'knd'; did you mean 'kind'?"),
        (CLEAN.replace("game:", "gme:"), ":2: unknown key 'gme'; did you mean 'game'?"),
        (CLEAN.replace("kind: fsm\n", ""), ":1: 'kind' is missing"),
        (CLEAN.replace("tanks", "squad"), ":2: this file is for 'squad', not 'tanks'"),
        (CLEAN + "  ON:\n", ":12: duplicate key 'ON' (also on line 6)"),
        (CLEAN + "colour: red\n", ":12: unknown key 'colour'"),
        (CLEAN + "traits: {speed: 2}\n", ":12: unknown key 'speed'"),
        (CLEAN.replace("    do: [chase]", "\tdo: [chase]"), ":7: indent with spaces, not tabs"),
        (CLEAN.replace("distance <= 17}", "!visible }"), ":9: '!visible' is a tag to YAML; write `not`"),
        (CLEAN.replace("to: no", "to:no"), ":9: put a space after the colon in 'to:no'"),
        (CLEAN.replace("kind: ", "kind:"), ":1: put a space after 'kind:'"),
        (CLEAN.replace("initial: ", "initial:"), ":4: put a space after 'initial:'"),
        (CLEAN.replace("café", "mine: the best"), ":3: put quotes around text that has a colon"),
        (CLEAN.replace("- {", "– {"), ":9: begin each item of a list with a plain hyphen"),
        (CLEAN.replace("kind: fsm", "kit_health: 3"), ":1: 'kind' is missing"),
        (CLEAN.replace("[chase]", "[chase"), "starts on line 7"),
        (f"```yaml\n{CLEAN}```", ":1: remove the ``` lines"),
        (f"{CLEAN}---\n{CLEAN}", ":12: a second document"),
        (
            "kind: fsm\ninitial: a\nstates: &all\n  a: {initial: a, states: *all}\n",
            ":3: this includes itself",
        ),
        ("kind: bt\ntree: chase\nsubtrees:\n  x:\n    subtree: x\n", ":5: subtree 'x' includes itself"),
        ("kind: bt\ntree:\n", ":2: 'tree' has no value"),
        ("kind: bt\ntree: {sequence: [{wait: 0,5}]}", ":2: write decimals with a point"),
        ("kind: fsm\ninitial: a\nstates: {}", ":3: states needs at least 1, and has 0"),
        ("", ":1: the file is empty"),
        ("- a list", ":1: expected keys with values"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", ": this is a picture"),
        (b"kind: bt\0\1", ": this is not a text file"),
        (CLEAN.replace("chase", "ch\x07ase"), ":7: remove the invisible character U+0007"),
        pytest.param(
            "kind: bt\ntree: " + "[" * 70 + "]" * 70, ":2: nested more than 64 levels deep", id="deep"
        ),
        pytest.param("kind: bt\ntree: " + "[" * 10_000, "nest", id="deeper"),
        pytest.param("kind: bt\ntree: &loop [*loop]", "includes itself", id="loop"),
        pytest.param(BOMB, "aliases included", id="bomb"),
        pytest.param("#" * 3_000_000, ": the file is larger than the limit of 2 MB", id="huge"),
    ],
)
def test_a_broken_file_gets_one_line_with_the_place_and_the_cause(load, data, message):
    with pytest.raises(InputError) as caught:
        load(data)
    assert "mi cañón.yaml" in str(caught.value)
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


def test_overrides_change_only_what_they_name(tmp_path):
    path = tmp_path / "rules.yaml"
    path.write_text('kind: rules\nSpeed: "9"\nrewards: {shot: -3e-4}\n')
    standard = load_rules(Tanks())
    assert load_rules(Tanks(), path) == standard | {
        "speed": 9,
        "rewards": standard["rewards"] | {"shot": -0.0003},
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("speed: 1,5", "not a comma"),
        ("speed: fast", "speed must be a number, not 'fast'"),
        ("speed: nan", "finite"),
        ("speed: 900", "less than or equal to 25"),
        ("sped: 9", "did you mean 'speed'"),
        ("splash: 1", "larger than radius"),
    ],
)
def test_a_bad_override_names_its_line(tmp_path, line, message):
    path = tmp_path / "rules.yaml"
    path.write_text(f"kind: rules\nhealth: 50\n{line}\n")
    with pytest.raises(InputError, match=f"rules.yaml:3: .*{message}"):
        load_rules(Tanks(), path)


def test_a_brain_in_the_users_folder_is_found_by_name(home):
    (home / "tanks" / "brains").mkdir(parents=True)
    (home / "tanks" / "brains" / "Mine.yaml").write_text("kind: bt\ntree: chase\n")
    assert load_brain(Tanks(), "mine").name == "Mine"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["a→c", "baβa", "ü¡c¡íí", "aт"])
def test_a_name_that_looks_like_no_language_is_not_garbled(name, encoding):
    assert read_document(f"kind: fsm\nname: {name}\n".encode(encoding), "a.yaml").heading.name == name
