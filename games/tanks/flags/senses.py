"""What a tank knows about the flags and its team, on top of what it knows in a duel."""

from collections import namedtuple
from typing import Any

from ai.brain import Sense
from games.tanks.senses import SENSES as DUEL_SENSES

GUARD_RADIUS = 15.0  # metres

SENSES = (
    *DUEL_SENSES,
    Sense("number", "This tank's number in its team, from 1."),
    Sense("carrying", "This tank has the enemy's flag.", "0 or 1"),
    Sense("mate_carrying", "A team mate has the enemy's flag.", "0 or 1"),
    Sense("enemy_carrying", "The enemy is the thief, who has our flag.", "0 or 1"),
    Sense("our_flag_home", "Our flag is at our base.", "0 or 1"),
    Sense("our_flag_stolen", "An enemy is carrying our flag.", "0 or 1"),
    Sense("their_flag_home", "Their flag is at their base.", "0 or 1"),
    Sense("our_flag_distance", "By path to our flag, wherever it is.", "m"),
    Sense("our_flag_bearing", "Of our flag, relative to the hull.", "°"),
    Sense("their_flag_distance", "By path to their flag, wherever it is.", "m"),
    Sense("their_flag_bearing", "Of their flag, relative to the hull.", "°"),
    Sense("home_distance", "By path to our base.", "m"),
    Sense("home_bearing", "Of our base, relative to the hull.", "°"),
    Sense("attack_rank", "1 if no living mate is nearer to their flag, 2 if one is, and so on."),
    Sense("defence_rank", "1 if no living mate is nearer to our flag, 2 if one is, and so on."),
    Sense("threat_distance", "By path from our flag to the enemy nearest to it; 99 if none is alive.", "m"),
    Sense("thief_home_distance", "By path from the thief to its base; 99 if there is no thief.", "m"),
    Sense("guards", "Living enemies within 15 m of their flag."),
    Sense("mate_distance", "To the nearest living team mate; 99 if there is none.", "m"),
    Sense("mate_in_line", "A shell fired now would hit a team mate before it reached the enemy.", "0 or 1"),
    Sense("time_alive", "Since this tank last came into play.", "s"),
    Sense("captures", "By our team, in this round."),
    Sense("enemy_captures", "By the other team."),
)
_NAMES = [sense.name for sense in SENSES]
AT: Any = namedtuple("AT", _NAMES)(*range(len(_NAMES)))  # `AT.carrying` is that sense's row
