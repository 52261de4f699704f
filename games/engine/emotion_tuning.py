"""The directions that the inspector's sliders give, for any game whose agents have emotions."""

from games.engine.frame import WorldCommand

THRESHOLD, DECAY = DIALS = ("threshold", "decay")
STEPS = 1000  # in a setting of 1


def turn(dial: str, agent: int, emotion: str, setting: float) -> WorldCommand:
    return WorldCommand(dial, (round(setting * STEPS),), agent, emotion)


def setting_of(direction: WorldCommand) -> float:
    return direction.numbers[0] / STEPS
