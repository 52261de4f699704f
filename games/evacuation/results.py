"""How a round went, for the whole crowd or for the people of one brain."""

import numpy as np

from ai.arrays import Floats, Mask
from ai.messages import N_
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.records import NEVER, OVERCOME
from games.evacuation.simulation import Simulation
from games.evacuation.target import Target

LEFT_BEHIND, HURT = 60.0, 10.0  # seconds that each such person adds to the time, in the score
_EVERYBODY = slice(None)


def flow(times: Floats) -> float | None:
    """Returns the people a second who left, from the first of these `times` to the last."""
    return float((len(times) - 1) / np.ptp(times)) if len(times) > 1 and np.ptp(times) > 0 else None


def stats(simulation: Simulation, among: Mask | slice = _EVERYBODY) -> dict[str, float | None]:
    """Somebody who never got out is late, if there is a deadline."""
    out_at, deadline = simulation.people["out_at"][among], simulation.plan.drawing.deadline
    # Those who see a fire may be out before the alarm rings.
    times = np.maximum(out_at[out_at != NEVER] - simulation.building.alarm_at, 0).round(2)
    left, rate = len(out_at) - len(times), flow(out_at[out_at != NEVER])
    return {
        "evacuated": len(times),
        "left_inside": left,
        "hurt": int(simulation.hurt[among].sum()),
        "seconds": float(times.max()) if len(times) else None,
        "peak_density": simulation.peak_density,
        "late": 0 if deadline is None else left + int((times > deadline).sum()),
        "flow": None if rate is None else round(rate, 4),
    }


def meets_target(figures: dict[str, float | None], drawing: Drawing) -> bool:
    seconds, hurt, density = (figures[name] or 0 for name in ("seconds", "hurt", "peak_density"))
    return not (figures["left_inside"] or Target.of(drawing).exceeded(seconds, hurt, density))


def score(figures: dict[str, float | None]) -> float:
    """Adds the penalties to the seconds taken, and negates the sum so that higher is better."""
    seconds, left, hurt = (figures[name] or 0 for name in ("seconds", "left_inside", "hurt"))
    return round(-seconds - LEFT_BEHIND * left - HURT * hurt, 2)


def rewards(simulation: Simulation, to_go: Floats, worked: Floats) -> Floats:
    """Returns each person's reward so far. `to_go` and `worked` are in seconds.

    The time still to go is a *potential*: it is 0 in the end, so it changes only when a good choice is paid.
    """
    people, table = simulation.people, simulation.rules.rewards
    is_out, noticed_at = people["out_at"] != NEVER, people["noticed_at"]
    seconds = (np.where(is_out, people["out_at"], simulation.now) - noticed_at) * (noticed_at != NEVER)
    earned: Floats = (
        table.second * seconds
        + table.second_to_go * to_go
        + table.work * worked
        + table.hurt * simulation.hurt
        + table.left_inside * (~is_out & (simulation.finished | (people["status"] == OVERCOME)))
    )
    return earned


def summary(figures: dict[str, float | None]) -> str:
    if figures["left_inside"]:
        return N_("{left_inside:.0f} left inside", **figures)
    if figures["hurt"]:
        return N_("all out in {seconds:.1f} s, {hurt:.0f} hurt", **figures)
    return N_("all out in {seconds:.1f} s", **figures)
