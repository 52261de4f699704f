"""What the game remembers of a person."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from ai.messages import N_
from ai.persona import DifficultyBand, Persona, StyleAverage, memberships
from games.engine.storage.user_data import Profile
from games.hexwar.adaptation.game_trace import GameTrace
from games.hexwar.adaptation.settings import load_adaptation, load_personas
from games.hexwar.records import MAX_PLAYERS
from games.hexwar.styles import STYLES

GOALS = {
    "auto": N_("From comfort to challenge, as you improve."),
    "challenge": N_("Maps on which your habits tend to fail."),
    "comfort": N_("Maps on which your habits tend to work."),
}
TURNS_FOR_ADVICE = 4
_PLAIN_FIELDS = ("recent_maps", "games", "wins", "turns", "goal", "size", "level", "people", "companions")


@dataclass
class _Stored:
    """The shape of a profile's progress in hexwar."""

    totals: dict[str, float] = field(default_factory=dict)  # by style, like `weights`
    weights: dict[str, float] = field(default_factory=dict)
    window: Annotated[float, Field(ge=0, le=1)] = 0.0  # the low edge of the difficulty window
    recent_maps: list[str] = field(default_factory=list)
    games: int = 0
    wins: int = 0
    turns: int | None = None
    goal: Literal["auto", "challenge", "comfort"] = "auto"
    size: Literal["small", "medium", "large"] = "medium"
    level: Literal["auto", "easy", "normal", "hard"] = "auto"
    people: Annotated[int, Field(ge=1, le=MAX_PLAYERS)] = 1
    companions: list[str] = field(default_factory=list)


def window_of(rung: int) -> DifficultyBand:
    """Returns the difficulty window in the middle of a rung of the ladder of rivals."""
    settings = load_adaptation()
    progress = (rung + 0.5) / len(settings.ladder)
    return DifficultyBand(progress * (1 - settings.window_width), settings.window_width)


@dataclass
class Player:
    """The defaults describe someone who has never played."""

    habits: StyleAverage = field(default_factory=lambda: StyleAverage(STYLES))
    window: DifficultyBand = field(
        default_factory=lambda: DifficultyBand(0.0, load_adaptation().window_width)
    )
    recent_maps: list[str] = field(default_factory=list)
    games: int = 0
    wins: int = 0
    turns: int | None = None  # that showed a style; None if they were not counted, as in an old profile
    goal: str = "auto"
    size: str = field(default_factory=lambda: load_adaptation().size)
    level: str = "auto"  # or the brain that all their rivals are to have
    people: int = 1  # how many play at their screen
    companions: list[str] = field(default_factory=list)  # the profiles of the others; a guest's is ""
    personas: dict[str, Persona] = field(default_factory=load_personas)  # those that they are compared with

    @property
    def known(self) -> bool:
        return bool(self.habits.weights.any())

    @property
    def has_habits(self) -> bool:
        """One or two turns are enough to pick a map by, but too few to give advice on."""
        return self.known and (self.turns is None or self.turns >= TURNS_FOR_ADVICE)

    def memberships(self) -> dict[str, float]:
        """Tells how much the player belongs to each persona. The nearest comes first."""
        shares = memberships(self.habits.styles(), self.personas)
        return dict(sorted(shares.items(), key=lambda item: -item[1]))

    def focus(self) -> dict[str, float]:
        """Returns the memberships by which maps are scored. They favour the nearest persona more."""
        return memberships(self.habits.styles(), self.personas, load_adaptation().focus)

    def nearest(self) -> tuple[str, float]:
        """Returns the persona that the player is most like, and their membership of it."""
        return next(iter(self.memberships().items()))

    @property
    def ambition(self) -> float:
        """Says which maps the goal asks for, from 0 for comfort to 1 for challenge."""
        return {"challenge": 1.0, "comfort": 0.0, "auto": self.window.progress}[self.goal]

    @property
    def rung(self) -> int:
        """The player's place on the ladder of rivals, from 0."""
        rungs = len(load_adaptation().ladder)
        return min(int(self.window.progress * rungs), rungs - 1)

    def rivals(self) -> tuple[str, ...]:
        """Returns the brains that the player meets if they name none."""
        usual = load_adaptation().ladder[self.rung]
        return usual if self.level == "auto" else (self.level,) * len(usual)

    def count(self, trace: GameTrace, memory: float = 1.0) -> None:
        """Adds a game. If it showed any style, the weight of earlier games is multiplied by `memory`."""
        if (shown := trace.habits()).weights.any():
            if self.turns is not None or not self.known:
                self.turns = (self.turns or 0) + sum(turn.weight > 0 for turn in trace.turns)
            self.habits.fade(memory)
            self.habits.totals += shown.totals
            self.habits.weights += shown.weights
        self.games += 1
        self.wins += trace.won

    @classmethod
    def like(cls, name: str, personas: dict[str, Persona]) -> "Player":
        """Makes a player who plays exactly like a persona, at middle difficulty."""
        player = cls(personas=personas)
        player.habits.add(np.array([personas[name].styles.get(style, np.nan) for style in STYLES]))
        player.window = DifficultyBand((1 - player.window.width) / 2, player.window.width)
        return player

    @classmethod
    def load(cls, profile: Profile, personas: dict[str, Persona] | None = None) -> "Player":
        stored = profile.load("hexwar", _Stored)
        plain = {name: stored[name] for name in _PLAIN_FIELDS if name in stored}
        player = cls(**plain, personas=personas or load_personas())
        player.habits.totals, player.habits.weights = (
            np.array([stored.get(part, {}).get(name, 0) for name in STYLES], float)
            for part in ("totals", "weights")
        )
        player.window = DifficultyBand(
            min(stored.get("window", 0), 1 - player.window.width), player.window.width
        )
        return player

    def save(self, profile: Profile) -> None:
        stored = {
            "totals": dict(zip(STYLES, self.habits.totals.tolist(), strict=True)),
            "weights": dict(zip(STYLES, self.habits.weights.tolist(), strict=True)),
            "window": self.window.low,
        }
        profile.save("hexwar", stored | {name: getattr(self, name) for name in _PLAIN_FIELDS})
