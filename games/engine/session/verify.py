"""Simulates a recording again from its commands, and compares."""

import dataclasses
from dataclasses import dataclass

import numpy as np

from ai.schema import DefinitionError
from games.engine.frame import Frame, Snapshot
from games.engine.game import Game
from games.engine.replay.reader import Replay
from games.engine.stored_json import from_json, to_json
from games.engine.world import Outcome, World


@dataclass(frozen=True)
class Difference:
    round: int
    tick: int
    what: str


def first_difference(game: Game, replay: Replay) -> Difference | None:
    world: World | None = None
    wins, ends = [0] * replay.setup.teams, set(replay.round_ends)
    outcomes = iter(replay.outcomes)
    for index, frame in enumerate(replay):
        if frame.tick == 0 or world is None:
            try:
                world = game.create(replay.setup, range(frame.round, frame.round + 1))
            except DefinitionError as error:
                return Difference(frame.round, 0, f"the stored rules or map ({error.message})")
        elif frame.commands.shape[-1] != len(game.controls):
            return Difference(frame.round, frame.tick, "the layout of commands")
        else:
            for command in frame.directions:
                world.apply_world_command(0, command)
            world.step(frame.commands[None].copy())
        what = mismatch(world, replay, index)
        if not what and index in ends:
            stored = next(outcomes)
            if not world.finished()[0] or not _same_outcome(world.outcome(0), stored):
                what = "the result"
            wins = [count + (team == stored.winner) for team, count in enumerate(wins)]
        if not what and not _bookkeeping_holds(replay, index, world, wins):
            what = "the tally of rounds"
        if what:
            return Difference(frame.round, frame.tick, what)
    if next(outcomes, None):
        return Difference(replay[-1].round, replay[-1].tick, "the number of results")
    return None


def mismatch(world: World, replay: Replay, index: int) -> str | None:
    """Says what differs between the world and a recorded frame, if anything does."""
    if what := _compare(world.snapshot(0), replay[index]):
        return what
    stored = replay.checksums.get(index)
    return None if stored is None or stored == world.checksum(0) else "the checksum"


def _bookkeeping_holds(replay: Replay, index: int, world: World, wins: list[int]) -> bool:
    """Checks the score, and that every round has its result unless the recording was cut short."""
    last = index == len(replay) - 1
    if last and not replay.complete and world.finished()[0]:
        return True  # it may have been cut between the frame and its result
    if (replay.complete if last else replay[index + 1].tick == 0) and index not in replay.round_ends:
        return False
    return list(replay[index].wins) == wins


def _same_outcome(simulated: Outcome, stored: Outcome) -> bool:
    """A game may have gained stats since the recording, so only those that were stored are compared."""
    names = {name for stats in stored.agent_stats for name in stats}
    known = [{name: stats[name] for name in stats if name in names} for stats in simulated.agent_stats]
    return bool(
        from_json(to_json(dataclasses.replace(simulated, agent_stats=known))) == dataclasses.asdict(stored)
    )


def _compare(simulated: Snapshot, recorded: Frame) -> str | None:
    for name, values in recorded.arrays.items():
        again, is_numeric = simulated.arrays.get(name), values.dtype.kind in "biuf"
        if again is None or not is_numeric or not np.array_equal(again, values, equal_nan=True):
            return repr(name)
    events = simulated.events
    if all(event.by < 0 for event in recorded.events):  # the events of 1.0.0 do not say who caused them
        events = tuple(event._replace(by=-1) for event in events)
    same_events = from_json(to_json(events)) == from_json(to_json(recorded.events))
    return None if same_events else "the events"
