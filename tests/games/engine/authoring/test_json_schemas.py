import jsonschema
import pytest
import yaml

from games.app.catalogue import GAMES, load_game
from games.engine.authoring import file_kinds
from games.engine.authoring.json_schemas import json_schema
from games.engine.files import folders


def complaints(text, game="tanks"):
    document = yaml.safe_load(text)
    validator = jsonschema.Draft7Validator(json_schema(load_game(game), document["kind"]))
    return [error.message for error in validator.iter_errors(document)]


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_has_a_sound_schema_that_accepts_the_shipped_files(game):
    for kind in file_kinds.schemas(load_game(game)):
        jsonschema.Draft7Validator.check_schema(json_schema(load_game(game), kind))
    for path in (folders.DATA / game).rglob("*.yaml"):
        assert complaints(path.read_text(encoding="utf-8"), game) == [], path


@pytest.mark.parametrize(
    ("right", "wrong", "text"),
    [
        ("chase", "chace", "kind: fsm\ninitial: a\nstates: {a: {do: [chase]}, b: }"),
        ("when", "wen", "kind: fsm\ninitial: a\nstates: {a: {transitions: [{to: a, when: true}]}}"),
        ("0.3", "30", "kind: fsm\ninitial: a\nstates: {a: }\nany: [{to: a, when: visible, chance: 0.3}]"),
        ("sequence", "sequense", "kind: bt\ntree: {repeat: {sequence: [aim]}}"),
        ("fire", "fier", "kind: bt\ntree: {timeout: {seconds: 1, do: {race: [aim, fire]}}}"),
        ("seconds: 1, ", "", "kind: bt\ntree: {timeout: {seconds: 1, do: aim}}"),
        ("first_to", "firstto", "kind: rules\nfirst_to: 3"),
        ("tanks", "squad", "kind: random\ngame: tanks"),
    ],
)
def test_an_editor_would_flag_a_slip(right, wrong, text):
    assert complaints(text) == []
    assert complaints(text.replace(right, wrong))
