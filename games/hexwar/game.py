"""Hexwar, as the engine sees it."""

from collections.abc import Sequence
from types import MappingProxyType

from ai.brain import Vocabulary
from ai.messages import N_
from ai.schema import parse
from games.engine.errors import InputError
from games.engine.game import Game, Training
from games.engine.lineups import Lineups
from games.engine.presentation import Presentation
from games.engine.session.requests import load_rules
from games.engine.setup import Entrant, MapFile, Setup
from games.engine.world import World
from games.hexwar.adaptation.settings import Adaptation, Personas
from games.hexwar.maps import HexMap, players_on
from games.hexwar.records import CONTROLS, MAX_PLAYERS, MIN_PLAYERS
from games.hexwar.rules import Rules
from games.hexwar.search import HexSearch
from games.hexwar.senses import SENSES
from games.hexwar.skills import SKILLS
from games.hexwar.world import HexWorld


class HexLineups(Lineups):
    sizes = (MIN_PLAYERS, MAX_PLAYERS)
    default = ("aggressive", "defensive", "balanced")
    first_opponent = "random"
    compared = ("fsm", "bt", "balanced")

    def entrants(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        seats = players_on(map_file)
        if seats and names is self.default:  # nobody was named, so fill the map
            names = [names[seat % len(names)] for seat in range(seats)]
        entrants = super().entrants(names, map_file)
        if teams := [entrant.name for entrant in entrants if len(entrant.brains) > 1]:
            raise InputError("hexwar has no teams: name the brains of {team!r} one by one", team=teams[0])
        if seats and seats != len(entrants):
            raise InputError(
                "the map {name!r} is for {seats} players, not {count}",
                name=map_file.name,
                seats=seats,
                count=len(entrants),
            )
        return entrants

    def role(self, entrant: int) -> str:
        return N_("Player {number}", number=entrant + 1)


class Hexwar(Game):
    name = "hexwar"
    rules_version = 2

    vocabulary = Vocabulary(SENSES, SKILLS)
    controls = CONTROLS
    script_api = "games.hexwar.script_api:HexScriptApi"
    rules_schema = Rules
    map_schema = HexMap
    search_schema = HexSearch
    default_map = "medium"
    generated_maps = MappingProxyType(
        {
            "small": N_("A new small island for each round."),
            "medium": N_("A new medium island for each round."),
            "large": N_("A new large island for each round."),
        }
    )
    documents = MappingProxyType({"personas": Personas, "adaptation": Adaptation})

    ticks_per_second = 12
    turn_based = True
    batch_size = 50
    tournament_batch_size = 400

    lineups = HexLineups(name)
    presentation = Presentation(
        title="Hexwar",
        tagline=N_("Take the island hex by hex. It watches how you play, and picks your next map to suit."),
        view="games.hexwar.view:HexView",
        warm_up="games.hexwar.warm_up:warm_up",
    )
    progression = "games.hexwar.progression:HexProgression"
    training = Training(steps_per_second=4, agent_noun="player")

    def create(self, setup: Setup, rounds: range) -> World:
        return HexWorld(setup, rounds)


def standard_rules() -> Rules:
    return parse(Rules, load_rules(Hexwar()))
