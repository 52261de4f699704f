"""A frame, with what a debugger needs to know about it."""

from dataclasses import dataclass

from games.engine.frame import Frame
from games.engine.setup import Setup

RECENT_SECONDS = 10  # how far a live match can look back


@dataclass(frozen=True)
class DebugFrame:
    frame: Frame
    setup: Setup  # with the brains that had the frame's thoughts, which a swap may have put there
    deciding: tuple[int, ...]  # the agents that decide in the tick after it
