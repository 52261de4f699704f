"""Seats a brain against its rivals, and divides its variants' rounds into batches.

Every variant plays the very rounds that `match` plays with the same seed. Such *paired* rounds show a
small difference much sooner than separate samples do.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ai.arrays import Floats, Mask
from ai.rng import CounterRng
from games.engine import names
from games.engine.brains.bundling import bundled
from games.engine.brains.loading import load_brain
from games.engine.brains.parameters import with_values
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.faults import Fault
from games.engine.game import Game
from games.engine.lineups import split_team
from games.engine.match import Match
from games.engine.python.limits import Limits
from games.engine.session.requests import build_setup, fresh_seed, seated_rivals
from games.engine.setup import BrainFile, Request, Setup, with_brain
from games.engine.system.workers import JobRunner
from games.lab.executors import runner_for, version_of
from games.lab.experiment.batch import Batch, Candidate, Observer, play
from games.lab.experiment.options import Options
from games.lab.sparring.partner import ready_brains

_SUBJECT = "<subject>"  # it marks the brain's seat in a line-up


@dataclass(frozen=True)
class Results:
    """Each array is [candidate, round]. The rounds against the first rival come first."""

    wins: Mask
    scores: Floats
    rewards: Floats  # as training counts them; they can tell a near miss from a rout
    faults: Mask
    merits: Floats  # what counts: a win where the seats are rivals, and else the score
    observations: list[list[Any]]
    first_fault: Fault | None


@dataclass(frozen=True)
class Experiment:
    game: Game
    brain: BrainFile
    seed: int
    setups: tuple[Setup, ...]  # one for each rival
    runner: JobRunner
    jobs: int

    @property
    def rivals(self) -> list[str]:
        """It is empty where a brain plays alone."""
        others = ([name for name in setup.entrants if name != _SUBJECT] for setup in self.setups)
        return [entrants[-1] for entrants in others if entrants]

    def seed_for(self, *purpose: int) -> int:
        """Derives a seed. Those for different purposes give unrelated rounds."""
        return int(CounterRng.seeded(self.seed, *purpose, np.arange(1)).keys[0] >> np.uint64(24))

    def rounds_each(self, rounds: int) -> int:
        """Shares rounds among the rivals. Where seats rotate, it rounds up so that each seat is as common."""
        cycle = len(self.setups[0].entrants) if self.game.rivals else 1
        return cycle * math.ceil(rounds / len(self.setups) / cycle)

    def round_of(self, brain: BrainFile, seed: int, rounds: int, column: int) -> tuple[Setup, int]:
        """Returns the match, and the number of the round in it, behind one column of the results of `play`."""
        rival, number = divmod(column, self.rounds_each(rounds))
        setup = self.setups[rival]
        entrants = tuple(brain.name if name == _SUBJECT else name for name in setup.entrants)
        return replace(with_brain(setup, _place(setup), brain), seed=seed, entrants=entrants), number

    def play(
        self,
        candidates: Sequence[Candidate],
        seed: int,
        rounds: int,
        observe: Callable[[Match, list[int]], Observer] | None = None,
        on_batch: Callable[[int], object] = lambda rounds_played: None,
    ) -> Results:
        """Plays each candidate for about `rounds` rounds. The results do not depend on the number of jobs.

        `observe(match, agents)` makes an observer for each batch, and must be picklable. The candidates'
        values must be ones that their brains take.
        """
        each, built = self.rounds_each(rounds), [self._built(candidate) for candidate in candidates]
        places, batches = [], []
        for rival, numbers, part in self._divide(built, each):
            brains = list({built[n].brain.source: built[n].brain for n in numbers}.values())
            sources = [brain.source for brain in brains]
            rows = [(sources.index(built[n].brain.source), dict(built[n].values)) for n in numbers]
            setup, game = replace(self.setups[rival], seed=seed), self.game
            batches.append(
                Batch(
                    game.reference,
                    version_of(game),
                    setup,
                    _place(setup),
                    brains,
                    rows,
                    part,
                    Limits.current(),
                    observe,
                )
            )
            places.append(np.ix_(numbers, rival * each + np.array(part)))

        shape = (len(candidates), each * len(self.setups))
        types = {"wins": bool, "scores": float, "rewards": float, "faults": bool}
        arrays: dict[str, Any] = {name: np.zeros(shape, kind) for name, kind in types.items()}
        observations, first_fault, done = np.empty(shape, object), None, 0
        for (numbers, columns), parts in zip(places, self.runner.in_order(play, batches), strict=True):
            for name, array in arrays.items():
                played = np.concatenate([getattr(part, name) for part in parts])
                array[numbers, columns] = played.reshape(numbers.size, -1)
            seen = (each for part in parts for each in part.observations)
            for place, observation in zip(itertools.product(numbers.flat, columns.flat), seen, strict=False):
                observations[place] = observation
            first_fault = first_fault or next(filter(None, (part.first_fault for part in parts)), None)
            on_batch(done := done + numbers.size * columns.size)
        merits = arrays["wins"].astype(float) if self.game.rivals else arrays["scores"]
        return Results(**arrays, merits=merits, observations=observations.tolist(), first_fault=first_fault)

    def _built(self, candidate: Candidate) -> Candidate:
        """Writes into the brain those values that cannot differ from row to row, such as a trait's."""
        table = candidate.brain.outline.get("parameters", {})
        fixed = {name: value for name, value in candidate.values.items() if table[name].get("fixed")}
        free = {name: value for name, value in candidate.values.items() if name not in fixed}
        return Candidate(with_values(self.game, candidate.brain, fixed), free) if fixed else candidate

    def _divide(self, candidates: Sequence[Candidate], rounds: int) -> Iterator[tuple[int, list[int], range]]:
        """Yields each batch's rival, candidates and rounds."""
        groups: dict[object, list[int]] = {}
        for number, (brain, _) in enumerate(candidates):
            groups.setdefault(
                repr(brain.traits) if kind_of(brain).shares_batches else brain.source, []
            ).append(number)
        for rival, setup in enumerate(self.setups):
            others = [brain for brain in setup.brains if brain.name != _SUBJECT]
            size = self.game.batch_size
            if not any(
                kind_of(brain).batch_size_matters for brain in (*others, *(c.brain for c in candidates))
            ):
                share = math.ceil(len(candidates) * rounds * len(self.setups) / self.jobs)
                turns = math.ceil(share / (self.game.tournament_batch_size or size))  # batches for each job
                size = max(math.ceil(share / turns), size // 2)
            cycle = self.rounds_each(1)
            length = min(rounds, max(size - size % cycle, cycle))
            for numbers, start in itertools.product(groups.values(), range(0, rounds, length)):
                part = range(start, min(start + length, rounds))
                count = min(len(numbers), math.ceil(len(numbers) * len(part) / size))
                yield from ((rival, some.tolist(), part) for some in np.array_split(numbers, count))


@contextmanager
def open_experiment(options: Options) -> Iterator[Experiment]:
    brain, setups = prepare(options)
    with runner_for(options.jobs, options.cluster) as runner:
        jobs = runner.capacity() if options.cluster else options.jobs
        yield Experiment(options.game, brain, setups[0].seed, setups, runner, jobs)


def prepare(options: Options) -> tuple[BrainFile, tuple[Setup, ...]]:
    """Reads and checks every file. It returns the brain, and the match with each rival."""
    game = options.game
    name, *rivals = names.typed(game, [options.brain, *options.against])
    if name not in options.ready and len(split_team(name)) > 1:
        raise InputError("name one brain, not the team {name!r}", name=name)
    ready = {**ready_brains(game, [name, *rivals]), **options.ready}
    brain = bundled(ready.get(name) or load_brain(game, name))
    seed = fresh_seed() if options.seed is None else options.seed
    ready[_SUBJECT] = BrainFile(_SUBJECT, "placeholder")
    seated: Sequence[str | None] = seated_rivals(game, rivals, ready)
    setups = []
    for lineup in dict.fromkeys(_lineup(game, brain, rival) for rival in seated or [None]):
        setup = build_setup(game, Request(lineup, options.map, seed, options.rules), ready)
        if brain.is_person or setup.humans:
            raise InputError("`human` needs a window: use `play`, or name a brain")
        setups.append(replace(setup, brains=tuple(map(bundled, setup.brains))))
    return brain, tuple(setups)


def _lineup(game: Game, brain: BrainFile, rival: str | None) -> tuple[str, ...]:
    """A brain whose traits give it another role, such as a squad's player, takes that seat."""
    lineups = game.lineups
    lineup = list(lineups.facing(_SUBJECT, rival or lineups.builtin(lineups.first_opponent)))
    usual = lineup.index(_SUBJECT)
    seat = next((n for n in (usual, *range(len(lineup))) if lineups.allows(n, brain.traits)), usual)
    if seat != usual:
        lineup[usual] = (seat == len(lineup) - 1 and rival) or lineups.builtin(lineups.default[usual])
        lineup[seat] = _SUBJECT
    return tuple(lineup)


def _place(setup: Setup) -> int:
    return [brain.name for brain in setup.brains].index(_SUBJECT)
