import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty user's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MINDFIELD_HOME", str(folder))
    return folder
