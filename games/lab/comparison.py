"""Side by side: matches on one seed and one clock that differ in one brain."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.lineups import split_team
from games.engine.names import builtin_map
from games.engine.replay.frame_blocks import FRAMES_IN_RECORD
from games.engine.session.requests import arrange, fresh_seed, load_map, usual_lineup
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request, Setup
from games.lab.divergence import Divergence, DivergenceSearch
from games.lab.match_source import LiveSource, MatchSource
from games.lab.sparring.partner import ready_brains

LEAST_PANES, MOST_PANES = 2, 4
LOOK_AHEAD = 30  # ticks searched at a time, since a recording has to unpack them
_VACANT = "<compared>"


@dataclass(frozen=True)
class Question:
    """A comparison as someone asked for it. The game fills in what is left out."""

    brains: tuple[str, ...] = ()  # one for each pane
    against: str | None = None  # their rival or, where they are not rivals, their partner
    map: str | None = None
    seed: int | None = None
    rules: str | None = None


def places(game: Game) -> tuple[int, int]:
    """The entrant that differs from pane to pane, and the one that it plays against or beside."""
    compared = game.lineups.preview(_VACANT).index(_VACANT)
    return compared, int(compared == 0)


def usual_company(game: Game) -> str | None:
    """None in a game that a brain plays alone."""
    names = game.lineups.preview(_VACANT)
    if game.lineups.compared_against:
        return game.lineups.builtin(game.lineups.compared_against)
    return names[places(game)[1]] if len(names) > 1 else None


def usual_brains(game: Game) -> tuple[str, ...]:
    return tuple(map(game.lineups.builtin, game.lineups.compared or game.lineups.default))


def arrange_panes(game: Game, question: Question) -> list[Setup]:
    brains = question.brains or usual_brains(game)
    if not LEAST_PANES <= len(brains) <= MOST_PANES:
        raise InputError(
            "side by side takes {least_panes} to {limit} brains, not {count}",
            least_panes=LEAST_PANES,
            limit=MOST_PANES,
            count=len(brains),
        )
    if teams := [name for name in brains if len(split_team(name)) > 1]:
        raise InputError("side by side compares single brains, not a team such as {team!r}", team=teams[0])
    map_file = load_map(game, question.map or builtin_map(game))
    seed = fresh_seed() if question.seed is None else question.seed
    compared, company = places(game)
    names = usual_lineup(game, map_file)
    if other := question.against or usual_company(game):
        for place in range(len(names)) if game.rivals else [company]:
            names[place : place + 1] = [other]
    setups = []
    for brain in brains:
        names[compared] = brain
        request = Request(tuple(names), map_file, seed, question.rules)
        setups.append(arrange(game, request, ready_brains(game, names)))
    if any(setup.humans for setup in setups):
        raise InputError("a person cannot play in several panes at once: side by side is for brains")
    return setups


class Comparison:
    """Reels in lockstep. One whose round ends early holds its last frame until all have ended.

    `agents` are those whose decisions are compared. By default they are those whose brains differ.
    """

    def __init__(self, reels: Sequence[MatchSource], agents: Sequence[int] = ()) -> None:
        self.reels = reels
        self.round = self.tick = 0
        self.unlike = _unlike(reels)
        self.agents = agents or _recast_agents([reel.setup for reel in reels])
        self._searches: dict[int, DivergenceSearch] = {}

    @classmethod
    def live(cls, game: Game, setups: Sequence[Setup]) -> "Comparison":
        """Of what `arrange_panes` gave. Each is recorded; if one cannot start, none is."""
        with ExitStack() as undo:
            reels = []
            for number, setup in enumerate(setups):
                series = RecordedSeries(game, setup)
                undo.callback(series.discard)
                reels.append(LiveSource(series, number * FRAMES_IN_RECORD // len(setups)))
            undo.pop_all()
        compared = places(game)[0]
        own = [number for number, agent in enumerate(setups[0].agents) if agent.entrant == compared]
        return cls(reels, own if game.crowd else own[:1])

    @property
    def length(self) -> int:
        """The last tick of this round that can be shown so far."""
        playing = [reel.last_tick(self.round) for reel in self.reels if reel.is_playing(self.round)]
        return min(playing) if playing else max(reel.last_tick(self.round) for reel in self.reels)

    @property
    def played_out(self) -> bool:
        """This round will get no longer."""
        return not any(reel.is_playing(self.round) for reel in self.reels)

    @property
    def at_end(self) -> bool:
        return self.played_out and self.tick == self.length

    @property
    def has_next_round(self) -> bool:
        return any(reel.has(self.round + 1) or reel.has_more_rounds for reel in self.reels)

    @property
    def partings(self) -> list[Divergence]:
        """Those of this round that have been found so far, the first first."""
        return self._search.found

    @property
    def searched(self) -> int:
        return self._search.searched

    def step(self) -> bool:
        """Moves every reel on by one tick. False at the round's end, and while any brain still thinks."""
        ready = [reel.play_to(self.round, self.tick + 1) for reel in self.reels]
        if not all(ready) or self.tick == self.length:
            return False
        self.tick += 1
        if self.searched == self.tick - 1:
            self.look_ahead(1)
        return True

    def stagger(self, leads: Sequence[int]) -> None:
        """Plays each reel so many ticks past the clock, so that they do not all decide at the same time."""
        for reel, lead in zip(self.reels, leads, strict=True):
            reel.play_to(self.round, self.tick + lead)

    def look_ahead(self, ticks: int = LOOK_AHEAD) -> None:
        """Searches on for partings, as far as every reel has been played."""
        if not self.unlike:
            self._search.search(min(self.searched + ticks, self.length))

    def seek(self, tick: int) -> None:
        self.tick = min(max(tick, 0), self.length)

    def next_round(self) -> None:
        """Only once this one is played out."""
        self.round, self.tick = self.round + 1, 0
        for reel in self.reels:
            if not reel.has(self.round) and reel.has_more_rounds:
                reel.begin_round()

    def previous_round(self) -> None:
        self.round, self.tick = max(self.round - 1, 0), 0

    def close(self) -> None:
        for reel in self.reels:
            reel.close()

    @property
    def _search(self) -> DivergenceSearch:
        if self.round not in self._searches:
            self._searches[self.round] = DivergenceSearch(self.reels, self.round, self.agents)
        return self._searches[self.round]


def _unlike(reels: Sequence[MatchSource]) -> str:
    """What keeps their decisions from being compared, in a sentence. Empty if they began alike."""

    def beginning(reel: MatchSource) -> dict[str, object]:
        setup, first_round = reel.setup, reel.moment(0, 0).frame.round
        return {
            N_("These matches have different maps"): setup.map,
            N_("These matches have different seeds"): (setup.seed, first_round),
            N_("These matches have different rules"): (setup.rules, reel.channels),
            N_("These matches have different seats"): (
                [agent.team for agent in setup.agents],
                setup.seats(first_round).tolist(),
            ),
        }

    first, *others = map(beginning, reels)
    return next((what for what in first if any(other[what] != first[what] for other in others)), "")


def _recast_agents(setups: Sequence[Setup]) -> list[int]:
    """Those that have another brain from one setup to the next. Failing that, all that they share."""
    shared = range(min(len(setup.agents) for setup in setups))
    recast = [i for i in shared if any(setup.brain_of(i) != setups[0].brain_of(i) for setup in setups)]
    return recast or list(shared)
