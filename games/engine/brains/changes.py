"""Small changes to a brain that is written in YAML. A diagnosis plays each one, to see whether it helps."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.messages import N_
from ai.schema import Location, keyword
from games.engine.brains.condition_changes import LIKELY, POSSIBLE, UNLIKELY, rewrites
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


class Editor:
    """Makes changes to one brain. Each starts from the original, and holds a whole new source."""

    def __init__(self, brain: BrainFile, vocabulary: Vocabulary, body: Json | None = None) -> None:
        """`body` stands in for that of the file, if the file borrows from another."""
        document = read_document(brain.source, brain.name)
        self._vocabulary, self._lines = vocabulary, document.lines
        self._body = {"kind": brain.kind} | {
            key: value if key == "traits" else _lower_keys(value)
            for key, value in (document.body | (body or {})).items()
        }
        self._text = formats.decode(brain.source, brain.name)
        self._spans = {scalar.location: scalar.span for scalar in yaml_edit.scalars(self._text)}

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
        """Removes an item from its list, and the item in the same place from each of the `companions`."""
        lists, index = (location[:-1], *companions), location[-1]
        edits = {at: [item for i, item in enumerate(self.read(at)) if i != index] for at in lists}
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

    def list_changes(self, location: Location, names: Sequence[str]) -> Iterator[Change]:
        """Removes and reorders the items of a list in which the first that holds is taken."""
        for index, name in enumerate(names):
            yield self.removal((*location, index), name)
            if index:
                yield self.swap(location, index - 1, names)
            if index > 1:
                yield self.promotion(location, index, names)

    def condition_changes(self, location: Location) -> Iterator[Change]:
        """A condition that has an anchor is changed where it is written, and so in all its aliases too."""
        own = _lower(location)
        span = self._spans.get(own)
        places = [place for place, other in self._spans.items() if other == span] or [own]
        if self.read(own) is None or places[0] != own:
            return
        for text, fault, advice, priority in rewrites(str(self.read(own))):
            yield self.change(own, dict.fromkeys(places, text), fault, advice, priority)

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
        """Replaces or removes each of the `skills` in a `do` list. `used` lists all those in the brain."""
        for skill in skills:
            for other in self.other_skills(skill, used):
                changed = [other if each == skill else each for each in skills]
                yield self.change(location, {location: changed}, *wrong_skill(skill, other), UNLIKELY)
            if len(skills) > 1:
                rest = [each for each in skills if each != skill]
                fault = N_("{part} does more harm than good", part=quoted(skill))
                yield self.change(location, {location: rest}, fault, N_("Try removing it."), UNLIKELY)

    def channel(self, skill: str) -> str:
        return self._vocabulary.skill(skill).channel


def quoted(name: str) -> str:
    return f"“{name}”"


def wrong_skill(skill: str, other: str) -> tuple[str, str]:
    """Returns the fault and the advice."""
    return N_("“{skill}” is the wrong skill here", skill=skill), N_("Try “{text}”.", text=other)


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
