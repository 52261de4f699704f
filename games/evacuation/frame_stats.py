"""The totals of an evacuation so far, as read from one frame."""

from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats
from games.engine.frame import Frame
from games.evacuation import records

AFRAID = 0.5  # the fear at which a person is counted, and drawn, as afraid


@dataclass(frozen=True)
class FrameStats:
    people: int
    inside: int
    trapped: int
    overcome: int
    afraid: int
    hurt: int
    since_alarm: float | None  # negative while it is still to come, and None if it is held
    deadline: float | None
    leaving_times: Floats  # seconds after the alarm, in order
    by_exit: tuple[int, ...]
    peak_density: float
    crates: int  # that have been in somebody's way
    flames: float  # square metres

    @classmethod
    def of(cls, frame: Frame, deadline: float | None) -> "FrameStats":
        status, alarm = frame["status"], float(frame["alarm_at"])
        inside = records.is_inside(status)
        left = frame["out_at"][frame["out_at"] >= 0]
        return cls(
            people=len(status),
            inside=int(inside.sum()),
            trapped=int((status == records.TRAPPED).sum()),
            overcome=int((status == records.OVERCOME).sum()),
            afraid=int((frame["fear"][inside] >= AFRAID).sum()),
            hurt=int(frame["hurt"]),
            since_alarm=frame.tick * records.TICK - alarm if alarm >= 0 else None,
            deadline=deadline,
            leaving_times=(np.sort(left) - max(alarm, 0)).clip(0),
            by_exit=tuple(frame["exit_count"].tolist()),
            peak_density=float(frame["peak_density"]),
            crates=int(frame.arrays.get("crate_in_the_way", frame["crate_down"]).sum()),
            flames=int((frame["fire"] == records.FLAMES).sum()) * records.FIRE_CELL**2,
        )

    @property
    def out(self) -> int:
        return len(self.leaving_times)

    @property
    def ringing(self) -> bool:
        return self.since_alarm is not None and self.since_alarm >= 0

    @property
    def seconds(self) -> float:
        """The time since the alarm. It stops when the last person leaves."""
        if not self.inside and self.out:
            return float(self.leaving_times[-1])
        return max(self.since_alarm or 0, 0)

    @property
    def late(self) -> bool:
        return self.deadline is not None and self.seconds > self.deadline

    @property
    def succeeded(self) -> bool:
        return self.out == self.people and not self.late
