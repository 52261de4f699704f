import math
from dataclasses import replace

import numpy as np
import pytest

from ai.neural import Model, Policy, model
from ai.schema import DefinitionError
from tests.ai.bench import VOCABULARY, Bench

# It knows one sense and two of the game's skills, in another order. Scores: none 0, run h, walk 1; h = ln(1 + b).
MODEL = Model(
    senses=["b"],
    channels={"legs": ["run", "walk"]},
    mean=np.zeros(1),
    deviation=np.ones(1),
    layers=[(np.ones((1, 1)), np.zeros(1)), (np.array([[0.0], [1.0], [0.0]]), np.array([0.0, 0.0, 1.0]))],
    notes={"seed": 4},
)


def test_a_model_is_wired_to_a_game_by_name():
    bench = Bench(Policy(Model.from_bytes(MODEL.to_bytes()), VOCABULARY))
    assert [bench(b=1, a=9), bench(b=-9), bench(b=2)] == [["walk"], ["walk"], ["run"]]
    total = 1 + 3 + math.e
    assert bench.thoughts == {
        "outputs": [[round(100 / total), round(300 / total), round(100 * math.e / total)]]
    }


def test_sampling_follows_the_probabilities():
    choices = Bench(Policy(MODEL, VOCABULARY, sample=True), agents=10_000).decide(b=2).choices[0]
    none, walk, run = np.bincount(choices) / 10_000
    assert [none, walk, run] == pytest.approx(np.array([1, math.e, 3]) / (4 + math.e), abs=0.02)


def test_a_model_for_other_senses_is_refused():
    with pytest.raises(DefinitionError, match="'smell', which this game does not have"):
        Policy(replace(MODEL, senses=["smell"]), VOCABULARY)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "damaged"),
        (MODEL.to_bytes()[:-3], "damaged"),
        (replace(MODEL, senses=["a", "b"]).to_bytes(), "damaged"),
        (replace(MODEL, channels={"legs": ["run"]}).to_bytes(), "do not match"),
        (replace(MODEL, mean=np.array([np.nan])).to_bytes(), "not numbers"),
    ],
)
def test_a_broken_file_is_refused(data, message):
    with pytest.raises(DefinitionError, match=message):
        Model.from_bytes(data)


def test_a_newer_format_is_refused_by_name(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(model, "FORMAT_VERSION", 2)
        data = MODEL.to_bytes()
    with pytest.raises(DefinitionError, match="format 2"):
        Model.from_bytes(data)
