"""Reads XML into elements that know their line, and refuses what a format does not have."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from ai.messages import N_, joined
from ai.schema import DECIMAL_COMMA, Location, keyword, unknown
from ai.yaml_reader import MAX_DEPTH, MAX_VALUES
from games.engine.errors import InputError
from games.engine.files.formats import decode


@dataclass
class Element:
    """An XML element. Tags and attributes are matched in any letter case."""

    tag: str
    source: str  # what to call the file in messages
    line: int
    written: dict[str, str]  # its attributes, just as the file has them
    children: list["Element"] = field(default_factory=list)
    text: str = ""
    _checked: bool = field(default=False, compare=False)

    @cached_property
    def attributes(self) -> dict[str, str]:
        return {name.lower(): value.strip() for name, value in self.written.items()}

    @property
    def value(self) -> str | None:
        """The element's text, or None if that is empty or `NULL`."""
        text = self.text.strip()
        return None if text.upper() in ("", "NULL") else text

    def named(self, *tags: str) -> bool:
        return self.tag.lower() in map(str.lower, tags)

    def locate(self, problem: str) -> str:
        return N_("{source}:{line}: {problem}", source=self.source, line=self.line, problem=problem)

    def error(self, template: str, /, **values: object) -> InputError:
        """Makes an error that names this element's file and line. The arguments are those of `N_`."""
        return InputError(self.locate(N_(template, **values)))

    def in_tag(self, problem: str) -> str:
        return N_("in <{tag}>: {problem}", tag=self.tag, problem=problem)

    def allow(self, *tags: str, attributes: Iterable[str] = ()) -> "Element":
        """Refuses any other child or attribute."""
        for child in self.children:
            if not child.named(*tags):
                raise child.error(self.in_tag(unknown(N_("element"), child.tag, tags)))
        self.allow_attributes(*attributes)
        if tags:
            self.refuse_text()
        self._checked = True
        return self

    def refuse_unread(self) -> None:
        """Refuses children and attributes in every element on which `allow` was never called."""
        for element in self.walk():
            if not element._checked:
                element.allow()

    def refuse_text(self) -> None:
        if self.value is not None:
            word = self.value.split()[0][:40]
            raise self.error("in <{tag}>: the text {text!r} means nothing here", tag=self.tag, text=word)

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def allow_attributes(self, *names: str) -> None:
        seen = set()
        for name in self.written:
            if name.lower() not in map(str.lower, names) and not name.lower().startswith(("xmlns", "xsi:")):
                raise self.error(self.in_tag(unknown(N_("attribute"), name, names)))
            if name.lower() in seen:
                raise self.error("in <{tag}>: the attribute {name!r} is given twice", tag=self.tag, name=name)
            seen.add(name.lower())

    def find(self, tag: str) -> "Element":
        """Returns the only child with this tag, or an empty element if there is none."""
        found = [child for child in self.children if child.named(tag)]
        first, *others = found or [Element(tag, self.source, self.line, {})]
        if others:
            raise others[0].error("a second <{tag}> (the first is on line {line})", tag=tag, line=first.line)
        return first

    def required(self) -> str:
        if self.value is None:
            raise self.error("<{tag}> is missing or empty", tag=self.tag)
        return self.value

    def attribute(self, name: str) -> str:
        if not self.attributes.get(name.lower()):
            raise self.error("<{tag}> needs the attribute {name}", tag=self.tag, name=name)
        return self.attributes[name.lower()]

    def choice(self, text: str, *choices: str) -> str:
        """Returns the one of `choices` that `text` matches, ignoring letter case."""
        for choice in choices:
            if text.lower() == choice.lower():
                return choice
        raise self.error(self.in_tag(unknown(N_("value"), text, choices)))

    def flag(self, attribute: str) -> bool:
        return self.choice(self.attributes.get(attribute.lower()) or "NO", "YES", "NO") == "YES"

    def number(self, text: str | None = None, low: float = 0, high: float = math.inf) -> float:
        """Reads `text` as a number. By default it reads the element's own text."""
        text = self.required() if text is None else text
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            problem = N_("{text!r} is not a number", text=text[:40])
            hints = [DECIMAL_COMMA] if re.fullmatch(r"-?\d+,\d+", text) else []
            raise self.error(self.in_tag(joined("; ", [problem, *hints])))
        if not low <= number <= high:
            bounds = N_("{low:g} or more") if high == math.inf else N_("from {low:.10g} to {high:.10g}")
            bounds = bounds.format(low=low, high=high)
            raise self.error("in <{tag}>: {text} must be {bounds}", tag=self.tag, text=text, bounds=bounds)
        return number

    def whole(self, text: str | None = None, low: float = 0, high: float = math.inf) -> int:
        number = self.number(text, low, high)
        if not number.is_integer():
            raise self.error(self.in_tag(N_("{text} must be a whole number", text=text or self.value)))
        return int(number)


@dataclass(frozen=True)
class Located:
    """A part of a definition, with the element that it was made from."""

    element: Element
    part: Any


def unwrap(part: Any, source: str, lines: dict[Location, int], location: Location = ()) -> Any:
    """Removes every `Located` from a definition, and adds to `lines` those that came from `source`."""
    if isinstance(part, Located):
        if part.element.source == source:
            lines[location] = part.element.line
        return unwrap(part.part, source, lines, location)
    if isinstance(part, dict):
        return {key: unwrap(value, source, lines, (*location, keyword(key))) for key, value in part.items()}
    if isinstance(part, list):
        return [unwrap(value, source, lines, (*location, i)) for i, value in enumerate(part)]
    return part


class _Builder(ContentHandler):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.open = [Element("", source, 1, {})]
        self._texts: list[list[str]] = [[]]  # the pieces of text in each open element
        self._count = 0

    def setDocumentLocator(self, locator: Locator) -> None:
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        element = Element(name, self.open[0].source, self._place.getLineNumber() or 1, dict(attrs.items()))
        self._count += 1
        if self._count > MAX_VALUES or len(self.open) > MAX_DEPTH:
            raise element.error(
                "more than {count:,} elements or {depth} levels", count=MAX_VALUES, depth=MAX_DEPTH
            )
        self.open[-1].children.append(element)
        self.open.append(element)
        self._texts.append([])

    def endElement(self, name: str) -> None:
        self.open.pop().text = "".join(self._texts.pop())

    def characters(self, content: str) -> None:
        if content.strip():
            self._texts[-1].append(content)


def read_xml(data: bytes, source: str) -> Element:
    # The text is decoded already, and editors often leave the declared encoding wrong.
    text = decode(data, source)
    text = re.sub(r"<\?xml\s[^>]*\?>", lambda found: "\n" * found[0].count("\n"), text, count=1)
    if text.count("\n") > 2 * MAX_VALUES:
        raise InputError("{source}: more than {limit:,} lines", source=source, limit=2 * MAX_VALUES)
    builder = _Builder(source)
    try:
        sax.parseString(text.encode(), builder, forbid_dtd=True)
        return builder.open[0].children[0]
    except SAXParseException as error:
        line, reason = error.getLineNumber(), error.getMessage()
        hint = N_("; inside a value, write < as &lt; and & as &amp;") if "token" in reason else ""
        problem = N_("not valid XML: {reason}{hint}", reason=reason, hint=hint)
    except DefusedXmlException:
        line = text[: text.find("<!DOCTYPE")].count("\n") + 1
        problem = N_("a DOCTYPE, and the entities in one, are not supported")
    raise InputError("{source}:{line}: {problem}", source=source, line=line, problem=problem)
