import pytest

from games.app.catalogue import GAMES, load_game
from tests.games.engine.test_names import shadow_everything


@pytest.fixture(autouse=True)
def namesakes_of_everything(home):
    """A study must use the built-in brains, maps and presets, whatever the user's folder holds."""
    for name in GAMES:
        shadow_everything(load_game(name), home)
