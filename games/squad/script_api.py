"""A Python brain's `control` sees only what its soldier has noticed. Units are metres, and y points down."""

from typing import Any, NamedTuple, TypeAlias

from ai.controls import ControlRange
from games.engine.python.script_api import Floor, read_controls

Point: TypeAlias = tuple[float, float]


class Enemy(NamedTuple):
    position: Point  # where it was last noticed
    velocity: Point
    visible: bool


class View(NamedTuple):
    position: Point
    facing: Point  # of length 1
    partner: Point
    enemies: list[Enemy]  # those that it sees, hears or remembers, nearest first
    cover: Point | None  # the nearest that it knows of
    energy: Point | None
    ammo: Point | None
    objective: Point | None  # the expedition's marker
    range: float
    floor: Floor
    time: float
    senses: Any


class SquadScriptApi:
    def __init__(self, static: tuple[list[Floor], dict[str, ControlRange]]) -> None:
        self._floors, self._ranges = static

    def view(self, observation: Any, senses: Any) -> View:
        row, time, reach, (position, facing, partner), places, known = observation
        known.sort(key=lambda enemy: abs(enemy[0] - position))
        cover, energy, ammo, objective = (_point(place) if place else None for place in places)
        return View(
            position=_point(position),
            facing=_point(facing),
            partner=_point(partner),
            enemies=[Enemy(_point(place), _point(velocity), bool(seen)) for place, velocity, seen in known],
            cover=cover,
            energy=energy,
            ammo=ammo,
            objective=objective,
            range=reach,
            floor=self._floors[row],
            time=time,
            senses=senses,
        )

    def is_command(self, answer: Any) -> bool:
        return isinstance(answer, dict)

    def command(self, answer: Any) -> list[int]:
        return read_controls(answer, self._ranges)


def _point(vector: complex) -> Point:
    return vector.real, vector.imag
