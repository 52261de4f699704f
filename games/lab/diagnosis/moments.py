"""Records a replay for each finding, with a bookmark at the moment that shows it."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ai.messages import N_
from games.engine.brains.kind import Part
from games.engine.brains.registry import kind_of
from games.engine.brains.seating import brain_controllers
from games.engine.game import Game
from games.engine.match import Match
from games.engine.python import output_relay
from games.engine.python.limits import Limits
from games.engine.replay.bookmarks import Bookmark, with_bookmark
from games.engine.session.results import play_chunk
from games.engine.setup import Setup, with_brain
from games.lab.diagnosis.findings import Finding
from games.lab.diagnosis.observer import When
from games.lab.executors import game_in_worker, version_of
from games.lab.experiment import Candidate, Experiment


class Moment(NamedTuple):
    """It has either a `when`, or a changed brain, and is then the first decision that the change alters."""

    setup: Setup
    round: int
    when: When | Candidate
    part: Part | None = None


class Illustrated(NamedTuple):
    finding: Finding
    moment: Moment | None = None


@dataclass(frozen=True)
class _Recording:
    """A task for a worker: one round, and the moments to find in it."""

    game: str
    version: str
    limits: Limits
    place: int  # of the brain in the setup
    moments: list[Illustrated]


def record_moments(experiment: Experiment, illustrated: Sequence[Illustrated]) -> dict[int, bytes]:
    """Returns each replay by the number of its finding. A round is played once, however many findings it shows."""
    game, by_round = experiment.game, dict[tuple[object, ...], list[int]]()
    for number, (_, moment) in enumerate(illustrated):
        if moment:
            by_round.setdefault((moment.setup.entrants, moment.setup.seed, moment.round), []).append(number)
    tasks = [
        _Recording(
            game.reference,
            version_of(game),
            Limits.current(),
            own_place(experiment),
            [illustrated[n] for n in numbers],
        )
        for numbers in by_round.values()
    ]
    recorded = zip(by_round.values(), experiment.runner.in_order(_record, tasks), strict=True)
    return {
        number: replay
        for numbers, replays in recorded
        for number, replay in zip(numbers, replays, strict=True)
    }


def own_place(experiment: Experiment) -> int:
    """Finds the brain among those of a setup. It may have the same name as its rival, and even be equal to it."""
    setup, _ = experiment.round_of(experiment.brain, experiment.seed, 1, 0)
    return next(place for place, brain in enumerate(setup.brains) if brain is experiment.brain)


@output_relay.muted()
def _record(task: _Recording) -> list[bytes]:
    game = game_in_worker(task.game, task.version)
    with task.limits.imposed():
        return list(_bookmarked(game, task))


def _bookmarked(game: Game, task: _Recording) -> Iterator[bytes]:
    replay = b""
    for finding, moment in task.moments:
        assert moment
        rounds, when, title = range(moment.round, moment.round + 1), moment.when, N_("An example")
        if not replay:
            with tempfile.TemporaryDirectory() as folder:
                play_chunk(game.reference, moment.setup, rounds, path := Path(folder, "round.replay"))
                replay = path.read_bytes()
        if isinstance(when, Candidate):
            title = N_("Here the change would first make a difference")
            when = _first_difference(game, moment.setup, rounds, task.place, when)
        yield with_bookmark(replay, Bookmark(when.frame, when.agent, title, finding.text, moment.part))


def _first_difference(game: Game, setup: Setup, rounds: range, place: int, changed: Candidate) -> When:
    """Plays the round with and without the change, side by side."""
    agents = [number for number, agent in enumerate(setup.agents) if agent.brain == place]

    def start(brain: Candidate) -> Match:
        match = Match(game, with_brain(setup, place, brain.brain), rounds)
        by_row = {name: np.array([value]) for name, value in brain.values.items()}
        own = kind_of(brain.brain).controller(game, brain.brain, agents, match.setup, rounds, by_row)
        others = brain_controllers(game, match.setup, rounds, skip=agents)
        match.controllers = sorted([own, *others], key=lambda each: setup.agents[each.agents[0]].brain)
        return match

    with closing(start(Candidate(setup.brains[place]))) as old, closing(start(changed)) as new:
        while not (old.finished or new.finished):
            old.step(wait=True)
            new.step(wait=True)
            differs = (old.choices != new.choices).any(axis=0) | (old.commands != new.commands).any(axis=2)
            if differs[0, agents].any():
                return When(old.tick, agents[int(differs[0, agents].argmax())])
    return When(1, agents[0])
