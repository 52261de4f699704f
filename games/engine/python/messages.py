"""What the match and a brain's process say to each other. Only the standard library, for a quick start."""

import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

# The black box is a file that outlives the process. It holds the slot whose call is under way, then the
# end of what that call has printed, then the stack if the process hangs or crashes.
WHOSE_CALL, LAST_PRINTED = struct.Struct("q"), struct.Struct("256p")
STARTING, IMPORTING, IDLE = -3, -2, -1  # in place of a slot

IMPORT_ALLOWANCE = 4  # running the file itself may take as long as this many calls
FRAMES_SHOWN = 12  # the innermost of a traceback

_GAMES = Path(__file__).parents[2]
OUR_PACKAGES = [(_GAMES.parent / name).resolve() for name in ("ai", "games", "mindfield")]


class Opening(NamedTuple):
    """The first message. A *slot* is one agent in one round."""

    path: str
    text: str
    function: str
    senses: list[str]
    skills: dict[str, tuple[int, int]]  # each one's channel and choice
    scenery: Any  # see World.scenery
    seed: int  # for whatever the file draws as it is imported
    seconds: float  # for each call
    forfeited: set[int]  # slots to pass over, after a restart


class Question(NamedTuple):
    """One decision of a batch. All but `watched` have an entry for each of `slots`."""

    slots: list[int]
    seeds: list[int]
    senses: bytes  # doubles, [slot, sense]
    observations: list[Any] | None  # for `control`; see World.observe
    watched: set[int]  # whose thoughts are wanted


class Mishap(NamedTuple):
    """What went wrong in a call. The match puts it into words."""

    problem: str
    traceback: str = ""
    place: tuple[str, int] | None = None  # a file and a line
    misspelt: tuple[str, str, list[str]] | None = None  # what kind of name, the name, and the right ones
    costly: bool = False  # it took long, or took the process with it


class Reply(NamedTuple):
    answers: dict[int, Sequence[int]]  # by slot: a choice for each channel, or a command
    mishaps: dict[int, Mishap]  # by slot, or under IMPORTING
    printed: list[tuple[int, str]]  # a slot and a line
    thoughts: dict[int, dict[str, Any]]


def skill_names(text: str) -> list[str]:
    """Any letter case will do, and so will "aim, fire"."""
    return text.lower().replace(",", " ").split()


def printable(text: str) -> str:
    """A font cannot draw a null or half a surrogate pair."""
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def is_ours(file: str) -> bool:
    """Whether a frame from this file is left out of a brain's traceback. Installed, `data` is in `games`."""
    inside = Path(file).is_relative_to(_GAMES) and not Path(file).is_relative_to(_GAMES / "data")
    return inside or file == "<string>" or file.startswith("<frozen importlib")
