"""A replay as a table, with a row for each agent in each frame."""

import itertools
from collections.abc import Callable, Iterator
from pathlib import Path

from games.engine.brains.registry import kind_of
from games.engine.game import Game
from games.engine.replay import Replay
from games.lab.spreadsheet import csv_text

_LEADING = ("seconds", "round", "tick", "agent", "team", "brain", "state", "why", "events")


def write_csv(game: Game, replay: Replay, frames: range, out: Path, report: Callable[[float], None]) -> None:
    arrays = [name for name in game.presentation.agent_arrays if name in replay[frames[0]].arrays]
    with out.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.write(csv_text([_heading(game, replay, frames[0], arrays)]))
        for done, index in enumerate(frames):
            report(done / len(frames))
            file.write(csv_text(_rows(replay, index, arrays)))


def _heading(game: Game, replay: Replay, index: int, arrays: list[str]) -> list[str]:
    frame = replay[index]
    controls = game.controls
    if len(controls) != frame.commands.shape[1]:  # it was recorded by another version
        controls = tuple(map(str, range(frame.commands.shape[1])))
    return [
        *_LEADING,
        *(name + axis for name in arrays for axis in ([""] if frame[name].ndim == 1 else ["_x", "_y"])),
        *(f"skill.{channel}" for channel in replay.channels),
        *(f"command.{control}" for control in controls),
        *(f"sense.{sense}" for sense in replay.senses),
    ]


def _rows(replay: Replay, index: int, arrays: list[str]) -> Iterator[list[object]]:
    moment = replay.moment(index)
    frame, setup = moment.frame, moment.setup
    seconds = round(index / replay.ticks_per_second, 3)
    for agent, thoughts in enumerate(frame.thoughts):
        choices = zip(replay.channels.values(), frame.choices[agent].tolist(), strict=True)
        yield [
            seconds,
            frame.round + 1,
            frame.tick,
            agent + 1,
            setup.agents[agent].team + 1,
            setup.brain_of(agent).name,
            " > ".join(kind_of(setup.brain_of(agent)).active_path(thoughts)),
            thoughts.get("why", ""),
            " ".join(event.kind for event in frame.events if event.agent == agent),
            *itertools.chain.from_iterable(frame[name][agent].ravel().tolist() for name in arrays),
            *(skills[choice - 1] if choice else "" for skills, choice in choices),
            *frame.commands[agent].tolist(),
            *(frame.senses[agent].tolist() if frame.has_sensed(agent) else [""] * len(replay.senses)),
        ]
