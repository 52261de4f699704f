"""What the game remembers of a person."""

from dataclasses import dataclass, field

import numpy as np

from ai.persona import Habits, Persona, Window, memberships
from games.engine.storage import Profile
from games.hexwar.adaptation.settings import load_adaptation, load_personas
from games.hexwar.styles import STYLES


@dataclass
class Player:
    """By default, someone who has never played."""

    habits: Habits = field(default_factory=lambda: Habits(STYLES))
    window: Window = field(default_factory=lambda: Window(0.0, load_adaptation().window_width))
    recent_maps: list[str] = field(default_factory=list)
    games: int = 0
    wins: int = 0

    @property
    def known(self) -> bool:
        return bool(self.habits.weights.any())

    def memberships(self) -> dict[str, float]:
        """The nearest persona comes first."""
        shares = memberships(self.habits.styles(), load_personas())
        return dict(sorted(shares.items(), key=lambda item: -item[1]))

    def describe(self) -> str:
        name, share = next(iter(self.memberships().items()))
        return f"{share:.0%} {name}"

    @classmethod
    def like(cls, persona: Persona) -> "Player":
        """Someone who plays exactly so, and is at the middle of the range of difficulty."""
        player = cls()
        player.habits.add(np.array([persona.styles.get(name, np.nan) for name in STYLES]))
        player.window = Window((1 - player.window.width) / 2, player.window.width)
        return player

    @classmethod
    def load(cls, profile: Profile) -> "Player":
        player = cls()
        if stored := profile.load("hexwar"):
            player.habits.totals = np.array([stored["totals"].get(name, 0.0) for name in STYLES])
            player.habits.weights = np.array([stored["weights"].get(name, 0.0) for name in STYLES])
            player.window = Window(min(stored["window"], 1 - player.window.width), player.window.width)
            player.recent_maps, player.games, player.wins = (
                stored["recent_maps"],
                stored["games"],
                stored["wins"],
            )
        return player

    def save(self, profile: Profile) -> None:
        stored = {
            "totals": dict(zip(STYLES, self.habits.totals.tolist(), strict=True)),
            "weights": dict(zip(STYLES, self.habits.weights.tolist(), strict=True)),
            "window": self.window.low,
            "recent_maps": self.recent_maps,
            "games": self.games,
            "wins": self.wins,
        }
        profile.save("hexwar", stored)
