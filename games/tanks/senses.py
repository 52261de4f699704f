"""What a tank knows. "Enemy" is the nearest living one; angles to the right are positive."""

from collections import namedtuple
from typing import Any

from ai.brain import Sense

RAY_LENGTH = 30.0

# Add new senses at the end, since a policy from another library reads them by their position.
SENSES = (
    Sense("distance", "To the enemy, in a straight line.", "m"),
    Sense("bearing", "Of the enemy, relative to the hull.", "°"),
    Sense("visible", "A shell has a clear line to the enemy.", "0 or 1"),
    Sense("aim_error", "The absolute angle between the turret and the enemy.", "°"),
    Sense("health", "0 to 100."),
    Sense("enemy_health", "0 to 100."),
    Sense("reloaded", "The gun can fire.", "0 or 1"),
    Sense("speed", "How fast the tank really moves.", "m/s"),
    Sense("enemy_speed", "How fast the enemy moves.", "m/s"),
    Sense("incoming", "Until a shell would hurt this tank on its present course; 99 if none would.", "s"),
    Sense("kit_distance", "By path to the nearest repair kit; 99 if there is none.", "m"),
    Sense("wall_ahead", "From the hull to a wall straight ahead.", "m"),
    Sense("in_cover", "No enemy has a clear line to this tank.", "0 or 1"),
    Sense("time_left", "In the round.", "s"),
    Sense("allies", "Living team mates."),
    Sense("enemies", "Living enemies."),
    Sense("lead_error", "The absolute angle between the turret and where `lead` points it.", "°"),
    Sense("lead_clear", "A shell has a clear line to where the enemy will be.", "0 or 1"),
    Sense("lead_distance", "To where the enemy will be.", "m"),
    Sense("reload_left", "Until the gun can fire.", "s"),
    Sense("enemy_reload_left", "Until the enemy's gun can fire.", "s"),
    Sense("incoming_damage", "The health that shells in flight would cost on the present course."),
    Sense("incoming_bearing", "Of the next shell that would hurt, relative to the hull.", "°"),
    Sense("path_distance", "By path to the enemy.", "m"),
    Sense("cover_distance", "By path to the nearest cover from the enemy; 99 if there is none.", "m"),
    Sense("kit_bearing", "Of the nearest kit, relative to the hull.", "°"),
    Sense("enemy_kit_distance", "From the enemy to that same kit, by path.", "m"),
    Sense("enemy_aim_error", "The absolute angle between the enemy's turret and this tank.", "°"),
    Sense("enemy_closing", "The enemy's speed towards this tank.", "m/s"),
    Sense("enemy_crossing", "The enemy's speed from left to right.", "m/s"),
    Sense("enemy_turning", "How fast the enemy has been turning to its right.", "°/s"),
    Sense("turret_bearing", "Of the enemy, relative to the turret.", "°"),
    Sense("forward_speed", "Of the tracks; negative in reverse.", "m/s"),
    Sense("wall_ahead_right", "From the hull to a wall, 45° to the right.", "m"),
    Sense("wall_right", "Likewise at 90°.", "m"),
    Sense("wall_behind_right", "Likewise at 135°.", "m"),
    Sense("wall_behind", "Likewise at 180°.", "m"),
    Sense("wall_behind_left", "Likewise at 135° to the left.", "m"),
    Sense("wall_left", "Likewise at 90° to the left.", "m"),
    Sense("wall_ahead_left", "Likewise at 45° to the left.", "m"),
)
_NAMES = [sense.name for sense in SENSES]
AT: Any = namedtuple("AT", _NAMES)(*range(len(_NAMES)))  # `AT.health` is that sense's row


def bits(*names: str) -> int:
    """Makes a set of senses that a kernel can test: a number with one bit for each. There is room for 63."""
    return sum(1 << _NAMES.index(name) for name in names)
