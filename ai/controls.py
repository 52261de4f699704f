"""Raw controls, for brains that do without skills."""

from typing import NamedTuple


class ControlRange(NamedTuple):
    """The values that a brain may give a control. A game stores the value times `steps` as an integer."""

    low: float
    high: float
    steps: int


BUTTON = ControlRange(0, 1, 1)
