"""The schema of a map file: a drawing from which everybody can get out."""

from collections.abc import Callable
from typing import Any

from pydantic import PrivateAttr, model_validator

from ai.messages import N_
from ai.schema import DefinitionError, LintWarning
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.floorplan.shape_schema import has_area, has_length

_NO_SIZE = N_("passed over {count:d} of the `{layer}` for having no area or length, starting with this one")

# Exports from CAD programs are full of shapes with no size. Each layer has its own test for them.
_HAS_SIZE: dict[str, Callable[[Any], bool]] = {
    "walkable": has_area,
    "walls": has_length,
    "obstacles": has_area,
    "doors": lambda door: has_length(door.line),
    "exits": lambda way_out: has_area(way_out.area),
    "places": lambda place: has_area(place.area),
    "tables": lambda table: table.outline is None or has_area(table.outline),
}


class FloorPlan(Drawing):
    """Reading a plan drops its shapes that have no size, with a warning."""

    _passed_over: list[LintWarning] = PrivateAttr(default_factory=list)

    def lint(self) -> list[LintWarning]:
        return self._passed_over

    @model_validator(mode="after")
    def _works(self) -> "FloorPlan":
        plan, kept = self._without_slivers()
        try:
            plan_of(plan.model_dump(mode="json"))
        except DefinitionError as error:
            raise _as_written(error, kept, plan.lint()) from None
        return plan

    def _without_slivers(self) -> tuple["FloorPlan", dict[str, list[int]]]:
        """Drops the shapes that have no size. For each layer, it also lists the indices of those that are left."""
        kept, lint, layers = {}, [], dict[str, Any]()
        for layer, has_size in _HAS_SIZE.items():
            shapes = getattr(self, layer)
            kept[layer] = [place for place, shape in enumerate(shapes) if has_size(shape)]
            layers[layer] = tuple(shapes[place] for place in kept[layer])
            if slivers := set(range(len(shapes))) - set(kept[layer]):
                warning = _NO_SIZE.format(count=len(slivers), layer=layer)
                lint.append(LintWarning(warning, (layer, min(slivers))))
        if self.safe_zone is not None and not has_area(self.safe_zone):
            layers["safe_zone"] = None
            lint.append(LintWarning(N_("passed over the `safe_zone`, which has no area"), ("safe_zone",)))
        plan = self.model_copy(update=layers)
        plan._passed_over = lint
        return plan, kept


def _as_written(
    error: DefinitionError, kept: dict[str, list[int]], lint: list[LintWarning]
) -> DefinitionError:
    """Moves an error's location to where it was in the file, before any shape was dropped."""
    match error.location:
        case (str(layer), int(place), *rest) if layer in kept:
            return DefinitionError(error.message, (layer, kept[layer][place], *rest))
        case (str(layer),) if kept.get(layer) == [] and any(each.location[0] == layer for each in lint):
            return DefinitionError("none of the `{layer}` has any area", (layer,), layer=layer)
    return error
