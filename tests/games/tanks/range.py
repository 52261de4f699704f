"""A firing range: tanks placed by hand, under round numbers."""

import numpy as np

from ai.brain import Decision
from games.engine.session.requests import build_setup
from games.engine.setup import MapFile, Request
from games.tanks.game import Tanks

GAME = Tanks()
EMPTY = "\n".join(["." * 20] * 12)  # floor from 3 to 63 across and 3 to 39 down
WALLED = "\n".join(
    ["." * 20] * 2 + ["." * 7 + "#" + "." * 12] * 8 + ["+" + "." * 19] * 2
)  # a wall from 24 to 27
RULES = {
    "shell_speed": 30,
    "reload": 1,
    "damage": 25,
    "splash": 5.2,
    "radius": 1.2,
    "speed": 12,
    "acceleration": 12,
}
RULES |= {"turn_rate": 180, "turret_rate": 180, "kit_health": 30, "kit_respawn": 2, "health": 100}


class Range:
    """`places` are (x, y, heading), one for each tank."""

    game = GAME

    def __init__(self, *places, tiles=EMPTY, sides=None, **rules):
        setup = build_setup(
            GAME, Request(sides or ("idle",) * len(places), MapFile("range", {"tiles": tiles}), 1)
        )
        setup.rules.update(RULES | rules)
        self.world = GAME.create(setup, range(1))
        self.tanks = self.world.tanks[0]
        for tank, (x, y, heading) in zip(self.tanks, places, strict=True):
            tank["x"], tank["y"], tank["heading"], tank["turret"] = x, y, heading, heading
        self.commands = np.zeros((1, len(places), len(GAME.controls)), np.int16)

    def hold(self, ticks, tank=0, **controls):
        self.commands[0, tank] = [controls.get(name, 0) for name in GAME.controls]
        for _ in range(ticks):
            self.world.step(self.commands)

    def shoot(self, metres, tank=0):
        self.hold(1, tank, fire=1, range=round(metres * 10))
        self.hold(90, tank)

    def use(self, seconds, *skills):
        """Each tank's skills, as one string."""
        decision = Decision(self.game.vocabulary, len(self.tanks))
        for tank, names in enumerate(skills):
            for name in names.split():
                decision.use(name, tank)
        acting = np.arange(len(self.tanks))[None] < len(skills)
        for _ in range(round(seconds * 10)):
            self.world.sense()
            self.world.perform(decision.choices[:, None].copy(), acting, self.commands)
            for _ in range(6):
                self.world.step(self.commands)

    def senses(self, tank=0):
        return dict(zip(self.game.vocabulary.senses, self.world.sense()[:, 0, tank], strict=True))

    @property
    def health(self):
        return self.tanks["health"].tolist()
