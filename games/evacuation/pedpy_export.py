"""Trajectories in the text format of the Jülich experiments, which PedPy loads."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from games.engine.game import Game
from games.engine.replay import Replay
from games.evacuation.records import GONE, OVERCOME


def write(game: Game, replay: Replay, frames: range, out: Path, report: Callable[[float], None]) -> None:
    """Writes a row for each person and frame, until the person vanishes. People are numbered from 1."""
    present = ~np.isin(replay[max(frames[0] - 1, 0)]["status"], (GONE, OVERCOME)) | (frames[0] == 0)
    with out.open("w", encoding="ascii", newline="\n") as file:
        file.write(f"# framerate: {replay.ticks_per_second}\n# id frame x/m y/m\n")
        for done, index in enumerate(frames):
            report(done / len(frames))
            frame = replay[index]
            rows = zip(np.flatnonzero(present).tolist(), frame["position"][present].tolist(), strict=True)
            file.writelines(f"{person + 1} {frame.tick} {x:.3f} {y:.3f}\n" for person, (x, y) in rows)
            present = ~np.isin(frame["status"], (GONE, OVERCOME))
