"""A bookmark says at which moment a replay opens, and why. It is the record just after the header."""

import io
import itertools
import zlib
from contextlib import suppress
from typing import NamedTuple

from games.engine.files.folders import os_errors_as_input
from games.engine.replay import records
from games.engine.replay.reader import Replay
from games.engine.stored_json import from_json, to_json

BOOKMARK = b"M"


class Bookmark(NamedTuple):
    frame: int
    agent: int  # whom the inspector shows
    title: str
    text: str
    part: tuple[str, int] | None = None  # a state's or node's label, and how many of that name come before it


def with_bookmark(replay: bytes, bookmark: Bookmark) -> bytes:
    """Returns a copy of a replay's file that opens at the bookmark."""
    file = io.BytesIO(replay)
    next(records.scan(file))
    header_end = file.tell()
    return replay[:header_end] + records.pack(BOOKMARK, to_json(bookmark._asdict())) + replay[header_end:]


def read_bookmark(replay: Replay) -> Bookmark | None:
    """A bookmark that makes no sense is ignored, since the match can be watched without it."""
    with os_errors_as_input(replay.path), replay.path.open("rb") as file:
        found = [each for each in itertools.islice(records.scan(file), 2) if each.kind == BOOKMARK]
    with suppress(IndexError, TypeError, ValueError, RecursionError, zlib.error):
        records.check_json(stored := found[0].unpack())
        match from_json(stored):
            case {"frame": int(frame), "agent": int(agent), "title": str(title), "text": str(text), **rest}:
                if 0 <= frame < len(replay) and 0 <= agent < len(replay.setup.agents):
                    return Bookmark(frame, agent, title, text, _part(rest.get("part")))
    return None


def _part(stored: object) -> tuple[str, int] | None:
    match stored:
        case [str(label), int(namesakes_before)]:
            return label, namesakes_before
    return None
