"""Sets up a person's next game, and learns from it afterwards."""

from dataclasses import replace

from ai.persona import felt_difficulty
from ai.schema import parse
from games.engine.arrange import load_map, load_rules
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request
from games.engine.storage import Profile
from games.hexwar.adaptation.choice import choose
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.pool import Pool
from games.hexwar.adaptation.settings import load_adaptation
from games.hexwar.maps import players_on
from games.hexwar.records import MAX_PLAYERS, MIN_PLAYERS
from games.hexwar.rules import Rules


def propose(game: Game, profile: Profile, request: Request) -> Request:
    """A map is chosen only for one person who has not asked for any."""
    settings = load_adaptation()
    if not request.brains:
        asked = load_map(game, request.map) if isinstance(request.map, str) else request.map
        rivals = settings.opponents
        count = (players_on(asked) if asked else None) or 1 + len(rivals)
        request = replace(request, brains=(HUMAN, *(rivals[i % len(rivals)] for i in range(count - 1))))
    names = [name.lower() for name in request.brains]
    if request.map is not None or names.count(HUMAN) != 1 or not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        return request
    pool = Pool(profile.storage, parse(Rules, load_rules(game, request.rules)), settings.size, len(names))
    choice = choose(pool, Player.load(profile), "auto", request.seed or 0)
    rotation = (choice.seat - names.index(HUMAN)) % len(names)
    return replace(request, map=choice.map, rotation=rotation, briefing=choice.why)


def debrief(profile: Profile, replay: Replay) -> list[str]:
    """A hot-seat game teaches nothing, since nobody knows which seat was the profile's."""
    setup, settings = replay.setup, load_adaptation()
    if len(setup.humans) != 1 or not replay.complete:
        return []
    [person], last = setup.humans, replay[-1]
    seat = last["agents"].tolist().index(person)

    player = Player.load(profile)
    if last["style_weights"][seat].any():
        player.habits.fade(settings.memory)
        player.habits.totals += last["style_totals"][seat]
        player.habits.weights += last["style_weights"][seat]
    land = last["history"][: last["turn"] + 1, seat].tolist()
    lost = replay.outcomes[-1].scores[person] == 0
    felt = felt_difficulty(land, lost, settings.felt_per_dip, settings.felt_per_depth)
    before, player.window = player.window, player.window.moved(felt, settings.window_step)
    player.recent_maps = [setup.map.name, *player.recent_maps][: settings.recent_maps]
    player.games += 1
    player.wins += replay.winner == person
    player.save(profile)

    change = player.window.low - before.low
    outlook = "harder" if change > 0.01 else "easier" if change < -0.01 else "about as hard"
    style = [f"Your play so far is {player.describe()}."] if player.known else []
    return [*style, f"The next map will be {outlook}."]
