"""The two classes that a game fills in. The engine, the window and the lab know no more than this."""

from __future__ import annotations

import importlib
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from ai.arrays import Json
from ai.brain import BrainFactory, Vocabulary
from ai.messages import N_
from ai.schema import DefinitionError, Schema, keyword, parse, unknown
from ai.search import Search
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.setup import Entrant, MapFile, Request, Setup
from games.engine.world import World

if TYPE_CHECKING:
    from games.engine.replay import Replay
    from games.engine.storage.user_data import Profile, Storage


class BrainKind(NamedTuple):
    """A kind of brain that is written in YAML."""

    read: Callable[[Json, Vocabulary], BrainFactory | Search]
    schema: type[Schema]


class Export(NamedTuple):
    """A format of a game's own, in which its replays can be saved."""

    name: str
    about: str
    write: str  # "module:attribute" of a function like `games.lab.replay_table.write_csv`


class NoTraits(Schema):
    pass


class Game(ABC):
    """A game's rules, senses and skills. Its numbers, brains, maps and presets live in data/<name>/."""

    name: str
    title: str
    tagline: str
    view: str  # "module:attribute" of its View, which headless code never imports
    script_api: str | None = None  # likewise of its Cockpit, if Python brains may define `control`
    rules_version: int  # raise it when old commands would no longer lead to the same frames

    vocabulary: Vocabulary
    controls: tuple[str, ...]  # the columns of a command; each is a 16-bit integer, and all zeros is idle
    agent_arrays: tuple[str, ...] = ()  # a frame's arrays with a number or a point for each agent, for tables
    rules_schema: type[Schema]
    map_schema: type[Schema]
    traits_schema: type[Schema] = NoTraits  # what a brain file may set up in the world
    default_map: str
    generated_maps: Mapping[str, str] = MappingProxyType({})  # name: description

    # These name what ships. `builtin` spells such a name so that no file of the user's can take its place.
    default_brains: tuple[str, ...]  # for a match that names none, and the launcher's card
    compared: tuple[str, ...] = ()  # those that the Lab puts side by side, if not the default brains
    compared_against: str | None = None  # their rival there, if not the one in a `trial`
    first_opponent: str  # whom a network learns against, unless told otherwise
    trainable = True  # networks can be trained for it
    sparring_start: str | None = None  # the shipped network that Sparring starts from, if the game offers it
    levels: tuple[str, ...] = ()  # opponents for a person to choose among, the easiest first
    lesson: Request | None = None  # a short match in which the game's view teaches a newcomer
    brain_words: tuple[str, ...] = ()  # names that `lineup` understands, and that stand for no file
    entrants: tuple[int, int]  # how many names a match takes: least and most
    team_play = False  # the set-up screen offers teams
    rivals = True  # entrants swap seats from round to round
    crowd = False  # a brain has hundreds of agents: frames keep their thoughts in bulk, and it is one seat
    directed = False  # whoever opens it in a window plays it as the director, without a seat
    brain_kinds: Mapping[str, BrainKind] = MappingProxyType({})  # besides those of every game
    documents: Mapping[str, type[Schema]] = MappingProxyType({})  # other kinds of file that `check` knows
    exports: Mapping[str, Export] = MappingProxyType({})  # by the ending of a file's name

    ticks_per_second: int  # in a turn-based game, how fast moves are shown
    turn_based = False  # a person's move is waited for, and an unfinished match can be continued
    batch_size: int  # rounds in one batch; fixed, so that results do not depend on the number of processes
    tournament_batch_size: int | None = None  # rounds in one batch of a tournament, if more than a chunk pays

    @abstractmethod
    def create(self, setup: Setup, rounds: range) -> World: ...

    def lineup(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        """Turns the names of a request into agents and teams. By default each name is a team."""
        least, most = self.entrants
        if not least <= len(names) <= most:
            raise InputError(
                "{name} takes {least} to {most} sides, not {count}",
                name=self.name,
                least=least,
                most=most,
                count=len(names),
            )
        return [Entrant(name, split_team(name), team) for team, name in enumerate(names)]

    def words(self, folder: str) -> tuple[str, ...]:
        """The built-in names among its `brains`, `maps` or `presets` that stand for no file."""
        words = {"brains": (*folders.RESERVED_NAMES, *self.brain_words), "maps": tuple(self.generated_maps)}
        return words.get(folder, ())

    def builtin(self, name: str, folder: str = "brains") -> str:
        """The shortest spelling of a shipped brain, map or preset: `builtin:` comes first only if it has a namesake."""
        if folder == "brains" and name in self.words(folder):
            return name
        has_namesake = len(folders.meanings(self.name, folder, name, self.words(folder))) > 1
        return folders.builtin(name) if has_namesake else name

    def resolve_map(self, map_file: MapFile, seed: int) -> MapFile:
        """A map that is drawn once for a whole match, written out so that other seeds can play on it."""
        return map_file

    def role(self, entrant: int) -> str:
        """What the set-up screen calls an entrant."""
        return N_("Side {number}", number=entrant + 1)

    def suits(self, entrant: int, traits: Json) -> bool:
        """Whether the set-up screen offers a brain with these traits for this entrant."""
        return True

    def trial(self, brain: str) -> tuple[str, ...]:
        """The line-up in which to watch a new brain."""
        return (brain, *map(self.builtin, self.default_brains[1:]))

    def practice(self, pupil: str, opponent: str) -> tuple[str, ...]:
        """The line-up in which a network learns. Tournament entrants that are not rivals play in it too."""
        return (pupil, opponent)

    def reward_table(self, changes: Mapping[str, float]) -> Json:
        """Checks changes to the `rewards` in the rules, and returns them as the rules spell them."""
        table = self.rules_schema.model_fields.get("rewards")
        known = getattr(table.annotation, "model_fields", {}) if table else {}
        for name in changes:
            if keyword(name) not in known:
                raise DefinitionError(unknown(f"{self.name} reward", name, known), (name,))
        return {keyword(name): points for name, points in changes.items()}

    def read_traits(self, written: Json) -> Json:
        """Checks the `traits` of a brain file, and returns them complete, as the world wants them."""
        return parse(self.traits_schema, written).model_dump(mode="json")

    def require_training(self) -> None:
        if not self.trainable:
            raise InputError(
                "{name} has no training: its brains are machines, trees and Python files", name=self.name
            )

    def is_lesson(self, setup: Setup) -> bool:
        asked = (setup.entrants, setup.map.name, setup.rotation, setup.preset)
        return self.lesson is not None and asked == (self.lesson.brains, self.lesson.map, 0, "")

    def warm_up(self, setup: Setup) -> None:
        """Compiles the kernels that a window may need later on, but not in a match's first moments."""
        return

    def first_to(self, setup: Setup) -> int:
        """How many rounds a team must win in a window."""
        return 1

    def propose(self, profile: Profile, request: Request) -> Request:
        """Fills in the match that a person should play next. `request.seed` is always set."""
        return request

    def debrief(self, profile: Profile, replay: Replay) -> list[str]:
        """Updates a profile after a match that it played to the end. Returns lines for the end screen."""
        return []

    def chores(self, storage: Storage) -> Iterator[None]:
        """Work that is due, which a window does in the background. It yields every few milliseconds."""
        return iter(())

    @property
    def reference(self) -> str:
        """The "module:attribute" from which another process gets this game."""
        return f"{type(self).__module__}:{type(self).__qualname__}"


def split_team(name: str) -> tuple[str, ...]:
    """`a+b` is two brains, unless it is the path of a file, or of a folder as in `./a+b`."""
    path = os.path.expanduser(name)
    is_path = os.path.isfile(path) or (os.path.isdir(path) and folders.as_path(name) == name)
    return (name,) if is_path else tuple(name.split("+"))


def resolve(reference: str) -> Any:
    """The object that a "module:attribute" string names."""
    module, _, attribute = reference.partition(":")
    return getattr(importlib.import_module(module), attribute)
