"""Squad, as the engine sees it."""

from collections.abc import Sequence
from itertools import cycle
from types import MappingProxyType

from ai.arrays import Json
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game, Training
from games.engine.lineups import Lineups, split_team
from games.engine.presentation import MapMenu, Presentation
from games.engine.setup import HUMAN, Entrant, MapFile, Setup
from games.engine.world import World
from games.squad.agents.skills import VOCABULARY
from games.squad.agents.traits import ROLES, Traits
from games.squad.arena_world import ArenaWorld
from games.squad.expedition.missions import MISSIONS
from games.squad.expedition.world import ExpeditionWorld
from games.squad.maps import SquadMap
from games.squad.records import CONTROLS, ENEMY_TEAM, FRIEND_TEAM
from games.squad.rules import (
    BANDS,
    CREATURES,
    ENEMIES,
    FRIENDS,
    ROBOTS,
    RUN_SEATS,
    TICKS_PER_SECOND,
    Rules,
    is_run,
    outdoors,
)
from games.squad.run.world import RunWorld

GANG = "gang"  # as the third name: each kind of enemy has its own brain
EXPEDITIONS = MapMenu(
    N_("Expedition"),
    N_(
        "Cross wild land with your ally. Find an artefact and defeat its warden, guard three beacons while they "
        "catch fire, or steal an egg and run."
    ),
    {mission.title: name for name, mission in MISSIONS.items()},
)


class SquadLineups(Lineups):
    sizes = (2, 3)
    words = (GANG,)
    default = ("loyal", "emotional")
    first_opponent = GANG
    compared = ("emotional", "stoic")

    def entrants(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        """The names are PLAYER ALLY ENEMY. Defaults fill in those that are left out.

        ENEMY is up to four brains, shared out in turn among the four enemies, or the four kinds of creature.
        In a run, a fifth is for the overseer.
        """
        if len(names) > len(ROLES):
            problem = N_("squad takes a player, an ally and perhaps an enemy, not {count} brains")
            raise InputError(problem, count=len(names))
        player, ally, enemy = (*names, *(*self.default, GANG)[len(names) :])
        for friend in (player, ally):
            if len(split_team(friend)) > 1:
                raise InputError("the player and the ally are one brain each, not {friend!r}", friend=friend)
        kinds: Sequence[str]
        bands: Sequence[Sequence[str]]
        kinds, bands = (CREATURES, BANDS) if map_file.body is None else (ENEMIES, (ENEMIES,))
        if is_run(map_file):
            kinds, bands = ROBOTS, (RUN_SEATS[len(FRIENDS) :],)
        enemies = kinds if folders.is_builtin(enemy, GANG) else split_team(enemy)
        if len(enemies) > len(kinds):
            problem = N_("there are {kinds} kinds of enemy, not {count}")
            raise InputError(problem, kinds=len(kinds), count=len(enemies))
        if HUMAN in (name.lower() for name in (ally, *enemies)):
            raise InputError("in squad a person takes the player's seat: name `human` first")
        brain_of = dict(zip(kinds, cycle(enemies), strict=False))
        brains = tuple(brain_of[kind] for band in bands for kind in band)
        return [
            Entrant(player, (player,), FRIEND_TEAM),
            Entrant(ally, (ally,), FRIEND_TEAM),
            Entrant(enemy, brains, ENEMY_TEAM, tuple(n for n, band in enumerate(bands) for _ in band)),
        ]

    def role(self, entrant: int) -> str:
        return (N_("Player"), N_("Ally"), N_("Enemies"))[entrant]

    def allows(self, entrant: int, traits: Json) -> bool:
        return traits.get("role") in (None, ROLES[entrant])

    def preview(self, brain: str) -> tuple[str, ...]:
        return (self.builtin(self.default[0]), brain)

    def facing(self, brain: str, opponent: str) -> tuple[str, ...]:
        return (*self.preview(brain), opponent)


class Squad(Game):
    name = "squad"
    script_api = "games.squad.script_api:SquadScriptApi"
    rules_version = 5

    vocabulary = VOCABULARY
    controls = CONTROLS
    rules_schema = Rules
    map_schema = SquadMap
    traits_schema = Traits
    default_map = "courtyard"
    generated_maps = MappingProxyType({name: mission.about for name, mission in MISSIONS.items()})

    rivals = False
    ticks_per_second = TICKS_PER_SECOND
    batch_size = 25
    tournament_batch_size = 100

    lineups = SquadLineups(name)
    presentation = Presentation(
        title=N_("Squad"),
        tagline=N_("Fight beside an ally who has feelings about how you treat it, and acts on them."),
        view="games.squad.view:SquadView",
        agent_arrays=("position", "facing", "energy", "ammo"),
        warm_up="games.squad.warm_up:warm_up",
        map_menu=EXPEDITIONS,
    )
    progression = "games.squad.progression:SquadProgression"
    training = Training(long_rounds=200, agent_noun="soldier")

    def create(self, setup: Setup, rounds: range) -> World:
        if is_run(setup.map):
            return RunWorld(setup, rounds)
        return (ExpeditionWorld if outdoors(setup) else ArenaWorld)(setup, rounds)
