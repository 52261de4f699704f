"""What an experiment on a brain is asked to do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from games.engine import names
from games.engine.command_lines import shared_command_line
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.setup import BrainFile

MAX_ROUNDS, MAX_SECONDS = 100_000_000, 7 * 24 * 3600

OnProgress: TypeAlias = Callable[[str, int, int], None]  # what it is doing, how much is done, and of how much
Stop: TypeAlias = Callable[[], bool]  # whether to end early, with the best so far


@dataclass(frozen=True)
class Options:
    game: Game
    brain: str
    against: tuple[str, ...] = ()  # without any, the game's usual opponent
    seed: int | None = None  # None is a fresh one
    map: str | None = None
    rules: str | None = None
    seconds: float | None = None
    rounds: int | None = None  # a budget in place of `seconds`, with which the result can be repeated
    jobs: int = 1
    cluster: str | None = None  # a Dask scheduler's address, in place of `jobs`
    ready: Mapping[str, BrainFile] = field(default_factory=dict)  # brains that are in no file, by name

    def __post_init__(self) -> None:
        if self.seconds is not None and self.rounds is not None:
            raise InputError("give either seconds or rounds, not both")
        for name, value, limit in (
            ("seconds", self.seconds, MAX_SECONDS),
            ("rounds", self.rounds, MAX_ROUNDS),
        ):
            if value is not None and not 1 <= value <= limit:
                raise InputError("{key} must be from 1 to {limit:,}", key=name, limit=limit)

    def command(self, name: str, seed: int, *more: str) -> str:
        """Writes the command line that asks for this, for a report."""
        words = [name, self.game.name, self._spelt(self.brain)]
        words += [word for rival in self.against for word in ("--against", self._spelt(rival))]
        for option, value in {
            "--map": self.map and names.for_report(self.game, self.map, "maps"),
            "--rules": self.rules and names.for_report(self.game, self.rules, "presets"),
            "--seconds": self.seconds and f"{self.seconds:g}",
            "--rounds": self.rounds and str(self.rounds),
        }.items():
            words += [option, value] if value else []
        return shared_command_line("mindfield", *words, "--seed", str(seed), *more)

    def _spelt(self, brain: str) -> str:
        return brain if brain in self.ready else names.for_report(self.game, brain)
