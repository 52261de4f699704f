"""The arrays that capture the flag adds to the duel's. Flags are indexed by team, and players like tanks."""

from games.engine.kernels.records import layout

AT_HOME, CARRIED, DROPPED = range(3)  # a flag's `state`
NO_NEWS, TAKEN, LOST, RETURNED, CAPTURED = range(5)  # what happened to a flag in the latest tick

FLAG = layout(
    "x y home_x home_y",
    "state carrier"
    " wait_ticks"  # until a dropped flag goes home
    " captures"  # by this flag's team, of the other flag
    " news news_by"
    " left right",  # the tiles at which its team's flanks cross the middle
)
PLAYER = layout(
    "spawn_x spawn_y spawn_heading",
    "number"  # in its team, from 1
    " wait_ticks"  # until a destroyed tank comes back
    " born"  # the tick at which its present life began
    " captures pickups recoveries kills deaths",
)
