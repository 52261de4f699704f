"""Turns the state of a round into the arrays of a frame."""

import numpy as np

from ai.arrays import Array
from ai.kernel import lean_kernel
from games.engine.frame import coarse
from games.engine.kernels import maths
from games.evacuation.records import LEAVING, NONE, TICKS_PER_DECISION
from games.evacuation.simulation import Simulation


class SnapshotBuilder:
    """Most arrays are refreshed only at decisions. In between, frames share them, and a replay stores them once."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._slow, self._built_at = simulation, dict[str, Array](), NONE

    def arrays(self) -> dict[str, Array]:
        simulation, people, building = self._simulation, self._simulation.people, self._simulation.building
        if self._built_at != simulation.tick // TICKS_PER_DECISION:
            self._slow, self._built_at = self._slow_arrays(), simulation.tick // TICKS_PER_DECISION
        left_by = people["left_by"]
        return self._slow | {
            "position": coarse(_points(people["position"]), 128),
            "status": people["status"].astype(np.uint8),
            "out_at": people["out_at"].astype(np.float32),
            "alarm_at": np.array(building.alarm_at, np.float32),
            "door_closed": building.door_closed.copy(),
            "exit_closed": building.exit_closed.copy(),
            "exit_count": np.bincount(left_by[left_by != NONE], minlength=len(building.exit_closed)).astype(
                np.int32
            ),
            "crates": _points(building.crates).astype(np.float32),
            "crate_down": building.crate_down.copy(),
            "crate_in_the_way": building.crate_in_the_way.copy(),
            "fire": building.fire.picture,
        }

    def _slow_arrays(self) -> dict[str, Array]:
        simulation, people = self._simulation, self._simulation.people
        velocity, grouped = people["velocity"], people["group"] != NONE
        return {
            "facing": _angles(people["facing"]),
            "speed": _half_precision(np.sqrt(velocity.real**2 + velocity.imag**2), 16),
            "fear": _half_precision(simulation.fear.levels, 64),
            "density": _half_precision(people["density"], 16),
            "exit": np.where(people["status"] == LEAVING, people["route"], people["left_by"]).astype(np.int8),
            "group": people["group"].astype(np.int16),
            "formed": people["formed"].astype(bool),
            "slot": _half_precision(_points((people["slot"] - people["position"]) * grouped), 16),
            "wish": _half_precision(_points(people["desired_velocity"]), 8),
            "push": _half_precision(_points(people["push"]), 4),
            "peak_density": np.array(simulation.peak_density, np.float32),
            "hurt": np.array(simulation.hurt.sum(), np.int32),
        }


def _points(vectors: Array) -> Array:
    return np.ascontiguousarray(vectors).view(np.float64).reshape(-1, 2)


def _half_precision(values: Array, steps: int) -> Array:
    return coarse(values.clip(-999, 999), steps).astype(np.float16)


def _angles(vectors: Array) -> Array:
    angles = np.zeros(len(vectors), np.int64)
    _fill_angles(np.ascontiguousarray(vectors), angles)
    return angles


@lean_kernel
def _fill_angles(vectors: Array, angles: Array) -> None:
    for number in range(len(vectors)):
        angles[number] = 4 * round(maths.direction(vectors[number].real, vectors[number].imag) / 4)
