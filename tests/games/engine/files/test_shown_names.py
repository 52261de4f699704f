"""The window translates the names of what ships, and no others."""

import json

import pytest

from games.app.catalogue import GAMES, load_game
from games.app.cli import run
from games.app.screens.common.brain_picker import label_of
from games.engine.authoring import listing
from games.engine.files import folders, shown_names
from games.engine.language import translate
from games.engine.replay import Replay, descriptions
from games.engine.session.requests import build_setup, load_map
from games.engine.setup import Request
from games.evacuation.floorplan.plan import plan_of
from tests.languages import using_language


def own_copy(folder, game, kind, name):
    path = folder / f"{name}.yaml"
    path.write_bytes(folders.shipped(game, kind)[name].read_bytes() + b"# mine\n")
    return str(path)


def test_only_the_shipped_one_of_two_namesakes_is_translated_live_and_in_a_replay(tmp_path, capsys):
    own, path = own_copy(tmp_path, "hexwar", "brains", "easy"), tmp_path / "a.replay"
    assert (
        run(["match", "hexwar", "builtin:easy", own, "--map", "small", "--record", str(path), "--json"]) == 0
    )
    printed = json.loads(capsys.readouterr().out)
    assert (printed["map"], [row["name"] for row in printed["brains"]]) == ("small", ["easy", "easy"])
    live = build_setup(load_game("hexwar"), Request(("builtin:easy", own), "small"))
    for setup in (live, Replay(path).setup):
        signs = [shown_names.call_sign("hexwar", brain) for brain in setup.brains]
        assert signs == ["Pebble", "easy"]
        with using_language("es"):
            assert [*map(translate, signs)] == ["Guijarro", "easy"]
            assert translate(descriptions.versus(setup)) == "fácil vs easy"
            assert translate(setup.map.name) == "pequeño"


def test_exits_are_translated_only_on_a_shipped_map(tmp_path):
    shown = []
    for name in ("builtin:office", own_copy(tmp_path, "evacuation", "maps", "office")):
        map_file = load_map(load_game("evacuation"), name)
        with using_language("es"):
            shown.append(translate(plan_of(map_file.body).drawing.exit_names(map_file)[0]))
    assert shown == ["principal", "main"]


def test_a_list_always_gives_the_name_to_type():
    brains = {item.name: item for item in listing.brains(load_game("hexwar"))}
    assert [label_of(brains[name]) for name in ("easy", "random")] == ["Pebble (easy)", "random"]
    with using_language("pt"):
        assert [label_of(brains[name]) for name in ("random", "bt")] == ["aleatório (random)", "bt"]


@pytest.mark.parametrize("game", GAMES)
def test_each_call_sign_belongs_to_one_shipped_brain(game):
    signs = shown_names.call_signs(game)
    files = folders.shipped(game, "brains") | folders.unlisted(game, "brains")
    assert signs.keys() <= {path.stem for path in files.values()}
    every = [sign for each in signs.values() for sign in each]
    assert len(set(every)) == len(every)
