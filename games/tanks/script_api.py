"""What a Python brain's `control` sees of the arena. Metres, seconds and degrees; y points down."""

from types import SimpleNamespace
from typing import Any, NamedTuple

from ai.controls import ControlRange
from games.engine.python.script_api import Floor, read_controls


class Tank(NamedTuple):
    x: float
    y: float
    heading: float  # 0 is to the right, and 90 is down
    turret: float  # measured like the heading; it does not turn with the hull
    speed: float  # of the tracks; negative in reverse
    vx: float
    vy: float
    health: float
    team: int
    reload_left: float


class Shell(NamedTuple):
    x: float
    y: float
    dx: float  # its direction, of length 1
    dy: float
    fuse: float  # metres until it bursts, unless it meets a tank first
    team: int


class Kit(NamedTuple):
    x: float
    y: float
    wait: float  # seconds until it can be picked up again


class View(NamedTuple):
    me: Tank
    enemies: list[Tank]  # the living ones, nearest first
    allies: list[Tank]  # in the same order
    shells: list[Shell]
    kits: list[Kit]
    floor: Floor
    time: float
    rules: Any
    senses: Any


class TankScriptApi:
    def __init__(self, static: tuple[Floor, dict[str, Any], dict[str, ControlRange]]) -> None:
        self._floor, rules, self._ranges = static
        self._rules = SimpleNamespace(**rules)

    def view(self, observation: Any, senses: Any) -> View:
        agent, time, tanks, shells, kits = observation
        others = list(map(Tank._make, tanks))
        me = others.pop(agent)
        living = [tank for tank in others if tank.health > 0]
        living.sort(key=lambda tank: (tank.x - me.x) ** 2 + (tank.y - me.y) ** 2)
        return View(
            me=me,
            enemies=[tank for tank in living if tank.team != me.team],
            allies=[tank for tank in living if tank.team == me.team],
            shells=list(map(Shell._make, shells)),
            kits=list(map(Kit._make, kits)),
            floor=self._floor,
            time=time,
            rules=self._rules,
            senses=senses,
        )

    def is_command(self, answer: Any) -> bool:
        return isinstance(answer, dict)

    def command(self, answer: Any) -> list[int]:
        return read_controls(answer, self._ranges)
