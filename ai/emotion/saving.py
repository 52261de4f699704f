"""Converts one agent's rows of a batch's arrays to plain data, and back."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Array, Json


def save(arrays: Mapping[str, Array], agent: int, layout: list[str]) -> Json:
    """`layout` names what the columns stand for."""
    return {"layout": layout} | {name: array[agent].tolist() for name, array in arrays.items()}


def restore(arrays: Mapping[str, Array], agent: int, layout: list[str], saved: Json) -> None:
    """Nothing is changed unless all of the saved data fits."""
    if saved.get("layout") != layout:
        raise ValueError(
            f"this was saved with another temperament: it has {saved.get('layout')}, not {layout}"
        )
    for name, array in arrays.items():
        if name not in saved or np.shape(saved[name]) != array[agent].shape:
            raise ValueError(f"the saved {name!r} is missing, or has the wrong size")
    for name, array in arrays.items():
        array[agent] = saved[name]
