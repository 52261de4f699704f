"""Small changes to a brain that is written in YAML. A diagnosis plays each one, to see whether it helps."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import Any, NamedTuple

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.conditions import MAX_LENGTH
from ai.messages import N_
from ai.parameters import MAX_PARAMETERS
from ai.schema import DefinitionError, Location, keyword
from games.engine.brains.condition_changes import LIKELY, POSSIBLE, UNLIKELY, Rewriter, suggestion
from games.engine.brains.yaml_parameters import KEY
from games.engine.files import formats, yaml_edit
from games.engine.files.documents import read_document
from games.engine.setup import BrainFile

FACTOR = 3  # a setting is tried this many times larger, and as many times smaller
OTHER_SKILLS = 2  # how many are tried in the place of each skill


class Change(NamedTuple):
    line: int | None  # None for something that the file only borrows
    fault: str  # what is wrong with the brain if this change helps
    advice: str
    source: bytes  # the whole brain as it would be; it may turn out not to be valid
    priority: int
    values: Mapping[str, float] = MappingProxyType({})  # for some of that brain's parameters


class Editor:
    """Makes changes to one brain. Each starts from the original, and holds a whole new source."""

    def __init__(self, brain: BrainFile, vocabulary: Vocabulary, body: Json | None = None) -> None:
        """`body` stands in for that of the file, if the file borrows from another."""
        document = read_document(brain.source, brain.name)
        self._vocabulary, self._lines = vocabulary, (brain.imported or document).lines
        self._body: Json = {"kind": brain.kind} | {
            key: value if key == "traits" else _lower_keys(value)
            for key, value in (document.body | (body or {})).items()
        }
        text = formats.decode(brain.source, brain.name)
        self._spans = {scalar.location: scalar.span for scalar in yaml_edit.scalars(text)}
        self._switches: dict[str, float] = {}  # see `condition_changes.py`
        self._switched_conditions: dict[Location, str] = {}
        self._as_switches: dict[bytes, Mapping[str, float]] = {}  # by the source that has the same effect

    def line(self, location: Location) -> int | None:
        return self._lines.get(_lower(location))

    def lines(self, location: Location) -> range:
        """Returns the lines of all that is written at a location, or below it."""
        own = _lower(location)
        first = self._lines.get(own, 0)
        last = max((line for place, line in self._lines.items() if place[: len(own)] == own), default=-1)
        return range(first, last + 1)

    def read(self, location: Location) -> Any:
        value: Any = self._body
        for key in _lower(location):
            value = value.get(key) if isinstance(value, dict) else value[key]
        return value

    def change(
        self, at: Location, edits: Mapping[Location, Any], fault: str, advice: str, priority: int
    ) -> Change:
        """`at` gives the change its line, and `edits` has a new value for some locations."""
        body = self._body
        for location, value in edits.items():
            body = _replaced(body, _lower(location), value)
        # JSON is also YAML, and is much quicker to write.
        return Change(self.line(at), fault, advice, json.dumps(body, ensure_ascii=False).encode(), priority)

    def removal(self, location: Location, name: str, *companions: Location) -> Change:
        """Removes an item from its list or table, and the item in the same place from each of the `companions`."""
        edits = {at: self.read(at).copy() for at in (location[:-1], *companions)}
        for items in edits.values():
            del items[location[-1]]
        fault = N_("{part} does more harm than good", part=name)
        return self.change(location, edits, fault, N_("Try removing it."), LIKELY)

    def swap(self, location: Location, index: int, names: Sequence[str], priority: int = POSSIBLE) -> Change:
        """Exchanges an item of the list at `location` with the next one."""
        items = list(self.read(location))
        items[index : index + 2] = items[index + 1], items[index]
        fault = N_("{part} comes before {other}", part=names[index], other=names[index + 1])
        return self.change((*location, index), {location: items}, fault, N_("Try swapping them."), priority)

    def promotion(self, location: Location, index: int, names: Sequence[str]) -> Change:
        """Moves an item of the list at `location` to the front."""
        items = list(self.read(location))
        items.insert(0, items.pop(index))
        fault = N_("{part} comes too late", part=names[index])
        advice = N_("Try moving it before {other}.", other=names[0])
        return self.change((*location, index), {location: items}, fault, advice, UNLIKELY)

    def list_changes(self, location: Location, names: Sequence[str], condition: str = "") -> Iterator[Change]:
        """Removes and reorders the items of a list in which the first that holds is taken.

        `condition` is the key of an item's only condition. Ask for the changes to those conditions first.
        """
        for index, name in enumerate(names):
            yield (removal := self.removal((*location, index), name))
            if condition:
                self._note_switch_off(removal, (*location, index, condition))
            if index:
                yield self.swap(location, index - 1, names)
            if 1 < index == len(names) - 1:
                yield self.promotion(location, index, names)

    def condition_changes(self, location: Location) -> Iterator[Change]:
        """A condition that has an anchor is changed where it is written, and so in all its aliases too."""
        own = _lower(location)
        span = self._spans.get(own)
        places = [place for place, other in self._spans.items() if other == span] or [own]
        if self.read(own) is None or places[0] != own:
            return
        try:
            rewriter = Rewriter(str(self.read(own)), f"_{len(self._switched_conditions)}_")
        except DefinitionError:  # a script in another tool's language
            return
        has_switches = self._add_switches(dict.fromkeys(places, rewriter.with_switches()), rewriter.switches)
        for text, fault, advice, priority, switched in rewriter.rewrites():
            change = self.change(own, dict.fromkeys(places, text), fault, advice, priority)
            if has_switches and switched:
                self._as_switches[change.source] = switched
            yield change

    def _note_switch_off(self, removal: Change, condition: Location) -> None:
        """Notes that a removal has the same effect as making this condition false."""
        own, name = _lower(condition), f"_on_{len(self._switches)}"
        text = self._switched_conditions.get(own) or " ".join(self.read(own).split())
        if self._add_switches({own: f"({text}) and {name}"}, {name: 1}):
            self._as_switches[removal.source] = {name: 0}

    def with_switches(self, changes: Iterable[Change]) -> list[Change]:
        """Gives one source to all the changes that a switch can make, since they then play much faster."""
        listed = list(changes)
        edits = {**self._switched_conditions, (KEY,): self._parameters()}
        source = self.change((), edits, "", "", LIKELY).source
        return [
            each._replace(source=source, values=values)
            if (values := self._as_switches.get(each.source))
            else each
            for each in listed
        ]

    def _parameters(self) -> Json:
        return {**(self._body.get(KEY) or {}), **self._switches}

    def _add_switches(self, conditions: Mapping[Location, str], switches: Mapping[str, float]) -> bool:
        """Returns False if they would break a limit, or take the name of one of the brain's parameters."""
        taken = self._parameters()
        fits = (
            len(taken) + len(switches) <= MAX_PARAMETERS and max(map(len, conditions.values())) <= MAX_LENGTH
        )
        if not fits or taken.keys() & switches:
            return False
        self._switched_conditions |= conditions
        self._switches |= switches
        return True

    def setting_changes(self, location: Location, most: float = 1e9, whole: bool = False) -> Iterator[Change]:
        """Moves a number that is not in a condition up and down. A parameter's name is left alone."""
        with suppress(TypeError, ValueError):
            old = float(self.read(location))
            for new in (old / FACTOR, min(old * FACTOR, most)):
                written = str(round(new)) if whole else f"{float(f'{new:.2g}'):g}"
                if float(written) != old:
                    fault = too_high_or_low(f"{location[-1]}: {old:g}", new < old)
                    advice = N_("Try {value}.", value=written)
                    yield self.change(location, {location: written}, fault, advice, POSSIBLE)

    def other_skills(self, skill: str, used: Sequence[str]) -> list[str]:
        """Picks skills of the same channel. In a large channel it takes the first that the brain does not use."""
        others = [each for each in self._vocabulary.channels[self.channel(skill)] if each != skill]
        return sorted(others, key=lambda each: each in used)[:OTHER_SKILLS]

    def skill_changes(
        self, location: Location, skills: Sequence[str], used: Sequence[str]
    ) -> Iterator[Change]:
        """Replaces each skill in a `do` list, or else removes it. `used` lists all those in the brain."""
        for skill in skills:
            for other in (others := self.other_skills(skill, used)):
                changed = [other if each == skill else each for each in skills]
                yield self.change(location, {location: changed}, *wrong_skill(skill, other), UNLIKELY)
            if not others:
                rest = [each for each in skills if each != skill]
                fault = N_("{part} does more harm than good", part=quoted(skill))
                yield self.change(location, {location: rest}, fault, N_("Try removing it."), UNLIKELY)

    def channel(self, skill: str) -> str:
        return self._vocabulary.skill(skill).channel


def quoted(name: str) -> str:
    return f"“{name}”"


def wrong_skill(skill: str, other: str) -> tuple[str, str]:
    """Returns the fault and the advice."""
    return N_("“{skill}” is the wrong skill here", skill=skill), suggestion(other)


def too_high_or_low(name: str, is_high: bool) -> str:
    return N_("“{name}” is too high", name=name) if is_high else N_("“{name}” is too low", name=name)


def _lower(location: Location) -> Location:
    return tuple(map(keyword, location))


def _lower_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {keyword(key): _lower_keys(each) for key, each in value.items()}
    return [_lower_keys(each) for each in value] if isinstance(value, list | tuple) else value


def _replaced(whole: Any, location: Location, value: Any) -> Any:
    """Copies only the tables and lists on the way to the location."""
    if not location:
        return value
    key, copied = location[0], whole.copy() if whole else {}
    below = copied.get(key) if isinstance(copied, dict) else copied[key]
    copied[key] = _replaced(below, location[1:], value)
    return copied
