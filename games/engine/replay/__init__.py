"""Recordings of matches. docs/formats.md describes the file."""

from games.engine.replay.reader import Replay
from games.engine.replay.recorder import Recorder

__all__ = ["Recorder", "Replay"]
