"""What each event sounds like."""

from games.ui.sound import Effect, Tone

SHOTS: tuple[Effect, ...] = (  # by seat
    (Tone("noise", 5200, 700, 0.11, 0.4), Tone("sine", 240, 70, 0.09, 0.4)),
    (Tone("noise", 4200, 600, 0.1, 0.22), Tone("sine", 200, 70, 0.08, 0.2)),
    (Tone("noise", 1800, 160, 0.28, 0.4), Tone("sine", 110, 40, 0.2, 0.35)),
    (Tone("square", 620, 210, 0.09, 0.08),),
    (Tone("saw", 2200, 160, 0.26, 0.2), Tone("noise", 6000, 900, 0.14, 0.2)),
    (Tone("square", 1250, 620, 0.06, 0.06),),
)
CLANG: Effect = (Tone("square", 950, 620, 0.05, 0.1), Tone("noise", 7000, 3000, 0.04, 0.12))
THUD: Effect = (Tone("sine", 170, 55, 0.16, 0.55), Tone("noise", 900, 250, 0.08, 0.25))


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
    "say": _tune(420, 520, 460, pace=0.04, volume=0.12),
    "contento": _tune(659, 831, 988, 1319),
    "desprecio": (Tone("saw", 220, 208, 0.25, 0.2), Tone("saw", 156, 139, 0.55, 0.22, 0.2)),
}
