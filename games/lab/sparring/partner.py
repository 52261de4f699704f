"""One profile's sparring partner in one game: its folder, and the brain that it puts in a match."""

import itertools
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from ai.messages import N_
from ai.neural import Model
from ai.schema import DefinitionError, parse
from games.engine.brains import networks
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game, sparring_start
from games.engine.lineups import split_team
from games.engine.setup import BrainFile
from games.engine.storage.user_data import Storage
from games.lab.sparring.handicap import handicapped
from games.lab.sparring.progress import FORMAT_VERSION, SparringProgress

SPARRING = "sparring"  # its name as a brain
ABOUT = N_("Your own network. It learns from every round that you fight against it.")
CARD_FILE = "card.json"
MAX_BYTES = 64 * 2**20


@dataclass(frozen=True)
class Partner:
    """The window writes card.json, the record of rounds, and the trainer writes the network. So they never clash."""

    game: Game
    folder: Path

    @classmethod
    def of_current_profile(cls, game: Game) -> "Partner":
        profile = Storage().profile()
        return cls(game, folders.home() / "profiles" / str(profile.id) / SPARRING / game.name)

    def card(self) -> SparringProgress:
        path = self.folder / CARD_FILE
        if not os.path.exists(path):
            return SparringProgress()
        with reading(path):
            written = json.loads(folders.read_bytes(path, MAX_BYTES))
            if written["version"] > FORMAT_VERSION:
                problem = N_("{path}: it is in format {version}; it needs a newer Mindfield")
                raise InputError(problem, path=path, version=written["version"])
            return parse(SparringProgress, written)

    def save_card(self, card: SparringProgress) -> None:
        folders.write_atomically(self.folder / CARD_FILE, card.model_dump_json(indent=1).encode())

    def network(self) -> Model:
        """Loads the network without any handicap. Before the first lesson it is the one that the game ships."""
        path = self.folder / folders.TRAINED_BRAIN
        if not os.path.exists(path):
            shipped = load_brain(self.game, folders.builtin(sparring_start(self.game) or ""))
            start = Model.from_bytes(shipped.source)
            return replace(start, notes=start.notes | {"about": ABOUT})
        with reading(path):
            return Model.from_bytes(folders.read_bytes(path, MAX_BYTES))

    def save_network(self, network: Model) -> None:
        folders.write_atomically(self.folder / folders.TRAINED_BRAIN, network.to_bytes())

    def brain(self) -> BrainFile:
        """Gives the brain that plays the next round, with its handicap."""
        played = handicapped(self.network(), self.card().handicap)
        with reading(self.folder / folders.TRAINED_BRAIN):
            return networks.as_brain(self.game, played, SPARRING)

    def start_over(self) -> Path:
        """Nothing is deleted. The folder is renamed, and this returns its new path."""
        names = (f"{self.folder.name}-old-{count}" for count in itertools.count(1))
        aside = next(path for path in map(self.folder.with_name, names) if not os.path.lexists(path))
        with folders.os_errors_as_input(self.folder):
            return self.folder.rename(aside)


def rounds_learnt(network: Model) -> int:
    """The number of the latest round that the network has learnt from."""
    return int(network.notes.get("sparred", 0))


def ready_brains(game: Game, entrants: Sequence[str]) -> dict[str, BrainFile]:
    """Loads the current profile's partner for `arrange`, if the entrants name it."""
    members = (name for entrant in entrants for name in split_team(entrant))
    names = [name for name in members if folders.is_builtin(name, SPARRING)]
    if not (names and sparring_start(game)):
        return {}
    return dict.fromkeys(names, Partner.of_current_profile(game).brain())


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever is wrong with one of a partner's files into a message."""
    try:
        yield
    except InputError:
        raise
    except (DefinitionError, LookupError, ValueError, TypeError, RecursionError) as error:
        cause = error.message if isinstance(error, DefinitionError) else N_("the file is damaged")
        advice = N_("put back a copy, move it away, or start over on the Sparring screen")
        problem = N_("{path}: {cause}. It has been left as it is: {advice}")
        raise InputError(problem, path=path, cause=cause, advice=advice) from None
