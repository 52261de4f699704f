"""Raw controls, for brains that do without skills."""

from typing import NamedTuple


class Lever(NamedTuple):
    """A control as a brain sets it. A game's command holds `steps` for each unit of it."""

    least: float
    most: float
    steps: int


BUTTON = Lever(0, 1, 1)
