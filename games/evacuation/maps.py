"""The schema of a map file: a drawing from which everybody can get out."""

from pydantic import model_validator

from games.evacuation.drawing import Drawing
from games.evacuation.plan import plan_of


class FloorPlan(Drawing):
    @model_validator(mode="after")
    def _works(self) -> "FloorPlan":
        plan_of(self.model_dump(mode="json"))
        return self
