"""Recordings of matches. docs/formats.md describes the file."""

from games.engine.replay.reader import Replay as Replay
