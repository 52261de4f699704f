"""A puzzle's plan as a person changes it, and the copy of it that their profile keeps between runs."""

import contextlib
import json
from collections.abc import Sequence

from ai.arrays import Json
from ai.schema import DefinitionError, parse
from games.engine.setup import MapFile
from games.engine.storage.user_data import Profile
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.floorplan.puzzle_schema import Fitting, Puzzle

PLANS = "evacuation.plans"  # the name of the profile's document


def with_plan(map_file: MapFile, plan: Sequence[Fitting]) -> MapFile:
    body, fittings = map_file.body or {}, [fitting.model_dump(mode="json") for fitting in plan]
    return MapFile(map_file.name, body | {"puzzle": body["puzzle"] | {"plan": fittings}})


class Planning:
    """A change that cannot be made raises a DefinitionError, and leaves the plan as it was."""

    def __init__(self, map_file: MapFile) -> None:
        self.map, self.floor = map_file, plan_of(map_file.body)
        self.puzzle = parse(Puzzle, (map_file.body or {})["puzzle"])
        self.plan = self.puzzle.plan
        # If the file's own plan is edited, what was kept for the old one no longer applies.
        self._key = json.dumps([map_file.name, _as_json(self.plan)])

    @property
    def left(self) -> int:
        return self.puzzle.budget - self.puzzle.cost(self.plan)

    @property
    def exits(self) -> dict[str, str]:
        """The exits that a sign can show: each one's name, and its label."""
        drawing = self.floor.drawing
        labels = drawing.exit_names(self.map)
        return {way.name: label for way, label in zip(drawing.exits, labels, strict=True) if way.name}

    def adopt(self, plan: Sequence[Fitting]) -> None:
        planned = with_plan(self.map, plan)
        self.floor, self.map, self.plan = plan_of(planned.body), planned, tuple(plan)

    def toggle(self, fitting: Fitting) -> None:
        """Adds it, or takes it back. Taking back a door also takes back the signs and wardens for its exit."""
        if fitting in self.plan:
            rest = [each for each in self.plan if each != fitting]
            exits = self.puzzle.exits_with(rest, parse(Drawing, self.map.body).exits)
            self.adopt([each for each in rest if each.exit in (None, *(way.name for way in exits))])
        elif self.puzzle.prices[fitting.tool] > self.left:
            raise DefinitionError("The budget does not cover that. Take something back first.")
        else:
            self.adopt([*self.plan, fitting])

    def keep(self, profile: Profile) -> None:
        profile.save(PLANS, _kept(profile) | {self._key: _as_json(self.plan)})

    def resume(self, profile: Profile) -> None:
        """Goes back to the plan that was run last, if that still suits the map."""
        if (plan := _kept(profile).get(self._key)) is not None:
            with contextlib.suppress(DefinitionError):
                self.adopt([parse(Fitting, fitting) for fitting in plan])


def _kept(profile: Profile) -> Json:
    return profile.load(PLANS, dict[str, list[Json]])


def _as_json(plan: Sequence[Fitting]) -> list[Json]:
    return [fitting.model_dump(mode="json", exclude_none=True) for fitting in plan]
