"""Plays matches side by side. They share a seed and a clock, and differ in one brain."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.lineups import split_team
from games.engine.names import builtin_map
from games.engine.replay.frame_blocks import FRAMES_IN_RECORD
from games.engine.session.requests import build_setup, fresh_seed, load_map, usual_lineup
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request, Setup
from games.lab.divergence import Divergence, DivergenceSearch
from games.lab.match_source import LiveSource, MatchSource
from games.lab.sparring.partner import ready_brains

LEAST_PANES, MOST_PANES = 2, 4
LOOK_AHEAD = 30  # ticks searched at a time, since a recording has to unpack them
_PLACEHOLDER = "<compared>"


@dataclass(frozen=True)
class ComparisonRequest:
    """A comparison as someone asked for it. The game fills in what is left out."""

    brains: tuple[str, ...] = ()  # one for each pane
    against: str | None = None  # their rival or, where they are not rivals, their partner
    map: str | None = None
    seed: int | None = None
    rules: str | None = None


def places(game: Game) -> tuple[int, int]:
    """Returns the position of the entrant that is compared, and that of its rival or partner."""
    compared = game.lineups.preview(_PLACEHOLDER).index(_PLACEHOLDER)
    return compared, int(compared == 0)


def usual_other_brain(game: Game) -> str | None:
    """The default rival or partner. It is None in a game that a brain plays alone."""
    if game.lineups.compared_against:
        return game.lineups.builtin(game.lineups.compared_against)
    names = game.lineups.preview(_PLACEHOLDER)
    return names[places(game)[1]] if len(names) > 1 else None


def usual_brains(game: Game) -> tuple[str, ...]:
    return tuple(map(game.lineups.builtin, game.lineups.compared or game.lineups.default))


def arrange_panes(game: Game, question: ComparisonRequest) -> list[Setup]:
    brains = question.brains or usual_brains(game)
    if not LEAST_PANES <= len(brains) <= MOST_PANES:
        problem = N_("side by side takes {least} to {most} brains, not {count}")
        raise InputError(problem, least=LEAST_PANES, most=MOST_PANES, count=len(brains))
    if teams := [name for name in brains if len(split_team(name)) > 1]:
        raise InputError("side by side compares single brains, not a team such as {team!r}", team=teams[0])
    map_file = load_map(game, question.map or builtin_map(game))
    seed = fresh_seed() if question.seed is None else question.seed
    compared, other_place = places(game)
    names = usual_lineup(game, map_file)
    if other := question.against or usual_other_brain(game):
        for place in range(len(names)) if game.rivals else [other_place]:
            names[place : place + 1] = [other]
    setups = []
    for brain in brains:
        names[compared] = brain
        request = Request(tuple(names), map_file, seed, question.rules)
        setups.append(build_setup(game, request, ready_brains(game, names)))
    if any(setup.humans for setup in setups):
        raise InputError("a person cannot play in several panes at once: side by side is for brains")
    return setups


class Comparison:
    """Several matches at the same tick. One whose round ends early shows its last frame until all have ended.

    The decisions of `agents` are compared. By default those are the agents whose brains differ.
    """

    def __init__(self, sources: Sequence[MatchSource], agents: Sequence[int] = ()) -> None:
        self.sources = sources
        self.round = self.tick = 0
        self.unlike = _difference_at_start(sources)
        self.agents = agents or _agents_that_differ([source.setup for source in sources])
        self._searches: dict[int, DivergenceSearch] = {}

    @classmethod
    def live(cls, game: Game, setups: Sequence[Setup]) -> "Comparison":
        """Starts and records a match for each setup. If one cannot start, no recording is kept."""
        with ExitStack() as undo:
            sources = []
            for number, setup in enumerate(setups):
                series = RecordedSeries(game, setup)
                undo.callback(series.discard)
                sources.append(LiveSource(series, number * FRAMES_IN_RECORD // len(setups)))
            undo.pop_all()
        compared = places(game)[0]
        own = [number for number, agent in enumerate(setups[0].agents) if agent.entrant == compared]
        return cls(sources, own if game.crowd else own[:1])

    @property
    def length(self) -> int:
        """The last tick of this round that can be shown so far."""
        playing = [source.last_tick(self.round) for source in self.sources if source.is_playing(self.round)]
        return min(playing) if playing else max(source.last_tick(self.round) for source in self.sources)

    @property
    def played_out(self) -> bool:
        return not any(source.is_playing(self.round) for source in self.sources)

    @property
    def at_end(self) -> bool:
        return self.played_out and self.tick == self.length

    @property
    def has_next_round(self) -> bool:
        return any(source.has(self.round + 1) or source.has_more_rounds for source in self.sources)

    @property
    def divergences(self) -> list[Divergence]:
        """The points in this round at which the matches have decided differently so far, in order."""
        return self._search.found

    @property
    def searched(self) -> int:
        return self._search.searched

    def step(self) -> bool:
        """Moves every match on by one tick. Returns False at the round's end, and while a brain is thinking."""
        ready = [source.play_to(self.round, self.tick + 1) for source in self.sources]
        if not all(ready) or self.tick == self.length:
            return False
        self.tick += 1
        if self.searched == self.tick - 1:
            self.look_ahead(1)
        return True

    def stagger(self, leads: Sequence[int]) -> None:
        """Plays each match some ticks ahead of the clock, so that they do not all decide at the same time."""
        for source, lead in zip(self.sources, leads, strict=True):
            source.play_to(self.round, self.tick + lead)

    def look_ahead(self, ticks: int = LOOK_AHEAD) -> None:
        """Searches further for divergences, as far as every match has been played."""
        if not self.unlike:
            self._search.search(min(self.searched + ticks, self.length))

    def seek(self, tick: int) -> None:
        self.tick = min(max(tick, 0), self.length)

    def next_round(self) -> None:
        """Call this only when the current round is played out."""
        self.round, self.tick = self.round + 1, 0
        for source in self.sources:
            if not source.has(self.round) and source.has_more_rounds:
                source.begin_round()

    def previous_round(self) -> None:
        self.round, self.tick = max(self.round - 1, 0), 0

    def close(self) -> None:
        for source in self.sources:
            source.close()

    @property
    def _search(self) -> DivergenceSearch:
        if self.round not in self._searches:
            self._searches[self.round] = DivergenceSearch(self.sources, self.round, self.agents)
        return self._searches[self.round]


def _difference_at_start(sources: Sequence[MatchSource]) -> str:
    """Says in a sentence why the matches cannot be compared. It is empty if they began alike."""

    def beginning(source: MatchSource) -> dict[str, object]:
        setup, first_round = source.setup, source.moment(0, 0).frame.round
        teams = [agent.team for agent in setup.agents]
        return {
            N_("These matches have different maps"): setup.map,
            N_("These matches have different seeds"): (setup.seed, first_round),
            N_("These matches have different rules"): (setup.rules, source.channels),
            N_("These matches have different seats"): (teams, setup.seats(first_round).tolist()),
        }

    first, *others = map(beginning, sources)
    return next((what for what in first if any(other[what] != first[what] for other in others)), "")


def _agents_that_differ(setups: Sequence[Setup]) -> list[int]:
    """Lists the agents whose brains differ between the setups or, if there are none, all the agents they share."""
    shared = range(min(len(setup.agents) for setup in setups))
    differing = [i for i in shared if any(setup.brain_of(i) != setups[0].brain_of(i) for setup in setups)]
    return differing or list(shared)
