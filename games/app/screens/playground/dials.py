"""The numbers that the playground's sliders set."""

from dataclasses import dataclass

from games.engine.language import phrase


@dataclass(frozen=True)
class Dial:
    label: str
    least: float
    most: float
    start: float
    form: str = "{:.1f} m"


DIALS = {
    "fish": Dial(phrase("Fish"), 1, 151, 1, "{:.0f}"),
    "speed": Dial(phrase("Top speed"), 1, 13, 7, "{:.1f} m/s"),
    "force": Dial(phrase("Greatest force"), 2, 62, 20, "{:.0f} m/s²"),
    "panic": Dial(phrase("Panic distance"), 2, 22, 10),
    "slowing": Dial(phrase("Slowing distance"), 0.5, 12.5, 5),
    "horizon": Dial(phrase("Foresight"), 0, 3, 1.5, "{:.1f} s"),
    "distance": Dial(phrase("Circle's distance"), 1, 9, 4),
    "radius": Dial(phrase("Circle's radius"), 0, 5, 2),
    "jitter": Dial(phrase("Jitter"), 0, 6, 2.4, "{:.1f}"),
    "reach": Dial(phrase("Reach"), 1, 11, 6),
    "lead": Dial(phrase("Lead"), 0.5, 10.5, 3),
    "sight": Dial(phrase("Sight"), 1, 11, 5),
    "room": Dial(phrase("Room"), 0.5, 4.5, 2),
    "spacing": Dial(phrase("Spacing"), 0.6, 3.6, 1.8),
}
"""By the name of the parameter in `ai.steering`, where there is one."""
