"""Evacuation, as the engine sees it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from types import MappingProxyType

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Export, Game, split_team
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Entrant, MapFile, Request, Setup
from games.engine.storage.user_data import Profile
from games.engine.world import World
from games.evacuation import challenges
from games.evacuation.floorplan.maps import FloorPlan
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.records import CONTROLS, TICKS_PER_SECOND
from games.evacuation.rules import Rules
from games.evacuation.skills import VOCABULARY
from games.evacuation.world import EvacuationWorld


class Evacuation(Game):
    name = "evacuation"
    title = N_("Evacuation")
    tagline = N_("Sound the alarm, shut a door, start a fire, and see how a crowd gets out.")
    view = "games.evacuation.view:EvacuationView"
    rules_version = 2

    vocabulary = VOCABULARY
    controls = CONTROLS
    agent_arrays = ("position", "facing", "status")
    rules_schema = Rules
    map_schema = FloorPlan
    default_map = "office"

    default_brains = ("nearest",)
    compared = ("nearest", "least_crowded")
    first_opponent = "nearest"
    entrants = (1, 4)
    rivals = False
    crowd = True
    directed = True
    trainable = False
    exports = MappingProxyType(
        {
            ".txt": Export(
                "PedPy",
                N_("Everybody's path, as text that PedPy loads."),
                "games.evacuation.pedpy_export:write",
            )
        }
    )
    ticks_per_second = TICKS_PER_SECOND
    batch_size = 4

    def create(self, setup: Setup, rounds: range) -> World:
        return EvacuationWorld(setup, rounds)

    def lineup(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        """The brains share the map's people equally."""
        people, most = plan_of(map_file.body).headcount, self.entrants[1]
        brains = [brain for name in names for brain in split_team(name)]
        if HUMAN in map(str.lower, brains):
            raise InputError(
                "in evacuation a person has no seat, but directs any run in a window: use `play`"
            )
        if len(names) > most:
            raise InputError(
                "evacuation shares its people among at most {most} brains, not {count}",
                most=most,
                count=len(names),
            )
        if len(brains) > people:
            raise InputError(
                "{name} has too few people ({people}) to share among {count} brains",
                name=map_file.name,
                people=people,
                count=len(brains),
            )
        shares = [len(range(number, people, len(names))) for number in range(len(names))]
        return [
            Entrant(name, tuple(islice(cycle(split_team(name)), share)), team=0)
            for name, share in zip(names, shares, strict=True)
        ]

    def role(self, entrant: int) -> str:
        return N_("Crowd") if entrant == 0 else N_("Crowd {number}", number=entrant + 1)

    def practice(self, pupil: str, opponent: str) -> tuple[str, ...]:
        return (pupil,)

    def propose(self, profile: Profile, request: Request) -> Request:
        """Whoever opens a window is the director, so `human` needs no seat."""
        return replace(request, brains=tuple(name for name in request.brains if name.lower() != HUMAN))

    def debrief(self, profile: Profile, replay: Replay) -> list[str]:
        return challenges.debrief(profile, replay)

    def warm_up(self, setup: Setup) -> None:
        from games.evacuation.warm_up import rehearse  # which imports this module

        rehearse()
        routes = plan_of(setup.map.body).routes
        routes.prepare(range(len(routes.fields)))  # or a meeting would ask for a dozen of them in one frame
