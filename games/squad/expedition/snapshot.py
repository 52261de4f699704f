"""What a frame of an expedition shows, besides the fight."""

from ai.arrays import Array
from ai.kernel import lean_kernel
from games.squad.expedition.mission import AT_LAIR, RADIUS_AT
from games.squad.records import FRIEND_TEAM, NOBODY
from games.squad.snapshot import POINT, show_point, shown

SHOWN_MISSION = shown({POINT: "marker", "f4": "marker_radius", "i1": "objective"})
SHOWN_CREATURE = shown({"?": "hidden spotted present", "i1": "alert"})  # the friends have one too


@lean_kernel
def fill(mission: Array, creatures: Array, row: int, rounds: Array, soldiers: Array, readings: Array) -> bool:
    """Fills in the records to show, and returns whether the mission moved on in the latest tick."""
    state, count = rounds[row], len(creatures)
    mission[0].objective, mission[0].marker_radius = state.objective, RADIUS_AT[state.mark]
    show_point(mission[0].marker, state.marker, 64.0)
    for agent in range(count):
        soldier, out = soldiers[row, agent], creatures[agent]
        out.hidden = soldier.hidden != 0
        out.spotted = soldier.spotted != 0 or soldier.team == FRIEND_TEAM
        out.alert = 0 if soldier.target == NOBODY else 1 + int(readings[row, agent].enemy_visible)
        out.present = agent < count - 1 or state.mark >= AT_LAIR  # the last is the warden
    return bool(state.moved_on)
