"""Capture the flag, as the engine sees it."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game, Training
from games.engine.lineups import Lineups
from games.engine.presentation import Presentation
from games.engine.setup import HUMAN, Entrant, MapFile, Setup
from games.engine.world import World
from games.tanks.flags import maps
from games.tanks.flags.rules import FlagRules
from games.tanks.flags.skills import VOCABULARY
from games.tanks.flags.world import FlagWorld
from games.tanks.maps import SPAWNS
from games.tanks.records import CONTROLS
from games.tanks.rules import TICKS_PER_SECOND

TEAM_MATE = "bt"  # it fills the places that people leave


class FlagLineups(Lineups):
    sizes = (2, len(SPAWNS))
    most_teams = 2
    default = ("fsm", "bt")
    first_opponent = "rush"
    compared = ("swarm", "fsm", "bt")
    compared_against = "swarm"

    def entrants(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        """The map says how large a team is. Its last brain drives all the tanks that are left."""
        if len(names) != 2:
            raise InputError("flags takes two teams, not {count}; write a team as a+b", count=len(names))
        size, entrants = maps.team_size(map_file), []
        for entrant in super().entrants(names, map_file):
            if (spare := size - len(entrant.brains)) < 0:
                problem = N_("on the map {map} a team has {size} tanks, but {team} names {count}")
                raise InputError(problem, map=map_file.name, size=size, team=entrant.name, count=size - spare)
            last = TEAM_MATE if folders.is_builtin(entrant.brains[-1], HUMAN) else entrant.brains[-1]
            entrants.append(replace(entrant, brains=(*entrant.brains, *[last] * spare)))
        return entrants

    def role(self, entrant: int) -> str:
        return N_("Tank {number}", number=entrant + 1)

    def preview(self, brain: str) -> tuple[str, ...]:
        return (brain, self.builtin(self.first_opponent))


class Flags(Game):
    name = "flags"
    rules_version = 1

    vocabulary = VOCABULARY
    controls = CONTROLS
    script_api = "games.tanks.flags.script_api:FlagScriptApi"
    rules_schema = FlagRules
    map_schema = maps.FlagMap
    default_map = "yard"
    generated_maps = MappingProxyType({"random": N_("A new map from the seed, the same from both ends.")})

    ticks_per_second = TICKS_PER_SECOND
    batch_size = 50
    tournament_batch_size = 500

    lineups = FlagLineups(name)
    presentation = Presentation(
        title=N_("Flags"),
        tagline=N_("Two teams of tanks. Steal their flag, guard your own, and share out the work."),
        view="games.tanks.view.flags:FlagView",
        agent_arrays=("position", "heading", "turret", "health"),
        warm_up="games.tanks.warm_up:warm_up",
        first_to_rule="first_to",
    )
    progression = "games.tanks.flags.progression:Rivals"
    training = Training(long_rounds=64, agent_noun="tank")

    def create(self, setup: Setup, rounds: range) -> World:
        return FlagWorld(setup, rounds)

    def resolve_map(self, map_file: MapFile, seed: int) -> MapFile:
        return MapFile(map_file.name, maps.read_map(map_file, seed).model_dump(mode="json", by_alias=True))
