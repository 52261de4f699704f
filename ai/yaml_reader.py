"""Reads the YAML that people write, and remembers which line each value came from.

Every scalar stays text until a schema says what it should be. So a state may be called `on` or
`no`, and `3e-4` and `"17"` are numbers wherever a number is wanted.
"""

import functools
import re
from typing import Any, TypeAlias

import yaml
from pydantic import Field

from ai.arrays import Json
from ai.messages import N_
from ai.schema import DefinitionError, Keyword, Location, Schema, keyword, nearest, parse

MAX_BYTES = 2 * 2**20
MAX_DEPTH = 64
MAX_VALUES = 100_000

Lines: TypeAlias = dict[Location, int]  # the line of each key and value, counted from 1

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = N_("nested more than {limit} levels deep", limit=MAX_DEPTH)
_ADVICE = {  # for a line that is not valid YAML, by what the line looks like
    r" *\t": N_("indent with spaces, not tabs"),
    r"```": N_("remove the ``` lines, which are Markdown and not YAML"),
    r"---": N_("a second document starts here; give each its own file"),
    r" *[–—•]": N_("begin each item of a list with a plain hyphen"),
    r"[ -]*\w+:\w": N_("put a space after the colon"),
    r"[ -]*\w+: +[^\s{\['\"][^#]*: ": N_("put quotes around text that has a colon, or give each key a line"),
}


class Heading(Schema):
    """The keys that any file may start with."""

    kind: Keyword
    game: Keyword | None = None
    name: str | None = Field(default=None, description="By default, the file's name without its ending.")
    about: str = Field(default="", description="A line for lists and the set-up screen.")


def read_yaml(text: str, source: str) -> tuple[Heading, Json, Lines]:
    """Returns the heading, everything else, and the lines. `source` is what to call the file in messages."""
    if (root := _compose(text, source)) is None:
        raise _error_at(source, 0, N_("the file is empty"))
    if not isinstance(root, yaml.MappingNode):
        raise _error_at(source, 0, N_("expected keys with values, starting with `kind:`"))
    reader = _Reader(source)
    body = {keyword(key): value for key, value in reader.read(root, ()).items()}
    try:
        if "kind" not in body:
            parse(Heading, {key: None for key in body if nearest(key, ["kind"])})  # names a misspelling
        heading = parse(Heading, {key: body.pop(key) for key in Heading.model_fields if key in body})
    except DefinitionError as error:
        raise DefinitionError(placed(source, reader.lines, error.message, error.location)) from None
    return heading, body, reader.lines


def placed(source: str, lines: Lines, message: str, location: Location) -> str:
    """Puts the file's name and the line of `location` before a message."""
    return N_("{source}:{line}: {problem}", source=source, line=line_of(lines, location), problem=message)


def line_of(lines: Lines, location: Location) -> int:
    """A location that is not written has the line of the nearest one around it."""
    location = tuple(map(keyword, location))
    while location and location not in lines:
        location = location[:-1]
    return lines.get(location, 1)


@functools.lru_cache(16)  # a program that plays many short matches reads the same few files each time
def _compose(text: str, source: str) -> Any:
    try:
        _check_events(text, source)
        return yaml.compose(text, _Loader)
    except yaml.YAMLError as error:
        raise _error_at(source, *_explain_syntax(error, text)) from None


def _check_events(text: str, source: str) -> None:
    """Checks the limits on the parser's events, which needs no recursion and little memory."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line if event.start_mark else 0
        if depth > MAX_DEPTH:
            raise _error_at(source, line, _TOO_DEEP)
        if tag := getattr(event, "tag", None):  # YAML would silently drop `!visible`
            problem = N_("{tag!r} is a tag to YAML; write `not` for !, or add quotes", tag=tag[:40])
            raise _error_at(source, line, problem)
        if count > 3 * MAX_VALUES:  # a value may take three events: a key, a start and an end
            raise _error_at(source, line, N_("more than {limit:,} values", limit=MAX_VALUES))


def _error_at(source: str, line: int, problem: str) -> DefinitionError:
    """`line` counts from 0, as in PyYAML."""
    return DefinitionError("{source}:{line}: {problem}", source=source, line=line + 1, problem=problem)


def _explain_syntax(error: yaml.YAMLError, text: str) -> tuple[int, str]:
    """Returns the line, counted from 0, and what is wrong there."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line, code = (text.count("\n", 0, found.start()), ord(found[0])) if found else (0, 0)
        return line, N_("remove the invisible character U+{code:04X}", code=code)
    lines = text.splitlines()
    line = min(error.problem_mark.line, len(lines) - 1)
    if "nesting depth" in str(error.problem):  # the scanner reads ahead, and has a limit of its own
        return line, _TOO_DEEP
    for pattern, advice in _ADVICE.items():
        if re.match(pattern, lines[line]):
            return line, advice
    if line and (tight := re.fullmatch(r"[ -]*(\w+:)\w.*", lines[line - 1])):
        return line - 1, N_("put a space after {key!r}", key=tight[1])
    start = error.context_mark  # PyYAML's own words are in English
    context = f" ({error.context} that starts on line {start.line + 1})" if error.context and start else ""
    return line, N_("not valid YAML: {problem}{context}", problem=error.problem, context=context)


class _Reader:
    """Copies YAML nodes into dicts, lists and text, within limits that also hold for aliases."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.lines: Lines = {}
        self._count = self._characters = 0
        self._open: list[yaml.Node] = []  # the nodes around the one that is being read

    def read(self, node: yaml.Node, location: Location) -> Any:
        del self._open[len(location) :]
        if node in self._open:
            raise self._error(node, N_("this includes itself, through an alias"))
        self._open.append(node)
        self._count += 1
        if self._count > MAX_VALUES or len(location) > MAX_DEPTH:
            problem = N_("more than {limit:,} values or {depth} levels, aliases included")
            raise self._error(node, problem.format(limit=MAX_VALUES, depth=MAX_DEPTH))
        self._measure(node)
        self.lines.setdefault(location, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self.read(item, (*location, i)) for i, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._read_mapping(node, location)
        return None if not node.style and node.value in ("", "~", "null") else node.value  # type: ignore[attr-defined]

    def _read_mapping(self, node: yaml.MappingNode, location: Location) -> Json:
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, N_("a key must be a single word or number"))
            self._measure(key)
            place = (*location, keyword(key.value))
            if place in self.lines:
                problem = N_("duplicate key {key!r} (also on line {line})")
                raise self._error(key, problem.format(key=key.value, line=self.lines[place]))
            self.lines[place] = key.start_mark.line + 1
            mapping[key.value] = self.read(value, place)
        return mapping

    def _measure(self, node: yaml.Node) -> None:
        self._characters += len(node.value) if isinstance(node, yaml.ScalarNode) else 0
        if self._characters > MAX_BYTES:
            problem = N_("more than {limit} MB of text, aliases included", limit=MAX_BYTES // 2**20)
            raise self._error(node, problem)

    def _error(self, node: yaml.Node, problem: str) -> DefinitionError:
        return _error_at(self.source, node.start_mark.line, problem)
