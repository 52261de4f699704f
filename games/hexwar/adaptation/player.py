"""What the game remembers of a person."""

from dataclasses import dataclass, field

import numpy as np

from ai.persona import Habits, Persona, Window, memberships
from games.engine.storage import Profile
from games.hexwar.adaptation.careers import Career
from games.hexwar.adaptation.settings import load_adaptation, load_personas
from games.hexwar.styles import STYLES

GOALS = {
    "auto": "From comfort to challenge, as you improve.",
    "challenge": "Maps on which your habits tend to fail.",
    "comfort": "Maps on which your habits tend to work.",
}
_AS_THEY_ARE = ("recent_maps", "games", "wins", "goal", "size")


@dataclass
class Player:
    """By default, someone who has never played."""

    habits: Habits = field(default_factory=lambda: Habits(STYLES))
    window: Window = field(default_factory=lambda: Window(0.0, load_adaptation().window_width))
    recent_maps: list[str] = field(default_factory=list)
    games: int = 0
    wins: int = 0
    goal: str = "auto"
    size: str = field(default_factory=lambda: load_adaptation().size)
    personas: dict[str, Persona] = field(default_factory=load_personas)  # those that they are compared with

    @property
    def known(self) -> bool:
        return bool(self.habits.weights.any())

    def memberships(self) -> dict[str, float]:
        """The nearest persona comes first."""
        shares = memberships(self.habits.styles(), self.personas)
        return dict(sorted(shares.items(), key=lambda item: -item[1]))

    def focus(self) -> dict[str, float]:
        """The memberships by which maps are scored, which lean further to the nearest persona."""
        return memberships(self.habits.styles(), self.personas, load_adaptation().focus)

    def describe(self) -> str:
        name, share = next(iter(self.memberships().items()))
        return f"{share:.0%} {name}"

    def count(self, career: Career, memory: float = 1.0) -> None:
        """Takes in a game. If it showed any style, those before count for `memory` of what they did."""
        if (shown := career.habits()).weights.any():
            self.habits.fade(memory)
            self.habits.totals += shown.totals
            self.habits.weights += shown.weights
        self.games += 1
        self.wins += career.won

    @classmethod
    def like(cls, name: str, personas: dict[str, Persona]) -> "Player":
        """Someone who plays exactly so, and is at the middle of the range of difficulty."""
        player = cls(personas=personas)
        player.habits.add(np.array([personas[name].styles.get(style, np.nan) for style in STYLES]))
        player.window = Window((1 - player.window.width) / 2, player.window.width)
        return player

    @classmethod
    def load(cls, profile: Profile, personas: dict[str, Persona] | None = None) -> "Player":
        stored = profile.load("hexwar")
        plain = {name: stored[name] for name in _AS_THEY_ARE if name in stored}
        player = cls(**plain, personas=personas or load_personas())
        if "totals" in stored:
            player.habits.totals = np.array([stored["totals"].get(name, 0.0) for name in STYLES])
            player.habits.weights = np.array([stored["weights"].get(name, 0.0) for name in STYLES])
            player.window = Window(min(stored["window"], 1 - player.window.width), player.window.width)
        return player

    def save(self, profile: Profile) -> None:
        stored = {
            "totals": dict(zip(STYLES, self.habits.totals.tolist(), strict=True)),
            "weights": dict(zip(STYLES, self.habits.weights.tolist(), strict=True)),
            "window": self.window.low,
        }
        profile.save("hexwar", stored | {name: getattr(self, name) for name in _AS_THEY_ARE})
