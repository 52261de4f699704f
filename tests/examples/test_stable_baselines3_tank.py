import json

import numpy as np
import onnxruntime
import pytest

from examples import stable_baselines3_tank as example
from games.app.cli import run


@pytest.mark.parametrize("actions", ["skills", "controls"])
def test_the_trained_policy_enters_a_match_and_acts_as_in_its_library(actions, tmp_path, monkeypatch, capsys):
    models, export, out = [], example.export, str(tmp_path / "tank.onnx")
    monkeypatch.setattr(example, "export", lambda model, path: (models.append(model), export(model, path)))
    example.main([out, "--actions", actions, "--arenas", "4", "--steps", "1000"])
    [model] = models
    assert len(model.ep_success_buffer) > 0  # rounds ended, and new ones began

    seen = np.random.default_rng(1).normal(0, 3, (50, *model.observation_space.shape)).astype("f")
    [exported] = onnxruntime.InferenceSession(out).run(None, {"observations": seen})
    assert exported == pytest.approx(model.predict(seen, deterministic=True)[0], abs=1e-5)

    capsys.readouterr()
    assert run(["match", "tanks", out, "classic", "--rounds", "2", "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["brains"][0]["faults"] == 0
