"""Raw controls, for brains that do without skills."""

from typing import NamedTuple


class ControlRange(NamedTuple):
    """A control as a brain sets it. A game's command holds `steps` for each unit of it."""

    low: float
    high: float
    steps: int


BUTTON = ControlRange(0, 1, 1)
