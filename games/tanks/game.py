"""Tanks, as the engine sees it."""

from collections.abc import Sequence
from types import MappingProxyType

import numpy as np

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.kernels.tiles import ray
from games.engine.replay import Replay
from games.engine.setup import Entrant, MapFile, Request, Setup
from games.engine.storage.user_data import Profile
from games.engine.world import World
from games.tanks import ladder
from games.tanks.maps import TankMap, random_map
from games.tanks.records import CONTROLS
from games.tanks.rules import TICKS_PER_SECOND, Rules
from games.tanks.skills import VOCABULARY
from games.tanks.world import TankWorld

MAX_TANKS = 8


class Tanks(Game):
    name = "tanks"
    title = N_("Tanks")
    tagline = N_("State machines, behaviour trees and neural networks fight it out. Take them on.")
    view = "games.tanks.view:TankView"
    script_api = "games.tanks.script_api:TankScriptApi"
    rules_version = 1

    vocabulary = VOCABULARY
    controls = CONTROLS
    agent_arrays = ("position", "heading", "turret", "health")
    rules_schema = Rules
    map_schema = TankMap
    default_map = "depot"
    generated_maps = MappingProxyType({"random": N_("A new map from the seed, the same from both ends.")})

    default_brains = ("fsm", "bt")
    compared = ("fsm", "bt", "neural")
    compared_against = "orbiter"
    first_opponent = "classic"
    sparring_start = "rookie"
    entrants = (2, MAX_TANKS)
    team_play = True
    ticks_per_second = TICKS_PER_SECOND
    batch_size = 250
    tournament_batch_size = 2500

    def create(self, setup: Setup, rounds: range) -> World:
        return TankWorld(setup, rounds)

    def lineup(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        entrants = super().lineup(names, map_file)
        count = sum(len(entrant.brains) for entrant in entrants)
        if count > MAX_TANKS:
            raise InputError("the arena holds {limit} tanks, not {count}", limit=MAX_TANKS, count=count)
        return entrants

    def resolve_map(self, map_file: MapFile, seed: int) -> MapFile:
        body = map_file.body or random_map(seed).model_dump(mode="json", by_alias=True)
        return MapFile(map_file.name, body)

    def role(self, entrant: int) -> str:
        return N_("Tank {number}", number=entrant + 1)

    def trial(self, brain: str) -> tuple[str, ...]:
        return (brain, self.builtin(self.first_opponent))

    def warm_up(self, setup: Setup) -> None:
        """The view casts rays. Loading that kernel would wait for whatever another thread is compiling."""
        ray(np.ones((1, 1), bool), 0.0, 0.0, 1.0, 0.0, 0.0)

    def first_to(self, setup: Setup) -> int:
        return int(setup.rules["first_to"])

    def propose(self, profile: Profile, request: Request) -> Request:
        return ladder.propose(profile, request)

    def debrief(self, profile: Profile, replay: Replay) -> list[str]:
        return ladder.debrief(profile, replay)
