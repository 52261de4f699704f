"""A replay as a table, with a row for each agent in each frame."""

import itertools
from collections.abc import Callable, Iterator
from pathlib import Path

from ai.arrays import Json
from games.engine.brains.registry import kind_of
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.setup import BrainFile
from games.lab.spreadsheet import csv_text

_LEADING = ("seconds", "round", "tick", "agent", "team", "brain", "state", "why", "events")


class _Reasons:
    """Puts decisions into words. It remembers each agent's latest, since many frames share one decision."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._latest: dict[int, tuple[object, str]] = {}

    def of(self, agent: int, brain: BrainFile, thoughts: Json, senses: list[float], used: list[str]) -> str:
        kind = kind_of(brain)
        if not senses or kind.active_path(thoughts):  # a brain with states says itself why it entered them
            return str(thoughts.get("why", ""))
        if self._latest.get(agent, [None])[0] != (decision := (brain.source, thoughts, used)):
            # With no skill in use, it explains why it used none.
            skills = [[skill] for skill in used if skill] or [
                [*itertools.chain(*self._replay.channels.values())]
            ]
            values = dict(zip(self._replay.senses, senses, strict=True))
            sentences = kind.explain(thoughts, brain.outline, values, skills)
            self._latest[agent] = decision, ". ".join(filter(None, sentences))
        return self._latest[agent][1]


def write_csv(game: Game, replay: Replay, frames: range, out: Path, report: Callable[[float], None]) -> None:
    arrays = [name for name in game.presentation.agent_arrays if name in replay[frames[0]].arrays]
    with out.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.write(csv_text([_heading(game, replay, frames[0], arrays)]))
        reasons = _Reasons(replay)
        for done, index in enumerate(frames):
            report(done / len(frames))
            file.write(csv_text(_rows(replay, index, arrays, reasons)))


def _heading(game: Game, replay: Replay, index: int, arrays: list[str]) -> list[str]:
    frame = replay[index]
    controls = game.controls[: frame.commands.shape[1]]  # a game adds new controls at the end
    if len(controls) != frame.commands.shape[1]:  # it was recorded by a later version
        controls = tuple(map(str, range(frame.commands.shape[1])))
    return [
        *_LEADING,
        *(name + axis for name in arrays for axis in ([""] if frame[name].ndim == 1 else ["_x", "_y"])),
        *(f"skill.{channel}" for channel in replay.channels),
        *(f"command.{control}" for control in controls),
        *(f"sense.{sense}" for sense in replay.senses),
    ]


def _rows(replay: Replay, index: int, arrays: list[str], reasons: _Reasons) -> Iterator[list[object]]:
    moment = replay.moment(index)
    frame, setup = moment.frame, moment.setup
    seconds = round(index / replay.ticks_per_second, 3)
    for agent, thoughts in enumerate(frame.thoughts):
        choices = zip(replay.channels.values(), frame.choices[agent].tolist(), strict=True)
        brain, used = (
            setup.brain_of(agent),
            [skills[choice - 1] if choice else "" for skills, choice in choices],
        )
        senses = frame.senses[agent].tolist() if frame.has_sensed(agent) else []
        yield [
            seconds,
            frame.round + 1,
            frame.tick,
            agent + 1,
            setup.agents[agent].team + 1,
            brain.name,
            " > ".join(kind_of(brain).state_names(thoughts, brain.outline)),
            reasons.of(agent, brain, thoughts, senses, used),
            " ".join(event.kind for event in frame.events if event.agent == agent),
            *itertools.chain.from_iterable(frame[name][agent].ravel().tolist() for name in arrays),
            *used,
            *frame.commands[agent].tolist(),
            *(senses or [""] * len(replay.senses)),
        ]
