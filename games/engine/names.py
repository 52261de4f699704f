"""Spells the names of a game's brains, maps and presets for each place where they are used.

`folders` says what a name can mean. This adds what only the game knows: its teams and its own words.
"""

from collections.abc import Callable, Iterable
from pathlib import Path

from games.engine.files import folders
from games.engine.game import Game
from games.engine.lineups import split_team


def words(game: Game, folder: str) -> tuple[str, ...]:
    """The built-in names among a game's `brains`, `maps` or `presets` that stand for no file."""
    known = {"brains": (*folders.RESERVED_NAMES, *game.lineups.words), "maps": tuple(game.generated_maps)}
    return known.get(folder, ())


def builtin_map(game: Game, name: str | None = None) -> str:
    """Spells a shipped map, or else the default one, so that no file of the user's can take its place."""
    return folders.shortest_builtin(game.name, "maps", name or game.default_map, words(game, "maps"))


def meanings(game: Game, name: str, folder: str = "brains") -> dict[str, Path | None]:
    return folders.meanings(game.name, folder, name, words(game, folder))


def shelf(game: Game, folder: str = "brains") -> dict[str, Path]:
    return folders.shelf(game.name, folder, words(game, folder))


def typed(game: Game, brains: Iterable[str]) -> tuple[str, ...]:
    """Brains as somebody typed them. From here on a word such as `human` is that word, and never a file."""

    def read(name: str) -> str:
        spelt = folders.spell(game.name, "brains", name, words(game, "brains"))
        return folders.bare(spelt) if _is_word(game, spelt, "brains") else name

    return tuple(_for_each_member(team, "brains", read) for team in brains)


def in_full(game: Game, name: str, folder: str = "brains") -> str:
    """For storing, so that it means the same whatever is added to the folders later."""

    def spell(member: str) -> str:
        if folder == "brains" and member.lower() in words(game, folder):
            return member
        return folders.spell(game.name, folder, member, words(game, folder))

    return _for_each_member(name, folder, spell)


def recalled(game: Game, name: str, folder: str = "brains") -> str:
    """A name that was stored. A bare one stood for the shipped file if there is one, and else for the user's."""

    def choose(member: str) -> str:
        found = list(meanings(game, member, folder))
        if len(found) < 2 or (folder == "brains" and member.lower() in words(game, folder)):
            return member
        return found[0]

    return _for_each_member(name, folder, choose)


def shelved(game: Game, name: str, folder: str = "brains") -> str | None:
    """For a name that a result shows: the shipped file that has it, or else the user's, or None."""
    files = meanings(game, name, folder).values()
    return next((each for each, path in shelf(game, folder).items() if path in files), None)


def for_report(game: Game, name: str, folder: str = "brains") -> str:
    """In full, for a command that will be pasted later. The work is done by now, so no name is refused."""
    found = list(meanings(game, name, folder))
    return found[0] if found else folders.as_path(name)


def _is_word(game: Game, spelt: str, folder: str) -> bool:
    return spelt in map(folders.builtin, words(game, folder))


def _for_each_member(name: str, folder: str, change: Callable[[str], str]) -> str:
    return "+".join(map(change, split_team(name))) if folder == "brains" else change(name)
