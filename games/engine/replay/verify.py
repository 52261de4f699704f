"""Simulates a recording again from its commands, and compares."""

import dataclasses
import json
from dataclasses import dataclass

import numpy as np

from ai.schema import DefinitionError
from games.engine.frame import Frame, Snapshot
from games.engine.game import Game, World
from games.engine.replay.codec import to_json
from games.engine.replay.reader import Replay


@dataclass(frozen=True)
class Difference:
    round: int
    tick: int
    what: str


def first_difference(game: Game, replay: Replay) -> Difference | None:
    world: World | None = None
    for index, frame in enumerate(replay):
        if frame.tick == 0 or world is None:
            try:
                world = game.create(replay.setup, range(frame.round, frame.round + 1))
            except DefinitionError as error:
                return Difference(frame.round, 0, f"the stored rules or map ({error.message})")
        elif frame.commands.shape[-1] != len(game.controls):
            return Difference(frame.round, frame.tick, "the layout of commands")
        else:
            world.step(frame.commands[None].copy())
        what = _compare(world.snapshot(0), frame)
        if not what and index in replay.checksums and replay.checksums[index] != world.checksum(0):
            what = "the checksum"
        if not what and frame.round < len(replay.outcomes) and _ends_round(replay, index):
            stored = dataclasses.asdict(replay.outcomes[frame.round])
            if not world.finished()[0] or json.loads(to_json(world.outcome(0))) != stored:
                what = "the result"
        if what:
            return Difference(frame.round, frame.tick, what)
    return None


def _ends_round(replay: Replay, index: int) -> bool:
    return index == len(replay) - 1 or replay[index + 1].tick == 0


def _compare(simulated: Snapshot, recorded: Frame) -> str | None:
    for name, values in recorded.arrays.items():
        if name not in simulated.arrays or not np.array_equal(simulated.arrays[name], values, equal_nan=True):
            return repr(name)
    return "the events" if to_json(simulated.events) != to_json(recorded.events) else None
