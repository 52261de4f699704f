"""What a game supplies so that Python brains can `control` it. It runs in the brain's process."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ai.controls import BUTTON, ControlRange
from ai.messages import N_


class ScriptApi(Protocol):
    """It is made from `World.static_observation()`. The less its module imports, the sooner a round starts."""

    def view(self, observation: Any, senses: Any) -> Any:
        """Turns the result of `World.observe()` into what the brain is shown."""

    def is_command(self, answer: Any) -> bool:
        """Whether the answer is meant as one command, and not as skills or a list with skills in it."""

    def command(self, answer: Any) -> Sequence[int]:
        """Turns the brain's answer to the latest view into a command, or raises an AnswerError."""


class AnswerError(Exception):
    """A brain returned something that its game cannot use."""


class UnknownNameError(AnswerError):
    def __init__(self, what: str, name: str, known: Iterable[str]) -> None:
        super().__init__(f"unknown {what} {name!r}")
        self.misspelt = (what, name, list(known))


def read_controls(answer: Any, ranges: Mapping[str, ControlRange]) -> list[int]:
    """Turns a dict of controls into a command. A missing control is 0, and each is clamped to its range."""
    if answer is not None and not isinstance(answer, dict):
        problem = N_("control returned {answer}; it must return skills, or a dict of {names}")
        raise AnswerError(problem.format(answer=reprlib.repr(answer), names=", ".join(ranges)))
    command = dict.fromkeys(ranges, 0)
    for key, value in (answer or {}).items():
        if (name := str(key).strip().lower()) not in ranges:
            raise UnknownNameError(N_("control"), str(key), ranges)
        low, high, steps = ranges[name]
        try:
            number = bool(value) if ranges[name] == BUTTON and not isinstance(value, str) else value
            command[name] = round(float(min(max(number, low), high)) * steps)
        except (TypeError, ValueError):
            problem = N_("{name} must be a number, not {value}", name=name, value=reprlib.repr(value))
            raise AnswerError(problem) from None
    return list(command.values())


class Floor(NamedTuple):
    """A map of square tiles, with the wall all round it. x goes right and y down, in metres."""

    rows: tuple[str, ...]  # as in the map's file
    solid: tuple[Sequence[int], ...]  # [row][column]
    tile_size: float

    @classmethod
    def of(cls, tiles: Any, solid: Any, tile_size: float) -> "Floor":
        return cls(tuple(map("".join, tiles.tolist())), tuple(map(tuple, solid.tolist())), tile_size)

    def tile_at(self, x: float, y: float) -> tuple[int, int]:
        """Returns the tile's row and column."""
        return int(y // self.tile_size), int(x // self.tile_size)

    def centre_of(self, row: int, column: int) -> tuple[float, float]:
        return (column + 0.5) * self.tile_size, (row + 0.5) * self.tile_size

    def blocked(self, x: float, y: float) -> bool:
        row, column = self.tile_at(x, y)
        inside = 0 <= row < len(self.solid) and 0 <= column < len(self.solid[0])
        return not inside or bool(self.solid[row][column])
