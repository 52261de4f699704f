"""A *line-up* is the list of brains in a match. Each game says which ones it takes, and which are usual."""

import os
from collections.abc import Sequence

from ai.arrays import Json
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.setup import Entrant, MapFile


class Lineups:
    sizes: tuple[int, int]  # the least and the most names in a line-up
    most_teams = 0  # how many teams the set-up screen offers, if players may team up
    words: tuple[str, ...] = ()  # names that `entrants` understands, and that stand for no file

    # These name shipped brains.
    default: tuple[str, ...]  # for a match that names none, and for the launcher's card
    first_opponent: str  # whom a network learns against, unless it is told otherwise
    compared: tuple[str, ...] = ()  # what the Lab puts side by side, if that is not the default line-up
    compared_against: str | None = None  # their rival there, if that is not the one in `preview`

    def __init__(self, game_name: str) -> None:
        self._game_name = game_name

    def entrants(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        """Turns a line-up into agents and teams. By default each name is a team."""
        least, most = self.sizes
        if not least <= len(names) <= most:
            problem = N_("{name} takes {least} to {most} sides, not {count}")
            raise InputError(problem, name=self._game_name, least=least, most=most, count=len(names))
        return [Entrant(name, split_team(name), team) for team, name in enumerate(names)]

    def preview(self, brain: str) -> tuple[str, ...]:
        """Returns the line-up in which to watch a new brain."""
        return (brain, *map(self.builtin, self.default[1:]))

    def facing(self, brain: str, opponent: str) -> tuple[str, ...]:
        """Returns the line-up in which a network learns. A tournament without rivals uses it too."""
        return (brain, opponent)

    @property
    def opponent_place(self) -> int | None:
        """The entrant whom `--against` names, or None if a brain plays alone."""
        names = self.facing("<brain>", "<opponent>")
        return names.index("<opponent>") if "<opponent>" in names else None

    @property
    def plays_alone(self) -> bool:
        return self.opponent_place is None

    def role(self, entrant: int) -> str:
        """Says what the set-up screen calls an entrant."""
        return N_("Side {number}", number=entrant + 1)

    def allows(self, entrant: int, traits: Json) -> bool:
        """Whether the set-up screen offers a brain with these traits for this entrant."""
        return True

    def builtin(self, name: str) -> str:
        """Spells a shipped brain's name so that no file of the user's can take its place."""
        words = (*folders.RESERVED_NAMES, *self.words)
        return name if name in words else folders.shortest_builtin(self._game_name, "brains", name, words)


def split_team(name: str) -> tuple[str, ...]:
    """`a+b` is two brains, unless it is the path of a file, or of a folder as in `./a+b`."""
    path = os.path.expanduser(folders.split_settings(name)[0])
    is_path = os.path.isfile(path) or (os.path.isdir(path) and folders.as_path(name) == name)
    is_path = is_path and "+" not in folders.split_settings(name)[1]
    return (name,) if is_path else tuple(name.split("+"))
