"""Chooses the map, seat and rivals of a person's next game."""

from dataclasses import dataclass, replace

from ai.messages import N_
from ai.schema import parse
from games.engine.game import Game
from games.engine.names import listed_name
from games.engine.session.requests import fresh_seed, load_map, load_rules
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile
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
    """The maps that suit a person best, for a match that names everything but its map."""

    request: Request
    pool: Pool
    choices: list[Choice]

    def accept(self, choice: Choice) -> Request:
        map_file = self.pool.map_file(choice.map)
        return replace(seated(self.request, choice.seat), map=map_file, briefing=choice.why)


def seated(request: Request, seat: int) -> Request:
    """Rotates the match so that its one person has `seat`."""
    names = [name.lower() for name in request.brains]
    return replace(request, rotation=(seat - names.index(HUMAN)) % len(names))


def with_rivals(game: Game, request: Request, player: Player) -> Request:
    if request.brains:
        return request
    asked = load_map(game, request.map) if isinstance(request.map, str) else request.map
    rivals = [game.lineups.builtin(name) for name in player.rivals()]
    count = (players_on(asked) if asked else None) or 1 + len(rivals)
    return replace(request, brains=(HUMAN, *(rivals[i % len(rivals)] for i in range(count - 1))))


def needs_map(request: Request) -> bool:
    """A map is chosen only for one person who has not asked for any."""
    names = [name.lower() for name in request.brains]
    alone = names.count(HUMAN) == 1 and MIN_PLAYERS <= len(names) <= MAX_PLAYERS
    return request.map is None and (alone or not names)


def offer(game: Game, profile: Profile, request: Request, count: int = 1) -> Offer:
    player, seed = Player.load(profile), request.seed or 0
    request = with_rivals(game, request, player)
    rules = parse(Rules, load_rules(game, request.rules))
    pool = Pool(profile.storage, rules, player.size, len(request.brains), seed)
    pool.stock()
    return Offer(request, pool, shortlist(pool.candidates(), player, seed, count))


def rematch(game: Game, entry: history.PastGame, seat: int) -> Request:
    """Sets up a past game again, from any seat. A rival that can no longer be found by name is replaced."""
    usual = load_adaptation().opponents[0]
    rivals = [listed_name(game, name) or usual for name in entry.rivals]
    preset = listed_name(game, entry.preset, "presets")
    briefing = (N_("The map of your game {number}, from seat {seat}.", number=entry.number, seat=seat + 1),)
    return seated(Request((HUMAN, *rivals), entry.map, fresh_seed(), rules=preset, briefing=briefing), seat)
