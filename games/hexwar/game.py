"""Hexwar, as the engine sees it."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from ai.brain import Vocabulary
from ai.schema import parse
from games.engine.errors import InputError
from games.engine.game import BrainKind, Game, World
from games.engine.language import phrase
from games.engine.replay import Replay
from games.engine.search import SEARCH
from games.engine.setup import HUMAN, Entrant, MapFile, Request, Setup
from games.engine.storage import Profile, Storage
from games.hexwar.adaptation import coach
from games.hexwar.adaptation.settings import Adaptation, Personas
from games.hexwar.foresight import HexSearch
from games.hexwar.maps import HexMap, players_on
from games.hexwar.records import CONTROLS, MAX_PLAYERS, MIN_PLAYERS
from games.hexwar.rules import Rules
from games.hexwar.senses import SENSES
from games.hexwar.skills import SKILLS
from games.hexwar.world import HexWorld


class Hexwar(Game):
    name = "hexwar"
    title = "Hexwar"
    tagline = phrase("Take the island hex by hex. It watches how you play, and picks your next map to suit.")
    view = "games.hexwar.view:HexView"
    cockpit = "games.hexwar.cockpit:HexCockpit"
    rules_version = 2

    vocabulary = Vocabulary(SENSES, SKILLS)
    controls = CONTROLS
    rules_schema = Rules
    map_schema = HexMap
    default_map = "medium"
    generated_maps = MappingProxyType(
        {
            "small": phrase("A new small island for each round."),
            "medium": phrase("A new medium island for each round."),
            "large": phrase("A new large island for each round."),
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
    chunk = 50

    def create(self, setup: Setup, rounds: range) -> World:
        return HexWorld(setup, rounds)

    def lineup(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        seats = players_on(map_file)
        if seats and names is self.default_brains:  # nobody was named, so fill the map
            names = [names[seat % len(names)] for seat in range(seats)]
        entrants = super().lineup(names, map_file)
        if teams := [entrant.name for entrant in entrants if len(entrant.brains) > 1]:
            raise InputError(f"hexwar has no teams: name the brains of {teams[0]!r} one by one")
        if seats and seats != len(entrants):
            raise InputError(f"the map {map_file.name!r} is for {seats} players, not {len(entrants)}")
        return entrants

    def role(self, entrant: int) -> str:
        return phrase("Player {number}").format(number=entrant + 1)

    def warm_up(self, setup: Setup) -> None:
        """For the hint, and for a search that does not move first."""
        if setup.humans or any(brain.kind == SEARCH for brain in setup.brains):
            HexWorld(setup, range(1)).foresee(0, HexSearch()).warm_up()

    def propose(self, profile: Profile, request: Request) -> Request:
        return coach.propose(self, profile, request)

    def debrief(self, profile: Profile, replay: Replay) -> list[str]:
        return coach.debrief(profile, replay)

    def chores(self, storage: Storage) -> Iterator[None]:
        return coach.chores(self, storage)
