"""After each game, hexwar learns how the person played. Before the next, it picks a map to suit them."""

from collections.abc import Iterator
from dataclasses import replace

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.progression import Progression
from games.engine.replay import Replay
from games.engine.session.requests import fresh_seed
from games.engine.setup import HUMAN, MapFile, Request
from games.engine.storage.user_data import Profile, Storage
from games.hexwar.adaptation import history, matchmaker, pool
from games.hexwar.adaptation.game_trace import traces_in
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_adaptation, load_personas
from games.hexwar.game import standard_rules
from games.hexwar.world import HexWorld


class HexProgression(Progression):
    levels = ("easy", "normal", "hard")
    lesson = Request((HUMAN, "tutor"), "first_game", seed=1)

    def next_match(self, profile: Profile, request: Request) -> Request:
        if matchmaker.needs_map(request):
            offer = matchmaker.offer(self.game, profile, request)
            return offer.accept(offer.choices[0])
        return request if request.brains else matchmaker.with_rivals(self.game, request, _player(profile))

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        """A game with several people is not recorded, since nobody knows which seat was the profile's."""
        setup, settings = replay.setup, load_adaptation()
        if len(setup.humans) != 1 or not replay.complete:
            return []
        [person], agents = setup.humans, replay[-1]["agents"].tolist()
        seat, trace = agents.index(person), traces_in(replay)[person]
        player, felt = _player(profile), trace.felt()
        before = replace(player)

        player.count(trace, settings.memory)
        player.window = player.window.moved(felt, settings.window_step)
        player.recent_maps = [setup.map.name, *player.recent_maps][: settings.recent_maps]
        player.save(profile)

        rivals = [setup.brain_of(agent).name for agent in agents[seat + 1 :] + agents[:seat]]
        entry = (player.games, _map_of(replay), seat, rivals, setup.preset, trace, felt, before.window.low)
        history.add(profile, history.PastGame(*entry))
        pool.note_played(profile.storage, setup.map.name)
        lines = [player.style_sentence()] if player.known else []
        return [*lines, _forecast(before, player, usual_rivals=set(rivals) <= set(before.rivals()))]

    def background_tasks(self, storage: Storage) -> Iterator[None]:
        """Keeps the pools of maps full. The first time, it starts a pool of each size."""
        if not pool.has_pools(storage):
            settings, rules = load_adaptation(), standard_rules()
            # The pool that was opened last is filled first, so the usual size goes last.
            for size in sorted(self.game.generated_maps, key=lambda size: size == settings.size):
                pool.Pool(storage, rules, size, 1 + len(settings.ladder[0]), fresh_seed())
        yield from pool.maintain(storage)


def _player(profile: Profile) -> Player:
    """Ignores a broken personas file. It is reported when a map is picked by it, and stops nothing else."""
    try:
        return Player.load(profile)
    except InputError:
        return Player.load(profile, load_personas(SHIPPED_PERSONAS))


def _forecast(before: Player, after: Player, usual_rivals: bool) -> str:
    """Says how the next game will differ. The `usual_rivals` are those that the game would have chosen."""
    change = after.window.low - before.window.low
    if usual_rivals and after.rivals() != before.rivals():
        if change > 0:
            return N_("Your next rivals will be stronger.")
        return N_("Your next rivals will be gentler.")
    if abs(change) <= 0.01:
        return N_("The next map will be about as hard.")
    return N_("The next map will be harder.") if change > 0 else N_("The next map will be easier.")


def _map_of(replay: Replay) -> MapFile:
    """Returns the map with all its hexes, even if the match generated it."""
    setup, number = replay.setup, replay[0].round
    if setup.map.body:
        return setup.map
    board = HexWorld(setup, range(number, number + 1)).battles[0].board
    return MapFile(f"{setup.map.name}-seed-{setup.seed}", board.body())
