"""What each event sounds like."""

import functools
from dataclasses import replace
from typing import NamedTuple

from games.ui.sound import Effect, Tone

CLANG: Effect = (Tone("square", 950, 620, 0.05, 0.1), Tone("noise", 7000, 3000, 0.04, 0.12))
THUD: Effect = (Tone("sine", 170, 55, 0.16, 0.55), Tone("noise", 900, 250, 0.08, 0.25))
SNAP: Effect = (Tone("saw", 150, 90, 0.14, 0.2), Tone("noise", 3000, 1200, 0.04, 0.3, 0.1))

VOICES: dict[str, dict[str, Effect]] = {  # by kind: the events that it has its own sound for
    "player": {"fire": (Tone("noise", 5200, 700, 0.11, 0.4), Tone("sine", 240, 70, 0.09, 0.4)), "hit": THUD},
    "ally": {"fire": (Tone("noise", 4200, 600, 0.1, 0.22), Tone("sine", 200, 70, 0.08, 0.2)), "hit": THUD},
    "brute": {"fire": (Tone("noise", 1800, 160, 0.28, 0.4), Tone("sine", 110, 40, 0.2, 0.35))},
    "gunner": {"fire": (Tone("square", 620, 210, 0.09, 0.08),)},
    "sniper": {"fire": (Tone("saw", 2200, 160, 0.26, 0.2), Tone("noise", 6000, 900, 0.14, 0.2))},
    "scout": {"fire": (Tone("square", 1250, 620, 0.06, 0.06),)},
    "overseer": {
        "call": (Tone("square", 220, 440, 0.4, 0.14), Tone("square", 220, 440, 0.4, 0.14, 0.45)),
        "fire": (Tone("noise", 1400, 120, 0.35, 0.45), Tone("saw", 160, 45, 0.3, 0.25)),
        "respawn": (Tone("saw", 40, 160, 1.4, 0.35), Tone("saw", 43, 150, 1.4, 0.3)),
        "hit": (Tone("square", 320, 240, 0.04, 0.1),),
        "kill": (Tone("saw", 200, 28, 2, 0.4), Tone("noise", 2200, 50, 2, 0.6)),
    },
    "wolf": {
        "call": (Tone("sine", 330, 560, 0.6, 0.22), Tone("sine", 520, 390, 1.3, 0.24, 0.25)),
        "strike": SNAP,
        "hit": (Tone("sine", 1100, 700, 0.09, 0.16),),
        "kill": (Tone("sine", 1000, 320, 0.45, 0.25),),
    },
    "boar": {
        "strike": (Tone("saw", 95, 60, 0.22, 0.35), *THUD),
        "hit": (Tone("saw", 140, 90, 0.1, 0.2),),
        "kill": (Tone("saw", 820, 240, 0.45, 0.16), *THUD),
    },
    "spitter": {
        "fire": (Tone("noise", 900, 3600, 0.1, 0.2), Tone("sine", 260, 720, 0.1, 0.2)),
        "strike": SNAP,
        "hit": (Tone("noise", 7000, 5000, 0.12, 0.14),),
        "kill": (Tone("square", 300, 90, 0.3, 0.12), Tone("noise", 6000, 1500, 0.4, 0.15)),
    },
    "warden": {
        "call": (
            Tone("saw", 110, 52, 1.3, 0.4),
            Tone("saw", 116, 58, 1.2, 0.3),
            Tone("noise", 900, 150, 1.1, 0.3),
        ),
        "fire": (Tone("noise", 600, 4200, 0.22, 0.3),),
        "strike": (Tone("noise", 300, 1500, 0.25, 0.45), *THUD),
        "hit": (Tone("square", 210, 150, 0.05, 0.14),),
        "kill": (Tone("saw", 130, 30, 1.8, 0.4), Tone("noise", 1200, 60, 1.6, 0.5)),
    },
}


def _tune(*notes: float, pace: float = 0.08, volume: float = 0.22) -> Effect:
    return tuple(Tone("sine", hertz, hertz, 2.5 * pace, volume, pace * i) for i, hertz in enumerate(notes))


