"""Keeps a short learning curve in a network's notes, so that it travels with the file."""

import itertools
from pathlib import PurePath
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field, TypeAdapter, ValidationError

from ai.arrays import Json

NOTE = "learning_curves"
IMITATION = "agreement with its teacher"
MOST_POINTS = 64  # on one curve


class Point(NamedTuple):
    steps: Annotated[int, Field(ge=0, lt=2**63)]
    share: Annotated[float, Field(ge=0, le=1)]  # the mean over the batches since the point before
    batches: Annotated[int, Field(ge=1)]


Curves: TypeAlias = dict[str, list[Point]]  # by what they show


def curves_in(notes: Json) -> Curves:
    """A network that has none, or whose notes make no sense, gives no curves."""
    try:
        curves = TypeAdapter(Curves).validate_python(notes.get(NOTE, {}))
    except ValidationError:
        return {}
    return {name: points for name, points in curves.items() if points}


def notes_after(notes: Json, row: Json) -> Json:
    """Adds a batch's row of figures to the curves in `notes`, and returns the new note."""
    curves, shares = curves_in(notes), {IMITATION: row.get("imitation")}
    if "win_rate" in row:
        shares[f"wins against {PurePath(row['opponent']).name}"] = row["win_rate"]
    for name, share in shares.items():
        if share is not None:
            curves[name] = _thinned([*curves.get(name, ()), Point(row["steps"], round(share, 4), 1)])
    return {NOTE: {name: [list(point) for point in points] for name, points in curves.items()}}


def _thinned(points: list[Point]) -> list[Point]:
    """Averages the points in bins of equal width. The width doubles whenever the run outgrows the bins."""
    width = 2 ** (points[-1].steps // MOST_POINTS).bit_length()
    thinned = []
    for _, in_bin in itertools.groupby(points, lambda point: point.steps // width):
        group = list(in_bin)
        batches = sum(point.batches for point in group)
        share = sum(point.share * point.batches for point in group) / batches
        thinned.append(Point(group[-1].steps, round(share, 4), batches))
    return thinned
