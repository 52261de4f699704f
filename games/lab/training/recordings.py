"""Uses recorded play as a teacher. People use no skills, so a network learns raw controls from them."""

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
from ai.messages import N_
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


def read_episodes(game: Game, name: str) -> tuple[list[RecordedEpisode], bool]:
    """Reads a replay or a folder of them. It also says whether a person played; if not, it reads the first agent."""
    path = Path(name).expanduser()
    files = sorted(path.glob(f"*{library.SUFFIX}")) if os.path.isdir(path) else [path]
    inputs.note(*files)
    replays = [replay for replay in map(Replay, files) if replay.setup.game == game.name]
    if not replays:
        raise InputError("{name}: there is no recording of {game} here", name=name, game=game.name)
    if not game.vocabulary.controls:
        problem = N_("{name} has no raw controls to learn from a recording; imitate a brain")
        raise InputError(problem, name=game.name)
    people = any(replay.setup_at(-1).humans for replay in replays)
    episodes: list[RecordedEpisode] = []
    for replay in sorted(replays, key=lambda replay: replay.recorded, reverse=True):
        if sum(map(len, episodes)) < MOST_DECISIONS:
            for agent in replay.setup_at(-1).humans if people else [0]:
                episodes += episodes_of(game, replay, agent, replay.setup.taken_over or 0)
    if (count := sum(map(len, episodes))) < LEAST_DECISIONS:
        problem = N_("{name}: {count} decisions are too few to learn from; play a whole round")
        raise InputError(problem, name=name, count=count)
    return episodes, people


def episodes_of(game: Game, replay: Replay, agent: int, first_frame: int = 0) -> list[RecordedEpisode]:
    moments = map(replay.moment, range(first_frame, len(replay)))
    rounds = itertools.groupby(moments, key=lambda moment: moment.frame.round)
    return [episode for _, part in rounds if (episode := _episode(game, replay, list(part), agent))]


def _episode(game: Game, replay: Replay, moments: Sequence[DebugFrame], agent: int) -> RecordedEpisode | None:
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
    for name, control_range in game.vocabulary.controls.items():
        settings = held[:, :, game.controls.index(name)] / control_range.steps
        decision.controls[name] = settings.max(axis=1) if control_range == BUTTON else settings.mean(axis=1)
    return RecordedEpisode(dict(zip(replay.senses, senses.T, strict=True)), decision)


def as_experience(game: Game, episodes: Sequence[RecordedEpisode], model: Model) -> Experience:
    if any(output.skills for output in model.outputs):
        raise InputError("a recording teaches raw controls, not skills: the spec needs `outputs: controls`")
    action_map, parts = ActionMap(model.outputs, game.vocabulary), []
    for episode in episodes:
        if missing := [name for name in model.spec.inputs if name not in episode.senses]:
            problem = N_("a recording was made before there was a sense {missing!r}; leave that input out")
            raise InputError(problem, missing=missing[0])
        senses = np.array([episode.senses[name] for name in model.spec.inputs]).T
        parts.append(Experience.watched(senses, action_map.actions(episode.decision)))
    return Experience.joined(parts)


class Recordings:
    """Supplies the same examples again and again, and scores the network on rounds that it never learns from."""

    def __init__(
        self, game: Game, episodes: Sequence[RecordedEpisode], model: Model, to_beat: Model | None
    ) -> None:
        whole = as_experience(game, episodes, model)
        if len(episodes) > 1:
            kept = np.repeat(np.arange(len(episodes)) % HELD_OUT == 1, list(map(len, episodes)))
        else:  # the end of the only round
            kept = np.arange(len(whole)) >= len(whole) - len(whole) // HELD_OUT
            whole.last[kept.argmax() - 1] = True
        self._examples, self._held_out = whole[~kept], whole[kept]
        self._best = (self.agreement(to_beat).exact, to_beat) if to_beat else (-1.0, model)

    @contextmanager
    def running(self, jobs: int) -> Iterator[None]:
        yield

    def typical(self, model: Model) -> Experience:
        return self._examples

    def next_batch(self, model: Model) -> tuple[Experience, Json]:
        return self._examples.as_played_by(model), {"imitation": self.agreement(model).exact}

    def result(self, latest: Model) -> Model:
        """Returns the best network so far. With so little data, later ones often overfit."""
        self._best = max(self._best, (self.agreement(latest).exact, latest), key=lambda pair: pair[0])
        return self._best[1]

    def to_resume_from(self) -> RolloutProgress:
        return RolloutProgress()

    def agreement(self, model: Model) -> Agreement:
        return Agreement.of(model.outputs, self._held_out.as_played_by(model))
