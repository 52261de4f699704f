"""The arena's sound effects, by the kind of event."""

from games.ui.sound import Effect, Tone

SOUNDS: dict[str, Effect] = {
    "fire": (Tone("noise", 3000, 300, 0.18, 0.5), Tone("sine", 170, 50, 0.22, 0.7)),
    "burst": (Tone("noise", 1200, 120, 0.35, 0.45), Tone("sine", 90, 40, 0.3, 0.4)),
    "hit": (Tone("square", 420, 180, 0.1, 0.15), Tone("sine", 1300, 1100, 0.16, 0.15)),
    "destroyed": (
        Tone("noise", 1800, 60, 1.0, 0.8),
        Tone("sine", 80, 28, 0.8, 0.8),
        Tone("noise", 700, 80, 0.6, 0.5, delay=0.15),
    ),
    "kit": tuple(Tone("sine", hz, hz, 0.16, 0.3, 0.06 * i) for i, hz in enumerate((587, 740, 880))),
}
