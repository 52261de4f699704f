"""One agent's rows of a batch's arrays, as plain data and back."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Array, Json
from ai.messages import N_


def save(arrays: Mapping[str, Array], agent: int, layout: list[str]) -> Json:
    """`layout` names what the columns stand for."""
    return {"layout": layout} | {name: array[agent].tolist() for name, array in arrays.items()}


def restore(arrays: Mapping[str, Array], agent: int, layout: list[str], saved: Json) -> None:
    """It changes nothing unless all of it fits."""
    if saved.get("layout") != layout:
        raise ValueError(
            N_(
                "this was saved with another temperament: it has {saved}, not {layout}",
                saved=saved.get("layout"),
                layout=layout,
            )
        )
    for name, array in arrays.items():
        if name not in saved or np.shape(saved[name]) != array[agent].shape:
            raise ValueError(N_("the saved {name!r} is missing, or has the wrong size", name=name))
    for name, array in arrays.items():
        array[agent] = saved[name]