SOUNDS: dict[str, Effect] = {
    "empty": (Tone("square", 1500, 900, 0.025, 0.1),),
    "strike": (Tone("noise", 500, 3200, 0.13, 0.3),),
    "ricochet": (Tone("noise", 3800, 1600, 0.04, 0.05),),
    "kill": (Tone("noise", 1700, 90, 0.5, 0.55), Tone("square", 420, 50, 0.32, 0.14)),
    "respawn": (Tone("saw", 70, 330, 0.4, 0.1),),
    "down": (Tone("saw", 330, 70, 0.7, 0.28),),
    "crumble": (Tone("noise", 700, 120, 0.4, 0.35),),
    "ammo": (Tone("noise", 2600, 1500, 0.05, 0.3), Tone("noise", 4200, 2200, 0.06, 0.3, 0.09)),
    "energy": _tune(587, 880),
    "revive": _tune(392, 523, 659, 784),
    "call": (Tone("sine", 900, 1400, 0.16, 0.25), Tone("sine", 1400, 950, 0.24, 0.25, 0.17)),
    "cheer": _tune(523, 523, 784, 1047, pace=0.1),
    "hit": CLANG,
    "shotgun": (Tone("noise", 2400, 140, 0.3, 0.55), Tone("sine", 130, 40, 0.22, 0.5)),
    "railgun": (Tone("saw", 2800, 110, 0.42, 0.24), Tone("sine", 90, 45, 0.3, 0.45)),
    "switch": (Tone("noise", 3200, 1800, 0.04, 0.25), Tone("square", 500, 700, 0.04, 0.08, 0.05)),
    "explosion": (Tone("noise", 900, 60, 0.6, 0.55),),
    "charged": _tune(784, 1047, 1568, pace=0.07),
    "joint_move": (Tone("saw", 110, 880, 0.5, 0.25), Tone("noise", 7000, 2500, 1.6, 0.25, 0.2)),
    "wave": _tune(262, 262, 392, pace=0.14),
    "cleared": _tune(523, 659, 784, 1047, pace=0.1),
    "upgrade": _tune(659, 988, 1319),
    "objective": _tune(392, 523, 659, 784, 1047, pace=0.11),
    "item": _tune(784, 988, 1175, pace=0.06),
    "clue": _tune(1175, 1568, 1397, pace=0.16, volume=0.16),
}
FEELINGS: dict[str, Effect] = {  # by expression
    "joy": _tune(659, 831, 988, 1319),
    "hope": _tune(587, 740, 1109, pace=0.12),
    "relief": (Tone("noise", 2400, 500, 0.6, 0.16), Tone("sine", 660, 440, 0.5, 0.14)),
    "pride": _tune(523, 784, 784, 1047),
    "fondness": _tune(698, 880, 1047, 880, pace=0.13),
    "contempt": (Tone("saw", 220, 208, 0.25, 0.2), Tone("saw", 156, 139, 0.55, 0.22, 0.2)),
    "anger": (Tone("saw", 98, 147, 0.35, 0.3), Tone("saw", 104, 156, 0.35, 0.25)),
    "fear": _tune(988, 1047, 988, 1047, 988, 1047, pace=0.045, volume=0.14),
    "sorrow": _tune(523, 494, 392, 311, pace=0.16),
    "shame": (Tone("sine", 520, 260, 0.5, 0.2),),
}


class Manner(NamedTuple):
    """A way of speaking."""

    syllable: Tone  # the first one
    pace: float  # seconds from one syllable to the next
    rise: float  # the pitch of each syllable, as a multiple of the one before


MANNERS = {  # by expression
    "": Manner(Tone("sine", 420, 440, 0.08, 0.14), 0.075, 1.0),
    "down": Manner(Tone("sine", 300, 240, 0.16, 0.12), 0.17, 0.96),
    "contempt": Manner(Tone("saw", 190, 160, 0.13, 0.1), 0.13, 0.94),
    "anger": Manner(Tone("saw", 230, 280, 0.07, 0.16), 0.08, 1.0),
    "fear": Manner(Tone("sine", 760, 860, 0.04, 0.12), 0.045, 1.02),
    **dict.fromkeys(("sorrow", "shame"), Manner(Tone("sine", 340, 290, 0.17, 0.12), 0.16, 0.95)),
    **dict.fromkeys(
        ("joy", "hope", "relief", "pride", "fondness"), Manner(Tone("sine", 540, 640, 0.07, 0.15), 0.06, 1.06)
    ),
}
MOST_SYLLABLES = 7
_MELODY = (1.0, 1.19, 0.94, 1.12)


@functools.cache
def speech(expression: str, words: int) -> Effect:
    """Speech has no words, but its pitch and pace tell the emotion, and its length follows the line's."""
    first, pace, rise = MANNERS[expression]
    pitches = [_MELODY[n % len(_MELODY)] * rise**n for n in range(min(words + 1, MOST_SYLLABLES))]
    return tuple(
        replace(first, start=first.start * pitch, end=first.end * pitch, delay=pace * n)
        for n, pitch in enumerate(pitches)
    )
