"""After each game, hexwar learns how the person played. Before the next, it picks a map to suit them."""

from collections.abc import Iterator
from dataclasses import replace

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.progression import AGAIN, Progression, Sequel
from games.engine.replay import Replay
from games.engine.session.requests import fresh_seed
from games.engine.setup import HUMAN, MapFile, Request, Setup
from games.engine.storage.user_data import Profile, Storage
from games.hexwar.adaptation import history, matchmaker, pool, review
from games.hexwar.adaptation.aims import aims_in
from games.hexwar.adaptation.game_trace import GameTrace, traces_in
from games.hexwar.adaptation.player import Player, window_of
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
        """With several people, the game counts for each one who has said which profile is theirs."""
        setup, storage, lines = replay.setup, profile.storage, []
        if not (replay.complete and setup.humans):
            return []
        pool.note_played(storage, setup.map.name)
        traces, aims = traces_in(replay), aims_in(setup.briefing)
        if len(setup.humans) == 1:
            [person] = setup.humans
            before, after = _count(profile, replay, person, traces[person])
            usual_rivals = set(_rivals(replay, person)) <= set(before.rivals())
            return review.alone(traces[person], aims.get(person), before, after, usual_rivals)
        for person in setup.humans:
            if (name := setup.profile_of(person)) in storage.profile_names():
                _, after = _count(storage.profile(name), replay, person, traces[person])
                lines += review.in_company(name, traces[person], aims.get(person), after)
        return lines

    def sequels(self, profile: Profile, request: Request, setup: Setup, replay: Replay) -> dict[str, Sequel]:
        """The same map is worth playing again, also from another seat."""
        if not (setup.rotates and setup.humans) or setup.taken_over is not None or self.is_lesson(setup):
            return super().sequels(profile, request, setup, replay)
        # The briefing was about the old seat.
        swapped = replace(setup, rotation=(setup.rotation + 1) % len(setup.entrants), briefing=())
        if request.map is None or not (setup.map.body or request.seed is not None):
            return {N_("Next map"): request, AGAIN: setup, N_("Swap sides"): swapped}
        return {AGAIN: request, N_("Swap sides"): swapped}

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


def _count(profile: Profile, replay: Replay, person: int, trace: GameTrace) -> tuple[Player, Player]:
    """Adds the game to a profile, and returns the player as they were before it and after."""
    setup, settings, rivals = replay.setup, load_adaptation(), _rivals(replay, person)
    before, player, felt = _player(profile), _player(profile), trace.felt()
    player.count(trace, settings.memory)
    player.window = player.window.moved(felt, settings.window_step)
    as_strong = {name for row in settings.ladder[before.rung :] for name in row}
    if trace.is_rout() and set(rivals) <= as_strong and player.rung == before.rung < len(settings.ladder) - 1:
        player.window = window_of(before.rung + 1)
    player.recent_maps = [setup.map.name, *player.recent_maps][: settings.recent_maps]
    player.save(profile)

    seat = replay[-1]["agents"].tolist().index(person)
    entry = (player.games, _map_of(replay), seat, rivals, setup.preset, trace, felt, before.window.low)
    history.add(profile, history.PastGame(*entry))
    return before, player


def _rivals(replay: Replay, person: int) -> list[str]:
    """Names the brains in the order that they move after the person."""
    agents = replay[-1]["agents"].tolist()
    seat = agents.index(person)
    return [replay.setup.brain_of(agent).name for agent in agents[seat + 1 :] + agents[:seat]]


def _map_of(replay: Replay) -> MapFile:
    """Returns the map with all its hexes, even if the match generated it."""
    setup, number = replay.setup, replay[0].round
    if setup.map.body:
        return setup.map
    board = HexWorld(setup, range(number, number + 1)).battles[0].board
    return MapFile(f"{setup.map.name}-seed-{setup.seed}", board.body())
