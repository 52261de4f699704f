"""A name means one thing. Each brain here says which it is in its `about`."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from games.app.catalogue import load_game
from games.engine import names
from games.engine.authoring import listing
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.lineups import split_team
from games.engine.names import builtin_map, words
from games.engine.progression import progression_of
from games.engine.session.requests import build_setup, load_map, load_rules
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.lab.comparison import ComparisonRequest, arrange_panes
from games.lab.exercises.definition import all_exercises

TANKS = load_game("tanks")
CLONE = folders.DATA / "tanks/brains/clone.safetensors"


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path, text):
    folders.write_atomically(Path(path), text.encode())
    return Path(path)


def brain(path, about="mine"):
    return write(path, f"kind: random\nabout: {about}\n")


def network(folder):
    folders.write_atomically(Path(folder, folders.TRAINED_BRAIN), CLONE.read_bytes())
    return Path(folder, folders.TRAINED_BRAIN)


def shadow_everything(game, home):
    """Gives every shipped name to a broken file of the user's, so that reading one by mistake is an error."""
    for folder in ("brains", "maps", "presets"):
        for name in (*folders.shipped(game.name, folder), *words(game, folder)):
            write(home / game.name / folder / f"{name}.yaml", "kind: [")


def offered(name, load=load_brain):
    with pytest.raises(InputError, match="could be more than one") as refusal:
        load(TANKS, name)
    return str(refusal.value).partition("write one of ")[2].split(", ")


def test_every_meaning_of_a_name_has_a_spelling_that_loads_it(home):
    files = {
        "builtin:neural": folders.DATA / "tanks/brains/neural.safetensors",
        "user:Neural.yml": brain(home / "tanks/brains/Neural.yml"),
        "user:neural.yaml": brain(home / "tanks/brains/neural.yaml"),
        "user:training/tanks-neural": network(home / "training/tanks-neural"),
        "./neural": network("neural").absolute(),
    }
    assert sorted(offered("neural")) == sorted(files)
    assert {name: Path(load_brain(TANKS, name).files[0]) for name in files} == files
    assert len(offered("user:neural")) == 3


def test_a_name_with_one_meaning_needs_no_prefix_and_takes_no_wrong_one(home):
    brain(home / "tanks/brains/Mine.yaml")
    assert {load_brain(TANKS, name).about for name in ("mine", "MINE", "user:mine", "User:Mine")} == {"mine"}
    for wrong, right in (("builtin:mine", "user:mine"), ("user:fsm", "builtin:fsm")):
        with pytest.raises(InputError, match=f"unknown tanks brain '{wrong}'.*{right}"):
            load_brain(TANKS, wrong)
    with pytest.raises(InputError, match="no such file"):
        load_brain(TANKS, "./mine")


def test_what_could_not_be_the_brain_is_no_clash():
    brain("fsm.yaml")
    Path("fsm").mkdir()
    assert load_brain(TANKS, "fsm").kind == "fsm"
    with pytest.raises(InputError, match=r"builtin:fsm, \./fsm"):  # unless the command takes whole folders
        folders.refuse_ambiguous("tanks", "brains", "fsm")
    network("net")
    folders.refuse_ambiguous("tanks", "brains", "net")


def test_a_generated_map_a_map_and_a_preset_clash_too(home):
    (home / "tanks/maps").mkdir(parents=True)
    shutil.copy(folders.DATA / "tanks/maps/open.yaml", home / "tanks/maps/random.yaml")
    assert offered("random", load_map) == ["builtin:random", "user:random"]
    assert load_map(TANKS, "builtin:random").body is None
    assert load_map(TANKS, "user:random").body == load_map(TANKS, "open").body
    write("blitz", "kind: rules\nround_seconds: 7")
    assert offered("blitz", load_rules) == ["builtin:blitz", "./blitz"]
    assert load_rules(TANKS, "./blitz")["round_seconds"] == 7
    assert build_setup(TANKS, Request(rules="builtin:blitz")).preset == "blitz"


def test_a_typed_word_that_is_also_a_file_is_refused(home):
    brain(home / "tanks/brains/human.yaml")
    assert offered("fsm+human", lambda game, name: names.typed(game, [name])) == [
        "builtin:human",
        "user:human",
    ]
    setup = build_setup(TANKS, Request(names.typed(TANKS, ["builtin:human", "user:human"])))
    assert [each.kind for each in setup.brains] == ["human", "random"]


def test_a_folder_with_a_plus_is_one_brain_when_it_is_spelt_as_a_path():
    network("fsm+bt")
    assert (split_team("./fsm+bt"), split_team("fsm+bt")) == (("./fsm+bt",), ("fsm", "bt"))


def test_a_list_has_both_namesakes_and_no_new_name_is_taken(home):
    brain(home / "tanks/brains/fsm.yaml")
    kinds = {item.name: item.kind for item in listing.brains(TANKS)}
    assert (kinds["builtin:fsm"], kinds["user:fsm"], kinds["bt"]) == ("fsm", "random", "bt")
    network("my_network")
    network(home / "training/tanks-my_network2")
    assert listing.new_name(TANKS, "my_network") == "my_network3"
    for name in ("My_Network", "fsm", "sparring"):
        with pytest.raises(InputError, match="already a brain"):
            listing.check_new_name(TANKS, name)


@pytest.mark.parametrize("name", ["tanks", "hexwar", "squad", "evacuation"])
def test_defaults_are_the_built_in_ones(home, name):
    game = load_game(name)

    def setups():
        proposed = progression_of(game).next_match(
            Storage().profile(), Request(map=builtin_map(game), seed=1)
        )
        lineups = [(), proposed.brains, game.lineups.preview(game.lineups.builtin(game.lineups.default[0]))]
        return [build_setup(game, replace(proposed, brains=brains)) for brains in lineups]

    before = setups()
    shadow_everything(game, home)
    assert setups() == before


def test_the_lab_and_the_exercises_use_the_built_in_ones(home):
    def setups():
        requests = [
            (load_game(each.game), each.request(trial, each.locate(trial.rival), 1))
            for each in all_exercises()
            for trial in each.terms.trials
        ]
        return [
            *arrange_panes(TANKS, ComparisonRequest(seed=1)),
            *(build_setup(*request) for request in requests),
        ]

    before = setups()
    for name in {"tanks", *(each.game for each in all_exercises())}:
        shadow_everything(load_game(name), home)
    assert setups() == before


def test_a_stored_bare_name_keeps_the_meaning_that_it_had(home):
    brain(home / "tanks/brains/fsm.yaml")
    brain(home / "tanks/brains/mine.yaml")
    network("mine")
    assert names.from_stored(TANKS, "fsm+mine") == "builtin:fsm+user:mine"
