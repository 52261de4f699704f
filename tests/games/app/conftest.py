import pytest

from tests.games.app.robot import Robot


@pytest.fixture
def robot():
    robot = Robot()
    yield robot
    robot.window.close()
