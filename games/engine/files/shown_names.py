"""What the window calls the brains, maps and presets that ship.

A shipped name is a message, which the window translates. A name that a user chose stays a plain string.
A shipped brain may also have a *call sign*, in `data/call_signs.yaml`, by which it is known while it plays.
"""

import functools
from pathlib import Path

import yaml

from ai.messages import N_, Message, shipped_name
from games.engine.files import folders
from games.engine.setup import BrainFile, MapFile


@functools.cache
def call_signs(game: str) -> dict[str, list[str]]:
    every_game = yaml.safe_load((folders.DATA / "call_signs.yaml").read_text(encoding="utf-8"))
    written = every_game.get(game) or {}
    return {name: [signs] if isinstance(signs, str) else signs for name, signs in written.items()}


def name_of_file(name: str, path: Path) -> str:
    return shipped_name(name) if path.is_relative_to(folders.DATA) else name


def shipped_brain(game: str, name: str, copy: int = 0) -> str:
    """Gives the call sign of the shipped brain with this name, or else the name. Copies count from 0."""
    signs = call_signs(game).get(name, [name])
    return shipped_name(signs[copy % len(signs)])


def brain_name(game: str, brain: BrainFile) -> str:
    """In English this is the brain's own name, so the command line can show it too."""
    if brain.is_person:
        return N_("human")
    return shipped_name(brain.name) if ships(game, brain) else brain.name


def call_sign(game: str, brain: BrainFile, copy: int = 0) -> str:
    """A brain that has no call sign goes by its name."""
    return shipped_brain(game, brain.name, copy) if ships(game, brain) else brain.name


def part_of_map(map_file: MapFile, name: str) -> str:
    """A name inside a map, such as an exit's, is translated only if the map ships."""
    is_written = not isinstance(name, Message)
    return shipped_name(name) if is_written and isinstance(map_file.name, Message) else name


def ships(game: str, brain: BrainFile) -> bool:
    """A replay does not say where a brain came from, so there its text must be that of the shipped file."""
    return _is_shipped(game, brain.name, brain.files[0] if brain.files else brain.source)


@functools.lru_cache(maxsize=64)  # views ask in every frame
def _is_shipped(game: str, name: str, origin: str | bytes) -> bool:
    files = folders.shipped(game, "brains") | folders.unlisted(game, "brains")
    namesakes = (path for path in files.values() if path.stem == name)
    return any(origin == (str(path) if isinstance(origin, str) else path.read_bytes()) for path in namesakes)
