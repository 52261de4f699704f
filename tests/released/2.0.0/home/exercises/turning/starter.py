"""Rewrite `turn_towards`. The rest uses it to aim."""

# The lesson:   mindfield exercise turning
# Mark it:      mindfield exercise turning THIS_FILE
# Watch it:     mindfield exercise turning THIS_FILE --watch 1

import math

GAME = "tanks"


def turn_towards(angle, wanted):
    """Returns the shortest turn from `angle` to `wanted`, from -180 to 180. All three are in degrees."""
    return 0


def control(view, memory):
    me, enemy = view.me, view.enemies[0]
    turn = turn_towards(me.turret, math.degrees(math.atan2(enemy.y - me.y, enemy.x - me.x)))
    tracks = "circle" if view.senses.distance < 18 else "chase"
    turret = turn / (view.rules.turret_rate / 10)  # it is called ten times a second
    return [tracks, {"turret": turret, "range": view.senses.distance, "fire": abs(turn) < 5}]
