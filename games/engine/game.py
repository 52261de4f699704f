"""The two classes that a game fills in. The engine, the window and the lab know no more than this."""

from __future__ import annotations

import hashlib
import importlib
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.batch_thoughts import BatchThoughts
from ai.brain import Blueprint, Vocabulary
from ai.schema import DefinitionError, Schema, keyword, parse, unknown
from ai.search import Search
from games.engine import folders
from games.engine.errors import InputError
from games.engine.frame import Direction, Snapshot
from games.engine.language import phrase
from games.engine.setup import Entrant, MapFile, Request, Setup

if TYPE_CHECKING:
    from games.engine.replay import Replay
    from games.engine.search import Foresight
    from games.engine.storage import Profile, Storage


class BrainKind(NamedTuple):
    """A kind of brain that is written in YAML."""

    read: Callable[[Json, Vocabulary], Blueprint | Search]
    schema: type[Schema]


class Export(NamedTuple):
    """A format of a game's own, in which its replays can be saved."""

    name: str
    about: str
    write: str  # "module:attribute" of a function like `games.lab.replay_table.write_csv`


class NoTraits(Schema):
    pass


FORFEIT = -(2**15)
"""As the first control of a command, in any game: the agent's side gives up the round."""


@dataclass(frozen=True)
class Outcome:
    """How one round ended. A stat that the round could not show is None."""

    winner: int | None  # a team, or None for a draw
    scores: Sequence[float]  # for each agent; higher is better
    agent_stats: Sequence[Mapping[str, float | None]]
    stats: Mapping[str, float | None]
    timed_out: bool = False
    summary: str = ""  # a few words, where the score would say little


class Ground(NamedTuple):
    """What a heat map is drawn on: a grid of squares (column, line), or of hexes in axial coordinates."""

    walls: Mask | None = None  # [line, column]
    hexagonal: bool = False


class World(ABC):
    """A batch of rounds that advance together. Arrays are indexed [row, agent]: one row for each round.

    Only `direct` and `step` may change what happens next: verifying a replay calls them with the recorded
    commands and neither `sense` nor `perform`. No row may affect another, and a finished one stands still.
    """

    @abstractmethod
    def deciding(self) -> Mask:
        """[row, agent]: who must decide before the next step. The others keep their commands."""

    @abstractmethod
    def sense(self) -> Floats:
        """[sense, row, agent], in the vocabulary's order. It need be right for the deciding agents only."""

    @abstractmethod
    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        """Turns `choices` [channel, row, agent] into `commands` [row, agent, control], for `agents`."""

    @abstractmethod
    def step(self, commands: Ints) -> None:
        """Advances every unfinished round by one tick. It obeys FORFEIT; an illegal command does nothing."""

    @abstractmethod
    def clock(self) -> Floats:
        """[row]: what brains' timers count, seconds or turns."""

    @abstractmethod
    def finished(self) -> Mask:
        """[row]"""

    @abstractmethod
    def outcome(self, row: int) -> Outcome: ...

    @abstractmethod
    def snapshot(self, row: int) -> Snapshot: ...

    @abstractmethod
    def state(self, row: int) -> Sequence[Array]:
        """The round's exact state, for its checksum."""

    def direct(self, row: int, direction: Direction) -> None:
        """Obeys the director, just before a step. A direction that makes no sense does nothing."""
        return

    def thoughts(self, row: int, agent: int) -> Json:
        """What the world adds to a brain's thoughts, such as emotions or the path that a skill follows."""
        return {}

    def batch_thoughts(self, row: int) -> BatchThoughts:
        """The same for every agent at once. A game with a `crowd` is asked this instead, at each decision."""
        return BatchThoughts.of([np.zeros(self.deciding().shape[1])], lambda agent: {})

    def scenery(self) -> Any:
        """For the game's `cockpit`: what never changes in these rounds, such as the map. It is pickled."""
        return None

    def observe(self, row: int, agent: int) -> Any:
        """For the game's `cockpit`: what a deciding agent may know now. It is pickled."""
        return None

    def foresee(self, row: int, search: Search) -> Foresight:
        """For a game with brains that search: the turn in play, as far as its player may know it."""
        raise NotImplementedError

    def ground(self) -> Ground:
        return Ground()

    def whereabouts(self) -> Ints:
        """For heat maps: (row, agent, column, line) for each body or piece in the unfinished rounds."""
        return np.zeros((0, 4), int)

    def rewards(self) -> Floats:
        """[row, agent]: the reward earned so far, for training. By default it is the final score."""
        rewards = np.zeros(self.deciding().shape)
        for row in np.flatnonzero(self.finished()):
            rewards[row] = self.outcome(int(row)).scores
        return rewards

    def checksum(self, row: int) -> str:
        digest = hashlib.sha256()
        for array in self.state(row):
            # Field by field, since a record's padding bytes are arbitrary.
            for part in [array[name] for name in array.dtype.names] if array.dtype.names else [array]:
                digest.update(part.tobytes())
        return digest.hexdigest()[:16]


class Game(ABC):
    """A game's rules, senses and skills. Its numbers, brains, maps and presets live in data/<name>/."""

    name: str
    title: str
    tagline: str
    view: str  # "module:attribute" of its View, which headless code never imports
    cockpit: str | None = None  # likewise of its Cockpit, if Python brains may define `control`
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
    chunk: int  # rounds in one batch; fixed, so that results do not depend on the number of processes
    heat: int | None = None  # rounds in one batch of a tournament, if more than a chunk pays

    @abstractmethod
    def create(self, setup: Setup, rounds: range) -> World: ...

    def lineup(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        """Turns the names of a request into agents and teams. By default each name is a team."""
        least, most = self.entrants
        if not least <= len(names) <= most:
            raise InputError(f"{self.name} takes {least} to {most} sides, not {len(names)}")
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

    def settle(self, map_file: MapFile, seed: int) -> MapFile:
        """A map that is drawn once for a whole match, written out so that other seeds can play on it."""
        return map_file

    def role(self, entrant: int) -> str:
        """What the set-up screen calls an entrant."""
        return phrase("Side {number}").format(number=entrant + 1)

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
            raise InputError(f"{self.name} has no training: its brains are machines, trees and Python files")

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
