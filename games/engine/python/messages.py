"""What the match and a brain's process say to each other. Only the standard library, for a quick start."""

import ctypes
import os
from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

# These stand in place of a slot. A *slot* is one agent in one round.
STARTING, IMPORTING, IDLE = -3, -2, -1

NOT_SET = 2**16  # in an answer, for a control that the brain left out; no command is this large
FRAMES_SHOWN = 12  # the innermost of a traceback
TEMPORARY = "tmp"  # in a scratch folder. Beside it lie the copies of a brain's files, named by numbers.
SLOW_FILE = "(this file is slow to run, and it is run for each agent and round; see `once` in the manual)"
NO_BREAKPOINT = "(breakpoint() was skipped: it stops only at a terminal, in a match with one job)"

_GAMES = Path(__file__).parents[2]
OUR_PACKAGES = [(_GAMES.parent / name).resolve() for name in ("ai", "games", "mindfield")]


class Stop(IntEnum):
    """Why a process was ended."""

    NOT_STOPPED = 0
    PROCESSOR_TIME = 1
    CLOCK_TIME = 2
    MEMORY = 3
    WRITES = 4  # it was about to change a file that other rounds can see


class Status(ctypes.Structure):
    """The start of the *crash log*, a file that both processes map. If the child dies, its stack follows."""

    _fields_ = (
        ("pid", ctypes.c_int64),
        ("memory_ceiling", ctypes.c_int64),  # bytes: the limit, on top of what Python itself needed
        ("call", ctypes.c_int64),  # counts up
        ("slot", ctypes.c_int64),  # whose call is under way
        ("loading", ctypes.c_int64),  # the call imports or loads something, and so may take longer
        ("stop", ctypes.c_int64),
        ("printed", ctypes.c_char * 256),  # the end of what the call has printed
    )


class Opening(NamedTuple):
    """The first message. What follows `parameters` is only for a match."""

    path: str  # within `files`, if there are any
    text: str
    function: str
    files: Mapping[str, bytes] | None  # to run a private copy of
    confined: bool
    parameters: list[dict[str, float]]  # the PARAMETERS of each round, or one for all
    shares_copy: bool = False  # several rounds use one copy, and so none of them may write in it
    agents: int = 1  # slots in each round
    script_api: str = ""  # "module:attribute", for `control`
    static_observation: Any = None  # see World.static_observation
    senses: Sequence[str] = ()
    skills: Mapping[str, tuple[int, int]] = {}  # each one's channel and choice
    controls: tuple[str, ...] = ()  # the columns of a command
    forfeited: Collection[int] = ()  # slots to pass over, after a restart


class Question(NamedTuple):
    """One decision of a batch. `seeds`, `senses` and `observations` have an entry for each of `slots`."""

    slots: list[int]
    seeds: list[int]
    senses: bytes  # doubles, [slot, sense]
    observations: list[Any] | None  # for `control`; see World.observe
    watched: set[int]  # whose thoughts are wanted
    finished: list[int]  # slots that will never be asked again
    draws: bool  # whether the drawings of the watched slots are wanted too


class Call(NamedTuple):
    """Asks for a function to be called with the brain's module, outside any match."""

    work: bytes  # the function and its further arguments, pickled
    seed: int


class Foreign:
    """Stands in a call's result for an object that cannot leave the brain's process."""

    def __init__(self, type_name: str) -> None:
        self.type_name = type_name

    def __repr__(self) -> str:
        return f"<a {self.type_name}>"


class ErrorReport(NamedTuple):
    """What went wrong in a call. The match puts it into words."""

    problem: str
    traceback: str = ""
    place: tuple[str, int] | None = None  # a file and a line
    misspelt: tuple[str, str, list[str]] | None = None  # what kind of name, the name, and the right ones
    costly: bool = False  # it took long, or took the process with it


class Reply(NamedTuple):
    answers: dict[int, Sequence[int]]  # by slot: a choice for each channel and, for `control`, a command
    errors: dict[int, ErrorReport]  # by slot
    printed: list[tuple[int, str]]  # a slot, or IMPORTING, and a line
    thoughts: dict[int, dict[str, Any]]


def skill_names(text: str) -> list[str]:
    """Any letter case will do, and so will "aim, fire"."""
    return text.lower().replace(",", " ").split()


def printable(text: str) -> str:
    """A font cannot draw a null or half a surrogate pair."""
    if text.isprintable():
        return text  # which may be a message
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def abridged(lines: list[str], most: int, longest: int) -> list[str]:
    """Keeps the first lines and the last, and cuts each to `longest` characters."""
    if len(lines) > most:
        lines = [*lines[: most // 2], f"({len(lines) - most:,} lines left out)", *lines[-most // 2 :]]
    return [line[:longest] for line in lines]


def is_ours(file: str) -> bool:
    """Whether a frame from this file is left out of a brain's traceback. Installed, `data` is in `games`.

    "<dynamic-code>" is cloudpickle's name for the file of a function that it has sent.
    """
    inside = Path(file).is_relative_to(_GAMES) and not Path(file).is_relative_to(_GAMES / "data")
    return inside or file in ("<string>", "<dynamic-code>") or file.startswith("<frozen importlib")


def is_library(file: str) -> bool:
    """Whether a file is Python's or a package's. An error there is blamed on the brain's line that led to it."""
    path = Path(file)
    if path.is_relative_to(_GAMES / "data"):
        return False
    return (
        file.startswith("<")
        or not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
        or any(map(path.is_relative_to, (Path(os.__file__).parent, *OUR_PACKAGES)))
    )
