"""The world commands that the inspector's emotion sliders give."""

from games.engine.frame import WorldCommand

THRESHOLD, DECAY = TUNABLE = ("threshold", "decay")
STEPS = 1000  # a command holds whole numbers, so it counts in thousandths


def tuning_command(name: str, agent: int, emotion: str, setting: float) -> WorldCommand:
    return WorldCommand(name, (round(setting * STEPS),), agent, emotion)


def setting_of(command: WorldCommand) -> float:
    return command.numbers[0] / STEPS
