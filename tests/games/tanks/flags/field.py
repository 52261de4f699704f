"""An empty field with two bases, on which tanks are placed by hand."""

import numpy as np

from games.engine.session.requests import build_setup
from games.engine.setup import MapFile, Request
from games.tanks.flags.game import Flags
from tests.games.tanks.range import RULES, Range

GAME = Flags()
TILES = "\n".join(  # floor from 3 to 63 across and 3 to 30 down
    ["1" + "." * 18 + "4", *["." * 20] * 3, ".a" + "." * 16 + "b.", *["." * 20] * 3, "2" + "." * 18 + "3"]
)
HOME, THEIR_BASE = (7.5, 16.5), (58.5, 16.5)
FLAG_RULES = {"base_radius": 4, "flag_reach": 2, "carrier_speed": 6, "base_repair": 0, "needs_own_flag": True}


class Field(Range):
    """`places` are (x, y, heading) for the first tanks. The others stay in their corners."""

    game = GAME

    def __init__(self, *places, **rules):
        setup = build_setup(GAME, Request(("idle", "idle"), MapFile("field", {"tiles": TILES}), 1))
        setup.rules.update(RULES | FLAG_RULES | rules)
        self.world = GAME.create(setup, range(1))
        self.tanks, self.log = self.world.tanks[0], []
        self.commands = np.zeros((1, 4, len(GAME.controls)), np.int16)
        for tank, place in enumerate(places):
            self.place(tank, *place)

    def place(self, number, x, y, heading=0):
        tank = self.tanks[number]
        tank["x"], tank["y"], tank["heading"], tank["turret"], tank["speed"] = x, y, heading, heading, 0

    def hold(self, ticks, tank=0, **controls):
        for _ in range(ticks):
            super().hold(1, tank, **controls)
            tick, events = int(self.world.rounds["tick"][0]), self.world.snapshot(0).events
            self.log += [(tick, event.kind, event.agent) for event in events]

    def steal(self, tank, to):
        for place in (THEIR_BASE if tank < 2 else HOME, to):
            self.place(tank, *place)
            self.hold(1)

    def destroy(self, tank, by):
        """Shoots it from 10 m to its left."""
        self.tanks["health"][tank], self.tanks["reload_ticks"][by] = 1, 0
        self.place(by, self.tanks["x"][tank] - 10, self.tanks["y"][tank])
        self.hold(1, by, fire=1, range=100)
        self.hold(25, by)

    def events(self):
        return [(kind, agent) for _, kind, agent in self.log if kind.startswith("flag")]

    def frame(self):
        return self.world.snapshot(0).arrays

    @property
    def captures(self):
        return self.frame()["captures"].tolist()
