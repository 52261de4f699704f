import pytest

from ai.animation import Moves, Skeleton
from ai.schema import parse


def stick_figure(thigh=1.0, shin=1.0):
    """One leg, a spine, and an arm that points ahead."""
    bones = {
        "hips": {},
        "thigh": {"parent": "hips", "length": thigh, "angle": 90},
        "shin": {"parent": "thigh", "length": shin, "angle": 90},
        "spine": {"parent": "hips", "length": 2, "angle": -90, "aims": 1},
        "arm": {"parent": "spine", "length": 1, "aims": 3},
    }
    return {"bones": bones, "feet": ["shin"], "pointer": "arm"}


def some_moves():
    def loop(seconds, **tracks):
        return {"seconds": seconds, "loop": True, "tracks": tracks}

    return {
        "cues": ["struck", "down"],
        "gait": {"idle": 0, "walk": 2, "run": 6},
        "from_any": [{"to": "down", "when": "down"}],
        "states": {
            "move": {"fade": 0.2, "transitions": [{"to": "strike", "when": "struck"}]},
            "strike": {"clip": "strike", "fade": 0.1, "transitions": [{"to": "move", "when": "finished"}]},
            "down": {"clip": "down", "transitions": [{"to": "move", "when": "not down"}]},
        },
        "clips": {
            "idle": loop(2, spine=[0, 4]),
            "walk": loop(1, thigh=[-20, 20], arm=[10]),
            "run": loop(0.5, thigh=[-60, 60], arm=[30]),
            "strike": {"seconds": 0.4, "tracks": {"arm": [-80, 80]}},
            "down": {"seconds": 0.5, "tracks": {"hips": [0, -90]}},
            "sulk": loop(1, spine=[15]),
        },
    }


@pytest.fixture
def written_skeleton():
    return stick_figure


@pytest.fixture
def skeleton():
    return lambda **lengths: parse(Skeleton, stick_figure(**lengths))


@pytest.fixture
def written_moves():
    return some_moves()


@pytest.fixture
def moves():
    return parse(Moves, some_moves())
