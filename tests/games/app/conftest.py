import pytest

from tests.games.app.robot import Robot


@pytest.fixture
def robot():
    robot = Robot()
    yield robot
    robot.window.close()


@pytest.fixture(autouse=True)
def edited(monkeypatch):
    """The files that would have been opened in an editor."""
    paths = []
    monkeypatch.setattr("games.ui.desktop.open_in_editor", paths.append)
    return paths
