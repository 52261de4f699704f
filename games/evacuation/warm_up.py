"""Plays a tiny evacuation in which everything happens, so that no kernel compiles during a real one."""

import functools
import importlib

from games.engine.setup import Setup
from games.evacuation import records
from games.evacuation.experiments.headless import HeadlessRun, box
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.route_overlay import RouteOverlay

TICKS = 150
PLAN = {
    "walkable": [box(0, 0, 12, 4)],
    "walls": [[[5, 0], [5, 1.4]], [[5, 2.6], [5, 4]]],
    "doors": [{"line": [[5, 1.4], [5, 2.6]]}],
    "exits": [{"area": box(5.2, 1.4, 5.8, 2.6)}],
    "tables": [{"shape": "circle", "at": [1.5, 2], "size": 0.8}],
    "people": [{"count": 4, "area": box(3, 0, 5, 4), "reaction": 0, "knows": []}],
    "safe_zone": box(7, 0, 12, 4),
    "alarm": 0.5,
}
ORDERS = ((records.DROP_CRATE, 11, 3), (records.START_FIRE, 0.5, 0.5), *[(records.TOGGLE_DOOR, 5, 2)] * 2)


@functools.cache
def compile_kernels() -> None:
    match, simulation = HeadlessRun(PLAN, "builtin:formation").start()
    for order in ORDERS:
        match.apply_world_command(records.order(*order), row=0)
        match.step(wait=True)
    while match.tick < TICKS and not simulation.finished:
        match.step(wait=True)
        if match.tick % records.TICKS_PER_SECOND == 0:
            RouteOverlay(simulation.plan).route(match.frame(), 0)
    match.close()


def warm_up(setup: Setup) -> None:
    compile_kernels()
    importlib.import_module("scipy.optimize")  # or the first group in the safe zone would wait for it
    routes = plan_of(setup.map.body).routes
    routes.prepare(range(len(routes.fields)))  # or a meeting would need a dozen new fields in one frame
