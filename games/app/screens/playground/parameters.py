"""The numbers that the playground's sliders set."""

from dataclasses import dataclass

from ai.messages import N_


@dataclass(frozen=True)
class Parameter:
    label: str
    low: float
    high: float
    start: float
    form: str = "{:.1f} m"


PARAMETERS = {
    "fish": Parameter(N_("Fish"), 1, 151, 1, "{:.0f}"),
    "speed": Parameter(N_("Top speed"), 1, 13, 7, "{:.1f} m/s"),
    "force": Parameter(N_("Greatest force"), 2, 62, 20, "{:.0f} m/s²"),
    "panic": Parameter(N_("Panic distance"), 2, 22, 10),
    "slowing": Parameter(N_("Slowing distance"), 0.5, 12.5, 5),
    "horizon": Parameter(N_("Foresight"), 0, 3, 1.5, "{:.1f} s"),
    "distance": Parameter(N_("Circle's distance"), 1, 9, 4),
    "radius": Parameter(N_("Circle's radius"), 0, 5, 2),
    "jitter": Parameter(N_("Jitter"), 0, 6, 2.4, "{:.1f}"),
    "reach": Parameter(N_("Reach"), 1, 11, 6),
    "lead": Parameter(N_("Lead"), 0.5, 10.5, 3),
    "sight": Parameter(N_("Sight"), 1, 11, 5),
    "room": Parameter(N_("Room"), 0.5, 4.5, 2),
    "spacing": Parameter(N_("Spacing"), 0.6, 3.6, 1.8),
}
