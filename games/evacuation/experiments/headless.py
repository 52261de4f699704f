"""One run without a window, on a plan or with rules that are made up in code. Studies and the optimiser use it."""

import functools
import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ai.arrays import Json
from ai.schema import parse
from games.engine.brains.loading import read_brain
from games.engine.brains.seating import new_match
from games.engine.match import Match
from games.engine.session.requests import build_setup, overlay
from games.engine.setup import MapFile, Request, Setup
from games.evacuation import results
from games.evacuation.floorplan.maps import FloorPlan
from games.evacuation.game import Evacuation
from games.evacuation.simulation import Simulation
from games.evacuation.world import EvacuationWorld


def box(left: float, top: float, right: float, bottom: float) -> list[list[float]]:
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


@dataclass(frozen=True)
class HeadlessRun:
    plan: str | Json  # a map's name or path, or what a map file holds
    brain: str | Json = "builtin:nearest"  # a brain's name or path, or what a brain file holds
    seed: int = 1
    changes: Json = field(default_factory=dict)  # to the rules
    rules: str | None = None  # a preset or a file, to which `changes` are applied

    @functools.cached_property
    def setup(self) -> Setup:
        plan: str | Json | MapFile = self.plan
        if isinstance(plan, dict):
            plan = MapFile("trial", parse(FloorPlan, plan).model_dump(mode="json"))
        game, name, ready = Evacuation(), self.brain if isinstance(self.brain, str) else "trial", {}
        if not isinstance(self.brain, str):
            ready[name] = read_brain(game, json.dumps(self.brain).encode(), Path("trial.yaml"))
        setup = build_setup(game, Request((name,), plan, self.seed, self.rules), ready)
        return replace(setup, rules=overlay(setup.rules, self.changes))

    def start(self) -> tuple[Match, Simulation]:
        match = new_match(Evacuation(), self.setup, range(1))
        assert isinstance(match.world, EvacuationWorld)
        return match, match.world.simulations[0]

    def ticks(self) -> Iterator[Simulation]:
        """Yields the simulation as it starts, and again after each tick."""
        match, simulation = self.start()
        try:
            yield simulation
            while not simulation.finished:
                match.step(wait=True)
                yield simulation
        finally:
            match.close()

    def play(self) -> Simulation:
        *_, simulation = self.ticks()
        return simulation

    def stats(self) -> Json:
        return results.stats(self.play())
