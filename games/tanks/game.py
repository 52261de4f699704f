"""Tanks, as the engine sees it."""

from collections.abc import Sequence
from types import MappingProxyType

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Game, Training
from games.engine.lineups import Lineups
from games.engine.presentation import MapMenu, Presentation
from games.engine.setup import Entrant, MapFile, Setup
from games.engine.world import World
from games.tanks.campaign.definition import CAMPAIGN, CampaignDefinition
from games.tanks.maps import TankMap, random_map
from games.tanks.records import CONTROLS
from games.tanks.rules import TICKS_PER_SECOND, Rules
from games.tanks.skills import VOCABULARY
from games.tanks.world import TankWorld

MAX_TANKS = 8
FLAGS = MapMenu(
    N_("Flags"),
    N_("Two teams of tanks. Steal their flag, guard your own, and share out the work."),
    {
        N_("The yard: 3 against 3"): "yard",
        N_("The forts: 3 against 3"): "forts",
        N_("The court: 2 against 2"): "court",
        N_("The canyon: 4 against 4"): "canyon",
    },
    mode="flags",
)


class TankLineups(Lineups):
    sizes = (2, MAX_TANKS)
    most_teams = MAX_TANKS
    default = ("fsm", "bt")
    first_opponent = "classic"
    compared = ("fsm", "bt", "neural")
    compared_against = "orbiter"

    def entrants(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        entrants = super().entrants(names, map_file)
        count = sum(len(entrant.brains) for entrant in entrants)
        if count > MAX_TANKS:
            raise InputError("the arena holds {limit} tanks, not {count}", limit=MAX_TANKS, count=count)
        return entrants

    def role(self, entrant: int) -> str:
        return N_("Tank {number}", number=entrant + 1)

    def preview(self, brain: str) -> tuple[str, ...]:
        return (brain, self.builtin(self.first_opponent))


class Tanks(Game):
    name = "tanks"
    rules_version = 1

    vocabulary = VOCABULARY
    controls = CONTROLS
    script_api = "games.tanks.script_api:TankScriptApi"
    rules_schema = Rules
    map_schema = TankMap
    documents = MappingProxyType({CAMPAIGN: CampaignDefinition})
    default_map = "depot"
    generated_maps = MappingProxyType({"random": N_("A new map from the seed, the same from both ends.")})

    ticks_per_second = TICKS_PER_SECOND
    batch_size = 250
    tournament_batch_size = 2500

    lineups = TankLineups(name)
    presentation = Presentation(
        title=N_("Tanks"),
        tagline=N_("State machines, behaviour trees and neural networks fight it out. Take them on."),
        view="games.tanks.view:TankView",
        agent_arrays=("position", "heading", "turret", "health"),
        warm_up="games.tanks.warm_up:warm_up",
        map_menu=FLAGS,
        first_to_rule="first_to",
    )
    progression = "games.tanks.campaign.progress:TankCampaign"
    training = Training(sparring_start="rookie", restarts_rounds=True, agent_noun="tank")

    def create(self, setup: Setup, rounds: range) -> World:
        return TankWorld(setup, rounds)

    def resolve_map(self, map_file: MapFile, seed: int) -> MapFile:
        body = map_file.body or random_map(seed).model_dump(mode="json", by_alias=True)
        return MapFile(map_file.name, body)
