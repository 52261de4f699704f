"""Who plays what: the plain data from which a match can be made again, here or in another process."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ai.arrays import Ints, Json
from ai.rng import CounterRng

HUMAN = "human"


@dataclass(frozen=True)
class MapFile:
    """A map's name and its checked contents. Without contents the game generates it from the seed."""

    name: str
    body: Json | None = None


@dataclass(frozen=True)
class Request:
    """A match as someone asked for it. The game fills in what is left out."""

    brains: tuple[str, ...] = ()  # names or paths; `a+b` is a team
    map: str | MapFile | None = None
    seed: int | None = None
    rules: str | None = None  # a preset's name, or a file of overrides
    rotation: int = 0  # see `Setup`
    briefing: tuple[str, ...] = ()  # shown before play, such as why this map was chosen
    profiles: tuple[str, ...] = ()  # see `Setup`


@dataclass(frozen=True)
class Entrant:
    """One row of the results: the agents behind one name on the command line."""

    name: str
    brains: tuple[str, ...]  # one for each of its agents
    team: int
    bands: tuple[int, ...] = ()  # each agent's band, if they are not all in one


@dataclass(frozen=True)
class Bundle:
    """A Python brain's own files, as they were at one moment. Their paths have / between the parts."""

    main: str  # the path of the brain itself
    files: Mapping[str, bytes] = field(repr=False)
    confined: bool = False  # it may reach nothing but these files and Python's own


@dataclass(frozen=True)
class Imported:
    """The XML file that a brain's YAML was made from. Its author knows only the lines of the XML."""

    source: bytes = field(repr=False)
    lines: Mapping[tuple[str | int, ...], int] = field(repr=False)  # for each location in the YAML


@dataclass(frozen=True)
class BrainFile:
    name: str
    kind: str
    source: bytes = b""  # the file as it was read
    about: str = ""
    traits: Json = field(default_factory=dict)  # what it sets up in the world, such as emotions
    outline: Json = field(default_factory=dict)
    # Where it was read from, then the files that it includes. A replay stores none.
    files: tuple[str, ...] = field(default=(), compare=False)
    # With a bundle, a Python brain runs in a private copy of it, and not where `files` says.
    bundle: Bundle | None = field(default=None, compare=False)
    imported: Imported | None = field(default=None, compare=False)

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN


@dataclass(frozen=True)
class Agent:
    brain: int  # its place in Setup.brains
    entrant: int
    team: int
    band: int = 0  # a band is a group of team mates who share a blackboard


@dataclass(frozen=True)
class Setup:
    """A match, fully decided.

    An agent keeps its number in every round. Its *seat* (a spawn, or a place in the turn order) moves
    on from round to round if `rotates`. In round 0 the entrants have moved `rotation` places already.
    """

    game: str
    seed: int
    rules: Json
    map: MapFile
    entrants: tuple[str, ...]
    brains: tuple[BrainFile, ...]
    agents: tuple[Agent, ...]
    rotates: bool = True
    rotation: int = 0
    preset: str = ""  # the name of the overrides that are already in `rules`
    briefing: tuple[str, ...] = ()
    taken_over: int | None = None  # the last frame that it shares with the replay from which it branched
    profiles: tuple[str, ...] = ()  # if people share a screen, the name of each entrant's profile, or ""

    @cached_property
    def teams(self) -> int:
        return 1 + max(agent.team for agent in self.agents)

    @cached_property
    def humans(self) -> list[int]:
        return [index for index in range(len(self.agents)) if self.brain_of(index).is_person]

    def brain_of(self, agent: int) -> BrainFile:
        return self.brains[self.agents[agent].brain]

    def agents_like(self, agent: int) -> list[int]:
        """Lists the agents that have this one's entrant and brain, such as a whole team that one file drives."""
        return [index for index, other in enumerate(self.agents) if other == self.agents[agent]]

    def profile_of(self, agent: int) -> str:
        return self.profiles[self.agents[agent].entrant] if self.profiles else ""

    def team_name(self, team: int) -> str:
        return "+".join(self.entrants[entrant] for side, entrant in self._sides if side == team)

    @cached_property
    def _sides(self) -> list[tuple[int, int]]:
        """Lists each pair of a team and an entrant once. It is cached because a crowd has thousands of agents."""
        return list(dict.fromkeys((agent.team, agent.entrant) for agent in self.agents))

    def seats(self, round_number: int) -> Ints:
        """Returns each agent's seat in one round. Team mates sit next to each other."""
        shift = self.rotation + (round_number if self.rotates else 0)
        places = [(agent.entrant + shift) % len(self.entrants) for agent in self.agents]
        return np.argsort(np.argsort(places, kind="stable"))

    def rng(self, rounds: range | Ints, *purpose: int) -> CounterRng:
        """Makes one stream of random numbers for each round. Without a `purpose` they are the world's streams."""
        return CounterRng.seeded(self.seed, *purpose, np.array(rounds))


@dataclass(frozen=True)
class Swap:
    """From `frame` on, `brain` has the place `number` in `Setup.brains`."""

    frame: int
    number: int
    brain: BrainFile


def with_brain(setup: Setup, number: int, brain: BrainFile) -> Setup:
    return replace(setup, brains=(*setup.brains[:number], brain, *setup.brains[number + 1 :]))
