"""What a frame of an expedition shows, besides the fight."""

import math

from ai.arrays import Array
from ai.kernel import lean_kernel
from games.squad.expedition.missions import HOLD
from games.squad.records import FRIEND_TEAM, NOBODY
from games.squad.snapshot import POINT, show_point, shown

SHOWN_MISSION = shown({POINT: "marker", "f4": "marker_radius held", "i1": "objective step"})
SHOWN_ITEM = shown({POINT: "item_position", "i1": "item_kind item_state"})
SHOWN_CREATURE = shown({"?": "hidden spotted present", "i1": "alert"})  # the friends have one too


@lean_kernel
def fill(
    mission: Array,
    creatures: Array,
    row: int,
    rounds: Array,
    steps: Array,
    held: float,
    soldiers: Array,
    readings: Array,
) -> bool:
    """Fills in the records to show, and returns whether the mission moved on in the latest tick."""
    state, count = rounds[row], len(creatures)
    step, shown_now = steps[state.mark], mission[0]
    shown_now.objective, shown_now.step, shown_now.marker_radius = state.objective, state.mark, step.ring
    shown_now.held = math.ceil(128 * held) / 128 if step.task == HOLD else 0.0
    show_point(shown_now.marker, state.marker, 64.0)
    for agent in range(count):
        soldier, out = soldiers[row, agent], creatures[agent]
        out.hidden = soldier.hidden != 0
        out.spotted = soldier.spotted != 0 or soldier.team == FRIEND_TEAM
        out.alert = 0 if soldier.target == NOBODY else 1 + int(readings[row, agent].enemy_visible)
        out.present = agent < count - 1 or soldier.energy > 0 or soldier.falls > 0  # the last is the warden
    return bool(state.moved_on)


@lean_kernel
def fill_items(shown_items: Array, items: Array) -> bool:
    """Returns whether any was picked up or used in the latest tick."""
    changed = False
    for index in range(len(items)):
        item, out = items[index], shown_items[index]
        show_point(out.item_position, item.position, 64.0)
        out.item_kind, out.item_state = item.kind, item.state
        changed |= item.changed != 0
    return changed
