"""What a game tells the rest of the program about itself.

`Game` holds the rules. The other parts are grouped by who asks for them: `Lineups` says who sits
where, `Presentation` and `Progression` are for the window, and `Training` is for learning.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from types import MappingProxyType

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.messages import N_
from ai.schema import DefinitionError, Schema, keyword, unknown
from ai.search import Search
from games.engine.errors import InputError
from games.engine.lineups import Lineups
from games.engine.presentation import Presentation
from games.engine.setup import MapFile, Setup
from games.engine.world import World


class NoTraits(Schema):
    pass


@dataclass(frozen=True)
class Training:
    """Its presence says that networks can be trained in a game."""

    sparring_start: str | None = None  # the shipped network that Sparring starts from, if the game offers it
    restarts_rounds: bool = False  # its world has `restart`, so a row need not wait for the others to finish
    # Without that: how many rounds to keep in play at once, if one takes thousands of decisions.
    long_rounds: int = 0
    steps_per_second: int = 10  # of a learning environment, when it is shown in real time
    agent_noun: str = "agent"  # PettingZoo's agents are called this, with a number


class Game(ABC):
    """A game's rules, senses and skills. Its numbers, brains, maps and presets are files in data/<name>/."""

    name: str
    rules_version: int  # raise it when old commands would no longer lead to the same frames

    vocabulary: Vocabulary
    controls: tuple[str, ...]  # the columns of a command; each is a 16-bit integer, and all zeros is idle
    # The "module:attribute" of its ScriptApi, if Python brains may define `control`.
    script_api: str | None = None

    rules_schema: type[Schema]
    map_schema: type[Schema]
    traits_schema: type[Schema] = NoTraits  # what a brain's file may set up in the world, such as emotions
    search_schema: type[Search] | None = None  # for `kind: search`, if its world has a `search_state`
    documents: Mapping[str, type[Schema]] = MappingProxyType({})  # other kinds of file that `check` knows
    default_map: str
    generated_maps: Mapping[str, str] = MappingProxyType({})  # a description for each name

    rivals = True  # the entrants play against each other, and swap seats from round to round
    turn_based = False  # the game waits for a person's move, and an unfinished match can be continued
    crowd = False  # one brain has hundreds of agents, whose thoughts a frame keeps in bulk
    ticks_per_second: int  # in a turn-based game, this is how fast moves are shown
    batch_size: int  # rounds played together; it is fixed, so that results do not depend on `--jobs`
    tournament_batch_size: int | None = (
        None  # a larger one, if that is quicker, for brains that allow any size
    )

    lineups: Lineups
    presentation: Presentation
    progression: str | None = None  # "module:attribute" of its Progression, which only the window imports
    training: Training | None = None

    @abstractmethod
    def create(self, setup: Setup, rounds: range) -> World: ...

    def resolve_map(self, map_file: MapFile, seed: int) -> MapFile:
        """Returns the map in full, if it is generated once for a whole match. Other seeds can then play on it."""
        return map_file

    @property
    def reference(self) -> str:
        """The "module:attribute" from which another process gets this game."""
        return f"{type(self).__module__}:{type(self).__qualname__}"


def compile_for_window(game: Game, setup: Setup) -> None:
    if game.presentation.warm_up:
        resolve_name(game.presentation.warm_up)(setup)


def sparring_start(game: Game) -> str | None:
    return game.training.sparring_start if game.training else None


def require_training(game: Game) -> None:
    if not game.training:
        problem = N_("{name} has no training: its brains are machines, trees and Python files")
        raise InputError(problem, name=game.name)


def reward_table(game: Game, changes: Mapping[str, float]) -> Json:
    """Checks changes to the `rewards` in the game's rules, and returns them as the rules spell them."""
    table = game.rules_schema.model_fields.get("rewards")
    known = getattr(table.annotation, "model_fields", {}) if table else {}
    for name in changes:
        if keyword(name) not in known:
            raise DefinitionError(unknown(N_("{game} reward", game=game.name), name, known), (name,))
    return {keyword(name): points for name, points in changes.items()}
