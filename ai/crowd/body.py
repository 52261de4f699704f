"""A *body* is a person as the forces see it: a disc. Lengths are in metres, and vectors are complex numbers."""

from typing import Any, TypeAlias

import numpy as np

Record: TypeAlias = Any  # one element of a structured array; a kernel reads its fields as attributes
NONE = -1

BODY = np.dtype(
    [
        ("position", "c16"),
        ("velocity", "c16"),
        ("direction", "c16"),  # the way that it wants to go, with length 1
        ("desired_velocity", "c16"),
        ("force", "c16"),  # the sum of the forces on it, in newtons
        ("radius", "f8"),
        ("remaining", "f8"),  # the distance to the end of its route
        ("urgency", "f8"),  # 0 if it keeps its distance, and 1 if it shoves
        ("clearance", "f8"),  # no wall is nearer to its centre than this
        ("gap", "f8"),  # how far it can walk before it touches the body `ahead`
        ("aside", "f8"),  # how far to its right that body is
        ("person", "i8"),  # a number that identifies it
        ("route", "i8"),
        ("bucket", "i8"),  # its square in the neighbour grid
        ("group", "i8"),  # the group with which it walks in formation, or NONE
        ("ahead", "i8"),  # the index of the nearest body in its way, or NONE
        ("neighbours", "i8"),  # how many others are within a metre
    ]
)
