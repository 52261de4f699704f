from dataclasses import replace

import pytest

from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup
from games.engine.setup import MapFile, Request
from games.squad import records
from games.squad.game import Squad
from games.squad.rules import ALLY, PLAYER, SEATS, TICKS_PER_SECOND

YARD = """
    +.........a....x
    ................
    1...........2...
    ................
    ..#....o........
"""


class Scene:
    """One round in a plain yard. The test plays the player, and the enemies are out until it brings one in."""

    def __init__(self, ally="emotional", seed=0, tiles=YARD, **rules):
        game = Squad()
        setup = build_setup(game, Request(("human", ally), MapFile("yard", {"tiles": tiles}), seed))
        self.setup = replace(setup, rules=setup.rules | {"enemy_respawn": 3600} | rules)
        self.match = new_match(game, self.setup, range(1))
        self.world = self.match.world
        self.soldiers = dict(zip(SEATS, self.world.soldiers[0], strict=True))
        self.player, self.ally = self.soldiers["player"], self.soldiers["ally"]
        self.world.soldiers["energy"][0, ALLY + 1 :] = 0
        self.world.stocked[0, ALLY] = True  # the ally has been round the yard before
        self.world.perceive()

    def bring(self, seat, position, **fields):
        enemy = self.soldiers[seat]
        for field, value in ({"position": position, "energy": enemy["full_energy"]} | fields).items():
            enemy[field] = value
        enemy["full_energy"] = max(enemy["energy"], enemy["full_energy"])
        return enemy

    def run(self, seconds, until=lambda: False, brains=True, **controls):
        """Plays with the player's `controls` held. Says whether `until` came true; without `brains`, only
        the player acts."""
        match = self.match
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            if not brains:
                match.commands[:] = 0
            match.commands[0, PLAYER] = [controls.get(name, 0) for name in records.CONTROLS]
            match.step() if brains else match.advance()
            if until():
                return True
        return False

    def sense(self, name, agent=ALLY):
        return self.world.readings[name][0, agent]

    @property
    def goals(self):
        [controller] = [controller for controller in self.match.controllers if ALLY in controller.agents]
        return controller.thoughts(0, ALLY)["goals"]

    @property
    def feeling(self):
        emotions = self.world.thoughts(0, ALLY).get("emotions", [])
        return next((emotion["name"] for emotion in emotions if emotion["active"]), "neutral")

    @property
    def gap(self):
        return abs(self.player["position"] - self.ally["position"])

    def please_the_ally(self):
        """The player downs four enemies in a row."""
        for _ in range(4):
            scout = self.bring("scout", self.player["position"] + 4, energy=1)
            assert self.run(1, lambda scout=scout: scout["energy"] == 0, brains=False, aim_x=1000, shoot=1)
            self.run(0.3, brains=False)


@pytest.fixture
def scene():
    return Scene
