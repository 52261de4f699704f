"""Hexwar, as the engine sees it."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from ai.brain import Vocabulary
from ai.messages import N_
from ai.schema import parse
from games.engine.brains.search import SEARCH
from games.engine.errors import InputError
from games.engine.game import BrainKind, Game
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Entrant, MapFile, Request, Setup
from games.engine.storage.user_data import Profile, Storage
from games.engine.world import World
from games.hexwar.adaptation import matchmaker
from games.hexwar.adaptation.settings import Adaptation, Personas
from games.hexwar.maps import HexMap, players_on
from games.hexwar.records import CONTROLS, MAX_PLAYERS, MIN_PLAYERS
from games.hexwar.rules import Rules
from games.hexwar.search import HexSearch
from games.hexwar.senses import SENSES
from games.hexwar.skills import SKILLS
from games.hexwar.world import HexWorld


class Hexwar(Game):
    name = "hexwar"
    title = "Hexwar"
    tagline = N_("Take the island hex by hex. It watches how you play, and picks your next map to suit.")
    view = "games.hexwar.view:HexView"
    script_api = "games.hexwar.script_api:HexScriptApi"
    rules_version = 2

    vocabulary = Vocabulary(SENSES, SKILLS)
    controls = CONTROLS
    rules_schema = Rules
    map_schema = HexMap
    default_map = "medium"
    generated_maps = MappingProxyType(
        {
            "small": N_("A new small island for each round."),
            "medium": N_("A new medium island for each round."),
            "large": N_("A new large island for each round."),
        }
    )
    brain_kinds = MappingProxyType({SEARCH: BrainKind(lambda body, _: parse(HexSearch, body), HexSearch)})
    documents = MappingProxyType({"personas": Personas, "adaptation": Adaptation})

    default_brains = ("aggressive", "defensive", "balanced")
    compared = ("fsm", "bt", "balanced")
    first_opponent = "random"
    levels = ("easy", "normal", "hard")
    lesson = Request((HUMAN, "tutor"), "first_game", seed=1)
    entrants = (MIN_PLAYERS, MAX_PLAYERS)
    ticks_per_second = 12
    turn_based = True
    batch_size = 50

    def create(self, setup: Setup, rounds: range) -> World:
        return HexWorld(setup, rounds)

    def lineup(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        seats = players_on(map_file)
        if seats and names is self.default_brains:  # nobody was named, so fill the map
            names = [names[seat % len(names)] for seat in range(seats)]
        entrants = super().lineup(names, map_file)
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

    def warm_up(self, setup: Setup) -> None:
        """For the hint, and for a search that does not move first."""
        if setup.humans or any(brain.kind == SEARCH for brain in setup.brains):
            HexWorld(setup, range(1)).search_state(0, HexSearch()).warm_up()

    def propose(self, profile: Profile, request: Request) -> Request:
        return matchmaker.propose(self, profile, request)

    def debrief(self, profile: Profile, replay: Replay) -> list[str]:
        return matchmaker.debrief(profile, replay)

    def chores(self, storage: Storage) -> Iterator[None]:
        return matchmaker.chores(self, storage)
