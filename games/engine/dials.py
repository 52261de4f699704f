"""The directions that the inspector's sliders give, for any game whose agents have emotions."""

from games.engine.frame import Direction

THRESHOLD, DECAY = DIALS = ("threshold", "decay")
STEPS = 1000  # in a setting of 1


def turn(dial: str, agent: int, emotion: str, setting: float) -> Direction:
    return Direction(dial, (round(setting * STEPS),), agent, emotion)


def setting_of(direction: Direction) -> float:
    return direction.numbers[0] / STEPS
