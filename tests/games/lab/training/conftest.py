import pytest

from games.app.catalogue import load_game
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run
from games.lab.training.run import Training


@pytest.fixture
def begin(tmp_path, monkeypatch):
    """Sets up a small run in `tmp_path / folder`. `spec` is the text of a network's spec, and `file` names any spec."""
    for game, chunk in {"tanks": 24, "hexwar": 4, "squad": 2}.items():
        monkeypatch.setattr(type(load_game(game)), "batch_size", chunk)

    def begin(game="tanks", folder="run", spec=None, file=None, resume=False, overwrite=False, **config):
        config["spec"] = file
        if spec is not None:
            (tmp_path / "spec.yaml").write_text(f"kind: neural\n{spec}")
            config["spec"] = str(tmp_path / "spec.yaml")
        config = TrainingConfig(**{"seed": 1, "jobs": 1} | config)
        return Training(prepare_run(load_game(game), config, tmp_path / folder, resume, overwrite))

    return begin


@pytest.fixture
def train(begin):
    """Returns the finished training, and its rows."""

    def train(*arguments, **keywords):
        training = begin(*arguments, **keywords)
        return training, list(training.run())

    return train
