import json
import re

import pytest
from typer.testing import CliRunner

from games.engine.errors import InputError
from games.engine.session.requests import load_map
from games.hexwar.commands.maps import app
from games.hexwar.game import Hexwar


def run(*words):
    result = CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_generate_writes_maps_that_load_and_repeat(tmp_path):
    words = (
        "generate",
        "--count",
        2,
        "--hexes",
        33,
        "--players",
        4,
        "--seed",
        7,
        "--out",
        tmp_path / "my maps",
    )
    files = json.loads(run(*words, "--json"))["files"]
    bodies = [load_map(Hexwar(), file).body for file in files]
    assert [len(body["hexes"]) for body in bodies] == [33, 33]
    assert {place["owner"] for place in bodies[0]["hexes"]} == {0, 1, 2, 3}
    assert bodies[0] != bodies[1]
    with pytest.raises(InputError, match="use --force"):
        run(*words)
    run(*words, "--force")
    assert [load_map(Hexwar(), file).body for file in files] == bodies


def test_without_a_folder_a_map_goes_where_its_name_finds_it():
    run("generate", "--hexes", 20, "--seed", 3)
    assert len(load_map(Hexwar(), "island-3-001").body["hexes"]) == 20


def test_pick_suits_the_persona_and_writes_the_map(tmp_path):
    picks = {}
    for persona in ("Aggressive", "defensive"):
        path = tmp_path / f"{persona}.yaml"
        words = ("--persona", persona, "--goal", "challenge", "--size", "small", "--seed", 1, "--out", path)
        pick = picks[persona] = json.loads(run("pick", *words, "--json"))
        assert pick["memberships"][persona.lower()] == 1
        assert len(load_map(Hexwar(), str(path)).body["hexes"]) == pick["hexes"] <= 45
    assert len({(pick["map"], pick["seat"]) for pick in picks.values()}) == 2


def test_pick_explains_itself_to_a_new_profile():
    assert "A gentle start" in run("pick", "--size", "small")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("generate --hexes 5", "--hexes is from 20 to 2,000, not 5"),
        ("generate --players 7", "--players is from 2 to 6, not 7"),
        ("generate --count 0", "--count is from 1"),
        ("pick --persona agresive", "did you mean 'aggressive'?"),
        ("pick --goal confort", "did you mean 'comfort'?"),
        ("pick --size huge", "unknown size 'huge'"),
        ("pick --profile Nobody", "unknown profile 'Nobody'"),
        ("pick --profile Player --persona defensive", "not both"),
    ],
)
def test_bad_input_gets_one_line(words, message):
    with pytest.raises(InputError, match=re.escape(message)):
        run(*words.split())
