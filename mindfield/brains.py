"""Turns whatever a program gives as a brain into the names that the commands take."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from ai.parameters import number_text
from games.app.catalogue import GAMES, load_game
from games.engine.brains.kinds.function import brain_from_function
from games.engine.brains.parameters import named_with_values
from games.engine.files import folders
from games.engine.setup import BrainFile
from mindfield.calls import Name, spelt


@dataclass(frozen=True, repr=False)
class Brain:
    """A brain with values for its parameters, or one that `tune` or `train` has made."""

    _origin: str | Callable[..., Any] | BrainFile
    _values: Mapping[str, float] = field(default_factory=dict)

    def __repr__(self) -> str:
        name = getattr(self._origin, "name", None) or getattr(self._origin, "__name__", self._origin)
        return f"<Brain {name}{_settings(self._values)}>"


BrainLike: TypeAlias = Name | Callable[..., Any] | Brain


def brain(base: BrainLike, /, **parameters: float) -> Brain:
    """Gives a brain other values for its parameters, as `mine.yaml@range=12` does on the command line.

    A file is read and checked each time that the brain plays, and it is never changed.
    """
    values = {name.lower(): _number(name, value) for name, value in parameters.items()}
    if isinstance(base, Brain):
        return Brain(base._origin, {**base._values, **values})
    if isinstance(base, str | os.PathLike):
        return Brain(spelt(base), values)
    if not callable(base):
        raise TypeError(f"a brain is a name, a path, a function or a mindfield.brain(...), not {base!r}")
    return Brain(base, values)


class BrainNames:
    """Names the brains of one call. Those that are in no file are kept in `ready`, under names such as `<decide>`."""

    def __init__(self, game: str) -> None:
        if not isinstance(game, str):
            raise TypeError(f"the first argument names the game, one of {', '.join(GAMES)}; not {game!r}")
        self.game = load_game(game)
        self.ready: dict[str, BrainFile] = {}
        self._given: list[tuple[Brain, str]] = []

    def of(self, given: BrainLike) -> str:
        chosen = brain(given)
        origin, values = chosen._origin, chosen._values
        if isinstance(origin, str):
            name, settings = folders.split_settings(origin)
            kept = [each for each in settings[1:].split(",") if each and _key(each) not in values]
            return name + _settings(values, kept) if values else origin
        if name := next((name for other, name in self._given if other == chosen), ""):
            return name
        made = named_with_values(self.game, self._brain_file(origin), values)
        title, count = made.name, 1
        while (name := f"<{title.replace('+', ' ')}>") in self.ready:
            title = f"{made.name} ({(count := count + 1)})"
        self.ready[name] = replace(made, name=title)
        self._given.append((chosen, name))
        return name

    def of_each(self, given: BrainLike | Sequence[BrainLike] | None) -> tuple[str, ...]:
        return tuple(self.of(each) for each in listed(given))

    def _brain_file(self, origin: Callable[..., Any] | BrainFile) -> BrainFile:
        return origin if isinstance(origin, BrainFile) else brain_from_function(self.game, origin)


def listed(given: object) -> list[Any]:
    """Takes one value or a list of them, as a command takes an option that may be repeated."""
    return list(given) if isinstance(given, list | tuple) else [] if given is None else [given]


def _settings(values: Mapping[str, float], earlier: Sequence[str] = ()) -> str:
    # A + would be read as a team, so 1e+20 is written 1e20.
    written = [f"{name}={number_text(value).replace('+', '')}" for name, value in values.items()]
    return "@" + ",".join([*earlier, *written]) if values else ""


def _key(setting: str) -> str:
    return setting.partition("=")[0].strip().lower()


def _number(name: str, value: float) -> float:
    if not hasattr(value, "__float__"):
        raise TypeError(f"{name} must be a number, not {value!r}")
    return float(value)
