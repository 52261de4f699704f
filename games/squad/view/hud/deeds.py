"""Finds what the two friends did for each other in a replay, for the end screen."""

import bisect
from collections.abc import Iterator
from typing import NamedTuple

from ai.messages import N_
from games.engine.frame import Frame
from games.engine.language import tr
from games.engine.replay import Replay
from games.squad.rules import ALLY, PLAYER
from games.squad.run.records import ALLY_COLUMN, COLUMNS, UPGRADES

_GIFTS = [UPGRADES.index(name) for name in COLUMNS[ALLY_COLUMN]]


class Deed(NamedTuple):
    second: int  # at which it was first done
    title: str
    words: str


class Kind(NamedTuple):
    array: str  # of a frame. It only ever rises, and some modes and older replays do not have it.
    part: int | list[int] | tuple[()]  # the entries of it that add up to the count
    title: str
    words: str

    def count(self, frame: Frame) -> int:
        return int(frame[self.array][self.part].sum()) if self.array in frame.arrays else 0

    def first_frame(self, replay: Replay) -> int:
        """A binary search unpacks only a few of a long replay's frames."""
        return bisect.bisect_left(range(len(replay)), 1, key=lambda index: self.count(replay[index]))


KINDS = (  # the most telling first
    Kind("revivals", ALLY, N_("Revival"), N_("you revived it")),
    Kind("kits_received", ALLY, N_("First aid"), N_("you gave it a kit")),
    Kind("pleas_answered", ALLY, N_("Rescue"), N_("you answered its call")),
    Kind("upgrades", _GIFTS, N_("Gift"), N_("you gave it an upgrade")),
    Kind("revivals", PLAYER, N_("Your revival"), N_("it revived you")),
    Kind("joint_moves", (), N_("Joint move"), N_("you struck together")),
)


def deeds_in(replay: Replay) -> Iterator[Deed]:
    """Yields one deed of each kind that was done."""
    last, told = replay[-1], set()
    for kind in KINDS:
        if count := kind.count(last):
            second = kind.first_frame(replay) // replay.ticks_per_second
            if second not in told:  # a revival answers a call too
                told.add(second)
                often = tr("{deed} ({count} times in all)", deed=tr(kind.words), count=count)
                yield Deed(second, tr(kind.title), often if count > 1 else tr(kind.words))
