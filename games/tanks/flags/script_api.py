"""What a Python brain's `control` sees: all that it sees in a duel, and the two flags."""

from collections import namedtuple
from typing import Any, NamedTuple

from games.tanks import script_api
from games.tanks.script_api import Tank, TankScriptApi


class Flag(NamedTuple):
    x: float
    y: float
    home_x: float  # the middle of its base
    home_y: float
    at_home: bool
    carrier: Tank | None
    wait: float  # seconds until it goes home by itself, if it lies dropped


View: Any = namedtuple("View", (*script_api.View._fields, "our_flag", "their_flag"))  # type: ignore[misc]


class FlagScriptApi(TankScriptApi):
    def view(self, observation: Any, senses: Any) -> Any:
        arena, flags = observation
        tanks = arena[2]
        ours, theirs = (
            Flag._make((*places, None if carrier < 0 else Tank._make(tanks[carrier]), wait))
            for *places, carrier, wait in flags
        )
        return View._make((*super().view(arena, senses), ours, theirs))
