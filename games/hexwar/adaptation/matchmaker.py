"""Chooses the map, seat and rivals of a person's next game."""

from dataclasses import dataclass, replace

from ai.messages import N_
from ai.schema import parse
from games.engine.game import Game
from games.engine.names import listed_name
from games.engine.session.requests import fresh_seed, load_map, load_rules
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile, shown_profile
from games.hexwar.adaptation import history
from games.hexwar.adaptation.choice import Choice, shortlist
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.pool import Pool
from games.hexwar.adaptation.settings import load_adaptation
from games.hexwar.maps import players_on
from games.hexwar.records import MAX_PLAYERS, MIN_PLAYERS
from games.hexwar.rules import Rules


@dataclass(frozen=True)
class Offer:
    """The maps that suit the people best, for a match that names everything but its map."""

    request: Request
    people: dict[int, Player]  # by their place in the line-up; the owner of the profile in use is the first
    pool: Pool
    choices: list[Choice]

    def accept(self, choice: Choice) -> Request:
        briefing = list[str]()
        for agent, own in zip(self.people, (choice, *choice.others), strict=True):
            if choice.others and own.advice:
                briefing.append(N_("For {name}:", name=shown_profile(self.request.profiles[agent])))
            if own.advice or not choice.others:
                briefing += own.why(agent)
        map_file = self.pool.map_file(choice.map)
        return replace(seated(self.request, choice.seat), map=map_file, briefing=tuple(briefing))


def people_in(request: Request) -> list[int]:
    return [agent for agent, name in enumerate(request.brains) if name.lower() == HUMAN]


def seated(request: Request, seat: int) -> Request:
    """Rotates the match so that its first person has `seat`."""
    return replace(request, rotation=(seat - people_in(request)[0]) % len(request.brains))


def with_rivals(game: Game, request: Request, player: Player, people: int = 1) -> Request:
    if request.brains:
        return request
    asked = load_map(game, request.map) if isinstance(request.map, str) else request.map
    rivals = [game.lineups.builtin(name) for name in player.rivals()]
    count = (players_on(asked) if asked else None) or 1 + len(rivals)
    return replace(
        request, brains=(HUMAN,) * people + tuple(rivals[i % len(rivals)] for i in range(count - people))
    )


def needs_map(request: Request) -> bool:
    """A map is chosen only for people who have not asked for any."""
    has_people = bool(people_in(request)) and MIN_PLAYERS <= len(request.brains) <= MAX_PLAYERS
    return request.map is None and (has_people or not request.brains)


def companions_of(profile: Profile, player: Player, count: int) -> list[str]:
    """Names the profiles of the other people at the screen. One that is gone, or a guest's, is ""."""
    known = set(profile.storage.profile_names()) - {profile.name}
    return [name if name in known else "" for name in [*player.companions, *[""] * count][:count]]


def offer(game: Game, profile: Profile, request: Request, count: int = 1) -> Offer:
    host, seed = Player.load(profile), request.seed or 0
    companions = companions_of(profile, host, (len(people_in(request)) or host.people) - 1)
    players = [
        host,
        *(Player.load(profile.storage.profile(name)) if name else Player() for name in companions),
    ]
    weakest = min(players, key=lambda player: player.rung)
    request = with_rivals(game, request, replace(weakest, level=host.level), len(players))
    first, *later = agents = people_in(request)
    if companions:
        names = dict(zip(agents, (profile.name, *companions), strict=True))
        request = replace(
            request, profiles=tuple(names.get(agent, "") for agent in range(len(request.brains)))
        )

    rules = parse(Rules, load_rules(game, request.rules))
    pool = Pool(profile.storage, rules, host.size, len(request.brains), seed)
    pool.stock()
    people = dict(zip(agents, players, strict=True))
    others = {agent - first: people[agent] for agent in later}
    return Offer(request, people, pool, shortlist(pool.candidates(), host, seed, count, others))


def rematch(game: Game, entry: history.PastGame, seat: int) -> Request:
    """Sets up a past game again, from any seat. A rival that can no longer be found by name is replaced."""
    usual = load_adaptation().opponents[0]
    rivals = [listed_name(game, name) or usual for name in entry.rivals]
    preset = listed_name(game, entry.preset, "presets")
    briefing = (N_("This is the map of your game {number}.", number=entry.number),)
    return seated(Request((HUMAN, *rivals), entry.map, fresh_seed(), rules=preset, briefing=briefing), seat)
