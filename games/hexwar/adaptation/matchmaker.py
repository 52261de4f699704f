"""Sets up a person's next game, and learns from it afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ai.messages import N_
from ai.schema import parse
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.names import shelved
from games.engine.replay import Replay
from games.engine.session.requests import fresh_seed, load_map, load_rules
from games.engine.setup import HUMAN, MapFile, Request
from games.engine.storage.user_data import Profile, Storage
from games.hexwar.adaptation import history
from games.hexwar.adaptation.choice import Choice, shortlist
from games.hexwar.adaptation.game_trace import careers_in
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.pool import Pool, has_pools, note_played, tending
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_adaptation, load_personas
from games.hexwar.maps import players_on
from games.hexwar.records import MAX_PLAYERS, MIN_PLAYERS
from games.hexwar.rules import Rules
from games.hexwar.world import HexWorld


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
    """The same match, with its one person in `seat`."""
    names = [name.lower() for name in request.brains]
    return replace(request, rotation=(seat - names.index(HUMAN)) % len(names))


def _with_rivals(game: Game, request: Request, player: Player) -> Request:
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
    request = _with_rivals(game, request, player)
    rules = parse(Rules, load_rules(game, request.rules))
    pool = Pool(profile.storage, rules, player.size, len(request.brains), seed)
    pool.stock()
    return Offer(request, pool, shortlist(pool.candidates(), player, seed, count))


def propose(game: Game, profile: Profile, request: Request) -> Request:
    if needs_map(request):
        best = offer(game, profile, request)
        return best.accept(best.choices[0])
    return request if request.brains else _with_rivals(game, request, _load_leniently(profile))


def rematch(game: Game, entry: history.PastGame, seat: int) -> Request:
    """A past game's map and rivals, from any seat. A rival that was a loose file gives way to a usual one."""
    usual = load_adaptation().opponents[0]
    rivals = [shelved(game, name) or usual for name in entry.rivals]
    preset = shelved(game, entry.preset, "presets")
    briefing = (N_("The map of your game {number}, from seat {seat}.", number=entry.number, seat=seat + 1),)
    return seated(Request((HUMAN, *rivals), entry.map, fresh_seed(), rules=preset, briefing=briefing), seat)


def chores(game: Game, storage: Storage) -> Iterator[None]:
    """The first time, it starts a pool of each size for the usual match."""
    if not has_pools(storage):
        settings, rules = load_adaptation(), parse(Rules, load_rules(game))
        usual_last = sorted(game.generated_maps, key=lambda size: size == settings.size)
        for size in usual_last:  # the latest used is filled first
            Pool(storage, rules, size, 1 + len(settings.ladder[0]), fresh_seed())
    yield from tending(storage)


def debrief(profile: Profile, replay: Replay) -> list[str]:
    """A hot-seat game teaches nothing, since nobody knows which seat was the profile's."""
    setup, settings = replay.setup, load_adaptation()
    if len(setup.humans) != 1 or not replay.complete:
        return []
    [person], agents = setup.humans, replay[-1]["agents"].tolist()
    seat, career = agents.index(person), careers_in(replay)[person]
    player = _load_leniently(profile)
    before = replace(player)

    player.count(career, settings.memory)
    player.window = player.window.moved(career.felt(), settings.window_step)
    player.recent_maps = [setup.map.name, *player.recent_maps][: settings.recent_maps]
    player.save(profile)

    rivals = [setup.brain_of(agent).name for agent in agents[seat + 1 :] + agents[:seat]]
    entry = (
        player.games,
        _map_of(replay),
        seat,
        rivals,
        setup.preset,
        career,
        career.felt(),
        before.window.low,
    )
    history.add(profile, history.PastGame(*entry))
    note_played(profile.storage, setup.map.name)
    return _outlook(before, player, climbing=set(rivals) <= set(before.rivals()))


def _load_leniently(profile: Profile) -> Player:
    """A broken personas file of their own is reported when a map is picked by it, and stops nothing else."""
    try:
        return Player.load(profile)
    except InputError:
        return Player.load(profile, load_personas(SHIPPED_PERSONAS))


def _outlook(before: Player, after: Player, climbing: bool) -> list[str]:
    """`climbing` says that they have been playing the rivals whom the game chose."""
    lines, change = [], after.window.low - before.window.low
    if after.known:
        persona, share = after.nearest()
        lines.append(N_("Your play so far is {share:.0%} {persona}.", share=share, persona=persona))
    if climbing and after.rivals() != before.rivals():
        return [
            *lines,
            N_("Your next rivals will be stronger." if change > 0 else "Your next rivals will be gentler."),
        ]
    if abs(change) <= 0.01:
        return [*lines, N_("The next map will be about as hard.")]
    return [*lines, N_("The next map will be harder." if change > 0 else "The next map will be easier.")]


def _map_of(replay: Replay) -> MapFile:
    """Written out, even if the match generated it."""
    setup, number = replay.setup, replay[0].round
    if setup.map.body:
        return setup.map
    board = HexWorld(setup, range(number, number + 1)).battles[0].board
    return MapFile(f"{setup.map.name}-seed-{setup.seed}", board.body())
