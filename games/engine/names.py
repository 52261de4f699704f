"""Spells the names of a game's brains, maps and presets for each place where they are used.

`folders` says what a name can mean. This adds what only the game knows: its teams and its own words.
"""

from collections.abc import Callable, Iterable
from pathlib import Path

from games.engine.files import folders
from games.engine.game import Game
from games.engine.lineups import split_team


def words(game: Game, folder: str) -> tuple[str, ...]:
    """Lists the built-in names that stand for no file, such as `human` among the `brains`."""
    known = {"brains": (*folders.RESERVED_NAMES, *game.lineups.words), "maps": tuple(game.generated_maps)}
    return known.get(folder, ())


def builtin_map(game: Game, name: str | None = None) -> str:
    """Spells a shipped map, or else the default one, so that no file of the user's can take its place."""
    return folders.shortest_builtin(game.name, "maps", name or game.default_map, words(game, "maps"))


def meanings(game: Game, name: str, folder: str = "brains") -> dict[str, Path | None]:
    return folders.meanings(game.name, folder, name, words(game, folder))


def named_files(game: Game, folder: str = "brains") -> dict[str, Path]:
    return folders.named_files(game.name, folder, words(game, folder))


def typed(game: Game, brains: Iterable[str]) -> tuple[str, ...]:
    """Reads the names of brains that a user typed. Afterwards a word such as `human` never means a file."""

    def read(name: str) -> str:
        spelt = folders.spell(game.name, "brains", name, words(game, "brains"))
        return folders.bare(spelt) if spelt in map(folders.builtin, words(game, "brains")) else name

    return tuple(_for_each_member(team, "brains", read) for team in brains)


def in_full(game: Game, name: str, folder: str = "brains") -> str:
    """Spells a name in full for storing, so that it means the same whatever is added to the folders later."""

    def spell(member: str) -> str:
        if folder == "brains" and member.lower() in words(game, folder):
            return member
        return folders.spell(game.name, folder, member, words(game, folder))

    return _for_each_member(name, folder, spell)


def from_stored(game: Game, name: str, folder: str = "brains") -> str:
    """Reads a stored name. One without a prefix means the shipped file if there is one, and else the user's."""

    def choose(member: str) -> str:
        found = list(meanings(game, member, folder))
        if len(found) < 2 or (folder == "brains" and member.lower() in words(game, folder)):
            return member
        return found[0]

    return _for_each_member(name, folder, choose)


def listed_name(game: Game, name: str, folder: str = "brains") -> str | None:
    """Finds the shipped file with this name, or else the user's, and returns the name that lists show for it."""
    files = meanings(game, name, folder).values()
    return next((each for each, path in named_files(game, folder).items() if path in files), None)


def for_report(game: Game, name: str, folder: str = "brains") -> str:
    """Spells a name in full for a command in a report. It refuses no name, because the work is already done."""
    name, settings = folders.split_settings(name)
    found = list(meanings(game, name, folder))
    return (found[0] if found else folders.as_path(name)) + settings


def _for_each_member(name: str, folder: str, change: Callable[[str], str]) -> str:
    if folder != "brains":
        return change(name)
    members = map(folders.split_settings, split_team(name))
    return "+".join(change(member) + settings for member, settings in members)
