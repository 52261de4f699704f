"""Recorded play as a teacher. People use no skills, so what is learnt from them is raw controls."""

import itertools
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ai.arrays import Floats, Json
from ai.brain import Decision
from ai.controls import BUTTON
from ai.neural import Experience, Model
from ai.neural.agreement import Agreement
from ai.neural.outputs import ActionMap
from games.engine.debug_frame import DebugFrame
from games.engine.errors import InputError
from games.engine.files import inputs
from games.engine.game import Game
from games.engine.replay import Replay, library, records
from games.lab.training.config import RolloutProgress

HELD_OUT = 5  # one round in this many
LEAST_DECISIONS = 20
MOST_DECISIONS = 300_000  # the latest are taken


@dataclass(frozen=True)
class RecordedEpisode:
    """One agent's round: what it sensed at each decision, and what it did until the next."""

    senses: dict[str, Floats]
    decision: Decision  # with a column for each decision, not for each agent

    def __len__(self) -> int:
        return int(self.decision.choices.shape[1])


def is_recording(name: str) -> bool:
    path = Path(name).expanduser()
    if os.path.isdir(path):
        return any(path.glob(f"*{library.SUFFIX}"))
    return path.suffix.lower() == library.SUFFIX or (os.path.isfile(path) and records.has_signature(path))


def read_takes(game: Game, name: str) -> tuple[list[RecordedEpisode], bool]:
    """Of the people in a replay or a folder of them, and True. With no people: of each first agent, and False."""
    path = Path(name).expanduser()
    files = sorted(path.glob(f"*{library.SUFFIX}")) if os.path.isdir(path) else [path]
    inputs.note(*files)
    replays = [replay for replay in map(Replay, files) if replay.setup.game == game.name]
    if not replays:
        raise InputError("{name}: there is no recording of {name2} here", name=name, name2=game.name)
    if not game.vocabulary.controls:
        raise InputError(
            "{name} has no raw controls to learn from a recording; imitate a brain", name=game.name
        )
    people = any(replay.setup_at(-1).humans for replay in replays)
    takes: list[RecordedEpisode] = []
    for replay in sorted(replays, key=lambda replay: replay.recorded, reverse=True):
        if sum(map(len, takes)) < MOST_DECISIONS:
            for agent in replay.setup_at(-1).humans if people else [0]:
                takes += takes_of(game, replay, agent, replay.setup.taken_over or 0)
    if (count := sum(map(len, takes))) < LEAST_DECISIONS:
        raise InputError(
            "{name}: {count} decisions are too few to learn from; play a whole round", name=name, count=count
        )
    return takes, people


def takes_of(game: Game, replay: Replay, agent: int, first_frame: int = 0) -> list[RecordedEpisode]:
    moments = map(replay.moment, range(first_frame, len(replay)))
    rounds = itertools.groupby(moments, key=lambda moment: moment.frame.round)
    return [take for _, part in rounds if (take := _take(game, replay, list(part), agent))]


def _take(game: Game, replay: Replay, moments: Sequence[DebugFrame], agent: int) -> RecordedEpisode | None:
    # A frame holds the senses and the commands that led to it.
    starts = [i + 1 for i, moment in enumerate(moments[:-1]) if agent in moment.deciding]
    if not starts:
        return None
    senses = np.array([moments[i].frame.senses[agent] for i in starts], np.float32)
    ticks = int(np.median(np.diff(starts))) if len(starts) > 1 else 1
    commands = np.array([moment.frame.commands[agent] for moment in moments])
    rows = np.minimum(np.add.outer(starts, range(ticks)), len(moments) - 1)
    held = commands[rows]  # [decision, tick, control]
    decision = Decision(game.vocabulary, len(starts))
    for name, lever in game.vocabulary.controls.items():
        settings = held[:, :, game.controls.index(name)] / lever.steps
        decision.controls[name] = settings.max(axis=1) if lever == BUTTON else settings.mean(axis=1)
    return RecordedEpisode(dict(zip(replay.senses, senses.T, strict=True)), decision)


def as_experience(game: Game, takes: Sequence[RecordedEpisode], model: Model) -> Experience:
    if any(output.skills for output in model.outputs):
        raise InputError("a recording teaches raw controls, not skills: the spec needs `outputs: controls`")
    wiring, episodes = ActionMap(model.outputs, game.vocabulary), []
    for take in takes:
        if missing := [name for name in model.spec.inputs if name not in take.senses]:
            raise InputError(
                "a recording was made before there was a sense {missing!r}; leave that input out",
                missing=missing[0],
            )
        senses = np.array([take.senses[name] for name in model.spec.inputs]).T
        episodes.append(Experience.watched(senses, wiring.actions(take.decision)))
    return Experience.joined(episodes)


class Recordings:
    """Supplies the same lessons again and again, and scores the network on rounds that are kept from it."""

    def __init__(
        self, game: Game, takes: Sequence[RecordedEpisode], model: Model, to_beat: Model | None
    ) -> None:
        whole = as_experience(game, takes, model)
        if len(takes) > 1:
            kept = np.repeat(np.arange(len(takes)) % HELD_OUT == 1, list(map(len, takes)))
        else:  # the end of the only round
            kept = np.arange(len(whole)) >= len(whole) - len(whole) // HELD_OUT
            whole.last[kept.argmax() - 1] = True
        self._lessons, self._held_out = whole[~kept], whole[kept]
        self._best = (self.agreement(to_beat).exact, to_beat) if to_beat else (-1.0, model)

    @contextmanager
    def running(self, jobs: int) -> Iterator[None]:
        yield

    def typical(self, model: Model) -> Experience:
        return self._lessons

    def take(self, model: Model) -> tuple[Experience, Json]:
        return self._lessons.seen_by(model), {"imitation": self.agreement(model).exact}

    def result(self, latest: Model) -> Model:
        """The best so far: on so little data, a network soon starts to learn it by heart."""
        self._best = max(self._best, (self.agreement(latest).exact, latest), key=lambda pair: pair[0])
        return self._best[1]

    def to_resume_from(self) -> RolloutProgress:
        return RolloutProgress()

    def agreement(self, model: Model) -> Agreement:
        return Agreement.of(model.outputs, self._held_out.seen_by(model))
