"""A key that could have no effect is refused in a user's file, but never keeps a replay from opening."""

from contextlib import closing
from dataclasses import replace

import pytest

from ai.emotion import Temperament
from ai.neural import Model
from ai.schema import DefinitionError
from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.brains import networks
from games.engine.brains.loading import load_brain
from games.engine.brains.seating import new_match
from games.engine.files import folders
from games.engine.files.documents import read_traits
from games.engine.session.requests import build_setup
from games.engine.setup import BrainFile, Request

ALLY = "kind: goals\nlike: stoic\ntraits:\n  temperament:\n    like: emotional\n    "


@pytest.mark.parametrize(
    ("game", "text", "key"),
    [
        ("hexwar", "kind: search\nmethod: beam\nExploration: 5", "exploration"),
        ("tanks", "kind: neural\nnetwork_settings: {hidden_units: [8, 8, 8], num_layers: 2}", "hidden_units"),
        ("tanks", "kind: neural\nreward_signals: {extrinsic: {strength: 5}}", "strength"),
        ("squad", ALLY + "goals: {survive: {importance: 0.1}}", "importance"),
        ("squad", ALLY + "goals: {survive: {kind: interest}}", "kind"),
        ("squad", ALLY + "goals: {stay_unhurt: {recurs: 3}}", "recurs"),
        ("squad", ALLY + "events: {revived: {likelihood: 0.5}}", "likelihood"),
        ("squad", ALLY + "events: {called: {by: partner}}", "by"),
    ],
)
def test_it_is_refused_with_its_line(game, text, key, tmp_path, capsys):
    (path := tmp_path / "mine.yaml").write_text(text)
    assert run(["check", str(path), "--game", game]) == 2
    assert f"mine.yaml:{len(text.splitlines())}: `{key}` has no effect here" in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("events", "key"),
    [
        ("{late: {after: 3}}", "after"),
        ("{often: {every: 3}}", "every"),
        ("{luck: {others: {someone: 1}, likelihood: 0.5}, won: {confirms: luck}}", "confirms"),
    ],
)
def test_a_temperament_for_another_game_is_as_strict(events, key):
    with pytest.raises(DefinitionError, match=f"`{key}` has no effect here"):
        Temperament.read(f"events: {events}")


def test_a_key_that_is_only_inherited_is_no_mistake(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(ALLY + "goals: {find_enemies: {kind: active}}")
    assert run(["check", str(path), "--game", "squad"]) == 0


def test_a_stored_brain_with_such_a_key_still_plays():
    hexwar, squad = load_game("hexwar"), load_game("squad")
    searcher = BrainFile("old", "search", b"kind: search\nbudget: 20\nexploration: 5")
    ally = load_brain(squad, "emotional")
    traits = read_traits(
        squad.traits_schema, {"temperament": {"like": "emotional", "goals": {"survive": {"importance": 0.1}}}}
    )
    for game, names, old in (
        (hexwar, ("old", "easy"), searcher),
        (squad, ("loyal", "old"), replace(ally, traits=traits)),
    ):
        with closing(
            new_match(game, build_setup(game, Request(names, seed=1), {"old": old}), range(1))
        ) as match:
            assert match.step(wait=True)


def test_what_a_spec_says_about_playing_counts_after_it_was_trained(tmp_path):
    game, path = load_game("squad"), tmp_path / "mine.yaml"
    path.write_text("kind: neural\nnetwork_settings: {hidden_units: [2]}")
    spec = Model.from_bytes(load_brain(game, str(path)).source).spec
    spec = spec.model_copy(
        update={"network_settings": spec.network_settings.model_copy(update={"deterministic": True})}
    )
    trained = replace(Model.fresh(spec, seed=5), notes={"spec_mark": folders.mark_of(path)})
    (folder := networks.folder_of_spec(game, path)).mkdir(parents=True)
    (folder / folders.TRAINED_BRAIN).write_bytes(trained.to_bytes())
    assert load_brain(game, str(path)).source == trained.to_bytes()

    path.write_text(
        "kind: neural\nnetwork_settings: {hidden_units: [2], deterministic: false}\ntraits: {role: enemy}"
    )
    brain = load_brain(game, str(path))
    played = Model.from_bytes(brain.source)
    assert (brain.traits["role"], played.spec.network_settings.deterministic) == ("enemy", False)
    assert all((played.weights[name] == array).all() for name, array in trained.weights.items())
