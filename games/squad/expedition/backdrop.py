"""Converts a land to and from the arrays that a replay stores, so the view never has to generate it."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Array
from ai.schema import DefinitionError
from games.squad.expedition.land import Biome, GroundType, Land, Prop, terrain_of
from games.squad.rules import Paces

HEIGHT_STEPS = 32  # to the metre

_LAYERS = {"biome": Biome, "ground": GroundType, "prop": Prop}
_PLACES = ("start", "cabin", "door", "artefact", "trailhead", "lair")
_LISTS = ("clues", "supplies", "covers", "dens", "ways")


def backdrop_of(land: Land) -> dict[str, Array]:
    """`rises` is how much higher each cell is than the one to its left: small numbers, which pack well."""
    steps = np.round(land.height * HEIGHT_STEPS).astype(np.int16)
    places = {name: np.array(getattr(land, name), complex) for name in _PLACES + _LISTS}
    return (
        {"rises": np.diff(steps, axis=1, prepend=np.int16(0))}
        | {name: getattr(land, name).astype(np.uint8) for name in _LAYERS}
        | {name: np.stack([each.real, each.imag], axis=-1) for name, each in places.items()}
    )


def land_in(backdrop: Mapping[str, Array], paces: Paces) -> Land:
    _check(backdrop)
    height = np.cumsum(backdrop["rises"], axis=1, dtype=np.int16).astype(np.float32) / HEIGHT_STEPS
    fields = vars(terrain_of(backdrop["ground"], backdrop["prop"], height, paces))
    fields |= {name: backdrop[name] for name in _LAYERS}
    fields |= {name: complex(*backdrop[name].tolist()) for name in _PLACES}
    fields |= {name: backdrop[name] @ np.array([1, 1j]) for name in _LISTS}
    return Land(**fields)


def _check(backdrop: Mapping[str, Array]) -> None:
    """A replay may be damaged, and the kernels need cliffs round the edge to stay inside the arrays."""
    shape, ground = backdrop["rises"].shape, backdrop["ground"]
    valid = len(shape) == 2 and min(shape) > 4
    for name, kinds in _LAYERS.items():
        layer = backdrop[name]
        valid = valid and layer.shape == shape and layer.dtype == np.uint8 and layer.max() < len(kinds)
    valid = valid and all(backdrop[name].shape == (2,) for name in _PLACES)
    valid = valid and all(backdrop[name].ndim > 1 and backdrop[name].shape[-1] == 2 for name in _LISTS)
    valid = valid and backdrop["ways"].ndim == 3 and len(backdrop["ways"]) == 2 and backdrop["ways"].size > 0
    valid = valid and all(np.isfinite(backdrop[name]).all() for name in _PLACES + _LISTS)
    if not valid or any((side[[0, 1, -2, -1]] != GroundType.CLIFF).any() for side in (ground, ground.T)):
        raise DefinitionError("its land makes no sense")
