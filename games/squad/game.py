"""Squad, as the engine sees it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from types import MappingProxyType

from ai.arrays import Json
from games.engine.errors import InputError
from games.engine.game import Game, World, split_team
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Entrant, MapFile, Request, Setup
from games.engine.storage import Profile
from games.squad import hierarchies, scores
from games.squad.maps import SquadMap
from games.squad.records import CONTROLS, ENEMY_TEAM, FRIEND_TEAM
from games.squad.rules import ENEMIES, TICKS_PER_SECOND, Rules
from games.squad.skills import VOCABULARY
from games.squad.traits import ROLES, Traits
from games.squad.world import SquadWorld

GANG = "gang"  # as the third name: each of the four enemies has its own brain


class Squad(Game):
    name = "squad"
    title = "Squad"
    tagline = "Fight beside an ally who has feelings about how you treat it, and acts on them."
    view = "games.squad.view:SquadView"
    cockpit = "games.squad.cockpit:SquadCockpit"
    rules_version = 1

    vocabulary = VOCABULARY
    controls = CONTROLS
    agent_arrays = ("position", "facing", "energy", "ammo")
    rules_schema = Rules
    map_schema = SquadMap
    traits_schema = Traits
    default_map = "courtyard"

    default_brains = ("loyal", "emotional")
    compared = ("emotional", "stoic")
    first_opponent = GANG
    entrants = (2, 3)
    rivals = False
    brain_kinds = MappingProxyType({hierarchies.KIND: hierarchies.BRAIN_KIND})
    ticks_per_second = TICKS_PER_SECOND
    chunk = 25

    def create(self, setup: Setup, rounds: range) -> World:
        return SquadWorld(setup, rounds)

    def lineup(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        """PLAYER ALLY ENEMY; those left out are filled in. ENEMY is up to four brains, shared out in turn."""
        if len(names) > len(ROLES):
            raise InputError(f"squad takes a player, an ally and perhaps an enemy, not {len(names)} brains")
        player, ally, enemy = (*names, *(*self.default_brains, GANG)[len(names) :])
        for friend in (player, ally):
            if len(split_team(friend)) > 1:
                raise InputError(f"the player and the ally are one brain each, not {friend!r}")
        tempers = ENEMIES if enemy.lower() == GANG else split_team(enemy)
        if len(tempers) > len(ENEMIES):
            raise InputError(f"there are {len(ENEMIES)} enemies, not {len(tempers)}")
        if HUMAN in (name.lower() for name in (ally, *tempers)):
            raise InputError("in squad a person takes the player's seat: name `human` first")
        return [
            Entrant(player, (player,), FRIEND_TEAM),
            Entrant(ally, (ally,), FRIEND_TEAM),
            Entrant(enemy, tuple(islice(cycle(tempers), len(ENEMIES))), ENEMY_TEAM),
        ]

    def role(self, entrant: int) -> str:
        return ("Player", "Ally", "Enemies")[entrant]

    def suits(self, entrant: int, traits: Json) -> bool:
        return traits.get("role") in (None, ROLES[entrant])

    def trial(self, brain: str) -> tuple[str, ...]:
        return (self.default_brains[0], brain)

    def practice(self, pupil: str, opponent: str) -> tuple[str, ...]:
        return (*self.trial(pupil), opponent)

    def propose(self, profile: Profile, request: Request) -> Request:
        return request if request.brains else replace(request, brains=(HUMAN, "emotional"))

    def debrief(self, profile: Profile, replay: Replay) -> list[str]:
        return scores.debrief(profile, replay)
