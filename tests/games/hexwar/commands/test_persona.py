import json

import pytest

from benchmarks.hexwar_maps import play_on
from games.app.cli import run
from games.engine.storage.user_data import Storage
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_adaptation, load_personas, own_personas


@pytest.fixture
def ask(capsys):
    def ask(*words):
        capsys.readouterr()
        assert run([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def test_the_stand_ins_are_found_saved_and_used(ask, tmp_path, monkeypatch):
    few = load_adaptation().model_copy(update={"pool_maps": 20})
    monkeypatch.setattr("games.hexwar.adaptation.settings.load_adaptation", lambda: few)
    words = [
        "persona",
        "cluster",
        "--simulate",
        "aggressive",
        "--simulate",
        "defensive",
        "--games",
        6,
        "--seed",
        1,
    ]
    words += ["--clusters", 3, "--out", tmp_path / "found", "--save"]
    tables = ask(*words)["tables"]
    found = {row["persona"]: row for row in tables["personas"]}
    assert found["aggressive"]["whose games"].startswith("aggressive")
    assert found["defensive"]["whose games"].startswith("defensive")
    assert found["aggressive"]["spending"] > found["defensive"]["spending"]
    assert all(row[row["style"]] == pytest.approx(1) for row in tables["styles"])
    assert list(tables["circumstances"][0]) == ["style", "money", "territory", "army_strength"]
    assert (tmp_path / "found" / "personas.png").read_bytes().startswith(b"\x89PNG")

    [third] = found.keys() - {"aggressive", "defensive"}
    pick = ask("maps", "pick", "--persona", third, "--goal", "challenge", "--size", "small")
    assert pick["memberships"][third] == 1
    habit, _, aim = pick["why"]
    assert habit.startswith(("You ", "Towers ")) and ("at least" in aim or "at most" in aim)
    assert run(["check", str(own_personas())]) == 0
    assert run(list(map(str, words))) == 2, "it would overwrite them"
    own_personas().unlink()
    assert load_personas() == load_personas(SHIPPED_PERSONAS)
    assert third in ask("persona", "show", "--personas", tmp_path / "found" / "personas.yaml")["personas"]


def test_a_profile_and_its_replay_show_the_same_styles(ask, home):
    play_on(Storage().profile(), "aggressive", ["defensive"], range(1))
    [own] = ask("persona", "show")["players"]
    [recorded] = ask("persona", "show", home, "--people")["players"]
    assert (own["name"], recorded["name"], own["games"]) == ("Player", "human", 1)
    assert own["styles"] == pytest.approx(recorded["styles"])
    assert [player["name"] for player in ask("persona", "show", home)["players"]] == ["human", "defensive"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("persona", "needs a command: show, cluster"),
        ("persona cluster", "there are 0"),
        ("persona cluster --simulate agressive", "did you mean 'aggressive'?"),
        ("persona show --simulate human", "cannot be simulated"),
        ("persona show --profile Nobody", "unknown profile 'Nobody'"),
        ("persona show missing.replay", "missing.replay: no such file"),
        ("persona show --personas missing.yaml", "missing.yaml: no such file"),
        ("maps evolve --generations 0", "--generations is from 1"),
    ],
)
def test_bad_input_gets_one_line(words, message, capsys):
    assert run(words.split()) == 2
    assert message in capsys.readouterr().err
