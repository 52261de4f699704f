"""What a run has to achieve: the map's deadline, and any further limits that its puzzle sets."""

from typing import NamedTuple

from games.evacuation.floorplan.map_schema import Drawing


class Target(NamedTuple):
    """Each is the most that is allowed, or None if there is no limit."""

    seconds: float | None
    hurt: int | None = None
    density: float | None = None

    @classmethod
    def of(cls, drawing: Drawing) -> "Target":
        puzzle = drawing.puzzle
        return cls(drawing.deadline, *((puzzle.most_hurt, puzzle.most_density) if puzzle else ()))

    def exceeded(self, seconds: float, hurt: float, density: float) -> list[str]:
        """Names the limits that these figures break."""
        figures = zip(self._fields, self, (seconds, hurt, density), strict=True)
        return [name for name, limit, figure in figures if limit is not None and figure > limit]
